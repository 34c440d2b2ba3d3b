"""The wordnets that `install` knows."""

from importlib import import_module
from pathlib import Path
from typing import NamedTuple, Protocol, cast

from anekarth.errors import InputError
from anekarth.wordnet.source import Source

CORE = "core"
CORE_LICENCE = "MIT; model-written entries under CFILT's synset ids"


class Reader(Protocol):
    LANDMARK: str
    FILES: tuple[str, ...]

    def read(self, folder: Path) -> Source: ...


class Published(NamedTuple):
    name: str
    title: str
    url: str
    licence: str
    main_language: str
    reader_module: str

    @property
    def reader(self) -> Reader:
        return cast(Reader, import_module(f"anekarth.wordnet.readers.{self.reader_module}"))


INDOWORDNET = Published(
    "indowordnet",
    "IndoWordNet, by CFILT (IIT Bombay) and the IndoWordNet consortium",
    "https://www.dropbox.com/s/t29eqq19nt5eygs/iwn_data.tar.gz?dl=1",
    "treat it as non-commercial: pyiwn states CC BY-SA 4.0, but CFILT's page forbids commercial use",
    "hi",
    "cfilt",
)
ENGLISH = Published(
    "english",
    "WordNet 3.0, by Princeton University",
    "https://wordnetcode.princeton.edu/3.0/WordNet-3.0.tar.gz",
    "the WordNet licence, which allows commercial use",
    "en",
    "princeton",
)
PUBLISHED = {wordnet.name: wordnet for wordnet in (INDOWORDNET, ENGLISH)}


def published(name: str) -> Published:
    if name not in PUBLISHED:
        raise InputError(f"unknown wordnet {name!r}; choose from {', '.join(PUBLISHED)}")
    return PUBLISHED[name]


def usual_wordnet(language: str) -> Published:
    return ENGLISH if language == ENGLISH.main_language else INDOWORDNET
