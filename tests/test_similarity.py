from math import log, sqrt
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

import anekarth
from anekarth.wordnet.similarity import Similarity
from anekarth.wordnet.source import Source, SourceSynset
from tests import slow_graphs as slow

MEASURES = get_args(Similarity)


@pytest.fixture(scope="module")
def animals():
    """animal > mammal > dog, cat; animal > bird > crow; and stone apart."""
    glosses = {"dog": "furry pet", "cat": "furry hunter", "crow": "black hunter"}
    names = ["animal", "mammal", "bird", "stone", *glosses]
    parents = {"mammal": "animal", "bird": "animal", "dog": "mammal", "cat": "mammal", "crow": "bird"}
    synsets = [SourceSynset(name, "noun", [name], glosses.get(name, "")) for name in names]
    relations = [(child, "hypernym", parent) for child, parent in parents.items()]
    return slow.compiled(Source("animals", {"en": synsets}, relations), "en")


MAMMAL, ANIMAL = 1 - log(3) / log(7), 1 - log(6) / log(7)


@pytest.mark.parametrize(
    ("measure", "itself", "cat", "crow"),
    [
        ("path", 1, 1 / 3, 1 / 5),
        ("leacock-chodorow", log(6), log(6 / 3), log(6 / 5)),
        ("wu-palmer", 1, 4 / 6, 2 / 6),
        ("resnik", 1, MAMMAL, ANIMAL),
        ("lin", 1, MAMMAL, ANIMAL),
        ("jiang-conrath", 1, 1 / (3 - 2 * MAMMAL), 1 / (3 - 2 * ANIMAL)),
        # Half of a signature is its lemma. Dog's gloss has one known word, and cat's has that and another.
        ("lesk", 1, 0.5 / sqrt(2), 0),
    ],
)
def test_a_dog_is_like(animals, measure, itself, cat, crow):
    found = [animals.similarity("dog", other, measure) for other in ("dog", "cat", "crow", "stone")]
    assert found == pytest.approx([itself, cat, crow, 0], abs=1e-6)


def test_lin_weighs_both_synsets(animals):
    assert animals.similarity("dog", "mammal", "lin") == pytest.approx(2 * MAMMAL / (1 + MAMMAL))


def test_synsets_senses_and_ids_all_serve(animals):
    assert animals.similarity(animals.synset("dog"), animals.senses("cats")[0]) == pytest.approx(1 / 3)
    assert slow.random_wordnet().similarity(5, "5") == 1


def test_an_unknown_measure_or_synset_is_refused(animals):
    with pytest.raises(anekarth.InputError, match="choose from path, leacock-chodorow"):
        animals.similarity("dog", "cat", "cosine")
    with pytest.raises(anekarth.InputError, match="no synset 'fox'"):
        animals.similarity("dog", "fox")


def test_a_cycle_in_the_hierarchy_does_no_harm():
    synsets = [SourceSynset(name, "noun", [name]) for name in ("hen", "egg", "chick")]
    relations = [("hen", "hypernym", "egg"), ("egg", "hypernym", "hen"), ("chick", "hypernym", "hen")]
    wordnet = slow.compiled(Source("cycle", {"en": synsets}, relations), "en")
    assert wordnet.similarity("chick", "egg") == pytest.approx(1 / 3)
    assert all(wordnet.similarity("hen", "egg", measure) >= 0 for measure in MEASURES)


@given(st.sampled_from(slow.IDS), st.sampled_from(slow.IDS))
def test_path_takes_the_nearest_of_several_ancestors(a, b):
    assert slow.random_wordnet().similarity(a, b) == pytest.approx(slow.path_similarity(a, b))


@given(st.sampled_from(slow.IDS), st.sampled_from(slow.IDS), st.sampled_from(MEASURES))
def test_measures_are_symmetric_and_highest_for_a_synset_itself(a, b, measure):
    similarity = slow.random_wordnet().similarity
    assert similarity(a, b, measure) == pytest.approx(similarity(b, a, measure))
    assert 0 <= similarity(a, b, measure) <= similarity(a, a, measure) + 1e-6
