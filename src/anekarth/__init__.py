"""Word sense disambiguation for Hindi, 17 more Indian languages and English."""

from importlib import import_module
from typing import TYPE_CHECKING

from anekarth.errors import Error, InputError, MissingExtraError, WordnetError

if TYPE_CHECKING:
    from anekarth.analysis.passage import Passage, Target
    from anekarth.corpus.run import tag_files
    from anekarth.explanation import Explanation
    from anekarth.results import TaggedText, Word
    from anekarth.search.matches import Match
    from anekarth.search.run import search_files, search_texts
    from anekarth.tagger import Tagger, load
    from anekarth.wordnet.install import install
    from anekarth.wordnet.synset import Sense, Synset
    from anekarth.wordnet.wordnet import Wordnet, open_wordnet

__version__ = "0.1.0"
__all__ = [
    "Error",
    "Explanation",
    "InputError",
    "Match",
    "MissingExtraError",
    "Passage",
    "Sense",
    "Synset",
    "TaggedText",
    "Tagger",
    "Target",
    "Word",
    "Wordnet",
    "WordnetError",
    "install",
    "load",
    "open_wordnet",
    "search_files",
    "search_texts",
    "tag_files",
]

# Imported on first use, so that `import anekarth` does not wait for numpy.
_MODULES = {
    "analysis.passage": ["Passage", "Target"],
    "corpus.run": ["tag_files"],
    "explanation": ["Explanation"],
    "results": ["TaggedText", "Word"],
    "search.matches": ["Match"],
    "search.run": ["search_files", "search_texts"],
    "tagger": ["Tagger", "load"],
    "wordnet.install": ["install"],
    "wordnet.synset": ["Sense", "Synset"],
    "wordnet.wordnet": ["Wordnet", "open_wordnet"],
}


def __getattr__(name: str) -> object:
    for module, names in _MODULES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
