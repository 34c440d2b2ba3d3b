"""The lexicon's ordered clues, `करारी~` and `~मानना`, as a table."""

import numpy as np

from anekarth.lexicon.entries import HEADWORD
from anekarth.wordnet.compiler.vocabulary import Words
from anekarth.wordnet.lookup import Lookup
from anekarth.wordnet.tables import Collocations

CLUE_LOG_ODDS = 1.8


def compile_collocations(words: Words) -> Collocations:
    ordered = [
        (number, clue)
        for number, sense in enumerate(words.drafts)
        for clue in (sense.use.clues if sense.use else ())
        if HEADWORD in clue
    ]
    lookup = Lookup(words.language, words.vocabulary)
    readings = lookup.read([clue.strip(HEADWORD) for _, clue in ordered])
    likeliest = lookup.likeliest_terms(readings, lookup.options(readings))
    neighbour = np.where(readings.own_term >= 0, readings.own_term, likeliest)
    known = neighbour >= 0
    sense = np.array([number for number, _ in ordered], np.int64)
    after = np.array([clue.startswith(HEADWORD) for _, clue in ordered], bool)
    keys, first = np.unique(Collocations.key(sense, neighbour, after=after)[known], return_index=True)
    log_odds = np.full(len(keys), CLUE_LOG_ODDS)
    return Collocations(
        keys, log_odds.astype(np.float32), np.bincount(sense, minlength=len(words.drafts)) > 0
    )
