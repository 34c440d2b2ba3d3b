"""How well `search` finds the passages about a sense, and how much sooner than `tag`.

It uses the best Hindi wordnet that is installed.
"""

import os
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from multiprocessing import get_context
from pathlib import Path

import anekarth
from benchmarks.common import NOUN_SETS, gold, hindi_lines, percent, print_table

#: From the rarest in the corpus to a common one.
TIMED_WORDS = ("हीरा", "तीर", "फल", "हार", "हाथ")
LINES_IN_PARAGRAPH = 5
ROUNDS = 3

#: A word's passages, each with the senses that the word has in it.
Labelled = dict[str, list[tuple[str, frozenset[str]]]]


def read_passages() -> Labelled:
    passages = defaultdict(list)
    for passage, senses in gold(*NOUN_SETS):
        passages[passage.targets[0].lemma].append((passage.text, frozenset().union(*senses)))
    return passages


def accuracy(passages: Labelled, find: Callable[[str, str, list[str]], set[int]]) -> list[str]:
    """Each sense of each word is a query over that word's passages, and the counts are pooled."""
    total = Counter()
    for word, labelled in passages.items():
        for sense in sorted({sense for _, senses in labelled for sense in senses}):
            wanted = {number for number, (_, senses) in enumerate(labelled, 1) if sense in senses}
            found = find(word, sense, [text for text, _ in labelled])
            total.update(right=len(found & wanted), found=len(found), wanted=len(wanted))
    return [percent(total["right"] / total[whole]) for whole in ("found", "wanted")]


def by_text(word: str, sense: str, texts: list[str]) -> set[int]:
    return {number for number, text in enumerate(texts, 1) if word in text}


def by_meaning(**options: bool) -> Callable[[str, str, list[str]], set[int]]:
    def find(word: str, sense: str, texts: list[str]) -> set[int]:
        try:
            matches = anekarth.search_texts(anekarth.load(), word, texts, sense=sense, **options)
        except anekarth.InputError:  # The wordnet lacks the word or the sense.
            return set()
        return {match.line for match in matches}

    return find


def run(path: Path, word: str | None) -> tuple[float, int]:
    """Seconds of processor time to search for the word, or else to tag, and how many lines matched."""
    tagger, search_files, tag_files = anekarth.load(), anekarth.search_files, anekarth.tag_files
    began, lines = time.process_time(), 0
    if word:
        lines = sum(1 for _ in search_files(tagger, word, path))
    else:
        tag_files(tagger, path, os.devnull, format="jsonl")
    return time.process_time() - began, lines


def timed(path: Path, word: str | None = None) -> tuple[float, int]:
    """Each round has a new process, so that no word has been looked up before."""
    with get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        return min(pool.apply(run, (path, word)) for _ in range(ROUNDS))


def speeds() -> list[list[str]]:
    lines = hindi_lines()
    starts = range(0, len(lines), LINES_IN_PARAGRAPH)
    layouts = {
        "paragraphs": "\n\n".join("\n".join(lines[start : start + LINES_IN_PARAGRAPH]) for start in starts),
        "no blank lines": "\n".join(lines),
    }
    rows = []
    with tempfile.TemporaryDirectory() as scratch:
        for layout, text in layouts.items():
            path = Path(scratch, "corpus.txt")
            path.write_text(text, "utf-8")
            whole, _ = timed(path)
            for word in TIMED_WORDS:
                seconds, found = timed(path, word)
                rows.append(
                    [layout, word, str(found), f"{seconds:.2f}", f"{whole:.2f}", f"{whole / seconds:.1f}"]
                )
    return rows


def main() -> None:
    passages = read_passages()
    ways = {
        "Plain text": by_text,
        "`search`": by_meaning(),
        "`search --strict`": by_meaning(strict=True),
    }
    rows = ([name, *accuracy(passages, find)] for name, find in ways.items())
    print_table(f"{sum(map(len, passages.values()))} passages", ["", "Precision, %", "Recall, %"], rows)
    print_table("Speed", ["Corpus", "Word", "Lines found", "`search`, s", "`tag`, s", "Ratio"], speeds())


if __name__ == "__main__":
    main()
