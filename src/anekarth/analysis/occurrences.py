"""Finding the word that a user means, among the answers of one analysed text."""

from anekarth.analysis.analyser import analyse
from anekarth.analysis.analysis import Analysis
from anekarth.analysis.passage import Passage, Target
from anekarth.errors import InputError
from anekarth.text.diagnosis import wrong_script
from anekarth.wordnet.wordnet import Wordnet

#: An analysis, and places in its answers.
Found = tuple[Analysis, list[int]]


def find_word(analysis: Analysis, word: str, wordnet: Wordnet) -> Found:
    """The answers that are typed as the word, have it as a lemma, or are phrases that hold it."""
    language, text, answers = wordnet.lookup.language, analysis.passages[0].text, analysis.answers
    keys, key = language.spelling.keys, language.spelling.key(word)

    def is_meant(start: int, end: int, number: int) -> bool:
        senses = wordnet.senses_at(analysis.candidates.sense[analysis.candidates_of(number)])
        typed, *lemmas = keys([text[start:end], *{sense.lemma for sense in senses}])
        return key in (typed, *typed.split(), *lemmas)

    rows = zip(answers.start.tolist(), answers.end.tolist(), answers.word.tolist(), strict=True)
    if found := [place for place, row in enumerate(rows) if is_meant(*row)]:
        return analysis, found

    # Tagging passed over it, as it does a stop word, so it is asked for by name.
    tokens, spellings = analysis.tokens, keys(analysis.tokens.spellings)
    rows = zip(tokens.start.tolist(), tokens.end.tolist(), tokens.spelling.tolist(), strict=True)
    if targets := [Target(start, end) for start, end, spelling in rows if spellings[spelling] == key]:
        return _as_targets(text, targets, wordnet)
    raise InputError(wrong_script(text, language) or f"the text has no word {word[:60]!r}")


def find_span(analysis: Analysis, target: Target, wordnet: Wordnet) -> Found:
    """A bare span that tagging finds by itself is that answer. Any other is tagged as a target."""
    if target == Target(target.start, target.end):
        spans = list(zip(analysis.answers.start.tolist(), analysis.answers.end.tolist(), strict=True))
        if (target.start, target.end) in spans:
            return analysis, [spans.index((target.start, target.end))]
    return _as_targets(analysis.passages[0].text, [target], wordnet)


def _as_targets(text: str, targets: list[Target], wordnet: Wordnet) -> Found:
    analysis = analyse([Passage(text, targets)], wordnet)
    if found := (analysis.answers.word >= 0).nonzero()[0].tolist():
        return analysis, found
    typed = text[targets[0].start : targets[0].end][:60]
    raise wordnet.unknown_word(typed, text)
