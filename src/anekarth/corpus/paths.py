"""Finding the inputs, and keeping the output off them."""

import os
import stat
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NoReturn, TextIO

from anekarth.errors import InputError
from anekarth.files import STANDARD_STREAM, StrPath, display_name


def is_folder(path: StrPath) -> bool:
    return path != STANDARD_STREAM and os.path.isdir(path)  # noqa: PTH112  Path("") would be a folder.


def find_files(inputs: Sequence[StrPath]) -> list[StrPath]:
    """Each input, with a folder's files in its place. A missing one is refused now, before any work."""
    found: list[StrPath] = []
    for path in inputs:
        if is_folder(path):
            if not (files := sorted(_files_under(path))):
                raise InputError(f"{display_name(path)}: the folder has no files")
            found += files
            continue
        try:
            if path != STANDARD_STREAM:
                os.stat(path)  # noqa: PTH116
        except OSError as error:
            _refuse(error)
        found.append(path)
    return found


def file_size(path: StrPath) -> int | None:
    """None for a pipe or a terminal."""
    status = _regular_file(path, sys.stdin)
    return status.st_size if status else None


def refuse_overwriting(inputs: Sequence[StrPath], outputs: Iterable[StrPath]) -> None:
    """It sees through links, and through the shell's redirections."""
    statuses = ((_regular_file(path, sys.stdin), path) for path in inputs)
    read = {(status.st_dev, status.st_ino): path for status, path in statuses if status}
    for output in outputs:
        if (status := _regular_file(output, sys.stdout)) and (
            path := read.get((status.st_dev, status.st_ino))
        ):
            raise InputError(f"{display_name(path)} is both an input and the output; write to another file")


def refuse_output_among(inputs: Sequence[StrPath], output: StrPath) -> None:
    """The next run would read this run's output."""
    for folder in filter(is_folder, inputs if output != STANDARD_STREAM else ()):
        if Path(output).resolve().is_relative_to(Path(folder).resolve()):
            raise InputError(f"{display_name(output)} is in the input folder; write it somewhere else")


def _files_under(folder: StrPath) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder, onerror=_refuse):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (Path(parent, name) for name in files if not name.startswith("."))


def _refuse(error: OSError) -> NoReturn:
    raise InputError(f"{error.filename}: {error.strerror}") from error


def _regular_file(path: StrPath, standard: TextIO | None) -> os.stat_result | None:
    try:
        status = os.stat(standard.fileno() if path == STANDARD_STREAM and standard else path)  # noqa: PTH116
    except (OSError, ValueError):
        return None
    return status if stat.S_ISREG(status.st_mode) else None
