"""A batch as the papers see it: a sequence of words, each with its senses."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import groupby

import numpy as np

from anekarth.analysis.analysis import Analysis
from anekarth.arrays import Array, offsets_of
from anekarth.methods.reasons import Factor, Node
from anekarth.wordnet.synset import Synset
from anekarth.wordnet.wordnet import Wordnet

#: Only a word's commonest senses take part, and any others score 0. English "break" has 75.
MAX_SENSES = 100
#: A sentence is cut into equal stretches of about this many senses at most. A word counts for at least
#: MIN_COST, so a stretch has up to 25 words.
STRETCH_SENSES, MIN_COST = 400, 16
#: How many content words a window may pass over on each side, in search of those that it takes.
MAX_SEARCH = 40


class Wording:
    """Words are numbered as in the analysis. A word's senses come commonest first, so the first wins a tie.

    The context is the content words. Of targets that overlap or repeat, only the first is context.
    """

    def __init__(self, analysis: Analysis, wordnet: Wordnet) -> None:
        self.analysis, self.wordnet = analysis, wordnet
        candidates, words = analysis.candidates, analysis.words
        self._order = np.lexsort((-candidates.prior, candidates.word))
        self._synsets = candidates.synset[self._order]
        self._offsets: list[int] = candidates.offsets.tolist()
        commonest = candidates.sense[self._order[candidates.offsets[:-1]]]
        #: For each word, the term that tells whether another is the same word.
        self.lemma: list[int] = wordnet.tables.vocabulary.senses.term[commonest].tolist()
        self._first: list[int] = words.first_token.tolist()
        self._last: list[int] = words.last_token.tolist()
        self._paragraph: list[int] = analysis.paragraph[words.first_token].tolist()
        self._sentence: list[int] = analysis.sentence[words.first_token].tolist()

        is_content = (analysis.context[words.first_token] >= 0) | (words.last_token > words.first_token)
        self._content: list[int] = []
        for word in is_content.nonzero()[0].tolist():
            if not self._content or self._first[word] > self._last[self._content[-1]]:
                self._content.append(word)
        self._stretches = lru_cache(1)(self._cut)

    def senses(self, word: int) -> Array:
        """Its synsets."""
        return self._synsets[self._span(word)]

    def candidates(self, word: int) -> Array:
        """The place of each of `senses(word)` among the analysis's candidates."""
        return self._order[self._span(word)]

    def all_senses(self, words: Sequence[int]) -> tuple[Array, Array]:
        """The words' synsets end to end, and where each word's begin."""
        senses = [self.senses(word) for word in words]
        return np.concatenate(senses), offsets_of(np.array([len(synsets) for synsets in senses]))

    def window(self, word: int, reach: int, takes: Callable[[int], bool] | None = None) -> list[int]:
        """The word, amid the nearest `reach` content words on each side. A lemma comes only once."""
        content = self._content
        before = bisect_left(content, self._first[word], key=self._last.__getitem__)
        after = bisect_right(content, self._last[word], key=self._first.__getitem__)
        window, seen = [word], {self.lemma[word]}
        for side in (
            content[max(before - MAX_SEARCH, 0) : before][::-1],
            content[after : after + MAX_SEARCH],
        ):
            full = len(window) + reach
            for other in side:
                if len(window) == full or self._paragraph[other] != self._paragraph[word]:
                    break
                if self.lemma[other] not in seen and (takes is None or takes(other)):
                    seen.add(self.lemma[other])
                    window.append(other)
        return sorted(window)

    def sentence(self, word: int) -> tuple[int, ...]:
        """The word, amid the content words of its sentence, or of its stretch of a long one."""
        stretches = self._stretches(self._sentence[word])
        stretch = stretches[bisect_right(stretches, word, lo=1, key=lambda words: words[0]) - 1]
        first, last = self._first[word], self._last[word]
        apart = (other for other in stretch if self._last[other] < first or self._first[other] > last)
        return tuple(sorted([word, *apart]))

    def scores(self, score_senses: Callable[[int], Array]) -> Array:
        """A score for each candidate of the batch, from those of each doubtful word's senses."""
        scores = np.zeros(len(self._order))
        for word in self.analysis.doubtful.tolist():
            scores[self.candidates(word)] = score_senses(word)
        return scores

    def factor(self, word: int, source: int | str, values: Array) -> Factor:
        """What a context word, or something with a name, adds to each of the word's senses."""
        spread = np.zeros(self._offsets[word + 1] - self._offsets[word])
        spread[self.candidates(word) - self._offsets[word]] = values
        if isinstance(source, str):
            return Factor(source, spread.tolist())
        return token_factor(self.analysis, self._first[source], self._last[source], spread)

    def node(
        self, synset: int, word: int | None = None, score: float | None = None, *, chosen: bool = False
    ) -> Node:
        """A sense of the word, or else a synset on a path between senses."""
        concept = Synset(self.wordnet, int(synset))
        label = concept.english or ", ".join(concept.lemmas()[:2]) or concept.id
        if word is None:
            return Node(concept.id, label, score=score)
        first, last = self._first[word], self._last[word]
        start = int(self.analysis.tokens.start[first])
        return Node(concept.id, label, self.analysis.typed(first, last), start, score, chosen)

    def _span(self, word: int) -> slice:
        start = self._offsets[word]
        return slice(start, min(self._offsets[word + 1], start + MAX_SENSES))

    def _cut(self, sentence: int) -> list[list[int]]:
        """Its content words in stretches: always one at least."""
        key = self._sentence.__getitem__
        words = self._content[
            bisect_left(self._content, sentence, key=key) : bisect_right(self._content, sentence, key=key)
        ]
        costs = offsets_of(np.array([max(len(self.senses(word)), MIN_COST) for word in words], np.int64))
        count = -(-costs[-1] // STRETCH_SENSES)
        stretch_of = dict(zip(words, (costs[:-1] * count // max(costs[-1], 1)).tolist(), strict=True))
        return [list(stretch) for _, stretch in groupby(words, stretch_of.get)] or [[]]


def best(scores: Array) -> int:
    """The place of the highest score, or of the first that differs from it only by rounding."""
    return int((scores >= scores.max() * (1 - 1e-7)).argmax())


def token_factor(analysis: Analysis, first: int, last: int, values: Array) -> Factor:
    """What a run of tokens adds to each candidate."""
    start, end = int(analysis.tokens.start[first]), int(analysis.tokens.end[last])
    return Factor(analysis.typed(first, last), values.tolist(), start, end)
