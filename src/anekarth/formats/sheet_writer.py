"""CSV and TSV, with a row for each word."""

import re
from collections.abc import Iterable
from functools import cached_property

from anekarth.formats.base import OTHER_FIELDS, Writer, as_text, distinct, passed_through
from anekarth.formats.records import Record
from anekarth.results import TaggedText, Word
from anekarth.wordnet.synset import Sense

#: What a spreadsheet would run. It only reads a signed number.
_FORMULA = re.compile(r"(?![+-]\d+(?:[.,]\d+)?\Z)(?:[\t\r]|\s*[=+@＝＋＠－-])")
#: A spreadsheet may be set to part cells at any of these.
_NEEDS_QUOTES = re.compile(r'[",;\t\r\n]')


class CsvWriter(Writer):
    delimiter = ","

    def start(self) -> str:
        own = [
            "start",
            "end",
            "word",
            "confidence",
            *self._sense_columns,
            *["senses"] * bool(self.top),
            "wordnet",
        ]
        return self._cells([*distinct(self.columns, own), *own]) + "\n"

    def render(self, record: Record, tagged: TaggedText) -> str:
        """A text with no word tagged still gets a row, so that no record is lost."""
        mark = self.delimiter
        before = self._cells(self._fields(record)) + mark if self.columns else ""
        after = f"{mark}{_cell(tagged.wordnet)}\n"
        no_sense = mark * (len(self._sense_columns) - 1)
        if not tagged:
            return before + no_sense + mark * (4 + bool(self.top)) + after
        return "".join(
            f"{before}{word.start}{mark}{word.end}{mark}{_cell(word.text)}{mark}{word.confidence:.6f}{mark}"
            f"{self.described(word.sense) if word.sense else no_sense}"
            f"{self._ranking(word) if self.top else ''}{after}"
            for word in tagged
        )

    def _fields(self, record: Record) -> list[str]:
        fields = passed_through(record)
        own = {name: fields.pop(name, None) for name in self.columns if name != OTHER_FIELDS}
        own[OTHER_FIELDS] = fields or None
        return [as_text(own[name]) for name in self.columns]

    @cached_property
    def _sense_columns(self) -> list[str]:
        has_keys = self.wordnet.language == "en"
        return ["sense", "lemma", "pos", *["key"] * has_keys, "english", "gloss", *self.to]

    def describe(self, sense: Sense) -> str:
        key = [sense.key] * ("key" in self._sense_columns)
        translations = (", ".join(sense.translate(language)) for language in self.to)
        return self._cells(
            [sense.id, sense.lemma, sense.pos, *key, sense.english, sense.gloss, *translations]
        )

    def _ranking(self, word: Word) -> str:
        return self.delimiter + _cell(" ".join(self.ranked(word)))

    def _cells(self, values: Iterable[str]) -> str:
        return self.delimiter.join(map(_cell, values))


class TsvWriter(CsvWriter):
    delimiter = "\t"


def _cell(text: str) -> str:
    if _FORMULA.match(text):
        text = f"'{text}"
    return '"{}"'.format(text.replace('"', '""')) if _NEEDS_QUOTES.search(text) else text
