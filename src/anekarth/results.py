"""What a tagger returns."""

from typing import TYPE_CHECKING, NamedTuple

import msgspec

from anekarth.wordnet.synset import Sense

if TYPE_CHECKING:
    from collections.abc import Iterable


class ScoredSense(NamedTuple):
    sense: Sense
    score: float


class Word(msgspec.Struct, frozen=True, gc=False):
    """A tagged span: `text` is `source[start:end]`, as typed."""

    start: int
    end: int
    text: str
    #: None for a target that has no sense, or none above the least confidence asked for.
    sense: Sense | None
    confidence: float
    #: The best first. The scores sum to 1.
    candidates: tuple[Sense, ...]
    scores: tuple[float, ...]

    @property
    def lemma(self) -> str | None:
        return self.sense.lemma if self.sense else None

    @property
    def pos(self) -> str | None:
        return self.sense.pos if self.sense else None

    @property
    def senses(self) -> list[ScoredSense]:
        return list(map(ScoredSense, self.candidates, self.scores))

    def __repr__(self) -> str:
        return f"Word({self.text!r}, {self.start}, {self.end}, {self.sense!r}, {self.confidence:.2f})"


class TaggedText(list[Word]):
    """A text's words, as a list that knows the text and the wordnet that answered."""

    __slots__ = ("text", "wordnet")

    def __init__(self, words: "Iterable[Word]" = (), text: str = "", wordnet: str = "") -> None:
        super().__init__(words)
        self.text = text
        self.wordnet = wordnet

    def _repr_html_(self) -> str:
        from anekarth.display.html import notebook_view

        return notebook_view(self)
