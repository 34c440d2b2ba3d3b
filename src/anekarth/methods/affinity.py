"""The default method: personalised PageRank, moved from tagging time to compile time.

A sense's log odds are its prior's, plus what grammar and ordered clues say, plus its affinity to each word of
the context, plus the votes of a noun's other uses. So a common sense wins in a bland sentence, and a rare one
in a passage about it.
"""

from typing import Annotated, NamedTuple

import msgspec
import numpy as np

from anekarth.analysis.analysis import Analysis
from anekarth.arrays import Array, members, shares
from anekarth.methods.context import Context
from anekarth.methods.reasons import Factor, Reasons
from anekarth.methods.uses import OtherUses
from anekarth.methods.wording import token_factor
from anekarth.text.inflection import PARTS_OF_SPEECH
from anekarth.wordnet.tables import AFFINITY_UNIT
from anekarth.wordnet.wordnet import Wordnet

Weight = Annotated[float, msgspec.Meta(ge=0, le=100)]

NEAR_WORDS = 2
#: The sentence and the topic count by their mean, with so many silent words added that a short one says less.
SILENT_IN_SENTENCE, SILENT_IN_TOPIC = 10, 20
#: Verbs, adjectives and adverbs follow their neighbours more than their setting.
SETTING_BESIDE_NOUNS = 0.4
#: How much of a word picked at random is taken off each affinity.
BASELINE = 0.5
#: A use's vote is the evidence of its own context, up to this. Past so many voters, they share their say.
FULL_VOTE, MAX_VOTERS = 0.6, 8
#: A noun that comes n times is what the text is about, so a prior that is only estimated counts for
#: n ** -REPEAT_POWER.
REPEAT_POWER = 0.4

#: Weights and votes are whole numbers of this, so that sums are exact in any order, and in any batch.
_UNIT = 1 / 256
#: Few enough words that their windows stay in the processor's cache.
_BLOCK_WORDS = 256
_NOUN = PARTS_OF_SPEECH.index("noun")


class Options(msgspec.Struct, frozen=True):
    #: Content words on each side.
    window: Annotated[int, msgspec.Meta(ge=NEAR_WORDS, le=200)] = 32
    #: How much each kind of evidence counts.
    prior: Weight = 1.3
    grammar: Weight = 1.3
    collocation: Weight = 1.1
    neighbours: Weight = 0.33
    sentence: Weight = 4.5
    topic: Weight = 15
    discourse: Weight = 0.65


def score(analysis: Analysis, wordnet: Wordnet, options: Options) -> Array:
    candidates = analysis.candidates
    evidence = _Evidence(analysis, wordnet, options, analysis.doubtful)
    log_odds = sum(evidence.named.values(), evidence.from_context)
    return np.exp(log_odds - np.maximum.reduceat(log_odds, candidates.offsets[:-1])[candidates.word])


def explain(analysis: Analysis, wordnet: Wordnet, options: Options, word: int) -> Reasons:
    evidence = _Evidence(analysis, wordnet, options, np.array([word]))
    own = analysis.candidates_of(word)
    factors = [Factor(name, values[own].tolist()) for name, values in evidence.named.items()]
    block = evidence.block(np.array([word]))
    by_column = (block.affinity - block.baseline[:, None]) * block.weight * AFFINITY_UNIT * _UNIT
    for token, values in zip(evidence.context.tokens[block.place[0]].tolist(), by_column.T, strict=True):
        if values.any():
            factors.append(token_factor(analysis, token, token, values))
    return Reasons(factors, "log odds")


class _Block(NamedTuple):
    #: Word by column of the window.
    place: Array
    weight: Array
    #: A row for each of those words' candidates.
    word: Array
    candidate: Array
    baseline: Array
    affinity: Array


class _Evidence:
    """Log odds for each candidate. They are complete only for the words given."""

    def __init__(self, analysis: Analysis, wordnet: Wordnet, options: Options, words: Array) -> None:
        self._analysis, self._options, self._table = analysis, options, wordnet.tables.affinities
        candidates = analysis.candidates
        self._repeat_power = 0 if wordnet.tables.has_counts else REPEAT_POWER
        self.context = Context(analysis, options.window)
        self._slot, self._tag = self._table.address(self.context.terms)
        self._sentence = analysis.sentence[self.context.tokens]
        self._expected = shares(candidates.word, candidates.prior * np.exp(candidates.grammar))
        is_noun = wordnet.tables.vocabulary.senses.pos[candidates.sense] == _NOUN
        self._noun_chance = np.bincount(candidates.word, self._expected * is_noun)

        uses = OtherUses(analysis)
        is_ambiguous = candidates.offsets[1:] - candidates.offsets[:-1] > 1
        if len(words) < is_ambiguous.sum():  # The other uses vote, whether or not they were asked about.
            is_asked = np.bincount(words, minlength=len(is_ambiguous))[candidates.word]
            words = (
                is_ambiguous & (np.bincount(candidates.word, is_asked + uses.total(is_asked)) > 0)
            ).nonzero()[0]
        self.from_context = self._from_context(words)
        prior = options.prior * np.log(candidates.prior)
        self.named = {
            "prior": prior,
            "grammar": options.grammar * candidates.grammar,
            "ordered clue": options.collocation * candidates.collocation,
            "other uses": self._from_other_uses(uses, is_ambiguous[candidates.word], prior),
        }

    def block(self, words: Array) -> _Block:
        place, counts = self.context.windows(words)
        word, candidate = members(self._analysis.candidates.offsets, words)
        row = self._table.row_of_sense[self._analysis.candidates.sense[candidate]]
        read = place * counts  # The columns that do not count all read one slot, which spares the cache.
        affinity = self._table.read(row, self._slot[read].take(word, 0), self._tag[read].take(word, 0))
        weight = self._weights(words, place, counts)
        return _Block(place, weight, word, candidate, BASELINE * self._table.mean[row], affinity)

    def _from_context(self, words: Array) -> Array:
        log_odds = np.zeros(len(self._expected))
        for start in range(0, len(words), _BLOCK_WORDS):
            block = self.block(words[start : start + _BLOCK_WORDS])
            total = np.einsum("ij,ij->i", block.affinity, block.weight.take(block.word, 0))
            log_odds[block.candidate] = total - block.baseline * block.weight.sum(axis=1)[block.word]
        return log_odds * AFFINITY_UNIT * _UNIT

    def _weights(self, words: Array, place: Array, counts: Array) -> Array:
        analysis, options = self._analysis, self._options
        own_sentence = analysis.sentence[analysis.words.first_token[words]]
        in_sentence = counts & (self._sentence[place] == own_sentence[:, None])
        setting = SETTING_BESIDE_NOUNS + (1 - SETTING_BESIDE_NOUNS) * self._noun_chance[words]
        weight = _spread(options.topic * setting, counts, SILENT_IN_TOPIC)
        weight += _spread(options.sentence * setting, in_sentence, SILENT_IN_SENTENCE)
        near = np.s_[:, options.window - NEAR_WORDS : options.window + NEAR_WORDS]
        weight[near] += in_sentence[near] * np.float32(round(options.neighbours / _UNIT))
        return weight

    def _from_other_uses(self, uses: OtherUses, votes: Array, prior: Array) -> Array:
        if not self._options.discourse:
            return np.zeros(len(prior))
        word = self._analysis.candidates.word
        surprise = self.from_context - np.bincount(word, self.from_context * self._expected)[word]
        vote = np.rint((surprise / FULL_VOTE).clip(-1, 1) / _UNIT).astype(np.int64)
        voters, noun = uses.total(votes), self._noun_chance[word]
        tally = uses.total(vote) * _UNIT * MAX_VOTERS / np.maximum(voters, MAX_VOTERS)
        discount = 1 - (1.0 + np.minimum(voters, MAX_VOTERS)) ** -self._repeat_power
        return noun * (self._options.discourse * tally - discount * prior)


def _spread(total: Array, counts: Array, silent: int) -> Array:
    """Each word's total, shared among the columns that count and the silent words."""
    each = np.rint(total / (np.count_nonzero(counts, axis=1) + silent) / _UNIT)
    return each.astype(np.float32)[:, None] * counts
