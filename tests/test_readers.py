import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import anekarth
from anekarth.wordnet.compiler import compile_tables
from anekarth.wordnet.readers import cfilt, princeton
from anekarth.wordnet.wordnet import Wordnet
from tests.wordnets import FILES, HINDI, PRINCETON, write_files, write_tiny_wordnet


@pytest.mark.parametrize(
    ("line", "lemmas", "gloss", "examples"),
    [
        (
            '1\tघर,रैन_बसेरा\tठिकाना:"घर चलो/ घर आओ /घर है"\tnoun',
            ["घर", "रैन बसेरा"],
            "ठिकाना",
            ("घर चलो", "घर आओ", "घर है"),
        ),
        ("1\tघर\tठिकाना\tnoun", ["घर"], "ठिकाना", ()),
        ("1\tघर\t* ठिकाना:घर चलो\tnoun", ["घर"], "ठिकाना", ("घर चलो",)),
        ('1\tघर\tजैसे: दु:ख की छाँह:"घर चलो"\tNOUN', ["घर"], "जैसे: दु:ख की छाँह", ("घर चलो",)),
        ('1\tघर।,,"मकान",डेरा:,null\tnull\tnoun', ["घर", "मकान", "डेरा"], "", ()),
        ("1\t\tघर\t\tएक\tठिकाना\tnoun\t", ["घर"], "एक ठिकाना", ()),
    ],
)
def test_a_cfilt_line_is_repaired(line, lemmas, gloss, examples):
    assert cfilt.parse_synset(line.split("\t")) == ("1", "noun", lemmas, gloss, examples)


def test_what_cannot_be_repaired_is_skipped_and_counted(tmp_path):
    changes = {
        "synsets/all.hindi": HINDI + "no id\n91\tnull\tकुछ\tnoun\n92\tघर\tठिकाना\tthing\n",
        "synsets/all.marathi": "90012\tझोप\t\tnull\n",
        "synsets/noun.hindi": "93\tघर\tठिकाना\tnoun\n",
        "synset_relations/antonyms": "90005\tहार\t90006\tजीत\n",
        "synset_relations/hypernymy.verb": "90009\t3333333\n90009\t90013\n",
    }
    source = cfilt.read(write_tiny_wordnet(tmp_path, changes))
    assert [line.split(": ")[1] for line in source.skipped] == ["no id", "no lemma", "no part of speech"]
    assert [synset.pos for synset in source.synsets["mr"]] == ["noun"]
    sleep = Wordnet(compile_tables(source, "hi", [])).synset("90009")
    assert {name: [synset.id for synset in found] for name, found in sleep.relations().items()} == {
        "hypernym": ["90013"]
    }


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_other_encodings_and_line_ends_give_the_same_wordnet(tmp_path, encoding):
    clean = cfilt.read(write_tiny_wordnet(tmp_path))
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, encoding, newline="\r\n")
    assert cfilt.read(tmp_path) == clean


def test_hindi_decides_a_synsets_part_of_speech(tmp_path):
    source = cfilt.read(write_tiny_wordnet(tmp_path, {"synsets/all.marathi": "90009\tझोपणे\t\tnoun\n"}))
    assert Wordnet(compile_tables(source, "mr", [])).senses("झोपतो")[0].pos == "verb"


def test_princeton(tmp_path):
    wordnet = Wordnet(compile_tables(princeton.read(write_files(tmp_path, PRINCETON)), "en", []))
    bird, fool = wordnet.senses("geese")
    assert (bird.id, bird.key, bird.gloss) == ("00000020-n", "goose%1:05:00::", "a bird that honks")
    assert (bird.examples, bird.ontology) == (["the geese flew south"], ["noun.animal"])
    assert bird.share > 5 * fool.share
    assert [synset.lemmas() for synset in bird.related("hypernym")] == [["water bird"]]
    assert wordnet.senses("aloft")[0].id == "00000040-a"


def mutations(files):
    """One of the files, with pieces of its own text and stray characters spliced in."""

    @st.composite
    def mutated(draw):
        name = draw(st.sampled_from(sorted(files)))
        text = files[name]
        for _ in range(draw(st.integers(1, 6))):
            at, cut = draw(st.integers(0, len(text))), draw(st.integers(0, 30))
            text = (
                text[:at]
                + draw(st.text('\t\n ,:"/|_-%@09ा।\0\u200dn', max_size=4) | st.text(max_size=2))
                + text[at + cut :]
            )
        return files | {name: text}

    return mutated()


@pytest.mark.parametrize(("reader", "files"), [(cfilt, FILES), (princeton, PRINCETON)])
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_a_damaged_wordnet_compiles_or_is_refused(tmp_path, reader, files, data):
    try:
        source = reader.read(write_files(tmp_path, data.draw(mutations(files))))
    except anekarth.Error as error:
        assert "\n" not in str(error)
        return
    for code in source.synsets:
        assert Wordnet(compile_tables(source, code, [])).languages == sorted(source.synsets)
