"""What the papers' methods and the baselines all promise."""

import re
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import anekarth
from anekarth.analysis.analyser import analyse
from anekarth.methods import get_method
from anekarth.methods.wording import MAX_SENSES, Wording
from tests import slow_graphs as slow

METHODS = [
    "walk",
    "walk:sampled,walks=3",
    "walk:relations=all",
    "relatedness",
    "centrality",
    "centrality:similarity=lin,measure=closeness",
    "connectivity",
    "connectivity:measure=compactness",
    "joint",
    "joint:ensemble=product,measure=pagerank",
    "joint:ensemble=rank",
    "lesk",
    "pagerank",
]
TEXTS = [
    "उसने गले में सोने का हार पहना। टीम की हार हुई।",
    "हार",
    "",
    "वह काम करता है।\n\nपेड़ पर फल और फूल लगे, फल मीठा था।",
]
every_method = pytest.mark.parametrize("method", METHODS)


def explanations(tagger, text):
    analysis = analyse([anekarth.Passage(text)], tagger.wordnet)
    method, arguments = get_method(tagger.method), (analysis, tagger.wordnet, tagger.options)
    scores = method.score(*arguments)
    return [
        (scores[analysis.candidates_of(word)], method.explain(*arguments, word))
        for word in analysis.doubtful.tolist()
    ]


@every_method
def test_factors_add_up_to_the_scores(method):
    tagger, text = anekarth.load(method=method), "\n\n".join(TEXTS)
    explained = explanations(tagger, text)
    assert sum(len(set(scores)) > 1 for scores, _ in explained) > 1
    for scores, reasons in explained:
        total = sum((np.array(factor.values) for factor in reasons.factors), np.zeros(len(scores)))
        assert (np.exp(total) if reasons.scale == "log odds" else total) == pytest.approx(scores, rel=1e-4)
        assert all(text[f.start : f.end] == f.label for f in reasons.factors if f.start is not None)
        assert all(max(edge.source, edge.target) < len(reasons.nodes) for edge in reasons.edges)


@every_method
def test_neither_batch_nor_thread_changes_a_result(method):
    tagger = anekarth.load(method=method)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(tagger, TEXTS * 3)) == list(tagger.pipe(TEXTS * 3))


@every_method
def test_context_keeps_to_its_paragraph(method):
    tagger = anekarth.load(method=method)
    inside = [word.senses for word in tagger("मोती गहना\n\nसोने का हार\n\nजीत खेल") if word.text == "हार"]
    assert inside == [tagger("सोने का हार")[-1].senses]


@every_method
def test_targets_may_repeat_and_overlap(method):
    tagger, text = anekarth.load(method=method), "गले में सोने का हार पहना"
    once = tagger(text, [(16, 19)])
    assert tagger(text, [(16, 19)] * 70) == once * 70
    assert tagger(text, [(16, 19), anekarth.Target(0, 24, lemma="फल"), (8, 12)])[1].lemma == "फल"


@every_method
def test_a_long_and_very_ambiguous_sentence(method):
    wordnet = anekarth.open_wordnet()
    vocabulary = wordnet.tables.vocabulary
    terms = map(vocabulary.terms.restore_key, np.diff(vocabulary.senses.offsets).argsort()[-200:].tolist())
    text = ", ".join(terms)
    tagged = anekarth.load(method=method)(text, [match.span() for match in re.finditer("[^, ][^,]*", text)])
    assert len(tagged) == 200
    assert all(sum(word.scores) == pytest.approx(1) for word in tagged)


@pytest.mark.parametrize("method", ["walk:sampled", "relatedness", "centrality", "connectivity", "joint"])
def test_only_so_many_candidates_take_part(method):
    tagger = anekarth.load(method=method)
    ids = [synset.id for synset in tagger.wordnet.synsets()][:1000]
    (word,) = tagger("सोने का हार और फल", [anekarth.Target(8, 11, candidates=ids)])
    assert len(word.scores) == 1000
    assert 0 < np.count_nonzero(word.scores) <= MAX_SENSES


def test_a_long_sentence_is_cut_into_equal_stretches():
    wordnet = slow.random_wordnet()
    wording = Wording(analyse([anekarth.Passage(" ".join(slow.WORDS * 6) + "। कट खट")], wordnet), wordnet)
    stretches = sorted({wording.sentence(word) for word in range(62)})
    assert stretches == [tuple(range(*span)) for span in [(0, 20), (20, 40), (40, 60), (60, 62)]]


@every_method
@pytest.mark.parametrize(("language", "text"), [("hi", "मोती का हार"), ("mr", "मोती आणि हार")])
def test_pearls_make_a_necklace(tiny_home, method, language, text):
    word = anekarth.load(language, method=method)(text)[-1]
    assert word.sense.id == "90003"
    assert word.scores[0] > word.scores[1]


def test_the_walk_draws_its_winning_path(tiny_home):
    ((_, reasons),) = explanations(anekarth.load(method="walk"), "मोती हार गहना")
    assert [node.synset for node in reasons.nodes if node.chosen] == ["90007", "90003", "90002"]
    assert [edge.weight for edge in reasons.edges if edge.on_winning_path] == pytest.approx([1 / 3, 1 / 2])


def test_connectivity_draws_the_synsets_between(tiny_home):
    ((_, reasons),) = explanations(anekarth.load(method="connectivity"), "हार खेल")
    drawn = {node.synset: (node.word, node.score, node.chosen) for node in reasons.nodes}
    assert drawn == {
        "90003": ("हार", 0, False),
        "90005": ("हार", 1, True),
        "90004": ("", None, False),
        "90011": ("खेल", 1, True),
    }


def test_joint_gives_its_matrix(tiny_home):
    ((_, reasons),) = explanations(anekarth.load(method="joint"), "हार खेल")
    assert {row.label: sum(row.values) for row in reasons.matrix} == {
        "हार": 1,
        "माला (hi)": 0,
        "पराजय (hi)": 1,
        "हार (mr)": 1,
        "माळ (mr)": 0,
        "पराभव (mr)": 1,
    }


@pytest.mark.parametrize(
    "method",
    [
        "walk:window=0",
        "walk:walks=1000000",
        "walk:seed=-1",
        "centrality:similarity=cosine",
        "connectivity:length=7",
        "joint:measure=density",
        "joint:languages=hi+xx",
        "pagerank:steps=0",
    ],
)
def test_a_bad_option_is_refused(method):
    with pytest.raises(anekarth.InputError):
        anekarth.load(method=method)
