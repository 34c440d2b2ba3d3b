"""The lexicon's plain-text format, which docs/lexicon.md describes.

हार | 112
  679 noun 85 | मुक़ाबले में पिछड़ जाना | defeat | outcome | जीत मैच चुनाव टीम करारी~ ~मानना
  1206 noun 0
  form 10
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from anekarth.errors import InputError
from anekarth.files import StrPath, display_name, read_lines
from anekarth.text.inflection import PARTS_OF_SPEECH
from anekarth.text.language import Language

FOLDER = Path(__file__).parent

#: Uses with no sense: a function word or a meaning that the wordnet lacks, a name, another lemma's form.
NO_SENSE = ("none", "name", "form")
#: In a clue, this stands for the headword: `करारी~` comes just before it, and `~मानना` just after.
HEADWORD = "~"

_NUMBER = re.compile(r"\d{1,9}(?:\.\d+)?")
_SENSE_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.:-]*")
_CLUE = re.compile(r"[^\s,;،।]+")


@dataclass
class Use:
    """One line of an entry: a sense, or one of NO_SENSE."""

    id: str
    pos: str = ""
    share: float | None = None
    spellings: list[str] = field(default_factory=list)
    meaning: str = ""
    english: str = ""
    category: str = ""
    clues: list[str] = field(default_factory=list)
    place: str = ""

    def __str__(self) -> str:
        head = [self.id, self.pos, "" if self.share is None else f"{self.share:g}"]
        head += [spelling.replace(" ", "_") for spelling in self.spellings]
        described = [] if self.id in NO_SENSE else [self.meaning, self.english, self.category]
        return " | ".join([" ".join(filter(None, head)), *described, " ".join(self.clues)]).rstrip(" |")


@dataclass
class Entry:
    lemma: str
    per_million: float | None = None
    uses: list[Use] = field(default_factory=list)
    place: str = ""

    @property
    def senses(self) -> list[Use]:
        return [use for use in self.uses if use.id not in NO_SENSE]

    def __str__(self) -> str:
        head = self.lemma if self.per_million is None else f"{self.lemma} | {self.per_million:g}"
        return "\n  ".join([head, *map(str, self.uses)]) + "\n"


def core_files(language: str) -> list[Path]:
    return sorted((FOLDER / language).glob("*.txt"))


@cache
def categories() -> dict[str, str]:
    """Each category's parent, which is empty for a root."""
    lines = (FOLDER / "categories.txt").read_text("utf-8").splitlines()
    paths = [["", *line.split(" > ")] for line in lines if not line.startswith("#")]
    return {path[-1]: path[-2] for path in paths}


def read_entries(paths: Iterable[StrPath]) -> list[Entry]:
    return [entry for path in paths for entry in parse_entries(read_lines(path), display_name(path))]


def read_own_entries(paths: Iterable[StrPath], language: Language) -> list[Entry]:
    """A user's entries. Clues or a meaning typed with no bar before them must not pass for spellings."""
    entries, key = read_entries(paths), language.spelling.key
    for entry in entries:
        for use in entry.uses:
            if stray := next((word for word in use.spellings if key(word) != key(entry.lemma)), None):
                raise InputError(
                    f"{use.place}: {stray!r} is no spelling of {entry.lemma}; put | before each field"
                )
    return entries


def parse_entries(lines: Iterable[str], name: str) -> Iterator[Entry]:
    entry, margin = None, 0
    for number, line in enumerate(lines, 1):
        place = f"{name}:{number}"
        line = line.removeprefix("\ufeff")  # Files that were joined keep their byte-order marks.
        indent = len(line) - len(line.lstrip())
        head, *fields = (" ".join(part.split()) for part in line.partition("#")[0].split("|"))
        if not head and not any(fields):
            continue
        if not head:
            raise InputError(f"{place}: the line starts with |, where a word or a sense id should be")
        if not _is_use(head, indented=indent > 0):
            if entry and indent > margin:
                raise InputError(f"{place}: an indented line starts with a sense id, and holds all its clues")
            yield from _finished(entry)
            entry, margin = _parse_headword(head, fields, place), indent
        elif entry is None:
            raise InputError(f"{place}: a sense comes before any word; put its word on the line above")
        else:
            entry.uses.append(_parse_use(head, fields, place))
    yield from _finished(entry)


def _is_use(head: str, *, indented: bool) -> bool:
    first, *rest = head.split()
    if not _SENSE_ID.fullmatch(first):
        return False
    return indented or first[0].isdigit() or any(word in PARTS_OF_SPEECH or word.isdigit() for word in rest)


def _finished(entry: Entry | None) -> Iterator[Entry]:
    if entry and not entry.uses:
        raise InputError(f"{entry.place}: {entry.lemma} has no senses; indent one on each line under it")
    if entry:
        yield entry


def _parse_headword(lemma: str, fields: list[str], place: str) -> Entry:
    figure = " ".join(fields).strip()
    lacks_bar = not figure and _NUMBER.fullmatch(lemma.split()[-1])
    if "," in lemma or lacks_bar or (figure and not _NUMBER.fullmatch(figure)):
        raise InputError(f"{place}: expected one word and, after |, its uses per million words")
    return Entry(lemma, float(figure) if figure else None, place=place)


def _parse_use(head: str, fields: list[str], place: str) -> Use:
    use_id, *words = head.split()
    use = Use(use_id.lower() if use_id.lower() in NO_SENSE else use_id, place=place)
    for word in words:
        if word.lower() in PARTS_OF_SPEECH:
            use.pos = word.lower()
        elif _NUMBER.fullmatch(figure := word.removesuffix("%")) and float(figure) <= 100:
            use.share = float(figure)
        elif word.isascii():
            raise InputError(f"{place}: {word!r} is neither a part of speech nor a share from 0 to 100")
        else:
            use.spellings.append(word.replace("_", " "))
    if use.id in NO_SENSE:
        fields = ["", "", "", *fields]
    if any(fields[4:]):
        raise InputError(f"{place}: too many fields; expected id, meaning, English, category and clues")
    use.meaning, use.english, category, clues = [*fields, "", "", "", ""][:4]
    use.category, use.clues = category.lower(), _CLUE.findall(clues)
    if HEADWORD in use.clues:
        raise InputError(f"{place}: join {HEADWORD} to its clue, with no space between them")
    if use.category and use.category not in categories():
        raise InputError(
            f"{place}: unknown category {use.category!r}; `anekarth info` names the file of them"
        )
    return use
