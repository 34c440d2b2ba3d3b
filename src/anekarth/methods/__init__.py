"""The methods. Each is a module with an `Options` struct, and the functions `score` and `explain`.

`score(analysis, wordnet, options)` returns a number for each candidate, none negative, the highest best. It
needs to fill in only `analysis.doubtful`'s. The tagger scales each word's to a sum of 1, and breaks ties by
the prior. `explain(analysis, wordnet, options, word)` gives the `Reasons` for one doubtful word's scores.
"""

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol, cast

import msgspec

from anekarth.errors import InputError

if TYPE_CHECKING:
    from anekarth.analysis.analysis import Analysis
    from anekarth.arrays import Array
    from anekarth.methods.reasons import Reasons
    from anekarth.wordnet.wordnet import Wordnet

DEFAULT_METHOD = "affinity"
METHODS = {
    "affinity": "personalised PageRank worked out in advance, with the lexicon's shares and clues",
    "first": "the commonest sense",
    "lesk": "extended gloss overlap",
    "pagerank": "personalised PageRank for each word, as UKB runs it",
    "walk": "the heaviest path through the senses of neighbouring words (Jha et al., 2023)",
    "relatedness": "similarity to the nearest nouns (Singh et al., 2013)",
    "centrality": "the most central sense in a graph of similarities (Patil and Patankar, 2018)",
    "connectivity": "the best-connected sense among the wordnet's paths (Patil and Patankar, 2018)",
    "joint": "connectivity, pooled over the word's translations (Patil and Patankar, 2018)",
}


class Method(Protocol):
    Options: type[msgspec.Struct]

    def score(self, analysis: "Analysis", wordnet: "Wordnet", options: Any) -> "Array": ...

    def explain(self, analysis: "Analysis", wordnet: "Wordnet", options: Any, word: int) -> "Reasons": ...


def get_method(name: str) -> Method:
    if name not in METHODS:
        raise InputError(f"unknown method {name!r}; choose from {', '.join(METHODS)}")
    return cast(Method, import_module(f"{__name__}.{name}"))


def parse_method(spec: str, options: Mapping[str, object]) -> tuple[str, msgspec.Struct]:
    """A method's name and options, from `walk:window=3,sampled=true` and any more options."""
    name, _, listed = spec.partition(":")
    kind = get_method(name).Options
    pairs = (item.partition("=") for item in listed.split(",") if item)
    given = {key.strip().replace("-", "_"): value.strip() or "true" for key, _, value in pairs} | dict(
        options
    )
    if unknown := given.keys() - set(kind.__struct_fields__):
        known = ", ".join(kind.__struct_fields__) or "none"
        raise InputError(f"the method {name} has no option {min(unknown)!r}; it has {known}")
    try:
        return name, msgspec.convert(given, kind, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(f"the method {name}: {error}".replace("`$.", "`")) from None
