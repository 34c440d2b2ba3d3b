import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import groupby
from typing import Annotated, Literal

from cyclopts import Parameter

from anekarth.cli import BAD_INPUT
from anekarth.cli.options import TAGGER_DEFAULTS, Flag, TaggerOptions, as_typed
from anekarth.corpus.paths import is_folder, refuse_overwriting
from anekarth.errors import InputError
from anekarth.files import STANDARD_STREAM, StrPath, display_name
from anekarth.formats import InputFormat
from anekarth.progress import note
from anekarth.search.matches import Match
from anekarth.search.printer import Printer
from anekarth.search.query import Query
from anekarth.search.run import text_files
from anekarth.search.searcher import Searcher
from anekarth.terminal import printable

NO_MATCH = 1


def search(
    word: str,
    /,
    *files: str,
    sense: Annotated[list[str] | None, Parameter(alias="-s")] = None,
    invert: Annotated[Flag, Parameter(alias="-v")] = False,
    count: Annotated[Flag, Parameter(alias="-c")] = False,
    synonyms: Flag = False,
    whole_phrases: Flag = False,
    strict: Flag = False,
    format: Literal["text", "jsonl"] = "text",
    color: Literal["auto", "always", "never"] = "auto",
    input_format: InputFormat | None = None,
    column: str | None = None,
    lines: Flag = False,
    tagging: TaggerOptions = TAGGER_DEFAULTS,
) -> int:
    """Find a word, in any inflection, where it has a sense.

    Args:
        word: The word to find, in any inflection. The exit status is 1 if there is no match.
        files: Files or folders, or - for standard input, which is the default.
        sense: An id, an English equivalent or a synonym. May be repeated. Without it, the matches are
            grouped by sense.
        invert: Find the word in its other senses.
        count: Print only how many lines match: in each file, or without --sense, in each sense.
        synonyms: Also find other words in the sense.
        whole_phrases: Give a multiword lemma its own sense, and do not judge the word inside it.
        strict: Match only where the sense is the likeliest, and not also where it has a chance of 20%.
        format: jsonl gives a record for each line that matches.
        color: auto highlights only on a terminal.
        input_format: By default, each file's ending says.
        column: The column of a CSV or TSV file that holds the text, if it is not called text.
        lines: Each line of plain text is a text of its own. Otherwise context runs to a blank line.
    """
    if not files and (sys.stdin is None or sys.stdin.isatty()):
        raise InputError("give files or folders to search, or - for standard input")
    tagger, names = tagging.load(), list(map(as_typed, sense or ()))
    query = Query(tagger.wordnet, as_typed(word), names, invert=invert, synonyms=synonyms)
    searcher = Searcher(tagger, query, whole_phrases=whole_phrases, strict=strict)
    run = _Run(partial(searcher.file, input_format=input_format, column=column, lines=lines))
    paths = run.paths(files or [STANDARD_STREAM])
    printer = Printer(format == "jsonl", _is_coloured(color))
    matches = (match for path in paths for match in run.matches(path))

    if not sense and (count or format == "text"):
        output = printer.groups(matches, counts_only=count)
    elif count:
        is_alone = len(files) <= 1 and not any(map(is_folder, files))
        counts = ((display_name(path), _line_count(run.matches(path))) for path in paths)
        output = (printer.file_count(name, total, is_alone=is_alone) for name, total in counts)
    else:
        output = (printer.match(match) for match in matches)
    for line in output:
        print(line, flush=True)
    if searcher.complaint:
        note(searcher.complaint)
    return BAD_INPUT if run.has_failed else 0 if run.has_matched else NO_MATCH


class _Run:
    """Like grep, it reports a bad file and goes on to the next."""

    def __init__(self, search_file: Callable[[StrPath], Iterator[Match]]) -> None:
        self._search_file = search_file
        self.has_matched = self.has_failed = False

    def paths(self, inputs: Sequence[str]) -> list[StrPath]:
        paths = []
        for given in inputs:
            with self._reporting():
                texts, others = text_files(given)
                paths += texts
                if others:
                    more = f" and {len(others) - 1} more" if others[1:] else ""
                    note(printable(f"Not searched, as not Unicode text: {others[0]}{more}"))
        return paths

    def matches(self, path: StrPath) -> Iterator[Match]:
        with self._reporting():
            refuse_overwriting([path], [STANDARD_STREAM])
            for match in self._search_file(path):
                self.has_matched = True
                yield match

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.has_failed = True
            note(f"anekarth: {printable(str(error))}")


def _line_count(matches: Iterator[Match]) -> int:
    return sum(1 for _ in groupby(match.line for match in matches))


def _is_coloured(choice: str) -> bool:
    is_wanted = sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return choice == "always" or (choice == "auto" and is_wanted)
