from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from cyclopts import Parameter

from anekarth.cli.options import METHOD_HELP, WORDNET_DEFAULTS, Flag, WordnetOptions
from anekarth.errors import InputError
from anekarth.evaluation import scoring
from anekarth.evaluation.gold import Labelled, is_raganato, raganato_files, read_gold
from anekarth.files import display_name
from anekarth.methods import DEFAULT_METHOD
from anekarth.progress import note
from anekarth.tagger import Tagger, load
from anekarth.terminal import aligned, printable
from anekarth.wordnet.wordnet import Wordnet

Row = dict[str, Any]


def evaluate(
    *gold: Annotated[str, Parameter(allow_leading_hyphen=False)],
    method: Annotated[
        list[str] | None, Parameter(help=f"{METHOD_HELP} Repeat it to compare methods.")
    ] = None,
    by_word: Flag = False,
    min_confidence: float = 0,
    format: Literal["table", "jsonl"] = "table",
    source: WordnetOptions = WORDNET_DEFAULTS,
) -> None:
    """Score methods on labelled text, with and without its given candidates.

    Targets whose `gold` is empty are left out. The interval is a 95% bootstrap of F1 over passages.

    Args:
        gold: JSON Lines records whose targets have `gold`, or Raganato et al.'s English .data.xml files.
        by_word: Add a row for each word.
        min_confidence: Leave a target untagged if its best sense scores less.
        format: jsonl gives an object for each row.
    """
    if not gold:
        raise InputError("name at least one file of labelled text")
    if all(map(is_raganato, gold)):
        gold = tuple(dict.fromkeys(str(raganato_files(Path(path))[0]) for path in gold))
        source = replace(source, lang="en")
    sets = {display_name(path): read_gold(path) for path in gold}
    wordnet = source.open()
    for name, labelled in sets.items():
        _check_gold(name, labelled, wordnet)
    if len(sets) > 1:
        sets["all"] = [text for labelled in sets.values() for text in labelled]
    taggers = {
        spec: load(method=spec, wordnet=wordnet, min_confidence=min_confidence)
        for spec in method or [DEFAULT_METHOD]
    }
    rows = [row for name, labelled in sets.items() for row in _rows(name, labelled, taggers, by_word=by_word)]
    if format == "jsonl":
        print(
            msgspec.json.Encoder().encode_lines([row | {"wordnet": wordnet.name} for row in rows]).decode(),
            end="",
        )
    else:
        names_differ = len({Path(name).name for name in sets}) == len(sets)
        cells = [_cells(row | {"set": Path(row["set"]).name} if names_differ else row) for row in rows]
        print(f"Wordnet: {wordnet.name}", *aligned([list(rows[0]), *cells]), sep="\n")


def _check_gold(name: str, labelled: list[Labelled], wordnet: Wordnet) -> None:
    if not (unknown := scoring.unknown_gold(wordnet, labelled)):
        return
    total = sum(bool(gold) for text in labelled for gold in text.gold)
    problem = f"{name}: {wordnet.name} lacks the gold senses of {len(unknown)} of {total} targets"
    problem += f", such as {unknown[0]!r:.40}"
    if len(unknown) == total:
        raise InputError(f"{problem}; `gold` takes the ids that `anekarth senses` shows")
    note(printable(f"{problem}. They count as wrong."))


def _rows(name: str, labelled: list[Labelled], taggers: dict[str, Tagger], *, by_word: bool) -> Iterator[Row]:
    for use_candidates in [True, False] if scoring.has_candidates(labelled) else [False]:
        for spec, tagger in taggers.items():
            outcomes = scoring.evaluate(tagger, labelled, use_candidates=use_candidates)
            for word, part in {"all": outcomes, **(outcomes.by_word() if by_word else {})}.items():
                head = {"set": name, "candidates": "given" if use_candidates else "all", "method": spec}
                yield head | ({"word": word} if by_word else {}) | _figures(part)


def _figures(outcomes: scoring.Outcomes) -> Row:
    scores = {name: round(100 * getattr(outcomes, name), 1) for name in ("precision", "recall", "f1")}
    return {
        "targets": len(outcomes),
        **scores,
        "interval": [round(100 * end, 1) for end in outcomes.interval()],
    }


def _cells(row: Row) -> list[str]:
    shown = row | {"interval": "{}–{}".format(*row["interval"])}
    return list(map(str, shown.values()))
