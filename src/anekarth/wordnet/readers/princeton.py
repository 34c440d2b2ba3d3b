"""Princeton WordNet's `dict` folder."""

import re
from collections.abc import Iterator
from pathlib import Path

from anekarth.errors import WordnetError
from anekarth.files import read_lines
from anekarth.wordnet.source import Source, SourceSynset

#: What a folder must hold to be this wordnet, and the files in it that are read.
LANDMARK = "data.noun"
FILES = ("data.*", "index.sense", "*.exc", "lexnames")

_FILE_POS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
_LETTER_OF_KEY_TYPE = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
_POINTERS = {
    "@": "hypernym", "@i": "instance_hypernym", "#m": "holo_member", "#s": "holo_substance",
    "#p": "holo_part", "=": "attributes", "+": "derivation", "!": "antonym", "&": "similar", "^": "also_see",
    "$": "verb_group", "*": "entailment", ">": "causes", "<": "participle", "\\": "pertainym",
    ";c": "topic", ";r": "region", ";u": "usage",
}  # fmt: skip
_ADJECTIVE_POSITION = re.compile(r"\((?:a|p|ip)\)$")
_EXAMPLE = re.compile('"([^"]*)"')


def read(folder: Path) -> Source:
    if not (folder / "index.sense").is_file():
        raise WordnetError(
            "the file index.sense is missing; Debian has it in the package wordnet-sense-index"
        )
    source = Source("english", {"en": []})
    topics = {fields[0]: fields[1] for _, fields in _rows(folder, "lexnames") if len(fields) > 1}
    for ending, pos in _FILE_POS.items():
        for place, fields in _rows(folder, f"data.{ending}"):
            try:
                _add_synset(fields, pos, topics, source)
            except (ValueError, IndexError):
                source.skipped.append(f"{place}: not a synset")
        for _, (form, *lemmas) in _rows(folder, f"{ending}.exc"):
            source.irregular += [(form, lemma, pos) for lemma in lemmas]
    if not source.synsets["en"]:
        raise WordnetError("no synset could be read from the files named data.POS")
    _read_senses(folder, source)
    return source


def _add_synset(fields: list[str], pos: str, topics: dict[str, str], source: Source) -> None:
    """`offset topic type count (lemma id)… count (pointer offset type words)… | gloss; "example"`"""
    synset_id = _id(fields[0], fields[2])
    pointers_at = 4 + 2 * int(fields[3], 16)
    lemmas = [_ADJECTIVE_POSITION.sub("", lemma).replace("_", " ") for lemma in fields[4:pointers_at:2]]
    pointers = [
        fields[at : at + 3] for at in range(pointers_at + 1, pointers_at + 4 * int(fields[pointers_at]), 4)
    ]
    relations = [
        (synset_id, _POINTERS[mark], _id(offset, letter))
        for mark, offset, letter in pointers
        if mark in _POINTERS
    ]
    definition = " ".join(fields[fields.index("|") + 1 :])
    gloss = definition.partition('"')[0].rstrip(";:, ") or definition
    source.synsets["en"].append(
        SourceSynset(synset_id, pos, lemmas, gloss, tuple(_EXAMPLE.findall(definition)))
    )
    source.relations += relations
    source.ontology[synset_id] = [topics[fields[1]]] if fields[1] in topics else []


def _read_senses(folder: Path, source: Source) -> None:
    spelling = {
        (lemma.lower(), synset.id): lemma for synset in source.synsets["en"] for lemma in synset.lemmas[::-1]
    }
    for place, fields in _rows(folder, "index.sense"):
        try:
            key, offset, number, count = fields
            lemma, _, kind = key.partition("%")
            synset_id = _id(offset, _LETTER_OF_KEY_TYPE[kind[:1]])
            sense = spelling[lemma.replace("_", " "), synset_id], synset_id
            # Most senses were never counted, and their order is all that tells them apart.
            source.counts[sense] = abs(int(count)) + 1 / abs(int(number))
            source.keys[sense] = key
        except (ValueError, KeyError, ZeroDivisionError):
            source.skipped.append(f"{place}: not a sense of any synset")


def _id(offset: str, letter: str) -> str:
    return f"{int(offset):08}-{'a' if letter == 's' else letter}"


def _rows(folder: Path, name: str) -> Iterator[tuple[str, list[str]]]:
    if (folder / name).is_file():
        for number, line in enumerate(read_lines(folder / name), 1):
            if not line.startswith("  ") and (fields := line.split()):  # The licence is indented.
                yield f"{name}:{number}", fields
