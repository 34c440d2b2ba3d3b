import os
import signal
import sys
from typing import Annotated

from cyclopts import Parameter

from anekarth.cli.options import TAGGER_DEFAULTS, Flag, TaggerOptions, as_typed, language_codes
from anekarth.corpus.paths import refuse_overwriting
from anekarth.corpus.run import tag_files, tag_texts
from anekarth.errors import InputError
from anekarth.files import STANDARD_STREAM
from anekarth.formats import InputFormat, OutputFormat
from anekarth.progress import note
from anekarth.terminal import printable


def tag(
    *text: str,
    input: Annotated[list[str] | None, Parameter(alias="-i", consume_multiple=True)] = None,
    output: Annotated[str, Parameter(alias="-o", show_default=False)] = STANDARD_STREAM,
    format: OutputFormat | None = None,
    input_format: InputFormat | None = None,
    column: str | None = None,
    lines: Flag = False,
    top: int | None = None,
    to: list[str] | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    tagging: TaggerOptions = TAGGER_DEFAULTS,
) -> None:
    """Give each word of a text its sense.

    Args:
        text: Texts to tag, each in quotes. With no text and no files, a pipe is read. A text that starts
            with a hyphen goes last, after `--`.
        input: Files or folders to tag, or - for standard input. Gzipped files are read too.
        output: The file to write. A folder gets a file for each input, and a second run does what is left.
        format: By default, the output's ending says. Else a table on a terminal, and jsonl anywhere else.
        input_format: By default, each input's ending says.
        column: The column of a CSV or TSV file that holds the text, if it is not called text.
        lines: Each line of plain text is a text of its own. Otherwise context runs to a blank line.
        top: List this many senses of each word.
        to: Also give each chosen sense's words in these languages, such as mr or mr,en.
        jobs: How many processes to use.
        scheduler: The address of a Dask scheduler, to tag many files on a cluster. The output is a folder.
    """
    if text == (STANDARD_STREAM,) and not input:
        text, input = (), [STANDARD_STREAM]
    if text and all(map(_names_file, text)):
        raise InputError(f"{as_typed(text[0])} is a file; to tag what it holds, put -i before it")
    if text and (input or input_format or column or lines or scheduler):
        raise InputError("a text on the command line takes no files, nor options for them; see --help")
    if not text and not input and (sys.stdin is None or sys.stdin.isatty()):
        raise InputError("give a text to tag, or a file with -i")
    refuse_overwriting([*tagging.lexicon, *filter(None, [tagging.wordnet])], [output])
    tagger = tagging.load()
    signal.signal(signal.SIGTERM, _exit)
    if text:
        report = tag_texts(tagger, _texts(text), output, format=format, top=top, to=language_codes(to))
    else:
        report = tag_files(
            tagger,
            input or STANDARD_STREAM,
            output,
            format=format,
            input_format=input_format,
            column=column and as_typed(column),
            lines=lines,
            top=top,
            to=language_codes(to),
            jobs=jobs,
            scheduler=scheduler,
        )
    for message in report.notes:
        note(printable(message))
    if report.kept:
        note(f"Files tagged: {len(report.written)}. Done by an earlier run: {len(report.kept)}.")


def _exit(number: int, _frame: object) -> None:
    """Leave by an exception, so that a half-written file is removed."""
    sys.exit(128 + number)


def _names_file(argument: str) -> bool:
    """A bare word is text, even if a file has that name."""
    return "." in argument and os.path.isfile(argument)  # noqa: PTH113  Path refuses a long name.


def _texts(arguments: tuple[str, ...]) -> list[str]:
    """Bare words are one sentence whose quotes were left off."""
    texts = list(map(as_typed, arguments))
    return [" ".join(texts)] if all(len(text.split()) == 1 for text in texts) else texts
