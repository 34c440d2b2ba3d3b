"""A wordnet as its reader hands it over: plain data, before compiling."""

from dataclasses import dataclass, field
from typing import NamedTuple


class SourceSynset(NamedTuple):
    """One language's words for a concept."""

    id: str
    pos: str
    lemmas: list[str]
    gloss: str = ""
    examples: tuple[str, ...] = ()


@dataclass
class Source:
    name: str
    #: Language code to synsets. An id means the same concept in every language.
    synsets: dict[str, list[SourceSynset]] = field(default_factory=dict)
    #: (from id, relation, to id). Inverses may be missing, and ids may be unknown.
    relations: list[tuple[str, str, str]] = field(default_factory=list)
    #: Synset id to the names of its ontology nodes.
    ontology: dict[str, list[str]] = field(default_factory=dict)
    #: (lemma, synset id) to how much the sense is used, in any unit, where the wordnet says.
    counts: dict[tuple[str, str], float] = field(default_factory=dict)
    #: (lemma, synset id) to its sense key.
    keys: dict[tuple[str, str], str] = field(default_factory=dict)
    #: (inflected word, lemma, part of speech), for forms that no rule gives.
    irregular: list[tuple[str, str, str]] = field(default_factory=list)
    #: A line for each piece of the source that was skipped.
    skipped: list[str] = field(default_factory=list)

    def parts_of_speech(self) -> dict[str, str]:
        """By synset id. Where languages disagree, the first in `synsets` is trusted."""
        return {synset.id: synset.pos for synsets in reversed(self.synsets.values()) for synset in synsets}
