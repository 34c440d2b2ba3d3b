"""Measures of an undirected graph: of each vertex (local), and of the whole (global)."""

import sys
from typing import Literal, NamedTuple

import numpy as np
import rustworkx as rx

from anekarth.arrays import Array, run_starts

Local = Literal["degree", "pagerank", "closeness", "betweenness"]
Global = Literal["density", "compactness", "entropy"]

#: rustworkx's threads would add floats in no fixed order, and do not survive a fork.
_ONE_THREAD = sys.maxsize


class Graph(NamedTuple):
    """Vertices are numbered below `size`. Each edge is listed once, and a heavier edge is a closer tie."""

    size: int
    source: Array
    target: Array
    weight: Array

    def degrees(self) -> Array:
        ends = np.concatenate([self.source, self.target])
        return np.bincount(ends, np.concatenate([self.weight, self.weight]), self.size).astype(float)


def centralities(graph: Graph, measure: Local) -> Array:
    """For each vertex, and 0 for one that has no edge.

    Closeness takes an edge's length as 1 / its weight, and is scaled by the part of the graph in reach.
    Betweenness counts shortest paths in edges, whatever their weights.
    """
    degrees = graph.degrees()
    if measure == "degree" or not degrees.any():
        return degrees
    if measure == "pagerank":
        values = rx.pagerank(_rustworkx(graph).to_directed(), weight_fn=float, tol=1e-12, max_iter=500)
    elif measure == "closeness":
        values = rx.graph_newman_weighted_closeness_centrality(
            _rustworkx(graph), weight_fn=float, parallel_threshold=_ONE_THREAD
        )
    else:
        values = rx.graph_betweenness_centrality(_rustworkx(graph), parallel_threshold=_ONE_THREAD)
    return np.asarray(np.array([values[vertex] for vertex in range(graph.size)]) * (degrees > 0))


def cohesion(graph: Graph, measure: Global) -> float:
    """How well a graph of unit weights holds together, from 0 to 1."""
    size, edges = graph.size, len(graph.source)
    if not edges:
        return 0
    pairs = size * (size - 1)
    if measure == "density":
        return 2 * edges / pairs
    if measure == "entropy":
        degrees = graph.degrees()
        chances = degrees[degrees > 0] / (2 * edges)
        return float(-(chances * np.log(chances)).sum() / np.log(size))
    return (size * pairs - _total_distance(graph)) / (size * pairs - pairs)


def _total_distance(graph: Graph) -> int:
    """Over all ordered pairs, with a pair that no path joins as `size` apart.

    All vertices search breadth first at once, a bit each: many times faster than a matrix of distances.
    """
    size, vertices = graph.size, np.arange(graph.size)
    here = np.concatenate([vertices, graph.source, graph.target])
    order = here.argsort()
    neighbours = np.concatenate([vertices, graph.target, graph.source])[order]
    starts = run_starts(here[order])
    reached = np.zeros((-(-size // 64), size), np.uint64)
    reached[vertices // 64, vertices] = 1 << (vertices % 64).astype(np.uint64)
    total, joined = 0, size
    for distance in range(1, size):
        reached = np.bitwise_or.reduceat(reached.take(neighbours, axis=1), starts, axis=1)
        if not (new := int(np.bitwise_count(reached).sum()) - joined):
            break
        total, joined = total + distance * new, joined + new
    return total + size * (size * size - joined)


def _rustworkx(graph: Graph) -> "rx.PyGraph[None, float]":
    converted: rx.PyGraph[None, float] = rx.PyGraph()
    converted.add_nodes_from([None] * graph.size)
    edges = zip(graph.source.tolist(), graph.target.tolist(), graph.weight.tolist(), strict=True)
    converted.add_edges_from(list(edges))
    return converted
