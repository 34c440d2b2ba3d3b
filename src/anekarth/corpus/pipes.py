"""Batching input that may be slow to come, such as a pipe's or a terminal's."""

from collections.abc import Callable, Iterable, Iterator
from threading import Condition, Thread
from typing import Generic, TypeVar

from anekarth.batching import BATCH_CHARS, ITEM_CHARS

T = TypeVar("T")

#: The longest that an item waits for its batch to fill.
PATIENCE_SECONDS = 0.1


def prompt_batches(items: Iterable[T], size_of: Callable[[T], int]) -> Iterator[list[T]]:
    """Batches that are full, or have waited long enough. An empty one follows those, to mark the lull."""
    feed = _Feed(items, size_of)
    feed.start()
    try:
        while True:
            with feed.changed:
                feed.changed.wait_for(lambda: feed.batch or feed.ended)
                is_lull = not feed.changed.wait_for(lambda: feed.is_full or feed.ended, PATIENCE_SECONDS)
                batch, ended = feed.take(), feed.ended
            yield batch
            if ended:
                break
            if is_lull:
                yield []
    finally:
        with feed.changed:
            feed.ended = True
            feed.changed.notify()
    if feed.error:
        raise feed.error


class _Feed(Thread, Generic[T]):
    """Reads at most one batch ahead."""

    def __init__(self, items: Iterable[T], size_of: Callable[[T], int]) -> None:
        super().__init__(daemon=True)
        self._items, self._size_of, self._size = items, size_of, 0
        self.changed = Condition()
        self.batch: list[T] = []
        self.ended = False
        self.error: Exception | None = None

    @property
    def is_full(self) -> bool:
        return self._size >= BATCH_CHARS

    def take(self) -> list[T]:
        batch, self.batch, self._size = self.batch, [], 0
        self.changed.notify()
        return batch

    def run(self) -> None:
        try:
            for item in self._items:
                with self.changed:
                    self.batch.append(item)
                    self._size += self._size_of(item) + ITEM_CHARS
                    if len(self.batch) == 1 or self.is_full:
                        self.changed.notify()
                    self.changed.wait_for(lambda: not self.is_full or self.ended)
                    if self.ended:
                        return
        except Exception as error:
            self.error = error
        with self.changed:
            self.ended = True
            self.changed.notify()
