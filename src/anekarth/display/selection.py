"""The part of an explanation that fits a screen."""

from itertools import groupby
from math import fsum

from anekarth.explanation import Explanation
from anekarth.methods.reasons import Factor


def strongest_factors(explanation: Explanation, most: int) -> list[Factor]:
    """Those that move the choice most, in their own order. One more holds the rest, so the sums stay true."""
    factors = [factor for factor in explanation.factors if any(factor.values)]
    if len(factors) <= most:
        return factors
    places = sorted(range(len(factors)), key=lambda place: -abs(explanation.pull(factors[place])))
    rest = zip(*(factors[place].values for place in places[most - 1 :]), strict=True)
    others = Factor(f"{len(factors) - most + 1} others", list(map(fsum, rest)))
    return [*(factors[place] for place in sorted(places[: most - 1])), others]


def nearest_senses(explanation: Explanation, words: int, senses: int) -> list[list[int]]:
    """Places in `nodes`, grouped by word: the best senses of the words nearest the target."""
    nodes, target = explanation.nodes, explanation.word.start
    ranks = {sense.id: rank for rank, sense in enumerate(explanation.word.candidates)}
    strength = [0.0] * len(nodes)
    for edge in explanation.edges:
        strength[edge.source] += edge.weight
        strength[edge.target] += edge.weight

    def start(place: int) -> int:
        return nodes[place].start or 0

    def merit(place: int) -> tuple[float, ...]:
        node = nodes[place]
        rank = ranks.get(node.synset, len(ranks)) if node.start == target else 0
        return start(place), rank, not node.chosen, -(node.score or 0), -strength[place]

    of_words = sorted((place for place, node in enumerate(nodes) if node.start is not None), key=merit)
    groups = [list(group)[:senses] for _, group in groupby(of_words, start)]
    nearest = sorted(groups, key=lambda group: abs(start(group[0]) - target))[:words]
    return sorted(nearest, key=lambda group: start(group[0]))


def number(value: float, explanation: Explanation) -> str:
    return f"{value:+.2f}" if explanation.scale == "log odds" else f"{value:.3g}"
