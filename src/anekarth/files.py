"""Reading users' files as text, and writing files whole or not at all."""

import gzip
import io
import os
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import webencodings

from anekarth.errors import InputError

StrPath = str | os.PathLike[str]

STANDARD_STREAM = "-"
CHUNK_BYTES = 1 << 16
MAX_LINE_CHARS = 16_000_000


def display_name(path: StrPath) -> str:
    """Read as UTF-8 whatever the locale, with any other bytes spelt out."""
    if path == STANDARD_STREAM:
        return "standard input"
    return os.fspath(path).encode(errors="surrogateescape").decode(errors="backslashreplace")


def is_gzipped(path: StrPath) -> bool:
    return os.fspath(path).lower().endswith(".gz")


def read_chunks(path: StrPath, advance: Callable[[int], None] | None = None) -> Iterator[str]:
    """Stream a UTF-8 or marked UTF-16 file, gzipped or not, with its line ends as they are.

    `advance` is told how many more of the file's bytes have been read.
    """
    name = display_name(path)
    try:
        for chunk in webencodings.iter_decode(_read_blocks(path, advance), "utf-8", errors="strict")[0]:
            if "\0" in chunk:
                raise InputError(f"{name}: not plain text, as it holds a NUL; save it as UTF-8 text")
            yield chunk
    except UnicodeError:
        raise InputError(
            f"{name}: not UTF-8 text, nor UTF-16 with a byte-order mark; save it as UTF-8"
        ) from None
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{name}: {getattr(error, 'strerror', None) or error}") from error


def _read_blocks(path: StrPath, advance: Callable[[int], None] | None) -> Iterator[bytes]:
    with ExitStack() as stack:
        # Unbuffered, so that a pipe gives what it has, and a waiting thread holds no lock at exit.
        file = _standard_input() if path == STANDARD_STREAM else stack.enter_context(Path(path).open("rb", 0))
        stream = stack.enter_context(gzip.open(file)) if is_gzipped(path) else file
        done = 0
        while block := stream.read(CHUNK_BYTES):
            if advance:
                more = file.tell() - done if file.seekable() else len(block)
                advance(more)
                done += more
            yield block


def _standard_input() -> BinaryIO:
    if sys.stdin is None:
        raise OSError("it is closed")
    return getattr(sys.stdin.buffer, "raw", sys.stdin.buffer)


def read_lines(path: StrPath) -> Iterator[str]:
    """Stream a file's lines, each with its own ending: LF, CRLF or CR."""
    return split_lines(read_chunks(path), display_name(path))


def split_lines(chunks: Iterable[str], name: str) -> Iterator[str]:
    pending: list[str] = []
    pending_chars = 0
    for chunk in chunks:
        pending.append(chunk)
        pending_chars += len(chunk)
        if "\n" in chunk or "\r" in chunk:
            lines = io.StringIO("".join(pending), newline="").readlines()
            # A last line that ends in CR may be half of a CRLF.
            pending = [] if lines[-1].endswith("\n") else [lines.pop()]
            pending_chars = sum(map(len, pending))
            yield from lines
        if pending_chars > MAX_LINE_CHARS:
            raise InputError(f"{name}: a line is longer than {MAX_LINE_CHARS:,} characters")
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
        draft.touch(target.stat().st_mode | 0o200 if target.exists() else 0o666, exist_ok=False)
    except OSError as error:
        raise InputError(f"{os.fspath(path)}: cannot write: {error.strerror}") from error
    try:
        with draft.open("wb") as stream:
            yield stream
        with suppress(OSError):  # There may be no file to copy it from.
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def find_drafts(folder: Path) -> Iterator[tuple[Path, Path]]:
    """The files that `write_atomically` has not finished, each with the path that it was meant for."""
    for draft in folder.glob(".*.????????.part"):
        yield draft, folder / draft.name[1:].rsplit(".", 2)[0]
