"""The JSON record, which JSON Lines files and the HTTP API share."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

import msgspec
from msgspec import UNSET, Raw, UnsetType

from anekarth.analysis.passage import Passage, Target
from anekarth.errors import InputError
from anekarth.results import TaggedText, Word

T = TypeVar("T")


class Record(msgspec.Struct, frozen=True):
    passage: Passage
    #: The other keys, which pass through to the output.
    fields: Mapping[str, Any] = {}
    #: Its file and line, for the formats that show them, where `fields` does not.
    origin: Mapping[str, Any] = {}


class _Input(msgspec.Struct):
    text: str
    targets: list[Target] | None = None


class ScoredId(msgspec.Struct, gc=False):
    id: str
    score: float


class OutputWord(msgspec.Struct, gc=False):
    start: int
    end: int
    text: str
    lemma: str | None
    pos: str | None
    sense: str | None
    confidence: float
    gloss: str | None
    english: str | None
    senses: list[ScoredId]
    key: str | UnsetType = UNSET
    translations: dict[str, list[str]] | UnsetType = UNSET


def parse_record(line: str | bytes, place: str) -> Record:
    given = decode(line, _Input, place)
    # Raw keeps the other keys exactly as they came, long numbers included.
    fields = decode(line, dict[str, Raw], place)
    fields.pop("targets", None)
    fields["text"] = Raw(b"null")  # Holds its place among the keys.
    return Record(Passage(given.text, given.targets, place), {key: raw.copy() for key, raw in fields.items()})


def json_line(line: str, place: str) -> str:
    """Names the cause for an array, indented JSON or a table, where the parser would name only a byte."""
    if not (content := line.strip()).startswith("{") or content == "{":
        raise InputError(f"{place}: not JSON Lines, which has one whole JSON object on each line")
    return line


def decode(line: str | bytes, kind: type[T], place: str) -> T:
    try:
        return msgspec.json.decode(line, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        problem = str(error).replace("`$.", "`")
        raise InputError(
            f"{place}: {problem[0].lower() + problem[1:] if problem[1].islower() else problem}"
        ) from None


def output_record(
    record: Record, tagged: TaggedText, *, top: int | None = None, to: Sequence[str] = ()
) -> dict[str, Any]:
    """Ready for `msgspec.json.encode`. `top` cuts each list of senses short, and `to` adds translations."""
    words = [_output_word(word, top) for word in tagged]
    for word, output in zip(tagged if to else (), words, strict=False):
        output.translations = {
            language: word.sense.translate(language) if word.sense else [] for language in to
        }
    return {**record.fields, "text": tagged.text, "wordnet": tagged.wordnet, "words": words}


def _output_word(word: Word, top: int | None) -> OutputWord:
    senses = list(map(ScoredId, [sense.id for sense in word.candidates[:top]], word.scores))
    if not (sense := word.sense):
        return OutputWord(
            word.start, word.end, word.text, None, None, None, word.confidence, None, None, senses
        )
    return OutputWord(
        word.start,
        word.end,
        word.text,
        sense.lemma,
        sense.pos,
        sense.id,
        word.confidence,
        sense.gloss,
        sense.english or None,
        senses,
        sense.key or UNSET,
    )
