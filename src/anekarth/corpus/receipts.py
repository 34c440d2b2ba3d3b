"""Knowing that an output is done: a receipt says what made it, from what, and what came out."""

import hashlib
from functools import cache
from pathlib import Path

import msgspec

from anekarth.corpus.job import Job
from anekarth.corpus.output import open_output
from anekarth.errors import InputError
from anekarth.wordnet.compiled import PACKAGE, digest

#: In the output folder.
RECEIPTS = ".anekarth"


class Receipt(msgspec.Struct, frozen=True):
    #: The input's path, which need not be UTF-8.
    source: bytes
    job: str
    source_digest: str
    output_digest: str


def read_receipt(path: Path) -> Receipt | None:
    try:
        return msgspec.json.decode(path.read_bytes(), type=Receipt)
    except (OSError, ValueError, msgspec.DecodeError):
        return None


def write_receipt(path: Path, receipt: Receipt) -> None:
    with open_output(path) as write:
        write(msgspec.json.encode(receipt))


def file_digest(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error


def job_digest(job: Job) -> str:
    """A job's repr holds every option, its tagger's too."""
    return digest(part.encode() for part in (repr(job), job.tagger.wordnet.fingerprint, code_digest()))


@cache
def code_digest() -> str:
    """The wordnet's fingerprint leaves out the methods and the formats."""
    return digest(path.read_bytes() for path in sorted(PACKAGE.rglob("*.py")))
