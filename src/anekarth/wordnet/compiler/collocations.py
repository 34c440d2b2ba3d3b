"""The neighbours that speak for a sense: the lexicon's ordered clues, and function words in its examples."""

from collections.abc import Iterator

import numpy as np

from anekarth.arrays import Array, KeySet, members
from anekarth.lexicon.entries import HEADWORD
from anekarth.text.tokens import Gap
from anekarth.wordnet.compiler.vocabulary import Words
from anekarth.wordnet.lookup import Lookup
from anekarth.wordnet.scan import scan
from anekarth.wordnet.tables import Collocations

CLUE_LOG_ODDS = 1.8
#: A use with no sense has no affinities, so its ordered clues have to say more.
NO_SENSE_LOG_ODDS = 3.0
#: The word before says more, as it shows a noun's gender: की हार is a defeat, and का हार a necklace.
EXAMPLE_LOG_ODDS = {-1: 1.4, 1: 1.1}


def compile_collocations(words: Words) -> Collocations:
    lookup = Lookup(words.language, words.vocabulary)
    parts = [_from_clues(words, lookup), *_from_examples(words, lookup)]
    all_keys, log_odds = map(np.concatenate, zip(*parts, strict=True))
    keys, first = np.unique(all_keys, return_index=True)
    return Collocations(KeySet.from_sorted(keys), log_odds[first].astype(np.float32))


def _from_clues(words: Words, lookup: Lookup) -> tuple[Array, Array]:
    ordered = [
        (number, clue)
        for number, sense in enumerate(words.drafts)
        for clue in (sense.use.clues if sense.use else ())
        if HEADWORD in clue
    ]
    readings = lookup.read([clue.strip(HEADWORD) for _, clue in ordered])
    likeliest = lookup.likeliest_terms(readings, lookup.options(readings))
    neighbour = np.where(readings.own_term >= 0, readings.own_term, likeliest)
    known = neighbour >= 0
    sense = np.array([number for number, _ in ordered], np.int64)[known]
    after = np.array([clue.startswith(HEADWORD) for _, clue in ordered], bool)[known]
    log_odds = np.where(words.vocabulary.senses.synset[sense] < 0, NO_SENSE_LOG_ODDS, CLUE_LOG_ODDS)
    return Collocations.key(sense, neighbour[known], after=after), log_odds


def _from_examples(words: Words, lookup: Lookup) -> Iterator[tuple[Array, Array]]:
    """A lemma in its own synset's example has that sense. Content words beside it are affinities already."""
    tokens = words.definitions
    scanned = scan(tokens, lookup)
    token, option = members(scanned.options.offsets, tokens.spelling)
    sense = scanned.options.sense[option]
    synset_of_example = np.array([words.ids[synset.id] for synset in words.synsets])
    example = tokens.text[token] - len(words.synsets)
    is_own = (example >= 0) & (words.vocabulary.senses.synset[sense] == synset_of_example[example])
    token, sense = token[is_own], sense[is_own]
    own_term = np.append(scanned.readings.own_term[tokens.spelling], -1)
    gap = np.append(tokens.gap, Gap.TEXT)
    for side, log_odds in EXAMPLE_LOG_ODDS.items():
        neighbour = own_term[token + side]
        kept = lookup.is_empty[neighbour] & (gap[token + max(side, 0)] == Gap.SPACE)
        yield Collocations.key(sense[kept], neighbour[kept], after=side > 0), np.full(kept.sum(), log_odds)
