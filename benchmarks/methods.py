"""Every method's accuracy and speed on every set, the Hindi paper's Table 2 beside ours, and `joint`'s gain.

Needs IndoWordNet and the English wordnet installed, and takes about ten minutes.
"""

import gzip
import time
from collections.abc import Iterator

import anekarth
from anekarth.evaluation.gold import Labelled
from anekarth.evaluation.scoring import evaluate
from anekarth.methods import METHODS
from benchmarks.common import NOUN_SETS, data_folder, gold, hindi_lines, hindi_sets, percent, print_table

SECONDS_OF_TAGGING = 3
ENGLISH_SETS = ("semeval2007", "senseval2", "senseval3", "semeval2013", "semeval2015", "ALL")
#: Jha et al. (2023), Table 2: instances, their accuracy, and their baseline's.
PUBLISHED = {
    "उत्तर": (66, 60.60, 90.30), "कुंभ": (71, 63.38, 57.01), "कोटा": (58, 67.24, 64.16),
    "गुरु": (44, 72.72, 67.82), "चंदा": (54, 74.07, 56.87), "जेठ": (20, 70.00, 66.66),
    "डाक": (36, 69.44, 50.00), "तान": (29, 58.62, 41.66), "तीर": (36, 63.88, 75.00),
    "दाम": (39, 58.97, 73.68), "फल": (50, 66.00, 65.26), "माँग": (46, 60.87, 63.63),
    "मूल": (90, 70.00, 90.19), "वचन": (28, 67.85, 38.09), "विधि": (83, 62.65, 59.09),
    "संक्रमण": (56, 57.14, 18.09), "संबंध": (34, 61.76, 38.88), "सोना": (44, 59.09, 75.00),
    "हल": (43, 67.44, 61.14), "हार": (38, 65.78, 60.52), "all": (965, 63.39, 60.65),
}  # fmt: skip


def words_a_second(tagger: anekarth.Tagger) -> float:
    """Ambiguous words of raw text, each line once, for a few seconds of processor time."""
    tagger("पहला वाक्य बाहर रखें")
    began, words = time.process_time(), 0
    for tagged in tagger.pipe(
        hindi_lines(), batch_chars=5_000 if tagger.method in ("joint", "pagerank") else 100_000
    ):
        words += sum(len(word.scores) > 1 for word in tagged)
        if time.process_time() - began > SECONDS_OF_TAGGING and tagger.method in ("joint", "pagerank"):
            break
    return words / (time.process_time() - began)


def first_listed(labelled: list[Labelled], use_candidates: bool) -> float:
    """The accuracy of Hindi WordNet's own first sense, for the commonest lemma and part of speech."""
    with gzip.open(data_folder() / "hindi_sense_order.tsv.gz", "rt", encoding="utf-8") as stream:
        rows = [line.rstrip("\n").split("\t") for line in stream]
    order = {(lemma.replace("_", " "), pos): ids.split(",") for lemma, pos, ids in rows}
    right = []
    tagged = anekarth.load(method="first").pipe(text.passage for text in labelled)
    for text, words in zip(labelled, tagged, strict=True):
        for target, word, senses in zip(text.passage.targets, words, text.gold, strict=True):
            listed = order.get((word.lemma, word.pos), [])
            allowed = target.candidates if use_candidates and target.candidates else listed
            right += [next((id for id in listed if id in allowed), None) in senses] if senses else []
    return sum(right) / len(right)


def hindi_rows() -> Iterator[list[str]]:
    sets = hindi_sets().values()
    yield ["First listed sense", *(percent(first_listed(*each)) for each in sets), "", ""]
    speeds = {method: words_a_second(anekarth.load(method=method)) for method in METHODS}
    for method, speed in speeds.items():
        tagger = anekarth.load(method=method)
        scores = (evaluate(tagger, labelled, use_candidates=given).recall for labelled, given in sets)
        yield [
            f"`{method}`",
            *map(percent, scores),
            f"{float(f'{speed:.2g}'):,.0f}",
            f"{speed / speeds['pagerank']:.0f}",
        ]


def english_rows() -> Iterator[list[str]]:
    for method in METHODS:
        outcomes = [evaluate(anekarth.load("en", method=method), gold(name)) for name in ENGLISH_SETS]
        speed = len(outcomes[-1]) / outcomes[-1].seconds
        yield [f"`{method}`", *(percent(each.f1) for each in outcomes), f"{float(f'{speed:.2g}'):,.0f}"]


def table_two_rows() -> Iterator[list[object]]:
    outcomes = [
        evaluate(anekarth.load(method=name), gold(NOUN_SETS[0]))
        for name in ("walk", "relatedness", "affinity")
    ]
    by_word = [each.by_word() | {"all": each} for each in outcomes]
    for word, (instances, theirs, baseline) in PUBLISHED.items():
        ours = [percent(each[word].recall) for each in by_word]
        yield [word, instances, f"{theirs:.2f}", f"{baseline:.2f}", len(by_word[0][word]), *ours]


def joint_rows() -> Iterator[list[str]]:
    sets = [gold(*NOUN_SETS), gold("hindi-running-text")]
    alone = [evaluate(anekarth.load(method="connectivity"), labelled) for labelled in sets]
    yield ["`connectivity`, Hindi alone", *(percent(each.f1) for each in alone)]
    for ensemble in ("sum", "product", "vote", "rank"):
        tagger = anekarth.load(method="joint", languages="hi+mr+gu", ensemble=ensemble)
        cells = []
        for labelled, baseline in zip(sets, alone, strict=True):
            outcomes = evaluate(tagger, labelled)
            low, high = outcomes.interval(baseline)
            cells.append(f"{percent(outcomes.f1)} ({100 * low:+.1f} to {100 * high:+.1f})")
        yield [f"`joint`, {ensemble}", *cells]


def main() -> None:
    print_table("Hindi accuracy, %", ["", *hindi_sets(), "Words a second", "× `pagerank`"], hindi_rows())
    header = ["Word", "Their instances", "Jha et al.", "Their baseline", "Our instances"]
    print_table("Table 2 of Jha et al.", [*header, "`walk`", "`relatedness`", "`affinity`"], table_two_rows())
    print_table(
        "F1, and the 95% interval of the gain", ["", "40 nouns, given senses", "Running text"], joint_rows()
    )
    print_table("English F1", ["", *ENGLISH_SETS, "Targets a second"], english_rows())


if __name__ == "__main__":
    main()
