"""Connectivity, pooled over a word's translations (Patil and Patankar, 2018, section 6.2.2).

S is the target's senses. T is the target, and every lemma of those senses in the chosen languages. Each term
in turn takes the target's place in the `connectivity` graph, bringing its own senses, and scores S on it: 0
for a sense that it lacks. Each row of this T by S matrix is scaled to a sum of 1, and an ensemble pools them.

The paper names only the sum. For the other ensembles we chose:
- `product` adds 0.01 to every cell, since nearly every sense has a 0 in some row.
- `vote` splits a term's vote evenly among its best senses.
- `rank` gives a sense 1 / its rank in the row, unless its cell is 0.

Most translations have just one sense of S, and need no graph: the row is 1 there if a path joins that sense
to the context, whatever the measure. Of the rest, the first 32 different sets of senses get a graph, and
later ones are left out. The bounds of `connectivity` hold too.
"""

from collections import defaultdict
from typing import Literal, NamedTuple

import msgspec
import numpy as np

from anekarth.analysis.analysis import Analysis
from anekarth.arrays import Array, members
from anekarth.methods.graphs import Local
from anekarth.methods.reasons import Reasons
from anekarth.methods.subgraph import Length, Subgraph
from anekarth.methods.wording import MAX_SENSES, Wording, best
from anekarth.text.language import get_language
from anekarth.wordnet.wordnet import Wordnet

Ensemble = Literal["sum", "product", "vote", "rank"]

MAX_GRAPHS = 32
SMOOTHING = 0.01


class Options(msgspec.Struct, frozen=True):
    #: Codes, as a list or as `hi+mr+gu`. By default, all that the wordnet has.
    languages: str | tuple[str, ...] = ()
    ensemble: Ensemble = "sum"
    measure: Local = "degree"
    length: Length = 3

    def __post_init__(self) -> None:
        for code in self.codes():
            get_language(code)

    def codes(self) -> list[str]:
        listed = self.languages.split("+") if isinstance(self.languages, str) else self.languages
        return sorted({code.strip() for code in listed})


def score(analysis: Analysis, wordnet: Wordnet, options: Options) -> Array:
    wording = Wording(analysis, wordnet)
    return wording.scores(lambda word: _pool(_evidence(wording, options, word).matrix, options.ensemble)[1])


def explain(analysis: Analysis, wordnet: Wordnet, options: Options, word: int) -> Reasons:
    wording = Wording(analysis, wordnet)
    terms, matrix, subgraph = _evidence(wording, options, word)
    addends, scores = _pool(matrix, options.ensemble)
    labels = [analysis.typed(analysis.words.first_token[word], analysis.words.last_token[word])]
    labels += [
        f"{wordnet.lemma_table(code).spellings.restore_key(lemma)} ({code})" for code, lemma, _ in terms
    ]

    own = subgraph.senses_of(word)[: len(scores)]
    drawn_scores = np.full(len(subgraph.word), np.nan)
    drawn_scores[own] = scores
    nodes, edges = subgraph.drawing(own, drawn_scores, [own[best(scores)]])
    return Reasons(
        [wording.factor(word, label, row) for label, row in zip(labels, addends, strict=True) if row.any()],
        "log odds" if options.ensemble == "product" else "score",
        nodes,
        edges,
        [wording.factor(word, label, row) for label, row in zip(labels, matrix, strict=True)],
    )


class _Term(NamedTuple):
    language: str
    #: Its place among that language's spellings.
    lemma: int
    #: Its synsets, or only the one of S if it needs no graph.
    senses: frozenset[int]


class _Evidence(NamedTuple):
    terms: list[_Term]
    #: The target's own row, and then the terms'.
    matrix: Array
    subgraph: Subgraph


def _evidence(wording: Wording, options: Options, word: int) -> _Evidence:
    senses = wording.senses(word)
    own = frozenset(senses.tolist())
    terms = _terms(wording, options, word)
    # One search finds the paths of every term's graph: the target stands for all their senses, S first.
    others = sorted(frozenset().union(*(term.senses for term in terms)) - own)
    context = {
        other: wording.senses(other)
        for other in wording.sentence(word)
        if wording.lemma[other] != wording.lemma[word]
    }
    subgraph = Subgraph(wording, {word: np.array([*senses, *others])} | context, options.length)
    place = {synset: number for number, synset in enumerate([*senses.tolist(), *others])}
    is_context, is_linked = subgraph.word != word, subgraph.is_linked()

    def row(synsets: frozenset[int]) -> Array:
        chosen = is_context.copy()
        chosen[[place[synset] for synset in synsets]] = True
        values = chosen & is_linked if len(synsets) == 1 else subgraph.centralities(chosen, options.measure)
        return values[: len(senses)]

    sets = [own, *(term.senses for term in terms)]
    rows = {synsets: row(synsets) for synsets in set(sets)}
    return _Evidence(terms, _scaled(np.array([rows[synsets] for synsets in sets], float)), subgraph)


def _terms(wording: Wording, options: Options, word: int) -> list[_Term]:
    """T, without the target itself."""
    wordnet, senses = wording.wordnet, wording.senses(word)
    rows = wording.analysis.candidates.sense[wording.candidates(word)]
    itself = {
        (wordnet.language, lemma)
        for lemma in wordnet.tables.vocabulary.senses.spelling[rows].ravel().tolist()
    }
    terms: list[_Term] = []
    graphs: set[frozenset[int]] = set()
    for code in options.codes() or wordnet.languages:
        table = wordnet.lemma_table(code)
        sense, entry = members(table.of_synset.offsets, senses)
        shared = defaultdict(set)
        for lemma, synset in zip(table.of_synset.values[entry].tolist(), senses[sense].tolist(), strict=True):
            if (code, lemma) not in itself:
                shared[lemma].add(synset)
        for lemma, synsets in shared.items():
            if len(synsets) > 1:
                synsets.update(table.synsets[lemma][:MAX_SENSES].tolist())
                if len(graphs) == MAX_GRAPHS and synsets not in graphs:
                    continue
                graphs.add(frozenset(synsets))
            terms.append(_Term(code, lemma, frozenset(synsets)))
    return terms


def _pool(matrix: Array, ensemble: Ensemble) -> tuple[Array, Array]:
    """What each row adds to each sense, and the senses' scores. The product's addends are logarithms."""
    if ensemble == "product":
        logs = np.log(matrix + SMOOTHING)
        logs -= logs[:, [logs.sum(axis=0).argmax()]]  # The best sense scores 1, however many the rows.
        return logs, np.exp(logs.sum(axis=0))
    addends = matrix
    if ensemble != "sum":
        ranks = 1 + (matrix[:, None, :] > matrix[:, :, None] + 1e-9).sum(axis=2)
        addends = (matrix > 0) / ranks if ensemble == "rank" else _scaled((matrix > 0) * (ranks == 1.0))
    return addends, addends.sum(axis=0)


def _scaled(matrix: Array) -> Array:
    """Each row scaled to a sum of 1, unless it is empty."""
    totals = matrix.sum(axis=1, keepdims=True)
    return np.asarray(matrix / np.where(totals > 0, totals, 1))
