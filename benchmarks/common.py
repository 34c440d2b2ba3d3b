"""The labelled sets, and printing tables."""

import os
import sys
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from anekarth.evaluation.gold import Labelled, read_gold

NOUN_SETS = ("hindi-nouns-paper20", "hindi-nouns-other")


def data_folder() -> Path:
    if not (folder := os.environ.get("ANEKARTH_TEST_DATA")):
        sys.exit("Set ANEKARTH_TEST_DATA to the folder that docs/benchmarks.md describes.")
    return Path(folder)


@cache
def gold(*names: str) -> list[Labelled]:
    files = (f"{name}.jsonl" if name.startswith("hindi") else f"english/{name}.data.xml" for name in names)
    return [text for file in files for text in read_gold(data_folder() / "gold" / file)]


def hindi_sets() -> dict[str, tuple[list[Labelled], bool]]:
    """Each set, and whether its given candidates are used."""
    return {
        "20 nouns, given senses": (gold(NOUN_SETS[0]), True),
        "40 nouns, given senses": (gold(*NOUN_SETS), True),
        "40 nouns, all senses": (gold(*NOUN_SETS), False),
        "Running text": (gold("hindi-running-text"), False),
    }


def hindi_lines() -> list[str]:
    """Wikipedia and stories: raw text that nothing was tuned on."""
    paths = sorted(data_folder().glob("text/hindi-*.txt"))
    return [line for path in paths for line in path.read_text("utf-8").splitlines() if line]


def percent(part: float) -> str:
    return f"{100 * part:.1f}"


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """In Markdown, a row at a time, since some take minutes."""
    print(f"\n{title}\n\n| {' | '.join(header)} |\n|---|{'--:|' * (len(header) - 1)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
