from typing import Annotated, Literal

import msgspec
from cyclopts import Parameter

from anekarth.cli.options import WORDNET_DEFAULTS, WordnetOptions, as_typed
from anekarth.formats.senses import sense_record
from anekarth.progress import note
from anekarth.terminal import printable
from anekarth.text.diagnosis import wrong_script
from anekarth.wordnet.synset import Sense

LEMMAS_SHOWN = 6


def senses(
    word: str,
    /,
    *more: Annotated[str, Parameter(show=False)],
    pos: str | None = None,
    format: Literal["text", "jsonl"] = "text",
    source: WordnetOptions = WORDNET_DEFAULTS,
) -> None:
    """List a word's senses, the commonest first, each with its words in the other languages.

    Args:
        word: A word or a phrase, in any inflection. A sense's percentage is its share of its lemma's uses.
        pos: Only this part of speech: noun, verb, adjective or adverb.
        format: jsonl gives an object for each sense.
    """
    wordnet, word = source.open(), as_typed(" ".join([word, *more]))
    found = wordnet.senses(word, pos)
    if not found:
        note(
            wrong_script(word, wordnet.lookup.language)
            or f"{wordnet.name} has no {f'{pos} ' if pos else ''}senses of {printable(word)}"
        )
    for sense in found:
        print(msgspec.json.encode(sense_record(sense)).decode() if format == "jsonl" else _as_text(sense))
    if found and format == "text":
        print(f"From {wordnet.name}.")


def _as_text(sense: Sense) -> str:
    head = "  ".join(
        filter(None, [sense.id, sense.lemma, sense.pos, f"{sense.share:.0%}", sense.english, sense.key])
    )
    words = {sense.wordnet.language: sense.lemmas(), **sense.translations()}
    lines = [sense.gloss or "(a rare sense; the full wordnet describes it)"]
    lines += [f"“{example}”" for example in sense.examples[:1]]
    lines += [f"{code}: {', '.join(lemmas[:LEMMAS_SHOWN])}" for code, lemmas in words.items()]
    return "\n    ".join(map(printable, [head, *lines])) + "\n"
