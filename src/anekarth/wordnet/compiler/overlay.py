"""Adding the senses of a lexicon that the wordnet lacks. Over an empty wordnet, that is all of them."""

from collections.abc import Sequence
from dataclasses import replace

from anekarth.errors import InputError
from anekarth.lexicon.entries import Entry, categories
from anekarth.text.language import Language
from anekarth.wordnet.source import Source, SourceSynset

CATEGORY_PREFIX = "category:"


def add_new_senses(source: Source, language: Language, entries: Sequence[Entry]) -> Source:
    """A new id makes a synset under its category, and a known id takes the headword as a lemma."""
    if not entries:
        return source
    pos_of = source.parts_of_speech()
    synsets = {synset.id: synset for synset in source.synsets.get(language.code, [])}
    parents: dict[str, str] = {}
    for entry in entries:
        key = language.spelling.key(entry.lemma)
        for use in entry.senses:
            if not (pos := pos_of.get(use.id, use.pos)):
                raise InputError(
                    f"{use.place}: {source.name} has no synset {use.id}; a new sense needs a part of speech"
                )
            if use.pos not in ("", pos):
                raise InputError(f"{use.place}: the part of speech of {use.id} is {pos}, not {use.pos}")
            synset = synsets.get(use.id) or SourceSynset(use.id, pos, [])
            if key not in language.spelling.keys(synset.lemmas):
                synset = synset._replace(lemmas=[*synset.lemmas, *(use.spellings or [entry.lemma])])
            synsets[use.id] = synset
            if use.id not in pos_of and use.category:
                parents.setdefault(use.id, CATEGORY_PREFIX + use.category)

    for synset_id in list(parents):
        while (node := parents.get(synset_id)) and node not in synsets:
            name = node.removeprefix(CATEGORY_PREFIX)
            synsets[node] = SourceSynset(node, synsets[synset_id].pos, [])
            if categories()[name]:
                parents[node] = CATEGORY_PREFIX + categories()[name]
            synset_id = node
    return replace(
        source,
        synsets=source.synsets | {language.code: list(synsets.values())},
        relations=[*source.relations, *((child, "hypernym", parent) for child, parent in parents.items())],
    )
