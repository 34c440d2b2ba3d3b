"""What to do to the input, and the step that does it to one batch."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from anekarth.errors import InputError
from anekarth.files import StrPath, display_name
from anekarth.formats import input_format_of, reader_class, writer_class
from anekarth.formats.base import Piece, Reader, Writer
from anekarth.tagger import Tagger
from anekarth.text.diagnosis import has_own_letters, wrong_script


@dataclass(frozen=True)
class Job:
    """Everything but the input that decides the output. Making one checks it."""

    tagger: Tagger
    format: str = "jsonl"
    input_format: str | None = None
    column: str | None = None
    lines: bool = False
    top: int | None = None
    to: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        writer_class(self.format)
        if self.top is not None and self.top < 1:
            raise InputError(f"top must be 1 or more, not {self.top}")
        for language in self.to:
            if language != "en":  # The lexicon has English where the wordnet has none.
                self.tagger.wordnet.lemma_table(language)

    def reader(self, path: StrPath, *, names_file: bool = False) -> Reader:
        name = display_name(path)
        format = self.input_format or input_format_of(path)
        kind = reader_class(format)
        if self.column is not None and format not in ("csv", "tsv"):
            raise InputError(
                f"{name} is read as {format}, which has no columns; is --input-format csv missing?"
            )
        if self.lines and format != "text":
            raise InputError(f"{name} is read as {format}, but --lines is for plain text")
        return kind(name, names_file, self.column or "text", self.lines)

    def writer(self, columns: Sequence[str], title: str) -> Writer:
        return writer_class(self.format)(self.tagger.wordnet, self.top, self.to, columns, title)


class Report(NamedTuple):
    """What a run did."""

    written: list[StrPath]
    #: Outputs that an earlier run had finished.
    kept: list[StrPath]
    #: One for each input that has no letters of the language, with the likely cause.
    notes: list[str]

    def add(self, other: "Report") -> None:
        self.written.extend(other.written)
        self.kept.extend(other.kept)
        self.notes.extend(other.notes)


class Batch(NamedTuple):
    reader: Reader
    pieces: list[Piece]


class Rendered(NamedTuple):
    output: bytes
    #: The input's name.
    name: str
    has_own_letters: bool
    #: Why the batch has letters, but none of the language's.
    complaint: str | None


def tag_batch(tagger: Tagger, writer: Writer, batch: Batch) -> Rendered:
    records = [batch.reader.parse(piece, tagger.wordnet) for piece in batch.pieces]
    output = writer.render_all(records, tagger.tag_batch([record.passage for record in records]))
    text, language = "\n".join(record.passage.text for record in records), tagger.wordnet.lookup.language
    return Rendered(output, batch.reader.name, has_own_letters(text, language), wrong_script(text, language))
