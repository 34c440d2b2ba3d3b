"""Personalised PageRank from every sense that can be in doubt, kept as a table of words.

A term's affinity is `log(1 + p / stationary)`, where p is its PageRank in a walk that restarts at the sense.
The ratio keeps well-connected words from speaking for every sense.
"""

import numpy as np
from scipy.sparse import csr_array, eye_array, hstack, vstack

from anekarth.arrays import Array, Ragged
from anekarth.progress import Advance
from anekarth.wordnet.compiler.mentions import Mentions, normalised
from anekarth.wordnet.compiler.vocabulary import Words
from anekarth.wordnet.pagerank import DAMPING, transitions
from anekarth.wordnet.tables import AFFINITY_UNIT, Affinities, Graph, Tables

SLOTS = 1024
STEPS = 5
#: A node passes its rank on only if each of its links gets about this much, which bounds a step's work.
MIN_PUSH = 2e-5
#: The part of a walk's restarts that go straight to the sense's own clues.
CLUE_RESTARTS = 0.2
#: How much a term's frequency counts, beside its affinity, in winning a slot.
WORTH_POWER = 0.6
BLOCK_ROWS = 256


def compile_affinities(
    graph: Graph, words: Words, mentions: Mentions, base: Tables | None, advance: Advance
) -> Affinities:
    senses = words.vocabulary.senses
    synset_count = mentions.lemmas.shape[0]
    row_of_sense, sense_of_row = _assign_rows(words, mentions)
    rank_of_term = _rank_terms(words, base)
    slots = max(SLOTS, -(-len(rank_of_term) // 255)) if base is None else base.affinities.cells.shape[1]
    table = Affinities(
        np.zeros((len(sense_of_row), slots), np.uint16),
        np.zeros(len(sense_of_row), np.float32),
        row_of_sense,
        rank_of_term,
    )
    pending = np.arange(1, len(sense_of_row))
    if base is not None:
        pending = _copy_rows(table, words, sense_of_row, base)

    step = transitions(graph)
    degree = graph.links.to_scipy().sum(axis=1)
    stationary = (degree / max(degree.sum(), 1e-30))[synset_count:]
    frequency = words.vocabulary.per_million * graph.idf
    frequency /= frequency.sum()
    for start in range(0, len(pending), BLOCK_ROWS):
        rows = pending[start : start + BLOCK_ROWS]
        chosen = sense_of_row[rows]
        at_synset = csr_array(
            (np.ones(len(rows)), (range(len(rows)), senses.synset[chosen])), (len(rows), synset_count)
        )
        at_clues = normalised(mentions.sense_clues[chosen]) * CLUE_RESTARTS / (1 - CLUE_RESTARTS)
        restarts = normalised(hstack([at_synset, at_clues], format="csr")).astype(np.float32)
        ranks = pruned_pagerank(step, restarts)[:, synset_count:]
        _fill_rows(table, rows, ranks, stationary, frequency)
        advance(len(rows) / len(pending))
    return table


def pruned_pagerank(step: csr_array, restarts: csr_array) -> csr_array:
    """As `pagerank.pagerank`, for a row of restarts each, but dropping rank that would spread too thin."""
    enough = MIN_PUSH * np.diff(step.indptr)
    arriving = [restarts * (1 - DAMPING)]
    for _ in range(STEPS):
        moving = arriving[-1].copy()
        moving.data *= DAMPING * (moving.data >= (1 - DAMPING) * enough[moving.indices])
        moving.eliminate_zeros()
        arriving.append(moving @ step)
    # One product adds the steps up in half the time that adding them one by one takes.
    return hstack([eye_array(restarts.shape[0], dtype=step.dtype)] * len(arriving), format="csr") @ vstack(
        arriving
    )


def _assign_rows(words: Words, mentions: Mentions) -> tuple[Array, Array]:
    """A sense with clues has its own row, and the others share their synset's. Row 0 is empty."""
    senses = words.vocabulary.senses
    has_clues = np.diff(mentions.sense_clues.indptr) > 0
    in_doubt = (senses.synset >= 0) & (has_clues | (np.diff(senses.offsets)[senses.term] > 1))
    chosen = in_doubt.nonzero()[0]
    identity = np.where(has_clues[chosen], -1 - chosen, senses.synset[chosen])
    _, first, row = np.unique(identity, return_index=True, return_inverse=True)
    row_of_sense = np.zeros(len(senses.term), np.int32)
    row_of_sense[chosen] = row + 1
    return row_of_sense, np.append(0, chosen[first])


def _rank_terms(words: Words, base: Tables | None) -> Array:
    """By frequency, so that common words do not share slots. Terms keep their ranks in `base`."""
    terms = words.vocabulary.terms
    if base is None:
        return (-words.vocabulary.per_million).argsort(kind="stable").argsort().astype(np.int32)
    ranks = np.full(len(terms), -1, np.int32)
    for key, term in terms.items():
        if (old := base.vocabulary.terms.get(key)) is not None:
            ranks[term] = base.affinities.rank_of_term[old]
    ranks[ranks < 0] = len(base.vocabulary.terms) + np.arange((ranks < 0).sum())
    return ranks


def _copy_rows(table: Affinities, words: Words, sense_of_row: Array, base: Tables) -> Array:
    """Take the rows that `base` has for senses that are as they were. Returns the other rows."""
    senses, old = words.vocabulary.senses, base.vocabulary.senses
    ids = words.ids
    pending = []
    for row, sense in enumerate(sense_of_row.tolist()[1:], 1):
        term = base.vocabulary.terms.get(words.vocabulary.terms.restore_key(senses.term[sense]))
        synset = base.network.ids.get(ids.restore_key(senses.synset[sense]))
        same = [] if term is None else range(old.offsets[term], old.offsets[term + 1])
        old_row = next((base.affinities.row_of_sense[n] for n in same if old.synset[n] == synset), 0)
        if old_row and not words.drafts[sense].amended:
            table.cells[row], table.mean[row] = base.affinities.cells[old_row], base.affinities.mean[old_row]
        else:
            pending.append(row)
    return np.array(pending, np.int64)


def _fill_rows(table: Affinities, rows: Array, ranks: csr_array, stationary: Array, frequency: Array) -> None:
    """Where terms share a slot, the one stays that is worth most, by its affinity and its frequency."""
    row, term = Ragged(ranks.indptr, ranks.indices).rows(), ranks.indices
    affinity = np.log1p(ranks.data / np.maximum(stationary, 1e-12)[term])
    value = np.minimum(np.rint(affinity / AFFINITY_UNIT), 255).astype(np.uint16)
    slots, tags = table.address(np.arange(len(frequency)))
    cell = row * table.cells.shape[1] + slots[term]
    # Positive floats order as their bits do, so the worth can ride above the content.
    worth = (value * (frequency**WORTH_POWER).astype(np.float32)[term]).view(np.uint32)
    entry = worth & 0xFFFF0000 | tags[term] | value
    best = np.zeros(len(rows) * table.cells.shape[1], np.uint32)
    np.maximum.at(best, cell, entry)
    table.cells[rows] = best.astype(np.uint16).reshape(len(rows), -1)
    table.mean[rows] = np.bincount(row, (best[cell] == entry) * value * frequency[term], len(rows))
