"""Any wordnet in WN-LMF, the Global WordNet Association's XML format."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from anekarth.errors import WordnetError, needs_extra
from anekarth.text.language import language_codes
from anekarth.wordnet.readers.lmf_files import load_lexicons
from anekarth.wordnet.relations import inverse_of
from anekarth.wordnet.source import Source, SourceSynset

with needs_extra("lmf"):
    from wn.constants import REVERSE_RELATIONS
    from wn.lmf import LexicalEntry, Lexicon, Sense, Synset

#: ISO 639-3 codes, where ours is the shorter one.
_LANGUAGE_CODES = {
    "asm": "as", "ben": "bn", "eng": "en", "gom": "kok", "guj": "gu", "hin": "hi", "kan": "kn", "kas": "ks",
    "knn": "kok", "mal": "ml", "mar": "mr", "nep": "ne", "npi": "ne", "ori": "or", "ory": "or", "pan": "pa",
    "san": "sa", "tam": "ta", "tel": "te", "urd": "ur",
}  # fmt: skip
_POS_NAMES = {"n": "noun", "v": "verb", "a": "adjective", "s": "adjective", "r": "adverb"}
_RELATION_NAMES = {
    "also": "also_see", "anto_converse": "antonym", "anto_gradable": "antonym", "anto_simple": "antonym",
    "attribute": "attributes", "domain_region": "region", "domain_topic": "topic", "entails": "entailment",
    "eq_synonym": "similar", "exemplifies": "usage", "holonym": "holo_other", "ir_synonym": "similar",
}  # fmt: skip
_ILI = re.compile(r"i\d+")
#: Open English WordNet spells the key bank%1:17:01:: inside the id oewn-bank__1.17.01..
_KEY_IN_ID = re.compile(r"__(\d\.\d\d\.\d\d\..*\.\d*)$")


def read(path: Path) -> Source:
    """Lexicons in a language that has no data file lend only their relations."""
    lexicons = load_lexicons(path)
    usable = [lexicon for lexicon in lexicons if _language(lexicon["language"]) in language_codes()]
    if not usable:
        tags = ", ".join(sorted({lexicon["language"] for lexicon in lexicons}))
        found = f"its language is {tags}" if lexicons else "it holds no lexicon"
        raise WordnetError(f"{path}: {found}; anekarth reads {', '.join(language_codes())}")

    source = Source("+".join(lexicon["id"] for lexicon in usable))
    concept_of = _concepts([*usable, *lexicons])
    synsets: dict[str, dict[str, SourceSynset]] = defaultdict(dict)
    for lexicon in usable:
        _add_lexicon(lexicon, concept_of, synsets[_language(lexicon["language"])], source)
    source.synsets = {code: list(own.values()) for code, own in synsets.items() if _has_words(own)}
    if not source.synsets:
        raise WordnetError(f"{path}: it holds no noun, verb, adjective or adverb")
    for lexicon in lexicons:
        _add_relations(lexicon, concept_of, source)
    return source


def _language(tag: str) -> str:
    primary = re.split("[-_]", tag.lower())[0]
    return _LANGUAGE_CODES.get(primary, primary)


def _has_words(synsets: dict[str, SourceSynset]) -> bool:
    return any(synset.lemmas for synset in synsets.values())


def _senses(lexicon: Lexicon) -> list[Sense]:
    return [sense for entry in lexicon.get("entries", []) for sense in entry.get("senses", [])]


def _concepts(lexicons: Sequence[Lexicon]) -> dict[str, str]:
    """Each synset's and sense's id, to the id of the first synset that has the same interlingual index."""
    concept_of: dict[str, str] = {}
    first_with: dict[str, str] = {}
    for lexicon in lexicons:
        seen = set()  # Two synsets of one lexicon stay two, even if they claim the same index.
        for synset in lexicon.get("synsets", []):
            ili = synset["ili"]
            is_shared = _ILI.fullmatch(ili) and ili not in seen
            seen.add(ili)
            concept = first_with.setdefault(ili, synset["id"]) if is_shared else synset["id"]
            concept_of.setdefault(synset["id"], concept)
    senses = [sense for lexicon in lexicons for sense in _senses(lexicon) if sense["synset"] in concept_of]
    return {sense["id"]: concept_of[sense["synset"]] for sense in senses} | concept_of


def _add_lexicon(
    lexicon: Lexicon, concept_of: dict[str, str], synsets: dict[str, SourceSynset], source: Source
) -> None:
    members: dict[str, list[tuple[LexicalEntry, Sense]]] = defaultdict(list)
    for entry in lexicon.get("entries", []):
        _add_entry(entry, concept_of, source)
        for sense in entry.get("senses", []):
            members[sense["synset"]].append((entry, sense))

    for synset in lexicon.get("synsets", []):
        concept = concept_of[synset["id"]]
        if not (new := _synset(synset, concept, members[synset["id"]], _language(lexicon["language"]))):
            source.skipped.append(f"{synset['id']}: not a noun, verb, adjective or adverb")
            continue
        known = synsets.setdefault(concept, new)
        known.lemmas.extend([lemma for lemma in new.lemmas if lemma not in known.lemmas])
        if topic := synset.get("lexfile"):
            source.ontology.setdefault(concept, [topic])


def _add_entry(entry: LexicalEntry, concept_of: dict[str, str], source: Source) -> None:
    lemma = _lemma(entry)
    if pos := _POS_NAMES.get(entry["lemma"]["partOfSpeech"]):
        source.irregular += [(form["writtenForm"], lemma, pos) for form in entry.get("forms", [])]
    for place, sense in enumerate(entry.get("senses", []), 1):
        if not (concept := concept_of.get(sense["synset"])):
            source.skipped.append(f"{sense['id']}: no synset {sense['synset']}")
            continue
        # Most senses were never counted, and their order is all that tells them apart.
        count = sum(abs(count["value"]) for count in sense.get("counts", []))
        source.counts.setdefault((lemma, concept), count + 1 / abs(sense.get("n") or place))
        if key := _sense_key(lemma, sense):
            source.keys.setdefault((lemma, concept), key)


def _lemma(entry: LexicalEntry) -> str:
    return " ".join(entry["lemma"]["writtenForm"].replace("_", " ").split())


def _sense_key(lemma: str, sense: Sense) -> str:
    if "%" in (identifier := (sense.get("meta") or {}).get("identifier", "")):
        return identifier
    spelt = _KEY_IN_ID.search(sense["id"])
    return f"{lemma.lower().replace(' ', '_')}%{spelt[1].replace('.', ':')}" if spelt else ""


def _synset(
    synset: Synset, concept: str, members: list[tuple[LexicalEntry, Sense]], language: str
) -> SourceSynset | None:
    letters = [synset.get("partOfSpeech", ""), *(entry["lemma"]["partOfSpeech"] for entry, _ in members)]
    if not (pos := next((_POS_NAMES[letter] for letter in letters if letter in _POS_NAMES), None)):
        return None
    # The order of its words names their senses in some wordnets, and their entries in others.
    place = {member: number for number, member in enumerate(synset.get("members", []))}
    members.sort(key=lambda member: place.get(member[1]["id"], place.get(member[0]["id"], len(place))))
    lemmas = list(dict.fromkeys(filter(None, (_lemma(entry) for entry, _ in members))))
    examples = [*synset.get("examples", []), *(e for _, sense in members for e in sense.get("examples", []))]
    glosses, sentences = (
        [text["text"] for text in texts if _language(text.get("language", language)) == language]
        for texts in (synset.get("definitions", []), examples)
    )
    return SourceSynset(concept, pos, lemmas, "; ".join(glosses), tuple(s.strip('"') for s in sentences))


def _add_relations(lexicon: Lexicon, concept_of: dict[str, str], source: Source) -> None:
    owners: list[Synset | Sense] = [*lexicon.get("synsets", []), *_senses(lexicon)]
    source.relations += [
        (concept_of[owner["id"]], _relation_name(relation["relType"]), concept_of[relation["target"]])
        for owner in owners
        for relation in owner.get("relations", [])
        if owner["id"] in concept_of and relation["target"] in concept_of
    ]


@cache
def _relation_name(name: str) -> str:
    """The shorter of a relation and its reverse names both, so that compiling does not add each twice."""
    shorter = min(name, REVERSE_RELATIONS.get(name, name), key=lambda either: (len(either), either))
    ours = _RELATION_NAMES.get(shorter, shorter)
    return ours if shorter == name else inverse_of(ours)
