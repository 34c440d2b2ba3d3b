"""Personalised PageRank on the graph of synsets and terms, in its plain form."""

import numpy as np
from scipy.sparse import csr_array, diags_array

from anekarth.arrays import Array
from anekarth.wordnet.tables import Graph

DAMPING = 0.85


def transitions(graph: Graph) -> csr_array:
    """From each node, the chance of stepping to each other."""
    links = graph.links.to_scipy()
    return csr_array(diags_array(1 / np.maximum(links.sum(axis=1), 1e-30)) @ links)


def pagerank(step: csr_array, restarts: Array, steps: int) -> Array:
    """Where a walker is found who, at each step, may go back to its start. Each column is one walker."""
    rank = arriving = (1 - DAMPING) * restarts
    for _ in range(steps):
        arriving = DAMPING * (step.T @ arriving)
        rank = rank + arriving
    return rank
