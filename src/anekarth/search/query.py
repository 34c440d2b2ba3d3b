"""What a search looks for, and which tagged words answer it."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations_with_replacement

import numpy as np
from msgspec.structs import replace

from anekarth.analysis.passage import Target
from anekarth.display.labels import short_name
from anekarth.errors import InputError
from anekarth.results import Word
from anekarth.text.tokens import tokenise
from anekarth.wordnet.synset import Sense, Synset
from anekarth.wordnet.wordnet import Wordnet

SenseName = str | int | Synset
SenseNames = SenseName | Iterable[SenseName] | None

CACHED_SPANS = 10_000


class Query:
    """A lemma stands for its own forms, and any other word for the forms of each lemma that it may be.

    The word as typed always counts: a search for हार finds हार गया, but not हारेगा.
    """

    def __init__(
        self, wordnet: Wordnet, word: str, sense: SenseNames = None, *, invert: bool, synonyms: bool
    ) -> None:
        names = [sense] if isinstance(sense, str | int | Synset) else list(sense or ())
        if invert and (synonyms or not names):
            raise InputError("invert finds the word in its other senses: give it a sense, and no synonyms")
        senses = _senses_of(word, wordnet)
        named = [sense for name in names for sense in _named(name, word, senses)]
        table, lookup = wordnet.tables.vocabulary.senses, wordnet.lookup
        own_term = lookup.read([word]).own_term.item()
        lemmas = [sense for sense in senses if table.term[sense.row] == own_term] or senses

        self._lookup, self._term_of_row = lookup, table.term
        self._key = lookup.language.spelling.key(word)
        self._lemmas = {table.term[sense.row].item() for sense in [*lemmas, *named]}
        self._is_narrowed, self._invert, self._synonyms = bool(names), invert, synonyms
        self._synsets = {sense.number for sense in named or lemmas}
        #: The term of every lemma that may answer.
        self.terms: set[int] = set(self._lemmas)
        if synonyms:
            self.terms.update(table.term[np.isin(table.synset, list(self._synsets))].tolist())
        self._key_of = lru_cache(CACHED_SPANS)(lookup.language.spelling.key)
        self._spans_in = lru_cache(CACHED_SPANS)(self._find_spans)

    def favoured(self, word: Word, least: float) -> Word:
        """The word in a sense that was named, if that came second or lower but scored at least `least`."""
        if self._is_narrowed and word.sense:
            for sense, score in word.senses:
                if score >= least and sense.number in self._synsets:
                    return replace(word, sense=sense, confidence=score)
        return word

    def selects(self, word: Word) -> bool:
        if not word.sense:
            return False
        has_sense = word.sense.number in self._synsets
        if self._synonyms and has_sense:
            return True
        if self._is_narrowed and has_sense == self._invert:
            return False
        return self._is_word(word.sense, word.text) or self._holds_word(word.sense, word.text)

    def hides_word(self, word: Word) -> bool:
        """Whether it is a phrase that holds the word, and has a sense other than those sought."""
        if not word.sense or word.sense.number in self._synsets or self._is_word(word.sense, word.text):
            return False
        return self._holds_word(word.sense, word.text)

    def parts(self, phrase: Word) -> list[Target]:
        """Where the word is in a phrase."""
        return [
            Target(phrase.start + start, phrase.start + end) for start, end in self._spans_in(phrase.text)
        ]

    def _is_word(self, sense: Sense, typed: str) -> bool:
        return self._term_of_row[sense.row].item() in self._lemmas or self._key_of(typed) == self._key

    def _holds_word(self, sense: Sense, typed: str) -> bool:
        """हार मान ली holds हार. धोखा खाते does not hold खाता, as its lemma shows."""
        return bool(self._spans_in(typed) and self._spans_in(sense.lemma))

    def _find_spans(self, phrase: str) -> list[tuple[int, int]]:
        """The spans inside a phrase that may be the word."""
        tokens = tokenise([phrase], self._lookup.language)
        runs = combinations_with_replacement(zip(tokens.start.tolist(), tokens.end.tolist(), strict=True), 2)
        spans = [(start, end) for (start, _), (_, end) in runs if end - start < len(phrase)]
        options = self._lookup.options(self._lookup.read([phrase[start:end] for start, end in spans]))
        fits = np.isin(self._term_of_row[options.sense], list(self._lemmas))
        return [spans[number] for number in np.unique(options.word[fits]).tolist()]


def _senses_of(word: str, wordnet: Wordnet) -> list[Sense]:
    if senses := wordnet.senses(word):
        return senses
    raise wordnet.unknown_word(word, word)


def _named(name: SenseName, word: str, senses: list[Sense]) -> list[Sense]:
    """The senses that have this id or key, or else this English equivalent, or else this synonym."""
    name = name.id if isinstance(name, Synset) else str(name).strip()
    spelling = senses[0].wordnet.lookup.language.spelling
    key = spelling.key(name)
    found = (
        [sense for sense in senses if name in (sense.id, sense.key)]
        or [sense for sense in senses if key in spelling.keys(sense.english.split(","))]
        or [sense for sense in senses if key in spelling.keys(sense.lemmas())]
    )
    if not key or not found:
        listed = ", ".join(f"{sense.id} ({short_name(sense)})" for sense in senses)
        raise InputError(f"{word} has no sense {name!r}; its senses are {listed}")
    return found
