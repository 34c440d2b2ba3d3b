"""An explanation as JSON, which the command line and the HTTP API share."""

from typing import Literal

import msgspec
from msgspec import UNSET, UnsetType

from anekarth.explanation import Explanation
from anekarth.formats.senses import SenseRecord, sense_record
from anekarth.methods.reasons import Edge, Factor, Node


class Candidate(msgspec.Struct):
    """`total` is the sum of its factors. `clues` are the spans that speak most for it, strongest first."""

    sense: SenseRecord
    score: float
    total: float
    clues: list[tuple[int, int]]


class ExplanationRecord(msgspec.Struct):
    """Why one word got its sense. Every list of values follows `candidates`, the best first."""

    word: str
    start: int
    end: int
    sense: str
    confidence: float
    is_tie: bool
    method: str
    wordnet: str
    scale: Literal["score", "log odds"]
    candidates: list[Candidate]
    factors: list[Factor]
    nodes: list[Node]
    edges: list[Edge]
    matrix: list[Factor]
    svg: str | UnsetType = UNSET


def explanation_record(explanation: Explanation, *, svg: bool = False) -> ExplanationRecord:
    word = explanation.word
    candidates = [
        Candidate(
            sense_record(sense),
            score,
            total,
            [(clue.start or 0, clue.end or 0) for clue in explanation.clues(place)],
        )
        for place, ((sense, score), total) in enumerate(zip(word.senses, explanation.totals, strict=True))
    ]
    return ExplanationRecord(
        word.text,
        word.start,
        word.end,
        word.candidates[0].id,
        word.confidence,
        explanation.is_tie,
        explanation.method,
        explanation.wordnet,
        explanation.scale,
        candidates,
        explanation.factors,
        explanation.nodes,
        explanation.edges,
        explanation.matrix,
        explanation.svg() if svg else UNSET,
    )
