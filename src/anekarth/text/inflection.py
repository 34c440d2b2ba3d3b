"""From a word in the text to every lemma that it might be a form of. The wordnet filters the guesses."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from anekarth.errors import InputError
from anekarth.text.spelling import Spelling

PARTS_OF_SPEECH = ("noun", "verb", "adjective", "adverb")
WHOLE_WORD = "^"
DEFAULT_FORM_WEIGHT = 0.1
MIN_STACKED_STEM = 2

#: Besides their own names: WordNet's letters, and the tags of Universal Dependencies.
_POS_NUMBERS = {
    name: number
    for number, names in enumerate(["noun n propn", "verb v", "adjective adj a s", "adverb adv r"])
    for name in names.split()
}


def part_of_speech(name: str) -> int:
    """Its place in PARTS_OF_SPEECH."""
    if name.lower() not in _POS_NUMBERS:
        raise InputError(f"unknown part of speech {name!r}; choose from {', '.join(PARTS_OF_SPEECH)}")
    return _POS_NUMBERS[name.lower()]


class Form(NamedTuple):
    """A cell of a paradigm, such as a verb's infinitive, and how likely a word is to stand in it."""

    pos: str
    name: str
    weight: float


class _Endings:
    """Rewrite rules in a trie of reversed endings, so that a word is walked once, from its end."""

    def __init__(self) -> None:
        self.rules: list[tuple[str, int]] = []
        self.longer: dict[str, _Endings] = {}

    def add(self, ending: str, replacement: str, form: int) -> None:
        node = self
        for letter in reversed(ending):
            node = node.longer.setdefault(letter, _Endings())
        node.rules.append((replacement, form))

    def rewrite(self, word: str) -> list[tuple[str, int]]:
        found = [(word + replacement, form) for replacement, form in self.rules]
        node: _Endings | None = self
        for cut in range(len(word) - 1, -2, -1):
            if not node or not (node := node.longer.get(word[cut] if cut >= 0 else WHOLE_WORD)):
                break
            if cut:  # An ending alone is no word.
                stem = word[: max(cut, 0)]
                found += [(stem + replacement, form) for replacement, form in node.rules]
        return found


class Inflection:
    """A language's suffix rules.

    `forms` lists its paradigm cells. The first four are the lemma itself, in each part of speech, and the
    next four are a lemma under stacked suffixes.
    """

    def __init__(
        self,
        spelling: Spelling,
        inflections: Mapping[str, Mapping[str, str]],
        weights: Mapping[str, Mapping[str, float]],
        stacked: str,
        stack_depth: int,
    ) -> None:
        cells = [(pos, name) for name in ("lemma", "stacked") for pos in PARTS_OF_SPEECH]
        cells += [(pos, name) for pos, named in inflections.items() for name in named]
        self.forms = [
            Form(pos, name, weights.get(pos, {}).get(name, 1.0 if name == "lemma" else DEFAULT_FORM_WEIGHT))
            for pos, name in cells
        ]
        self._stack_depth = stack_depth
        self._endings, self._stacked = _Endings(), _Endings()
        for form, (pos, name) in enumerate(cells):
            for ending, replacement in _parse(inflections.get(pos, {}).get(name, ""), spelling):
                self._endings.add(ending, replacement, form)
        for ending, replacement in _parse(stacked, spelling):
            self._stacked.add(ending, replacement, STACKED)

    def guesses(self, key: str) -> list[tuple[str, int]]:
        """Each (lemma key, form) that could give this word. LEMMA and STACKED fit any part of speech."""
        found = [(key, LEMMA), *self._endings.rewrite(key)]
        stems = [key]
        for _ in range(self._stack_depth):
            peeled = (stem for word in stems for stem, _ in self._stacked.rewrite(word))
            stems = [stem for stem in dict.fromkeys(peeled) if len(stem) >= MIN_STACKED_STEM]
            for stem in stems:
                found += [(stem, STACKED), *self._endings.rewrite(stem)]
        return found

    def form_in(self, form: int, pos: int) -> int | None:
        """A guessed form as a cell of that part of speech, or None if it belongs to another."""
        if form in (LEMMA, STACKED):
            return form + pos
        return form if self.forms[form].pos == PARTS_OF_SPEECH[pos] else None


LEMMA, STACKED = 0, len(PARTS_OF_SPEECH)


def _parse(rules: str, spelling: Spelling) -> Iterable[tuple[str, str]]:
    # Some folds look at the letter before, so an ending is folded behind a stand-in for its stem.
    listed = rules.split()
    parts = [
        part.removeprefix(WHOLE_WORD) if rule.startswith(WHOLE_WORD) else "0" + part
        for rule in listed
        for part in rule.split(">")
    ]
    folded = [part.removeprefix("0") for part in spelling.keys(parts)]
    marks = [WHOLE_WORD if rule.startswith(WHOLE_WORD) else "" for rule in listed]
    return dict.fromkeys(zip(map(str.__add__, marks, folded[::2]), folded[1::2], strict=True))
