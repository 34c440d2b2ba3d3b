"""The default method: personalised PageRank, moved from tagging time to compile time.

A sense's log odds are its prior's, plus what grammar and ordered clues say, plus its affinity to each word of
the context. The nearest words count in full, the rest as a topic, and a noun's other uses in the paragraph
add theirs. So a common sense wins in a bland sentence, and a rare one in a passage about it.
"""

from typing import Annotated, NamedTuple

import msgspec
import numpy as np

from anekarth.analysis.analysis import Analysis
from anekarth.arrays import Array, members, shares
from anekarth.methods.context import Context
from anekarth.methods.reasons import Factor, Reasons
from anekarth.methods.wording import token_factor
from anekarth.text.inflection import PARTS_OF_SPEECH
from anekarth.wordnet.tables import AFFINITY_UNIT
from anekarth.wordnet.wordnet import Wordnet

Weight = Annotated[float, msgspec.Meta(ge=0, le=10)]

NEAR_WORDS = 2
#: The topic is a mean over the window, with this many silent words added so that a short text says less.
SILENT_WORDS = 17
#: Verbs, adjectives and adverbs follow their neighbours more than the topic.
TOPIC_BESIDE_NOUNS = 0.3
#: How much of a word picked at random is taken off each affinity.
BASELINE = 0.5
#: The evidence of n other uses counts for n ** DISCOURSE_POWER times their mean.
DISCOURSE_POWER = 0.6

#: Weights are whole numbers of this, so that sums are exact in any order, and in any batch.
_WEIGHT_UNIT = 1 / 256
#: Few enough words that their windows stay in the processor's cache.
_BLOCK_WORDS = 256
_NOUN = PARTS_OF_SPEECH.index("noun")


class Options(msgspec.Struct, frozen=True):
    #: Content words on each side.
    window: Annotated[int, msgspec.Meta(ge=NEAR_WORDS, le=200)] = 32
    #: How much each kind of evidence counts.
    prior: Weight = 1.3
    grammar: Weight = 1.3
    collocation: Weight = 1.2
    neighbours: Weight = 0.45
    topic: Weight = 1.7
    discourse: Weight = 0.55


def score(analysis: Analysis, wordnet: Wordnet, options: Options) -> Array:
    candidates = analysis.candidates
    evidence = _Evidence(analysis, wordnet, options)
    context, other_uses = evidence.from_context(analysis.doubtful)
    log_odds = sum(evidence.own.values(), context + other_uses)
    return np.exp(log_odds - np.maximum.reduceat(log_odds, candidates.offsets[:-1])[candidates.word])


def explain(analysis: Analysis, wordnet: Wordnet, options: Options, word: int) -> Reasons:
    evidence = _Evidence(analysis, wordnet, options)
    named = evidence.own | {"other uses": evidence.from_context(np.array([word]))[1]}
    factors = [Factor(name, values[analysis.candidates_of(word)].tolist()) for name, values in named.items()]
    block = evidence.block(np.array([word]))
    by_column = (block.affinity - block.baseline[:, None]) * block.weight * AFFINITY_UNIT * _WEIGHT_UNIT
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
    def __init__(self, analysis: Analysis, wordnet: Wordnet, options: Options) -> None:
        self._analysis, self._options, self._table = analysis, options, wordnet.tables.affinities
        candidates = analysis.candidates
        self.own = {
            "prior": options.prior * np.log(candidates.prior),
            "grammar": options.grammar * candidates.grammar,
            "ordered clue": options.collocation * candidates.collocation,
        }
        self.context = Context(analysis, options.window)
        self._slot, self._tag = self._table.address(self.context.terms)
        self._expected = shares(candidates.word, candidates.prior * np.exp(candidates.grammar))
        is_noun = wordnet.tables.vocabulary.senses.pos[candidates.sense] == _NOUN
        self._noun_chance = np.bincount(candidates.word, self._expected * is_noun)

    def from_context(self, words: Array) -> tuple[Array, Array]:
        """For each candidate of the words: the log odds from its own window, and from its other uses'."""
        candidates = self._analysis.candidates
        words, candidate, use = self._with_other_uses(words)
        log_odds = np.zeros(len(candidates.word))
        for start in range(0, len(words), _BLOCK_WORDS):
            block = self.block(words[start : start + _BLOCK_WORDS])
            total = np.einsum("ij,ij->i", block.affinity, block.weight[block.word])
            log_odds[block.candidate] = total - block.baseline * block.weight.sum(axis=1)[block.word]
        log_odds *= AFFINITY_UNIT * _WEIGHT_UNIT

        word = candidates.word[candidate]
        surprise = log_odds[candidate] - np.bincount(candidates.word, log_odds * self._expected)[word]
        others = np.maximum(np.bincount(use) - 1, 1) ** (DISCOURSE_POWER - 1)
        pooled = np.zeros(len(log_odds))
        pooled[candidate] = (
            (np.bincount(use, surprise)[use] - surprise) * others[use] * self._noun_chance[word]
        )
        return log_odds, self._options.discourse * pooled

    def block(self, words: Array) -> _Block:
        place, counts = self.context.windows(words)
        word, candidate = members(self._analysis.candidates.offsets, words)
        row = self._table.row_of_sense[self._analysis.candidates.sense[candidate]]
        affinity = self._table.read(row, self._slot[place][word], self._tag[place][word])
        return _Block(
            place,
            self._weights(words, place, counts),
            word,
            candidate,
            BASELINE * self._table.mean[row],
            affinity,
        )

    def _weights(self, words: Array, place: Array, counts: Array) -> Array:
        analysis, options = self._analysis, self._options
        noun = self._noun_chance[words]
        topic = (
            10
            * options.topic
            * (noun + (1 - noun) * TOPIC_BESIDE_NOUNS)
            / (counts.sum(axis=1) + SILENT_WORDS)
        )
        weight = np.rint(topic / _WEIGHT_UNIT).astype(np.float32)[:, None] * counts
        near = np.s_[:, options.window - NEAR_WORDS : options.window + NEAR_WORDS]
        sentence = analysis.sentence[analysis.words.first_token[words]][:, None]
        is_neighbour = counts[near] & (analysis.sentence[self.context.tokens[place[near]]] == sentence)
        weight[near] += is_neighbour * np.float32(round(options.neighbours / _WEIGHT_UNIT))
        return weight

    def _with_other_uses(self, words: Array) -> tuple[Array, Array, Array]:
        """These words and the others that share a sense with one in its paragraph, asked about or not.

        Also their candidates, and for each a number that it shares with the other uses of its sense.
        """
        analysis, candidates = self._analysis, self._analysis.candidates
        ambiguous = (candidates.offsets[1:] - candidates.offsets[:-1] > 1).nonzero()[0]
        word, candidate = members(candidates.offsets, ambiguous)
        paragraph = analysis.paragraph[analysis.words.first_token[ambiguous]]
        use = np.unique(paragraph[word] << 32 | candidates.sense[candidate], return_inverse=True)[1]
        if len(words) == len(ambiguous):
            return ambiguous, candidate, use
        is_wanted = np.bincount(use, np.isin(ambiguous, words)[word])[use] > 0
        kept = np.bincount(word, is_wanted) > 0
        return ambiguous[kept], candidate[kept[word]], use[kept[word]]
