"""Records in and out. A format's module is imported only when it is used."""

import os
from importlib import import_module
from pathlib import PurePath
from typing import TYPE_CHECKING, Any, Literal, cast

from anekarth.errors import InputError
from anekarth.files import StrPath

if TYPE_CHECKING:
    from anekarth.formats.base import Reader, Writer

InputFormat = Literal["text", "jsonl", "csv", "tsv", "conllu"]
OutputFormat = Literal["table", "jsonl", "csv", "tsv", "conllu", "html"]

READERS = {
    "text": "plain.PlainReader",
    "jsonl": "jsonl.JsonReader",
    "csv": "sheet_reader.SheetReader",
    "tsv": "sheet_reader.SheetReader",
    "conllu": "conllu_reader.ConlluReader",
}
WRITERS = {
    "table": "table.TableWriter",
    "jsonl": "jsonl.JsonWriter",
    "csv": "sheet_writer.CsvWriter",
    "tsv": "sheet_writer.TsvWriter",
    "conllu": "conllu_writer.ConlluWriter",
    "html": "html.HtmlWriter",
}
#: A format's name is also its ending. These are its other endings.
_ENDINGS = {"json": "jsonl", "ndjson": "jsonl", "tab": "tsv", "conll": "conllu", "htm": "html"}


def input_format_of(path: StrPath) -> str:
    return ending if (ending := _ending(path)) in READERS else "text"


def output_format_of(path: StrPath) -> str | None:
    return ending if (ending := _ending(path)) in WRITERS else None


def reader_class(format: str) -> "type[Reader]":
    return cast("type[Reader]", _find(format, READERS))


def writer_class(format: str) -> "type[Writer]":
    return cast("type[Writer]", _find(format, WRITERS))


def _ending(path: StrPath) -> str:
    ending = PurePath(os.fspath(path).lower().removesuffix(".gz")).suffix[1:]
    return _ENDINGS.get(ending, ending)


def _find(format: str, table: dict[str, str]) -> Any:
    if format not in table:
        raise InputError(f"unknown format {format!r}; choose from {', '.join(table)}")
    module, name = table[format].split(".")
    return getattr(import_module(f"{__name__}.{module}"), name)
