"""The best-connected sense among the wordnet's paths (Patil and Patankar, 2018, section V).

The graph starts with the senses of the sentence's words, and gains every short path of the wordnet that
joins senses of two different words. A local measure then scores each sense in that graph. A global one scores
a whole reading, one sense a word, on the paths between its own senses; a sense scores its best reading.

The paper gives no length for the paths. We take 3 links, since at 4 a wordnet's hubs give an ordinary
sentence too many. Two uses of one lemma are not different words.

To bound the cost, a long sentence is cut into stretches of about 25 words or 400 senses at most, and only a
word's 100 commonest senses take part. Where a stretch has over 20,000 paths, or 200,000 half-built ones, the
length is lowered for it. Where it has over 256 readings, the search climbs from the reading that degree
chooses, changing a word at a time, for three rounds at most.
"""

from functools import cache, lru_cache
from itertools import product
from math import prod
from typing import Literal, cast, get_args

import msgspec
import numpy as np

from anekarth.analysis.analysis import Analysis
from anekarth.arrays import Array
from anekarth.methods.graphs import Global, Local, cohesion
from anekarth.methods.reasons import Reasons
from anekarth.methods.subgraph import Length, Subgraph
from anekarth.methods.wording import Wording, best
from anekarth.wordnet.wordnet import Wordnet

MAX_READINGS, MAX_ROUNDS = 256, 3


class Options(msgspec.Struct, frozen=True):
    measure: Literal[Local, Global] = "degree"
    length: Length = 3


def score(analysis: Analysis, wordnet: Wordnet, options: Options) -> Array:
    wording = Wording(analysis, wordnet)
    scored = lru_cache(4)(lambda words: _scored(wording, options, words))

    def score_senses(word: int) -> Array:
        subgraph, scores = scored(wording.sentence(word))
        return scores[subgraph.senses_of(word)]

    return wording.scores(score_senses)


def explain(analysis: Analysis, wordnet: Wordnet, options: Options, word: int) -> Reasons:
    wording = Wording(analysis, wordnet)
    words = wording.sentence(word)
    subgraph, scores = _scored(wording, options, words)
    own = subgraph.senses_of(word)
    nodes, edges = subgraph.drawing(own, scores, _best_reading(list(map(subgraph.senses_of, words)), scores))
    return Reasons([wording.factor(word, options.measure, scores[own])], nodes=nodes, edges=edges)


def _scored(wording: Wording, options: Options, words: tuple[int, ...]) -> tuple[Subgraph, Array]:
    """The words' subgraph, and a score for each of its senses."""
    subgraph = Subgraph(wording, {word: wording.senses(word) for word in words}, options.length)
    if options.measure in get_args(Local):
        everything = np.ones(len(subgraph.word), bool)
        return subgraph, subgraph.centralities(everything, cast(Local, options.measure))
    return subgraph, _search(subgraph, list(map(subgraph.senses_of, words)), cast(Global, options.measure))


def _search(subgraph: Subgraph, choices: list[Array], measure: Global) -> Array:
    """For each sense, the best of the readings tried that have it."""
    scores = np.zeros(len(subgraph.word))

    @cache
    def judge(*reading: int) -> float:
        chosen = np.zeros(len(scores), bool)
        chosen[list(reading)] = True
        value = cohesion(subgraph.graph(chosen)[0], measure)
        scores[chosen] = np.maximum(scores[chosen], value)
        return value

    if prod(map(len, choices)) <= MAX_READINGS:
        for each in product(*choices):
            judge(*each)
        return scores
    reading = _best_reading(choices, subgraph.centralities(np.ones(len(scores), bool), "degree"))
    for _ in range(MAX_ROUNDS):
        for place, senses in enumerate(choices):
            values = [judge(*reading[:place], sense, *reading[place + 1 :]) for sense in senses.tolist()]
            reading[place] = int(senses[best(np.array(values))])
    return scores


def _best_reading(choices: list[Array], scores: Array) -> list[int]:
    return [int(senses[best(scores[senses])]) for senses in choices]
