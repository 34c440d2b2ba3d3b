"""Getting a wordnet's files from an address, an archive or a folder, and keeping them."""

import hashlib
import lzma
import shutil
import tarfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import IO

from anekarth.errors import WordnetError
from anekarth.progress import progress
from anekarth.wordnet.catalogue import Published

MAX_BYTES = 1 << 30
MAX_MEMBERS = 10_000
MAX_DEPTH = 3
TIMEOUT_SECONDS = 30
_ADVICE = "get the archive another way, and pass it with --from"
_DAMAGE = (tarfile.TarError, zipfile.BadZipFile, EOFError, zlib.error, lzma.LZMAError, RuntimeError, OSError)


def fetch(wordnet: Published, origin: str, scratch: Path) -> Path:
    """The folder that holds the wordnet's files, unpacked under `scratch` if need be."""
    path = Path(origin).expanduser()
    if origin.lower().startswith(("http://", "https://")):
        path = _download(origin, scratch / "download")
    elif not path.exists():
        raise WordnetError(f"{origin}: no such file or folder; --from takes an archive, a folder or a URL")
    if not path.is_dir():
        unpack(path, scratch / "unpacked", name=origin)
        path = scratch / "unpacked"
    landmark = wordnet.reader.LANDMARK
    for depth in range(MAX_DEPTH):
        if found := sorted(path.glob("*/" * depth + landmark)):
            return found[0].parents[landmark.count("/")]
    raise WordnetError(
        f"{origin} is not {wordnet.name}, as it has no {landmark}; pass the right one with --from"
    )


def keep(wordnet: Published, folder: Path, archive: Path) -> str:
    """Pack the files that the reader needs. Returns a digest of them, the same on every machine."""
    digest = hashlib.sha256()
    paths = {path for pattern in wordnet.reader.FILES for path in folder.glob(pattern) if path.is_file()}
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, compresslevel=4) as packed:
        for name in sorted(path.relative_to(folder).as_posix() for path in paths):
            content = (folder / name).read_bytes()
            digest.update(f"{name}\0{len(content)}\0".encode() + content)
            packed.writestr(name, content)
    return digest.hexdigest()[:16]


def unpack(archive: Path, folder: Path, *, name: str) -> None:
    total = 0
    try:
        for count, (member, size, stream) in enumerate(_members(archive, name), 1):
            parts = PurePosixPath(member.replace("\\", "/")).parts
            if ".." in parts or PureWindowsPath(member).anchor:
                raise WordnetError(f"{name}: refused, as it would unpack {member!r} outside its folder")
            if (total := total + size) > MAX_BYTES or count > MAX_MEMBERS:
                raise WordnetError(
                    f"{name}: refused, as it unpacks past {MAX_BYTES >> 30} GB or {MAX_MEMBERS:,} files"
                )
            if stream:
                folder.joinpath(*parts).parent.mkdir(parents=True, exist_ok=True)
                with stream, folder.joinpath(*parts).open("wb") as copy:
                    shutil.copyfileobj(stream, copy)
    except _DAMAGE as error:
        reason = getattr(error, "strerror", None) or "not a whole .tar.gz or .zip archive"
        raise WordnetError(f"{name}: {reason}; {_ADVICE}") from error


def _members(archive: Path, name: str) -> Iterator[tuple[str, int, IO[bytes] | None]]:
    """Each member's name, size and content. A folder has no content."""
    link = WordnetError(f"{name}: refused, as it holds a link or a device")
    if zipfile.is_zipfile(archive):
        with zipfile.ZipFile(archive) as zipped:
            for info in zipped.infolist():
                if info.external_attr >> 28 == 0xA:
                    raise link
                yield info.filename, info.file_size, None if info.is_dir() else zipped.open(info)
        return
    with tarfile.open(archive) as tar:
        for member in tar:
            if not (member.isfile() or member.isdir()):
                raise link
            yield member.name, member.size, tar.extractfile(member)
        while tar.fileobj.read(1 << 20):  # gzip checks its checksum only at the very end.
            if tar.fileobj.tell() > 2 * MAX_BYTES:
                raise tarfile.ReadError


def _download(url: str, path: Path) -> Path:
    import requests

    try:
        with requests.get(url, stream=True, timeout=TIMEOUT_SECONDS) as response, path.open("wb") as stream:
            response.raise_for_status()
            size = response.headers.get("Content-Length", "")
            with progress("Downloading", int(size) if size.isdecimal() else None) as advance:
                for chunk in response.iter_content(1 << 16):
                    advance(stream.write(chunk))
                    if stream.tell() > MAX_BYTES:
                        raise WordnetError(f"{url}: refused, as it is larger than {MAX_BYTES >> 30} GB")
    except requests.HTTPError as error:
        raise WordnetError(f"{url}: the server answered {error.response.status_code}; {_ADVICE}") from error
    except requests.exceptions.ChunkedEncodingError as error:
        raise WordnetError(f"{url}: the download was cut off; try again, or {_ADVICE}") from error
    except requests.RequestException as error:
        raise WordnetError(f"{url}: could not connect; {_ADVICE}") from error
    return path
