import unicodedata

import pytest
import regex
from hypothesis import given, settings
from hypothesis import strategies as st

from anekarth.text.language import get_language, language_codes
from anekarth.text.spelling import INVISIBLE

quick = settings(max_examples=30, derandomize=True, database=None, deadline=None)

SAME_WORD = [
    ("hi", "\u095bमीन", "ज\u093cमीन"),
    ("hi", "भव्\u200dय", "भव्य"),
    ("hi", "भव्\u200cय", "भव्य"),
    ("hi", "किता\u00adब", "किताब"),
    ("hi", "सम्बन्ध", "संबंध"),
    ("hi", "चाँद", "चांद"),
    ("hi", "नदियाँ", "नदियां"),
    ("hi", "गयी", "गई"),
    ("hi", "अ\u093eम", "आम"),
    ("hi", "दु:ख", "दुःख"),
    ("hi", "हाथ_बँटाना", "हाथ बंटाना"),
    ("mr", "अ\u200d\u0945प", "ऍप"),
    ("sa", "फलं", "फलम्"),
    ("brx", "बर’", "बर'"),
    ("bn", "অ\u09beম", "আম"),
    ("bn", "ল\u09c7\u09beক", "ল\u09cbক"),
    ("bn", "বা\u09dcি", "বাড\u09bcি"),
    ("bn", "উত্\u200dসব", "উৎসব"),
    ("bn", "সঙ্গীত", "সংগীত"),
    ("bn", "রঙ", "রং"),
    ("bn", "চ\u0981\u09beদ", "চাঁদ"),
    ("as", "ঘর", "ঘৰ"),
    ("as", "হ’ল", "হ'ল"),
    ("gu", "અ\u0abeગ", "આગ"),
    ("gu", "અ\u0ac7ક", "એક"),
    ("gu", "સમ્બન્ધ", "સંબંધ"),
    ("gu", "ચાઁદ", "ચાંદ"),
    ("pa", "ਅ\u0a3eਲੂ", "ਆਲੂ"),
    ("pa", "ੲ\u0a3fੱਟ", "ਇੱਟ"),
    ("pa", "ਪ\u0a02ਜ", "ਪੰਜ"),
    ("pa", "\u0a36ੇਰ", "ਸ\u0a3cੇਰ"),
    ("or", "ଅ\u0b3eଖି", "ଆଖି"),
    ("or", "ରଂଗ", "ରଙ୍ଗ"),
    ("or", "ସ୍ବର", "ସ୍ୱର"),
    ("kn", "ಉ\u0cbeಟ", "ಊಟ"),
    ("kn", "ಅಙ್ಗ", "ಅಂಗ"),
    ("kn", "ಅ\u0ce6ಗ", "ಅಂಗ"),
    ("te", "ఒ\u0c55డ", "ఓడ"),
    ("te", "శాన్తి", "శాంతి"),
    ("te", "పుస్తకము", "పుస్తకం"),
    ("te", "దీవెన.", "దీవెన"),
    ("ml", "പാല്\u200d", "പാൽ"),
    ("ml", "മകന്\u200d", "മകൻ"),
    ("ml", "എൻ്റെ", "എന്റെ"),
    ("ml", "ഇ\u0d57ച്ച", "ഈച്ച"),
    ("ml", "മ\u0d4cനം", "മ\u0d57നം"),
    ("ml", "വീടു്", "വീട്"),
    ("ml", "സംഗീതം", "സങ്ഗീതം"),
    ("ta", "க\u0bc6\u0bbeடி", "க\u0bcaடி"),
    ("ta", "ஊ\u0bbe\u0bcd", "ஊர்"),
    ("ur", "پان\u064a", "پان\u06cc"),
    ("ur", "\u0643تاب", "\u06a9تاب"),
    ("ur", "کمر\u0647", "کمر\u06c1"),
    ("ur", "کت\u0640اب", "کتاب"),
    ("ur", "لئے", "لیے"),
    ("ks", "پ\u066e\u06eaٹھ", "پ\u0620ٹھ"),
]

MARK_LEFT_OUT = [
    ("hi", "राज़", "राज"),
    ("hi", "ज़मीन", "जमीन"),
    ("hi", "डॉक्टर", "डाक्टर"),
    ("mr", "वाढविणे", "वाढवणे"),
    ("ne", "ठूलो", "ठुलो"),
    ("bn", "চাঁদ", "চাদ"),
    ("bn", "বাড়ী", "বাড়ি"),
    ("as", "হ'ল", "হল"),
    ("gu", "ડૉક્ટર", "ડોક્ટર"),
    ("gu", "મદદ કરવી", "મદદ કરવું"),
    ("pa", "ਜ਼ਮੀਨ", "ਜਮੀਨ"),
    ("pa", "ਪੱਤਾ", "ਪਤਾ"),
    ("or", "ଗାଡ଼ି", "ଗାଡି"),
    ("kn", "ಕಾಫ಼ಿ", "ಕಾಫಿ"),
    ("kn", "ಮಾಡುವುದು", "ಮಾಡು"),
    ("te", "గుఱ్ఱం", "గుర్రం"),
    ("te", "అర్పించుట", "అర్పించు"),
    ("ur", "کِتاب", "کتاب"),
    ("ks", "کٲم", "کام"),
    ("mni", "ꯆꯥ꯬ꯕ", "ꯆꯥꯕ"),
]

OTHER_WORD = [
    ("hi", "कर्म", "करम"),
    ("hi", "दिन", "दीन"),
    ("gu", "કર્મ", "કરમ"),
    ("bn", "কাল", "কল"),
    ("ml", "അവൻ", "അവർ"),
    ("ta", "பல்", "பல"),
    ("ur", "بھار", "بہار"),
    ("ur", "لڑکے", "لڑکی"),
]


@pytest.mark.parametrize(("code", "variant", "usual"), SAME_WORD)
def test_two_ways_to_write_a_word_are_one_spelling(code, variant, usual):
    assert variant != usual
    first, second = get_language(code).spelling.standard([variant, usual])
    assert first == second


@pytest.mark.parametrize(("code", "full", "bare"), MARK_LEFT_OUT)
def test_a_loose_spelling_shares_the_key_but_stays_apart(code, full, bare):
    spelling = get_language(code).spelling
    assert spelling.key(full) == spelling.key(bare)
    assert spelling.standard([full]) != spelling.standard([bare])


@pytest.mark.parametrize(("code", "one", "other"), OTHER_WORD)
def test_other_words_keep_other_keys(code, one, other):
    spelling = get_language(code).spelling
    assert spelling.key(one) != spelling.key(other)


def characters(code):
    in_script = regex.compile(rf"\p{{Script_Extensions={get_language(code).script}}}")
    blocks = [*range(0x41, 0x7B), *range(0x600, 0xD80), *range(0xABC0, 0xAC00)]
    return [character for character in map(chr, blocks) if in_script.match(character)]


def words(code):
    """Runs of a letter and at most one vowel sign, where no mark is there only to be dropped."""
    spelling = get_language(code).spelling
    letters = [c for c in characters(code) if unicodedata.category(c) in ("Lo", "Ll") and spelling.key(c)]
    signs = [c for c in characters(code) if "VOWEL SIGN" in unicodedata.name(c, "") and spelling.key(c)]
    syllables = st.tuples(st.sampled_from(letters), st.sampled_from(["", *signs])).map("".join)
    return st.lists(syllables, min_size=1, max_size=4).map("".join)


@pytest.mark.parametrize("code", language_codes())
def test_a_key_folds_to_itself(code):
    spelling = get_language(code).spelling

    @quick
    @given(words(code))
    def check(word):
        key = spelling.key(word)
        assert spelling.key(key) == key

    check()


@pytest.mark.parametrize("code", language_codes())
def test_a_batch_folds_as_its_words_do_one_by_one(code):
    spelling = get_language(code).spelling

    @quick
    @given(st.lists(st.text([*characters(code), *INVISIBLE, *" \n_-:.'"], max_size=6), max_size=6))
    def check(batch):
        assert spelling.keys(batch) == [spelling.key(word) for word in batch]

    check()
