"""Add to the core lexicon and mend it. docs/lexicon.md says how to write an entry.

Each command takes the folder of an unpacked IndoWordNet, such as ~/iwn_data.
"""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

import cyclopts
from word_frequency import HINDI, lemma_frequencies, readings

from anekarth.lexicon.entries import NO_SENSE, Entry, Use, core_files, read_entries
from anekarth.wordnet.readers import cfilt
from anekarth.wordnet.source import SourceSynset

COPIED_RUN = 5
MIN_CLUES = 5

app = cyclopts.App(help=__doc__)
key_of = HINDI.spelling.key


class Dictionary:
    """Hindi WordNet, by lemma key."""

    def __init__(self, folder: Path) -> None:
        self.synsets = cfilt.read(folder).synsets["hi"]
        senses = defaultdict(list)
        for synset in self.synsets:
            for key in dict.fromkeys(HINDI.spelling.keys(synset.lemmas)):
                senses[key].append(synset)
        self.senses: dict[str, list[SourceSynset]] = dict(senses)

    @cached_property
    def frequencies(self) -> dict[str, float]:
        lent = {
            key_of(entry.lemma): sum(use.share or 0 for use in entry.uses if use.id == "form") / 100
            for entry in read_entries(core_files("hi"))
        }
        return lemma_frequencies(self.senses, lent)

    def spellings(self, key: str, synsets: list[SourceSynset]) -> list[str]:
        """The wordnet's spellings of a key that folding keeps apart, the commonest first."""
        typed = Counter(lemma for synset in synsets for lemma in synset.lemmas if key_of(lemma) == key)
        distinct: dict[str, str] = {}
        for lemma, _ in typed.most_common():
            distinct.setdefault(HINDI.spelling.standard([lemma])[0], lemma)
        return list(distinct.values())


@app.command(name="next")
def next_words(wordnet: Path, count: int = 100, *, unambiguous: bool = False) -> None:
    """List the most frequent ambiguous lemmas that have no entry, with their senses.

    A lemma with one sense is listed too, though not counted, where it is spelt like a form of another.

    Args:
        unambiguous: List and count the lemmas that have one sense too.
    """
    dictionary = Dictionary(wordnet)
    written = {key_of(entry.lemma) for entry in read_entries(core_files("hi"))}
    for key in sorted(dictionary.frequencies, key=lambda key: (-dictionary.frequencies[key], key)):
        synsets = dictionary.senses[key]
        others = [lemma for lemma in readings(key, dictionary.senses) if lemma != key]
        counts = unambiguous or len(synsets) > 1
        if key in written or key in HINDI.stop_words or not _words(key) or not (counts or others):
            continue
        also = f"  (may also be a form of: {', '.join(others)})" if others else ""
        print(dictionary.spellings(key, synsets)[0] + also)
        for synset in synsets:
            synonyms = ",".join([lemma for lemma in synset.lemmas if key_of(lemma) != key][:3])
            example = f" «{synset.examples[0].rstrip(' ।')}»" if synset.examples else ""
            print(f"  {synset.id} {synset.pos} [{synonyms}] {synset.gloss}{example}")
        if not (count := count - counts):
            break


@app.command
def tidy(wordnet: Path, *files: Path) -> None:
    """Fill in what needs no judgement: parts of speech, spellings, frequencies and the senses left out."""
    dictionary = Dictionary(wordnet)
    for path in files or core_files("hi"):
        entries = read_entries([path])
        for entry in entries:
            key = key_of(entry.lemma)
            entry.per_million = float(f"{max(dictionary.frequencies.get(key, 0), 0.1):.2g}")
            for synset in dictionary.senses.get(key, []):
                if not (use := next((use for use in entry.uses if use.id == synset.id), None)):
                    entry.uses.append(use := Use(synset.id, share=0))
                spellings = dictionary.spellings(key, [synset])
                as_headword = HINDI.spelling.standard(spellings) == HINDI.spelling.standard([entry.lemma])
                use.pos, use.spellings = synset.pos, [] if as_headword else spellings
            entry.uses.sort(key=lambda use: (use.id in NO_SENSE, -(use.share or 0)))
        path.write_text("\n".join(map(str, entries)), "utf-8")


@app.command
def check(wordnet: Path, *files: Path) -> None:
    """Print each fault in the entries, and exit with 1 if there is any."""
    entries = read_entries(files or core_files("hi"))
    found = list(faults(entries, Dictionary(wordnet)))
    print(*found, f"{len(entries)} entries, {len(found)} faults", sep="\n")
    sys.exit(bool(found))


def faults(entries: list[Entry], dictionary: Dictionary) -> Iterator[str]:
    theirs = {run for synset in dictionary.synsets for run in _runs(synset.gloss)}
    seen = Counter(key_of(entry.lemma) for entry in entries)
    for entry in entries:
        key = key_of(entry.lemma)
        synsets = {synset.id: synset for synset in dictionary.senses.get(key, [])}
        ids = [use.id for use in entry.uses]
        total = sum(use.share or 0 for use in entry.uses)
        problems = {
            "has two entries": seen[key] > 1,
            "lists a sense twice": len(ids) > len(set(ids)),
            f"has shares that add up to {total:g}, not 100": abs(total - 100) > 0.01,
            f"lacks the senses {sorted(synsets.keys() - ids)}; run tidy": synsets.keys() - ids,
        }
        yield from (f"{entry.place}: {entry.lemma} {problem}" for problem, has in problems.items() if has)
        for use in entry.senses:
            for problem in _sense_faults(use, synsets.get(use.id), theirs):
                yield f"{use.place}: {entry.lemma} {use.id} {problem}"


def _sense_faults(use: Use, synset: SourceSynset | None, theirs: set[str]) -> list[str]:
    if synset is None:
        return ["is not a sense of this lemma"]
    meaning = _words(use.meaning)
    problems = {
        "has another part of speech in the wordnet; run tidy": use.pos != synset.pos,
        "needs a meaning, English and a category": use.share
        and not (meaning and use.english and use.category),
        f"needs at least {MIN_CLUES} clues": use.share and len(set(use.clues)) < MIN_CLUES,
        "has a meaning of more than 7 words": len(meaning) > 7,
        "has a meaning that copies a gloss": theirs.intersection(_runs(use.meaning))
        or (len(meaning) > 2 and meaning == _words(synset.gloss)),
    }
    return [problem for problem, has in problems.items() if has]


def _words(text: str) -> list[str]:
    return re.findall("[\u0900-\u0963]+", text)


def _runs(text: str) -> list[str]:
    words = _words(text)
    return [" ".join(words[at : at + COPIED_RUN]) for at in range(len(words) - COPIED_RUN + 1)]


if __name__ == "__main__":
    app()
