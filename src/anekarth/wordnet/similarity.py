"""How alike two synsets are. Every measure is symmetric, and 0 for synsets that have nothing in common."""

from collections.abc import Callable
from typing import Literal, NamedTuple, get_args

import numpy as np

from anekarth.arrays import Array, Ragged, members
from anekarth.errors import InputError
from anekarth.wordnet.hierarchy import Hierarchy
from anekarth.wordnet.paths import matches
from anekarth.wordnet.wordnet import Wordnet

Similarity = Literal["path", "leacock-chodorow", "wu-palmer", "resnik", "lin", "jiang-conrath", "lesk"]


def similarities(wordnet: Wordnet, first: Array, second: Array, measure: str = "path") -> Array:
    """The similarity of each of the first synsets to each of the second, as a matrix.

    A measure of the hierarchy takes whichever common ancestor gives the most. The cost grows with the number
    of ancestors, or for `lesk` of words, that the pairs share.
    """
    if measure not in (known := get_args(Similarity)):
        raise InputError(f"unknown similarity measure {measure!r}; choose from {', '.join(known)}")
    if measure == "lesk":
        return _lesk(wordnet, first, second)
    hierarchy = wordnet.derived(Hierarchy)
    row, column, left, right = _shared(hierarchy.ancestors, first, second)
    links = hierarchy.climb[left] + hierarchy.climb[right]
    meetings = _Meetings(first[row], second[column], hierarchy.ancestors.values[left], links)
    matrix = np.zeros(len(first) * len(second))
    np.maximum.at(matrix, row * len(second) + column, _BY_HIERARCHY[measure](hierarchy, meetings))
    return matrix.reshape(len(first), len(second))


def _shared(table: Ragged, first: Array, second: Array) -> tuple[Array, Array, Array, Array]:
    """Each value that a first row shares with a second: which two rows, and its place in each."""
    row, left = members(table.offsets, first)
    column, right = members(table.offsets, second)
    in_left, in_right = matches(table.values[left], table.values[right])
    return row[in_left], column[in_right], left[in_left], right[in_right]


def _lesk(wordnet: Wordnet, first: Array, second: Array) -> Array:
    """The overlap of the two synsets' glosses, examples and lemmas, as a cosine."""
    from anekarth.wordnet.signatures import own_signatures  # Only this measure needs scipy.

    signatures = wordnet.derived(own_signatures)
    row, column, left, right = _shared(signatures, first, second)
    products = signatures.weights[left] * signatures.weights[right]
    cosines = np.bincount(row * len(second) + column, products, len(first) * len(second))
    return np.minimum(cosines, 1.0).reshape(len(first), len(second))


class _Meetings(NamedTuple):
    """Pairs of synsets, each with a common ancestor and the number of links on the path through it."""

    first: Array
    second: Array
    ancestor: Array
    links: Array


def _path(hierarchy: Hierarchy, at: _Meetings) -> Array:
    return np.asarray(1 / (at.links + 1))


def _leacock_chodorow(hierarchy: Hierarchy, at: _Meetings) -> Array:
    longest = hierarchy.max_depth[at.first] + hierarchy.max_depth[at.second]
    return np.asarray(np.log(longest / (at.links + 1)))


def _wu_palmer(hierarchy: Hierarchy, at: _Meetings) -> Array:
    shared = 2 * hierarchy.depth[at.ancestor]
    return np.asarray(shared / (shared + at.links))


def _resnik(hierarchy: Hierarchy, at: _Meetings) -> Array:
    return np.asarray(hierarchy.information[at.ancestor])


def _lin(hierarchy: Hierarchy, at: _Meetings) -> Array:
    both = hierarchy.information[at.first] + hierarchy.information[at.second]
    return np.asarray(2 * _resnik(hierarchy, at) / np.where(both > 0, both, 1))


def _jiang_conrath(hierarchy: Hierarchy, at: _Meetings) -> Array:
    """Their distance, as 1 / (1 + distance), which stays finite for a synset and itself."""
    both = hierarchy.information[at.first] + hierarchy.information[at.second]
    return np.asarray(1 / (1 + (both - 2 * _resnik(hierarchy, at))))


_BY_HIERARCHY: dict[str, Callable[[Hierarchy, _Meetings], Array]] = {
    "path": _path,
    "leacock-chodorow": _leacock_chodorow,
    "wu-palmer": _wu_palmer,
    "resnik": _resnik,
    "lin": _lin,
    "jiang-conrath": _jiang_conrath,
}
