"""An explanation as plain text."""

from collections.abc import Sequence
from math import fsum

from anekarth.display.labels import meaning, percent, shortened
from anekarth.display.selection import nearest_senses, number, strongest_factors
from anekarth.explanation import Explanation
from anekarth.methods.reasons import Factor
from anekarth.terminal import aligned, printable

COLUMNS, FACTORS, MATRIX_ROWS = 8, 24, 24
GRAPH_WORDS, GRAPH_SENSES = 12, 4
EXCERPT_CHARS = 50


def report(explanation: Explanation) -> str:
    parts = [_heading(explanation), _candidates(explanation)]
    if len(explanation.word.candidates) > 1:
        parts += [_factors(explanation), _graph(explanation), _matrix(explanation)]
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def _heading(explanation: Explanation) -> list[str]:
    text, word = explanation.text, explanation.word
    before = shortened(text[: word.start][::-1], EXCERPT_CHARS)[::-1]
    lines = [
        f"{before}[{word.text}]{shortened(text[word.end :], EXCERPT_CHARS)}",
        f"{word.text} ({word.start}-{word.end}) is {word.candidates[0].id}, "
        f"by {explanation.method} on {explanation.wordnet}.",
    ]
    if len(word.candidates) == 1:
        lines.append("It has only this sense.")
    elif explanation.is_tie:
        lines.append("The evidence left the best two level, so the commoner sense won.")
    elif clues := explanation.clues():
        lines.append(f"Clues: {', '.join(clue.label for clue in clues[:8])}")
    return list(map(printable, lines))


def _candidates(explanation: Explanation) -> list[str]:
    return aligned(
        [
            [sense.id, percent(score), sense.lemma, sense.pos, sense.english, shortened(meaning(sense), 60)]
            for sense, score in explanation.word.senses
        ]
    )


def _factors(explanation: Explanation) -> list[str]:
    rows = [*strongest_factors(explanation, FACTORS), Factor("total", explanation.totals)]
    return _table(explanation, "term by sense" if _matrix_is_summed(explanation) else explanation.scale, rows)


def _matrix(explanation: Explanation) -> list[str]:
    if not explanation.matrix or _matrix_is_summed(explanation):
        return []
    rows = sorted(explanation.matrix, key=lambda row: not any(row.values))[:MATRIX_ROWS]
    hidden = len(explanation.matrix) - len(rows)
    return [*_table(explanation, "term by sense", rows), *([f"and {hidden} more terms"] if hidden else [])]


def _matrix_is_summed(explanation: Explanation) -> bool:
    """Then its rows are the factors, and one table shows both."""
    factors, rows = (
        [row for row in table if any(row.values)] for table in (explanation.factors, explanation.matrix)
    )
    return bool(explanation.matrix) and factors == rows


def _table(explanation: Explanation, corner: str, rows: Sequence[Factor]) -> list[str]:
    """A column for each candidate. Those that do not fit go in further blocks."""
    labels = [corner, *(row.label for row in rows)]
    columns = [
        [sense.id, *(number(row.values[place], explanation) for row in rows)]
        for place, sense in enumerate(explanation.word.candidates)
    ]
    columns = [[cell.rjust(max(map(len, column))) for cell in column] for column in columns]
    blocks = (columns[first : first + COLUMNS] for first in range(0, len(columns), COLUMNS))
    return [line for block in blocks for line in ["", *aligned(list(zip(labels, *block, strict=True)))]][1:]


def _graph(explanation: Explanation) -> list[str]:
    nodes, edges = explanation.nodes, explanation.edges
    if not nodes:
        return []
    rows = [
        [
            node.word if place == group[0] else "",
            f"{'*' if node.chosen else ' '} {node.synset}",
            "" if node.score is None else f"{node.score:.3g}",
            shortened(node.label, 40),
        ]
        for group in nearest_senses(explanation, GRAPH_WORDS, GRAPH_SENSES)
        for place in group
        for node in [nodes[place]]
    ]
    lines = [f"The graph has {len(nodes)} nodes and {len(edges)} edges. Each word's best senses (* chosen):"]
    lines += aligned(rows)
    if won := [edge for edge in edges if edge.on_winning_path]:
        names = [f"{node.word or node.label} {node.synset}" for node in nodes]
        lines += ["", f"The winning edges weigh {fsum(edge.weight for edge in won):.3g}:"]
        lines += aligned(
            [[names[edge.source], f"-- {edge.weight:.3g} --", names[edge.target]] for edge in won[:FACTORS]]
        )
    return lines
