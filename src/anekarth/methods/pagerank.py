"""Personalised PageRank run for each target, as UKB's `--ppr_w2w` does.

A walker on the graph of synsets and terms keeps going back to the target's context words, each as likely as
the next. A sense scores the chance of finding the walker there. Every word costs `steps` passes over the
whole graph; `affinity` is the same idea, worked out in advance.
"""

from collections.abc import Sequence
from typing import Annotated

import msgspec
import numpy as np
from scipy.sparse import csr_array

from anekarth.analysis.analysis import Analysis
from anekarth.arrays import Array
from anekarth.methods.context import Context
from anekarth.methods.reasons import Reasons
from anekarth.methods.wording import token_factor
from anekarth.wordnet.pagerank import pagerank, transitions
from anekarth.wordnet.wordnet import Wordnet

#: This many walkers share each pass over the graph.
WALKERS = 16


class Options(msgspec.Struct, frozen=True):
    #: Content words on each side, within the paragraph.
    window: Annotated[int, msgspec.Meta(ge=1, le=200)] = 20
    steps: Annotated[int, msgspec.Meta(ge=1, le=100)] = 10


def score(analysis: Analysis, wordnet: Wordnet, options: Options) -> Array:
    context, candidates = Context(analysis, options.window), analysis.candidates
    scores = np.zeros(len(candidates.word))
    for start in range(0, len(analysis.doubtful), WALKERS):
        words = analysis.doubtful[start : start + WALKERS]
        windows = context.windows(words)
        homes = [context.terms[place[counts]] for place, counts in zip(*windows, strict=True)]
        for word, rank in zip(words, _ranks(wordnet, homes, options.steps), strict=True):
            own = analysis.candidates_of(word)
            scores[own] = rank[candidates.synset[own]]
    return scores


def explain(analysis: Analysis, wordnet: Wordnet, options: Options, word: int) -> Reasons:
    """PageRank is linear in its restarts, so each context word can have a walker of its own."""
    context = Context(analysis, options.window)
    windows = context.windows(np.array([word]))
    places = windows.place[windows.counts]
    synsets = analysis.candidates.synset[analysis.candidates_of(word)]
    factors = []
    for start in range(0, len(places), WALKERS):
        chunk = places[start : start + WALKERS]
        ranks = _ranks(wordnet, list(context.terms[chunk, None]), options.steps)[:, synsets] / len(places)
        factors += [
            token_factor(analysis, token, token, rank)
            for token, rank in zip(context.tokens[chunk], ranks, strict=True)
        ]
    return Reasons(factors)


def _ranks(wordnet: Wordnet, homes: Sequence[Array], steps: int) -> Array:
    """Walker by node. Each walker goes back to its own list of terms."""
    step, first_term = wordnet.derived(_transitions), len(wordnet.tables.network.ids)
    restarts = np.zeros((step.shape[0], len(homes)), np.float32)
    for walker, terms in enumerate(homes):
        np.add.at(restarts[:, walker], first_term + terms, 1 / max(len(terms), 1))
    return pagerank(step, restarts, steps).T


def _transitions(wordnet: Wordnet) -> csr_array:
    return transitions(wordnet.tables.graph)
