import numpy as np
import pytest
from scipy.sparse import csr_array

import anekarth
from anekarth.wordnet.compiler import affinity
from anekarth.wordnet.pagerank import pagerank, transitions
from anekarth.wordnet.tables import AFFINITY_UNIT


def reference(tables, synsets):
    """Each term's affinity to each synset, by the plain walk."""
    step = transitions(tables.graph)
    restarts = np.eye(step.shape[0])[:, synsets]
    degree = tables.graph.links.to_scipy().sum(axis=1)
    ratio = pagerank(step, restarts, affinity.STEPS).T / np.maximum(degree / degree.sum(), 1e-12)
    return np.log1p(ratio[:, len(tables.network.ids) :])


def test_the_compiled_table_holds_what_pagerank_gives(tiny_home):
    wordnet = anekarth.open_wordnet()
    table, senses = wordnet.tables.affinities, wordnet.senses("हार")
    slots, tags = table.address(np.arange(len(table.rank_of_term))[None, :])
    stored = AFFINITY_UNIT * table.read(table.row_of_sense[[sense.row for sense in senses]], slots, tags)
    expected = reference(wordnet.tables, [sense.number for sense in senses])
    assert expected.max() > 1
    assert stored == pytest.approx(expected, abs=AFFINITY_UNIT)


def test_pruning_only_loses_rank(tiny_home, monkeypatch):
    monkeypatch.setattr(affinity, "MIN_PUSH", 0.01)
    step = transitions(anekarth.open_wordnet().tables.graph)
    restarts = np.eye(step.shape[0])[:5]
    lost = pagerank(step, restarts.T, affinity.STEPS).T - affinity.pruned_pagerank(step, csr_array(restarts))
    assert lost.min() > -1e-6 and lost.max() > 0


def test_a_common_sense_wins_in_a_bland_sentence_and_a_rare_one_in_a_passage_about_it():
    tagger = anekarth.load(wordnet="core")
    assert tagger("उसने हार के बारे में सोचा।", [(5, 8)])[0].sense.english == "defeat"
    passage = "हार के लिए माली ने गेंदे और गुलाब के फूल चुने। उन्हें गूँथकर मंदिर में प्रतिमा पर चढ़ाया।"
    assert tagger(passage, [(0, 3)])[0].sense.english == "garland"


def test_a_nouns_other_uses_add_their_evidence_whether_or_not_they_are_targets():
    text = "वह हार कहाँ है? दुल्हन ने हीरों का हार पहना था।"
    together, apart = (anekarth.load(wordnet="core", discourse=weight) for weight in (0.5, 0))

    def necklace(word):
        return next(score for sense, score in word.senses if sense.id == "32592")

    assert necklace(together(text)[0]) > necklace(apart(text)[0])
    assert together(text, [(3, 6)])[0] == together(text)[0]
