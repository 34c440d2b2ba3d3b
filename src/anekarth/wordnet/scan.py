"""Looking up every token of a batch, and finding its multiword lemmas."""

from collections.abc import Sequence

import msgspec
import numpy as np

from anekarth.arrays import Array, members
from anekarth.text.tokens import Gap, Tokens
from anekarth.wordnet.lookup import Lookup, Options, Readings


class Scan(msgspec.Struct, frozen=True):
    """The words that were looked up are the tokens' spellings, then the phrases, then the extras."""

    readings: Readings
    options: Options
    likeliest: Array
    #: For each token: the term that it adds to the context, or -1.
    context: Array
    #: The phrases, which do not overlap: first token, last token, and word.
    first: Array
    last: Array
    phrase: Array


def scan(tokens: Tokens, lookup: Lookup, extras: Sequence[str] = ()) -> Scan:
    readings = lookup.read(tokens.spellings)
    first, last = _phrase_spans(tokens, readings, lookup)
    typed = np.array(tokens.spellings, object)[tokens.spelling].tolist()
    phrases = [
        " ".join(typed[start : end + 1]) for start, end in zip(first.tolist(), last.tolist(), strict=True)
    ]
    if phrases or extras:
        readings = readings.followed_by(lookup.read([*phrases, *extras]))
    options = lookup.options(readings)
    likeliest = lookup.likeliest_terms(readings, options)

    phrase = len(tokens.spellings) + np.arange(len(phrases))
    real = (options.offsets[phrase + 1] > options.offsets[phrase]).nonzero()[0]
    kept = real[_without_overlaps(first[real], last[real])]
    first, last, phrase = first[kept], last[kept], phrase[kept]

    context = np.where(lookup.is_empty[readings.own_term], -1, likeliest)[tokens.spelling]
    return Scan(readings, options, likeliest, context, first, last, phrase)


def _phrase_spans(tokens: Tokens, readings: Readings, lookup: Lookup) -> tuple[Array, Array]:
    """The runs of tokens that may be lemmas, leftmost and then longest first.

    Every token walks the trie of phrases at once, a word a round, under each term that it may be a form of.
    """
    vocabulary = lookup.vocabulary
    term_count = len(vocabulary.terms)
    joins_next = np.append(tokens.gap[1:] == Gap.SPACE, False)[: len(tokens.gap)]
    first = joins_next.nonzero()[0]
    owner, reading = members(readings.offsets, tokens.spelling[first])
    first = last = first[owner]
    node = readings.term[reading]
    spans: set[tuple[int, int]] = set()
    while len(first):
        owner, reading = members(readings.offsets, tokens.spelling[last + 1])
        found, step = vocabulary.phrase_steps.find(node[owner] * term_count + readings.term[reading])
        first, last = first[owner[found]], last[owner[found]] + 1
        ends = vocabulary.ends_phrase[step]
        spans.update(zip(first[ends].tolist(), (-last[ends]).tolist(), strict=True))
        going = joins_next[last]
        first, last, node = first[going], last[going], step[going] + term_count
    first, last = np.array(sorted(spans), np.int64).reshape(-1, 2).T
    return first, -last


def _without_overlaps(first: Array, last: Array) -> list[int]:
    kept, reach = [], -1
    for number, (start, end) in enumerate(zip(first.tolist(), last.tolist(), strict=True)):
        if start > reach:
            kept.append(number)
            reach = end
    return kept
