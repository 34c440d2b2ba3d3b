import pytest
import regex

from anekarth.text.inflection import PARTS_OF_SPEECH
from anekarth.text.language import get_language
from anekarth.wordnet.readers.cfilt import LANGUAGE_CODES
from benchmarks.lemmas import measure

# Each example is `word>lemma`.
NOUNS = {
    "as": "ঘৰত>ঘৰ কিতাপখনৰ>কিতাপ মানুহবোৰে>মানুহ",
    "bn": "বাড়িতে>বাড়ি বইগুলোর>বই ছেলেদের>ছেলে ঘরে>ঘর রঙের>রং জগতের>জগৎ",
    "brx": "बिजाबफोरखौ>बिजाब गामियाव>गामि मानसिनि>मानसि",
    "gu": "ચૂંટણીમાં>ચૂંટણી પક્ષની>પક્ષ છોકરાઓને>છોકરો ઘરમાંથી>ઘર સરકારે>સરકાર",
    "hi": "लड़कियों>लड़की किताबें>किताब महीनों>महीना खाते>खाता सोने>सोना",
    "kn": "ಮನೆಯಲ್ಲಿ>ಮನೆ ಮರಗಳನ್ನು>ಮರ ಊರಿಗೆ>ಊರು ಪುಸ್ತಕದ>ಪುಸ್ತಕ",
    "kok": "घरांत>घर भुरग्यांक>भुरगो शाळेचो>शाळा मनशाक>मनीस",
    "ks": "شَہرَس>شَہَر کِتابَن>کِتاب",
    "ml": "വീട്ടിൽ>വീട് മരങ്ങളുടെ>മരം കുട്ടിയെ>കുട്ടി പുസ്തകത്തിന്റെ>പുസ്തകം കടലിലും>കടൽ",
    "mni": "ꯌꯨꯝꯗ>ꯌꯨꯝ ꯂꯥꯏꯔꯤꯛꯁꯤꯡꯒꯤ>ꯂꯥꯏꯔꯤꯛ",
    "mr": "घरात>घर सरकारने>सरकार पेट्रोलवरील>पेट्रोल मुलांसाठीही>मूल रस्त्याच्या>रस्ता प्रक्रियेत>प्रक्रिया",
    "ne": "घरमा>घर किताबहरूको>किताब केटाले>केटो",
    "or": "ଘରେ>ଘର ପିଲାମାନଙ୍କୁ>ପିଲା ବହିଗୁଡ଼ିକର>ବହି",
    "pa": "ਮੁੰਡਿਆਂ>ਮੁੰਡਾ ਕੁੜੀਆਂ>ਕੁੜੀ ਕਿਤਾਬਾਂ>ਕਿਤਾਬ ਘਰੋਂ>ਘਰ",
    "sa": "ग्रामेषु>ग्रामः फलानि>फलम् नद्याः>नदी गुरुणा>गुरुः",
    "ta": "வீட்டில்>வீடு மரங்களை>மரம் பள்ளிக்குச்>பள்ளி கல்லால்>கல் புத்தகத்தையும்>புத்தகம்",
    "te": "ఇంటికి>ఇల్లు పుస్తకాలలో>పుస్తకం దేశంలో>దేశము పాముకు>పాము",
    "ur": "لڑکیوں>لڑکی کتابیں>کتاب کمرے>کمرہ سوالات>سوال",
}
VERBS = {
    "as": "কৰিছিল>কৰা খাইছে>খোৱা কাটিলে>কটা গ'ল>যোৱা",
    "bn": "করেছিলেন>করা লিখছি>লেখা রেখে>রাখা খাচ্ছে>খাওয়া গেল>যাওয়া",
    "brx": "थांबाय>थां खालामदों>खालाम",
    "gu": "લખ્યું>લખવું ખાશે>ખાવું ગયો>જવું કહ્યું>કહેવું",
    "hi": "खाएँगे>खाना गया>जाना खाते>खाना दिया>देना सोने>सोना",
    "kn": "ಮಾಡುತ್ತಾನೆ>ಮಾಡು ಬರೆದಳು>ಬರೆಯುವುದು ಬಂದರು>ಬರು",
    "kok": "करतात>करप बरयलें>बरोवप दितलो>दिवप",
    "ks": "لیکھان>لیکھُن کٔرِتھ>کَرُن",
    "ml": "പഠിച്ചു>പഠിക്കുക ഓടുന്നു>ഓടുക പറഞ്ഞു>പറയുക കണ്ടു>കാണുക",
    "mni": "ꯆꯠꯀꯅꯤ>ꯆꯠꯄ ꯆꯥꯔꯤ>ꯆꯥꯕ",
    "mr": "वाढवला>वाढवणे वाढविला>वाढवणे करण्यासाठी>करणे येतात>येणे गेला>जाणे घ्यायचे>घेणे",
    "ne": "लेख्छ>लेख्नु बनाएको>बनाउनु भन्छ>भन्नु गयो>जानु",
    "or": "ଲେଖୁଛି>ଲେଖିବା ଖାଇଲେ>ଖାଇବା ଗଲା>ଯିବା",
    "pa": "ਲਿਖਦਾ>ਲਿਖਣਾ ਬਣਾਇਆ>ਬਣਾਉਣਾ ਕੀਤਾ>ਕਰਨਾ",
    "sa": "पठन्ति>पठ् गच्छति>गम् आगच्छन्ति>आगम् पठित्वा>पठ्",
    "ta": "படித்தான்>படி ஓடுகிறார்கள்>ஓடு வந்தது>வா எழுதினேன்>எழுது செய்யப்பட்டது>செய்",
    "te": "చదివాడు>చదువు చేస్తున్నారు>చేయు అర్పించారు>అర్పించుట",
    "ur": "لکھتے>لکھنا کھائیں>کھانا گیا>جانا دیے>دینا",
}
ADJECTIVES = {
    "gu": "મોટી>મોટું",
    "hi": "बड़ी>बड़ा",
    "mr": "चांगल्या>चांगला",
    "pa": "ਵੱਡੀਆਂ>ਵੱਡਾ",
    "ur": "بڑی>بڑا",
}
EXAMPLES = [
    (code, pos, *example.split(">"))
    for pos, table in (("noun", NOUNS), ("verb", VERBS), ("adjective", ADJECTIVES))
    for code, examples in table.items()
    for example in examples.split()
]


def guessed_lemmas(language, word, pos):
    inflection = language.inflection
    guesses = inflection.guesses(language.spelling.key(word))
    return {key for key, form in guesses if inflection.form_in(form, PARTS_OF_SPEECH.index(pos)) is not None}


def test_every_language_of_indowordnet_has_examples():
    assert set(NOUNS) == set(VERBS) == set(LANGUAGE_CODES.values())


@pytest.mark.parametrize(("code", "pos", "word", "lemma"), EXAMPLES)
def test_an_inflected_word_is_found_under_its_lemma(code, pos, word, lemma):
    language = get_language(code)
    assert regex.match(rf"\p{{Script={language.script}}}", word)
    assert language.spelling.key(lemma) in guessed_lemmas(language, word, pos)


@pytest.mark.parametrize(
    ("code", "word", "other"), [("mr", "भारत", "भार"), ("kok", "नगर", "नग"), ("bn", "নগর", "নগ")]
)
def test_a_one_letter_case_marker_needs_a_vowel_before_it(code, word, other):
    assert other not in guessed_lemmas(get_language(code), word, "noun")


@pytest.mark.parametrize("code", sorted(NOUNS))
def test_no_lemma_of_the_examples_is_a_stop_word(code):
    language = get_language(code)
    lemmas = [lemma for example_code, *_, lemma in EXAMPLES if example_code == code]
    assert language.stop_words
    assert language.stop_words.isdisjoint(language.spelling.keys(lemmas))


@pytest.mark.parametrize("code", ["gu", "hi", "mr"])
def test_the_word_for_tax_is_no_stop_word(code):
    assert ("કર" if code == "gu" else "कर") not in get_language(code).stop_words


@pytest.fixture(scope="module")
def scores(shared_data):
    return measure(shared_data)


@pytest.mark.parametrize(("code", "target"), [("hi", 0.98), ("mr", 0.9), ("gu", 0.9)])
def test_a_treebanks_lemmas_are_among_the_candidates(scores, code, target):
    assert scores[code].tokens > 300
    assert scores[code].recall >= target
