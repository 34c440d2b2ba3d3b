"""The `tag` command, as functions."""

import os
from collections.abc import Iterable, Iterator

from anekarth.batching import batches
from anekarth.corpus.job import Batch, Job, Report
from anekarth.corpus.meter import LateProgress
from anekarth.corpus.output import is_terminal
from anekarth.corpus.paths import file_size, find_files, is_folder, refuse_output_among, refuse_overwriting
from anekarth.corpus.stream import read_batches, write_tagged
from anekarth.errors import InputError
from anekarth.files import STANDARD_STREAM, StrPath, display_name
from anekarth.formats import input_format_of, output_format_of
from anekarth.formats.base import Piece, Reader
from anekarth.tagger import Tagger

MAX_JOBS = 256
#: JSON Lines under such a name would open as a damaged file.
FOREIGN_ENDINGS = (".xlsx", ".xls", ".ods", ".docx", ".pdf", ".parquet", ".xml", ".zip")


def tag_files(
    tagger: Tagger,
    inputs: StrPath | Iterable[StrPath],
    output: StrPath = STANDARD_STREAM,
    *,
    format: str | None = None,
    input_format: str | None = None,
    column: str | None = None,
    lines: bool = False,
    top: int | None = None,
    to: str | Iterable[str] = (),
    jobs: int = 1,
    scheduler: str | None = None,
) -> Report:
    """Tag files, streaming, as `anekarth tag` does.

    Args:
        inputs: Files, folders of them, or `-` for standard input.
        output: A file, or `-` for standard output. A folder, or a name that ends in a slash, gets an output
            for each input, and a second run there does only what is left.
        format: table, jsonl, csv, tsv, conllu or html. By default, the output's ending says.
        input_format: text, jsonl, csv, tsv or conllu. By default, each input's ending says.
        column: The column of a CSV or TSV file that holds the text. By default, `text`.
        lines: Each line of plain text is a text of its own.
        top: List only this many senses of each word.
        to: Languages in which to give each chosen sense's words.
        jobs: How many local processes to use.
        scheduler: The address of a Dask scheduler. `output` is then a folder.
    """
    inputs = [inputs] if isinstance(inputs, str | os.PathLike) else list(inputs)
    if not inputs:
        raise InputError("there are no files to tag")
    if not 1 <= jobs <= MAX_JOBS:
        raise InputError(f"jobs must be from 1 to {MAX_JOBS}, not {jobs}")
    refuse_output_among(inputs, output)
    paths = find_files(inputs)
    to_folder = scheduler is not None or is_folder(output) or os.fspath(output).endswith(("/", os.sep))
    if not format:
        is_conllu = all((input_format or input_format_of(path)) == "conllu" for path in paths)
        format = _default_format(output, "conllu" if is_conllu else "jsonl")
    job = Job(tagger, format, input_format, column, lines, top, _languages(to))
    if to_folder:
        from anekarth.corpus.folder import tag_into_folder

        return tag_into_folder(job, inputs, output, jobs, scheduler)
    refuse_overwriting(paths, [output])
    sizes = list(map(file_size, paths))
    with LateProgress(None if None in sizes else sum(filter(None, sizes))) as meter:
        source = read_batches(job, paths, meter.count)
        if not is_terminal(output):  # There, the output shows the progress.
            source = _showing(meter, source)
        return Report([output], [], write_tagged(job, source, output, jobs=jobs))


def tag_texts(
    tagger: Tagger,
    texts: Iterable[str],
    output: StrPath = STANDARD_STREAM,
    *,
    format: str | None = None,
    top: int | None = None,
    to: str | Iterable[str] = (),
) -> Report:
    """Like `tag_files`, for texts that are in memory. Each is one record."""
    job = Job(tagger, format or _default_format(output, "jsonl"), top=top, to=_languages(to))
    source = (Batch(Reader(), list(map(Piece, batch))) for batch in batches(texts, len))
    return Report([output], [], write_tagged(job, source, output))


def _default_format(output: StrPath, otherwise: str) -> str:
    if os.fspath(output).lower().endswith(FOREIGN_ENDINGS):
        raise InputError(f"{display_name(output)}: cannot write that format; use .csv, .jsonl or .html")
    return "table" if is_terminal(output) else output_format_of(output) or otherwise


def _languages(to: str | Iterable[str]) -> tuple[str, ...]:
    return (to,) if isinstance(to, str) else tuple(dict.fromkeys(to))


def _showing(meter: LateProgress, source: Iterable[Batch]) -> Iterator[Batch]:
    for batch in source:
        yield batch
        meter.show()
