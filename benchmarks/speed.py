"""Each feature through each interface, on one sentence and on large texts, in three languages.

Needs IndoWordNet and the English wordnet installed, a quiet Linux or macOS machine, and fifteen minutes.
Arguments choose among the tables: `sentence`, `large`, `formats`, `methods` and `install`.
"""

import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from timeit import timeit
from typing import NamedTuple

import httpx
import spacy

import anekarth
from anekarth.methods import METHODS
from anekarth.wordnet.home import home as data_home
from benchmarks.common import data_folder, print_table
from benchmarks.corpus import write_corpus
from tests.servers import serving

MB = 1_000_000
SENTENCES = {
    "hi": ("उसने गले में सोने का हार पहना।", "हार"),
    "mr": ("सरकारने पेट्रोलवरील कर वाढवला.", "कर"),
    "en": ("He sat on the bank of the river.", "bank"),
}
RARE_WORDS = {"hi": "तीर", "mr": "हार", "en": "crane"}
COMMAND = [sys.executable, "-m", "anekarth"]
#: Each loops over `texts`, in the language `code`.
LOOPS = {
    "A Python call a paragraph": "tagger = anekarth.load(code)\nfor text in texts: tagger(text)",
    "`pipe`": "for _ in anekarth.load(code).pipe(texts): pass",
    "spaCy": "import spacy\nnlp = spacy.blank(code)\nnlp.add_pipe('anekarth')\n"
    "for _ in nlp.pipe(texts): pass",
}
SCRATCH = tempfile.TemporaryDirectory()


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def cost(*command: object, home: str | None = None) -> Cost:
    # A small go-between, since a child's peak memory starts from its parent's.
    script = (
        "import resource, subprocess as s, sys, time; began = time.perf_counter();"
        "s.run(sys.argv[1:], stdout=s.DEVNULL, stderr=s.DEVNULL, check=True);"
        "print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    env = os.environ | ({"ANEKARTH_HOME": home} if home else {})
    seconds, peak = subprocess.check_output(
        [sys.executable, "-c", script, *map(str, command)], env=env
    ).split()
    return Cost(float(seconds), int(peak) / (MB if sys.platform == "darwin" else 1000))


@cache
def corpus(code: str, size: int) -> tuple[Path, int]:
    """A file, and its number of ambiguous words."""
    path = write_corpus(Path(SCRATCH.name, f"{code}-{size}.txt"), code, size)
    return path, sum(
        len(word.scores) > 1 for words in anekarth.load(code).pipe(texts_of(path)) for word in words
    )


def texts_of(path: Path) -> list[str]:
    return path.read_text("utf-8").split("\n\n")[:-1]


def rate(words: int, seconds: float) -> str:
    return f"{float(f'{words / seconds:.2g}'):,.0f}"


def in_python(loop: str, code: str, path: Path) -> Cost:
    texts = f"filter(str.strip, open({str(path)!r}, encoding='utf-8'))"
    return cost(sys.executable, "-c", f"import anekarth\ncode, texts = {code!r}, {texts}\n{loop}")


def over_http(client: httpx.Client, texts: list[str], **query: str) -> float:
    client.post("/api/tag", params=query, json={"text": texts[0]})
    began = time.perf_counter()
    for text in texts:
        client.post("/api/tag", params=query, json={"text": text}).raise_for_status()
    return time.perf_counter() - began


def milliseconds(call: Callable[[], object]) -> str:
    call()
    return f"{1000 * timeit(call, number=100) / 100:.2g}"


def sentence_cells(code: str, client: httpx.Client) -> Iterator[tuple[str, str]]:
    text, word = SENTENCES[code]
    tagger, nlp = anekarth.load(code), spacy.blank(code)
    nlp.add_pipe("anekarth")
    query, body = {"lang": code}, {"text": text, "word": word}
    calls = {
        "`tagger(text)`": lambda: tagger(text),
        "`tagger.explain`": lambda: tagger.explain(text, word),
        "`wordnet.senses`": lambda: tagger.wordnet.senses(word),
        "`search_texts`": lambda: list(anekarth.search_texts(tagger, word, [text])),
        "spaCy": lambda: nlp(text),
        "HTTP tag": lambda: client.post("/api/tag", params=query, json={"text": text}).raise_for_status(),
        "HTTP explain": lambda: client.post("/api/explain", params=query, json=body).raise_for_status(),
        "HTTP senses": lambda: client.get("/api/senses", params=query | {"word": word}).raise_for_status(),
    }
    yield from ((name, milliseconds(call)) for name, call in calls.items())
    (file := Path(SCRATCH.name, "sentence.txt")).write_text(text, "utf-8")
    for arguments in (
        ["tag", text],
        ["explain", text, "--word", word],
        ["senses", word],
        ["search", word, file],
    ):
        best = min(cost(*COMMAND, *arguments, "--lang", code) for _ in range(5))
        yield f"`anekarth {arguments[0]}`, from cold", f"{1000 * best.seconds:.0f} ({best.megabytes:.0f} MB)"


def sentence(client: httpx.Client) -> None:
    columns = [dict(sentence_cells(code, client)) for code in SENTENCES]
    rows = ([name, *(column[name] for column in columns)] for name in columns[0])
    print_table("One sentence, in milliseconds", ["", *SENTENCES], rows)


def large(client: httpx.Client) -> None:
    inputs = [("hi", 10), ("hi", 100), ("mr", 10), ("en", 10)]
    ways = {name: lambda code, path, loop=loop: in_python(loop, code, path) for name, loop in LOOPS.items()}
    ways["`anekarth tag`"] = lambda code, path: cost(*COMMAND, "tag", "-i", path, "--lang", code)
    ways["`anekarth tag --jobs 2`"] = lambda code, path: cost(
        *COMMAND, "tag", "-i", path, "--lang", code, "--jobs", 2
    )
    ways["`anekarth search`"] = lambda code, path: cost(
        *COMMAND, "search", RARE_WORDS[code], path, "--lang", code
    )
    ways["HTTP, a request a paragraph"] = lambda code, path: Cost(
        over_http(client, texts_of(path), lang=code), 0
    )

    def cell(name: str, code: str, size: int) -> str:
        is_quick = name.startswith("`")
        if size > 10 and not is_quick:
            return ""
        path, words = corpus(code, size * MB)
        seconds, megabytes = min(ways[name](code, path) for _ in range(2 if is_quick and size <= 10 else 1))
        return rate(words, seconds) + (f" ({megabytes:.0f} MB)" if megabytes else "")

    rows = ([name, *(cell(name, *each) for each in inputs)] for name in ways)
    print_table("Ambiguous words a second", ["", *(f"{code}, {size} MB" for code, size in inputs)], rows)


def formats(client: httpx.Client) -> None:
    path, words = corpus("hi", 10 * MB)
    path.with_suffix(".jsonl").write_text("".join(json.dumps({"text": t}) + "\n" for t in texts_of(path)))
    with path.with_suffix(".csv").open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows([text] for text in ["text", *texts_of(path)])
    anekarth.tag_files(anekarth.load(), path, path.with_suffix(".conllu"))
    pairs = [("txt", out) for out in ("jsonl", "csv", "conllu", "html", "table")]
    pairs += [(each, each) for each in ("jsonl", "csv", "conllu")]
    seconds = (
        cost(*COMMAND, "tag", "-i", path.with_suffix(f".{i}"), "--format", o).seconds for i, o in pairs
    )
    print_table(
        "Formats",
        ["", *(f"{i} → {o}" for i, o in pairs)],
        [["Words a second", *(rate(words, s) for s in seconds)]],
    )


def methods(client: httpx.Client) -> None:
    def row(method: str) -> list[str]:
        size = {"pagerank": MB // 10, "joint": MB // 5, "connectivity": MB}.get(method, 3 * MB)
        cells = []
        for code in SENTENCES:
            path, words = corpus(code, size if code != "en" else size // 5)
            cells.append(
                rate(words, cost(*COMMAND, "tag", "-i", path, "--lang", code, "--method", method).seconds)
            )
        path, words = corpus("hi", MB // 10)
        text = SENTENCES["hi"][0]
        tagger = anekarth.load(method=method)
        return [
            f"`{method}`",
            *cells,
            rate(words, over_http(client, texts_of(path), method=method)),
            milliseconds(lambda: tagger(text)),
        ]

    header = ["", *(f"Command, {code}" for code in SENTENCES), "HTTP, hi", "One sentence, ms"]
    print_table("Ambiguous words a second", header, map(row, METHODS))


def install(client: httpx.Client) -> None:
    steps = {
        "The core's first use": ["senses", "हार"],
        "`install indowordnet`": ["install", "indowordnet", "--from", data_folder() / "iwn_data.tar.gz"],
        "Marathi's first use": ["senses", "कर", "--lang", "mr"],
        "`install english`": ["install", "english", "--from", data_folder() / "WordNet-3.0.tar.gz"],
    }
    rows, disk = [], 0
    with tempfile.TemporaryDirectory() as home:
        for name, arguments in steps.items():
            seconds, megabytes = cost(*COMMAND, *arguments, home=home)
            added = sum(path.stat().st_size for path in Path(home).rglob("*")) - disk
            rows.append([name, f"{seconds:.0f}", f"{megabytes:.0f}", added // MB])
            disk += added
    print_table("Preparing a wordnet", ["", "Seconds", "Memory, MB", "Disk, MB"], rows)


def main() -> None:
    with serving(home=data_home()) as client:
        for table in (sentence, large, formats, methods, install):
            if table.__name__ in sys.argv or len(sys.argv) == 1:
                table(client)


if __name__ == "__main__":
    main()
