"""One language's terms: numbering them, and estimating how frequent each is."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from marisa_trie import Trie

from anekarth.arrays import Array, KeySet, lengths_of, offsets_of, shares
from anekarth.lexicon.entries import HEADWORD, Entry
from anekarth.text.diagnosis import has_own_letters
from anekarth.text.inflection import PARTS_OF_SPEECH
from anekarth.text.language import Language
from anekarth.text.tokens import Tokens, tokenise
from anekarth.wordnet.compiler.senses import DraftLemma, DraftSense, borrow_shares, describe, draft_lemmas
from anekarth.wordnet.lookup import MAX_WORD_CHARS, Lookup
from anekarth.wordnet.source import Source, SourceSynset
from anekarth.wordnet.tables import FOREIGN, MARKED, NAME, NUMBER, PLAIN, Network, Senses, Vocabulary

#: Uses per million words of a term that nothing says more about.
RARE = 0.2
#: The least part of a headword's uses that other lemmas' forms keep, and that it keeps from them.
MIN_LENT = 0.005
ESTIMATION_ROUNDS = 4


@dataclass
class Words:
    """A language's vocabulary, with what the later steps of compiling need of its source."""

    language: Language
    ids: Trie
    vocabulary: Vocabulary
    lemmas: dict[str, DraftLemma]
    #: One for each sense of the vocabulary.
    drafts: list[DraftSense]
    synsets: list[SourceSynset]
    #: Of each synset's gloss, then of each synset's examples.
    definitions: Tokens

    def synset_frequencies(self) -> dict[int, float]:
        senses = self.vocabulary.senses
        real = senses.synset >= 0
        uses = self.vocabulary.per_million[senses.term] * senses.share
        return dict(enumerate((RARE + np.bincount(senses.synset[real], uses[real])).tolist()))


def compile_words(
    source: Source,
    network: Network,
    language: Language,
    core: Sequence[Entry],
    own: Sequence[Entry] = (),
    pivot: Words | None = None,
) -> Words:
    synsets = source.synsets[language.code]
    lemmas = draft_lemmas(source, network, language, pivot.synset_frequencies() if pivot else {})
    if pivot:
        borrow_shares(lemmas, pivot.lemmas)
    describe(lemmas, core, network, language, own=False)
    describe(lemmas, own, network, language, own=True)
    glosses = [synset.gloss for synset in synsets]
    definitions = tokenise(glosses + ["\n\n".join(synset.examples) for synset in synsets], language)
    irregular = _irregular_forms(source, language)

    terms = Trie(_all_terms(lemmas, definitions, irregular, language))
    ordered = [lemmas.get(key, DraftLemma()) for key, _ in sorted(terms.items(), key=lambda item: item[1])]
    drafts = [sense for lemma in ordered for sense in lemma.senses.values()]
    lent = np.array([np.nan if lemma.lent is None else lemma.lent for lemma in ordered], np.float32)
    vocabulary = Vocabulary(
        terms,
        np.ones(len(terms), np.float32),
        lent.clip(MIN_LENT, 1 - MIN_LENT),
        _sense_table(ordered, drafts, network.lemmas[language.code].spellings),
        *_phrase_trie([key for key in lemmas if _is_one_span(key, lemmas, language)], terms),
        irregular,
    )
    stated = np.array([lemma.per_million or np.nan for lemma in ordered])
    words = Words(language, network.ids, vocabulary, lemmas, drafts, synsets, definitions)
    _estimate_frequencies(words, stated, pivot)
    return words


def _irregular_forms(source: Source, language: Language) -> dict[str, list[tuple[str, int]]]:
    forms = language.spelling.keys([form for form, _, _ in source.irregular])
    lemmas = language.spelling.keys([lemma for _, lemma, _ in source.irregular])
    irregular = defaultdict(list)
    for form, lemma, (_, _, pos) in zip(forms, lemmas, source.irregular, strict=True):
        irregular[form].append((lemma, PARTS_OF_SPEECH.index(pos)))
    return dict(irregular)


def _all_terms(
    lemmas: dict[str, DraftLemma], definitions: Tokens, irregular: Iterable[str], language: Language
) -> set[str]:
    """The lemmas and their parts, and the words of clues and definitions that are no lemma's forms."""
    uses = [sense.use for lemma in lemmas.values() for sense in lemma.senses.values() if sense.use]
    clues = list({clue for use in uses for clue in use.clues})
    repeated = np.bincount(definitions.spelling, minlength=len(definitions.spellings)) > 1
    mentioned = [clue.strip(HEADWORD) for clue in clues]
    mentioned += [definitions.spellings[spelling] for spelling in repeated.nonzero()[0]]
    others = {
        key
        for key in set(language.spelling.keys(mentioned)).difference(irregular)
        if 0 < len(key) <= MAX_WORD_CHARS
        and has_own_letters(key[0], language)
        and not _is_form(key, lemmas, language)
    }
    parts = {part for key in lemmas for part in key.split(" ")}
    return {NUMBER, FOREIGN, *lemmas, *parts, *others, *language.listed_words()}


def _is_form(key: str, lemmas: Container[str], language: Language) -> bool:
    return any(lemma in lemmas for lemma, _ in language.inflection.guesses(key))


def _sense_table(lemmas: list[DraftLemma], drafts: list[DraftSense], spellings: Trie) -> Senses:
    counts = lengths_of([list(lemma.senses) for lemma in lemmas])
    return Senses(
        offsets=offsets_of(counts),
        term=np.arange(len(lemmas), dtype=np.int32).repeat(counts),
        synset=np.array([sense.synset for sense in drafts], np.int32),
        pos=np.array([sense.pos for sense in drafts], np.uint8),
        share=np.array([sense.share for sense in drafts], np.float32),
        marks=np.array(
            [sum(MARKED if marked else PLAIN for marked in sense.spellings) for sense in drafts], np.uint8
        ),
        spelling=np.array(
            [[spellings[sense.spelling(marked=marked)] for marked in (False, True)] for sense in drafts],
            np.int32,
        ),
    )


def _is_one_span(key: str, lemmas: Container[str], language: Language) -> bool:
    """Whether a lemma has several words that are best tagged together."""
    parts = key.split(" ")
    heavy = [part for part in parts if part not in language.light_words]
    is_plain = len(heavy) < 2 and all(_is_form(part, lemmas, language) for part in heavy)
    return len(parts) > 1 and not is_plain and not language.stop_words.issuperset(parts)


def _phrase_trie(lemmas: Iterable[str], terms: Trie) -> tuple[KeySet, Array]:
    """Built a word at a time: each round's nodes are higher than the last's, so the steps come out sorted."""
    phrases = [[terms[part] for part in key.split(" ")] for key in lemmas]
    nodes = np.array([phrase[0] for phrase in phrases], np.int64)
    steps, ends = np.zeros(0, np.int64), np.zeros(0, bool)
    depth = 1
    while phrases:
        keys = nodes * len(terms) + [phrase[depth] for phrase in phrases]
        new_steps, step = np.unique(keys, return_inverse=True)
        depth += 1
        goes_on = lengths_of(phrases) > depth
        nodes = len(terms) + len(steps) + step[goes_on]
        steps = np.append(steps, new_steps)
        ends = np.append(ends, np.bincount(step[~goes_on], minlength=len(new_steps)) > 0)
        phrases = [phrase for phrase in phrases if len(phrase) > depth]
    return KeySet.from_sorted(steps), ends


def _estimate_frequencies(words: Words, stated: Array, pivot: Words | None) -> None:
    """Where the lexicon gives no figure, count in the definitions, by expectation maximisation.

    A language with few definitions gives each lemma a part of its synsets' frequency in the pivot.
    """
    vocabulary, definitions = words.vocabulary, words.definitions
    senses = vocabulary.senses
    floor = np.full(len(stated), RARE)
    if pivot:
        frequency = pivot.synset_frequencies()
        borrowed = np.array([frequency.get(synset, 0) for synset in senses.synset.tolist()])
        floor += np.bincount(senses.term, borrowed * shares(senses.synset - NAME, senses.share), len(stated))
    counts = np.bincount(definitions.spelling, minlength=len(definitions.spellings))
    per_million = counts * 1e6 / max(counts.sum(), 1e6)

    lookup = Lookup(words.language, vocabulary)
    readings = lookup.read(definitions.spellings)
    for _ in range(ESTIMATION_ROUNDS):
        options = lookup.options(readings)
        uses = per_million[options.word] * shares(options.word, options.weight)
        estimate = floor + np.bincount(senses.term[options.sense], uses, len(stated))
        no_lemma = (np.diff(options.offsets) == 0) & (readings.own_term >= 0)
        estimate += np.bincount(readings.own_term[no_lemma], per_million[no_lemma], len(stated))
        vocabulary.per_million[:] = np.where(np.isnan(stated), estimate, stated)
