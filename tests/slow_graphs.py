"""A small random wordnet, and slow, plain versions of the graph algorithms to check the methods against."""

import random
from functools import cache
from itertools import combinations, pairwise, permutations
from math import inf, log

import numpy as np

from anekarth.wordnet.compiler import compile_tables
from anekarth.wordnet.source import Source, SourceSynset
from anekarth.wordnet.wordnet import Wordnet


def compiled(source, language="hi"):
    return Wordnet(compile_tables(source, language, core=()))


_random = random.Random(7)
IDS = [str(number) for number in range(1, 31)]
#: No inflection rule joins any two of these.
WORDS = ["कट", "खट", "गट", "घट", "चट", "छट", "जट", "झट", "पट", "फट"]
SENSES = {word: _random.sample(IDS, _random.randint(2, 4)) for word in WORDS}
#: Each synset also has a word of its own, and most have Marathi words.
LEMMAS = {
    "hi": SENSES
    | {
        f"ट{first}{second}ठ": [id] for id, (first, second) in zip(IDS, permutations("कखगघचछ", 2), strict=True)
    },
    "mr": {f"{letter}ळ": _random.sample(IDS, _random.randint(1, 9)) for letter in "कखगघचछजझपफबभ"},
}
#: Three roots, and several synsets with two parents.
PARENTS = {
    id: _random.sample(IDS[:place], _random.choice([1, 1, 1, 2])) if place > 2 else []
    for place, id in enumerate(IDS)
}
OTHER_LINKS = [tuple(_random.sample(IDS, 2)) for _ in range(8)]
LINKS = {frozenset(link) for link in [*OTHER_LINKS, *((id, up) for id in IDS for up in PARENTS[id])]}


@cache
def random_wordnet():
    synsets = {
        code: [
            SourceSynset(id, "noun", lemmas)
            for id in IDS
            if (lemmas := [word for word in words if id in words[word]])
        ]
        for code, words in LEMMAS.items()
    }
    relations = [(id, "hypernym", parent) for id in IDS for parent in PARENTS[id]]
    return compiled(Source("random", synsets, relations + [(a, "also_see", b) for a, b in OTHER_LINKS]))


def climbs(id):
    """Each ancestor, and the fewest links up to it."""
    found = {id: 0}
    for parent in PARENTS[id]:
        for ancestor, links in climbs(parent).items():
            found[ancestor] = min(found.get(ancestor, inf), links + 1)
    return found


@cache
def path_similarity(a, b):
    up, down = climbs(a), climbs(b)
    return max((1 / (up[shared] + down[shared] + 1) for shared in up.keys() & down.keys()), default=0)


@cache
def simple_paths(path, length):
    """Every way to go on from a path for up to `length` links, by depth-first search."""
    onward = [id for id in IDS if length and id not in path and frozenset((path[-1], id)) in LINKS]
    return [path, *(longer for id in onward for longer in simple_paths((*path, id), length - 1))]


def joining_graph(senses_by_word, length):
    """Vertices, and weights by edge."""
    edges = {
        frozenset(link): 1
        for starts, ends in combinations(senses_by_word, 2)
        for start in starts
        for path in simple_paths((start,), length)
        if path[-1] in ends
        for link in pairwise(path)
    }
    return sorted(set().union(*senses_by_word, *edges)), edges


def distances(matrix):
    """By Floyd and Warshall."""
    result = np.where(matrix > 0, 1 / np.where(matrix > 0, matrix, 1), inf)
    np.fill_diagonal(result, 0)
    for via in range(len(result)):
        result = np.minimum(result, result[:, [via]] + result[[via]])
    return result


def adjacency(vertices, edges):
    return np.array([[edges.get(frozenset((a, b)), 0) for b in vertices] for a in vertices], float)


def centrality(vertices, edges, measure):
    matrix, size = adjacency(vertices, edges), len(vertices)
    values = degrees = matrix.sum(axis=1)
    if measure == "pagerank":
        step = np.array([row / row.sum() if row.any() else np.full(size, 1 / size) for row in matrix])
        values = np.linalg.solve(np.eye(size) - 0.85 * step.T, np.full(size, 0.15 / size))
    elif measure == "closeness":
        reached = [row[(row > 0) & (row < inf)] for row in distances(matrix)]
        values = [len(row) ** 2 / row.sum() / (size - 1) if len(row) else 0 for row in reached]
    elif measure == "betweenness":
        values = _betweenness(np.sign(matrix))
    return dict(zip(vertices, values * (degrees > 0), strict=True))


def _betweenness(matrix):
    apart = distances(matrix)
    # The shortest walks between two vertices are their shortest paths.
    counts = sum(np.linalg.matrix_power(matrix, links) * (apart == links) for links in range(len(matrix)))
    values = np.zeros(len(matrix))
    for a, via, b in permutations(range(len(matrix)), 3):
        if apart[a, via] + apart[via, b] == apart[a, b] < inf:
            values[via] += counts[a, via] * counts[via, b] / counts[a, b]
    return values


def cohesion(vertices, edges, measure):
    matrix, size = adjacency(vertices, edges), len(vertices)
    if not edges:
        return 0
    if measure == "density":
        return len(edges) / len(list(combinations(vertices, 2)))
    if measure == "entropy":
        return -sum(p * log(p) for p in matrix.sum(axis=1) / matrix.sum() if p) / log(size)
    most, least = size * size * (size - 1), size * (size - 1)
    return (most - np.minimum(distances(matrix), size).sum()) / (most - least)
