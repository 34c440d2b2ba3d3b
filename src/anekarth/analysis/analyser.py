"""Choosing the words of a batch, and their candidates."""

from collections.abc import Sequence

import numpy as np

from anekarth.analysis.analysis import Analysis, Answers, Candidates, Words
from anekarth.analysis.grammar import Grammar
from anekarth.analysis.passage import Passage
from anekarth.analysis.support import has_sense
from anekarth.analysis.targets import Targets
from anekarth.arrays import Array, offsets_of, shares
from anekarth.text.tokens import Gap, Tokens, tokenise
from anekarth.wordnet.lookup import Options
from anekarth.wordnet.scan import Scan, scan
from anekarth.wordnet.wordnet import Wordnet


def analyse(passages: Sequence[Passage], wordnet: Wordnet) -> Analysis:
    lookup = wordnet.lookup
    tokens = tokenise([passage.text for passage in passages], lookup.language)
    targets = Targets(passages, wordnet)
    scanned = scan(tokens, lookup, targets.words)
    has_targets = np.array([passage.targets is not None for passage in passages], bool)
    gap, is_abbreviation = tokens.settled_gaps(lookup.is_abbreviation[scanned.readings.own_term])
    # A text with targets is all one paragraph.
    gap[(gap == Gap.PARAGRAPH) & has_targets[tokens.text]] = Gap.SENTENCE

    first, last, options, target = _choose_words(tokens, scanned, targets, wordnet)
    judgement = wordnet.derived(Grammar).judge(tokens, gap, scanned, first, last, options)

    synset = wordnet.tables.vocabulary.senses.synset[options.sense]
    sentence = (gap >= Gap.DOT).cumsum()
    is_tagged = has_sense(judgement, options, first, scanned.context, sentence, wordnet.tables.affinities)
    is_tagged = (target >= 0) | (is_tagged & ~is_abbreviation[first])
    kept = ((synset >= 0) & is_tagged[options.word]).nonzero()[0]
    counts = np.bincount(options.word[kept], minlength=len(first))
    has_senses = counts > 0
    counts, target = counts[has_senses], target[has_senses]
    first, last = first[has_senses], last[has_senses]
    marked = scanned.readings.marked[tokens.spelling]
    words = Words(first, last, marked[first] | marked[last])
    word = np.arange(len(counts)).repeat(counts)
    candidates = Candidates(
        offsets_of(counts),
        word,
        options.sense[kept],
        synset[kept],
        shares(word, options.weight[kept]),
        judgement.grammar[kept],
        judgement.collocation[kept],
    )
    is_free = ~has_targets[tokens.text[words.first_token]]
    return Analysis(
        passages,
        tokens,
        scanned.context,
        sentence,
        (gap >= Gap.PARAGRAPH).cumsum(),
        words,
        candidates,
        _answers(tokens, words, is_free.nonzero()[0], targets, target),
        doubtful=((is_free | (target >= 0)) & (counts > 1)).nonzero()[0],
    )


def _choose_words(
    tokens: Tokens, scanned: Scan, targets: Targets, wordnet: Wordnet
) -> tuple[Array, Array, Options, Array]:
    """Each word's first and last token, its options, and its number among the targets, or -1.

    A target displaces the phrases and tokens that it overlaps, and a phrase its own tokens.
    """
    size = len(tokens.spelling)
    target_first, target_last = targets.token_spans(tokens)
    targeted = offsets_of(_covered(target_first, target_last, size))
    clear = targeted[scanned.last + 1] == targeted[scanned.first]
    phrase_first, phrase_last = scanned.first[clear], scanned.last[clear]

    is_content = ~wordnet.lookup.is_stop[scanned.readings.own_term] & (np.diff(scanned.options.offsets) > 0)
    taken = _covered(phrase_first, phrase_last, size) | (targeted[1:] > targeted[:-1])
    single = (is_content[tokens.spelling] & ~taken).nonzero()[0]
    first, last = np.append(single, phrase_first), np.append(single, phrase_last)
    looked_up, options = np.append(tokens.spelling[single], scanned.phrase[clear]), scanned.options
    target = np.full(len(first), -1)

    if targets.words:
        word_count = len(scanned.likeliest)
        extras = np.arange(word_count - len(targets.words), word_count)
        options = options.followed_by(targets.narrow(options.of(extras), scanned.readings.own_term[extras]))
        # A target on a symbol, such as % with the lemma percent, takes its context from a token beside it.
        bounds = tokens.text.searchsorted([targets.text, targets.text + 1])
        placed = (bounds[0] < bounds[1]).nonzero()[0]
        target_first = np.minimum(target_first, bounds[1] - 1)[placed]
        first, last = (
            np.append(first, target_first),
            np.append(last, np.maximum(target_last[placed], target_first)),
        )
        looked_up, target = np.append(looked_up, word_count + placed), np.append(target, placed)
    order = first.argsort(kind="stable")
    return first[order], last[order], options.of(looked_up[order]), target[order]


def _covered(first: Array, last: Array, size: int) -> Array:
    """For each token, whether it lies in any of the runs."""
    depth = np.bincount(first, minlength=size + 1) - np.bincount(last + 1, minlength=size + 1)
    return depth.cumsum()[:size] > 0


def _answers(tokens: Tokens, words: Words, free: Array, targets: Targets, target_of_word: Array) -> Answers:
    first, last = words.first_token[free], words.last_token[free]
    columns = [tokens.text[first], tokens.start[first], tokens.end[last], free]
    if targets.words:
        word_of_target = np.full(len(targets.words), -1)
        word_of_target[target_of_word[target_of_word >= 0]] = (target_of_word >= 0).nonzero()[0]
        merged = np.hstack([columns, [targets.text, targets.start, targets.end, word_of_target]])
        columns = list(merged[:, merged[0].argsort(kind="stable")])
    return Answers(*columns)
