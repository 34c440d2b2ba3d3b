"""Glosses, examples and the lexicon's notes, for people to read."""

import numpy as np

from anekarth.arrays import Strings
from anekarth.wordnet.compiler.vocabulary import Words
from anekarth.wordnet.source import Source
from anekarth.wordnet.tables import Network, Texts


def compile_texts(source: Source, network: Network, words: Words, pivot: Words | None) -> Texts:
    """What a language lacks is the pivot's, and a sense with no note takes that of its commonest synonym."""
    glosses, examples = [""] * len(network.ids), [""] * len(network.ids)
    notes = ["\t\t\t"]
    note_of_synset = np.zeros(len(network.ids), np.int32)
    for layer in filter(None, [pivot, words]):
        for synset in layer.synsets:
            if synset.gloss:
                number = network.ids[synset.id]
                glosses[number], examples[number] = synset.gloss, "\t".join(synset.examples)
        senses = layer.vocabulary.senses
        note_of_sense = np.zeros(len(layer.drafts), np.int32)
        for number in (layer.vocabulary.per_million[senses.term] * senses.share).argsort(kind="stable"):
            sense = layer.drafts[number]
            if (use := sense.use) and sense.synset >= 0 and (use.meaning or use.english or use.clues):
                note_of_sense[number] = note_of_synset[sense.synset] = len(notes)
                fields = [use.meaning, use.english, use.category, " ".join(use.clues)]
                notes.append("\t".join(field.replace("\t", " ") for field in fields))

    keys = (
        source.keys.get((sense.spelling(marked=False), network.ids.restore_key(sense.synset)), "")
        if sense.synset >= 0
        else ""
        for sense in words.drafts
    )
    return Texts(
        Strings.from_list(glosses),
        Strings.from_list(examples),
        Strings.from_list(notes),
        note_of_sense,
        note_of_synset,
        Strings.from_list(keys),
    )
