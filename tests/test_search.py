import gzip
import json
import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import anekarth
from anekarth import Passage, Target
from anekarth.cli import main
from anekarth.formats.plain import MAX_PARAGRAPH_CHARS
from anekarth.methods import METHODS
from anekarth.search import searcher
from tests.wordnets import HINDI, write_tiny_wordnet

DEFEAT, NECKLACE = "टीम की खेल में हार हुई।", "गले में मोतियों का हार पहना।"
STORY = f"और यह भी।\n{DEFEAT}\n\n{NECKLACE}\n\nखेल में पराजय मिली।\n"
MORE = """\
90015\tहार_मानना\tखेल छोड़ देना:"टीम ने हार मानी"\tverb
90016\tहारना\tपिछड़ जाना:"वह हारेगा"\tverb
90017\tसंबंध\tआपस का नाता:"पुराना संबंध"\tnoun
"""


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("search")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ANEKARTH_HOME", str(folder / "home"))
        anekarth.install(
            "indowordnet", write_tiny_wordnet(folder / "iwn", {"synsets/all.hindi": HINDI + MORE})
        )
        yield


@pytest.fixture(scope="module")
def tagger(home):
    return anekarth.load()


@pytest.fixture
def search(home, tmp_path, monkeypatch, capsys):
    """Run the command in a folder that holds story.txt. Gives its status, output and notes."""
    monkeypatch.chdir(tmp_path)
    write("story.txt", STORY)

    def search(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as ended:
            main(["search", *arguments])
        return ended.value.code, *(text.splitlines() for text in capsys.readouterr())

    return search


def write(name, content):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)


def found(tagger, word, texts, **options):
    matches = anekarth.search_texts(tagger, word, texts, **options)
    return [(match.line, word.text, word.sense.id) for match in matches for word in match.words]


def test_a_sense_its_inverse_and_its_synonyms(tagger):
    texts = [DEFEAT, NECKLACE, "खेल में पराजय मिली।", "मोतियों के हारों का गहना", "बिहार"]
    assert found(tagger, "हार", texts, sense=90005) == [(1, "हार", "90005")]
    others = [(2, "हार", "90003"), (4, "हारों", "90003")]
    assert found(tagger, "हार", texts, sense="90005", invert=True) == others
    assert found(tagger, "हारों", texts, sense="माला") == others
    assert [text for _, text, _ in found(tagger, "हार", texts, sense=90005, synonyms=True)] == [
        "हार",
        "पराजय",
    ]


def test_a_sense_may_be_named_in_english(core_home, monkeypatch):
    monkeypatch.setenv("ANEKARTH_HOME", str(core_home))
    texts = ["चुनाव में पार्टी की करारी हार हुई।", "दुल्हन ने हीरों का कीमती हार पहना।"]
    assert found(anekarth.load(wordnet="core"), "हार", texts, sense="Necklace") == [(2, "हार", "32592")]


def test_another_lemma_counts_only_as_typed_or_when_its_sense_is_named(tagger):
    texts = [Passage("वह हार गया", [Target(3, 6, pos="verb")]), "वह हारेगा"]
    assert found(tagger, "हार", texts) == [(1, "हार", "90016")]
    assert found(tagger, "हार", texts, sense=90016) == [(1, "हार", "90016"), (2, "हारेगा", "90016")]


def test_a_word_is_found_inside_a_phrase(tagger):
    text = "खेल में टीम ने हार मानी।"
    assert tagger(text)[-1].text == "हार मानी"
    [match] = anekarth.search_texts(tagger, "हार", text, sense=90005)
    assert match.words == tagger(text, [(15, 18)])
    assert found(tagger, "हार", text, sense=90005, whole_phrases=True) == []
    assert found(tagger, "हार", text, whole_phrases=True) == [(1, "हार मानी", "90015")]
    assert found(tagger, "हार मानना", text) == [(1, "हार मानी", "90015")]


def test_a_target_may_give_any_span_the_lemma(tagger):
    assert found(tagger, "मोती", [Passage("मुक्ता मोती", [Target(0, 6, "मोती")])]) == [(1, "मुक्ता", "90007")]


PIECES = ["हार", "हारों", "हा\u200dर", "बिहार", "#हार", "मानी", "ज़ेवर", "\u095bेवरों", "जेवर", "गहने", "सम्बन्धों"]
PIECES += ["हाथ", "बंटाया", "सोने", "सोया", "टीम", "मोती", "खेल", "दल", "का", "x", "7"]
GAPS = [" ", " ", " ", "", "-", ",", "। ", "\n", "\n\n", "\xa0", "\x1c", "😀"]
TEXTS = st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from(GAPS)).map("".join), max_size=30).map(
    "".join
)


@given(st.lists(TEXTS, max_size=4), st.sampled_from(["हार", "ज़ेवर", "संबंध", "सोना", "हाथ बँटाना", "दल"]))
def test_the_hits_are_what_the_tagger_gives(tagger, texts, query):
    tagged = [word for words in tagger.pipe(texts) for word in words]
    for sense in tagger.wordnet.senses(query):
        for synonyms in (False, True):
            options = {"sense": sense, "synonyms": synonyms, "whole_phrases": True, "strict": True}
            hits = [
                w for match in anekarth.search_texts(tagger, query, texts, **options) for w in match.words
            ]
            assert hits == [w for w in tagged if (w.sense.id == sense.id if synonyms else w.sense == sense)]


@pytest.mark.parametrize("method", METHODS)
def test_every_method_scores_as_it_does_in_tag(tagger, method):
    tagger = anekarth.load(wordnet=tagger.wordnet, method=method)
    text = f"{DEFEAT} दल ने सोने का गहना और हारों का दल देखा। {NECKLACE}"
    [match] = anekarth.search_texts(tagger, "हार", text)
    assert match.words == [word for word in tagger(text) if word.text.startswith("हार")]


def test_only_passages_that_hold_the_word_are_analysed(tagger, monkeypatch):
    analysed, analyse = [], searcher.analyse
    monkeypatch.setattr(searcher, "analyse", lambda batch, net: analysed.extend(batch) or analyse(batch, net))
    found(tagger, "हार", ["बिहार का खेल", DEFEAT, "मोती"])
    assert analysed == [Passage(DEFEAT)]


def test_a_line_is_whole_where_a_long_paragraph_was_cut(tagger, tmp_path):
    line = f"{DEFEAT} नींद आ गई। {DEFEAT} फिर नींद"
    count = 3 * MAX_PARAGRAPH_CHARS // len(line)
    write(tmp_path / "long.txt", f"{line}\n" * count)
    matches = list(anekarth.search_files(tagger, "हार", tmp_path))
    assert [(match.line, match.text) for match in matches] == [(n + 1, line) for n in range(count)]
    assert {tuple(line[word.start : word.end] for word in m.words) for m in matches} == {("हार", "हार")}


def test_a_phrase_may_run_into_the_next_line(tagger, tmp_path):
    write(tmp_path / "a.txt", "नींद\nउसने हाथ\nबँटाया था\nखेल")
    [match] = anekarth.search_files(tagger, "हाथ बँटाना", tmp_path / "a.txt")
    assert (match.line, match.text) == (2, "उसने हाथ\nबँटाया था")


def test_lines_and_statuses_are_greps(search):
    assert search("हार", "--sense", "90005", "story.txt") == (0, [f"story.txt:2:{DEFEAT}"], [])
    assert search("हार", "--sense", "90005", "-v", "story.txt") == (0, [f"story.txt:4:{NECKLACE}"], [])
    assert search("हार", "--sense", "90005", "--synonyms", "-c", "story.txt") == (0, ["2"], [])
    assert search("दल", "--sense", "90014", "story.txt") == (1, [], [])
    assert search("दल", "--sense", "90014", "--count", "story.txt") == (1, ["0"], [])


def test_without_a_sense_matches_are_grouped(search):
    write("more.txt", NECKLACE)
    headings = ["90003 हार (गले में पहनने का गहना): 2", "90005 हार (खेल में पिछड़ने की घटना): 1"]
    assert search("हार", "story.txt", "more.txt")[1] == [
        *(headings[0], f"story.txt:4:{NECKLACE}", f"more.txt:1:{NECKLACE}", ""),
        *(headings[1], f"story.txt:2:{DEFEAT}"),
    ]
    assert search("हार", "-c", ".")[1] == headings


def test_colour_marks_the_word_and_text_cannot_add_its_own(search):
    write("a.txt", "\x1b[2Jमोती का")
    assert search("मोती", "-s", "90007", "--color", "always", "a.txt")[1] == [
        "\x1b[35ma.txt\x1b[m:\x1b[32m1\x1b[m:\\x1b[2J\x1b[1;31mमोती\x1b[m का"
    ]


def test_a_folder_of_every_kind_of_file(search):
    write("all/a.txt.gz", gzip.compress(STORY.encode()))
    write("all/b.png", b"\x89PNG\0")
    write("all/c.csv", f"id,text\n1,मोती\n2,{DEFEAT}\n")
    write("all/deep/d.txt", STORY.replace("\n", "\r\n").encode("utf-16"))
    write("all/e.jsonl", "\n" + json.dumps({"id": "r1", "text": f"और\n{DEFEAT}"}))
    write("all/f.txt", "मोती")
    status, lines, notes = search("हार", "-s", "90005", "all")
    assert [line.replace(os.sep, "/") for line in lines] == [
        f"all/a.txt.gz:2:{DEFEAT}",
        f"all/c.csv:3:{DEFEAT}",
        f"all/deep/d.txt:2:{DEFEAT}",
        f"all/e.jsonl:2:और {DEFEAT}",
    ]
    assert (status, notes) == (0, [f"Not searched, as not Unicode text: all{os.sep}b.png"])
    assert search("हार", "-s", "90005", "-c", "all")[1][-2:] == [
        f"all{os.sep}e.jsonl:1",
        f"all{os.sep}f.txt:0",
    ]


def test_json_lines_have_tags_shape(search):
    write("a.jsonl", json.dumps({"id": "r1", "text": NECKLACE}))
    first, second = map(
        json.loads, search("हार", "-s", "90003", "--format", "jsonl", "story.txt", "a.jsonl")[1]
    )
    assert (first["file"], first["line"], first["text"]) == ("story.txt", 4, NECKLACE)
    assert [(word["start"], word["end"], word["sense"]) for word in first["words"]] == [(19, 22, "90003")]
    assert second == first | {"file": "a.jsonl", "line": 1, "id": "r1"}


def test_a_bad_file_is_reported_and_the_rest_are_searched(search):
    write("bad.txt", b"\xe9t\xe9")
    write("bad.jsonl", "{}")
    status, lines, notes = search("हार", "-s", "90005", "none.txt", "bad.txt", "bad.jsonl", "story.txt")
    assert (status, lines) == (2, [f"story.txt:2:{DEFEAT}"])
    assert [note.split(": ")[1] for note in notes] == ["none.txt", "bad.txt", "bad.jsonl:1"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["हार", "--sense", "7"], "90005 (पराजय)"),
        (["हार", "--sense", ""], "has no sense ''"),
        (["कककक"], "has no senses of 'कककक'"),
        (["haar"], "no Devanagari letters"),
        (["हार", "-v"], "give it a sense"),
    ],
)
def test_a_bad_query_gets_one_line(search, arguments, message):
    status, lines, [note] = search(*arguments, "story.txt")
    assert (status, lines) == (2, [])
    assert message in note


def test_text_in_another_script_is_explained(search):
    write("a.txt", "team ki haar hui")
    status, _, [note] = search("हार", "a.txt")
    assert status == 1
    assert "romanised" in note


def test_standard_input(home, run):
    for files in ([], ["-"]):
        done = run("search", "हार", "--sense", "90003", *files, input=STORY)
        assert (done.returncode, done.stdout.strip()) == (0, f"standard input:4:{NECKLACE}")


def test_a_likely_runner_up_matches_unless_the_search_is_strict(tagger):
    (_, best), (second, score), *_ = tagger("हार")[0].senses
    assert best > score > 0.2
    [match] = anekarth.search_texts(tagger, "हार", "हार", sense=second)
    assert (match.words[0].sense, match.words[0].confidence) == (second, score)
    assert not list(anekarth.search_texts(tagger, "हार", "हार", sense=second, strict=True))
    assert not list(anekarth.search_texts(tagger, "हार", "हार", sense=second, invert=True))
