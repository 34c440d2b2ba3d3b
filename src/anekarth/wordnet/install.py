"""Installing a published wordnet. Readers see the old one or the new, never a mix."""

import os
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

import msgspec
from filelock import FileLock

from anekarth.errors import WordnetError
from anekarth.files import StrPath, write_atomically
from anekarth.text.language import get_language
from anekarth.wordnet.catalogue import Published, published
from anekarth.wordnet.compiled import Origin, open_tables
from anekarth.wordnet.fetch import fetch, keep
from anekarth.wordnet.home import POINTER, SKIPPED, SOURCE, Installation, home


def install(name: str, origin: StrPath | None = None, *, languages: Sequence[str] = ()) -> Installation:
    """Install `indowordnet` or `english` from its publisher, or from an archive, folder or URL.

    The languages named are compiled now, by default Hindi or English, and any other on its first use.
    """
    wordnet = published(name)
    if origin == "":  # As from a shell variable that is not set.
        raise WordnetError("--from is empty; it takes an archive, a folder or a URL")
    for language in languages:
        get_language(language)
    root = home() / name
    try:
        root.mkdir(parents=True, exist_ok=True)
        with FileLock(root / "install.lock"):
            with tempfile.TemporaryDirectory(dir=root) as scratch:
                installed = _stage(wordnet, os.fspath(origin or wordnet.url), Path(scratch), languages)
            with write_atomically(root / POINTER) as stream:
                stream.write(msgspec.json.encode(installed))
            # A reader that has mapped an old store keeps it until it closes.
            for old in root.iterdir():
                if old.is_dir() and old != installed.folder:
                    shutil.rmtree(old, ignore_errors=True)
    except OSError as error:
        raise WordnetError(
            f"{error.filename or root}: {error.strerror}; ANEKARTH_HOME names the data folder"
        ) from error
    return installed


def _stage(wordnet: Published, origin: str, scratch: Path, languages: Sequence[str]) -> Installation:
    folder = fetch(wordnet, origin, scratch)
    source = wordnet.reader.read(folder)
    sizes = {code: len(synsets) for code, synsets in sorted(source.synsets.items())}
    installed = Installation(
        wordnet.name, keep(wordnet, folder, scratch / SOURCE), sizes, len(source.skipped)
    )
    installed.folder.mkdir(exist_ok=True)
    (scratch / SKIPPED).write_text("".join(f"{line}\n" for line in source.skipped), "utf-8")
    for name in (SOURCE, SKIPPED):
        (scratch / name).replace(installed.folder / name)
    for language in languages or sizes.keys() & {wordnet.main_language}:
        open_tables(Origin(installed.folder, lambda: source), language)
    return installed
