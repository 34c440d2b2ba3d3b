from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

import anekarth
from anekarth.display.html import DOCUMENT_END, document_start, text_fragment
from anekarth.display.selection import strongest_factors
from anekarth.methods import METHODS
from tests.servers import chromium
from tests.wordnets import HINDI, write_tiny_wordnet

SVG = "{http://www.w3.org/2000/svg}"
MARKUP = "<img src=x onerror='alert(1)'>&amp;\""
NECKLACE = "दुल्हन ने गले में सोने का हार पहना।"
LONG = "दुल्हन ने गले में सोने मोती हीरे चाँदी का हार पहना और टीम ने मैच खेल कर चुनाव में फूल माला पाई।"


@given(
    st.lists(st.sampled_from(["हार", "सोने", " ", "<", ">", "&", '"', "</p>", "😀", "\n", "a"])).map("".join)
)
def test_the_reading_view_holds_exactly_the_text(text):
    fragment = ElementTree.fromstring(text_fragment(anekarth.load()("हार " + text)))
    assert "".join(fragment.itertext()) == "हार " + text.rstrip("\n")
    assert {child.tag for child in fragment} == {"span"}


def test_overlapping_and_senseless_targets_leave_the_text_whole():
    tagged = anekarth.load()(NECKLACE, [(26, 29), (18, 22), (26, 29), (34, 35)])
    fragment = ElementTree.fromstring(text_fragment(tagged))
    assert "".join(fragment.itertext()) == NECKLACE
    assert [(word.text, word.get("data-hint")) for word in fragment] == [("सोने", "gold"), ("हार", "necklace")]


def test_the_reading_view_shows_senses_by_keyboard():
    document = document_start(MARKUP) + text_fragment(anekarth.load()(f"हार {MARKUP}")) + DOCUMENT_END
    with chromium() as browser:
        page = browser.new_page()
        page.set_content(document)
        page.keyboard.press("Tab")
        assert "defeat" in page.evaluate("getComputedStyle(document.activeElement, '::after').content")
        assert (page.title(), page.inner_text("p")) == (MARKUP, f"हार {MARKUP}")


def test_notebooks_show_tagged_texts_and_explanations():
    tagger = anekarth.load()
    assert 'data-sense="32592"' in tagger(NECKLACE)._repr_html_()
    explanation = tagger.explain(NECKLACE, "हार")
    assert explanation._repr_svg_() in explanation._repr_html_()


@pytest.mark.parametrize("method", METHODS)
def test_every_method_is_drawn_and_printed(method):
    explanation = anekarth.load(method=method).explain(LONG, "हार")
    picture, printed = ElementTree.fromstring(explanation.svg()), str(explanation)
    words = " ".join(text.text for text in picture.iter(f"{SVG}text"))
    assert words.startswith("हार: ") and method in words
    assert ("The graph" in words) == ("The graph" in printed) == bool(explanation.nodes)
    assert ("Each term" in words) == ("term by sense" in printed) == bool(explanation.matrix)
    assert (
        ("winning" in words)
        == ("winning" in printed)
        == any(edge.on_winning_path for edge in explanation.edges)
    )
    for dot in picture.iter(f"{SVG}circle"):
        assert 0 < float(dot.get("cx")) < int(picture.get("width"))
        assert 0 < float(dot.get("cy")) < int(picture.get("height"))


def test_a_shortened_list_of_factors_still_adds_up():
    explanation = anekarth.load().explain(LONG, "हार")
    factors = strongest_factors(explanation, 5)
    assert len(factors) == 5 and factors[-1].label.endswith(" others")
    assert [sum(column) for column in zip(*(f.values for f in factors), strict=True)] == pytest.approx(
        explanation.totals
    )


def test_markup_and_controls_in_texts_and_glosses_stay_text(empty_home, tmp_path):
    hindi = HINDI.replace("गले में पहनने का गहना", "<a>&</a> गहना \x1b[31m")
    anekarth.install("indowordnet", write_tiny_wordnet(tmp_path / "iwn", {"synsets/all.hindi": hindi}))
    tagger, text = anekarth.load(), "\x1b[2J मोती का गहना हार \ud800"
    explanation = tagger.explain(text, "हार")
    assert "<a>&</a>" in "".join(ElementTree.fromstring(explanation.svg()).itertext())
    assert "<a>&</a>" in ElementTree.fromstring(text_fragment(tagger(text)))[-1].get("title")
    assert "\x1b" not in str(explanation) and "\\x1b[2J" in str(explanation)
