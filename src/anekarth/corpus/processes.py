"""Sharing work among local processes, which map the same store."""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from threading import Thread
from typing import TypeVar

from anekarth.errors import Error

T = TypeVar("T")
R = TypeVar("R")

#: Enough that no process waits for work, and little enough to keep memory flat.
IN_FLIGHT_PER_PROCESS = 3


def map_in_order(
    work: Callable[[T], R], items: Iterable[T | None], jobs: int, *, ahead: int = IN_FLIGHT_PER_PROCESS
) -> Generator[R, None, None]:
    """None among the items marks a lull in the input, before which all results are given."""
    pool = ProcessPoolExecutor(jobs, initializer=_follow_parent)
    pending: deque[Future[R]] = deque()
    try:
        for item in items:
            if item is not None:
                pending.append(pool.submit(work, item))
            while pending and (item is None or len(pending) >= ahead * jobs or pending[0].done()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenExecutor:
        raise Error("a worker process died, perhaps for want of memory; try fewer jobs") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
