"""Every error that a user can cause derives from `Error`."""

from collections.abc import Iterator
from contextlib import contextmanager


class Error(Exception):
    """Something that the caller can mend. The message is one line, and says how."""


class InputError(Error, ValueError):
    """A text, record, file or option is not as it should be."""


class WordnetError(Error):
    """A wordnet is missing, or could not be installed or opened."""


class MissingExtraError(Error, ImportError):
    """A feature needs an optional dependency."""


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Wrap the imports of an optional dependency, so that a failure says how to install it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtraError(
            f"this needs the {error.name} package: run `pip install '.[{extra}]'` in anekarth's source folder"
        ) from error
