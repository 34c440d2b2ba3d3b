"""The words that describe each synset, for the Lesk measures. Synset by term, in rows of length 1."""

import numpy as np
from scipy.sparse import csr_array, diags_array

from anekarth.arrays import Sparse
from anekarth.wordnet.wordnet import Wordnet


def own_signatures(wordnet: Wordnet) -> Sparse:
    """The tf-idf of a synset's gloss and examples and, weighing as much, the idf of its lemmas."""
    graph, senses = wordnet.tables.graph, wordnet.tables.vocabulary.senses
    glosses = graph.glosses.to_scipy()
    real = (senses.synset >= 0) & ~wordnet.lookup.is_empty[senses.term]
    terms = senses.term[real]
    lemmas = csr_array((graph.idf[terms], (senses.synset[real], terms)), glosses.shape)
    return Sparse.from_scipy(_unit_rows(_unit_rows(glosses) + _unit_rows(lemmas)))


def extended_signatures(wordnet: Wordnet) -> Sparse:
    """A synset's own signature and, weighing as much, the sum of its neighbours' by every relation."""
    own, related = wordnet.derived(own_signatures).to_scipy(), wordnet.tables.network.related
    ones = np.ones(len(related.values), np.float32)
    neighbours = csr_array((ones, (related.rows(), related.values)), (own.shape[0],) * 2).sign()
    return Sparse.from_scipy(_unit_rows(own + _unit_rows(neighbours @ own)))


def _unit_rows(matrix: csr_array) -> csr_array:
    lengths = np.sqrt((matrix * matrix).sum(axis=1))
    return csr_array(diags_array(1 / np.maximum(lengths, 1e-30)) @ matrix)
