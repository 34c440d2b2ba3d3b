"""Drawing a method's graph: the senses in a column, word by word, and their edges as arcs beside them."""

from statistics import fmean

from anekarth.display.labels import shortened
from anekarth.display.selection import nearest_senses
from anekarth.display.svg.canvas import MARGIN, WIDTH, Canvas, Colour
from anekarth.explanation import Explanation
from anekarth.methods.links import neighbours

WORDS, SENSES, PATH_SYNSETS, EDGES = 7, 4, 24, 150
ROW = 21
#: Where the senses' dots stand, and the room to their right.
SPINE = 272
REACH = WIDTH - MARGIN - SPINE

Points = dict[int, tuple[float, float]]


def draw_graph(canvas: Canvas, explanation: Explanation) -> None:
    nodes = explanation.nodes
    groups = nearest_senses(explanation, WORDS, SENSES)
    between = _path_synsets(explanation, {place for group in groups for place in group})
    shown = sum(map(len, groups)) + len(between)
    has_path = any(edge.on_winning_path for edge in explanation.edges)
    canvas.caption(
        f"The graph{', with the winning path' if has_path else ''} ({shown} of {len(nodes)} nodes)"
    )

    points: Points = {}
    for group in groups:
        canvas.next_row(8)
        points |= {place: (SPINE, canvas.next_row(ROW)) for place in group}
        _draw_word(canvas, explanation, group, points)
    _place_between(explanation, between, points)
    _draw_edges(canvas, explanation, points)
    highest = max(nodes[place].score or 0 for place in points) or 1
    for place, (x, y) in points.items():
        node = nodes[place]
        radius = 3 + 4 * max((node.score or 0) / highest, 0) ** 0.5
        canvas.dot(x, y, radius, "accent" if node.chosen else "muted", f"{node.label} ({node.synset})")


def _draw_word(canvas: Canvas, explanation: Explanation, group: list[int], points: Points) -> None:
    first, top = explanation.nodes[group[0]], points[group[0]][1]
    is_target = first.start == explanation.word.start
    middle, height = top + ROW * (len(group) - 1) / 2, ROW * len(group) + 2
    canvas.box(
        MARGIN,
        middle,
        SPINE - MARGIN,
        height,
        "accent" if is_target else "muted",
        0.13 if is_target else 0.06,
    )
    canvas.text(MARGIN + 6, middle, shortened(first.word, 10), bold=is_target)
    for place in group:
        node, y = explanation.nodes[place], points[place][1]
        colour: Colour = "accent" if node.chosen else "muted"
        room = 12 if node.score is None else 62
        canvas.text(
            SPINE - room, y, shortened(node.label, 18), colour, size=12, anchor="end", bold=node.chosen
        )
        if node.score is not None:
            canvas.text(SPINE - 12, y, f"{node.score:.3g}", colour, size=11, anchor="end")


def _path_synsets(explanation: Explanation, senses: set[int]) -> list[int]:
    """The synsets that stand between the senses shown, those near the target's first."""
    nodes, near = explanation.nodes, neighbours(explanation.edges)
    found: list[int] = []
    ring = sorted(place for place in senses if nodes[place].start == explanation.word.start)
    while ring and len(found) < PATH_SYNSETS:
        reached = {other for place in ring for other in near[place] if nodes[other].start is None}
        ring = sorted(reached.difference(found), key=lambda other: (-len(near[other].keys() & senses), other))
        found += ring
    kept = found[:PATH_SYNSETS]
    while dead_ends := [place for place in kept if len(near[place].keys() & senses.union(kept)) < 2]:
        kept = [place for place in kept if place not in dead_ends]
    return kept


def _place_between(explanation: Explanation, between: list[int], points: Points) -> None:
    """Each synset on a path settles at its neighbours' mean height. Then they are spread out."""
    near = neighbours(explanation.edges)
    heights = {place: y for place, (_, y) in points.items()}
    top, bottom = min(heights.values()), max(heights.values())
    heights |= dict.fromkeys(between, (top + bottom) / 2)
    for place in between * 10:
        heights[place] = fmean(heights[other] for other in near[place] if other in heights)
    for row, place in enumerate(sorted(between, key=heights.__getitem__)):
        touches_sense = any(explanation.nodes[other].start is not None for other in near[place])
        depth = (0.5 if touches_sense else 0.8) + 0.15 * (row % 2)
        points[place] = SPINE + REACH * depth, top + (bottom - top) * (row + 0.5) / len(between)


def _draw_edges(canvas: Canvas, explanation: Explanation, points: Points) -> None:
    nodes = explanation.nodes
    edges = [edge for edge in explanation.edges if edge.source in points and edge.target in points]
    edges = sorted(edges, key=lambda edge: (edge.on_winning_path, edge.weight))[-EDGES:]
    heaviest = max((edge.weight for edge in edges), default=0) or 1
    for edge in edges:
        (x1, y1), (x2, y2) = points[edge.source], points[edge.target]
        # An edge within one column bows out, to clear the dots between its ends.
        bend = min(12 + abs(y2 - y1) * 0.6, REACH * 1.3 if x1 == SPINE else 16) if x1 == x2 else 0
        path = f"M{x1:.1f} {y1:.1f}C{x1 + bend:.1f} {y1:.1f} {x2 + bend:.1f} {y2:.1f} {x2:.1f} {y2:.1f}"
        ends, strength = (nodes[edge.source], nodes[edge.target]), edge.weight / heaviest
        tip = f"{ends[0].label} – {ends[1].label}: {edge.weight:.3g}"
        if edge.on_winning_path:
            canvas.line(path, 2 + 2 * strength, "accent", 0.9, tip)
        elif any(end.chosen and end.start == explanation.word.start for end in ends):
            canvas.line(path, 0.6 + 1.8 * strength, "accent", 0.3 + 0.35 * strength, tip)
        else:
            canvas.line(path, 0.5 + 1.2 * strength, "muted", 0.15 + 0.3 * strength, tip)
