"""Plain text, streamed as paragraphs of a bounded size."""

import io
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

import regex

from anekarth.files import StrPath, read_chunks
from anekarth.formats.base import Piece, Reader

MAX_PARAGRAPH_CHARS = 10_000
#: Where to cut a longer one, the best first. Each pattern finds its last match.
_BOUNDARIES = [
    r"[।॥|?!۔؟꯫][\"'”’)]*\s+",
    r"\.[\"'”’)]*\s+",
    r"\n",
    r"\s",
    r"[^\w\u00ad\u200b-\u200d]",
    r"[^\p{ccc=Virama}\p{Cf}](?=[^\p{M}\p{Cf}])",  # Between two syllables.
]


class Paragraph(NamedTuple):
    """Its lines are joined by LF, whatever the file had."""

    text: str
    #: The line that it starts on, from 1.
    line: int


class PlainReader(Reader):
    def cut(self, chunks: Iterable[str]) -> Iterator[Piece]:
        return (
            Piece(text, line, self.origin(line=line)) for text, line in paragraphs(chunks, lines=self.lines)
        )


def read_paragraphs(path: StrPath, *, lines: bool = False) -> Iterator[Paragraph]:
    """Stream a file's paragraphs, which blank lines part. With `lines`, every line is one, even if blank."""
    return paragraphs(read_chunks(path), lines=lines)


def paragraphs(
    chunks: Iterable[str], *, lines: bool = False, limit: int = MAX_PARAGRAPH_CHARS
) -> Iterator[Paragraph]:
    """One that is longer than `limit` comes in pieces, which add up to it."""
    held: list[str] = []
    size, line, starts_line = 0, 1, True
    for fragment in _fragments(chunks, limit):
        is_blank = starts_line and not lines and fragment.isspace()
        starts_line = fragment.endswith("\n")
        if not is_blank:
            held.append(fragment)
            size += len(fragment)
        while size - (starts_line and not is_blank) > limit:
            text = "".join(held)
            cut = _best_cut(text, limit)
            yield Paragraph(text[:cut], line)
            held, size, line = [text[cut:]], size - cut, line + text.count("\n", 0, cut)
        if held and (is_blank or (lines and starts_line)):
            text = "".join(held)
            yield Paragraph(text.removesuffix("\n"), line)
            held, size, line = [], 0, line + text.count("\n")
        line += is_blank and starts_line
    if held:
        yield Paragraph("".join(held).removesuffix("\n"), line)


def _fragments(chunks: Iterable[str], limit: int) -> Iterator[str]:
    """Lines that end in LF. A long one comes in parts, so that it is never held whole."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    rest = ""
    for chunk in chain(chunks, [None]):
        stream = io.StringIO(rest + newlines.decode(chunk or "", final=chunk is None))
        rest = ""
        for fragment in iter(partial(stream.readline, limit), ""):
            if fragment.endswith("\n") or len(fragment) == limit or chunk is None:
                yield fragment
            else:
                rest = fragment


def _best_cut(text: str, limit: int) -> int:
    """It falls in the second half, so that the time stays linear."""
    found = (regex.search(f"(?r){boundary}", text, pos=limit // 2, endpos=limit) for boundary in _BOUNDARIES)
    return next((match.end() for match in found if match), limit)
