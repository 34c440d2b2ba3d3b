"""Which terms each synset's gloss, examples and clues hold."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array, diags_array

from anekarth.arrays import Array, shares
from anekarth.lexicon.entries import HEADWORD
from anekarth.text.tokens import Tokens, tokenise
from anekarth.wordnet.compiler.vocabulary import Words
from anekarth.wordnet.lookup import Lookup
from anekarth.wordnet.scan import scan
from anekarth.wordnet.tables import NAME, Network

EXAMPLE_WEIGHT = 0.7
#: A pivot word is translated only into words that are at least this likely.
MIN_TRANSLATION = 0.08


@dataclass
class Mentions:
    #: Synset by term.
    definitions: csr_array
    clues: csr_array
    #: Sense by term.
    sense_clues: csr_array
    #: Synset by term: each sense's share of its term.
    lemmas: csr_array


def count_mentions(words: Words, network: Network) -> Mentions:
    senses = words.vocabulary.senses
    lookup = Lookup(words.language, words.vocabulary)
    synset_count, term_count = len(network.ids), len(words.vocabulary.terms)

    def count(tokens: Tokens, row_of_text: Array, weight_of_text: Array, rows: int) -> csr_array:
        terms = scan(tokens, lookup).context
        text = tokens.text[terms >= 0]
        return csr_array((weight_of_text[text], (row_of_text[text], terms[terms >= 0])), (rows, term_count))

    numbers = np.array([network.ids[synset.id] for synset in words.synsets])
    weights = np.repeat([1, EXAMPLE_WEIGHT], len(numbers))
    definitions = count(words.definitions, np.tile(numbers, 2), weights, synset_count)

    described = np.array([n for n, sense in enumerate(words.drafts) if sense.use and sense.synset >= 0], int)
    uses = [use for number in described if (use := words.drafts[number].use)]
    clues = tokenise([", ".join(use.clues).replace(HEADWORD, "") for use in uses], words.language)
    sense_clues = count(clues, described, np.ones(len(uses)), len(words.drafts)).sign()
    meanings = tokenise([use.meaning for use in uses], words.language)
    definitions += count(meanings, senses.synset[described], np.ones(len(uses)), synset_count)

    real = (senses.synset >= 0).nonzero()[0]
    of_synset = csr_array(
        (np.ones(len(real)), (senses.synset[real], real)), (synset_count, len(words.drafts))
    )
    lemmas = csr_array(
        (senses.share[real], (senses.synset[real], senses.term[real])), (synset_count, term_count)
    )
    return Mentions(definitions, of_synset @ sense_clues, sense_clues, lemmas)


def borrow_mentions(own: Mentions, words: Words, borrowed: Mentions) -> Mentions:
    """Add the pivot's definitions and clues, translated word by word through the shared synsets."""
    senses = words.vocabulary.senses
    real = senses.synset >= 0
    choice = shares(senses.synset - NAME, words.vocabulary.per_million[senses.term] * senses.share)
    wording = csr_array((choice[real], (senses.synset[real], senses.term[real])), own.lemmas.shape)
    translation = csr_array(borrowed.lemmas.T @ wording)
    translation = normalised(translation * (normalised(translation) >= MIN_TRANSLATION))
    return Mentions(
        own.definitions + borrowed.definitions @ translation,
        own.clues + borrowed.clues @ translation,
        own.sense_clues,
        own.lemmas,
    )


def normalised(matrix: csr_array) -> csr_array:
    """Each row scaled to a sum of 1, unless it is empty."""
    return csr_array(diags_array(1 / np.maximum(matrix.sum(axis=1), 1e-30)) @ matrix)
