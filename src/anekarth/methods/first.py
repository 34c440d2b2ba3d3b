"""The commonest sense, whatever the context."""

import msgspec

from anekarth.analysis.analysis import Analysis
from anekarth.arrays import Array
from anekarth.methods.reasons import Factor, Reasons
from anekarth.wordnet.wordnet import Wordnet


class Options(msgspec.Struct, frozen=True):
    pass


def score(analysis: Analysis, wordnet: Wordnet, options: Options) -> Array:
    return analysis.candidates.prior


def explain(analysis: Analysis, wordnet: Wordnet, options: Options, word: int) -> Reasons:
    return Reasons([Factor("prior", analysis.candidates.prior[analysis.candidates_of(word)].tolist())])
