"""What a caller asks to have tagged."""

from collections.abc import Sequence

import msgspec


class Target(msgspec.Struct, frozen=True):
    """A span to tag. `lemma`, `pos` and `candidates` each narrow the choice."""

    start: int
    end: int
    lemma: str | None = None
    pos: str | None = None
    candidates: Sequence[str | int] | None = None


class Passage(msgspec.Struct, frozen=True):
    """A text. Without targets, every content word is tagged."""

    text: str
    targets: Sequence[Target] | None = None
    #: Where it came from, such as `file:line`, for error messages.
    place: str = ""
