"""The other uses of each candidate's sense, near it in the paragraph."""

import numpy as np

from anekarth.analysis.analysis import Analysis
from anekarth.arrays import Array, offsets_of

#: Tokens on each side.
REACH = 250


class OtherUses:
    """Sorted by sense and then by place, a candidate's other uses are its neighbours in the order."""

    def __init__(self, analysis: Analysis) -> None:
        first = analysis.words.first_token
        place = first + (REACH + 1) * analysis.paragraph[first]
        keys = analysis.candidates.sense.astype(np.int64) << 36 | place[analysis.candidates.word]
        self._order = keys.argsort()
        keys = keys[self._order]
        self._low, self._high = keys.searchsorted(keys - REACH), keys.searchsorted(keys + REACH, "right")

    def total(self, values: Array) -> Array:
        """For each candidate, the sum of the whole numbers that its other uses have."""
        running = offsets_of(values[self._order])
        totals = np.empty(len(values), np.int64)
        totals[self._order] = running[self._high] - running[self._low]
        return totals - values
