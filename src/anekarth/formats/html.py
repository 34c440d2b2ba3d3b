"""The reading view, as a file."""

from pathlib import PurePath

from anekarth.display.html import DOCUMENT_END, document_start, text_fragment
from anekarth.display.markup import escape
from anekarth.formats.base import Writer
from anekarth.formats.records import Record
from anekarth.formats.table import TRANSLATIONS_SHOWN
from anekarth.results import TaggedText


class HtmlWriter(Writer):
    def start(self) -> str:
        return document_start(PurePath(self.title).name or "anekarth")

    def render(self, record: Record, tagged: TaggedText) -> str:
        if not tagged.text.strip():
            return ""
        return text_fragment(tagged) + "".join(_glossary(tagged, language) for language in self.to)

    def end(self) -> str:
        return f"<footer><small>Wordnet: {escape(self.wordnet.name)}</small></footer>\n{DOCUMENT_END}"


def _glossary(tagged: TaggedText, language: str) -> str:
    """The paragraph's words in another language."""
    entries = dict.fromkeys(
        f'<bdi>{escape(word.text)}</bdi>: <bdi lang="{escape(language)}">{escape(", ".join(words))}</bdi>'
        for word in tagged
        if word.sense and (words := word.sense.translate(language)[:TRANSLATIONS_SHOWN])
    )
    return f"<p><small><b>{escape(language)}</b> {' · '.join(entries)}</small></p>\n" if entries else ""
