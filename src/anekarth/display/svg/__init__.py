"""Explanations as pictures, narrow enough for a phone."""

from collections.abc import Sequence

from anekarth.display.labels import meaning, percent, short_name, shortened
from anekarth.display.svg.canvas import MARGIN, WIDTH, Canvas
from anekarth.display.svg.factors import draw_factors, draw_matrix
from anekarth.display.svg.graph import draw_graph
from anekarth.explanation import Explanation


def picture(explanations: Sequence[Explanation]) -> str:
    """An SVG document, with one explanation under another."""
    canvas = Canvas()
    for explanation in explanations:
        _draw_heading(canvas, explanation)
        if explanation.nodes:
            draw_graph(canvas, explanation)
        if explanation.matrix:
            draw_matrix(canvas, explanation)
        elif len(explanation.word.candidates) > 1 and not _is_in_graph(explanation):
            draw_factors(canvas, explanation)
    return canvas.document("; ".join(map(_verdict, explanations)))


def _is_in_graph(explanation: Explanation) -> bool:
    """Whether the one factor is the centrality that the graph shows."""
    return len(explanation.factors) == 1 and any(node.score is not None for node in explanation.nodes)


def _draw_heading(canvas: Canvas, explanation: Explanation) -> None:
    y = canvas.next_row(28)
    canvas.text(MARGIN, y, _verdict(explanation), size=17, bold=True)
    canvas.text(WIDTH - MARGIN, y, percent(explanation.word.confidence), "accent", size=17, anchor="end")
    how = "a tie, so the commoner sense" if explanation.is_tie else meaning(explanation.word.candidates[0])
    line = f"{shortened(how, 40)} · {explanation.method} · {explanation.wordnet}"
    canvas.text(MARGIN, canvas.next_row(22), line, "muted", size=12)


def _verdict(explanation: Explanation) -> str:
    word = explanation.word
    name = shortened(short_name(word.candidates[0]), 20)
    return f"{shortened(word.text, 18)}: {name}"
