"""Text of any size for timing, which no cache has seen.

The shared texts are too small, and repeating them would flatter the cache of looked-up words. So sentences
are spliced from random runs of real text, with random lemmas and made-up names that keep new words coming.
"""

import gzip
import random
import re
from collections.abc import Iterator
from pathlib import Path

import anekarth
from benchmarks.common import data_folder, gold, hindi_lines

NEW_LEMMA_CHANCE, NEW_NAME_CHANCE = 0.1, 0.05
SENTENCES_IN_PARAGRAPH = 6


def real_words(language: str) -> list[str]:
    if language == "hi":
        return " ".join(hindi_lines()).split()
    if language == "en":
        return " ".join(text.passage.text for text in gold("ALL")).split()
    [treebank] = data_folder().glob(f"treebanks/{language}_*.gz")
    return " ".join(
        re.findall("^# text = (.*)", gzip.decompress(treebank.read_bytes()).decode(), re.MULTILINE)
    ).split()


def paragraphs(language: str) -> Iterator[str]:
    chance = random.Random(0)
    words = real_words(language)
    lemmas = sorted(anekarth.open_wordnet(language).lemma_table(language).spellings)

    def run() -> list[str]:
        at = chance.randrange(len(words) - 8)
        lemma = [chance.choice(lemmas)] * (chance.random() < NEW_LEMMA_CHANCE)
        name = [chance.choice(words)[:3] + chance.choice(lemmas)[:4]] * (chance.random() < NEW_NAME_CHANCE)
        return [*words[at : at + chance.randint(3, 8)], *lemma, *name]

    while True:
        yield " ".join(word for _ in range(3 * SENTENCES_IN_PARAGRAPH) for word in run())


def write_corpus(path: Path, language: str, size: int) -> Path:
    endless = paragraphs(language)
    with path.open("wb") as stream:
        while stream.tell() < size:
            stream.write(f"{next(endless)}\n\n".encode())
    return path
