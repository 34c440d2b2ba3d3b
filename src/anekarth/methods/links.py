"""Reading a method's graph, as `Reasons` gives it."""

from collections import defaultdict
from collections.abc import Sequence

from anekarth.methods.reasons import Edge, Factor, Node


def neighbours(edges: Sequence[Edge]) -> dict[int, dict[int, float]]:
    """For each node, the weight of its edge to each other."""
    found: dict[int, dict[int, float]] = defaultdict(dict)
    for edge in edges:
        found[edge.source][edge.target] = found[edge.target][edge.source] = edge.weight
    return found


def word_links(
    nodes: Sequence[Node], edges: Sequence[Edge], start: int, synsets: Sequence[str]
) -> list[Factor]:
    """How strongly each other word is joined to these senses of the word at `start`.

    An edge counts for its weight, divided by the number of steps to it through synsets of no word.
    """
    near = neighbours(edges)
    links: dict[tuple[int, str], list[float]] = defaultdict(lambda: [0.0] * len(synsets))
    for origin, sense in enumerate(nodes):
        if sense.start != start or sense.synset not in synsets:
            continue
        steps, queue = {origin: 1}, [origin]
        for place in queue:
            for other, weight in near[place].items():
                if (node := nodes[other]).start is None:
                    if other not in steps:
                        steps[other] = steps[place] + 1
                        queue.append(other)
                elif node.start != start:
                    links[node.start, node.word][synsets.index(sense.synset)] += weight / steps[place]
    return [Factor(word, values, at, at + len(word)) for (at, word), values in links.items()]
