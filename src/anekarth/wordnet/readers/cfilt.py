"""IndoWordNet, in the layout that CFILT publishes with pyiwn."""

import re
from collections.abc import Iterator
from pathlib import Path

from anekarth.errors import WordnetError
from anekarth.files import read_lines
from anekarth.text.inflection import PARTS_OF_SPEECH
from anekarth.text.spelling import INVISIBLE
from anekarth.wordnet.source import Source, SourceSynset

#: What a folder must hold to be this wordnet, and the files in it that are read.
LANDMARK = "synsets/all.*"
FILES = (LANDMARK, "synset_relations/*.*", "ontology/nodes", "ontology/map")

#: Hindi comes first, as the others were translated from it.
LANGUAGE_CODES = {
    "hindi": "hi", "assamese": "as", "bengali": "bn", "bodo": "brx", "gujarati": "gu", "kannada": "kn",
    "kashmiri": "ks", "konkani": "kok", "malayalam": "ml", "marathi": "mr", "meitei": "mni", "nepali": "ne",
    "oriya": "or", "punjabi": "pa", "sanskrit": "sa", "tamil": "ta", "telugu": "te", "urdu": "ur",
}  # fmt: skip

_RELATION_NAMES = {"hypernymy": "hypernym", "hyponymy": "hyponym", "troponymy": "troponym"}
_POS_NAMES = {name: pos for pos in PARTS_OF_SPEECH for name in (pos, pos[:3])} | {"n": "noun", "v": "verb"}
_QUOTES = "\"“”'‘’"
_LEMMA_DEBRIS = f" ।॥|:;.۔{_QUOTES}{INVISIBLE}"
_QUOTED_EXAMPLES = re.compile(r':\s*["“]')
# Without quotes, the examples follow the last colon. दु:ख has a colon for its visarga.
_BARE_EXAMPLES = re.compile(r"(?<!\sदु)(?<!\sनि)(?<!^दु)(?<!^नि):(?=[^:]*$)")
_ID = re.compile("[0-9]{1,12}")


def read(folder: Path) -> Source:
    source = Source("indowordnet")
    unsure: list[tuple[str, str, SourceSynset]] = []
    for name, code in LANGUAGE_CODES.items():
        synsets: dict[str, SourceSynset] = {}
        for place, fields in _rows(folder, f"synsets/all.{name}", source):
            synset = parse_synset(fields)
            if not synset.lemmas:
                source.skipped.append(f"{place}: no lemma")
            elif known := synsets.get(synset.id):
                known.lemmas.extend(lemma for lemma in synset.lemmas if lemma not in known.lemmas)
            elif synset.pos:
                synsets[synset.id] = synset
            else:
                unsure.append((place, code, synset))
        if synsets:
            source.synsets[code] = list(synsets.values())
    if not source.synsets:
        raise WordnetError("no synset could be read from the files named synsets/all.LANGUAGE")
    _borrow_parts_of_speech(unsure, source)
    _read_relations(folder, source)
    _read_ontology(folder, source)
    return source


def parse_synset(fields: list[str]) -> SourceSynset:
    """`id, lemmas, gloss:"examples", pos`, where extra tabs may have split the gloss or left empty fields."""
    synset_id, *rest = fields
    rest = [field for field in rest if field] or [""]
    pos = _POS_NAMES.get(rest[-1].lower(), "") if len(rest) > 1 else ""
    if pos or len(rest) > 2:
        rest.pop()
    lemmas = (" ".join(lemma.replace("_", " ").split()).strip(_LEMMA_DEBRIS) for lemma in rest[0].split(","))
    definition = " ".join(field for field in rest[1:] if field != "null")
    colon = _QUOTED_EXAMPLES if _QUOTED_EXAMPLES.search(definition) else _BARE_EXAMPLES
    gloss, *examples = colon.split(definition, maxsplit=1)
    stripped = (example.strip(" " + _QUOTES) for example in "".join(examples).split("/"))
    return SourceSynset(
        synset_id,
        pos,
        [lemma for lemma in dict.fromkeys(lemmas) if lemma not in ("", "null")],
        "" if gloss.strip() == "null" else gloss.lstrip("* ").rstrip(),
        tuple(example for example in stripped if example not in ("", "null")),
    )


def _rows(folder: Path, name: str, source: Source) -> Iterator[tuple[str, list[str]]]:
    """Each line that starts with an id, as its place and its fields."""
    if not (folder / name).is_file():
        return
    for number, line in enumerate(read_lines(folder / name), 1):
        fields = [field.strip() for field in line.strip().split("\t")]
        if _ID.fullmatch(fields[0]):
            yield f"{name}:{number}", fields
        elif any(fields):
            source.skipped.append(f"{name}:{number}: no id")


def _borrow_parts_of_speech(unsure: list[tuple[str, str, SourceSynset]], source: Source) -> None:
    """A line without a usable part of speech takes the one that another language gives its id."""
    known = source.parts_of_speech()
    for place, code, synset in unsure:
        if synset.id in known:
            source.synsets.setdefault(code, []).append(synset._replace(pos=known[synset.id]))
        else:
            source.skipped.append(f"{place}: no part of speech")


def _read_relations(folder: Path, source: Source) -> None:
    # `antonyms` and `gradation` have no ending: they join lemmas, not synsets, and are left out.
    for path in sorted(folder.glob("synset_relations/*.*")):
        if path.suffix[1:] not in PARTS_OF_SPEECH:
            continue
        relation = _RELATION_NAMES.get(path.stem, path.stem)
        for place, (origin, *rest) in _rows(folder, f"synset_relations/{path.name}", source):
            targets = _ID.findall(" ".join(rest))
            source.relations += [(origin, relation, target) for target in targets]
            if not targets:
                source.skipped.append(f"{place}: no related id")


def _read_ontology(folder: Path, source: Source) -> None:
    names = {fields[0]: fields[1] for _, fields in _rows(folder, "ontology/nodes", source) if len(fields) > 1}
    for _, (synset_id, *rest) in _rows(folder, "ontology/map", source):
        nodes = [names[node] for node in _ID.findall(" ".join(rest)) if node in names]
        source.ontology.setdefault(synset_id, []).extend(nodes)
