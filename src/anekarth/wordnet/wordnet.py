"""A compiled wordnet, open for one language."""

import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np

from anekarth.arrays import Array
from anekarth.errors import InputError, WordnetError
from anekarth.files import StrPath
from anekarth.lexicon.entries import Entry, read_own_entries
from anekarth.text.diagnosis import wrong_script
from anekarth.text.inflection import PARTS_OF_SPEECH, part_of_speech
from anekarth.text.language import get_language
from anekarth.wordnet import catalogue, compiled
from anekarth.wordnet.home import installation
from anekarth.wordnet.lookup import Lookup
from anekarth.wordnet.synset import Sense, Synset
from anekarth.wordnet.tables import Lemmas, Tables

T = TypeVar("T")

OPEN_WORDNETS = 24


class Wordnet:
    """Look up words and synsets. Get one from `open_wordnet`, or as `tagger.wordnet`."""

    def __init__(self, tables: Tables, fingerprint: str = "", recipe: tuple[Any, ...] = ()) -> None:
        self.tables = tables
        #: `core`, `indowordnet`, `english`, or a WN-LMF file's own id.
        self.name = tables.name
        self.language = tables.language
        #: Equal on two machines only if they give the same results.
        self.fingerprint = fingerprint
        self.lookup = Lookup(get_language(tables.language), tables.vocabulary)
        self._recipe = recipe
        self._senses = np.empty(2 * len(tables.vocabulary.senses.term), object)
        self._has_sense = np.zeros(len(self._senses), bool)
        self._derived: dict[Callable[[Wordnet], Any], Any] = {}

    @property
    def languages(self) -> list[str]:
        return list(self.tables.network.lemmas)

    def senses(self, word: str, pos: str | None = None) -> list[Sense]:
        """The senses of a word in any inflection, the commonest first. Empty for an unknown word."""
        readings = self.lookup.read([word])
        options = self.lookup.options(readings)
        rows = options.sense[(-options.weight).argsort(kind="stable")]
        senses = self.senses_at(rows[self.tables.vocabulary.senses.synset[rows] >= 0], readings.marked)
        wanted = PARTS_OF_SPEECH if pos is None else [PARTS_OF_SPEECH[part_of_speech(pos)]]
        return [sense for sense in senses if sense.pos in wanted]

    def synset(self, id: str | int) -> Synset:
        if (number := self.synset_number(str(id))) is None:
            raise InputError(f"{self.name} has no synset {id!r}")
        return Synset(self, number)

    def synsets(self) -> Iterator[Synset]:
        """Every synset that has a word in this language."""
        counts = np.diff(self.lemma_table(self.language).of_synset.offsets)
        return (Synset(self, number) for number in counts.nonzero()[0].tolist())

    def similarity(self, a: Synset | str | int, b: Synset | str | int, measure: str = "path") -> float:
        """How alike two synsets are, given as objects or ids. 0 if they have nothing in common.

        The measures are `path`, `leacock-chodorow`, `wu-palmer`, `resnik`, `lin`, `jiang-conrath` and `lesk`.
        """
        from anekarth.wordnet.similarity import similarities

        ids = (synset.id if isinstance(synset, Synset) else synset for synset in (a, b))
        first, second = (np.array([self.synset(id).number]) for id in ids)
        return float(similarities(self, first, second, measure).item())

    def synset_number(self, id: str) -> int | None:
        return self.tables.network.ids.get(id) if id.isprintable() else None

    def senses_at(self, rows: Array, marked: Array | int = 0) -> list[Sense]:
        """The senses in these rows of the table. Each is made once, and then shared."""
        places = 2 * rows + marked
        if len(new := places[~self._has_sense[places]]):
            synsets = self.tables.vocabulary.senses.synset[new // 2]
            for place, synset in dict(zip(new.tolist(), synsets.tolist(), strict=True)).items():
                self._senses[place] = Sense(self, synset, place // 2, place % 2 == 1)
            self._has_sense[new] = True
        return cast(list[Sense], self._senses[places].tolist())

    def lemma_table(self, language: str) -> Lemmas:
        if language not in self.tables.network.lemmas:
            advice = "; `anekarth install indowordnet` adds the others" if self.name == catalogue.CORE else ""
            raise WordnetError(
                f"{self.name} has no words in {language!r}, only {', '.join(self.languages)}{advice}"
            )
        return self.tables.network.lemmas[language]

    def unknown_word(self, word: str, text: str) -> InputError:
        """The error for a word of the text that has no senses, with the likely cause."""
        advice = "; `anekarth install indowordnet` adds more words" if self.name == catalogue.CORE else ""
        return InputError(
            wrong_script(text, self.lookup.language) or f"{self.name} has no senses of {word!r}{advice}"
        )

    def derived(self, make: Callable[["Wordnet"], T]) -> T:
        """`make(self)`, worked out once. Methods keep their indexes here."""
        if make not in self._derived:
            self._derived[make] = make(self)
        return cast(T, self._derived[make])

    def __reduce__(self) -> tuple[Any, ...]:
        return _reopen, (self.fingerprint, *self._recipe)

    def __repr__(self) -> str:
        return f"Wordnet({self.name!r}, {self.language!r})"


_open: dict[tuple[Path, str], Wordnet] = {}


def open_wordnet(
    language: str = "hi", wordnet: StrPath | None = None, *, lexicon: StrPath | Sequence[StrPath] = ()
) -> Wordnet:
    """Open `core`, `indowordnet`, `english` or a WN-LMF file: by default, the best that is installed.

    `lexicon` names files of your own entries to lay over it.
    """
    paths = [lexicon] if isinstance(lexicon, str | os.PathLike) else lexicon
    own = read_own_entries(paths, get_language(language))
    return _open_with(language, _default_name(language) if wordnet is None else os.fspath(wordnet), own)


def _default_name(language: str) -> str:
    usual = catalogue.usual_wordnet(language).name
    installed = installation(usual)
    return (
        catalogue.CORE if language == "hi" and not (installed and language in installed.languages) else usual
    )


def _open_with(language: str, name: str, own: list[Entry]) -> Wordnet:
    origin = _origin(language, name)
    fingerprint = compiled.fingerprint(origin, language, own)
    if not (wordnet := _open.get((origin.folder, fingerprint))):
        try:
            tables = compiled.open_tables(origin, language, own)
        except WordnetError:
            if _origin(language, name).folder == origin.folder:
                raise
            return _open_with(language, name, own)  # An install has just replaced it.
        wordnet = Wordnet(tables, fingerprint, (language, name, own))
        if len(_open) >= OPEN_WORDNETS:
            _open.clear()
        wordnet = _open.setdefault((origin.folder, fingerprint), wordnet)
    return wordnet


def _origin(language: str, name: str) -> compiled.Origin:
    spoken, usual = get_language(language).name, catalogue.usual_wordnet(language).name
    if name == catalogue.CORE:
        if language != "hi":
            raise WordnetError(f"the core lexicon is Hindi's; for {spoken}, run `anekarth install {usual}`")
        return compiled.core_origin()
    if name not in catalogue.PUBLISHED:
        return compiled.file_origin(Path(name))
    if not (installed := installation(name)):
        raise WordnetError(f"{name} is not installed; for {spoken}, run `anekarth install {usual}`")
    if language not in installed.languages:
        raise WordnetError(f"the installed {name} has no {spoken}, only {', '.join(installed.languages)}")
    return compiled.installed_origin(installed)


def _reopen(fingerprint: str, language: str, name: str, own: list[Entry]) -> Wordnet:
    if wordnet := next((open for open in list(_open.values()) if open.fingerprint == fingerprint), None):
        return wordnet
    if compiled.fingerprint(_origin(language, name), language, own) != fingerprint:
        raise WordnetError(
            f"this {name} differs from the sender's; install the same files and the same anekarth"
        )
    return _open_with(language, name, own)
