import gzip

import conllu
import pytest
from hypothesis import given
from hypothesis import strategies as st

import anekarth
from anekarth.formats import conllu_reader
from anekarth.formats.sentences import sentences
from tests.tagging.conftest import DEFEAT


def treebank(*lines):
    """A token is given as `ID FORM LEMMA UPOS`, and perhaps MISC."""

    def full(line):
        if line[:1] in ("", "#"):
            return line
        cells = line.split()
        return "\t".join([*cells[:4], "_", "_", "0", "dep", "_", *(cells[4:] or "_")])

    return "".join(full(line) + "\n" for line in [*lines, ""])


def senses(text):
    tokens = (token for sentence in conllu.parse(text) for token in sentence)
    return [(token["form"], token["misc"]["Sense"]) for token in tokens if "Sense" in (token["misc"] or {})]


def without_misc(text):
    return [line.rpartition("\t")[0] or line for line in text.split("\n")]


JEWELS = ["1 दुल्हन दुल्हन NOUN", "2 गहने गहना NOUN", "3 मोती मोती NOUN", ""]


def test_only_misc_changes(tag, write):
    given = treebank(
        "# sent_id = 1",
        "#  text =  odd\u2028 spacing ",
        "1-2 टीमकी _ _",
        "1 टीम टीम NOUN",
        "2 की का ADP",
        "3 हार हार NOUN SpaceAfter=No|Note=x",
        "3.1 हार हार NOUN",
        "4 है है AUX",
        "",
    ).replace("\n", "\r\n")
    out = tag("-i", write("a.conllu", given)).out
    assert without_misc(out) == without_misc(given) and out.count("\r\n") == given.count("\r\n")
    changed = [line for line in out.split("\r\n") if line not in given.split("\r\n")]
    assert [line.split("\t")[0] for line in changed] == ["1", "3"]
    assert "\tSpaceAfter=No|Note=x|Sense=679|SenseWordnet=core|SenseScore=0." in changed[1]


def test_tagging_again_replaces_the_earlier_senses(tag, write):
    given = treebank("1 हार हार NOUN Note=x", "2 सोना सोना NOUN")
    write("b.conllu", tag("-i", write("a.conllu", given), "--top", 2, "--to", "en").out)
    assert tag("-i", "b.conllu").out == tag("-i", "a.conllu").out
    assert tag("-i", "b.conllu", "--min-confidence", 1).out == given


@pytest.mark.parametrize(
    ("token", "lemma", "pos"),
    [
        ("सोने सोना NOUN", "सोना", "noun"),
        ("सोने सोना VERB", "सोना", "verb"),
        ("सोएगाजी सो VERB", "सोना", "verb"),
        ("हार क़ख़ग़ NOUN", "हार", "noun"),
        ("सोने हारना NOUN", "सोना", "noun"),
        ("सोने _ VERB", "सोना", "verb"),
        ("हार हारना _", "हारना", "verb"),
    ],
)
def test_the_files_lemmas_and_tags_are_used(tag, write, token, lemma, pos):
    [record] = tag("-i", write("a.conllu", treebank(f"1 {token}")), "--format", "jsonl").records
    assert [(word["lemma"], word["pos"]) for word in record["words"]] == [(lemma, pos)]


def test_closed_classes_and_names_are_left(tag, write):
    given = treebank("1 सोना सोना PROPN", "2 पर _ _", "3 कर कर AUX", "4 पर पर ADP")
    assert tag("-i", write("a.conllu", given)).out == given


def test_bare_tokens_are_tagged_as_raw_text_is(tiny_home, tag, write):
    write("a.conllu", treebank("1 उसने _ _", "2 हाथ _ _", "3 बँटाया _ _"))
    out = tag("-i", "a.conllu", wordnet="indowordnet").out
    assert senses(out) == [("हाथ", "90013")] and "SenseEnd=3" in out


def test_context_crosses_sentences_but_not_paragraphs(tag, write, monkeypatch):
    def last_sense(*between):
        return senses(tag("-i", write("a.conllu", treebank(*JEWELS, *between, "1 हार हार NOUN"))).out)[-1]

    assert last_sense() == ("हार", "32592")
    assert last_sense("# sent_id = 2", "# newpar") == last_sense("# newdoc id = 2") == ("हार", "679")
    monkeypatch.setattr(conllu_reader, "PIECE_LINES", 4)
    assert last_sense() == ("हार", "679")


def test_files_without_a_last_blank_line_do_not_run_together(tag, write):
    write("a.conllu", treebank("1 हार हार NOUN").rstrip())
    assert len(conllu.parse(tag("-i", "a.conllu", "a.conllu").out)) == 2


@pytest.mark.parametrize(
    ("line", "message"),
    [("1 हार हार NOUN", "CoNLL-U has 10 columns parted by tabs, not 1"), ("x" + "\t_" * 9, "the ID 'x'")],
)
def test_a_bad_line_is_named(tag, write, line, message):
    write("a.conllu", treebank(*JEWELS) + line)
    assert tag("-i", "a.conllu").error.startswith(f"a.conllu:6: {message}")


def test_raw_text_becomes_sentences_of_tokens(tag, write):
    out = tag("-i", write("a.txt", f'डॉ. शर्मा 3.5\nबजे आए... "{DEFEAT}"'), "--format", "conllu").out
    first, second = conllu.parse(out)
    assert [token["form"] for token in first] == ["डॉ", ".", "शर्मा", "3.5", "बजे", "आए", "..."]
    assert first.metadata == {"newpar": None, "line": "1", "text": "डॉ. शर्मा 3.5 बजे आए..."}
    assert second.metadata["text"] == f'"{DEFEAT}"' and ("हार", "679") in senses(out)


@given(
    st.lists(st.sampled_from(["हार", "डॉ", "ab", " ", "\n", "।", ".", '"', "-", "ि", "👍🏽", "\u200d", "3"]))
)
def test_tokens_cover_the_text(parts):
    text, lookup = "".join(parts), anekarth.open_wordnet("hi", "core").lookup
    forms = [text[start:end] for spans in sentences(text, [], lookup) for start, end in spans]
    assert "".join(forms) == "".join(text.split())


def test_a_real_treebank_differs_only_in_misc(tag, shared_data):
    source = shared_data / "treebanks" / "hi-ud-dev.conllu.gz"
    out = tag("-i", source).out
    assert without_misc(out) == without_misc(gzip.decompress(source.read_bytes()).decode())
    assert len(senses(out)) > 5000
