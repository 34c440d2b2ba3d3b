"""Users' text on a terminal, where it must stay text."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_LINE_BREAKS = re.compile("[\t\r\n\u2028\u2029]+")


def printable(text: str) -> str:
    """One line, with escape sequences and other controls spelt out."""
    return _CONTROLS.sub(lambda control: ascii(control[0])[1:-1], _LINE_BREAKS.sub(" ", text))


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """Rows of cells as lines, in columns two spaces apart."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    return [
        "  ".join(
            cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)
        ).rstrip()
        for row in cells
    ]


@lru_cache(maxsize=1 << 14)
def _width(text: str) -> int:
    """As the C library counts it, which most terminals follow: a spacing vowel sign takes a cell."""
    visible = (letter for letter in text if unicodedata.category(letter) not in ("Mn", "Me", "Cf"))
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in visible)
