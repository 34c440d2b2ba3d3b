"""Sharing work among local processes, which map the same store."""

import _thread
import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from multiprocessing.connection import wait
from threading import Thread
from typing import Any, TypeVar

from anekarth.errors import Error

T = TypeVar("T")
R = TypeVar("R")

#: Enough that no process waits for work, and little enough to keep memory flat.
IN_FLIGHT_PER_PROCESS = 3


def map_in_order(
    work: Callable[[T], R], items: Iterable[T | None], jobs: int, *, ahead: int = IN_FLIGHT_PER_PROCESS
) -> Generator[R, None, None]:
    """None among the items marks a lull in the input, before which all results are given."""
    stop_signal, stop = multiprocessing.Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, initializer=_Worker(work, stop_signal).start)
    pending: deque[Future[R]] = deque()
    try:
        for item in items:
            if item is not None:
                pending.append(pool.submit(_Worker.do, item))
            while pending and (item is None or len(pending) >= ahead * jobs or pending[0].done()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenExecutor:
        raise Error("a worker process died, perhaps for want of memory; try fewer jobs") from None
    finally:
        with stop_signal, stop:
            stop.send_bytes(b"stop")
            pool.shutdown(cancel_futures=True)


class _Worker:
    """Each process has one, which keeps the work's caches from item to item.

    It drops its work when told to stop, and never outlives its parent.
    """

    current: "_Worker"

    def __init__(self, work: Callable[[Any], Any], stop_signal: Any) -> None:
        self.work, self.stop_signal = work, stop_signal
        self.is_busy = self.is_stopped = False

    def start(self) -> None:
        _Worker.current = self
        signal.signal(signal.SIGINT, self._interrupt)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        Thread(target=self._watch, daemon=True).start()

    @staticmethod
    def do(item: Any) -> Any:
        worker = _Worker.current
        try:
            worker.is_busy = True
            if worker.is_stopped:
                raise KeyboardInterrupt
            return worker.work(item)
        finally:
            worker.is_busy = False

    def _interrupt(self, *_: object) -> None:
        """Only the work is ever broken off: half a result in the pipe would hang the parent."""
        self.is_stopped = True
        if self.is_busy:
            self.is_busy = False
            raise KeyboardInterrupt

    def _watch(self) -> None:
        if parent := multiprocessing.parent_process():
            wait([self.stop_signal, parent.sentinel])
            _thread.interrupt_main()
            parent.join()
            os._exit(1)
