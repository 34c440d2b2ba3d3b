import json

import pytest

import anekarth
from anekarth.evaluation.gold import read_gold
from anekarth.evaluation.scoring import evaluate
from tests.wordnets import PRINCETON, write_files


def record(text, gold, **target):
    return json.dumps({"text": text, "targets": [{"start": 0, "end": 3, "gold": gold, **target}]}) + "\n"


@pytest.fixture
def gold_file(tiny_home, tmp_path):
    lines = [
        record("हार मोती गहना", ["90003", "90001"]),
        record("हार टीम खेल", ["90003"], candidates=["90003"]),
        record("ठ्ठ", ["90003"]),
        record("हार", []),
    ]
    (tmp_path / "gold.jsonl").write_text("".join(lines), "utf-8")
    return tmp_path / "gold.jsonl"


def test_precision_recall_and_f1(gold_file):
    given = evaluate(anekarth.load(), read_gold(gold_file))
    assert (len(given), given.precision, given.recall, given.f1) == pytest.approx((3, 1, 2 / 3, 0.8))
    free = evaluate(anekarth.load(), read_gold(gold_file), use_candidates=False)
    assert (free.precision, free.recall) == pytest.approx((1 / 2, 1 / 3))
    assert given.interval(given) == (0, 0)
    assert given.interval()[0] < 0.8 < given.interval()[1]


def test_the_command_sets_methods_side_by_side(gold_file, run):
    done = run(
        "evaluate", gold_file, "--method", "affinity", "--method", "first", "--by-word", "--format", "jsonl"
    )
    rows = {
        (row["candidates"], row["method"], row["word"]): row
        for row in map(json.loads, done.stdout.splitlines())
    }
    assert len(rows) == 12
    assert (rows["given", "affinity", "all"]["f1"], rows["all", "affinity", "हार"]["f1"]) == (80, 50)
    assert "66.7" in run("evaluate", gold_file).stdout


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no target has a gold"),
        ("{", "gold.jsonl:1: not JSON Lines"),
        ("[" + record("हार", ["90003"]), "gold.jsonl:1: not JSON Lines"),
        (record("हार", ["defeat"]), "lacks the gold senses of 1 of 1 targets, such as 'defeat'"),
        ('{"text": "हार"}', "`targets`"),
        (record("ह", ["90003"]), "gold.jsonl:1: targets[0]"),
    ],
)
def test_a_bad_gold_file_gets_one_line(tiny_home, tmp_path, run, content, message):
    (tmp_path / "gold.jsonl").write_text(content, "utf-8")
    done = run("evaluate", tmp_path / "gold.jsonl")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert message in done.stderr


def test_files_of_one_name_stay_apart_and_unknown_gold_is_counted(gold_file, tmp_path, run):
    write_files(tmp_path, {"new/gold.jsonl": record("हार", ["90003"]) + record("हार", ["7"])})
    done = run("evaluate", "gold.jsonl", "new/gold.jsonl", cwd=tmp_path)
    assert "\nnew/gold.jsonl " in done.stdout
    assert "new/gold.jsonl: indowordnet lacks the gold senses of 1 of 2 targets" in done.stderr


def test_raganato_files(empty_home, tmp_path, run):
    anekarth.install("english", write_files(tmp_path / "dict", PRINCETON))
    xml = """<corpus><text id="d"><sentence><wf>The</wf>
        <instance id="a" lemma="goose" pos="NOUN">geese</instance>
        <instance id="b" lemma="water_bird" pos="NOUN">water birds</instance></sentence></text></corpus>"""
    write_files(
        tmp_path, {"t.data.xml": xml, "t.gold.key.txt": "a goose%1:18:01::\nb water_bird%1:05:00::\n"}
    )
    done = run("evaluate", tmp_path / "t.data.xml", tmp_path / "t.gold.key.txt", "--format", "jsonl")
    assert json.loads(done.stdout).items() >= {"targets": 2, "f1": 50, "wordnet": "english"}.items()


@pytest.mark.parametrize(
    ("names", "use_candidates", "floor"),
    [
        (["nouns-paper20"], True, 0.92),
        (["nouns-paper20", "nouns-other"], True, 0.89),
        (["nouns-paper20", "nouns-other"], False, 0.79),
        (["running-text"], False, 0.82),
    ],
)
def test_hindi_accuracy_does_not_fall(full_home, shared_data, names, use_candidates, floor):
    labelled = [text for name in names for text in read_gold(shared_data / f"gold/hindi-{name}.jsonl")]
    assert evaluate(anekarth.load(), labelled, use_candidates=use_candidates).recall >= floor


def test_english_accuracy_does_not_fall(english_home, shared_data):
    assert (
        evaluate(anekarth.load("en"), read_gold(shared_data / "gold/english/semeval2007.data.xml")).f1 >= 0.58
    )
