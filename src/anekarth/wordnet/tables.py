"""A wordnet compiled for one language. Synsets, terms and senses are numbers that index these arrays.

A *term* is a look-up key: a lemma, or another word worth knowing as context. A *sense* is a term in a synset.
"""

import msgspec
import numpy as np
from marisa_trie import Trie

from anekarth.arrays import Array, KeySet, Ragged, Sparse, Strings

#: In place of a synset: a use that no sense fits, and a use as a name.
NO_SYNSET, NAME = -1, -2
#: Bits of `Senses.marks`: the wordnet spells it without, or with, marks that writers leave out.
PLAIN, MARKED = 1, 2
#: The terms that stand for every numeral, and for every word in another script.
NUMBER, FOREIGN = "0", "?"
#: What 1 stands for in `Affinities.cells`.
AFFINITY_UNIT = 0.05


class Lemmas(msgspec.Struct, frozen=True):
    """One language's words for the synsets, as the wordnet spells them."""

    spellings: Trie
    of_synset: Ragged
    synsets: Ragged


class Network(msgspec.Struct, frozen=True):
    """What all the languages share."""

    ids: Trie
    pos: Array
    relation_names: list[str]
    related: Ragged
    #: For each value of `related`, its place in `relation_names`.
    relation: Array
    #: Tab-separated, as are the other lists in Strings.
    ontology: Strings
    lemmas: dict[str, Lemmas]


class Senses(msgspec.Struct, frozen=True):
    """Grouped by term, as `offsets` says."""

    offsets: Array
    term: Array
    synset: Array
    pos: Array
    #: The sense's part of its term's uses.
    share: Array
    marks: Array
    #: Its lemma in the language's `Lemmas.spellings`: for a word typed without marks, and with them.
    spelling: Array


class Vocabulary(msgspec.Struct, frozen=True):
    """What turns a word of the text into its senses."""

    terms: Trie
    per_million: Array
    #: The part of a term's own spelling that is really a form of other lemmas. NaN where nobody has said.
    lent: Array
    senses: Senses
    #: A trie of multiword lemmas, as sorted `node × len(terms) + term`. A first word's node is its term,
    #: and step n leads to node `len(terms) + n`.
    phrase_steps: KeySet
    ends_phrase: Array
    #: An irregular form's key, to its (lemma key, part of speech).
    irregular: dict[str, list[tuple[str, int]]]


class Collocations(msgspec.Struct, frozen=True):
    """Neighbours that speak for a sense, as sorted keys with their log odds."""

    keys: KeySet
    log_odds: Array

    @staticmethod
    def key(sense: Array, neighbour: Array, *, after: Array | bool) -> Array:
        return (sense.astype(np.int64) << 32) + neighbour * 2 + after


class Texts(msgspec.Struct, frozen=True):
    """What people read."""

    glosses: Strings
    examples: Strings
    #: The lexicon's meaning, English, category and clues. The first is empty.
    notes: Strings
    note_of_sense: Array
    note_of_synset: Array
    sense_keys: Strings


class Graph(msgspec.Struct, frozen=True):
    #: Undirected and weighted. Its nodes are the synsets, and then the terms.
    links: Sparse
    #: Synset by term: the tf-idf of the words in its gloss and examples.
    glosses: Sparse
    idf: Array


class Affinities(msgspec.Struct, frozen=True):
    """How strongly each term speaks for each sense.

    A row is a hash table with no probing, so that a look-up is one gather. A term's rank gives its slot
    (the remainder) and its tag (the quotient). A cell's high byte is the tag, and its low the value.
    """

    cells: Array
    #: What a word picked at random adds to the row.
    mean: Array
    row_of_sense: Array
    rank_of_term: Array

    def address(self, terms: Array) -> tuple[Array, Array]:
        """Each term's slot, and its tag in the high byte."""
        tags, slots = np.divmod(self.rank_of_term[terms], self.cells.shape[1])
        return slots.astype(np.int64), (tags << 8).astype(np.uint16)

    def read(self, rows: Array, slots: Array, tags: Array) -> Array:
        """The values at a line of addresses for each row: 0 where a slot holds another term."""
        values = self.cells.take(slots + (rows * self.cells.shape[1])[:, None], mode="clip") ^ tags
        values *= values < 256
        return values.astype(np.float32)


class Tables(msgspec.Struct, frozen=True):
    name: str
    language: str
    network: Network
    vocabulary: Vocabulary
    collocations: Collocations
    texts: Texts
    graph: Graph
    affinities: Affinities
    #: The shares were counted in a corpus, and not estimated.
    has_counts: bool
