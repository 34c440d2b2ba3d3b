"""Many files, with an output for each. A run that stops can be run again, and does only what is left."""

from collections.abc import Generator, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from anekarth.corpus.job import Job, Report
from anekarth.corpus.meter import LateProgress
from anekarth.corpus.processes import map_in_order
from anekarth.corpus.tasks import Task, plan, run_task
from anekarth.errors import InputError
from anekarth.files import STANDARD_STREAM, StrPath, display_name, find_drafts


def tag_into_folder(
    job: Job, inputs: Sequence[StrPath], output: StrPath, jobs: int, scheduler: str | None
) -> Report:
    if output == STANDARD_STREAM:
        raise InputError("a cluster writes a file for each input; name a folder for them with -o")
    if scheduler is not None and jobs > 1:
        raise InputError("a cluster sets its own number of processes; leave out --jobs")
    folder = Path(output).resolve()
    tasks = plan(job, inputs, folder)
    parents = {path.parent for task in tasks for path in (task.output, task.receipt)}
    try:
        for parent in parents:
            parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"{display_name(output)}: cannot make the folder: {error.strerror}") from error

    report, faults = Report([], [], []), []
    sizes = [task.source.stat().st_size for task in tasks]
    with (
        closing(_outcomes(job, tasks, folder, jobs, scheduler)) as outcomes,
        LateProgress(sum(sizes)) as meter,
    ):
        for outcome, size in zip(outcomes, sizes, strict=True):
            if isinstance(outcome, InputError):
                faults.append(outcome)
            else:
                report.add(outcome)
            meter.count(size)
            meter.show()
    _remove_drafts(tasks, parents)
    if faults:
        raise InputError(f"{faults[0]} ({len(faults)} of {len(tasks)} files failed; any others are done)")
    return report


def _outcomes(
    job: Job, tasks: Sequence[Task], folder: Path, jobs: int, scheduler: str | None
) -> Generator[Report | InputError, None, None]:
    if scheduler is not None:
        from anekarth.corpus.cluster import run_on_cluster

        return run_on_cluster(job, tasks, folder, scheduler)
    if 1 < jobs <= len(tasks):
        return map_in_order(partial(run_task, job), tasks, jobs, ahead=len(tasks))
    return (run_task(job, task, jobs) for task in tasks)


def _remove_drafts(tasks: Sequence[Task], parents: set[Path]) -> None:
    """A process that is killed leaves its draft behind."""
    ours = {path for task in tasks for path in (task.output, task.receipt)}
    for parent in parents:
        for draft, target in find_drafts(parent):
            if target in ours:
                with suppress(OSError):
                    draft.unlink()
