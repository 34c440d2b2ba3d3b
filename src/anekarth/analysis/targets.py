"""The spans that a caller names: checking them, and narrowing their senses."""

from collections.abc import Sequence

import numpy as np

from anekarth.analysis.passage import Passage, Target
from anekarth.arrays import Array, Ragged, offsets_of, shares
from anekarth.errors import InputError
from anekarth.text.inflection import part_of_speech
from anekarth.text.tokens import Tokens
from anekarth.wordnet.catalogue import CORE
from anekarth.wordnet.lookup import Options
from anekarth.wordnet.wordnet import Wordnet

_PUNCTUATION = " \t\r\n.,;:!?।॥|\"'“”‘’()"
#: The weight of a candidate that the wordnet does not list for the word.
_STRANGER_WEIGHT = 1e-6
#: Senses that a caller has picked out from the others are in use, however rare, so each gains this share.
PICKED_SHARE = 0.1


class Targets:
    """The targets of a batch, end to end."""

    def __init__(self, passages: Sequence[Passage], wordnet: Wordnet) -> None:
        self._wordnet = wordnet
        self._all = [
            (number, passage, index, target)
            for number, passage in enumerate(passages)
            for index, target in enumerate(passage.targets or ())
        ]
        rows = [self._checked(*target) for target in self._all]
        self.text, self.start, self.end, self._pos, self._has_lemma = (
            np.array(rows, np.int64).reshape(-1, 5).T
        )
        #: What to look up for each.
        self.words = [
            target.lemma or passage.text[target.start : target.end].strip(_PUNCTUATION)
            for _, passage, _, target in self._all
        ]

    def token_spans(self, tokens: Tokens) -> tuple[Array, Array]:
        """The first and last token that each overlaps. The last comes before the first if there is none."""
        first = (tokens.text << 32 | tokens.end).searchsorted(self.text << 32 | self.start, "right")
        return first, (tokens.text << 32 | tokens.start).searchsorted(self.text << 32 | self.end) - 1

    def narrow(self, options: Options, own_term: Array) -> Options:
        """`options` and `own_term` have a word for each target."""
        senses = self._wordnet.tables.vocabulary.senses
        word, sense = options.word, options.sense
        fits = (senses.synset[sense] >= 0) & ((self._pos[word] < 0) | (self._pos[word] == senses.pos[sense]))
        # A lemma is taken at its word, unless it is a bare stem or another form, as some treebanks give.
        is_lemma = fits & (senses.term[sense] == own_term[word])
        fits &= is_lemma | (np.bincount(word, is_lemma, len(own_term)) * self._has_lemma == 0)[word]

        fitting = np.bincount(word, fits, len(own_term))
        strangers: list[tuple[int, int]] = []
        for number, (_, passage, index, target) in enumerate(self._all):
            if target.candidates is not None:
                own = slice(options.offsets[number], options.offsets[number + 1])
                synsets = senses.synset[sense[own]].tolist()
                allowed = self._synsets(passage, index, target, word_is_known=bool(synsets))
                fits[own] &= np.array([synset in allowed for synset in synsets], bool)
                strangers += [
                    (number, row) for synset in allowed if synset not in synsets for row in self._row(synset)
                ]

        extra_word, extra_sense = np.array(strangers, np.int64).reshape(-1, 2).T
        is_picked = np.bincount(word, fits, len(own_term)) < fitting
        word = np.append(word[fits], extra_word)
        weight = shares(word, np.append(options.weight[fits], np.full(len(strangers), _STRANGER_WEIGHT)))
        order = word.argsort(kind="stable")
        return Options(
            offsets_of(np.bincount(word, minlength=len(own_term))),
            word[order],
            np.append(sense[fits], extra_sense)[order],
            np.append(options.form[fits], senses.pos[extra_sense])[order],
            (weight + PICKED_SHARE * is_picked[word])[order],
        )

    def _checked(self, number: int, passage: Passage, index: int, target: Target) -> tuple[int, ...]:
        if not 0 <= target.start < target.end <= len(passage.text):
            span = f"start {target.start} and end {target.end}"
            raise _fault(
                passage, index, "", f"{span} are no span of the text's {len(passage.text)} characters"
            )
        try:
            pos = part_of_speech(target.pos) if target.pos else -1
        except InputError as error:
            raise _fault(passage, index, ".pos", str(error)) from None
        return number, target.start, target.end, pos, bool(target.lemma)

    def _synsets(
        self, passage: Passage, index: int, target: Target, *, word_is_known: bool
    ) -> dict[int, None]:
        found: dict[int, None] = {}
        for synset_id in map(str, target.candidates or ()):
            if (synset := self._wordnet.synset_number(synset_id)) is not None:
                found[synset] = None
            # The core has every sense of its own words, but cannot judge the ids of others.
            elif word_is_known or self._wordnet.name != CORE:
                raise _fault(
                    passage, index, ".candidates", f"{self._wordnet.name} has no synset {synset_id!r}"
                )
        return found

    def _row(self, synset: int) -> list[int]:
        """A sense to stand for the synset, if the language has a word for it."""
        return [int(row) for row in self._wordnet.derived(_senses_by_synset)[synset][:1]]


def _senses_by_synset(wordnet: Wordnet) -> Ragged:
    synsets = wordnet.tables.vocabulary.senses.synset
    real = synsets >= 0
    return Ragged(offsets_of(real), synsets[real]).inverse(len(wordnet.tables.network.ids))


def _fault(passage: Passage, index: int, field: str, problem: str) -> InputError:
    return InputError(f"{passage.place}{passage.place and ': '}targets[{index}]{field}: {problem}")
