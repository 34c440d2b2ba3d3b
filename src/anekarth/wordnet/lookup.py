"""From words as typed to the senses that they may have, each with its weight."""

from array import array
from collections.abc import Iterable, Sequence
from itertools import compress, repeat
from operator import not_

import msgspec
import numpy as np
import regex

from anekarth.arrays import Array, heaviest, lengths_of, members, offsets_of
from anekarth.text.inflection import LEMMA, PARTS_OF_SPEECH, STACKED
from anekarth.text.language import Language
from anekarth.text.tokens import letter_class
from anekarth.wordnet.tables import FOREIGN, MARKED, NAME, NUMBER, PLAIN, Vocabulary

MAX_WORD_CHARS = 200
CACHED_WORDS = 100_000
FORM_BITS = 10
_UNKNOWN = array("q", [-1, False]).tobytes()

#: How well a sense's spellings fit a word, by [the word has marks][the sense's marks].
_SPELLING_FIT = np.zeros((2, 4))
_SPELLING_FIT[0, [PLAIN, PLAIN | MARKED, MARKED]] = 1, 0.7, 0.1
_SPELLING_FIT[1, [PLAIN, PLAIN | MARKED, MARKED]] = 0.001, 1, 1


class Readings(msgspec.Struct, frozen=True):
    """The known terms that each word may be a form of, grouped by word."""

    offsets: Array
    word: Array
    term: Array
    form: Array
    #: For each word: its own term, or -1; and whether it was typed with marks such as a nukta.
    own_term: Array
    marked: Array

    def followed_by(self, more: "Readings") -> "Readings":
        return Readings(
            np.concatenate([self.offsets, self.offsets[-1] + more.offsets[1:]]),
            np.concatenate([self.word, len(self.marked) + more.word]),
            np.concatenate([self.term, more.term]),
            np.concatenate([self.form, more.form]),
            np.concatenate([self.own_term, more.own_term]),
            np.concatenate([self.marked, more.marked]),
        )


class Options(msgspec.Struct, frozen=True):
    """The senses that each word may have, grouped by word. Uses that have no synset are among them."""

    offsets: Array
    word: Array
    sense: Array
    form: Array
    #: Expected uses per million words of this spelling in this sense.
    weight: Array

    def of(self, words: Array) -> "Options":
        """Those of the chosen words, which are numbered afresh."""
        word, option = members(self.offsets, words)
        offsets = offsets_of(self.offsets[words + 1] - self.offsets[words])
        return Options(offsets, word, self.sense[option], self.form[option], self.weight[option])

    def followed_by(self, more: "Options") -> "Options":
        return Options(
            np.append(self.offsets, self.offsets[-1] + more.offsets[1:]),
            np.append(self.word, len(self.offsets) - 1 + more.word),
            np.append(self.sense, more.sense),
            np.append(self.form, more.form),
            np.append(self.weight, more.weight),
        )


class Lookup:
    def __init__(self, language: Language, vocabulary: Vocabulary) -> None:
        self.language = language
        self.vocabulary = vocabulary
        inflection = language.inflection
        self._form_weights = np.array([form.weight for form in inflection.forms])
        cells = [
            [inflection.form_in(form, pos) for pos in range(len(PARTS_OF_SPEECH))]
            for form in range(len(inflection.forms))
        ]
        self._form_in = np.array([[-1 if cell is None else cell for cell in row] for row in cells])
        self._is_native = regex.compile(letter_class(language), regex.VERSION1).match
        self._cache: dict[str, bytes] = {}
        self.is_stop = self.flags({NUMBER, FOREIGN, *language.stop_words})
        self.is_abbreviation = self.flags(language.abbreviations)
        self.is_empty = self.is_stop | self.flags(language.weak_words)

    def flags(self, keys: Iterable[str]) -> Array:
        """For each term, whether it is one of these. A last, false item serves for the term -1."""
        flags = np.zeros(len(self.vocabulary.terms) + 1, bool)
        flags[[term for key in keys if (term := self.vocabulary.terms.get(key)) is not None]] = True
        return flags

    def read(self, words: Sequence[str]) -> Readings:
        if len(self._cache) > CACHED_WORDS:
            self._cache = {}  # Not cleared in place: another thread may be reading it.
        cache = self._cache
        packed = list(map(cache.get, words, repeat(b"")))
        missed = list(compress(range(len(words)), map(not_, packed)))
        standard = self.language.spelling.standard([words[at][: MAX_WORD_CHARS + 1] for at in missed])
        for at, key, written in zip(missed, self.language.spelling.loosen(standard), standard, strict=True):
            if len(words[at]) > MAX_WORD_CHARS:
                packed[at] = _UNKNOWN
            else:
                packed[at] = cache[words[at]] = self._read_one(key, written)
        sizes = lengths_of(packed) // 8
        heads = sizes.cumsum() - sizes
        flat = np.frombuffer(b"".join(packed), np.int64)
        is_reading = np.ones(len(flat), bool)
        is_reading[heads] = is_reading[heads + 1] = False
        term, form = np.divmod(flat[is_reading], 1 << FORM_BITS)
        word = np.arange(len(words)).repeat(sizes - 2)
        return Readings(offsets_of(sizes - 2), word, term, form, flat[heads], flat[heads + 1])

    def options(self, readings: Readings) -> Options:
        senses = self.vocabulary.senses
        reading, sense = members(senses.offsets, readings.term)
        guess = readings.form[reading]
        form = self._form_in[guess, senses.pos[sense]]
        fits = ((form >= 0) & ((guess == LEMMA) | (senses.synset[sense] != NAME))).nonzero()[0]
        reading, sense, form = reading[fits], sense[fits], form[fits]
        word, term = readings.word[reading], readings.term[reading]

        weight = self.vocabulary.per_million[term] * senses.share[sense] * self._form_weights[form]
        weight = self._lend(weight, word, term, readings.own_term)
        weight *= _SPELLING_FIT[readings.marked[word], senses.marks[sense]]

        # Where two readings share a synset (woods, wood), the word's own stays, at the greater weight.
        synset = senses.synset[sense] - NAME
        meaning = word * (int(synset.max(initial=0)) + 1) + synset
        kept = heaviest(meaning, weight * np.where(term == readings.own_term[word], 1e9, 1))
        counts = np.bincount(word[kept], minlength=len(readings.own_term))
        return Options(
            offsets_of(counts), word[kept], sense[kept], form[kept], weight[heaviest(meaning, weight)]
        )

    def likeliest_terms(self, readings: Readings, options: Options) -> Array:
        """The term that stands for each word as context, or -1."""
        likeliest = np.full(len(readings.own_term), -1)
        # A term that has no senses, such as an English loan among the clues, serves where no lemma does.
        common = heaviest(readings.word, self.vocabulary.per_million[readings.term])
        likeliest[readings.word[common]] = readings.term[common]
        best = heaviest(options.word, options.weight)
        likeliest[options.word[best]] = self.vocabulary.senses.term[options.sense[best]]
        return likeliest

    def _lend(self, weight: Array, word: Array, term: Array, own_term: Array) -> Array:
        """Where the lexicon says how often दिया is a form of another lemma, make the weights agree."""
        is_own = term == own_term[word]
        own = np.bincount(word, weight * is_own)[word]
        others = np.bincount(word, weight * ~is_own)[word]
        lent = self.vocabulary.lent[own_term[word]]
        said = ((own > 0) & (others > 0) & (lent >= 0)).nonzero()[0]
        own, others, lent = own[said], others[said], lent[said]
        weight[said] *= (own + others) * np.where(is_own[said], (1 - lent) / own, lent / others)
        return weight

    def _read_one(self, key: str, standard: str) -> bytes:
        """Its own term, whether it has marks, and its readings, packed so that a batch's join quickly."""
        term_of = self.vocabulary.terms.get
        own = term_of(key if self._is_native(key) else NUMBER if key[:1].isdigit() else FOREIGN, -1)
        found = [
            term << FORM_BITS | form
            for lemma, form in self._guesses(key)
            if (term := term_of(lemma)) is not None
        ]
        return array("q", [own, key != standard, *found]).tobytes()

    def _guesses(self, key: str) -> list[tuple[str, int]]:
        guesses = self.language.inflection.guesses(key) if " " not in key else self._phrase_guesses(key)
        for lemma, pos in self.vocabulary.irregular.get(key, ()):
            guesses.append((lemma, self._form_in[STACKED, pos].item()))
        return guesses

    def _phrase_guesses(self, key: str) -> list[tuple[str, int]]:
        """The last word may be inflected (हाथ बँटाया), or the first (gave up), or both (काले बादलों)."""
        first, *middle, last = key.split(" ")
        firsts, lasts = (
            [guess for guess in self._guesses(word) if guess[0] in self.vocabulary.terms]
            for word in (first, last)
        )
        return [
            (" ".join([head, *middle, tail]), tail_form or head_form)
            for head, head_form in firsts
            if head_form == LEMMA or self._may_lead(first, head_form)
            for tail, tail_form in lasts
        ]

    def _may_lead(self, word: str, form: int) -> bool:
        """ने कहा is no form of ना कहना, nor खाता बनाया of खाना बनाना."""
        language = self.language
        is_verb = language.inflection.forms[form].pos == "verb"
        return language.verbs_lead or not (is_verb or word in language.stop_words)
