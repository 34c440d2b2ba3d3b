"""Lists of lists as flat arrays, so that a whole batch of text takes one numpy call a step."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any, Self

import msgspec
import numpy as np
from numpy.typing import NDArray

if TYPE_CHECKING:
    from scipy.sparse import csr_array

Array = NDArray[Any]

_GOLDEN_RATIO = 0x61C8864680B583EB


def offsets_of(counts: Array) -> Array:
    """Where each group starts, and then where the last one ends."""
    offsets = np.zeros(len(counts) + 1, np.int64)
    counts.cumsum(out=offsets[1:])
    return offsets


def lengths_of(items: Sequence[Sequence[Any]]) -> Array:
    return np.fromiter(map(len, items), np.int64, len(items))


def members(offsets: Array, groups: Array) -> tuple[Array, Array]:
    """Every member of the chosen groups: which choice it came from, and its own index."""
    starts = offsets[groups]
    counts = offsets[groups + 1] - starts
    owners = np.arange(len(groups)).repeat(counts)
    return owners, np.arange(len(owners)) + (starts - counts.cumsum() + counts)[owners]


def run_starts(keys: Array) -> Array:
    """The index at which each run of equal keys starts."""
    is_start = np.ones(len(keys), bool)
    is_start[1:] = keys[1:] != keys[:-1]
    return is_start.nonzero()[0]


def heaviest(keys: Array, weights: Array) -> Array:
    """The index of the heaviest item under each key, in the keys' order. The first wins a tie."""
    # Positive floats sort as their bits do, and one integer sort is several times faster than lexsort.
    # A weight keeps 20 bits (three decimal digits), which leaves 43 for a key.
    rough = weights.astype(np.float32).view(np.int32) >> 11
    order = ((keys.astype(np.int64) << 20) - rough).argsort(kind="stable")
    return order[run_starts(keys[order])]


def shares(groups: Array, weights: Array) -> Array:
    """Each weight as a part of its group's total."""
    totals: Array = np.bincount(groups, weights)[groups]
    return np.divide(weights, totals, out=np.zeros(len(weights)), where=totals > 0)


def find(sorted_keys: Array, keys: Array) -> tuple[Array, Array]:
    """The indices of the keys that are present, and where each is in `sorted_keys`."""
    if not len(sorted_keys):
        return np.zeros(0, np.int64), np.zeros(0, np.int64)
    places = sorted_keys.searchsorted(keys)
    found = (sorted_keys.take(places, mode="clip") == keys).nonzero()[0]
    return found, places[found]


class KeySet(msgspec.Struct, frozen=True):
    """Sorted integers. A table of their hashes turns most misses away before the binary search."""

    keys: Array
    has_hash: Array

    @classmethod
    def from_sorted(cls, keys: Array) -> Self:
        key_set = cls(keys, np.zeros(1 << (16 * len(keys) + 1).bit_length(), bool))
        key_set.has_hash[key_set._hashes(keys)] = True
        return key_set

    def find(self, keys: Array) -> tuple[Array, Array]:
        maybe = self.has_hash[self._hashes(keys)].nonzero()[0]
        found, places = find(self.keys, keys[maybe])
        return maybe[found], places

    def _hashes(self, keys: Array) -> Array:
        return (keys * _GOLDEN_RATIO >> 32) & (len(self.has_hash) - 1)


class Ragged(msgspec.Struct, frozen=True):
    """A list of lists of integers."""

    offsets: Array
    values: Array

    @classmethod
    def from_lists(cls, lists: Sequence[Sequence[int]]) -> Self:
        return cls(offsets_of(lengths_of(lists)), np.fromiter(chain.from_iterable(lists), np.int32))

    def __getitem__(self, row: int) -> Array:
        return self.values[self.offsets[row] : self.offsets[row + 1]]

    def rows(self) -> Array:
        """The row of each value."""
        return np.arange(len(self.offsets) - 1).repeat(np.diff(self.offsets))

    def inverse(self, size: int) -> Self:
        """For each value up to `size`, the rows that hold it."""
        rows = self.rows()[self.values.argsort(kind="stable")]
        return type(self)(offsets_of(np.bincount(self.values, minlength=size)), rows.astype(np.int32))


class Strings(msgspec.Struct, frozen=True):
    """A list of strings that can be mapped from a file."""

    offsets: Array
    utf8: Array

    @classmethod
    def from_list(cls, strings: Iterable[str]) -> Self:
        encoded = [string.encode() for string in strings]
        return cls(offsets_of(lengths_of(encoded)), np.frombuffer(b"".join(encoded), np.uint8))

    def __getitem__(self, index: int) -> str:
        return str(self.utf8[self.offsets[index] : self.offsets[index + 1]].data, "utf-8")


class Sparse(Ragged, frozen=True):
    """A matrix in compressed rows, whose `values` are column numbers. Reading it needs no scipy."""

    weights: Array
    columns: int

    @classmethod
    def from_scipy(cls, matrix: "csr_array") -> Self:
        matrix.sum_duplicates()
        offsets, values = matrix.indptr.astype(np.int32), matrix.indices.astype(np.int32)
        return cls(offsets, values, matrix.data.astype(np.float32), matrix.shape[1])

    def to_scipy(self) -> "csr_array":
        from scipy.sparse import csr_array

        return csr_array((self.weights, self.values, self.offsets), (len(self.offsets) - 1, self.columns))
