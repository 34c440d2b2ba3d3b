"""Running a task for each file on a Dask cluster, whose workers see the same files at the same paths."""

import asyncio
import logging
import os
import pickle
from collections.abc import Generator, Sequence
from concurrent.futures import CancelledError
from pathlib import Path
from typing import Any

from anekarth.corpus.job import Job, Report
from anekarth.corpus.receipts import RECEIPTS, code_digest
from anekarth.corpus.tasks import Task, run_task
from anekarth.errors import Error, InputError, WordnetError, needs_extra

with needs_extra("cluster"):
    import distributed
    from distributed.utils import silence_logging_cmgr

#: For the scheduler to answer, and then for a first worker to join.
WAIT_SECONDS = 10


def run_on_cluster(
    job: Job, tasks: Sequence[Task], folder: Path, address: str
) -> Generator[Report | InputError, None, None]:
    """Outcomes come in order. Dask runs a dead worker's tasks again, and receipts skip the finished."""
    # The scheduler need not have the wordnet, so it must not be the one to unpickle the job.
    packed = code_digest(), pickle.dumps(job)
    # Dask would log a traceback for each fault that is raised here in one line.
    with silence_logging_cmgr(logging.CRITICAL), _connect(address) as client:
        _check_workers(client, packed, tasks[0].source, folder)
        futures = client.map(_run, tasks, packed=packed, pure=False)
        for task, future in zip(tasks, futures, strict=True):
            try:
                yield future.result()
            except distributed.KilledWorker:
                yield InputError(f"{task.source}: every worker that tried it died")
            except CancelledError:
                raise Error(f"the cluster at {address} stopped; run again to do the rest") from None


def _connect(address: str) -> Any:
    try:
        return distributed.Client(address, timeout=WAIT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, RuntimeError) as error:
        raise InputError(f"no Dask scheduler answers at {address}: {error}") from None


def _check_workers(client: Any, packed: tuple[str, bytes], source: Path, folder: Path) -> None:
    try:
        client.wait_for_workers(1, timeout=WAIT_SECONDS)
    except TimeoutError:
        raise Error("the scheduler has no workers; start some with `dask worker`") from None
    # A folder of the same name on a worker's own disk would not hold this file.
    probe = folder / RECEIPTS / f"probe-{os.urandom(8).hex()}"
    probe.touch()
    try:
        answers = client.run(_check, packed, source, probe, on_error="return")
    finally:
        probe.unlink()
    if refused := {address: answer for address, answer in answers.items() if isinstance(answer, Exception)}:
        workers = client.scheduler_info(n_workers=-1)["workers"]
        reasons: dict[str, list[str]] = {}
        for address, error in sorted(refused.items()):
            name = workers.get(address, {}).get("name", address)
            reasons.setdefault(str(error), []).append(address if name == address else f"{name} ({address})")
        listed = "; ".join(f"{', '.join(names)}: {reason}" for reason, names in reasons.items())
        raise WordnetError(f"nothing was tagged, as these workers are refused: {listed}")


async def _check(packed: tuple[str, bytes], source: Path, probe: Path) -> None:
    # In a thread, since the worker may have to compile its store, and must stay in touch meanwhile.
    await asyncio.to_thread(_unpack, packed)
    if not source.is_file():
        raise Error(f"it cannot see {source}")
    if not (probe.exists() and os.access(probe.parent, os.W_OK)):
        raise Error(f"it cannot see or write in the shared folder {probe.parents[1]}")


def _run(task: Task, packed: tuple[str, bytes]) -> Report | InputError:
    try:
        job = _unpack(packed)
    except Error as error:  # It joined after the check.
        raise WordnetError(f"the worker {distributed.get_worker().name} is refused: {error}") from None
    return run_task(job, task)


def _unpack(packed: tuple[str, bytes]) -> Job:
    """Unpickling a wordnet checks that this machine's is the same."""
    code, pickled = packed
    if code != code_digest():
        raise Error("its anekarth differs from the sender's")
    job: Job = pickle.loads(pickled)
    return job
