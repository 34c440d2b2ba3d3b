"""The most central sense in a graph of similarities (Patil and Patankar, 2018, sections 6.2.1 and 6.2.3).

The graph has a vertex for each sense of each word of the sentence. An edge joins two senses of different
words within a window, weighted by their similarity, unless that is 0.

The paper names no window, and we take 3 content words. Two uses of one lemma are not different words.

To bound the cost, a long sentence is cut into stretches of about 25 words or 400 senses at most, each with
its own graph, and only a word's 100 commonest senses take part.
"""

from functools import lru_cache
from typing import Annotated

import msgspec
import numpy as np

from anekarth.analysis.analysis import Analysis
from anekarth.arrays import Array
from anekarth.methods.graphs import Graph, Local, centralities
from anekarth.methods.reasons import Edge, Reasons
from anekarth.methods.wording import Wording, best
from anekarth.wordnet.similarity import Similarity, similarities
from anekarth.wordnet.wordnet import Wordnet

#: `explain` draws this many of each candidate's heaviest edges.
SHOWN_EDGES = 6


class Options(msgspec.Struct, frozen=True):
    #: How many content words apart two words may be.
    window: Annotated[int, msgspec.Meta(ge=1, le=25)] = 3
    similarity: Similarity = "lesk"
    measure: Local = "pagerank"


def score(analysis: Analysis, wordnet: Wordnet, options: Options) -> Array:
    wording = Wording(analysis, wordnet)
    graph_of = lru_cache(4)(lambda words: _LabelGraph(wording, options, words))
    return wording.scores(lambda word: graph_of(wording.sentence(word)).scores(word))


def explain(analysis: Analysis, wordnet: Wordnet, options: Options, word: int) -> Reasons:
    wording = Wording(analysis, wordnet)
    graph = _LabelGraph(wording, options, wording.sentence(word))
    own = graph.vertices(word).tolist()
    links = [
        (vertex, other)
        for vertex in own
        for other in (-graph.weights[vertex]).argsort(kind="stable")[:SHOWN_EDGES].tolist()
        if graph.weights[vertex, other] > 0
    ]
    shown = sorted({*own, *(other for _, other in links)})
    nodes = []
    for vertex in shown:
        owner = int(graph.word[vertex])
        chosen = vertex == int(graph.vertices(owner)[best(graph.scores(owner))])
        nodes.append(wording.node(graph.synsets[vertex], owner, graph.values[vertex].item(), chosen=chosen))
    edges = [Edge(shown.index(a), shown.index(b), graph.weights[a, b].item()) for a, b in links]
    return Reasons([wording.factor(word, options.measure, graph.scores(word))], nodes=nodes, edges=edges)


class _LabelGraph:
    def __init__(self, wording: Wording, options: Options, words: tuple[int, ...]) -> None:
        self.synsets, offsets = wording.all_senses(words)
        place = np.arange(len(words)).repeat(np.diff(offsets))
        lemma = np.array([wording.lemma[word] for word in words])[place]
        is_near = (abs(place[:, None] - place) <= options.window) & (lemma[:, None] != lemma)
        self.word = np.array(words)[place]
        self.weights = similarities(wording.wordnet, self.synsets, self.synsets, options.similarity) * is_near
        source, target = np.triu(self.weights > 0).nonzero()
        graph = Graph(len(place), source, target, self.weights[source, target])
        self.values = centralities(graph, options.measure)

    def vertices(self, word: int) -> Array:
        return np.flatnonzero(self.word == word)

    def scores(self, word: int) -> Array:
        return self.values[self.vertices(word)]
