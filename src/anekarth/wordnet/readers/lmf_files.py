"""The lexicons of a WN-LMF file, however it is packed. Parsed by the wn library, without its database."""

import gzip
import lzma
import tempfile
import zlib
from collections.abc import Callable
from io import BufferedIOBase
from pathlib import Path
from typing import cast

from anekarth.errors import WordnetError, needs_extra
from anekarth.wordnet.fetch import unpack

with needs_extra("lmf"):
    from wn import lmf

#: wn holds a whole file in memory.
MAX_XML_BYTES = 512 << 20
_BLOCK_BYTES = 1 << 20
_OPENERS: dict[str, Callable[[Path], BufferedIOBase]] = {".gz": gzip.GzipFile, ".xz": lzma.LZMAFile}
_ARCHIVES = (".tar", ".tar.gz", ".tgz", ".tar.xz", ".zip")
_HEADER_ADVICE = (
    'its first line must be <?xml version="1.0" encoding="UTF-8"?>, '
    "and its second a WN-LMF DOCTYPE that declares no entities"
)


def load_lexicons(path: Path) -> list[lmf.Lexicon]:
    with tempfile.TemporaryDirectory() as scratch:
        if not path.name.lower().endswith(_ARCHIVES):
            return _parse(_decompressed(path, Path(scratch)), str(path))
        try:
            unpack(path, Path(scratch), name=str(path))
        except WordnetError as error:
            raise WordnetError(str(error).partition("; ")[0]) from error  # Its advice is for `install`.
        files = [file for file in sorted(Path(scratch).rglob("[!.]*.xml")) if file.is_file()]
        return [lexicon for file in files for lexicon in _parse(file, f"{path}: {file.name}")]


def _decompressed(path: Path, scratch: Path) -> Path:
    if not (opener := _OPENERS.get(path.suffix.lower())):
        return path
    plain = scratch / "wordnet.xml"
    try:
        with opener(path) as packed, plain.open("wb") as copy:
            while copy.tell() <= MAX_XML_BYTES and (block := packed.read(_BLOCK_BYTES)):
                copy.write(block)
    except (OSError, EOFError, zlib.error, lzma.LZMAError) as error:
        raise WordnetError(f"{path}: cannot be unpacked: {error}") from error
    return plain


def _parse(file: Path, name: str) -> list[lmf.Lexicon]:
    if file.stat().st_size > MAX_XML_BYTES:
        raise WordnetError(f"{name}: refused, as it holds more than {MAX_XML_BYTES >> 20} MB of XML")
    try:
        # wn accepts only the standard DOCTYPE, so a file cannot declare an entity, let alone a bomb.
        lexicons = lmf.load(file, progress_handler=None)["lexicons"]
    except (lmf.LMFError, UnicodeError) as error:
        is_header = isinstance(error, UnicodeError) or "declaration" in str(error)
        problem = _HEADER_ADVICE if is_header else error.__cause__ or error
        raise WordnetError(f"{name}: not WN-LMF: {problem}") from error
    except (AssertionError, AttributeError, LookupError, TypeError, ValueError) as error:
        problem = "an element or attribute is missing, misplaced or of the wrong type"
        raise WordnetError(f"{name}: not WN-LMF: {problem}{f' ({error})' if str(error) else ''}") from error
    for lexicon in lexicons:
        if "extends" in lexicon:
            raise WordnetError(f"{name}: {lexicon['id']} is an extension; only whole lexicons can be read")
    return cast(list[lmf.Lexicon], lexicons)
