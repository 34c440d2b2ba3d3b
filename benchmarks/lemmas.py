"""How often the inflection rules find the lemma that a treebank gives a word."""

import gzip
import tarfile
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import conllu

from anekarth.text.inflection import PARTS_OF_SPEECH
from anekarth.text.language import Language, get_language
from anekarth.wordnet.readers import cfilt
from anekarth.wordnet.source import SourceSynset
from benchmarks.common import data_folder, percent, print_table

ARCHIVES = ("iwn_data.tar.gz", "iwn_partial_languages.tar.gz")
FEW_SYNSETS = 100
OPEN_CLASSES = ("NOUN", "VERB", "ADJ", "ADV")
VERB = PARTS_OF_SPEECH.index("verb")

#: What the wordnet adds to a verb that the treebank cites as a bare stem.
INFINITIVES = {"gu": ["વું"], "hi": ["ना"], "mr": ["णे"], "pa": ["ਣਾ", "ਨਾ"], "ur": ["نا"]}

#: A lemma's key to its parts of speech.
Lemmas = dict[str, set[int]]


class Score(NamedTuple):
    """Counted over the open-class tokens whose gold lemma the wordnet has."""

    tokens: int
    candidates: int
    #: (word, gold lemma's key), where the candidates lack the lemma.
    misses: list[tuple[str, str]]

    @property
    def recall(self) -> float:
        return 1 - len(self.misses) / self.tokens


def measure(data: Path) -> dict[str, Score]:
    """A score for each language that has a treebank in the data folder."""
    wordnets = read_wordnets(data)
    scores = {}
    for treebank in sorted(data.glob("treebanks/*.conllu.gz")):
        code = treebank.name.replace("-", "_").partition("_")[0]
        language = get_language(code)
        scores[code] = score(language, index(language, wordnets[code]), treebank)
    return scores


def read_wordnets(data: Path) -> dict[str, list[SourceSynset]]:
    """Each language from the first archive that has more than a few lines of it."""
    wordnets: dict[str, list[SourceSynset]] = {}
    for name in ARCHIVES:
        with tempfile.TemporaryDirectory() as folder, tarfile.open(data / name) as archive:
            archive.extractall(folder, filter="data")
            for code, synsets in cfilt.read(Path(folder, "iwn_data")).synsets.items():
                if len(synsets) > FEW_SYNSETS:
                    wordnets.setdefault(code, synsets)
    return wordnets


def index(language: Language, synsets: list[SourceSynset]) -> Lemmas:
    words = [(lemma, synset.pos) for synset in synsets for lemma in synset.lemmas]
    keys = language.spelling.keys([lemma for lemma, _ in words])
    lemmas: Lemmas = {}
    for key, (_, pos) in zip(keys, words, strict=True):
        lemmas.setdefault(key, set()).add(PARTS_OF_SPEECH.index(pos))
    return lemmas


def score(language: Language, lemmas: Lemmas, treebank: Path) -> Score:
    tokens, total, misses = 0, 0, []
    for word, lemma, tag in open_class_tokens(treebank):
        if gold := gold_key(language, lemmas, lemma, tag):
            # Urdu's treebank joins a verb to its future marker, which is written as a word of its own.
            found = candidates(language, lemmas, word.partition("_")[0] if tag == "VERB" else word)
            tokens += 1
            total += len(found)
            if gold not in found:
                misses.append((word, gold))
    return Score(tokens, total, misses)


def open_class_tokens(treebank: Path) -> Iterator[tuple[str, str, str]]:
    """Each (word as written, lemma, tag). A word that the treebank splits has the lemma of its first part."""
    with gzip.open(treebank, "rt", encoding="utf-8") as lines:
        for sentence in conllu.parse_incr(lines, fields=["id", "form", "lemma", "upos"]):
            written: dict[int, str] = {}
            for token in sentence:
                match token["id"]:
                    case (first, "-", last):
                        written |= dict.fromkeys(range(first, last + 1), "") | {first: token["form"]}
                    case int(number) if token["upos"] in OPEN_CLASSES and token["lemma"] != "_":
                        if word := written.get(number, token["form"]):
                            yield word, token["lemma"], token["upos"]


def gold_key(language: Language, lemmas: Lemmas, lemma: str, tag: str) -> str | None:
    """The wordnet's key for a treebank's lemma. A verb must be a verb there, as a stem may spell a noun."""
    if tag != "VERB":
        key = language.spelling.key(lemma)
        return key if key in lemmas else None
    cited = [lemma + ending for ending in [*INFINITIVES.get(language.code, []), ""]]
    return next((key for key in language.spelling.keys(cited) if VERB in lemmas.get(key, ())), None)


def candidates(language: Language, lemmas: Lemmas, word: str) -> set[str]:
    inflection = language.inflection
    return {
        lemma
        for lemma, form in inflection.guesses(language.spelling.key(word))
        if any(inflection.form_in(form, pos) is not None for pos in lemmas.get(lemma, ()))
    }


def main() -> None:
    rows = (
        [
            get_language(code).name,
            f"{each.tokens:,}",
            percent(each.recall),
            f"{each.candidates / each.tokens:.2f}",
        ]
        for code, each in measure(data_folder()).items()
        if each.tokens
    )
    print_table("Lemmas", ["Language", "Tokens", "Lemma found, %", "Candidates a token"], rows)


if __name__ == "__main__":
    main()
