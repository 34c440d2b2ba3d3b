"""Why a word got its sense."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import fsum, isclose
from statistics import fmean
from typing import TYPE_CHECKING, Literal

import numpy as np
from msgspec.structs import replace

from anekarth.analysis.analyser import analyse
from anekarth.analysis.analysis import Analysis, Answers
from anekarth.analysis.occurrences import find_span, find_word
from anekarth.analysis.passage import Passage, Target
from anekarth.errors import InputError
from anekarth.methods import get_method
from anekarth.methods.links import word_links
from anekarth.methods.reasons import Edge, Factor, Node, Reasons
from anekarth.ranking import PRECISION, rank, tagged_texts
from anekarth.results import Word

if TYPE_CHECKING:
    from anekarth.tagger import Tagger

#: A context word is a clue if it pulls at least this part as hard as the strongest.
CLUE_SHARE = 0.25


@dataclass(frozen=True, repr=False)
class Explanation:
    """Get one from `Tagger.explain`. Every list of values follows `word.candidates`, the best first."""

    text: str
    word: Word
    method: str
    wordnet: str
    #: The addends of each candidate's total. Empty for a word with one candidate.
    factors: list[Factor]
    #: The scores are the totals or, for `log odds`, their exponentials, scaled to a sum of 1.
    scale: Literal["score", "log odds"]
    #: The method's graph, if it has one.
    nodes: list[Node]
    edges: list[Edge]
    #: `joint`'s term-by-sense matrix, a row for each term.
    matrix: list[Factor]

    @property
    def totals(self) -> list[float]:
        """For each candidate, the sum of the factors: the number that decided."""
        return [
            fsum(factor.values[place] for factor in self.factors) for place in range(len(self.word.scores))
        ]

    @property
    def is_tie(self) -> bool:
        """Whether the evidence left the best two level, so that the commoner won."""
        return len(totals := self.totals) > 1 and isclose(totals[0], totals[1])

    def pull(self, factor: Factor, place: int = 0) -> float:
        """How much more the factor gives one candidate than its rivals. Likelier rivals count for more."""
        rivals = [rival for rival in range(len(factor.values)) if rival != place]
        scores = [self.word.scores[rival] + 1 / PRECISION for rival in rivals]
        leads = [factor.values[place] - factor.values[rival] for rival in rivals]
        # By score alone, a near synonym in second place would hide every clue that the two share.
        return (fmean(leads, scores) + fmean(leads)) / 2

    def clues(self, place: int = 0) -> list[Factor]:
        """The context words that speak most for a candidate, by default the winner; the strongest first.

        Where a method scores the graph as a whole, they are the words most strongly joined to it there.
        """
        pulls = sorted(
            ((self.pull(factor, place), factor) for factor in self._context), key=lambda pair: -pair[0]
        )
        return [factor for pull, factor in pulls if pull > 0 and pull >= CLUE_SHARE * pulls[0][0]]

    @cached_property
    def _context(self) -> list[Factor]:
        start, synsets = self.word.start, [sense.id for sense in self.word.candidates]
        words = [factor for factor in self.factors if factor.start not in (None, start)]
        return words or word_links(self.nodes, self.edges, start, synsets)

    def svg(self) -> str:
        from anekarth.display.svg import picture

        return picture([self])

    def __str__(self) -> str:
        from anekarth.display.terminal import report

        return report(self)

    def __repr__(self) -> str:
        return f"Explanation({self.word!r}, {self.method!r})"

    def _repr_svg_(self) -> str:
        return self.svg()

    def _repr_html_(self) -> str:
        return f"<div>{self.svg()}</div>"


def explanations(
    tagger: "Tagger", text: str, word: str | Target, occurrence: int | None = None
) -> list[Explanation]:
    """Explain a span, or a word's occurrences (each, unless one is named), as tagging decides them."""
    analysis = analyse([Passage(text)], tagger.wordnet)
    if isinstance(word, str):
        analysis, answers = find_word(analysis, word, tagger.wordnet)
    else:
        analysis, answers = find_span(analysis, word, tagger.wordnet)
    if occurrence is not None:
        if not 1 <= occurrence <= len(answers):
            raise InputError(
                f"there is no occurrence {occurrence}: the text has {len(answers)}, counted from 1"
            )
        answers = [answers[occurrence - 1]]
    return [_explain(tagger, analysis, answer) for answer in answers]


def _explain(tagger: "Tagger", analysis: Analysis, answer: int) -> Explanation:
    method, wordnet, answers = get_method(tagger.method), tagger.wordnet, analysis.answers
    word = int(answers.word[answer])
    # Only this word is scored, which matters to the slow methods.
    analysis = replace(
        analysis,
        answers=Answers(
            *(column[[answer]] for column in (answers.text, answers.start, answers.end, answers.word))
        ),
        doubtful=np.intersect1d(analysis.doubtful, [word]),
    )
    scores, reasons = analysis.candidates.prior, Reasons([])
    if len(analysis.doubtful):
        scores = method.score(analysis, wordnet, tagger.options)
        reasons = method.explain(analysis, wordnet, tagger.options, word)
    [tagged] = tagged_texts(analysis, scores, wordnet, min_confidence=0)
    own = analysis.candidates_of(word)
    order = (rank(analysis.candidates, scores)[0][own] - own.start).tolist()
    return Explanation(
        tagged.text,
        tagged[0],
        tagger.method,
        tagged.wordnet,
        _ranked(reasons.factors, order),
        reasons.scale,
        reasons.nodes,
        reasons.edges,
        _ranked(reasons.matrix, order),
    )


def _ranked(factors: Sequence[Factor], order: Sequence[int]) -> list[Factor]:
    return [replace(factor, values=[factor.values[place] for place in order]) for factor in factors]
