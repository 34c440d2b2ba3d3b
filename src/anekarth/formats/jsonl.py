"""JSON Lines: a record on each line."""

from collections.abc import Iterable, Iterator, Sequence

import msgspec

from anekarth.files import split_lines
from anekarth.formats.base import OTHER_FIELDS, Piece, Reader, Writer
from anekarth.formats.records import Record, json_line, output_record, parse_record
from anekarth.results import TaggedText
from anekarth.wordnet.wordnet import Wordnet


class JsonReader(Reader):
    def cut(self, chunks: Iterable[str]) -> Iterator[Piece]:
        lines = enumerate(split_lines(chunks, self.name), 1)
        return (Piece(line, number) for number, line in lines if not line.isspace())

    def parse(self, piece: Piece, wordnet: Wordnet) -> Record:
        place = self.place(piece.line)
        record = parse_record(json_line(piece.text, place), place)
        return Record(record.passage, record.fields, self.origin(line=piece.line))

    def columns(self, first: Piece) -> list[str]:
        return [*self.origin(line=first.line), "id", OTHER_FIELDS]


class JsonWriter(Writer):
    def render_all(self, records: Sequence[Record], tagged: Sequence[TaggedText]) -> bytes:
        pairs = zip(records, tagged, strict=True)
        return msgspec.json.Encoder().encode_lines(
            output_record(record, words, top=self.top, to=self.to) for record, words in pairs
        )
