"""Why a method scored one word as it did. Lists of values follow the order of the word's candidates."""

from typing import Literal

import msgspec


class Factor(msgspec.Struct, frozen=True):
    """One addend of the candidates' scores."""

    #: A context word as typed, a term of `joint`, or a name such as `prior`.
    label: str
    values: list[float]
    #: Where it stands in the text, if it does.
    start: int | None = None
    end: int | None = None


class Node(msgspec.Struct, frozen=True):
    """A sense in a method's graph."""

    synset: str
    label: str
    #: The word that it is a sense of, as typed, and where that starts. A synset on a path has neither.
    word: str = ""
    start: int | None = None
    #: Its centrality, where the method has one.
    score: float | None = None
    chosen: bool = False


class Edge(msgspec.Struct, frozen=True):
    #: Places in `Reasons.nodes`.
    source: int
    target: int
    weight: float
    on_winning_path: bool = False


class Reasons(msgspec.Struct, frozen=True):
    #: They add up to each candidate's score or, on the scale `log odds`, to its logarithm.
    factors: list[Factor]
    scale: Literal["score", "log odds"] = "score"
    nodes: list[Node] = []
    edges: list[Edge] = []
    #: `joint`'s term-by-sense matrix, a row for each term.
    matrix: list[Factor] = []
