"""A table for people to read."""

from collections.abc import Iterator

from anekarth.display.labels import percent, shortened
from anekarth.formats.base import Writer
from anekarth.formats.records import Record
from anekarth.results import TaggedText, Word
from anekarth.terminal import aligned, printable
from anekarth.wordnet.synset import Sense

HEADING_CHARS = 100
#: One long cell would pad every row of its column.
CELL_CHARS = 40
TRANSLATIONS_SHOWN = 3


class TableWriter(Writer):
    def render(self, record: Record, tagged: TaggedText) -> str:
        if not tagged and not tagged.text.strip():
            return ""
        place = record.passage.place
        heading = printable(f"{place}{place and ': '}{shortened(tagged.text, HEADING_CHARS)}")
        rows = [row for word in tagged for row in self._rows(word)]
        header = ["word", "lemma", "pos", "sense", "score", "english", *self.to, "meaning"]
        lines = aligned([header, *rows]) if rows else ["(no word tagged)"]
        return "\n  ".join([heading, *lines]) + "\n\n"

    def end(self) -> str:
        return f"Wordnet: {printable(self.wordnet.name)}\n"

    def _rows(self, word: Word) -> Iterator[list[str]]:
        """The chosen sense, and under it any runners-up."""
        text = shortened(word.text, CELL_CHARS)
        if not word.sense:
            yield [text, "", "", "-", "", "", *[""] * len(self.to), ""]
            return
        for sense, score in zip(word.candidates[: self.top or 1], word.scores, strict=False):
            yield [text, sense.lemma, sense.pos, sense.id, percent(score), *self._meanings(sense)]
            text = ""

    def _meanings(self, sense: Sense) -> list[str]:
        translations = (", ".join(sense.translate(language)[:TRANSLATIONS_SHOWN]) for language in self.to)
        return [shortened(sense.english, CELL_CHARS), *translations, sense.meaning or sense.gloss]
