"""CSV and TSV, as spreadsheets save them. The header row and the delimiter are found by the column's name."""

import csv
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from anekarth.batching import batches
from anekarth.errors import InputError
from anekarth.files import MAX_LINE_CHARS, split_lines
from anekarth.formats.base import OTHER_FIELDS, OWN_FIELDS, Piece, Reader, distinct

#: In a table of one column, nothing parts the cells. No text holds this character.
_NO_DELIMITER = "\0"
#: People who type a table may put a space after each.
_DELIMITERS = ("\t", ",", ", ", ";", "; ", "|")
#: The header must be among this many lines at the top.
SAMPLE_LINES = 50
_RESERVED = ("file", "row", *OWN_FIELDS, OTHER_FIELDS)


class Row(NamedTuple):
    line: int
    cells: list[str]


class Header(NamedTuple):
    """The greater is the likelier."""

    #: It has several names, and most rows below have as many cells.
    fits_rows: bool
    #: Minus its line.
    earliness: int
    delimiter: str
    names: list[str]


class SheetReader(Reader):
    def cut(self, chunks: Iterable[str]) -> Iterator[Piece]:
        csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_CHARS))
        lines = map(_ending_in_lf, split_lines(chunks, self.name))
        sample = next(batches(islice(lines, SAMPLE_LINES), len, MAX_LINE_CHARS), [])
        if not any(map(str.strip, sample)):
            return
        header = self._header(sample)
        while not header.names[-1]:
            header.names.pop()
        width, text = len(header.names), self._text_column(header.names)
        others = [place for place in range(width) if place != text]
        names = distinct([header.names[place] or f"column_{place + 1}" for place in others], _RESERVED)
        top = -header.earliness
        rows = islice(self._rows(chain(sample[top - 1 :], lines), header.delimiter, top), 1, None)
        for number, (line, cells) in enumerate(rows, 1):
            if _filled(cells[width:]):
                raise InputError(
                    f"{self.place(line)}: {len(cells)} cells, but the header has {width}; "
                    f"name each column, and put quotes round a cell that holds {header.delimiter!r}"
                )
            cells += [""] * (width - len(cells))
            fields = {name: cells[place] for name, place in zip(names, others, strict=True)}
            yield Piece(cells[text], line, self.origin(row=number) | fields)

    def _header(self, sample: Sequence[str]) -> Header:
        if headers := [header for mark in _DELIMITERS for header in self._headers(sample, mark)]:
            best = max(headers)
            return best if len(best.names) > 1 else best._replace(delimiter=_NO_DELIMITER)
        rows = (row for mark in _DELIMITERS for row in self._sample_rows(sample, mark)[:5])
        widest = max((_filled(row.cells) for row in rows), key=len, default=[])
        names = ", ".join(widest)
        raise InputError(
            f"{self.name}: no column is called {self.column!r}; use --column with one of: {names:.200}"
        )

    def _headers(self, sample: Sequence[str], delimiter: str) -> Iterator[Header]:
        """The rows that name the column. A title might too, but the rows below would not fit it."""
        rows = self._sample_rows(sample, delimiter)
        for place, (line, cells) in enumerate(rows):
            if _key(self.column) in map(_key, cells) and (
                len(delimiter) == 1 or delimiter in sample[line - 1]
            ):
                fits = [len(row.cells) == len(cells) for row in rows[place + 1 :]]
                fits_rows = len(_filled(cells)) > 1 and 2 * sum(fits) >= len(fits)
                yield Header(fits_rows, -line, delimiter, [cell.strip() for cell in cells])

    def _text_column(self, names: list[str]) -> int:
        places = [place for place, name in enumerate(names) if name == self.column]
        places = places or [place for place, name in enumerate(names) if _key(name) == _key(self.column)]
        if len(places) > 1:
            raise InputError(f"{self.name}: {len(places)} columns are called {self.column!r}; rename one")
        return places[0]

    def _sample_rows(self, sample: Sequence[str], delimiter: str) -> list[Row]:
        return list(self._rows(iter(sample), delimiter, 1, strict=False))

    def _rows(
        self, lines: Iterator[str], delimiter: str, number: int, *, strict: bool = True
    ) -> Iterator[Row]:
        """All but the empty ones."""
        mark, is_spaced = delimiter[0], len(delimiter) > 1
        for line in lines:
            cells, taken = line.removesuffix("\n").split(mark), 1
            if '"' in line or is_spaced:
                parser = csv.reader(
                    chain([line], lines), delimiter=mark, skipinitialspace=is_spaced, strict=strict
                )
                try:
                    cells, taken = next(parser), parser.line_num
                except csv.Error:
                    # Outside spreadsheets, TSV has no quoting, and a cell may open on a quotation.
                    if delimiter not in ("\t", _NO_DELIMITER) or parser.line_num > 1:
                        raise InputError(
                            f"{self.place(number)}: a quoted cell is not closed, or holds a lone quote"
                        ) from None
            if any(map(str.strip, cells)):
                yield Row(number, cells)
            number += taken


def _ending_in_lf(line: str) -> str:
    return line.rstrip("\r\n") + "\n"


def _filled(cells: Iterable[str]) -> list[str]:
    return list(filter(None, map(str.strip, cells)))


def _key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("_", " ").split())
