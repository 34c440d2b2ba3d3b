"""The content words around each word, as rows of a fixed width."""

from typing import NamedTuple

import numpy as np

from anekarth.analysis.analysis import Analysis
from anekarth.arrays import Array


class Windows(NamedTuple):
    """Word by column: a place in `Context.terms`, and whether it counts."""

    place: Array
    counts: Array


class Context:
    """A batch's content words, padded so that every window is whole."""

    def __init__(self, analysis: Analysis, reach: int) -> None:
        self._analysis = analysis
        self._content = (analysis.context >= 0).nonzero()[0]
        self._paragraphs = analysis.paragraph[self._content]
        self._reach = reach
        self.tokens = _padded(self._content, reach)
        self.terms = _padded(analysis.context[self._content], reach)
        self._previous, self._next = _repeats(self.terms)

    def windows(self, words: Array) -> Windows:
        """A term counts once on each side, where it is nearest. The word's own term does not count."""
        analysis, reach = self._analysis, self._reach
        first, last = analysis.words.first_token[words], analysis.words.last_token[words]
        paragraph = analysis.paragraph[first]
        start = self._paragraphs.searchsorted(paragraph)[:, None] + reach
        end = self._paragraphs.searchsorted(paragraph, "right")[:, None] + reach
        left_end = self._content.searchsorted(first)[:, None] + reach
        right_start = self._content.searchsorted(last, "right")[:, None] + reach
        left, right = left_end + np.arange(-reach, 0), right_start + np.arange(reach)
        counts_left = (left >= start) & (self._next[left] >= right_start)
        counts_right = (right < end) & (self._previous[right] < left_end)
        return Windows(np.concatenate([left, right], 1), np.concatenate([counts_left, counts_right], 1))


def _padded(values: Array, reach: int) -> Array:
    padded = np.zeros(len(values) + 2 * reach, np.int64)
    padded[reach : reach + len(values)] = values
    return padded


def _repeats(terms: Array) -> tuple[Array, Array]:
    """For each place, the one before and the one after that hold the same term."""
    order = (terms << 32 | np.arange(len(terms))).argsort()
    same = terms[order[1:]] == terms[order[:-1]]
    earlier, later = order[:-1][same], order[1:][same]
    previous, following = np.full(len(terms), -1), np.full(len(terms), len(terms))
    previous[later], following[earlier] = earlier, later
    return previous, following
