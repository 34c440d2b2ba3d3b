"""Synsets and senses: light views of a compiled wordnet."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from anekarth.text.inflection import PARTS_OF_SPEECH

if TYPE_CHECKING:
    from anekarth.wordnet.wordnet import Wordnet


@dataclass(frozen=True, repr=False)
class Synset:
    """A concept, and the words for it. Its id means the same in every language of its wordnet."""

    wordnet: "Wordnet"
    #: Its place in the compiled tables.
    number: int

    @cached_property
    def id(self) -> str:
        return str(self.wordnet.tables.network.ids.restore_key(self.number))

    @cached_property
    def pos(self) -> str:
        return PARTS_OF_SPEECH[int(self.wordnet.tables.network.pos[self.number])]

    @cached_property
    def gloss(self) -> str:
        """The wordnet's definition: Hindi's where the language has none, and `meaning` in the core."""
        return self.wordnet.tables.texts.glosses[self.number] or self.meaning

    @property
    def examples(self) -> list[str]:
        return _split(self.wordnet.tables.texts.examples[self.number])

    @property
    def meaning(self) -> str:
        """The lexicon's few words for it. Empty, as are `english` and `category`, where it has no entry."""
        return self._note[0]

    @cached_property
    def english(self) -> str:
        return self._note[1]

    @property
    def category(self) -> str:
        return self._note[2]

    @property
    def ontology(self) -> list[str]:
        return _split(self.wordnet.tables.network.ontology[self.number])

    def lemmas(self, language: str | None = None) -> list[str]:
        """Its words, in the wordnet's own language unless another is named."""
        lemmas = self.wordnet.lemma_table(language or self.wordnet.language)
        return [lemmas.spellings.restore_key(spelling) for spelling in lemmas.of_synset[self.number].tolist()]

    def translate(self, language: str) -> list[str]:
        """Its words in another language. In an Indian wordnet, `en` gives the lexicon's English."""
        if language == "en" and language not in self.wordnet.languages:
            return self.english.split(", ") if self.english else []
        return self.lemmas(language)

    def translations(self) -> dict[str, list[str]]:
        """Its words in each other language that has any."""
        others = (code for code in self.wordnet.languages if code != self.wordnet.language)
        return {code: lemmas for code in others if (lemmas := self.lemmas(code))}

    def relations(self) -> dict[str, list["Synset"]]:
        """Its neighbours by relation, inverses included."""
        network = self.wordnet.tables.network
        found: dict[str, list[Synset]] = {}
        for edge in range(network.related.offsets[self.number], network.related.offsets[self.number + 1]):
            neighbour = Synset(self.wordnet, int(network.related.values[edge]))
            found.setdefault(network.relation_names[network.relation[edge]], []).append(neighbour)
        return found

    def related(self, relation: str) -> list["Synset"]:
        """Its neighbours by one relation, such as `hypernym`."""
        return self.relations().get(relation, [])

    @property
    def _note(self) -> list[str]:
        texts = self.wordnet.tables.texts
        return texts.notes[texts.note_of_synset[self.number]].split("\t")

    def __repr__(self) -> str:
        return f"Synset({self.id!r}, {', '.join(self.lemmas()[:3])!r})"


@dataclass(frozen=True, repr=False)
class Sense(Synset):
    """A synset as one lemma means it."""

    #: Its place in the table of senses.
    row: int
    #: The word was typed with marks such as a nukta, so `lemma` has them too, if the wordnet does.
    marked: bool = field(default=False, compare=False)

    @cached_property
    def lemma(self) -> str:
        spellings = self.wordnet.lemma_table(self.wordnet.language).spellings
        return str(
            spellings.restore_key(self.wordnet.tables.vocabulary.senses.spelling[self.row, int(self.marked)])
        )

    @cached_property
    def key(self) -> str:
        """Princeton WordNet's sense key. Empty in other wordnets."""
        return self.wordnet.tables.texts.sense_keys[self.row]

    @property
    def share(self) -> float:
        """The estimated part of the lemma's uses that have this sense."""
        return float(self.wordnet.tables.vocabulary.senses.share[self.row])

    @property
    def clues(self) -> list[str]:
        texts = self.wordnet.tables.texts
        return texts.notes[texts.note_of_sense[self.row]].split("\t")[3].split()

    @property
    def synset(self) -> Synset:
        return Synset(self.wordnet, self.number)

    @property
    def _note(self) -> list[str]:
        texts = self.wordnet.tables.texts
        own = texts.notes[texts.note_of_sense[self.row]].split("\t")
        return [field or shared for field, shared in zip(own, super()._note, strict=True)]

    def __repr__(self) -> str:
        return f"Sense({self.id!r}, {self.lemma!r}, {self.english or self.gloss!r})"


def _split(fields: str) -> list[str]:
    return fields.split("\t") if fields else []
