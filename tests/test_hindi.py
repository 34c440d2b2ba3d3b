"""Everyday Hindi, in sentences of our own, with the core alone and with the full wordnet."""

import pytest

import anekarth
from anekarth.analysis.analyser import analyse


@pytest.fixture(params=["core", "indowordnet"])
def tagger(request):
    if request.param != "core":
        request.getfixturevalue("full_home")
    return anekarth.load(wordnet=request.param)


def tagged(tagger, marked):
    """The word in brackets, or None if it was left untagged."""
    start = marked.index("[")
    words = tagger(marked.replace("[", "").replace("]", ""))
    return next((word for word in words if word.start <= start < word.end), None)


@pytest.mark.parametrize(
    ("marked", "sense"),
    [
        ("उसने गले में सोने का [हार] पहना।", "32592"),
        ("रनों के लिहाज से यह वनडे इतिहास की सबसे बड़ी [हार] है।", "679"),
        ("दुल्हन ने हीरों का कीमती [हार] पहना।", "32592"),
        ("नदी के [तीर] पर नाव बँधी थी।", "3975"),
        ("सरकार ने नया [कर] लगाया।", "4107"),
        ("पक्षी के [पर] कट गए।", "752"),
        ("उसने मंदिर में घी का [दिया] जलाया।", "5232"),
        ("[सोने] का भाव बढ़ गया।", "3045"),
    ],
)
def test_senses(tagger, marked, sense):
    assert tagged(tagger, marked).sense.id == sense


@pytest.mark.parametrize(
    ("marked", "english"),
    [
        ("अर्जुन ने धनुष से [तीर] चलाया।", "arrow"),
        ("[सोने] से पहले दूध पियो।", "sleep"),
        ("बच्चा [सोने] चला गया।", "sleep"),
        ("बैंक ने उसके [खाते] बंद कर दिए।", "account"),
        ("हम रोज़ रोटी [खाते] हैं।", "eat"),
        ("उसने मुझे पैसा [दिया]।", "give"),
        ("उसने मीठा [आम] खाया।", "mango"),
        ("[कुल] दस लोग आए।", "total"),
        ("तालाब में [कमल] खिला है।", "lotus"),
        ("उसने [राज़] खोल दिया।", "secret"),
        ("अंग्रेज़ों का [राज] ख़त्म हुआ।", "rule"),
    ],
)
def test_readings(tagger, marked, english):
    assert english in tagged(tagger, marked).sense.english


@pytest.mark.parametrize(
    "marked",
    [
        "चिड़िया पेड़ [पर] बैठी है।",
        "वह आया [पर] बोला नहीं।",
        "वह खाना खा [कर] सो गया।",
        "उसने पत्र लिख [दिया]।",
        "वह घर जा [रहा] है।",
        "चोर पकड़ा [गया]।",
        "शिकायत दर्ज की [गई]।",
        "[सबको] मिठाई मिली।",
        "[कमल] ने चाय पी।",
        "श्री [प्रकाश] शर्मा आए।",
        "रमेश [सिंह] ने कहा।",
        "[जी].डी.पी. बढ़ी।",
        "हेनरी [III] राजा था।",
        "[10] लोग आए।",
        "[#हार] पर बहस हुई।",
    ],
)
def test_function_words_auxiliaries_and_names_are_left_untagged(tagger, marked):
    assert tagged(tagger, marked) is None


@pytest.mark.parametrize(
    "spellings",
    [
        ["\u095bमीन", "ज\u093cमीन", "जमीन"],
        ["संबंध", "सम्बन्ध", "सं\u200dबं\u00adध"],
        ["चाँद", "चांद"],
        ["गयी", "गई"],
        ["आम", "अाम"],
    ],
)
def test_spellings_of_one_word_have_the_same_senses(tagger, spellings):
    first, *others = ({sense.id for sense in tagger.wordnet.senses(word)} for word in spellings)
    assert first and all(other == first for other in others)


@pytest.mark.parametrize(
    ("word", "lemma"),
    [
        ("लड़कियों", "लड़की"),
        ("किताबें", "किताब"),
        ("महीनों", "महीना"),
        ("खाएँगे", "खाना"),
        ("गया", "जाना"),
        ("पिएँ", "पीना"),
        ("बड़ी", "बड़ा"),
        ("नदियां", "नदी"),
    ],
)
def test_inflected_words_are_found(full_home, word, lemma):
    assert lemma in {sense.lemma for sense in anekarth.open_wordnet().senses(word)}


def test_a_word_prefers_the_senses_and_the_lemma_that_are_spelt_as_it_is(tagger):
    secret, rule = tagger.wordnet.senses("राज़")[0], tagger.wordnet.senses("राज")[0]
    assert (secret.lemma, secret.english, rule.lemma) == ("राज़", "secret", "राज")
    assert rule.id != secret.id
    assert not set(tagger.wordnet.senses("कर्म")) & set(tagger.wordnet.senses("करम"))


def test_a_multiword_lemma_is_one_span(full_home):
    word = tagged(anekarth.load(), "उसने काम में [हाथ] बँटाया।")
    assert (word.text, word.lemma, word.sense.id) == ("हाथ बँटाया", "हाथ बँटाना", "29169")
    assert tagged(anekarth.load(), "यह मेरा [हाथ], बँटाया नहीं।").text == "हाथ"


@pytest.mark.parametrize(
    ("marked", "word"), [("माँ ने [कहा] कि चलो।", "कहा"), ("उसने नया [खाता] बनाया।", "खाता")]
)
def test_a_phrase_is_not_made_of_other_words_forms(full_home, marked, word):
    assert tagged(anekarth.load(), marked).text == word


def test_a_light_verb_leaves_its_noun_to_itself(full_home):
    assert tagged(anekarth.load(), "उसने [काम] किया।").text == "काम"
    assert anekarth.open_wordnet().senses("काम किया")


@pytest.mark.parametrize(
    ("text", "sentences"), [("डॉ. शर्मा और प्रा. लि. के 3.5 रुपये", 1), ("वे आए. हम गए। तुम रुके| चलो", 4)]
)
def test_sentence_breaks(tagger, text, sentences):
    assert len(set(analyse([anekarth.Passage(text)], tagger.wordnet).sentence)) == sentences
