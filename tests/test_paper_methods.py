"""Each method against a slow version of its definition, and against its paper's example."""

import json
from itertools import combinations, pairwise, product
from math import prod

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import anekarth
from anekarth.methods import connectivity, subgraph
from anekarth.methods.graphs import Graph, cohesion
from anekarth.wordnet import paths
from anekarth.wordnet.source import Source, SourceSynset
from tests import slow_graphs as slow
from tests.slow_graphs import SENSES

LOCAL = st.sampled_from(["degree", "pagerank", "closeness", "betweenness"])
GLOBAL = st.sampled_from(["density", "compactness", "entropy"])
JETH = "चाहे पूस का महीना हो या जेठ का पोशाक-पोशाक है, और उसे पहनना चाहिए"


def sentences(longest=6):
    return st.lists(st.sampled_from(slow.WORDS), min_size=2, max_size=longest, unique=True)


def tag(words, method, **options):
    """For each word, its scores by synset."""
    tagged = anekarth.load(method=method, wordnet=slow.random_wordnet(), **options)(" ".join(words))
    assert [word.text for word in tagged] == words
    return [{sense.id: score for sense, score in word.senses} for word in tagged]


def assert_proportional(found, expected, word):
    """With no evidence at all, the prior answers."""
    total = sum(expected.values())
    scaled = {id: value / total for id, value in expected.items()} if total else tag([word], "first")[0]
    assert found == pytest.approx(scaled, abs=1e-5)


def window_of(words, place, reach):
    return words[max(place - reach, 0) : place + reach + 1]


def similarity_by_any_relation(a, b):
    short = [1 / len(path) for path in slow.simple_paths((a,), 4) if path[-1] == b]
    return max([slow.path_similarity(a, b), *short])


@given(sentences(), st.integers(1, 3), st.sampled_from(["hypernyms", "all"]))
def test_the_exact_walk_equals_brute_force(words, reach, relations):
    weigh = slow.path_similarity if relations == "hypernyms" else similarity_by_any_relation
    for place, found in enumerate(tag(words, "walk", window=reach, relations=relations)):
        window, heaviest = window_of(words, place, reach), dict.fromkeys(found, 0)
        for path in product(*(SENSES[word] for word in window)):
            sense = path[window.index(words[place])]
            heaviest[sense] = max(heaviest[sense], sum(weigh(*link) for link in pairwise(path)))
        assert_proportional(found, heaviest, words[place])


@given(sentences(), st.integers(0, 2**70))
def test_the_sampled_walk_converges_to_the_exact_one(words, seed):
    sampled = tag(words, "walk:sampled,walks=5000", seed=seed)
    assert sampled == [pytest.approx(scores, abs=1e-5) for scores in tag(words, "walk")]


def test_a_few_walks_depend_on_the_seed_alone():
    runs = [tag(slow.WORDS, "walk:sampled,walks=1", seed=seed) for seed in (1, 1, 2)]
    assert runs[0] == runs[1] != runs[2]


def test_a_window_passes_over_stop_words_and_repeats():
    target, near, far = slow.WORDS[:3]
    tagger = anekarth.load(method="walk", wordnet=slow.random_wordnet())
    padded = tagger(f"{target} का {near} {near} और {target} {far}")[0]
    assert padded.senses == tagger(f"{target} {near} {far}")[0].senses != tagger(f"{target} {near}")[0].senses


@given(sentences(), st.integers(1, 3))
def test_relatedness_sums_the_best_similarity_to_each_neighbour(words, reach):
    for place, found in enumerate(tag(words, "relatedness:similarity=path", window=reach)):
        others = [SENSES[word] for word in window_of(words, place, reach) if word != words[place]]
        sums = {
            id: sum(max(slow.path_similarity(id, b) for b in senses) for senses in others) for id in found
        }
        assert_proportional(found, sums, words[place])


def test_relatedness_takes_only_nouns(tiny_home):
    text = "मोती हाथ बँटाया हार"
    word = anekarth.load(method="relatedness:window=1,similarity=path")(text)[-1]
    assert (word.sense.id, word.scores) == ("90003", (1, 0))


@given(sentences(), st.integers(1, 4), LOCAL)
def test_centrality_ranks_the_graph_of_similarities(words, reach, measure):
    vertices = [(place, id) for place, word in enumerate(words) for id in SENSES[word]]
    edges = {
        frozenset((a, b)): slow.path_similarity(a[1], b[1])
        for a, b in combinations(vertices, 2)
        if 0 < b[0] - a[0] <= reach
    }
    values = slow.centrality(vertices, edges, measure)
    for place, found in enumerate(tag(words, "centrality:similarity=path", window=reach, measure=measure)):
        assert_proportional(found, {id: values[place, id] for id in found}, words[place])


@given(sentences(), st.integers(1, 6), LOCAL)
def test_connectivity_ranks_the_graph_of_joining_paths(words, length, measure):
    values = slow.centrality(*slow.joining_graph([SENSES[word] for word in words], length), measure)
    for word, found in zip(words, tag(words, "connectivity", length=length, measure=measure), strict=True):
        assert_proportional(found, {id: values[id] for id in found}, word)


def judge(reading, measure, length=3):
    return slow.cohesion(*slow.joining_graph([[id] for id in reading], length), measure)


@given(sentences(4), st.integers(1, 4), GLOBAL)
def test_a_global_measure_gives_each_sense_its_best_reading(words, length, measure):
    values = {reading: judge(reading, measure, length) for reading in product(*map(SENSES.get, words))}
    for place, found in enumerate(tag(words, "connectivity", length=length, measure=measure)):
        best = {id: max(value for reading, value in values.items() if reading[place] == id) for id in found}
        assert_proportional(found, best, words[place])


def test_compactness_of_a_graph_wider_than_a_machine_word():
    ends = np.array([(a, b) for a, b in combinations(range(150), 2) if (a * b + a + b) % 211 == 7])
    expected = slow.cohesion(range(150), dict.fromkeys(map(frozenset, ends.tolist()), 1), "compactness")
    assert cohesion(Graph(150, *ends.T, np.ones(len(ends))), "compactness") == pytest.approx(expected)


@pytest.mark.parametrize("measure", ["density", "compactness", "entropy"])
def test_the_bounded_search_improves_on_its_start(measure):
    assert prod(len(SENSES[word]) for word in slow.WORDS) > connectivity.MAX_READINGS
    start, end = (
        [next(iter(scores)) for scores in tag(slow.WORDS, "connectivity", measure=each)]
        for each in ("degree", measure)
    )
    assert judge(end, measure) > judge(start, measure)


@pytest.mark.parametrize(("module", "limit"), [(paths, "MAX_PATHS"), (subgraph, "MAX_KEPT_PATHS")])
def test_too_many_paths_lower_the_length(monkeypatch, module, limit):
    shorter = [tag(slow.WORDS, "connectivity:measure=pagerank", length=length) for length in (1, 2, 3)]
    monkeypatch.setattr(module, limit, 400)
    assert tag(slow.WORDS, "connectivity:measure=pagerank,length=6") in shorter


def joint_matrix(word, context, languages, measure):
    senses = SENSES[word]
    terms = [senses] + [
        own
        for code in languages
        for lemma, own in slow.LEMMAS[code].items()
        if lemma != word and set(own) & set(senses)
    ]
    for own in terms:
        shared = [id for id in own if id in senses]
        if len(shared) == 1:
            ends = {path[-1] for path in slow.simple_paths((shared[0],), 3)[1:]}
            values = {shared[0]: any(ends & set(other) for other in context)}
        else:
            values = slow.centrality(*slow.joining_graph([own, *context], 3), measure)
        row = np.array([values[id] if id in own else 0 for id in senses], float)
        yield row / (row.sum() or 1)


def pooled(rows, ensemble):
    if ensemble == "product":
        return np.prod([row + 0.01 for row in rows], axis=0)
    rows = [row.round(9) for row in rows if row.any()]
    if ensemble == "vote":
        rows = [(row == row.max()) / (row == row.max()).sum() for row in rows]
    if ensemble == "rank":
        rows = [[cell and 1 / (1 + (row > cell).sum()) for cell in row] for row in rows]
    return np.sum(rows, axis=0) if rows else [0] * 4


@settings(max_examples=100)
@given(
    sentences(4),
    st.sampled_from([["hi"], ["mr"], ["hi", "mr"]]),
    st.sampled_from(["sum", "product", "vote", "rank"]),
    LOCAL,
)
def test_joint_pools_a_graph_for_each_term(words, languages, ensemble, measure):
    tagged = tag(words, "joint", languages=languages, ensemble=ensemble, measure=measure)
    for word, found in zip(words, tagged, strict=True):
        rows = list(
            joint_matrix(word, [SENSES[other] for other in words if other != word], languages, measure)
        )
        assert_proportional(found, dict(zip(SENSES[word], pooled(rows, ensemble), strict=False)), word)


def test_joint_takes_every_language_unless_told():
    assert tag(slow.WORDS, "joint") == tag(slow.WORDS, "joint:languages=mr+hi")
    assert tag(slow.WORDS, "joint") != tag(slow.WORDS, "joint:languages=hi")
    with pytest.raises(anekarth.WordnetError, match="no words in 'gu'"):
        tag(slow.WORDS, "joint:languages=hi+gu")


@pytest.fixture(scope="module")
def banks():
    synsets = [
        SourceSynset("shore", "noun", ["bank"], "river edge"),
        SourceSynset("lender", "noun", ["bank"], "money"),
        SourceSynset("firm", "noun", ["firm"], "profit"),
        *(SourceSynset(word, "noun", [word]) for word in ("river", "edge", "money", "profit")),
    ]
    return slow.compiled(Source("banks", {"en": synsets}, [("lender", "hypernym", "firm")]), "en")


def test_lesk_overlaps_with_a_sense_and_its_neighbours(banks):
    # River, edge, money and profit have one idf. A signature's own gloss, and its lemma, are each half of its
    # squared length; the lender's then gives half to the firm's.
    scores = {"shore": (1 / 4) ** 0.5, "lender": 2 * (1 / 4) ** 0.5}
    word = anekarth.load(method="lesk", wordnet=banks)("bank river money profit")[0]
    assert {sense.id: 1.5 * score for sense, score in word.senses} == pytest.approx(scores, abs=1e-5)
    assert anekarth.load(method="lesk:window=1", wordnet=banks)("bank river money")[0].scores == (1, 0)


def test_pagerank_converges_to_the_solution_of_its_equation(banks):
    links = banks.tables.graph.links.to_scipy().toarray()
    step = links / np.maximum(links.sum(axis=1, keepdims=True), 1e-9)
    home = np.zeros(len(links))
    home[
        [len(banks.tables.network.ids) + banks.tables.vocabulary.terms[term] for term in ("river", "profit")]
    ] = 1
    ranks = np.linalg.solve(np.eye(len(links)) - 0.85 * step.T, home)
    word = anekarth.load(method="pagerank:steps=100", wordnet=banks)("river bank profit")[1]
    expected = ranks[[sense.number for sense in word.candidates]]
    assert word.scores == pytest.approx(expected / expected.sum(), abs=1e-5)


@pytest.mark.parametrize("method", ["walk", "walk:sampled", "walk:relations=all"])
def test_jeth_is_the_month(full_home, method):
    word = next(word for word in anekarth.load(method=method)(JETH) if word.text == "जेठ")
    assert word.sense.id == "779"
    assert word.scores[0] > word.scores[1]


def test_the_walk_on_the_papers_twenty_nouns(full_home, shared_data):
    lines = (shared_data / "gold/hindi-nouns-paper20.jsonl").read_text("utf-8").splitlines()
    tagger = anekarth.load(method="walk")
    right = [
        word.sense.id in target["gold"]
        for record in map(json.loads, lines)
        for word, target in zip(tagger(record["text"], record["targets"]), record["targets"], strict=True)
    ]
    assert 0.55 < np.mean(right) < 0.62


def test_the_church_bells(english_home):
    tagger = anekarth.load("en", method="centrality")
    spans = [(4, 10, "noun"), (11, 16, "noun"), (27, 31, "verb")]
    targets = [anekarth.Target(start, end, pos=pos) for start, end, pos in spans]
    words = tagger("The church bells no longer rung on Sundays.", targets)
    assert [word.sense.key for word in words[1:]] == ["bell%1:06:00::", "ring%2:39:01::"]
