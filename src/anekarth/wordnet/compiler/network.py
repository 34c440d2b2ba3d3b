"""Numbering the synsets, and completing their relations."""

import numpy as np
from marisa_trie import Trie

from anekarth.arrays import Ragged, Strings, offsets_of
from anekarth.text.inflection import PARTS_OF_SPEECH
from anekarth.wordnet.relations import inverse_of
from anekarth.wordnet.source import Source, SourceSynset
from anekarth.wordnet.tables import Lemmas, Network


def compile_network(source: Source) -> Network:
    pos_of = source.parts_of_speech()
    ids = Trie(pos_of)
    number_of = dict(ids.items())
    ordered = sorted(number_of, key=number_of.__getitem__)

    known = [
        edge for edge in source.relations if edge[0] != edge[2] and edge[0] in pos_of and edge[2] in pos_of
    ]
    inverses = {name: inverse_of(name) for name in {name for _, name, _ in known}}
    names = sorted({*inverses, *inverses.values()})
    kind = {name: number for number, name in enumerate(names)}
    edges = {(number_of[origin], kind[name], number_of[target]) for origin, name, target in known}
    edges |= {(target, kind[inverses[names[name]]], origin) for origin, name, target in edges}
    origins, kinds, targets = np.array(sorted(edges), np.int32).reshape(-1, 3).T

    return Network(
        ids=ids,
        pos=np.array([PARTS_OF_SPEECH.index(pos_of[synset_id]) for synset_id in ordered], np.uint8),
        relation_names=names,
        related=Ragged(offsets_of(np.bincount(origins, minlength=len(ids))), targets),
        relation=kinds.astype(np.uint16),
        ontology=Strings.from_list("\t".join(source.ontology.get(synset_id, ())) for synset_id in ordered),
        lemmas={code: _compile_lemmas(synsets, ordered) for code, synsets in sorted(source.synsets.items())},
    )


def _compile_lemmas(synsets: list[SourceSynset], ordered_ids: list[str]) -> Lemmas:
    spellings = Trie([lemma for synset in synsets for lemma in synset.lemmas])
    listed = {synset.id: [spellings[lemma] for lemma in synset.lemmas] for synset in synsets}
    of_synset = Ragged.from_lists([listed.get(synset_id, ()) for synset_id in ordered_ids])
    return Lemmas(spellings, of_synset, of_synset.inverse(len(spellings)))
