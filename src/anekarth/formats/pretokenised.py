"""Text that another tool has cut into tokens, and perhaps given lemmas and tags."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from anekarth.analysis.analyser import analyse
from anekarth.analysis.passage import Passage, Target
from anekarth.results import Word
from anekarth.text.inflection import PARTS_OF_SPEECH
from anekarth.wordnet.wordnet import Wordnet

#: PROPN is left out: a man called कमल is no lotus.
OPEN_CLASSES = {"NOUN": "noun", "VERB": "verb", "ADJ": "adjective", "ADV": "adverb"}


class Token(NamedTuple):
    text: str
    lemma: str | None = None
    #: A tag of Universal Dependencies, such as NOUN.
    upos: str | None = None
    space_after: bool = True


class Pretokenised(NamedTuple):
    """A passage to tag, and where each token lies in its text."""

    passage: Passage
    starts: list[int]

    def align(self, words: Iterable[Word]) -> Iterator[tuple[range, Word]]:
        """Each tagged word that has a sense, with the numbers of the tokens that it covers."""
        for word in words:
            if word.sense:
                yield (
                    range(bisect_right(self.starts, word.start) - 1, bisect_left(self.starts, word.end)),
                    word,
                )


def pretokenised(sentences: Iterable[Sequence[Token]], wordnet: Wordnet, place: str = "") -> Pretokenised:
    """Join sentences into one passage. Tokens are numbered through them all.

    Tokens with an open-class tag become targets. Among those with no tag, the tagger chooses as it does
    in raw text. If no token has a tag or a lemma, it may also find a lemma of several tokens.
    """
    sentences = [sentence for sentence in sentences if sentence]
    tokens = [token for sentence in sentences for token in sentence]
    is_annotated = any(token.upos or token.lemma for token in tokens)
    # Among targets, a blank line ends a sentence but not the context.
    text, starts = _joined(sentences, "\n\n" if is_annotated else "\n")
    return Pretokenised(
        Passage(text, _targets(text, tokens, starts, wordnet) if is_annotated else None, place), starts
    )


def _joined(sentences: Iterable[Sequence[Token]], between: str) -> tuple[str, list[int]]:
    parts: list[str] = []
    starts: list[int] = []
    size, gap = 0, ""
    for sentence in sentences:
        for token in sentence:
            if not gap and parts and token.text[:1].isalpha() and any(map(str.isalpha, parts[-1])):
                gap = " "  # Or the tagger would read the two as one word.
            parts += gap, token.text
            starts.append(size + len(gap))
            size, gap = starts[-1] + len(token.text), " " * token.space_after
        gap = between
    return "".join(parts), starts


def _targets(text: str, tokens: Sequence[Token], starts: Sequence[int], wordnet: Wordnet) -> list[Target]:
    # A target with a lemma that the wordnet lacks would get no sense, though its own form might.
    known = _known({token.lemma for token in tokens if token.lemma}, wordnet)
    untagged = {token.text for token in tokens if not token.upos}
    content = _content_offsets(text, wordnet) if untagged else set()
    known_forms = _known(untagged, wordnet)

    def is_stop(word: str) -> bool:
        language = wordnet.lookup.language
        return language.spelling.key(word) in language.stop_words

    def is_chosen(token: Token, start: int) -> bool:
        if token.upos:
            return token.upos in OPEN_CLASSES
        only_lemma_is_known = (token.lemma, None) in known and (token.text, None) not in known_forms
        return start in content or (only_lemma_is_known and not is_stop(token.text))

    chosen = [
        (token, start, OPEN_CLASSES.get(token.upos or ""))
        for token, start in zip(tokens, starts, strict=True)
        if token.text.strip() and is_chosen(token, start)
    ]
    return [
        Target(start, start + len(token.text), token.lemma if (token.lemma, pos) in known else None, pos)
        for token, start, pos in chosen
    ]


def _content_offsets(text: str, wordnet: Wordnet) -> set[int]:
    """The characters that the tagger would tag, if left to choose."""
    answers = analyse([Passage(text)], wordnet).answers
    return set(chain.from_iterable(map(range, answers.start.tolist(), answers.end.tolist())))


def _known(lemmas: set[str], wordnet: Wordnet) -> set[tuple[str, str | None]]:
    """Each lemma with each part of speech that it has a sense in, and with None if it has any."""
    listed, senses = list(lemmas), wordnet.tables.vocabulary.senses
    options = wordnet.lookup.options(wordnet.lookup.read(listed))
    is_real = senses.synset[options.sense] >= 0
    pairs = set(zip(options.word[is_real].tolist(), senses.pos[options.sense[is_real]].tolist(), strict=True))
    return {(listed[word], name) for word, pos in pairs for name in (PARTS_OF_SPEECH[pos], None)}
