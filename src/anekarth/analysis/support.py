"""Whether a word that may have no sense has one here: पर is a wing only among birds."""

import numpy as np

from anekarth.analysis.grammar import Judgement
from anekarth.arrays import Array, members, shares
from anekarth.wordnet.lookup import Options
from anekarth.wordnet.tables import AFFINITY_UNIT, Affinities

#: Grammar alone decides when it is this sure, either way.
SURELY_A_SENSE, SURELY_NONE = 0.03, 0.9995
#: Tokens on each side, within the sentence.
REACH = 6
#: Log odds for each unit of affinity above the usual.
SUPPORT, USUAL_AFFINITY = 0.6, 0.8
#: Unrelated neighbours, as in a list, are weak proof that a word has no sense.
MOST_DOUBT = -1.8


def has_sense(
    judgement: Judgement, options: Options, first: Array, context: Array, sentence: Array, table: Affinities
) -> Array:
    """For each word, which starts at token `first`."""
    chance = judgement.senseless
    unsure = ((chance > SURELY_A_SENSE) & (chance < SURELY_NONE)).nonzero()[0]
    verdict = chance <= SURELY_A_SENSE
    if not len(unsure):
        return verdict
    token = first[unsure][:, None]
    window = token + np.arange(-REACH, REACH + 1)
    around = window.clip(0, len(context) - 1)
    terms = context[around]
    counts = (around == window) & (terms >= 0) & (terms != context[token])
    counts &= sentence[around] == sentence[token]
    word, option = members(options.offsets, unsure)
    slots, tags = table.address(terms[word])
    affinity = AFFINITY_UNIT * table.read(table.row_of_sense[options.sense[option]], slots, tags).astype(
        float
    )
    support = SUPPORT * ((affinity - USUAL_AFFINITY) * counts[word]).sum(axis=1)
    odds = shares(word, judgement.belief[option]) * np.exp(np.maximum(support, MOST_DOUBT))
    verdict[unsure] = np.bincount(word, odds, len(unsure)) * (1 - chance[unsure]) > chance[unsure]
    return verdict
