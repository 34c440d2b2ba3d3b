"""Saying why a text cannot be in the language that it was tagged as."""

import regex

from anekarth.text.language import Language, get_language, language_codes
from anekarth.text.tokens import letter_class

SAMPLE_CHARS = 2000
#: Kruti Dev keeps Devanagari under Latin codes: these are its है, के, में, और and की.
_KRUTI_DEV = regex.compile(r"\b(?:gS|ds|esa|vkSj|dh)A?\b|[a-z]k[SsZ]|[a-z][;][a-z]")
_ROMANISED = regex.compile(
    r"\b(?:hai|hain|ka|ki|ke|ko|mein|aur|nahi|nahin|tha|thi|kya|usne|hui|hua)\b", regex.I
)


def has_own_letters(text: str, language: Language) -> bool:
    return bool(regex.search(letter_class(language), text, regex.VERSION1))


def wrong_script(text: str, language: Language) -> str | None:
    """The likely cause, if the text has letters but none of the language's script."""
    if has_own_letters(text, language) or not (letter := regex.search(r"\p{L}", text)):
        return None
    sample = text[letter.start() :][:SAMPLE_CHARS]
    others = [get_language(code) for code in language_codes()]
    codes = [other.code for other in others if has_own_letters(letter[0], other)]
    if codes != ["en"]:
        cause = f"it may be another language: try {' or '.join(codes)}" if codes else "it is another language"
    elif _KRUTI_DEV.search(sample):
        cause = (
            "it looks like a legacy font such as Kruti Dev, or else is romanised; convert it to Unicode first"
        )
    elif _ROMANISED.search(sample):
        cause = "it looks romanised; transliterate it first"
    else:
        cause = (
            f"it may be English (language en), romanised {language.name}, or a legacy font such as Kruti Dev"
        )
    return (
        f"the text has no {language.script} letters, so nothing in it is tagged as {language.name}; {cause}"
    )
