"""Opening a compiled store, and compiling it first if it is missing, stale or damaged."""

import hashlib
import tempfile
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from anekarth.errors import WordnetError
from anekarth.lexicon.entries import Entry, core_files, read_entries
from anekarth.progress import progress
from anekarth.text.language import get_language
from anekarth.wordnet import catalogue, store
from anekarth.wordnet.home import SOURCE, Installation, home, is_writable, spare_folder
from anekarth.wordnet.source import Source
from anekarth.wordnet.tables import Tables

PACKAGE = Path(__file__).parents[1]
#: A store is stale when any of these has changed. Nobody has to remember to raise a version number.
_INPUTS = ["arrays.py", "lexicon/**/*.*", "text/*.*", "wordnet/compiler/*.py", "wordnet/readers/*.py"]
_INPUTS += [f"wordnet/{name}.py" for name in ("lookup", "pagerank", "relations", "scan", "store", "tables")]
#: Stores kept for one language: other releases and users' own lexicons each have theirs.
KEPT_STORES = 4


class Origin(NamedTuple):
    """Where a wordnet's stores live, and how to read its source."""

    folder: Path
    read: Callable[[], Source]


def core_origin() -> Origin:
    def read() -> Source:
        from anekarth.wordnet.compiler.overlay import add_new_senses

        return add_new_senses(Source(catalogue.CORE), get_language("hi"), read_entries(core_files("hi")))

    return Origin(home() / catalogue.CORE, read)


def installed_origin(installation: Installation) -> Origin:
    def read() -> Source:
        from anekarth.wordnet.fetch import unpack

        archive = installation.folder / SOURCE
        with tempfile.TemporaryDirectory() as scratch:
            try:
                unpack(archive, Path(scratch), name=str(archive))
            except WordnetError as error:
                raise WordnetError(
                    f"{archive} is damaged; run `anekarth install {installation.name}` again"
                ) from error
            return catalogue.published(installation.name).reader.read(Path(scratch))

    return Origin(installation.folder, read)


def file_origin(path: Path) -> Origin:
    def read() -> Source:
        from anekarth.wordnet.readers import lmf

        return lmf.read(path)

    try:
        return Origin(home() / "files" / digest([path.read_bytes()]), read)
    except OSError as error:
        names = ", ".join([catalogue.CORE, *catalogue.PUBLISHED])
        raise WordnetError(
            f"{path}: {error.strerror}; a wordnet is one of {names}, or a WN-LMF file"
        ) from error


def fingerprint(origin: Origin, language: str, own: Sequence[Entry] = ()) -> str:
    """The same on every machine that would give the same results."""
    return digest(part.encode() for part in (origin.folder.name, _release(language), *map(str, own)))


def open_tables(origin: Origin, language: str, own: Sequence[Entry] = ()) -> Tables:
    name = f"{language}-{fingerprint(origin, language, own)}.store"
    if tables := store.load(origin.folder / name):
        return tables
    from filelock import FileLock

    base = open_tables(origin, language) if own else None
    try:
        folder = origin.folder if is_writable(origin.folder) else spare_folder(origin.folder)
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / f"{language}.lock"):
            if not (tables := store.load(folder / name)):  # Another process may have just made it.
                _remove_oldest(folder, language, spared=f"{language}-{fingerprint(origin, language)}.store")
                store.save(_compile(origin, language, own, base), folder / name)
                tables = store.load(folder / name)
    except OSError as error:
        raise WordnetError(f"cannot write in {origin.folder}: {error.strerror}; set ANEKARTH_HOME") from error
    if not tables:
        raise WordnetError(f"{folder / name} cannot be read back; is the disk full?")
    return tables


def digest(pieces: Iterable[bytes]) -> str:
    hashed = hashlib.sha256()
    for piece in pieces:
        hashed.update(piece + b"\0")
    return hashed.hexdigest()[:16]


def _compile(origin: Origin, language: str, own: Sequence[Entry], base: Tables | None) -> Tables:
    from anekarth.wordnet.compiler import PIVOT, compile_tables

    task = f"Preparing {get_language(language).name}{' with your entries' if own else ''} (needed once)"
    with progress(task, 1) as advance:
        source = origin.read()
        if language not in source.synsets:
            raise WordnetError(
                f"{source.name} has no {get_language(language).name}, only {', '.join(source.synsets)}"
            )
        core = read_entries(core_files(PIVOT)) if PIVOT in source.synsets else []
        return compile_tables(source, language, core, own, base, advance)


def _remove_oldest(folder: Path, language: str, spared: str) -> None:
    stores = sorted(
        folder.glob(f"{language}-*.store"), key=lambda path: (path.name == spared, path.stat().st_mtime)
    )
    for path in [*stores[: 1 - KEPT_STORES], *folder.glob(f".{language}-*.part")]:
        with suppress(OSError):  # Windows keeps a file that is mapped.
            path.unlink()


@cache
def _release(language: str) -> str:
    patterns = [*_INPUTS, "text/languages/hi.toml", f"text/languages/{language}.toml"]
    paths = [path for pattern in patterns for path in sorted(PACKAGE.glob(pattern)) if path.suffix != ".pyc"]
    return digest(path.read_bytes() for path in paths)
