"""Work that would stall the server runs in other processes. A thread would still hold the interpreter."""

import os
from collections.abc import Callable
from functools import cache
from typing import TypeVar

import anyio
import anyio.to_process

from anekarth.web.limits import RefusalError

T = TypeVar("T")


class Lane:
    """A queue for one kind of work, so that no kind waits behind another."""

    def __init__(self, workers: int, waiting: int, seconds: float | None = None) -> None:
        self._turns = anyio.Semaphore(workers)
        self._limiter = anyio.CapacityLimiter(workers)  # In place of anyio's, which all lanes would share.
        self._waiting = waiting
        self._seconds = seconds

    async def run(self, job: Callable[[], T]) -> T:
        """The worker is killed if the job outlasts the lane's time."""
        if self._turns.statistics().tasks_waiting >= self._waiting:
            raise RefusalError(503, "too many requests are waiting; try again soon")
        try:
            async with self._turns:
                with anyio.fail_after(self._seconds):
                    return await anyio.to_process.run_sync(
                        _politely, job, cancellable=True, limiter=self._limiter
                    )
        except TimeoutError:
            advice = "send less text, or choose a quicker method"
            raise RefusalError(
                422, f"the work was stopped at the limit of {self._seconds:g} s; {advice}"
            ) from None
        except anyio.BrokenWorkerProcess:
            raise RefusalError(503, "the worker stopped, perhaps for want of memory; try again") from None


def _politely(job: Callable[[], T]) -> T:
    _lower_priority()
    return job()


@cache
def _lower_priority() -> None:
    if hasattr(os, "nice"):
        os.nice(10)
