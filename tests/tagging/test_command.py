"""The command's options, and its output formats."""

import csv
import gzip
import io
import json
from pathlib import Path

import pytest

import anekarth
from anekarth.corpus import meter
from tests.tagging.conftest import DEFEAT, NECKLACE, senses_of


def test_each_text_is_a_record_as_the_library_tags_it(tag):
    records = tag(DEFEAT, NECKLACE).records
    assert [senses_of(record) for record in records] == [["679"], ["32592"]]
    assert list(records[0]) == ["text", "wordnet", "words"]
    assert [(word["start"], word["sense"], word["confidence"]) for word in records[1]["words"]] == [
        (word.start, word.sense.id, word.confidence) for word in anekarth.load(wordnet="core")(NECKLACE)
    ]


def test_words_without_quotes_are_one_sentence(tag):
    assert tag(*NECKLACE.split()).records == tag(NECKLACE).records


def test_a_pipe_is_read_when_there_is_no_text(run):
    [record] = map(json.loads, run("tag", input=DEFEAT).stdout.splitlines())
    assert (record["line"], record["wordnet"], senses_of(record)) == (1, "core", ["679"])


def test_records_keep_their_keys_and_their_targets_order(tag, write):
    targets = '[{"start":15,"end":18,"candidates":["32592"]},{"start":3,"end":4}]'
    write("a.jsonl", f'{{"id":123456789012345678901234567890,"text":"{DEFEAT}","targets":{targets}}}\n\n')
    [record] = tag("-i", "a.jsonl").records
    assert record["id"] == 123456789012345678901234567890
    assert [(word["text"], word["sense"]) for word in record["words"]] == [("हार", "32592"), (" ", None)]


def test_several_inputs_are_named(tag, write):
    write("in/a.txt", DEFEAT)
    write("in/b.txt", "\n" + NECKLACE)
    write("in/.hidden", b"\xff")
    records = tag("-i", "in/a.txt", "-i", "in/b.txt").records
    assert [(record["file"], record["line"]) for record in records] == [("in/a.txt", 1), ("in/b.txt", 2)]
    assert tag("-i", "in/a.txt", "in/b.txt").records == records
    assert [Path(record["file"]).name for record in tag("-i", "in").records] == ["a.txt", "b.txt"]


@pytest.mark.parametrize("format", ["jsonl", "csv", "tsv", "conllu", "html"])
def test_the_outputs_ending_names_its_format(tag, format):
    expected = tag(DEFEAT, "--format", format).out.encode()
    tag(DEFEAT, "-o", f"out.{format}")
    tag(DEFEAT, "-o", f"out.{format.upper()}.gz")
    assert Path(f"out.{format}").read_bytes() == expected
    assert gzip.decompress(Path(f"out.{format.upper()}.gz").read_bytes()) == expected


def test_every_format_names_the_wordnet_and_translates(tiny_home, tag):
    for format in ["table", "jsonl", "csv", "tsv", "conllu", "html"]:
        out = tag("खेल में टीम की हार", "--to", "mr", "--format", format, wordnet="indowordnet").out
        assert "indowordnet" in out and "पराभव" in out and "माळ" not in out, format
    [record] = tag("मोती का हार", "--to", "mr", "--to", "en", wordnet="indowordnet").records
    assert record["words"][-1]["translations"] == {"mr": ["हार", "माळ"], "en": []}


def test_the_table_lists_runners_up(tag):
    lines = tag(NECKLACE, "--format", "table", "--top", 2).out.splitlines()
    assert lines[0] == NECKLACE and lines[-1] == "Wordnet: core"
    assert lines[1].split() == ["word", "lemma", "pos", "sense", "score", "english", "meaning"]
    best = next(number for number, line in enumerate(lines) if "32592" in line)
    assert lines[best].split()[:4] == ["हार", "हार", "noun", "32592"]
    assert lines[best + 1].startswith("    ") and "%" in lines[best + 1]


def test_top_cuts_the_list_of_senses(tag):
    full, short = (tag("हार", *more).records[0]["words"][0]["senses"] for more in ([], ["--top", 2]))
    assert len(full) > 2 and short == full[:2]


def test_a_sheet_loses_no_record_and_no_field(tag, write):
    write("a.jsonl", '{"id":"a","text":"हार","tags":[1]}\n{"text":""}\n')
    first, second = csv.DictReader(io.StringIO(tag("-i", "a.jsonl", "--format", "csv", "--top", 1).out))
    assert (first["line"], first["id"], first["other"], first["word"]) == ("1", "a", '{"tags":[1]}', "हार")
    assert first["senses"] == f"{first['sense']}:{first['confidence']}"
    assert {key: value for key, value in second.items() if value != ""} == {"line": "2", "wordnet": "core"}


def test_an_input_in_the_wrong_script_is_explained_once(tag, write):
    write("a.txt", "team ki haar hui hai\n\n" * 10_000)
    done = tag("-i", "a.txt")
    assert len(done.records) == 10_000
    [note] = [line for line in done.err.splitlines() if line != "Tagging…"]
    assert note.startswith("a.txt: the text has no Devanagari letters") and "romanised" in note
    write("a.txt", "team ki haar hui hai\n\n" * 10_000 + DEFEAT)
    assert "Devanagari" not in tag("-i", "a.txt").err


def test_progress_shows_on_long_input_alone(tag, write, monkeypatch):
    monkeypatch.setattr(meter, "QUIET_SECONDS", -1)
    assert tag("-i", write("short.txt", DEFEAT)).err == ""
    assert tag("-i", write("long.txt", "१२३४५ " * 50_000)).err == "Tagging…\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["-i", "a.txt", "--to", "mr"], "core has no words in 'mr'"),
        (["-i", "a.txt", "--top", 0], "top must be 1 or more"),
        (["-i", "a.txt", "--jobs", 0], "jobs must be from 1"),
        (["-i", "a.txt", "--column", "x"], "a.txt is read as text, which has no columns"),
        (["-i", "a.txt", "--lines", "--input-format", "jsonl"], "--lines is for plain text"),
        (["-i", "a.txt", "b.txt"], "b.txt: No such file"),
        (["-i", "a.txt", "-o", "no/out.jsonl"], "no/out.jsonl: cannot write"),
        (["-i", "a.txt", "--scheduler", "127.0.0.1:1"], "name a folder"),
        (["-i", ".", "-o", "out.jsonl"], "out.jsonl is in the input folder"),
        (["हार", "-i", "a.txt"], "takes no files"),
        (["a.txt"], "a.txt is a file; to tag what it holds, put -i"),
        (["-i", "a.txt", "-o", "out.XLSX"], "out.XLSX: cannot write that format"),
        (["-i", "a.txt", "--input-format", "jsonl"], "a.txt:1: not JSON Lines"),
    ],
)
def test_bad_options_are_refused_before_any_work(tag, write, arguments, message):
    write("a.txt", DEFEAT)
    done = tag(*arguments)
    assert message in done.error and done.out == ""


def test_python_does_the_same(tag, write):
    source = write("a.txt", f"{DEFEAT}\n{NECKLACE}\n")
    report = anekarth.tag_files(anekarth.load(wordnet="core"), source, "out.csv", lines=True, to="en")
    assert report == (["out.csv"], [], [])
    assert (
        Path("out.csv").read_text("utf-8")
        == tag("-i", source, "--lines", "--to", "en", "--format", "csv").out
    )
