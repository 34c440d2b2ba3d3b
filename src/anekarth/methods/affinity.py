"""The default method: personalised PageRank, moved from tagging time to compile time.

A sense's log odds are its prior's, plus what grammar and ordered clues say, plus its affinity to each word of
the context. Evidence adds up, so a common sense wins in a bland sentence and a rare one in a passage about it.
"""

from typing import Annotated, NamedTuple

import msgspec
import numpy as np

from anekarth.analysis.analysis import Analysis
from anekarth.arrays import Array, members
from anekarth.methods.context import Context
from anekarth.methods.reasons import Factor, Reasons
from anekarth.wordnet.tables import AFFINITY_UNIT
from anekarth.wordnet.wordnet import Wordnet

Weight = Annotated[float, msgspec.Meta(ge=0, le=100)]

BLOCK_WORDS = 512


class Options(msgspec.Struct, frozen=True):
    #: Content words on each side.
    window: Annotated[int, msgspec.Meta(ge=1, le=200)] = 40
    #: How much each kind of evidence counts.
    prior: Weight = 1.0
    grammar: Weight = 1.0
    collocation: Weight = 1.0
    context: Weight = 0.1


class _Evidence(NamedTuple):
    candidate: Array
    #: Candidate by column of the window.
    log_odds: Array
    place: Array


def score(analysis: Analysis, wordnet: Wordnet, options: Options) -> Array:
    candidates = analysis.candidates
    log_odds = sum(_own_evidence(analysis, options).values())
    context = Context(analysis, options.window)
    for start in range(0, len(analysis.doubtful), BLOCK_WORDS):
        evidence = _context_evidence(
            analysis, wordnet, options, context, analysis.doubtful[start : start + BLOCK_WORDS]
        )
        log_odds[evidence.candidate] += evidence.log_odds.sum(axis=1)
    return np.exp(log_odds - np.maximum.reduceat(log_odds, candidates.offsets[:-1])[candidates.word])


def explain(analysis: Analysis, wordnet: Wordnet, options: Options, word: int) -> Reasons:
    own = analysis.candidates_of(word)
    factors = [
        Factor(name, values[own].tolist()) for name, values in _own_evidence(analysis, options).items()
    ]
    context = Context(analysis, options.window)
    evidence = _context_evidence(analysis, wordnet, options, context, np.array([word]))
    for token, values in zip(context.tokens[evidence.place[0]].tolist(), evidence.log_odds.T, strict=True):
        if values.any():
            span = int(analysis.tokens.start[token]), int(analysis.tokens.end[token])
            factors.append(Factor(analysis.typed(token, token), values.tolist(), *span))
    return Reasons(factors, "log odds")


def _own_evidence(analysis: Analysis, options: Options) -> dict[str, Array]:
    candidates = analysis.candidates
    return {
        "prior": options.prior * np.log(candidates.prior),
        "grammar": options.grammar * candidates.grammar,
        "ordered clue": options.collocation * candidates.collocation,
    }


def _context_evidence(
    analysis: Analysis, wordnet: Wordnet, options: Options, context: Context, words: Array
) -> _Evidence:
    table = wordnet.tables.affinities
    windows = context.windows(words)
    terms = context.terms[windows.place]
    slot, tag = table.address(terms)
    weight = windows.counts * context.nearness * wordnet.tables.graph.idf[terms]
    word, candidate = members(analysis.candidates.offsets, words)
    row = table.row_of_sense[analysis.candidates.sense[candidate]]
    value = table.cells[row[:, None], slot[word]] ^ tag[word]
    value[value > 255] = 0
    log_odds = options.context * AFFINITY_UNIT * (value - table.mean[row][:, None]) * weight[word]
    return _Evidence(candidate, log_odds, windows.place)
