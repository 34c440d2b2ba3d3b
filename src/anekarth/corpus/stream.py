"""Running a job on inputs, in order, into one output."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial
from itertools import chain

from anekarth.batching import batches
from anekarth.corpus.job import Batch, Job, Rendered, tag_batch
from anekarth.corpus.output import open_output
from anekarth.corpus.paths import file_size
from anekarth.files import StrPath, read_chunks
from anekarth.formats.base import OTHER_FIELDS, Piece, Reader, Writer


def read_batches(
    job: Job, paths: Sequence[StrPath], advance: Callable[[int], None] | None = None
) -> Iterator[Batch]:
    """The options are checked against every input at once, and each is opened in its turn."""
    readers = [job.reader(path, names_file=len(paths) > 1) for path in paths]
    return chain.from_iterable(map(partial(_batches_of, advance=advance), readers, paths))


def _batches_of(reader: Reader, path: StrPath, advance: Callable[[int], None] | None) -> Iterator[Batch]:
    pieces = reader.cut(read_chunks(path, advance))
    if file_size(path) is None:
        from anekarth.corpus.pipes import prompt_batches

        return (Batch(reader, batch) for batch in prompt_batches(pieces, _size))
    return (Batch(reader, batch) for batch in batches(pieces, _size))


def _size(piece: Piece) -> int:
    return len(piece.text) + sum(len(value) for value in piece.fields.values() if isinstance(value, str))


def write_tagged(job: Job, source: Iterator[Batch], output: StrPath, *, jobs: int = 1) -> list[str]:
    """Returns a note on each input that has no letters of the language."""
    complaints: dict[str, str] = {}
    in_script: set[str] = set()
    with open_output(output) as write:
        first = next((batch for batch in source if batch.pieces), None)
        writer = job.writer(_columns(first), first.reader.name if first else "")
        start = writer.start().encode()
        with closing(_results(job, writer, chain([first] if first else [], source), jobs)) as results:
            for result in results:
                write(start + result.output)
                start = b""
                if result.has_own_letters:
                    in_script.add(result.name)
                elif result.complaint:
                    complaints.setdefault(result.name, result.complaint)
        write(start + writer.end().encode())
    return [f"{name}{name and ': '}{why}" for name, why in complaints.items() if name not in in_script]


def _columns(first: Batch | None) -> list[str]:
    if not first:
        return []
    columns = first.reader.columns(first.pieces[0])
    # A later file may have other fields than the first.
    return [*columns, OTHER_FIELDS] if first.reader.names_file and OTHER_FIELDS not in columns else columns


def _results(job: Job, writer: Writer, source: Iterable[Batch], jobs: int) -> Generator[Rendered, None, None]:
    work = partial(tag_batch, job.tagger, writer)
    if jobs == 1:
        return (work(batch) for batch in source if batch.pieces)
    from anekarth.corpus.processes import map_in_order

    return map_in_order(work, (batch if batch.pieces else None for batch in source), jobs)
