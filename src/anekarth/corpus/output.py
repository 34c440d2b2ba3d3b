"""Where the output goes: a file, a gzipped file, a pipe or a terminal."""

import gzip
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from anekarth.errors import InputError
from anekarth.files import STANDARD_STREAM, StrPath, is_gzipped, write_atomically
from anekarth.terminal import printable

#: Higher levels take longer than the tagging.
GZIP_LEVEL = 2
_CELL = re.compile(r"(?:[^\t\r\n]|\r(?!\n))+")


def is_terminal(output: StrPath) -> bool:
    return output == STANDARD_STREAM and sys.stdout.isatty()


@contextmanager
def open_output(path: StrPath) -> Iterator[Callable[[bytes], object]]:
    """Yields the function that writes. A file is replaced only if the block ends without an error."""
    if path == STANDARD_STREAM:
        yield _write_standard_output
        return
    try:
        with write_atomically(path) as file:
            if is_gzipped(path):
                with gzip.GzipFile("", "wb", GZIP_LEVEL, file, mtime=0) as zipped:
                    yield zipped.write
            else:
                yield file.write
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"{os.fspath(path)}: cannot write: {error.strerror}") from error


def _write_standard_output(output: bytes) -> None:
    if sys.stdout.isatty():
        output = _CELL.sub(lambda cell: printable(cell[0]), output.decode()).encode()
    sys.stdout.flush()
    if buffer := getattr(sys.stdout, "buffer", None):
        buffer.write(output)
        buffer.flush()
    else:  # A notebook's takes only text.
        sys.stdout.write(output.decode())
