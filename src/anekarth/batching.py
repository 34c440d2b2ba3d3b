"""Grouping a stream into batches."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

#: Enough to spread numpy's cost for each call, and little enough to stay in the processor's cache.
BATCH_CHARS = 50_000
#: What an item counts for besides its text, so that empty ones fill a batch too.
ITEM_CHARS = 20


def batches(items: Iterable[T], size_of: Callable[[T], int], limit: int = BATCH_CHARS) -> Iterator[list[T]]:
    batch: list[T] = []
    size = 0
    for item in items:
        batch.append(item)
        if (size := size + size_of(item) + ITEM_CHARS) >= limit:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
