import json

import pytest

import anekarth
from tests.wordnets import HINDI, write_tiny_wordnet


def test_senses_shows_each_sense_in_the_other_languages(tiny_home, run):
    assert "mr: पराभव, हार" in run("senses", "हारों").stdout
    [pearl] = map(json.loads, run("senses", "मोतियों", "--format", "jsonl").stdout.splitlines())
    assert (
        pearl.items() >= {"id": "90007", "translations": {"mr": ["मोती"]}, "wordnet": "indowordnet"}.items()
    )


def test_senses_of_an_unknown_word_says_so(tiny_home, run):
    done = run("senses", "ठ्ठ")
    assert (done.returncode, done.stdout) == (0, "")
    assert "no senses of ठ्ठ" in done.stderr


def test_senses_takes_a_phrase_without_quotes_and_names_the_part_of_speech(tiny_home, run):
    assert "no senses of हार ठ्ठ" in run("senses", "हार", "ठ्ठ").stderr
    assert "no adverb senses of हार" in run("senses", "हार", "--pos", "adverb").stderr


def test_tag_reads_a_hyphen_as_standard_input_and_a_list_of_languages(tiny_home, run):
    [word] = json.loads(run("tag", "-", "--to", "mr,en", input="मोती").stdout)["words"]
    assert word["translations"] == {"mr": ["मोती"], "en": []}
    assert json.loads(run("tag", "--", "- मोती").stdout)["text"] == "- मोती"


def test_explain_draws_on_standard_output(tiny_home, tmp_path, run):
    assert run("explain", "हार मोती", "--word", "हार", "--svg", "-", cwd=tmp_path).stdout.startswith("<svg")
    assert not (tmp_path / "-").exists()


def test_an_empty_origin_is_not_the_publishers(empty_home, monkeypatch):
    monkeypatch.setattr("anekarth.wordnet.fetch._download", lambda *_: pytest.fail("it downloads"))
    with pytest.raises(anekarth.Error, match="--from is empty"):
        anekarth.install("indowordnet", "")


def test_the_core_says_once_how_to_get_the_rest(run):
    assert run("senses", "हार").stderr.count("anekarth install indowordnet") == 1


def test_info_shows_the_folder_the_licence_and_what_was_skipped(empty_home, tmp_path, run):
    assert "Not installed" in run("info").stdout
    folder = write_tiny_wordnet(tmp_path / "iwn_data", {"synsets/all.hindi": HINDI + "junk\n"})
    run("install", "indowordnet", "--from", folder, "--lang", "hi,mr")
    assert len(list(empty_home.rglob("*.store"))) == 2
    shown = run("info").stdout
    assert all(part in shown for part in (str(empty_home), "non-commercial", "Hindi (hi) 14", "skipped: 1"))
    assert run("info", "--skipped").stdout.strip() == "synsets/all.hindi:15: no id"


@pytest.mark.parametrize(
    "arguments",
    [
        "tga",
        "senses ठ्ठ --pos x --wordnet core",
        "senses",
        "senses हार --lang xx",
        "install french",
        "evaluate",
        "info --what",
    ],
)
def test_bad_usage_gets_one_line_and_status_2(run, arguments):
    done = run(*arguments.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
