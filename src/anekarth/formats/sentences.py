"""Raw text as sentences of tokens, punctuation and all."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import regex

from anekarth.results import Word
from anekarth.text.tokens import Gap, tokenise
from anekarth.wordnet.lookup import Lookup

#: Between words, each symbol is a token, and so is a run of one symbol.
_SYMBOL = regex.compile(r"(?!\s)([^\s\p{M}][\p{M}\p{Emoji_Modifier}]*+(?:\u200d\S\p{M}*+)*+|\S)\1*+")
_UNSPACED = re.compile(r"\S+")
_OPENING = re.compile(r"(?<=\s)[\"'“‘(\[]+\Z")


class Span(NamedTuple):
    start: int
    end: int


def sentences(text: str, words: Sequence[Word], lookup: Lookup) -> Iterator[list[Span]]:
    """Every character but white space is in one token, and each of the words starts and ends with one."""
    tokens = tokenise([text], lookup.language)
    starts, ends = tokens.start.tolist(), tokens.end.tolist()
    gap, _ = tokens.settled_gaps(lookup.is_abbreviation[lookup.read(tokens.spellings).own_term])
    is_break = gap[1:] >= Gap.DOT
    breaks = set()
    for last in is_break.nonzero()[0].tolist():
        opening = _OPENING.search(text, ends[last], starts[last + 1])
        breaks.add(opening.start() if opening else starts[last + 1])

    cuts = {0, len(text), *starts, *ends, *breaks}
    for start, end in zip([0, *ends], [*starts, len(text)], strict=True):
        if not text[start:end].isspace():
            cuts.update(symbol.start() for symbol in _SYMBOL.finditer(text, start, end))
    for word in words:
        breaks.difference_update(range(word.start + 1, word.end))
        cuts.update((word.start, word.end))

    sentence: list[Span] = []
    for start, end in pairwise(sorted(cuts)):
        if start in breaks and sentence:
            yield sentence
            sentence = []
        sentence += [Span(*token.span()) for token in _UNSPACED.finditer(text, start, end)]
    if sentence:
        yield sentence
