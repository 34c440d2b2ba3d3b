"""The heaviest path through the senses of neighbouring words (Jha, Agarwal, Abbas and Siddiqui, 2023).

Each word of the window is a layer of its senses. Every sense links to every sense of the next word, weighted
by 1 / the shortest path between them through the hypernym hierarchy, or by 0. A sense scores the weight of
the heaviest path through it, so the heaviest of all labels the target.

Where the paper is unclear:
- Step 4.4 weighs a link by the path's length, and equation 1 by its inverse. We follow the equation, and
  count the path in nodes, so that a synset scores 1 with itself.
- It does not say how many random walks to take. The default is their limit, the exact heaviest path.
- Its example counts पोशाक-पोशाक once, so a window holds each lemma once.

A word costs the product of each two neighbouring layers' sizes. Only its 100 commonest senses take part.
"""

from functools import lru_cache
from itertools import pairwise
from typing import Annotated, Literal

import msgspec
import numpy as np

from anekarth.analysis.analysis import Analysis
from anekarth.arrays import Array, heaviest
from anekarth.methods.reasons import Edge, Reasons
from anekarth.methods.wording import Wording, best
from anekarth.wordnet.paths import joining_paths
from anekarth.wordnet.similarity import similarities
from anekarth.wordnet.wordnet import Wordnet

#: With `relations=all`, a path of more links than this must keep to the hierarchy.
MAX_LINKS = 4
#: `explain` draws this many of the heaviest links between two layers, besides the candidates' own paths.
SHOWN_LINKS = 12


class Options(msgspec.Struct, frozen=True):
    #: Content words on each side.
    window: Annotated[int, msgspec.Meta(ge=1, le=10)] = 2
    #: `all` is the paper's future work: paths over every relation.
    relations: Literal["hypernyms", "all"] = "hypernyms"
    #: Take random walks, this many from each sense of the first word.
    sampled: bool = False
    walks: Annotated[int, msgspec.Meta(ge=1, le=10_000)] = 100
    seed: Annotated[int, msgspec.Meta(ge=0)] = 0


def score(analysis: Analysis, wordnet: Wordnet, options: Options) -> Array:
    wording = Wording(analysis, wordnet)
    walker = _Walker(wording, options)
    return wording.scores(lambda word: walker.walk(word)[2].sum(axis=0))


def explain(analysis: Analysis, wordnet: Wordnet, options: Options, word: int) -> Reasons:
    """Each context word adds its link towards the target, on the heaviest path through each candidate."""
    wording = Wording(analysis, wordnet)
    walker = _Walker(wording, options)
    window, paths, steps = walker.walk(word)
    context = [other for other in window if other != word]
    factors = [wording.factor(word, other, step) for other, step in zip(context, steps, strict=True)]

    winner = paths[:, best(steps.sum(axis=0))].tolist()
    nodes = [
        wording.node(synset, other, chosen=sense == chosen)
        for other, chosen in zip(window, winner, strict=True)
        for sense, synset in enumerate(wording.senses(other))
    ]
    edges = []
    offsets = wording.all_senses(window)[1].tolist()
    for layer, pair in enumerate(pairwise(window)):
        weights, winning = walker.weights(*pair), (winner[layer], winner[layer + 1])
        strongest = (-weights).argsort(axis=None, kind="stable")[:SHOWN_LINKS].tolist()
        shown = {divmod(link, weights.shape[1]) for link in strongest}
        shown |= set(zip(*paths[layer : layer + 2, steps[layer] > 0].tolist(), strict=True))
        edges += [
            Edge(offsets[layer] + a, offsets[layer + 1] + b, weights[a, b].item(), (a, b) == winning)
            for a, b in sorted({link for link in shown if weights[link] > 0} | {winning})
        ]
    return Reasons(factors, nodes=nodes, edges=edges)


def exact_paths(weights: list[Array], target: int) -> Array:
    """Layer by sense of the target: the heaviest path through that sense, by dynamic programming.

    `weights` holds a matrix for each two neighbouring layers, and `target` is a layer's place.
    """
    size = weights[target - 1].shape[1] if target else len(weights[0])
    backward = _heaviest_onward([matrix.T for matrix in weights[:target][::-1]], size)
    return np.array(backward[:0:-1] + _heaviest_onward(weights[target:], size))


def _heaviest_onward(weights: list[Array], size: int) -> list[Array]:
    """From each sense of the first layer, the heaviest path to the last."""
    choices, rest = [], np.zeros(1)
    for matrix in reversed(weights):
        totals = matrix + rest
        choices.append(totals.argmax(axis=1))
        rest = totals.max(axis=1)
    path = [np.arange(size)]
    for choice in reversed(choices):
        path.append(choice[path[-1]])
    return path


def sampled_paths(weights: list[Array], target: int, walks: int, random: np.random.Generator) -> Array:
    """As `exact_paths`, among random walks alone. A sense that no walk visits has a path of -1s."""
    sizes = [len(weights[0]), *(matrix.shape[1] for matrix in weights)]
    starts = np.arange(sizes[0], dtype=np.uint8).repeat(walks)
    taken = np.array(
        [starts, *(random.integers(size, size=len(starts), dtype=np.uint8) for size in sizes[1:])]
    )
    totals = np.zeros(len(starts))
    for matrix, (here, there) in zip(weights, pairwise(taken), strict=True):
        totals += matrix[here, there]
    kept = taken[:, heaviest(taken[target], totals)]
    paths = np.full((len(sizes), sizes[target]), -1)
    paths[:, kept[target]] = kept
    return paths


class _Walker:
    def __init__(self, wording: Wording, options: Options) -> None:
        self._wording, self._options = wording, options
        # The next word's window has all but one of these pairs of layers.
        self.weights = lru_cache(4 * options.window)(self._weights)

    def walk(self, word: int) -> tuple[list[int], Array, Array]:
        """The window and, with a column for each of the word's senses, its path and that path's weights."""
        wording, options = self._wording, self._options
        window = wording.window(word, options.window)
        weights = [self.weights(*pair) for pair in pairwise(window)]
        if not weights:
            paths = np.arange(len(wording.senses(word)))[None]
            return window, paths, np.zeros((0, paths.size))
        if options.sampled:
            # Seeded by the window's content, so that a word's result does not depend on its batch.
            random = np.random.default_rng([options.seed, *wording.all_senses(window)[0].tolist()])
            paths = sampled_paths(weights, window.index(word), options.walks, random)
        else:
            paths = exact_paths(weights, window.index(word))
        steps = np.array([matrix[link] for matrix, link in zip(weights, pairwise(paths), strict=True)])
        return window, paths, steps * (paths[0] >= 0)

    def _weights(self, word: int, following: int) -> Array:
        wording = self._wording
        weights = similarities(wording.wordnet, wording.senses(word), wording.senses(following), "path")
        if self._options.relations == "all":
            synsets, _ = wording.all_senses([word, following])
            paths = joining_paths(wording.wordnet, synsets, np.arange(2).repeat(weights.shape), MAX_LINKS)
            np.maximum.at(weights, (paths.start, paths.end - len(weights)), 1 / paths.sizes())
        return weights
