"""Other languages on the full wordnets. test_inflection.py has a word in each."""

import anekarth


def sense_of(word, text, language):
    return next(tagged.sense for tagged in anekarth.load(language)(text) if tagged.text == word)


def test_marathi(full_home):
    tax = sense_of("कर", "सरकारने पेट्रोलवरील कर वाढवला.", "mr")
    assert (tax.id, tax.english) == ("4107", "tax")
    assert tax.gloss == anekarth.open_wordnet("hi").synset("4107").gloss


def test_gujarati(full_home):
    defeat = sense_of("હાર", "ચૂંટણીમાં પક્ષની હાર થઈ.", "gu")
    assert defeat.id == "679"
    assert "पराजय" in defeat.translate("hi")


def test_english(english_home):
    assert sense_of("bank", "He sat on the bank of the river.", "en").key == "bank%1:17:01::"
    bank = sense_of("bank", "The bank lent her money at a low rate.", "en")
    assert (bank.id, bank.key) == ("08420278-n", "bank%1:14:00::")


def test_english_irregular_forms_and_phrases(english_home):
    words = anekarth.load("en")("The geese gave up in 1999.")
    assert [(word.text, word.lemma) for word in words] == [("geese", "goose"), ("gave up", "give up")]
