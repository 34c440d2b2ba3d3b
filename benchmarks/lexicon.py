"""What each part of the default method adds, and how far its confidence and its silences can be trusted.

Needs IndoWordNet installed, and takes about three minutes.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

import anekarth
from anekarth.evaluation.scoring import evaluate
from anekarth.lexicon.entries import Entry, core_files, read_entries
from anekarth.wordnet.compiled import installed_origin
from anekarth.wordnet.compiler import compile_tables
from anekarth.wordnet.home import installation
from benchmarks.common import gold, hindi_sets, percent, print_table

THRESHOLDS = (0, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95)


def with_entries(entries: list[Entry]) -> anekarth.Wordnet:
    return anekarth.Wordnet(
        compile_tables(installed_origin(installation("indowordnet")).read(), "hi", entries)
    )


def without_shares(entry: Entry) -> Entry:
    return Entry(entry.lemma, uses=[replace(use, share=None) for use in entry.senses])


def part_rows() -> Iterator[list[str]]:
    bare = with_entries([])
    clues = with_entries([without_shares(entry) for entry in read_entries(core_files("hi"))])
    plain = {"grammar": 0, "discourse": 0}
    taggers = {
        "The prior from the wordnet's structure": anekarth.load(wordnet=bare, method="first"),
        "+ graph": anekarth.load(wordnet=bare, **plain),
        "+ clues": anekarth.load(wordnet=clues, **plain),
        "+ shares": anekarth.load(**plain),
        "+ grammar": anekarth.load(discourse=0),
        "+ a noun's other uses (the default)": anekarth.load(),
        "The core alone, with no wordnet": anekarth.load(wordnet="core"),
    }
    for name, tagger in taggers.items():
        scores = (
            evaluate(tagger, texts, use_candidates=given).recall for texts, given in hindi_sets().values()
        )
        yield [name, *map(percent, scores)]


def untagged_rows() -> Iterator[list[str]]:
    """What becomes of the labelled words when the texts are tagged without their targets."""
    labelled = gold("hindi-running-text")
    counts: Counter[tuple[bool, str]] = Counter()
    for text, words in zip(
        labelled, anekarth.load().pipe(text.passage.text for text in labelled), strict=True
    ):
        for target, senses in zip(text.passage.targets, text.gold, strict=True):
            over = next((word for word in words if word.start <= target.start < word.end), None)
            is_alone = over and (over.start, over.end) == (target.start, target.end)
            counts[bool(senses), "alone" if is_alone else "inside" if over else "untagged"] += 1
    for has_sense, name in [(True, "Words that have a sense"), (False, "Words that have none")]:
        row = [counts[has_sense, outcome] for outcome in ("alone", "inside", "untagged")]
        yield [name, *(percent(count / sum(row)) for count in row)]


def main() -> None:
    outcomes = evaluate(anekarth.load(), gold("hindi-running-text"))
    kept = [outcomes.where(outcomes.answered & (outcomes.confidence >= least)) for least in THRESHOLDS]
    print_table(
        f"Running text. The expected calibration error is {outcomes.calibration_error:.3f}.",
        ["`--min-confidence`", *map(str, THRESHOLDS)],
        [
            ["Coverage, %", *(percent(len(each) / len(outcomes)) for each in kept)],
            ["Accuracy, %", *(percent(each.precision) for each in kept)],
        ],
    )
    print_table("Without targets, %", ["", "Tagged", "Inside a multiword span", "Untagged"], untagged_rows())
    print_table("Accuracy, %", ["", *hindi_sets()], part_rows())


if __name__ == "__main__":
    main()
