"""Extended gloss overlap, with tf-idf.

A sense's signature is the words of its gloss, examples and lemmas, and those of its neighbours by every
relation. Each context word adds its weight in that signature, times its idf. The cost is a look-up for each
sense and each word of the window.
"""

from typing import Annotated

import msgspec
import numpy as np

from anekarth.analysis.analysis import Analysis
from anekarth.arrays import Array, members
from anekarth.methods.context import Context
from anekarth.methods.reasons import Reasons
from anekarth.methods.wording import token_factor
from anekarth.wordnet.signatures import extended_signatures
from anekarth.wordnet.wordnet import Wordnet

#: Candidates are scored this many at a time, to bound the memory.
CHUNK = 4096


class Options(msgspec.Struct, frozen=True):
    #: Content words on each side, within the paragraph.
    window: Annotated[int, msgspec.Meta(ge=1, le=200)] = 40


def score(analysis: Analysis, wordnet: Wordnet, options: Options) -> Array:
    context = Context(analysis, options.window)
    _, doubtful = members(analysis.candidates.offsets, analysis.doubtful)
    scores = np.zeros(len(analysis.candidates.word))
    for start in range(0, len(doubtful), CHUNK):
        chunk = doubtful[start : start + CHUNK]
        scores[chunk] = _overlaps(analysis, wordnet, context, chunk).sum(axis=1)
    return scores


def explain(analysis: Analysis, wordnet: Wordnet, options: Options, word: int) -> Reasons:
    context, words = Context(analysis, options.window), np.array([word])
    overlaps = _overlaps(analysis, wordnet, context, members(analysis.candidates.offsets, words)[1])
    columns = zip(context.tokens[context.windows(words).place[0]], overlaps.T, strict=True)
    return Reasons(
        [token_factor(analysis, token, token, column) for token, column in columns if column.any()]
    )


def _overlaps(analysis: Analysis, wordnet: Wordnet, context: Context, candidates: Array) -> Array:
    """Candidate by column of its word's window: what the context word there adds."""
    windows = context.windows(analysis.candidates.word[candidates])
    overlaps = np.zeros(windows.place.shape)
    candidate, column = windows.counts.nonzero()
    if len(candidate):
        terms = context.terms[windows.place[candidate, column]]
        signatures = wordnet.derived(extended_signatures).to_scipy()
        weights = signatures[analysis.candidates.synset[candidates[candidate]], terms]
        overlaps[candidate, column] = weights * wordnet.tables.graph.idf[terms]
    return overlaps
