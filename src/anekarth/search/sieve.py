"""Telling cheaply where some lemmas cannot be, so that only the rest is tagged."""

from collections.abc import Collection, Sequence

import numpy as np
from msgspec.structs import replace

from anekarth.analysis.analysis import Analysis, Answers
from anekarth.analysis.passage import Passage
from anekarth.arrays import Array, offsets_of
from anekarth.text.tokens import Tokens, tokenise
from anekarth.wordnet.lookup import MAX_WORD_CHARS, Lookup

REMEMBERED_STRINGS = 500_000


class Sieve:
    """It uses the tagger's own tokens and look-up, so it loses no spelling or inflection.

    No token spans white space, and a text repeats itself, so each string between spaces is looked up once.
    """

    def __init__(self, lookup: Lookup, terms: Collection[int]) -> None:
        self._lookup = lookup
        self._is_anchor = lookup.flags(_anchors(lookup, terms))
        self._seen: set[str] = set()
        self._passing: set[str] = set()

    def passes(self, passages: Sequence[Passage]) -> list[bool]:
        """Targets always pass, since one may give any span any lemma."""
        strings = [passage.text.split() for passage in passages]
        if len(self._seen) > REMEMBERED_STRINGS:
            self._seen, self._passing = set(), set()
        if new := [string for string in set().union(*strings) if string not in self._seen]:
            tokens = tokenise([" ".join(new)], self._lookup.language)
            ends = np.cumsum([len(string) + 1 for string in new])
            owners = ends.searchsorted(tokens.start[self._anchor_tokens(tokens)], "right")
            self._passing.update(new[owner] for owner in owners.tolist())
            self._seen.update(string for string in new if len(string) <= MAX_WORD_CHARS)
        return [
            passage.targets is not None or not self._passing.isdisjoint(own)
            for passage, own in zip(passages, strings, strict=True)
        ]

    def narrow(self, analysis: Analysis) -> Analysis:
        """The same text and context, with only the words that pass left to be scored and reported."""
        words, answers = analysis.words, analysis.answers
        has_targets = np.array([passage.targets is not None for passage in analysis.passages])
        before = offsets_of(self._anchor_tokens(analysis.tokens) | has_targets[analysis.tokens.text])
        passes = np.append(before[words.last_token + 1] > before[words.first_token], False)
        kept = passes[answers.word]
        return replace(
            analysis,
            answers=Answers(answers.text[kept], answers.start[kept], answers.end[kept], answers.word[kept]),
            doubtful=analysis.doubtful[passes[analysis.doubtful]],
        )

    def _anchor_tokens(self, tokens: Tokens) -> Array:
        readings = self._lookup.read(tokens.spellings)
        is_anchor = np.zeros(len(tokens.spellings), bool)
        is_anchor[readings.word[self._is_anchor[readings.term]]] = True
        return is_anchor[tokens.spelling]


def _anchors(lookup: Lookup, terms: Collection[int]) -> set[str]:
    """Wherever one of the terms is, some token is a form of one of these. A phrase gives its rarest word."""
    vocabulary = lookup.vocabulary
    keys = {vocabulary.terms.restore_key(term) for term in terms}
    irregular = [
        form for form, lemmas in vocabulary.irregular.items() if any(lemma in keys for lemma, _ in lemmas)
    ]
    phrases = [key.split(" ") for key in [*keys, *irregular] if " " in key]
    known = [words for words in phrases if all(word in vocabulary.terms for word in words)]
    return keys | {
        min(words, key=lambda word: vocabulary.per_million[vocabulary.terms[word]]) for words in known
    }
