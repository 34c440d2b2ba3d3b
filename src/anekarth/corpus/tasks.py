"""One file of many: where its output goes, and tagging it unless that is done."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from anekarth.corpus.job import Job, Report
from anekarth.corpus.paths import file_size, find_files, is_folder, refuse_overwriting
from anekarth.corpus.receipts import RECEIPTS, Receipt, file_digest, job_digest, read_receipt, write_receipt
from anekarth.corpus.stream import read_batches, write_tagged
from anekarth.errors import InputError
from anekarth.files import STANDARD_STREAM, StrPath, display_name


class Task(NamedTuple):
    """Its paths are absolute, since a worker has its own current folder."""

    source: Path
    output: Path
    receipt: Path


def plan(job: Job, inputs: Sequence[StrPath], folder: Path) -> list[Task]:
    """Each output keeps its input's whole name and place under the common folder, so none collide."""
    files = find_files(inputs)
    for path in files:
        if path == STANDARD_STREAM or file_size(path) is None:
            raise InputError(f"{display_name(path)} is not a file, so it cannot be tagged into a folder")
        job.reader(path)
    try:
        root = os.path.commonpath(
            [_absolute(path) if is_folder(path) else _absolute(path).parent for path in inputs]
        )
    except ValueError:
        raise InputError("the inputs must all be on one drive") from None
    ending = "txt" if job.format == "table" else job.format
    names = {source: f"{source.relative_to(root)}.{ending}" for source in map(_absolute, files)}
    tasks = [Task(source, folder / name, folder / RECEIPTS / name) for source, name in names.items()]
    refuse_overwriting(files, (task.output for task in tasks))
    for task in tasks:
        _refuse_another_inputs_output(task)
    return tasks


def run_task(job: Job, task: Task, jobs: int = 1) -> Report | InputError:
    """A fault is returned, so that one bad file does not stop the rest."""
    try:
        made_from = os.fsencode(task.source), job_digest(job), file_digest(task.source)
        if task.output.is_file() and read_receipt(task.receipt) == Receipt(
            *made_from, file_digest(task.output)
        ):
            return Report([], [task.output], [])
        notes = write_tagged(job, read_batches(job, [task.source]), task.output, jobs=jobs)
        write_receipt(task.receipt, Receipt(*made_from, file_digest(task.output)))
    except InputError as error:
        return error
    return Report([task.output], [], notes)


def _absolute(path: StrPath) -> Path:
    """A link keeps its own name, whose ending says the format."""
    return Path(path).resolve() if is_folder(path) else Path(path).parent.resolve() / Path(path).name


def _refuse_another_inputs_output(task: Task) -> None:
    """An earlier run may have had an input of the same name, from another folder."""
    if (receipt := read_receipt(task.receipt)) and task.output.exists():
        earlier = Path(os.fsdecode(receipt.source))
        if earlier.exists() and not earlier.samefile(task.source):
            raise InputError(
                f"{task.output} is the output of {earlier}, not of {task.source}; write to another folder"
            )
