"""A batch of analysed text, as flat arrays."""

from collections.abc import Sequence

import msgspec

from anekarth.analysis.passage import Passage
from anekarth.arrays import Array
from anekarth.text.tokens import Tokens


class Words(msgspec.Struct, frozen=True):
    """The words that have senses, in the order of the text, whether or not the caller asked about them."""

    first_token: Array
    last_token: Array
    #: Typed with marks such as a nukta.
    marked: Array


class Candidates(msgspec.Struct, frozen=True):
    """The senses that each word may have, grouped by word."""

    offsets: Array
    word: Array
    sense: Array
    synset: Array
    #: How common the sense is for this spelling. Sums to 1 for each word.
    prior: Array
    #: Log odds from the neighbours' grammar, and from ordered clues.
    grammar: Array
    collocation: Array


class Answers(msgspec.Struct, frozen=True):
    """The spans to report, in the order of the output."""

    text: Array
    start: Array
    end: Array
    #: -1 for a target that has no sense.
    word: Array


class Analysis(msgspec.Struct, frozen=True):
    passages: Sequence[Passage]
    tokens: Tokens
    #: For each token: the term that it adds to the context, or -1 for a stop word or an unknown one.
    context: Array
    #: For each token, numbered through the batch. Context never leaves its paragraph.
    sentence: Array
    paragraph: Array
    words: Words
    candidates: Candidates
    answers: Answers
    #: The words that a method must score: those asked about that have several candidates.
    doubtful: Array

    def candidates_of(self, word: int) -> slice:
        return slice(self.candidates.offsets[word], self.candidates.offsets[word + 1])

    def typed(self, first_token: int, last_token: int) -> str:
        """A run of tokens as it stands in the text."""
        tokens = self.tokens
        return self.passages[tokens.text[first_token]].text[
            tokens.start[first_token] : tokens.end[last_token]
        ]
