"""Labelled text: JSON Lines records, or the XML and key files of Raganato et al. (2017)."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

import msgspec

from anekarth.analysis.passage import Passage, Target
from anekarth.errors import InputError
from anekarth.files import StrPath, display_name, read_chunks, read_lines
from anekarth.formats.records import decode, json_line

XML_ENDING, KEY_ENDING = ".data.xml", ".gold.key.txt"


class Labelled(NamedTuple):
    passage: Passage
    #: For each target, the ids or sense keys that are right. None are if no sense fits.
    gold: list[frozenset[str]]


class _GoldTarget(Target, frozen=True, kw_only=True):
    gold: list[str | int]


class _GoldRecord(msgspec.Struct):
    text: str
    targets: list[_GoldTarget]


def is_raganato(path: StrPath) -> bool:
    return display_name(path).lower().endswith((".xml", KEY_ENDING))


def read_gold(path: StrPath) -> list[Labelled]:
    """A Raganato set is named by its XML file or its key file, and the other lies beside it."""
    labelled = list(_read_raganato(Path(path)) if is_raganato(path) else _read_json_lines(path))
    if not any(gold for text in labelled for gold in text.gold):
        raise InputError(f"{display_name(path)}: no target has a gold sense")
    return labelled


def raganato_files(path: Path) -> tuple[Path, Path]:
    stem = path.name.removesuffix(KEY_ENDING).removesuffix(XML_ENDING).removesuffix(".xml")
    return path.with_name(stem + XML_ENDING) if path.name.endswith(KEY_ENDING) else path, path.with_name(
        stem + KEY_ENDING
    )


def _read_json_lines(path: StrPath) -> Iterator[Labelled]:
    for number, line in enumerate(read_lines(path), 1):
        if line.strip():
            place = f"{display_name(path)}:{number}"
            record = decode(json_line(line, place), _GoldRecord, place)
            targets = [Target(t.start, t.end, t.lemma, t.pos, t.candidates) for t in record.targets]
            yield Labelled(
                Passage(record.text, targets, place), [frozenset(map(str, t.gold)) for t in record.targets]
            )


def _read_raganato(path: Path) -> Iterator[Labelled]:
    xml_file, key_file = raganato_files(path)
    try:
        corpus = ElementTree.fromstringlist(list(read_chunks(xml_file)))
    except ElementTree.ParseError as error:
        raise InputError(f"{xml_file}: not XML: {error}") from None
    keys = {fields[0]: frozenset(fields[1:]) for line in read_lines(key_file) if (fields := line.split())}
    for document in corpus.iter("text"):
        words, targets, gold, length = [], [], [], 0
        for token in (token for sentence in document.iter("sentence") for token in sentence):
            word = (token.text or "").strip() or "_"
            if token.tag == "instance":
                if token.get("id") not in keys:
                    raise InputError(f"{key_file}: no key for the instance {token.get('id')}")
                targets.append(Target(length, length + len(word), token.get("lemma"), token.get("pos")))
                gold.append(keys[token.attrib["id"]])
            words.append(word)
            length += len(word) + 1
        yield Labelled(Passage(" ".join(words), targets, f"{xml_file}: text {document.get('id')}"), gold)
