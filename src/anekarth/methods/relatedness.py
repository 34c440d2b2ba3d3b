"""Similarity to the nearest nouns (Singh, Singh and Siddiqui, 2013): the baseline of Jha et al.

Each sense of the target sums its best similarity to each noun of the window.

The paper had a part-of-speech tagger. Here a noun is a word that has noun senses, and only those are
compared. A window holds each lemma once, and only a word's 100 commonest senses take part.
"""

from typing import Annotated

import msgspec
import numpy as np

from anekarth.analysis.analysis import Analysis
from anekarth.arrays import Array
from anekarth.methods.reasons import Reasons
from anekarth.methods.wording import Wording
from anekarth.text.inflection import PARTS_OF_SPEECH
from anekarth.wordnet.similarity import Similarity, similarities
from anekarth.wordnet.wordnet import Wordnet

NOUN = PARTS_OF_SPEECH.index("noun")


class Options(msgspec.Struct, frozen=True):
    #: Nouns on each side.
    window: Annotated[int, msgspec.Meta(ge=1, le=20)] = 2
    similarity: Similarity = "leacock-chodorow"


def score(analysis: Analysis, wordnet: Wordnet, options: Options) -> Array:
    wording = Wording(analysis, wordnet)
    return wording.scores(lambda word: _support(wording, options, word)[1].sum(axis=0))


def explain(analysis: Analysis, wordnet: Wordnet, options: Options, word: int) -> Reasons:
    wording = Wording(analysis, wordnet)
    nouns, support = _support(wording, options, word)
    return Reasons([wording.factor(word, noun, row) for noun, row in zip(nouns, support, strict=True)])


def _support(wording: Wording, options: Options, word: int) -> tuple[list[int], Array]:
    """The window's nouns, and each one's best similarity to each of the word's senses."""
    pos, senses = wording.wordnet.tables.network.pos, wording.senses(word)
    nouns = wording.window(word, options.window, lambda other: NOUN in pos[wording.senses(other)].tolist())
    nouns.remove(word)
    if not nouns:
        return nouns, np.zeros((0, len(senses)))
    synsets, offsets = wording.all_senses(nouns)
    alike = similarities(wording.wordnet, synsets, senses, options.similarity)
    return nouns, np.maximum.reduceat(alike * (pos[synsets] == NOUN)[:, None], offsets[:-1])
