"""A language, as its data file describes it."""

import tomllib
from functools import cache
from pathlib import Path

import msgspec

from anekarth.errors import InputError
from anekarth.text.inflection import Inflection
from anekarth.text.spelling import Spelling

FOLDER = Path(__file__).parent / "languages"
SCRIPTS_FILE = Path(__file__).parent / "scripts.toml"


class _Script(msgspec.Struct, forbid_unknown_fields=True):
    same: list[tuple[str, str]] = []
    loose: list[tuple[str, str]] = []
    joiners: list[str] = []


class GrammarRules(msgspec.Struct, forbid_unknown_fields=True):
    """What a word's neighbours say about its form. hi.toml explains each field."""

    particles: str = ""
    classes: dict[str, str] = {}
    before: dict[str, dict[str, float]] = {}
    after: dict[str, dict[str, float]] = {}
    auxiliaries: dict[str, str] = {}


class _LanguageFile(_Script):
    name: str = ""
    script: str = ""
    stop_words: str = ""
    weak_words: str = ""
    light_words: str = ""
    abbreviations: str = ""
    form_weights: dict[str, dict[str, float]] = {}
    inflections: dict[str, dict[str, str]] = {}
    stacked: str = ""
    stack_depth: int = 0
    verbs_lead: bool = False
    grammar: GrammarRules = msgspec.field(default_factory=GrammarRules)


class Language:
    """Spelling, inflection and word lists. The lists hold look-up keys."""

    def __init__(self, code: str) -> None:
        data = msgspec.toml.decode((FOLDER / f"{code}.toml").read_bytes(), type=_LanguageFile)
        script = msgspec.convert(tomllib.loads(SCRIPTS_FILE.read_text("utf-8"))[data.script], _Script)
        self.code = code
        self.name = data.name
        self.script = data.script
        self.joiners = script.joiners + data.joiners
        self.spelling = Spelling(script.same + data.same, script.loose + data.loose)
        self.inflection = Inflection(
            self.spelling, data.inflections, data.form_weights, data.stacked, data.stack_depth
        )
        self.stop_words = self.keys(data.stop_words)
        self.weak_words = self.keys(data.weak_words)
        self.light_words = self.keys(data.light_words)
        self.abbreviations = self.keys(data.abbreviations)
        self.verbs_lead = data.verbs_lead
        self.grammar = data.grammar

    def keys(self, words: str) -> frozenset[str]:
        return frozenset(self.spelling.keys(words.split()))

    def listed_words(self) -> frozenset[str]:
        """Every word that the data file names."""
        grammar = self.keys(" ".join([self.grammar.particles, *self.grammar.classes.values()]))
        return self.stop_words | self.weak_words | self.abbreviations | grammar


def language_codes() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.toml"))


@cache
def get_language(code: str) -> Language:
    if code not in language_codes():
        raise InputError(f"unknown language {code!r}; choose from {', '.join(language_codes())}")
    return Language(code)
