"""Cutting a batch of texts into tokens, with exact offsets."""

import re
from collections import defaultdict
from collections.abc import Sequence
from enum import IntEnum
from functools import cache, lru_cache
from itertools import count

import msgspec
import numpy as np
import regex

from anekarth.arrays import Array, lengths_of, offsets_of
from anekarth.text.language import Language
from anekarth.text.spelling import INVISIBLE


class Gap(IntEnum):
    """What parts a token from the one before it, the weakest first."""

    SPACE = 0
    PAUSE = 1
    #: A full stop, which ends the sentence unless it follows an abbreviation.
    DOT = 2
    SENTENCE = 3
    PARAGRAPH = 4
    TEXT = 5


_GAPS = [
    (Gap.PARAGRAPH, re.compile(r"(?:\r\n|\r(?!\n)|\n)[^\S\r\n]*[\r\n]|\u2029")),
    (Gap.SENTENCE, re.compile(r"[।॥|?!۔؟꯫]")),
    (Gap.DOT, re.compile(r"\.")),
    (Gap.PAUSE, re.compile(rf"[^\s{INVISIBLE}‐‑_-]|\s-|-\s|--")),
]


class Tokens(msgspec.Struct, frozen=True):
    """The tokens of all the texts, end to end. Each array has an item for each token."""

    #: The distinct tokens, as typed.
    spellings: list[str]
    spelling: Array
    text: Array
    start: Array
    end: Array
    gap: Array

    def settled_gaps(self, may_be_abbreviation: Array) -> tuple[Array, Array]:
        """The gaps, where the dot of डॉ. is no stop, and which tokens are such. The flags are by spelling."""
        gap, is_abbreviation = self.gap.copy(), np.zeros(len(self.gap), bool)
        is_abbreviation[:-1] = may_be_abbreviation[self.spelling[:-1]] & (gap[1:] == Gap.DOT)
        gap[1:][is_abbreviation[:-1]] = Gap.SPACE
        return gap, is_abbreviation


def tokenise(texts: Sequence[str], language: Language) -> Tokens:
    split = _token_pattern(language).split
    tokens: list[str] = []
    gaps: list[str] = []
    counts = np.zeros(len(texts), np.int64)
    for number, text in enumerate(texts):
        parts = split(text, concurrent=False)
        tokens += parts[1::2]
        gaps += parts[:-1:2]
        counts[number] = len(parts) // 2

    numbering: dict[str, int] = defaultdict(count().__next__)
    spelling = np.fromiter(map(numbering.__getitem__, tokens), np.int64, len(tokens))
    gap = np.fromiter(map(_classify, gaps), np.int8, len(gaps))
    spellings = list(numbering)

    text_of = np.arange(len(texts)).repeat(counts)
    first_token = offsets_of(counts)[text_of]
    gap[first_token] = Gap.TEXT
    lengths = lengths_of(spellings)[spelling]
    reach = offsets_of(lengths + lengths_of(gaps))
    end = reach[1:] - reach[first_token]
    return Tokens(spellings, spelling, text_of, end - lengths, end, gap)


def letter_class(language: Language) -> str:
    """A `regex` class of the letters and signs that the language's words are made of."""
    return rf"[\p{{Script={language.script}}}&&[\p{{L}}\p{{M}}]]"


@cache
def _token_pattern(language: Language) -> regex.Pattern[str]:
    letter = letter_class(language)
    # Arabic vowel marks and Latin accents belong to no one script.
    inside = rf"[{letter}\p{{M}}\p{{Lm}}{INVISIBLE}]"
    joiners = "|".join(language.joiners) or "(?!)"
    link = r"(?:https?://|www\.)\S++|[#@][\w\u200c\u200d]++|[A-Za-z0-9][\w.+-]{0,63}+@[A-Za-z0-9.-]*[A-Za-z]"
    word = rf"{letter}{inside}*+(?:(?:{joiners}){letter}{inside}*+)*+"
    number = r"\d++(?:[.,:]\d++)*+[A-Za-z]*+"
    foreign = rf"[[\p{{L}}\p{{M}}]--{letter}--\p{{Variation_Selector}}]++"
    # Trying the commonest kind first is faster, but a link starts as a Latin word does.
    kinds = [link, word, number, foreign] if language.script == "Latin" else [word, link, number, foreign]
    return regex.compile(f"({'|'.join(kinds)})", regex.VERSION1)


@lru_cache(maxsize=4096)
def _classify(gap: str) -> int:
    return int(next((kind for kind, pattern in _GAPS if pattern.search(gap)), Gap.SPACE))
