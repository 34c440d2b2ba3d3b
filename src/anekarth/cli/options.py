"""The options that several commands share."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Annotated

from cyclopts import Parameter

from anekarth.errors import InputError
from anekarth.methods import DEFAULT_METHOD, METHODS
from anekarth.progress import note
from anekarth.tagger import Tagger, load
from anekarth.wordnet.catalogue import CORE
from anekarth.wordnet.wordnet import Wordnet, open_wordnet

METHOD_HELP = f"One of {', '.join(METHODS)}. Its options follow a colon, as in `walk:window=3,sampled`."

Flag = Annotated[bool, Parameter(show_default=False)]


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class WordnetOptions:
    """
    Args:
        lang: The language's code, such as hi, mr or en.
        wordnet: core, indowordnet, english or a WN-LMF file. By default, the best that is installed.
        lexicon: A file of your own entries, to lay over the wordnet. May be repeated.
    """

    lang: str = "hi"
    wordnet: str | None = None
    lexicon: Annotated[list[str], Parameter(show_default=False)] = field(default_factory=list)

    def open(self) -> Wordnet:
        wordnet = open_wordnet(self.lang, self.wordnet, lexicon=self.lexicon)
        if wordnet.name == CORE and self.wordnet is None:
            note(
                "Using the core lexicon of common Hindi words. `anekarth install indowordnet` adds the rest."
            )
        return wordnet


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class TaggerOptions(WordnetOptions):
    """
    Args:
        min_confidence: Leave a word untagged if its best sense scores less, from 0 to 1.
    """

    method: Annotated[str, Parameter(help=METHOD_HELP)] = DEFAULT_METHOD
    min_confidence: float = 0

    def load(self) -> Tagger:
        return load(method=self.method, wordnet=self.open(), min_confidence=self.min_confidence)


WORDNET_DEFAULTS = WordnetOptions()
TAGGER_DEFAULTS = TaggerOptions()


def language_codes(given: Iterable[str] | None) -> list[str]:
    """From an option that may be repeated, or list several, as in hi,mr."""
    return [code for listed in given or () for code in listed.replace(",", " ").split()]


def as_typed(argument: str) -> str:
    """Text from the command line, read as UTF-8 even where the locale could not read it."""
    if not any("\udc80" <= letter <= "\udcff" for letter in argument):
        return argument
    try:
        return os.fsencode(argument).decode()
    except UnicodeError:
        raise InputError("the text on the command line is not UTF-8") from None
