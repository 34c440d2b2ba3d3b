import pytest

import anekarth


@pytest.fixture
def wordnet(tiny_home):
    return anekarth.open_wordnet()


def ids(synsets):
    return sorted(synset.id for synset in synsets)


def test_senses_of_a_word_in_any_form(wordnet):
    assert ids(wordnet.senses("मोतियों")) == ["90007"]
    assert ids(wordnet.senses("सोने")) == ["90008", "90009"]
    assert ids(wordnet.senses("सोने", "verb")) == ["90009"]
    assert ids(wordnet.senses(" हाथ_बँटाया ")) == ["90013"]
    assert wordnet.senses("ठ्ठ") == wordnet.senses("") == []


def test_a_synset_has_its_texts(wordnet):
    necklace = wordnet.synset(90003)
    assert (necklace.pos, necklace.gloss) == ("noun", "गले में पहनने का गहना")
    assert necklace.examples == ["मोती का हार", "सोने का हार"]
    assert necklace.ontology == ["मानवकृति (Artifact)"]
    assert necklace.lemmas() == ["हार", "माला"]
    assert necklace.translations() == {"mr": ["हार", "माळ"]}
    assert len(list(wordnet.synsets())) == 14


def test_relations_have_inverses(wordnet):
    assert ids(wordnet.synset("90002").related("hyponym")) == ["90003", "90007"]
    assert {name: ids(found) for name, found in wordnet.synset("90007").relations().items()} == {
        "hypernym": ["90002"],
        "holo_component_object": ["90003"],
    }


def test_unknown_ids_and_languages_are_errors(wordnet):
    with pytest.raises(anekarth.Error, match="no synset '1'"):
        wordnet.synset("1")
    with pytest.raises(anekarth.Error, match="only hi, mr"):
        wordnet.synset("90003").lemmas("ta")


def test_a_language_without_glosses_works_through_hindi(tiny_home):
    marathi = anekarth.load("mr")
    assert marathi("खेळात संघाची हार झाली")[-1].sense.id == "90005"
    necklace = marathi("दागिना मोती हार")[-1].sense
    assert (necklace.id, necklace.gloss) == ("90003", "गले में पहनने का गहना")


def test_the_core_has_meanings_and_a_hierarchy():
    defeat = anekarth.open_wordnet(wordnet="core").senses("हार")[0]
    assert (defeat.id, defeat.english, defeat.gloss) == ("679", "defeat", defeat.meaning)
    assert ids(defeat.related("hypernym")) == [f"category:{defeat.category}"]
    assert defeat.translate("en") == ["defeat"]
