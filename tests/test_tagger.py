import anekarth


def sense_of(text, word, tagger):
    return next(tagged.sense.id for tagged in tagger(text) if tagged.text == word)


def test_context_chooses_the_sense(tiny_home):
    tagger = anekarth.load()
    assert sense_of("टीम की खेल में हार हुई", "हार", tagger) == "90005"
    assert sense_of("गले में मोतियों का हार पहना", "हार", tagger) == "90003"
