"""An SVG document that grows downwards.

Colours are attributes, so that the picture stands alone, and classes, so that a page can restyle it.
"""

from typing import Literal

from anekarth.display.markup import escape

WIDTH, MARGIN = 440, 14
COLOURS = {
    "paper": "#fffdf9",
    "ink": "#26221d",
    "muted": "#756c60",
    "accent": "#b0530f",
    "support": "#1d7268",
}
FONTS = "'Noto Sans Devanagari', 'Nirmala UI', system-ui, sans-serif"

Colour = Literal["paper", "ink", "muted", "accent", "support"]


class Canvas:
    def __init__(self) -> None:
        self.height: float = MARGIN
        self._shapes: list[str] = []
        self._texts: list[str] = []

    def next_row(self, height: float) -> float:
        """Add a row at the bottom, and return its middle."""
        self.height += height
        return self.height - height / 2

    def caption(self, text: str) -> None:
        self.next_row(14)
        self.text(MARGIN, self.next_row(22), text, "muted", size=12)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        colour: Colour = "ink",
        *,
        size: int = 14,
        anchor: Literal["start", "middle", "end"] = "start",
        bold: bool = False,
    ) -> None:
        weight = ' font-weight="600"' if bold else ""
        place = f'x="{x:.1f}" y="{y + size / 3:.1f}" text-anchor="{anchor}"'
        self._texts.append(f'<text {place} font-size="{size}"{weight} {_fill(colour)}>{escape(text)}</text>')

    def box(
        self, x: float, y: float, width: float, height: float, colour: Colour, opacity: float = 1
    ) -> None:
        """`y` is its middle."""
        place = f'x="{x:.1f}" y="{y - height / 2:.1f}" width="{width:.1f}" height="{height:.1f}"'
        self._shapes.append(f'<rect {place} rx="3" opacity="{opacity:.2f}" {_fill(colour)}/>')

    def dot(self, x: float, y: float, radius: float, colour: Colour, tip: str) -> None:
        place = f'cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}"'
        self._shapes.append(f"<circle {place} {_fill(colour)}><title>{escape(tip)}</title></circle>")

    def line(self, path: str, width: float, colour: Colour, opacity: float, tip: str) -> None:
        stroke = f'class="line-{colour}" stroke="{COLOURS[colour]}" stroke-width="{width:.1f}"'
        title = f"<title>{escape(tip)}</title>"
        self._shapes.append(f'<path d="{path}" fill="none" {stroke} opacity="{opacity:.2f}">{title}</path>')

    def document(self, description: str) -> str:
        height = round(self.height + MARGIN)
        opening = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
            f'viewBox="0 0 {WIDTH} {height}" font-family="{FONTS}" '
            f'role="img" aria-label="{escape(description)}">'
        )
        paper = f'<rect width="{WIDTH}" height="{height}" rx="8" {_fill("paper")}/>'
        return "\n".join([opening, paper, *self._shapes, *self._texts, "</svg>\n"])


def _fill(colour: Colour) -> str:
    return f'class="fill-{colour}" fill="{COLOURS[colour]}"'
