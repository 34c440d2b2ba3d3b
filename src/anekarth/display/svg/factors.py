"""Drawing what each factor, or each of `joint`'s terms, gives each sense."""

from anekarth.display.labels import percent, short_name, shortened
from anekarth.display.selection import number, strongest_factors
from anekarth.display.svg.canvas import MARGIN, WIDTH, Canvas, Colour
from anekarth.explanation import Explanation

SENSES, FACTORS, TERMS = 4, 10, 16
LEFT, RIGHT = 112, 282
ROW, SENSE_ROW = 30, 48


def draw_factors(canvas: Canvas, explanation: Explanation) -> None:
    """Factors on the left, linked to the senses on the right that they favour."""
    factors, senses = strongest_factors(explanation, FACTORS), explanation.word.senses[:SENSES]
    if not factors:
        canvas.caption("The context gave no evidence.")
        return
    canvas.caption("What speaks for each sense: the wider the line, the more")
    height = max(len(factors) * ROW, len(senses) * SENSE_ROW)
    top = canvas.next_row(height) - height / 2
    factor_y, sense_y = (
        [top + height * (row + 0.5) / rows for row in range(rows)] for rows in (len(factors), len(senses))
    )
    # Adding the same to all log odds changes nothing, so each factor's least is drawn as nothing.
    floors = [min(factor.values[:SENSES]) if explanation.scale == "log odds" else 0 for factor in factors]
    leads = [
        [value - floor for value in factor.values[:SENSES]]
        for factor, floor in zip(factors, floors, strict=True)
    ]
    widest = max(map(max, leads)) or 1

    for place in reversed(range(len(senses))):
        colour: Colour = "muted" if place else "accent"
        (sense, score), end = senses[place], sense_y[place]
        for factor, lead, y in zip(factors, leads, factor_y, strict=True):
            if (strength := lead[place] / widest) > 0.03:
                middle = (LEFT + RIGHT) / 2
                path = f"M{LEFT} {y:.1f}C{middle} {y:.1f} {middle} {end:.1f} {RIGHT} {end:.1f}"
                tip = f"{factor.label} gives {sense.id} {number(factor.values[place], explanation)}"
                canvas.line(path, 0.6 + 9 * strength, colour, 0.25 if place else 0.7, tip)
        canvas.dot(RIGHT, end, 6, colour, sense.gloss)
        canvas.text(
            RIGHT + 14,
            end - 8,
            shortened(short_name(sense), 17),
            "ink" if place else "accent",
            bold=not place,
        )
        detail = f"{percent(score)} · total {number(explanation.totals[place], explanation)}"
        canvas.text(RIGHT + 14, end + 10, detail, "muted", size=12)

    clues = explanation.clues()
    for factor, y in zip(factors, factor_y, strict=True):
        colour = "support" if factor in clues else "muted" if factor.start is None else "ink"
        canvas.dot(LEFT, y, 5, colour, factor.label)
        canvas.text(LEFT - 12, y, shortened(factor.label, 14), colour, anchor="end", bold=factor in clues)


def draw_matrix(canvas: Canvas, explanation: Explanation) -> None:
    rows, senses = explanation.matrix, explanation.word.candidates[:SENSES]
    # A term that has several of the senses had a choice to make, so it tells most.
    kept = sorted(rows, key=lambda row: -sum(map(bool, row.values[:SENSES])))[:TERMS]
    canvas.caption(f"Each term's score for each sense ({len(kept)} of {len(rows)} terms)")
    left = LEFT + 24
    width = (WIDTH - MARGIN - left) / len(senses)
    columns = [left + width * (place + 0.5) for place in range(len(senses))]
    y = canvas.next_row(ROW)
    for place, (x, sense) in enumerate(zip(columns, senses, strict=True)):
        name = shortened(short_name(sense), 10)
        canvas.text(x, y, name, "ink" if place else "accent", size=12, anchor="middle", bold=not place)

    highest = max(max(row.values) for row in rows) or 1
    for row in sorted(kept, key=rows.index):
        y = canvas.next_row(24)
        canvas.text(left - 8, y, shortened(row.label, 18), size=13, anchor="end")
        for x, value in zip(columns, row.values, strict=False):
            canvas.box(x - width / 2 + 1, y, width - 2, 22, "accent", 0.04 + 0.45 * value / highest)
            if value:
                canvas.text(x, y, f"{value:.2f}", size=12, anchor="middle")
    y = canvas.next_row(ROW)
    canvas.text(left - 8, y, "combined", "muted", size=13, anchor="end")
    for x, score in zip(columns, explanation.word.scores, strict=False):
        canvas.text(x, y, percent(score), size=13, anchor="middle", bold=True)
