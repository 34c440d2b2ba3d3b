"""The part of the wordnet that joins a sentence's senses, for `connectivity` and `joint`."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Annotated

import msgspec
import numpy as np

from anekarth.arrays import Array, lengths_of
from anekarth.methods.graphs import Graph, Local, centralities
from anekarth.methods.reasons import Edge, Node
from anekarth.methods.wording import Wording
from anekarth.wordnet.paths import joining_paths

#: The most links that a path may have.
Length = Annotated[int, msgspec.Meta(ge=1, le=6)]
#: Past this many paths, the longest are all left out, and then the next longest.
MAX_KEPT_PATHS = 20_000
#: `drawing` has this many of each candidate's shortest paths.
SHOWN_PATHS = 4


class Subgraph:
    """The senses of some words, end to end, and every short path between senses of different lemmas.

    A choice among the senses makes a graph: their synsets, and the paths whose two ends are both chosen.
    """

    def __init__(self, wording: Wording, senses: Mapping[int, Array], length: int) -> None:
        self._wording = wording
        counts = lengths_of([synsets.tolist() for synsets in senses.values()])
        #: For each sense.
        self.word = np.array(list(senses)).repeat(counts)
        self.synsets = np.concatenate(list(senses.values()))
        lemmas = [wording.lemma[word] for word in senses]
        owners = np.array([lemmas.index(lemma) for lemma in lemmas]).repeat(counts)
        paths = joining_paths(wording.wordnet, self.synsets, owners, length)
        if len(sizes := paths.sizes()) > MAX_KEPT_PATHS:
            paths = paths.where(sizes < sizes[MAX_KEPT_PATHS])
        self._paths = paths

        here, there = paths.synsets[:, :-1], paths.synsets[:, 1:]
        steps = there >= 0
        self._path_of_step = steps.nonzero()[0]
        self._nodes = np.unique(np.concatenate([self.synsets, there[steps]]))
        self._node_of_sense = self._nodes.searchsorted(self.synsets)
        low, high = np.sort(self._nodes.searchsorted([here[steps], there[steps]]), axis=0)
        links, self._link_of_step = np.unique(low * len(self._nodes) + high, return_inverse=True)
        self._links = np.array(np.divmod(links, len(self._nodes)))

    def senses_of(self, word: int) -> Array:
        return np.flatnonzero(self.word == word)

    def is_linked(self) -> Array:
        """For each sense, whether a path ends at it."""
        return np.bincount(np.append(self._paths.start, self._paths.end), minlength=len(self.word)) > 0

    def graph(self, chosen: Array) -> tuple[Graph, Array]:
        """The graph of the senses that `chosen` marks, and the synset of each vertex, in rising order."""
        is_kept = chosen[self._paths.start] & chosen[self._paths.end]
        has_link = np.zeros(self._links.shape[1], bool)
        has_link[self._link_of_step[is_kept[self._path_of_step]]] = True
        links = self._links[:, has_link]
        has_node = np.zeros(len(self._nodes), bool)
        has_node[links] = has_node[self._node_of_sense[chosen]] = True
        source, target = (has_node.cumsum() - 1)[links]
        synsets = self._nodes[has_node]
        return Graph(len(synsets), source, target, np.ones(len(source))), synsets

    def centralities(self, chosen: Array, measure: Local) -> Array:
        """For each sense: its centrality in the graph of those chosen, or 0 if it is not one of them."""
        graph, synsets = self.graph(chosen)
        values = np.zeros(len(chosen))
        values[chosen] = centralities(graph, measure)[synsets.searchsorted(self.synsets[chosen])]
        return values

    def drawing(self, own: Array, scores: Array, winners: Sequence[int]) -> tuple[list[Node], list[Edge]]:
        """Some senses, and the shortest paths that end at each. A score of NaN is none."""
        paths = self._paths
        wins = np.isin(paths.start, winners) & np.isin(paths.end, winners)
        order = np.argsort(~wins, kind="stable")
        shown = [
            path
            for sense in own
            for path in order[((paths.start == sense) | (paths.end == sense))[order]][:SHOWN_PATHS]
        ]

        nodes: dict[int, Node] = {}
        for sense in [*own.tolist(), *paths.start[shown].tolist(), *paths.end[shown].tolist()]:
            synset, score = (
                int(self.synsets[sense]),
                None if np.isnan(scores[sense]) else float(scores[sense]),
            )
            nodes.setdefault(
                synset, self._wording.node(synset, int(self.word[sense]), score, chosen=sense in winners)
            )
        links: dict[tuple[int, int], bool] = {}
        for path in shown:
            synsets = [synset for synset in paths.synsets[path].tolist() if synset >= 0]
            nodes |= {synset: self._wording.node(synset) for synset in synsets if synset not in nodes}
            for a, b in map(sorted, pairwise(synsets)):
                links[a, b] = links.get((a, b)) or bool(wins[path])
        place = {synset: number for number, synset in enumerate(nodes)}
        return list(nodes.values()), [Edge(place[a], place[b], 1.0, won) for (a, b), won in links.items()]
