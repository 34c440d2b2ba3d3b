"""What every format provides.

Reading has two steps, so that processes can share the work. One process cuts the input into pieces,
which is cheap, and any process parses them.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec

from anekarth.analysis.passage import Passage
from anekarth.formats.records import Record
from anekarth.results import TaggedText, Word
from anekarth.wordnet.synset import Sense
from anekarth.wordnet.wordnet import Wordnet

#: The keys that every output record has.
OWN_FIELDS = ("text", "wordnet", "words")
#: In a spreadsheet, the column for the fields that have none of their own.
OTHER_FIELDS = "other"


class Piece(msgspec.Struct, frozen=True):
    """The part of an input that makes one record."""

    text: str
    line: int = 0
    fields: Mapping[str, Any] = {}


@dataclass(frozen=True)
class Reader:
    """Reads one input. As it stands, it takes each piece as raw text."""

    name: str = ""
    #: Whether records say which file they came from.
    names_file: bool = False
    column: str = "text"
    lines: bool = False

    def cut(self, chunks: Iterable[str]) -> Iterator[Piece]:
        """The same pieces, wherever the chunks begin and end."""
        raise NotImplementedError

    def parse(self, piece: Piece, wordnet: Wordnet) -> Record:
        return Record(Passage(piece.text, None, self.place(piece.line)), piece.fields)

    def columns(self, first: Piece) -> list[str]:
        """The fields that deserve a column in a spreadsheet."""
        return list(first.fields)

    def place(self, line: int) -> str:
        return f"{self.name}:{line}" if line else self.name

    def origin(self, **position: int) -> dict[str, Any]:
        return {"file": self.name, **position} if self.names_file else position


@dataclass(frozen=True)
class Writer:
    """Renders each record on its own, so that batches and processes leave no trace in the output."""

    wordnet: Wordnet
    top: int | None = None
    to: Sequence[str] = ()
    columns: Sequence[str] = ()
    title: str = ""

    def start(self) -> str:
        return ""

    def render(self, record: Record, tagged: TaggedText) -> str:
        raise NotImplementedError

    def render_all(self, records: Sequence[Record], tagged: Sequence[TaggedText]) -> bytes:
        return "".join(map(self.render, records, tagged)).encode()

    def end(self) -> str:
        return ""

    def describe(self, sense: Sense) -> str:
        """The part of a word's output that depends on its sense alone."""
        raise NotImplementedError

    def described(self, sense: Sense) -> str:
        if (description := self._descriptions.get(sense.row)) is None:
            description = self._descriptions[sense.row] = self.describe(sense)
        return description

    def ranked(self, word: Word) -> list[str]:
        """Its top senses, each as `id:score`."""
        pairs = zip(word.candidates[: self.top], word.scores, strict=False)
        return [f"{sense.id}:{score:.6f}" for sense, score in pairs]

    @cached_property
    def _descriptions(self) -> dict[int, str]:
        return {}


def passed_through(record: Record) -> dict[str, Any]:
    """Its place and its other fields, less any that an earlier run wrote."""
    return {
        name: value for name, value in {**record.origin, **record.fields}.items() if name not in OWN_FIELDS
    }


def as_text(value: object) -> str:
    """A field that passes through: a string as it is, and anything else as JSON."""
    if isinstance(value, str):
        return value
    encoded = msgspec.json.encode(value)
    if encoded.startswith(b'"'):
        with suppress(msgspec.DecodeError):
            return msgspec.json.decode(encoded, type=str)
    return "" if encoded == b"null" else encoded.decode()


def distinct(names: Iterable[str], reserved: Iterable[str]) -> list[str]:
    """The input's column names, changed where they would clash with the output's or with each other."""
    taken = set(reserved)
    chosen: dict[str, None] = {}
    for number, name in enumerate(names, 1):
        if name in taken:
            name = f"input_{name}"
        while name in chosen:
            name = f"{name}_{number}"
        chosen[name] = None
    return list(chosen)
