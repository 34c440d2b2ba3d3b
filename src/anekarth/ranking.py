"""From a method's scores to ranked words."""

from itertools import pairwise

import numpy as np

from anekarth.analysis.analysis import Analysis, Candidates
from anekarth.arrays import Array, members, offsets_of, shares
from anekarth.results import TaggedText, Word
from anekarth.wordnet.wordnet import Wordnet

#: Scores are whole millionths, so that they print short and still sum to 1.
PRECISION = 1_000_000
_BITS = PRECISION.bit_length()


def rank(candidates: Candidates, scores: Array) -> tuple[Array, Array]:
    """The candidates in order, each word's best first, and their scores. A tie goes to the commoner sense."""
    word = candidates.word
    scaled = shares(word, scores)
    scaled = np.where(np.bincount(word, scaled)[word] > 0, scaled, candidates.prior)
    # The nudge keeps a tie a tie, when rounding errors leave it astride a whole number.
    points = (scaled * PRECISION + 1e-4).astype(np.int64)
    commonness = (candidates.prior * PRECISION).astype(np.int64)
    order = ((((word << _BITS) - points) << _BITS) - commonness).argsort(kind="stable")
    points = points[order]
    points[candidates.offsets[:-1]] += PRECISION - np.bincount(word, points).astype(np.int64)
    return order, points / PRECISION


def tagged_texts(
    analysis: Analysis, scores: Array, wordnet: Wordnet, min_confidence: float
) -> list[TaggedText]:
    candidates, answers = analysis.candidates, analysis.answers
    order, scores = rank(candidates, scores)
    # A target with no sense is the word -1, which these make an empty word with no confidence.
    offsets = np.append(candidates.offsets, candidates.offsets[-1])
    confidence = np.append(scores[candidates.offsets[:-1]], 0)[answers.word]
    is_sure = (answers.word >= 0) & (confidence >= min_confidence)
    has_targets = np.array([passage.targets is not None for passage in analysis.passages], bool)
    shown = (is_sure | has_targets[answers.text]).nonzero()[0]
    word = answers.word[shown] % (len(offsets) - 1)

    _, listed = members(offsets, word)
    senses = tuple(
        wordnet.senses_at(candidates.sense[order[listed]], analysis.words.marked[candidates.word[listed]])
    )
    ranked = tuple(scores[listed].tolist())
    bounds = offsets_of(offsets[word + 1] - offsets[word])
    texts = [passage.text for passage in analysis.passages]
    columns = (answers.text, answers.start, answers.end, is_sure, confidence)
    rows = zip(
        *(column[shown].tolist() for column in columns),
        bounds[:-1].tolist(),
        bounds[1:].tolist(),
        strict=True,
    )
    words = [
        Word(
            start,
            end,
            texts[text][start:end],
            senses[low] if sure else None,
            best,
            senses[low:high],
            ranked[low:high],
        )
        for text, start, end, sure, best, low, high in rows
    ]
    cuts = offsets_of(np.bincount(answers.text[shown], minlength=len(texts))).tolist()
    return [
        TaggedText(words[low:high], text, wordnet.name)
        for text, (low, high) in zip(texts, pairwise(cuts), strict=True)
    ]
