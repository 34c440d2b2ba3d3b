"""Reading users' files as text, and writing files whole or not at all."""

import gzip
import io
import os
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO, cast

import webencodings

from anekarth.errors import InputError

StrPath = str | os.PathLike[str]

STANDARD_STREAM = "-"
CHUNK_BYTES = 1 << 16
MAX_LINE_CHARS = 16_000_000


def display_name(path: StrPath) -> str:
    return "standard input" if path == STANDARD_STREAM else os.fspath(path)


def read_chunks(path: StrPath) -> Iterator[str]:
    """Stream a UTF-8 or marked UTF-16 file, gzipped or not, with its line ends as they are."""
    name = display_name(path)
    try:
        with ExitStack() as stack:
            opener = gzip.open if name.lower().endswith(".gz") else open
            stream = sys.stdin.buffer if path == STANDARD_STREAM else stack.enter_context(opener(path, "rb"))
            blocks = iter(lambda: cast(io.BufferedIOBase, stream).read1(CHUNK_BYTES), b"")
            for chunk in webencodings.iter_decode(blocks, "utf-8", errors="strict")[0]:
                if "\0" in chunk:
                    raise UnicodeError
                yield chunk
    except UnicodeError:
        raise InputError(
            f"{name}: not UTF-8 text, nor UTF-16 with a byte-order mark; save it as UTF-8"
        ) from None
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{name}: {getattr(error, 'strerror', None) or error}") from error


def read_lines(path: StrPath) -> Iterator[str]:
    """Stream a file's lines, each with its own ending: LF, CRLF or CR."""
    pending: list[str] = []
    pending_chars = 0
    for chunk in read_chunks(path):
        pending.append(chunk)
        pending_chars += len(chunk)
        if "\n" in chunk or "\r" in chunk:
            lines = io.StringIO("".join(pending), newline="").readlines()
            # A last line that ends in CR may be half of a CRLF.
            pending = [] if lines[-1].endswith("\n") else [lines.pop()]
            pending_chars = sum(map(len, pending))
            yield from lines
        if pending_chars > MAX_LINE_CHARS:
            raise InputError(f"{display_name(path)}: a line is longer than {MAX_LINE_CHARS:,} characters")
    yield from io.StringIO("".join(pending), newline="")


@contextmanager
def write_atomically(path: StrPath) -> Iterator[BinaryIO]:
    """Open a file that takes the place of `path` only when the block ends without an error."""
    if Path(path).exists() and not Path(path).is_file():  # A pipe or a device cannot be replaced.
        with Path(path).open("wb") as stream:
            yield stream
        return
    target = Path(path).resolve()
    draft = target.with_name(f".{target.name}.{os.urandom(4).hex()}.part")
    try:
        draft.touch(target.stat().st_mode if target.exists() else 0o666, exist_ok=False)
    except OSError as error:
        raise InputError(f"{os.fspath(path)}: cannot write: {error.strerror}") from error
    try:
        with draft.open("wb") as stream:
            yield stream
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
