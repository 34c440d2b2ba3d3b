from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from anekarth.formats.plain import paragraphs, read_paragraphs

TEXTS = st.lists(st.sampled_from(["हार", "क्षि", " ", "   ", "। ", "\n", "\r\n", "\r"]), max_size=60).map(
    "".join
)


def test_paragraphs_know_their_first_line(write):
    assert list(read_paragraphs(write("a.txt", "\nएक\r\nदो\n \n\nतीन"))) == [("एक\nदो", 2), ("तीन", 6)]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("aaaaaaaaaa। b. c\nd eeeeeeee", "aaaaaaaaaa। "),
        ("a। aaaaaaaaaa. c\nd eeeeeeee", "a। aaaaaaaaaa. "),
        ("aaaaaaaaaaaa\nd eeeeeeee", "aaaaaaaaaaaa\n"),
        ("aaaaaaaaaaaa d,eeeeeeee", "aaaaaaaaaaaa "),
        ("aaaaaaaaaaaa,eeeeeeeeee", "aaaaaaaaaaaa,"),
        ("क" * 17 + "क्षिति", "क" * 17),
    ],
)
def test_a_long_paragraph_is_cut_at_the_best_place(text, first):
    assert next(paragraphs([text], limit=20)).text == first


@given(TEXTS, st.lists(st.integers(0, 200)), st.booleans())
def test_chunks_and_line_ends_change_nothing(text, cuts, lines):
    chunks = [text[start:end] for start, end in pairwise([0, *sorted(cuts), len(text)])]
    clean = text.replace("\r\n", "\n").replace("\r", "\n")
    found = list(paragraphs(chunks, lines=lines, limit=12))
    assert found == list(paragraphs([clean], lines=lines, limit=12))
    assert "".join("".join(piece.text for piece in found).split()) == "".join(text.split())
    for piece in found:
        assert len(piece.text) <= 12
        assert piece.text.split("\n")[0] in clean.split("\n")[piece.line - 1]


def test_an_endless_line_is_streamed():
    assert len(next(paragraphs(iter(lambda: "हार" * 100, None), limit=1000)).text) <= 1000
