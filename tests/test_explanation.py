import json
import math
import pickle

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import anekarth
from anekarth.methods import METHODS

NECKLACE = "दुल्हन ने गले में सोने का हार पहना।"
BOTH = f"{NECKLACE}\n\nमैच में टीम की हारों का सिलसिला टूटा।"
WORDS = ["हार", "सोना", "सोने", "मोती", "टीम", "खेल", "दल", "नींद", "गहना", "का", "की", "।", "\n\n"]
VARIANTS = ["walk:sampled", "centrality:measure=degree", "connectivity:measure=entropy"]
VARIANTS += [f"joint:ensemble={ensemble}" for ensemble in ("product", "vote", "rank")]


def assert_decided(explanation, word):
    """The word is the tagger's own, and the factors add up to its scores."""
    assert explanation.word == word
    if len(word.candidates) == 1:
        assert explanation.factors == []
        return
    totals = np.array([factor.values for factor in explanation.factors]).reshape(-1, len(word.scores)).sum(0)
    assert explanation.totals == pytest.approx(totals)
    scores = np.exp(totals) if explanation.scale == "log odds" else totals
    if scores.any():
        assert scores / scores.sum() == pytest.approx(word.scores, abs=1e-4)
    else:
        assert explanation.is_tie


@pytest.mark.parametrize("method", [*METHODS, *VARIANTS])
def test_contributions_add_up_to_the_score_that_decided(method):
    tagger = anekarth.load(method=method)
    for word in tagger(BOTH):
        assert_decided(tagger.explain(BOTH, word), word)


@pytest.mark.parametrize("method", METHODS)
def test_contributions_add_up_in_any_text(tiny_home, method):
    tagger = anekarth.load(method=method)

    @given(st.lists(st.sampled_from(WORDS), max_size=7).map(" ".join))
    def check(text):
        for word in tagger(text):
            explanation = tagger.explain(text, word)
            assert_decided(explanation, word)
            assert word.text in str(explanation) and word.text in explanation.svg()

    check()


def test_clues_are_the_words_that_speak_for_a_sense():
    explanation = anekarth.load().explain("टीम की हार के बाद दुल्हन ने गहने पहने।", "हार")
    place = {sense.id: place for place, sense in enumerate(explanation.word.candidates)}
    defeat, necklace = ({clue.label for clue in explanation.clues(place[id])} for id in ("679", "32592"))
    assert "टीम" in defeat - necklace
    assert "गहने" in necklace - defeat
    assert all(explanation.text[clue.start : clue.end] == clue.label for clue in explanation.clues())


def test_a_graphs_clues_are_the_words_joined_to_the_sense(tiny_home):
    explanation = anekarth.load(method="connectivity").explain("नींद मोती हार", "हार")
    assert explanation.word.sense.id == "90003"
    assert [(clue.label, clue.start, clue.end) for clue in explanation.clues()] == [("मोती", 5, 9)]
    assert explanation.clues(1) == []


def test_a_word_is_named_as_typed_by_lemma_or_by_span():
    tagger = anekarth.load()
    names = ["सोने", "सोना", (18, 22), {"start": 18, "end": 22}, anekarth.Target(18, 22)]
    [word] = {tagger.explain(NECKLACE, name).word for name in names}
    assert (word.text, word.sense.id) == ("सोने", "3045")


def test_occurrences_count_from_one():
    tagger = anekarth.load()
    first, second = tagger.explain(BOTH, "हार").word, tagger.explain(BOTH, "हार", occurrence=2).word
    assert [(word.text, word.sense.id) for word in (first, second)] == [("हार", "32592"), ("हारों", "679")]
    for occurrence in (0, 3):
        with pytest.raises(anekarth.InputError, match="the text has 2"):
            tagger.explain(BOTH, "हार", occurrence=occurrence)


def test_a_target_narrows_the_candidates():
    target = {"start": 26, "end": 29, "candidates": ["679", "1206"]}
    tagger = anekarth.load()
    explanation = tagger.explain(NECKLACE, target)
    assert {sense.id for sense in explanation.word.candidates} == {"679", "1206"}
    assert_decided(explanation, tagger(NECKLACE, [target])[0])


def test_a_word_of_a_phrase_explains_the_phrase(tiny_home):
    explanation = anekarth.load().explain("उसने हाथ बँटाया", "हाथ")
    assert (explanation.word.text, explanation.word.sense.id) == ("हाथ बँटाया", "90013")
    assert "only this sense" in str(explanation)


def test_a_word_below_the_least_confidence_is_still_explained():
    assert anekarth.load(min_confidence=1).explain("हार", "हार").word.sense.id == "679"


def test_an_explanation_pickles():
    explanation = anekarth.load().explain(NECKLACE, "हार")
    assert pickle.loads(pickle.dumps(explanation)) == explanation


@pytest.mark.parametrize(
    ("text", "word", "message"),
    [
        (NECKLACE, "नदी", "has no word 'नदी'"),
        (NECKLACE, "", "has no word"),
        ("झबझबाझब हार", "झबझबाझब", "core has no senses of"),
        (NECKLACE, (30, 99), "no span"),
        (NECKLACE, 7, "the target 7"),
        ("team ki haar hui", "haar", "romanised"),
        (None, "हार", "expected a text"),
    ],
)
def test_what_cannot_be_explained_is_an_input_error(text, word, message):
    with pytest.raises(anekarth.InputError, match=message):
        anekarth.load().explain(text, word)


def test_the_command_prints_and_draws_each_occurrence(run, tmp_path):
    done = run("explain", BOTH, "--word", "हार", "--svg", tmp_path / "why.svg")
    assert "हार (26-29) is 32592, by affinity on core." in done.stdout
    assert "हारों (52-57) is 679" in done.stdout
    assert all(
        name in (tmp_path / "why.svg").read_text("utf-8") for name in ("हार: necklace", "हारों: defeat")
    )


def test_the_commands_records_hold_every_number(run):
    done = run("explain", BOTH, "--word", "हार", "--occurrence", 2, "--format", "jsonl")
    record = json.loads(done.stdout)
    assert (record["word"], record["sense"], record["scale"]) == ("हारों", "679", "log odds")
    for place, candidate in enumerate(record["candidates"]):
        assert candidate["total"] == math.fsum(factor["values"][place] for factor in record["factors"])
    assert "टीम" in [BOTH[start:end] for start, end in record["candidates"][0]["clues"]]


def test_the_command_refuses_a_missing_word_and_writes_nothing(run, tmp_path):
    done = run("explain", NECKLACE, "--word", "नदी", "--wordnet", "core", "--svg", tmp_path / "why.svg")
    assert (done.returncode, done.stderr) == (2, "anekarth: the text has no word 'नदी'\n")
    assert not list(tmp_path.iterdir())
