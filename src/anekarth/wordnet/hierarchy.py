"""The hypernym hierarchy: each synset's ancestors, depth and information content."""

import numpy as np

from anekarth.arrays import Array, Ragged, find, members, offsets_of
from anekarth.text.inflection import PARTS_OF_SPEECH
from anekarth.wordnet.relations import UPWARD
from anekarth.wordnet.wordnet import Wordnet

#: Ancestors further up than this are ignored. Princeton WordNet is 20 deep.
MAX_CLIMB = 40


class Hierarchy:
    """It may have many roots, several parents for a synset, and even cycles."""

    def __init__(self, wordnet: Wordnet) -> None:
        network = wordnet.tables.network
        size = len(network.ids)
        is_upward = np.array([name in UPWARD for name in network.relation_names], bool)[network.relation]
        counts = np.bincount(network.related.rows()[is_upward], minlength=size)
        synset, ancestor, climb = _closure(Ragged(offsets_of(counts), network.related.values[is_upward]))

        #: Each synset is among its own.
        self.ancestors = Ragged(offsets_of(np.bincount(synset)), ancestor)
        #: For each value of `ancestors`, the fewest links up to it.
        self.climb = climb
        #: In nodes, to the farthest ancestor, so that a root has 1.
        self.depth = 1 + np.maximum.reduceat(climb, self.ancestors.offsets[:-1])
        deepest = [self.depth[network.pos == pos].max(initial=1) for pos in range(len(PARTS_OF_SPEECH))]
        #: For each synset, the greatest depth in its part of speech.
        self.max_depth = np.array(deepest)[network.pos]
        #: 1 for a leaf, falling to 0 for a synset that has the whole wordnet under it.
        self.information = 1 - np.log(np.bincount(ancestor)) / np.log(max(size, 2))


def _closure(parents: Ragged) -> tuple[Array, Array, Array]:
    """Every synset with each of its ancestors and the climb to it, sorted. All synsets climb at once."""
    size = len(parents.offsets) - 1
    levels = [np.arange(size) * (size + 1)]
    while len(levels[-1]) and len(levels) <= MAX_CLIMB:
        synset, ancestor = np.divmod(levels[-1], size)
        owner, parent = members(parents.offsets, ancestor)
        pairs = np.unique(synset[owner] * size + parents.values[parent])
        for level in levels:
            pairs = np.delete(pairs, find(level, pairs)[0])
        levels.append(pairs)
    pairs = np.concatenate(levels)
    order = pairs.argsort(kind="stable")
    climb = np.arange(len(levels)).repeat([len(level) for level in levels])
    return pairs[order] // size, pairs[order] % size, climb[order]
