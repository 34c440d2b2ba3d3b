"""Rank Hindi lemmas by frequency alone.

Single words take their figures from the wordfreq package. It has no phrases, so multiword lemmas are counted
in the wordnet's own examples.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping

import regex
import wordfreq

from anekarth.text.inflection import LEMMA, PARTS_OF_SPEECH
from anekarth.text.language import get_language
from anekarth.wordnet.source import SourceSynset

HINDI = get_language("hi")
LONGEST_PHRASE = 4
ROUNDS = 20

Senses = Mapping[str, list[SourceSynset]]


def readings(word: str, senses: Senses) -> dict[str, float]:
    """Each lemma that the word may be a form of, with the weight of that form."""
    found: dict[str, float] = {}
    for lemma, guess in HINDI.inflection.guesses(word):
        for synset in senses.get(lemma, []):
            form = HINDI.inflection.form_in(guess, PARTS_OF_SPEECH.index(synset.pos))
            if form is not None and (guess == LEMMA or lemma != word):
                found[lemma] = max(found.get(lemma, 0), HINDI.inflection.forms[form].weight)
    return found


def lemma_frequencies(senses: Senses, lent: Mapping[str, float]) -> dict[str, float]:
    """Uses per million words, for each lemma key.

    A word with several readings is shared out by expectation maximisation, except where `lent` says what
    part of a headword's uses are forms of other lemmas.
    """
    words: Counter[str] = Counter()
    listed = wordfreq.get_frequency_dict("hi")
    for key, frequency in zip(HINDI.spelling.keys(list(listed)), listed.values(), strict=True):
        words[key] += frequency * 1e6
    words.update(_phrase_frequencies(senses))
    options = {word: readings(word, senses) for word in words if word not in HINDI.stop_words}
    estimate: dict[str, float] = defaultdict(lambda: 1.0)
    for _ in range(ROUNDS):
        totals: dict[str, float] = defaultdict(float)
        for word, lemmas in options.items():
            odds = {lemma: weight * estimate[lemma] + 1e-9 for lemma, weight in lemmas.items()}
            rest = words[word]
            if word in lent and word in odds:
                totals[word] += rest * (1 - lent[word])
                rest *= lent[word]
                del odds[word]
            for lemma, odd in odds.items():
                totals[lemma] += rest * odd / sum(odds.values())
        estimate = totals
    return dict(estimate)


def _phrase_frequencies(senses: Senses) -> dict[str, float]:
    """A synset's own examples are left out, since each is written to hold its lemma."""
    synsets = {synset.id: synset for listed in senses.values() for synset in listed}
    starts = {lemma.rpartition(" ")[0] for lemma in senses}
    counts: Counter[str] = Counter()
    total = 0
    for synset in synsets.values():
        for example in HINDI.spelling.keys(synset.examples):
            words = regex.findall(r"[\p{L}\p{M}]+", example)
            total += len(words)
            for size in range(2, LONGEST_PHRASE + 1):
                for at in range(len(words) - size + 1):
                    if " ".join(words[at : at + size - 1]) in starts:
                        phrase = " ".join(words[at : at + size])
                        lemmas = readings(phrase, senses)
                        counts[phrase] += bool(lemmas) and all(synset not in senses[key] for key in lemmas)
    return {phrase: count * 1e6 / total for phrase, count in counts.items() if count}
