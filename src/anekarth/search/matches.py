"""What a search finds: a line, and the words in it that answer."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from typing import Any

import msgspec
from msgspec.structs import replace

from anekarth.formats.plain import MAX_PARAGRAPH_CHARS
from anekarth.results import TaggedText, Word
from anekarth.wordnet.synset import Sense


class Match(msgspec.Struct, frozen=True):
    """A line of plain text, or a whole record. The words' offsets are into its `text`."""

    #: Empty for a text in memory.
    file: str
    #: From 1. For a text in memory, its place among the texts.
    line: int
    words: TaggedText
    #: A record's other fields, such as its id.
    fields: Mapping[str, Any] = {}

    @property
    def text(self) -> str:
        return self.words.text


def by_line(paragraphs: Iterable[Match]) -> Iterator[Match]:
    """From every paragraph of a file, with or without words, to the lines that have some.

    A long paragraph comes in pieces, and a line that was cut in two is put together again.
    """
    held = None
    for paragraph in paragraphs:
        if held:
            last_line = held.line + held.text.count("\n")
            if paragraph.line == last_line:
                held, paragraph = _move_last_line(held, paragraph, last_line)
            yield from _lines(held)
        held = paragraph if len(paragraph.text) >= MAX_PARAGRAPH_CHARS // 2 else None
        if not held:
            yield from _lines(paragraph)
    if held:
        yield from _lines(held)


def _move_last_line(first: Match, second: Match, line: int) -> tuple[Match, Match]:
    """Unless it is too long to hold."""
    cut = first.text.rfind("\n") + 1
    if len(first.text) - cut > MAX_PARAGRAPH_CHARS or any(w.start < cut < w.end for w in first.words):
        return first, second
    joined = TaggedText([*first.words, *_shifted(second.words, len(first.text))], first.text + second.text)
    joined.wordnet = first.words.wordnet
    return _part(first, joined, 0, cut, first.line), _part(second, joined, cut, len(joined.text), line)


def _lines(paragraph: Match) -> Iterator[Match]:
    text, line, counted = paragraph.text, paragraph.line, 0
    for start, group in groupby(paragraph.words, lambda word: text.rfind("\n", 0, word.start) + 1):
        words = TaggedText(group, text, paragraph.words.wordnet)
        end = text.find("\n", max(word.end for word in words))  # A phrase may run on into the next line.
        line, counted = line + text.count("\n", counted, start), start
        yield _part(paragraph, words, start, len(text) if end < 0 else end, line)


def _part(match: Match, words: TaggedText, start: int, end: int, line: int) -> Match:
    inside = _shifted([word for word in words if start <= word.start < end], -start)
    return Match(match.file, line, TaggedText(inside, words.text[start:end], words.wordnet))


def _shifted(words: Iterable[Word], by: int) -> list[Word]:
    return [replace(word, start=word.start + by, end=word.end + by) for word in words]


def by_sense(matches: Iterable[Match]) -> Iterator[tuple[Sense, Match]]:
    """Each match once for each sense in it, with only the words in that sense."""
    for match in matches:
        senses = {word.sense.number: word.sense for word in reversed(match.words) if word.sense}
        for number, sense in senses.items():
            words = (word for word in match.words if word.sense and word.sense.number == number)
            yield sense, replace(match, words=TaggedText(words, match.text, match.words.wordnet))
