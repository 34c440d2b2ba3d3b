import pickle
import subprocess
import sys

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin

import anekarth

DEFEAT, NECKLACE = "टीम की खेल में हार हुई।", "गले में मोतियों का हार पहना।"


def pipeline(language="hi", /, **config):
    nlp = spacy.blank(language)
    nlp.add_pipe("anekarth", config=config)
    return nlp


def senses(doc):
    return [(token.text, token._.sense, token._.sense_confidence) for token in doc if token._.sense]


def ids(doc):
    return {token.text: token._.sense.id for token in doc if token._.sense}


def python(code, *arguments):
    done = subprocess.run([sys.executable, "-X", "utf8", "-c", code, *arguments], capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode().strip()


@pytest.fixture
def nlp(tiny_home):
    return pipeline()


@pytest.fixture(scope="module")
def core_nlp():
    return pipeline(wordnet="core")


def test_tokens_get_their_senses(nlp):
    doc = nlp(NECKLACE)
    assert ids(doc) == {"मोतियों": "90007", "हार": "90003"}
    assert (doc[4]._.sense_id, doc[4]._.sense.lemmas()) == ("90003", ["हार", "माला"])
    assert (doc[1]._.sense, doc[1]._.sense_id, doc[1]._.sense_confidence) == (None, None, None)


@given(st.lists(st.sampled_from(["हार ", "सोने ", "टीम ", "गले ", "का ", "। ", "\n\n", " ", "😀 ", "ok "])))
def test_without_tags_it_gives_what_the_tagger_gives(core_nlp, parts):
    text = "कल " + "".join(parts)
    words = anekarth.load(wordnet="core")(text)
    assert senses(core_nlp(text)) == [(word.text, word.sense, word.confidence) for word in words]


def test_every_token_of_a_phrase_has_its_sense(nlp):
    assert ids(nlp("उसने हाथ बँटाया।")) == {"हाथ": "90013", "बँटाया": "90013"}


@pytest.mark.parametrize(("tag", "sense"), [("NOUN", "90008"), ("VERB", "90009"), ("PROPN", None)])
def test_the_pipelines_tags_are_used(nlp, tag, sense):
    doc = nlp(Doc(nlp.vocab, ["सोने", "का", "गहना"], pos=[tag, "ADP", "NOUN"]))
    assert [token._.sense_id for token in doc] == [sense, None, "90002"]


def test_the_pipelines_lemmas_are_used(nlp):
    assert ids(nlp(Doc(nlp.vocab, ["मोतिन", "का"], lemmas=["मोती", "का"]))) == {"मोतिन": "90007"}


def test_a_second_run_leaves_no_stale_sense(nlp):
    doc = nlp("मोती")
    doc[0].pos_ = "PROPN"
    assert ids(nlp(doc)) == {}


@pytest.mark.parametrize("processes", [1, 2])
def test_batches_and_processes_change_nothing(nlp, processes):
    texts = [DEFEAT, "", NECKLACE] * 3
    docs = nlp.pipe(texts, batch_size=2, n_process=processes)
    assert list(map(senses, docs)) == [senses(nlp(text)) for text in texts]


def test_senses_survive_saving_and_slicing(nlp):
    doc = nlp(DEFEAT)
    saved = DocBin(docs=[doc], store_user_data=True).to_bytes()
    [from_bin] = DocBin(store_user_data=True).from_bytes(saved).get_docs(nlp.vocab)
    for copy in (from_bin, Doc(nlp.vocab).from_bytes(doc.to_bytes()), pickle.loads(pickle.dumps(doc))):
        assert senses(copy) == senses(doc)
    assert ids(doc[4:].as_doc(copy_user_data=True)) == {"हार": "90005"}


def test_a_saved_pipeline_and_document_load_in_a_new_process(tiny_home, tmp_path):
    nlp = pipeline(method="affinity:window=9")
    nlp.to_disk(tmp_path / "model")
    nlp(NECKLACE).to_disk(tmp_path / "doc")
    code = """import spacy, sys
nlp = spacy.load(sys.argv[1] + "/model")
doc = spacy.tokens.Doc(nlp.vocab).from_disk(sys.argv[1] + "/doc")
print(nlp.get_pipe("anekarth").tagger.options.window, doc[4]._.sense.id, nlp(doc.text)[4]._.sense.id)"""
    assert python(code, tmp_path) == "9 90003 90003"


def test_settings_reach_the_tagger(tiny_home, tmp_path):
    (tmp_path / "own.txt").write_text("माउस\n  own-1 noun 100 | एक यंत्र | mouse\n", "utf-8")
    assert ids(pipeline(lexicon=str(tmp_path / "own.txt"))("माउस")) == {"माउस": "own-1"}
    assert ids(pipeline(min_confidence=1.0)("मोती हार")) == {"मोती": "90007"}
    assert ids(pipeline("mr")("पराभव")) == ids(pipeline("xx", language="mr")("पराभव")) == {"पराभव": "90005"}
    with pytest.raises(anekarth.Error, match="unknown language 'de'"):
        pipeline("de")


def test_other_pipelines_pay_for_nothing():
    code = """import spacy, sys
spacy.blank("en")
ours = sorted(name for name in sys.modules if "anekarth." in name)
print(*ours, spacy.tokens.Token.has_extension("sense"))"""
    assert python(code) == "anekarth.errors anekarth.integrations anekarth.integrations.spacy False"
