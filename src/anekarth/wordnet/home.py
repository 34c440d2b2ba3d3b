"""The data folder: what is installed in it, and where compiled stores go.

HOME/indowordnet/installed.json         names the generation in use; replacing it is the install
HOME/indowordnet/DIGEST/source.zip      the files that were installed
HOME/indowordnet/DIGEST/skipped.txt
HOME/indowordnet/DIGEST/hi-STAMP.store  compiled, and made again whenever it is missing or stale
HOME/core/hi-STAMP.store
"""

import os
import tempfile
from contextlib import suppress
from pathlib import Path

import msgspec

from anekarth.errors import WordnetError

POINTER = "installed.json"
SOURCE = "source.zip"
SKIPPED = "skipped.txt"


class Installation(msgspec.Struct, frozen=True):
    name: str
    #: A digest of the source files.
    generation: str
    #: Language code to its number of synsets.
    languages: dict[str, int]
    skipped: int
    format: int = 1

    @property
    def folder(self) -> Path:
        return home() / self.name / self.generation


def home() -> Path:
    if named := os.environ.get("ANEKARTH_HOME"):
        return Path(named).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path("anekarth", appauthor=False)


def installation(name: str) -> Installation | None:
    path = home() / name / POINTER
    try:
        return msgspec.json.decode(path.read_bytes(), type=Installation)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except PermissionError as error:
        if not os.access(home(), os.X_OK):
            return None
        raise WordnetError(f"{path}: {error.strerror}") from error
    except (OSError, msgspec.DecodeError) as error:
        raise WordnetError(f"{path} is damaged; run `anekarth install {name}` again") from error


def spare_folder(folder: Path) -> Path:
    """Stands in for a folder under a home that cannot be written: a private one among temporary files."""
    user = os.getuid() if hasattr(os, "getuid") else None  # Windows gives each user a temporary folder.
    spare = Path(tempfile.gettempdir()) / f"anekarth-{user}"
    with suppress(FileExistsError):
        spare.mkdir(mode=0o700)
    if user is not None and spare.lstat().st_uid != user:
        raise WordnetError(
            f"{spare} belongs to another user; set ANEKARTH_HOME to a folder that you can write"
        )
    return spare / folder.relative_to(home())


def is_writable(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError:
        return False
    return True
