import dataclasses
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import anekarth
from anekarth import Passage, Target

VOCABULARY = (
    "हार जीत टीम सोने का की गले में पहना तीर नदी कर पर दिया गया हाथ बँटाया । , \n\n 12 😀 abc श्री सिंह ठ्ठ डॉ."
)
texts = st.lists(st.sampled_from(VOCABULARY.split(" ")), max_size=40).map(" ".join)


@pytest.fixture(scope="module")
def core():
    return anekarth.load(wordnet="core")


def ids(word):
    return [sense.id for sense in word.candidates]


def test_context_chooses_the_sense(tiny_home):
    tagger = anekarth.load()
    assert tagger("टीम की खेल में हार हुई")[-1].sense.id == "90005"
    assert tagger("गले में मोतियों का हार पहना")[-1].sense.id == "90003"


def test_a_word_has_its_span_its_lemma_and_ranked_senses(core):
    text = "😀 abc उसने गले में सोने के हारों को पहना।"
    word = next(word for word in core(text) if word.text == "हारों")
    assert (text[word.start : word.end], word.lemma, word.pos) == ("हारों", "हार", "noun")
    assert word.senses[0] == (word.sense, word.confidence)
    assert list(word.scores) == sorted(word.scores, reverse=True)
    assert core(text).wordnet == "core"


def test_context_stops_at_a_blank_line(core):
    alone, after_blank = core("हार")[-1], core("हीरे मोती गहने दुल्हन\n \nहार")[-1]
    assert after_blank.scores == alone.scores
    assert core("हीरे मोती गहने दुल्हन\nहार")[-1].sense.id == "32592"


def test_targets_take_the_whole_text_as_context(core):
    text = "हीरे मोती गहने दुल्हन कंगन सोना आभूषण ज़ेवर\n\nहार"
    assert core(text, [(len(text) - 3, len(text))])[0].scores != core("हार")[0].scores


@pytest.mark.parametrize("text", ["", "  \n", "और वह है", "ठ्ठ्ठ", "12 😀", "ह" * 100_000])
def test_a_text_with_no_known_word_gives_nothing(core, text):
    assert core(text) == []


def test_another_script_is_named_in_a_warning(core):
    with pytest.warns(UserWarning, match="romanised"):
        assert core("team ki haar hui") == []


def test_targets_come_back_one_each_in_their_order(core):
    words = core("टीम की हार हुई।", [(7, 10), {"start": 0, "end": 3}, Target(14, 15), (7, 10)])
    assert [word.text for word in words] == ["हार", "टीम", "।", "हार"]
    assert (words[0].sense.id, words[2].sense, words[2].senses) == ("679", None, [])
    assert core("टीम की हार हुई।", []) == []


def test_a_function_word_is_tagged_if_it_is_a_target(core):
    assert "पर" not in [word.text for word in core("किताब मेज़ पर है")]
    assert core("किताब मेज़ पर है", [(11, 13)])[0].sense.id in ("752", "12123")


def test_lemma_pos_and_candidates_narrow_the_choice(tiny_home):
    tagger = anekarth.load()
    assert ids(tagger("सोने", [Target(0, 4, pos="verb")])[0]) == ["90009"]
    assert ids(tagger("हार", [Target(0, 3, candidates=["90003"])])[0]) == ["90003"]
    assert ids(tagger("हार", [Target(0, 3, lemma="जीत")])[0]) == ["90006"]
    assert ids(tagger("टीम 🏆", [Target(4, 5, lemma="जीत")])[0]) == ["90006"]
    assert ids(tagger("ठ्ठ", [Target(0, 3, candidates=[90007])])[0]) == ["90007"]
    assert tagger("हार", [Target(0, 3, pos="adverb")])[0].sense is None


@pytest.mark.parametrize(
    ("target", "message"),
    [
        ((2, 9), r"targets\[0\].*no span"),
        ((2, 2), "no span"),
        ((-1, 2), "no span"),
        (Target(0, 3, pos="thing"), r"targets\[0\]\.pos"),
        (Target(0, 3, candidates=["99999999"]), r"targets\[0\]\.candidates.*99999999"),
        ({"start": 0}, "end"),
    ],
)
def test_a_bad_target_is_named(core, target, message):
    with pytest.raises(anekarth.Error, match=message):
        core("हार", [target])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"language": "xx"}, "unknown language"),
        ({"language": "mr"}, "install indowordnet"),
        ({"language": "en"}, "install english"),
        ({"method": "magic"}, "unknown method"),
        ({"method": "affinity:size=3"}, "no option 'size'"),
        ({"window": 0}, "window"),
        ({"wordnet": "nowhere.xml"}, "nowhere.xml"),
        ({"min_confidence": 2}, "from 0 to 1"),
    ],
)
def test_a_bad_option_is_named(options, message):
    with pytest.raises(anekarth.Error, match=message):
        anekarth.load(**options)


def test_what_is_no_text_is_refused(core):
    for call in (lambda: core(None), lambda: list(core.pipe([float("nan")])), lambda: core.pipe("हार")):
        with pytest.raises(anekarth.Error):
            call()


def test_min_confidence_drops_words_and_empties_targets(core):
    text = "टीम की हार हुई।"
    careful = anekarth.load(wordnet="core", min_confidence=0.9)
    assert careful(text) == [word for word in core(text) if word.confidence >= 0.9] != core(text)
    [unsure] = careful(text, [(11, 14)])
    assert unsure.sense is None and unsure.senses


def test_a_tie_goes_to_the_commoner_sense():
    blind = anekarth.load(wordnet="core", prior=0, grammar=0, collocation=0)
    [word] = blind("हार")
    assert word.scores[1] == word.scores[-1]
    assert list(word.candidates) == blind.wordnet.senses("हार")


@given(st.lists(texts, max_size=6), st.integers(1, 400))
def test_batches_change_nothing(core, many, batch_chars):
    alone = [core.tag_batch([Passage(text)])[0] for text in many]
    assert list(core.pipe(many, batch_chars=batch_chars)) == alone


@given(texts | st.text(max_size=40))
def test_spans_are_exact_and_apart_and_scores_sum_to_one(core, text):
    [words] = core.pipe([text])
    assert all(text[word.start : word.end] == word.text for word in words)
    assert all(one.end <= other.start for one, other in pairwise(words))
    assert all(sum(word.scores) == pytest.approx(1, abs=1e-9) for word in words)


def test_an_unknown_target_beside_a_title_has_no_sense(core):
    assert core("श्री ठ्ठ", [(5, 8)])[0].sense is None


@given(st.lists(texts.filter(bool), min_size=1, max_size=3), st.data())
def test_any_targets_get_an_entry_each_in_any_batch(core, many, data):
    def target(text):
        start = data.draw(st.integers(0, len(text) - 1))
        end = data.draw(st.integers(start + 1, min(start + 12, len(text))))
        lemma, pos = (
            data.draw(st.sampled_from([None, "हार", "ठ्ठ"])),
            data.draw(st.sampled_from([None, "verb"])),
        )
        return Target(start, end, lemma, pos)

    passages = [Passage(text, [target(text) for _ in range(data.draw(st.integers(0, 5)))]) for text in many]
    together = core.tag_batch(passages)
    assert together == [core.tag_batch([passage])[0] for passage in passages]
    assert [[(word.start, word.end) for word in words] for words in together] == [
        [(target.start, target.end) for target in passage.targets] for passage in passages
    ]


def test_a_lone_surrogate_is_skipped(core):
    assert core("\ud800 http://a\udc00 हार")[0].text == "हार"
    assert core.wordnet.senses("\ud800") == []


def test_pipe_is_lazy(core):
    endless = (f"टीम की हार {number}" for number in count())
    assert len(list(islice(core.pipe(endless), 3))) == 3


def test_a_tagger_is_immutable_and_cheap_to_pickle(core):
    with pytest.raises(dataclasses.FrozenInstanceError):
        core.method = "first"
    assert len(pickle.dumps(core)) < 1000
    assert pickle.loads(pickle.dumps(core("टीम की हार"))) == core("टीम की हार")
    script = "import pickle, sys; print(pickle.load(sys.stdin.buffer)('टीम की हार')[-1].sense.id)"
    assert subprocess.check_output([sys.executable, "-c", script], input=pickle.dumps(core)).strip() == b"679"


def test_threads_share_a_tagger(core, monkeypatch):
    monkeypatch.setattr("anekarth.wordnet.lookup.CACHED_WORDS", 3)
    many = [" ".join(VOCABULARY.split()[start % 9 :]) for start in range(200)]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(core, many)) == list(core.pipe(many))


def test_import_is_light():
    script = "import anekarth, sys; print({'numpy', 'regex', 'msgspec', 'rich'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"set()"
