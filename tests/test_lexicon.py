import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

import anekarth
from anekarth.lexicon.entries import core_files, parse_entries, read_entries
from tools.lexicon import Dictionary, faults


@pytest.fixture
def with_entries(tiny_home, tmp_path):
    def with_entries(text, encoding="utf-8"):
        (tmp_path / "own.txt").write_text(text, encoding)
        return anekarth.load(lexicon=tmp_path / "own.txt")

    return with_entries


def test_the_core_has_no_faults(shared_data, tmp_path):
    shutil.unpack_archive(shared_data / "iwn_data.tar.gz", tmp_path)
    entries = read_entries(core_files("hi"))
    assert len(entries) > 4000
    assert list(faults(entries, Dictionary(tmp_path / "iwn_data"))) == []


def test_the_checker_finds_faults(tiny_home, tmp_path):
    lines = ["हार", "  90003 noun 50 | गले में पहनने का गहना | necklace | ornament | मोती", "  90007 noun 0"]
    found = "\n".join(faults(list(parse_entries(lines, "own")), Dictionary(tmp_path / "iwn_data")))
    for fault in (
        "add up to 50",
        "lacks the senses ['90005']",
        "copies a gloss",
        "at least 5 clues",
        "not a sense",
    ):
        assert fault in found


def test_own_shares_change_the_prior(with_entries):
    assert with_entries("हार\n  90003 90\n")("हार")[0].sense.share == pytest.approx(0.9)
    assert with_entries("हार\n  90005 90%\n")("हार")[0].sense.id == "90005"


def test_own_clues_count(with_entries):
    tagger = with_entries("हार\n  90003 10 | | | | तिजोरी, जौहरी\n", "utf-16")
    assert tagger("हार")[0].sense.id == "90005"
    assert tagger("जौहरी की तिजोरी में हार")[0].sense.id == "90003"


def test_own_senses_and_words_are_added(with_entries):
    tagger = with_entries("दल\n  lab-1 noun 20 | परखनली का समूह | batch | group | परखनली\nनेकलेस\n  90003\n")
    batch = tagger("परखनली दल")[0].sense
    assert (batch.id, batch.gloss, batch.english) == ("lab-1", "परखनली का समूह", "batch")
    assert tagger("नेकलेसों")[0].sense.id == "90003"
    assert anekarth.load()("नेकलेसों") == []


def test_own_entries_lie_over_the_core(tmp_path):
    (tmp_path / "own.txt").write_text("हार\n  1206 80\n", "utf-8")
    own, core = anekarth.load(lexicon=tmp_path / "own.txt"), anekarth.load()
    garland = own("हार")[0].sense
    assert (garland.id, garland.english) == ("1206", "garland")
    assert own("नदी के तीर पर नाव")[0].scores == pytest.approx(core("नदी के तीर पर नाव")[0].scores, abs=0.01)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("  90003 50\n", "own.txt:1: a sense comes before any word"),
        ("हार\n", "own.txt:1: हार has no senses"),
        ("हार\n  90003 500\n", "own.txt:2: '500' is neither"),
        ("हार\n  90003 | | | jewel\n", "own.txt:2: unknown category"),
        ("हार\t110\n  90003\n", "own.txt:1: expected one word"),
        ("हार, माला\n  90003\n", "own.txt:1: expected one word"),
        ("हार | 1 | 2\n  90003\n", "own.txt:1: expected one word"),
        ("हार\n\t90003\t90\tकैरेट\n", "own.txt:2: 'कैरेट' is no spelling of हार"),
        ("हार\n  90003 | | | | मोती\n    हीरा\n  90005 5\n", "own.txt:3: an indented line"),
        ("हार\n  90003 | | | | नौलखा ~\n", "own.txt:2: join ~"),
        ("हार\n  90003 verb\n", "own.txt:2: the part of speech of 90003 is noun"),
        ("हार\n  9003 50\n", "own.txt:2: indowordnet has no synset 9003"),
    ],
)
def test_a_bad_entry_is_named(with_entries, text, message):
    with pytest.raises(anekarth.Error, match=message):
        with_entries(text)


def test_habits_of_typing_change_nothing():
    typed = ["\ufeffहार", "\t90003 | गले\xa0का  गहना | | Ornament | मोती; हीरा।", "\tNone 5 | खेत"]
    clean = ["हार", "  90003 | गले का गहना | | ornament | मोती हीरा", "  none 5 | खेत"]
    assert list(parse_entries(typed, "own")) == list(parse_entries(clean, "own"))


PIECES = [
    "हार",
    "\n",
    "\n  ",
    " ",
    "|",
    "679",
    "none",
    "form",
    "noun",
    "0",
    "50",
    "100",
    "~",
    "#",
    "x",
    "kin",
    "-",
    "१",
]


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_entries_are_refused_or_survive_being_written_out(text):
    try:
        written = [str(entry) for entry in parse_entries(text.splitlines(), "own")]
    except anekarth.Error as error:
        assert str(error).startswith("own:")
    else:
        assert [str(entry) for entry in parse_entries("".join(written).splitlines(), "own")] == written
