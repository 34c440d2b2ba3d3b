import gzip
import lzma
import sys
import tarfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from wn.constants import REVERSE_RELATIONS

import anekarth
from anekarth.wordnet.readers import lmf, lmf_files
from anekarth.wordnet.relations import inverse_of

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
DOCTYPE = '<!DOCTYPE LexicalResource SYSTEM "http://globalwordnet.github.io/schemas/WN-LMF-1.1.dtd">\n'
ENGLISH = """
<LexicalEntry id="e-mouse"><Lemma writtenForm="mouse" partOfSpeech="n"/><Form writtenForm="mice"/>
  <Sense id="mouse-1" synset="t-rodent" dc:identifier="mouse%1:05:00::"><Count>3</Count></Sense>
  <Sense id="t-mouse__1.06.00.." synset="t-device">
    <SenseRelation relType="derivation" target="click-1"/></Sense>
</LexicalEntry>
<LexicalEntry id="e-pointer"><Lemma writtenForm="pointing_device" partOfSpeech="n"/>
  <Sense id="pointer-1" synset="t-device"/></LexicalEntry>
<LexicalEntry id="e-click"><Lemma writtenForm="click" partOfSpeech="v"/>
  <Sense id="click-1" synset="t-click"/></LexicalEntry>
<LexicalEntry id="e-animal"><Lemma writtenForm="animal" partOfSpeech="n"/>
  <Sense id="animal-1" synset="t-animal"/><Sense id="animal-2" synset="t-nowhere"/></LexicalEntry>
<LexicalEntry id="e-and"><Lemma writtenForm="and" partOfSpeech="c"/>
  <Sense id="and-1" synset="t-and"/></LexicalEntry>
<Synset id="t-rodent" ili="i1" partOfSpeech="n" lexfile="noun.animal">
  <Definition>a small animal</Definition><Definition language="fr">un rongeur</Definition>
  <SynsetRelation relType="hypernym" target="t-animal"/><Example>"the mouse hid"</Example></Synset>
<Synset id="t-device" ili="i2" partOfSpeech="n" members="pointer-1 t-mouse__1.06.00..">
  <Definition>a thing to click</Definition></Synset>
<Synset id="t-click" ili="in"><Definition>to press a button</Definition></Synset>
<Synset id="t-animal" ili="in" partOfSpeech="n"><SynsetRelation relType="hyponym" target="t-rodent"/></Synset>
<Synset id="t-and" ili="" partOfSpeech="c"/>
"""
HINDI = """
<LexicalEntry id="h1"><Lemma writtenForm="चूहा" partOfSpeech="n"/>
  <Sense id="h1-1" synset="h-1"/></LexicalEntry>
<LexicalEntry id="h2"><Lemma writtenForm="कर्म" partOfSpeech="n"/>
  <Sense id="h2-1" synset="h-2"/></LexicalEntry>
<LexicalEntry id="h3"><Lemma writtenForm="करम" partOfSpeech="n"/>
  <Sense id="h3-1" synset="h-3"/></LexicalEntry>
<Synset id="h-1" ili="i1" partOfSpeech="n"/>
<Synset id="h-2" ili="in" partOfSpeech="n"/>
<Synset id="h-3" ili="i1" partOfSpeech="n"/>
"""


def lexicon(body=ENGLISH, language="en-GB", id="t"):
    about = 'label="Test" email="a@example.org" license="MIT" version="1"'
    return f'<Lexicon id="{id}" language="{language}" {about}>{body}</Lexicon>'


def document(*lexicons):
    root = '<LexicalResource xmlns:dc="https://globalwordnet.github.io/schemas/dc/">'
    return f"{DECLARATION}{DOCTYPE}{root}{''.join(lexicons or [lexicon()])}</LexicalResource>".encode()


@pytest.fixture
def write(tmp_path):
    def write(content, name="wordnet.xml"):
        (tmp_path / name).write_bytes(content)
        return tmp_path / name

    return write


def test_a_file_is_a_wordnet_like_any_other(write, empty_home):
    wordnet = anekarth.open_wordnet("en", write(document()))
    rodent, device = wordnet.senses("mice")
    assert (wordnet.name, rodent.id, rodent.lemma) == ("t", "t-rodent", "mouse")
    assert (rodent.gloss, rodent.examples) == ("a small animal", ["the mouse hid"])
    assert rodent.ontology == ["noun.animal"]
    assert (rodent.key, device.key) == ("mouse%1:05:00::", "mouse%1:06:00::")
    assert rodent.share == pytest.approx(4 / 4.5)
    assert device.lemmas() == ["pointing device", "mouse"]
    assert rodent.relations() == {"hypernym": [wordnet.synset("t-animal")]}
    assert [(synset.id, synset.pos) for synset in device.related("derivation")] == [("t-click", "verb")]
    tagged = anekarth.load("en", wordnet=wordnet)("Two mice clicked.")
    assert [word.sense.id for word in tagged if word.text == "clicked"] == ["t-click"]


def test_what_cannot_be_used_is_listed(write):
    assert lmf.read(write(document())).skipped == [
        "animal-2: no synset t-nowhere",
        "t-and: not a noun, verb, adjective or adverb",
    ]


def test_lexicons_are_joined_by_their_interlingual_index(write, empty_home):
    wordnet = anekarth.open_wordnet("hi", write(document(lexicon(), lexicon(HINDI, "hin", "h"))))
    [rodent] = wordnet.senses("चूहों")
    assert (wordnet.name, rodent.id, rodent.translate("en")) == ("t+h", "t-rodent", ["mouse"])
    assert [synset.id for synset in rodent.related("hypernym")] == ["t-animal"]
    assert [[sense.id for sense in wordnet.senses(word)] for word in ("कर्म", "करम")] == [["h-2"], ["h-3"]]


def test_a_language_without_a_data_file_lends_its_relations(write):
    french = """<Synset id="f-1" ili="i1"><SynsetRelation relType="also" target="f-2"/></Synset>
    <Synset id="f-2" ili="i2"/>"""
    source = lmf.read(write(document(lexicon(french, "fr", "f"), lexicon())))
    assert (source.name, list(source.synsets)) == ("t", ["en"])
    assert ("t-rodent", "also_see", "t-device") in source.relations


def test_packed_files_read_the_same(write, tmp_path):
    plain = write(document())
    with tarfile.open(tmp_path / "package.tar.xz", "w:xz") as tar:
        tar.add(plain, "package/wordnet.xml")
    packed = [write(gzip.compress(document()), "a.xml.gz"), write(lzma.compress(document()), "a.xml.xz")]
    for path in [*packed, tmp_path / "package.tar.xz"]:
        assert lmf.read(path) == lmf.read(plain)


def test_a_relation_and_its_reverse_stay_inverses():
    for name, reverse in REVERSE_RELATIONS.items():
        if name != reverse and reverse in REVERSE_RELATIONS:
            ours = {lmf._relation_name(name), lmf._relation_name(reverse)}
            assert set(map(inverse_of, ours)) == ours
    names = ["hyponym", "instance_hypernym", "mero_part", "is_entailed_by", "has_domain_topic"]
    assert list(map(lmf._relation_name, names)) == [*names[:3], "entailed_by", "topic_of"]


ENTITIES = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
BOMB = f'{DECLARATION}<!DOCTYPE LexicalResource [<!ENTITY e0 "ha">{ENTITIES}]>\n<a>&e12;</a>'.encode()


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.xml", document(lexicon(language="fr")), "its language is fr; anekarth reads as, bn"),
        ("a.xml", document(" "), "holds no lexicon"),
        ("a.xml", document(lexicon("")), "holds no noun"),
        ("a.xml", document()[:-40], r"not WN-LMF: .*line \d+"),
        ("a.xml", document(lexicon('<LexicalEntry id="e"/>')), "missing, misplaced"),
        ("a.xml", document().replace(b">3<", b">many<"), "'many'"),
        ("a.xml", document(lexicon('<Extends id="base" version="1"/>')), "t is an extension"),
        ("a.xml", BOMB, "declares no entities"),
        ("a.xml", b"\x00\xff", "first line must be"),
        ("a.xml.gz", gzip.compress(document())[:-20], "cannot be unpacked"),
        ("a.xml.xz", b"text", "cannot be unpacked"),
        ("a.tar.xz", b"text", r"not a whole .* archive$"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_gets_one_clear_line(write, name, content, message):
    with pytest.raises(anekarth.WordnetError, match=message) as caught:
        lmf.read(write(content, name))
    assert name in str(caught.value)


def test_a_file_that_unpacks_past_the_limit_is_refused(write, monkeypatch):
    monkeypatch.setattr(lmf_files, "MAX_XML_BYTES", 1 << 20)
    with pytest.raises(anekarth.WordnetError, match="more than 1 MB"):
        lmf.read(write(gzip.compress(b" " * (8 << 20)), "a.xml.gz"))


@given(st.integers(0, len(document())), st.integers(0, 60))
def test_a_file_with_a_piece_missing_is_read_or_refused(tmp_path_factory, start, length):
    path = tmp_path_factory.getbasetemp() / "cut.xml"
    path.write_bytes(document()[:start] + document()[start + length :])
    try:
        assert lmf.read(path).synsets["en"]
    except anekarth.WordnetError as error:
        assert "\n" not in str(error)


def test_without_wn_the_error_names_the_extra(write, empty_home, monkeypatch):
    for name in ("lmf", "lmf_files"):
        monkeypatch.delitem(sys.modules, f"anekarth.wordnet.readers.{name}")
        monkeypatch.delattr(anekarth.wordnet.readers, name)
    monkeypatch.setitem(sys.modules, "wn", None)
    with pytest.raises(anekarth.MissingExtraError, match=r"\[lmf\]"):
        anekarth.open_wordnet("en", write(document()))
