"""Precision, recall and F1, with intervals and calibration."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from anekarth.arrays import Array
from anekarth.evaluation.gold import Labelled
from anekarth.tagger import Tagger
from anekarth.wordnet.wordnet import Wordnet

RESAMPLES = 1000
CALIBRATION_BINS = 10


@dataclass(frozen=True)
class Outcomes:
    """An item for each target that has a gold sense."""

    passage: Array
    word: Array
    answered: Array
    right: Array
    confidence: Array
    seconds: float = 0

    def __len__(self) -> int:
        return len(self.right)

    @property
    def precision(self) -> float:
        return float(self.right.sum() / max(self.answered.sum(), 1))

    @property
    def recall(self) -> float:
        """Also the accuracy, where an untagged target counts as wrong."""
        return float(self.right.mean())

    @property
    def f1(self) -> float:
        return float(2 * self.right.sum() / (self.answered.sum() + len(self)))

    @property
    def calibration_error(self) -> float:
        """The expected gap between confidence and accuracy, over equal bins of confidence."""
        confidence, right = self.confidence[self.answered], self.right[self.answered]
        bins = np.minimum(confidence * CALIBRATION_BINS, CALIBRATION_BINS - 1).astype(int)
        return float(np.abs(np.bincount(bins, confidence - right)).sum() / max(len(right), 1))

    def interval(self, baseline: "Outcomes | None" = None) -> tuple[float, float]:
        """A 95% bootstrap interval of F1, or of its gain over a baseline on the same targets.

        It resamples whole passages, since the targets of one tend to be right or wrong together.
        """
        low, high = np.percentile(
            self._resampled_f1() - (baseline._resampled_f1() if baseline else 0), [2.5, 97.5]
        )
        return float(low), float(high)

    def where(self, chosen: Array) -> "Outcomes":
        columns = (self.passage, self.word, self.answered, self.right, self.confidence)
        passage, word, answered, right, confidence = (column[chosen] for column in columns)
        return Outcomes(passage, word, answered, right, confidence)

    def by_word(self) -> dict[str, "Outcomes"]:
        return {word: self.where(self.word == word) for word in sorted(set(self.word.tolist()))}

    def _resampled_f1(self) -> Array:
        passage = np.unique(self.passage, return_inverse=True)[1]
        right, counted = np.bincount(passage, self.right), np.bincount(passage, self.answered + 1)
        random = np.random.default_rng(0)
        draws = (random.integers(len(right), size=len(right)) for _ in range(RESAMPLES))
        return np.array([2 * right[draw].sum() / counted[draw].sum() for draw in draws])


def evaluate(tagger: Tagger, labelled: Sequence[Labelled], *, use_candidates: bool = True) -> Outcomes:
    passages = [text.passage for text in labelled]
    if not use_candidates:
        passages = [
            replace(p, targets=[replace(t, candidates=None) for t in p.targets or ()]) for p in passages
        ]
    started = time.perf_counter()
    tagged = list(tagger.pipe(passages))
    seconds = time.perf_counter() - started
    rows = [
        (
            number,
            target.lemma or word.text,
            bool(word.sense),
            bool(word.sense and gold & {word.sense.id, word.sense.key}),
            word.confidence,
        )
        for number, (text, words) in enumerate(zip(labelled, tagged, strict=True))
        for target, word, gold in zip(text.passage.targets or (), words, text.gold, strict=True)
        if gold
    ]
    passage, word, answered, right, confidence = map(np.array, zip(*rows, strict=True))
    return Outcomes(passage, word, answered, right, confidence, seconds)


def unknown_gold(wordnet: Wordnet, labelled: Sequence[Labelled]) -> list[str]:
    """An id for each target whose gold senses the wordnet lacks, so that no method can get it right."""
    return [
        min(gold)
        for text in labelled
        for gold in text.gold
        # A sense key has a %, and is no synset's id.
        if gold and all("%" not in id and wordnet.synset_number(id) is None for id in gold)
    ]


def has_candidates(labelled: Sequence[Labelled]) -> bool:
    return any(target.candidates is not None for text in labelled for target in text.passage.targets or ())
