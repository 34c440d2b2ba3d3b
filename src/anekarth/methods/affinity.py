"""The default method: personalised PageRank, moved from tagging time to compile time."""

import msgspec
import numpy as np

from anekarth.analysis.analysis import Analysis
from anekarth.arrays import Array, members
from anekarth.methods.context import Context
from anekarth.wordnet.tables import AFFINITY_UNIT
from anekarth.wordnet.wordnet import Wordnet


class Options(msgspec.Struct, frozen=True):
    window: int = 40
    context: float = 0.1


def score(analysis: Analysis, wordnet: Wordnet, options: Options) -> Array:
    candidates, table = analysis.candidates, wordnet.tables.affinities
    context = Context(analysis, options.window)
    slot, tag = table.address(context.terms)
    windows = context.windows(analysis.doubtful)
    weight = windows.counts * context.nearness * wordnet.tables.graph.idf[context.terms][windows.place]
    word, candidate = members(candidates.offsets, analysis.doubtful)
    row = table.row_of_sense[candidates.sense[candidate]]
    place = windows.place[word]
    value = table.cells[row[:, None], slot[place]] ^ tag[place]
    value[value > 255] = 0
    logit = np.log(candidates.prior) + candidates.grammar + candidates.collocation
    logit[candidate] += (
        options.context * AFFINITY_UNIT * ((value - table.mean[row][:, None]) * weight[word]).sum(1)
    )
    return np.exp(logit - np.maximum.reduceat(logit, candidates.offsets[:-1])[candidates.word])
