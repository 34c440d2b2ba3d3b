import pytest
from hypothesis import given
from hypothesis import strategies as st

from anekarth.text.diagnosis import wrong_script
from anekarth.text.language import get_language
from anekarth.text.tokens import tokenise

HINDI = get_language("hi")


def words(text, language=HINDI):
    tokens = tokenise([text], language)
    return [text[start:end] for start, end in zip(tokens.start, tokens.end, strict=True)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("क्या, मोतियों", ["क्या", "मोतियों"]),
        ("हुए. हुए। हुए| हुए|| हुए॥", ["हुए"] * 5),
        ("क्\u200dया श\u00adहर", ["क्\u200dया", "श\u00adहर"]),
        ("दु:ख कहा:चलो", ["दु:ख", "कहा", "चलो"]),
        ("3.5 और २०२०में", ["3.5", "और", "२०२०", "में"]),
        ("हार😀जीत ❤️हार", ["हार", "जीत", "हार"]),
        (
            "https://example.org/हार #हार @हार a.b@example.org",
            ["https://example.org/हार", "#हार", "@हार", "a.b@example.org"],
        ),
        ("teamकी", ["team", "की"]),
    ],
)
def test_tokens(text, expected):
    assert words(text) == expected


def test_english_keeps_apostrophes_and_initials():
    assert words("It's the U.S. at five o’clock", get_language("en")) == [
        "It's",
        "the",
        "U.S",
        "at",
        "five",
        "o’clock",
    ]


@given(st.lists(st.text(st.sampled_from("हार क्ष़ँ।.\n\u200dab3😀-#"), max_size=30), max_size=4))
def test_offsets_are_exact_in_any_batch(texts):
    tokens = tokenise(texts, HINDI)
    found = [
        texts[text][start:end] for text, start, end in zip(tokens.text, tokens.start, tokens.end, strict=True)
    ]
    assert found == [tokens.spellings[spelling] for spelling in tokens.spelling]
    assert found == [word for text in texts for word in words(text)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("team ki haar hui hai", "romanised"),
        ("Vhe dh gkj gqbZ gSA", "Kruti Dev"),
        ("The bells rang.", "English"),
        ("வீட்டில்", "try ta"),
        ("Привет", "another language"),
    ],
)
def test_a_text_in_another_script_gets_its_likely_cause(text, cause):
    assert cause in wrong_script(text, HINDI)


@pytest.mark.parametrize("text", ["", "123 😀", "team की haar"])
def test_other_texts_get_no_complaint(text):
    assert wrong_script(text, HINDI) is None
