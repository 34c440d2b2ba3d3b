"""One undirected graph of synsets and terms."""

import numpy as np
from scipy.sparse import block_array, csr_array

from anekarth.arrays import Sparse
from anekarth.wordnet.compiler.mentions import Mentions, normalised
from anekarth.wordnet.tables import Graph, Network

RELATION_WEIGHT = 0.3
#: The total weight of a synset's links to its clues. Those to the words of its definitions total 1.
CLUE_WEIGHT = 5
#: A term's links to its own senses total `min(use, MAX_USE) ** USE_POWER + MIN_LEMMA_WEIGHT`, where use is
#: the weight of its other links.
MAX_USE, USE_POWER, MIN_LEMMA_WEIGHT = 3, 0.7, 0.05


def compile_graph(network: Network, mentions: Mentions) -> Graph:
    size = len(network.ids)
    holders = (mentions.definitions + mentions.clues).minimum(1).sum(axis=0)
    idf = np.log((size + 1) / (holders + 1))
    glosses = normalised(mentions.definitions * idf)
    words = glosses + CLUE_WEIGHT * normalised(mentions.clues * idf)
    words += mentions.lemmas * (np.minimum(words.sum(axis=0), MAX_USE) ** USE_POWER + MIN_LEMMA_WEIGHT)

    related = network.related
    relations = csr_array((np.ones(len(related.values)), (related.rows(), related.values)), (size, size))
    links = block_array([[RELATION_WEIGHT * relations.sign(), words], [words.T, None]], format="csr")
    return Graph(Sparse.from_scipy(links), Sparse.from_scipy(glosses), idf.astype(np.float32))
