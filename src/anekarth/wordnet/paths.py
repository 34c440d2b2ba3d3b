"""The short paths that join the senses of different words, over every relation."""

from typing import NamedTuple

import numpy as np

from anekarth.arrays import Array, Ragged, members, offsets_of
from anekarth.wordnet.wordnet import Wordnet

#: The most paths, whole or begun, that a search may hold after a step.
MAX_PATHS = 200_000


class Paths(NamedTuple):
    #: The two senses that each path joins, as places among those given.
    start: Array
    end: Array
    #: Path by step: its synsets from start to end, and then -1s.
    synsets: Array

    def where(self, chosen: Array) -> "Paths":
        return Paths(self.start[chosen], self.end[chosen], self.synsets[chosen])

    def sizes(self) -> Array:
        """The number of synsets on each."""
        return np.asarray((self.synsets >= 0).sum(axis=1))


def matches(left: Array, right: Array) -> tuple[Array, Array]:
    """Every pair of places at which `left` and `right` hold the same value."""
    order = right.argsort(kind="stable")
    ordered = right[order]
    low = ordered.searchsorted(left)
    offsets = offsets_of(ordered.searchsorted(left, "right") - low)
    in_left, pair = members(offsets, np.arange(len(left)))
    return in_left, order[pair + (low - offsets[:-1])[in_left]]


def joining_paths(wordnet: Wordnet, synsets: Array, words: Array, length: int) -> Paths:
    """Every path of 1 to `length` links that joins senses of different words and visits no synset twice.

    `synsets` and `words` describe the senses, and words are numbered below 63. A path is listed once, from
    its lower word, and the shorter come first. Where there would be more than `MAX_PATHS`, the length is
    lowered until there are not.
    """
    links = wordnet.derived(_links)
    near = _words_near(links, synsets, words, length - 2)
    while (paths := _search(links, synsets, words, near, length)) is None:
        length -= 1
    return paths


def _words_near(links: Ragged, synsets: Array, words: Array, reach: int) -> list[Array]:
    """For each distance up to `reach`, and each synset: a bit for each word that has a sense so near."""
    near = [np.zeros(len(links.offsets) - 1, np.int64)]
    np.bitwise_or.at(near[0], synsets, 1 << words)
    for _ in range(reach):
        reached = (near[-1] != 0).nonzero()[0]
        origin, link = members(links.offsets, reached)
        near.append(near[-1].copy())
        np.bitwise_or.at(near[-1], links.values[link], near[-2][reached][origin])
    return near


def _search(links: Ragged, synsets: Array, words: Array, near: list[Array], length: int) -> Paths | None:
    """Lengthen all the paths a step at a time, dropping each that can no longer reach a higher word."""
    start = (words < words.max()).nonzero()[0]
    trail = np.full((len(start), length + 1), -1, np.int32)
    trail[:, 0] = synsets[start]
    found = [Paths(start[:0], start[:0], trail[:0])]
    for step in range(1, length + 1):
        in_reach = near[length - step] if length - step < len(near) else None
        tips, tip = np.unique(trail[:, step - 1], return_inverse=True)
        onward = _onward_links(links, tips, near[0], in_reach)
        if np.diff(onward.offsets)[tip].sum() > MAX_PATHS:
            return None
        path, link = members(onward.offsets, tip)
        node = onward.values[link]
        goes_on = np.ones(len(node), bool) if in_reach is None else in_reach[node] >> words[start[path]] > 1
        for earlier in range(step - 1):
            goes_on &= trail[path, earlier] != node
        path, node = path[goes_on], node[goes_on]
        start, trail = start[path], trail[path]
        trail[:, step] = node

        arrived = near[0][node].nonzero()[0]
        path, end = matches(node[arrived], synsets)
        path = arrived[path]
        is_higher = words[end] > words[start[path]]
        found.append(Paths(start[path], end, trail[path]).where(is_higher))
    return Paths(*map(np.concatenate, zip(*found, strict=True)))


def _onward_links(links: Ragged, tips: Array, is_sense: Array, in_reach: Array | None) -> Ragged:
    """The links worth taking from each tip. Most of a hub's thousands lead to dead ends."""
    tip, link = members(links.offsets, tips)
    node = links.values[link]
    useful = (links.offsets[node + 1] - links.offsets[node] > 1) | (is_sense[node] != 0)
    if in_reach is not None:
        useful &= in_reach[node] != 0
    return Ragged(offsets_of(np.bincount(tip[useful], minlength=len(tips))), node[useful])


def _links(wordnet: Wordnet) -> Ragged:
    """Each synset's neighbours, once each, however many relations join them."""
    related = wordnet.tables.network.related
    size = len(related.offsets) - 1
    origin, neighbour = np.divmod(np.unique(related.rows() * size + related.values), size)
    return Ragged(offsets_of(np.bincount(origin, minlength=size)), neighbour)
