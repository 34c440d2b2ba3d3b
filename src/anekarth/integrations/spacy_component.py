"""The spaCy component. A token stores plain values, which serialise, and getters make the sense from them."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from spacy.tokens import Doc, Token
from spacy.util import minibatch

from anekarth.analysis.passage import Passage
from anekarth.errors import WordnetError
from anekarth.formats import pretokenised
from anekarth.tagger import Tagger
from anekarth.wordnet.synset import Sense
from anekarth.wordnet.wordnet import Wordnet

#: The extension that holds (sense id, confidence, lemma, the wordnet's fingerprint), or None.
STORED = "anekarth"

#: Those of this process's components, by fingerprint.
_wordnets: dict[str, Wordnet] = {}


class SenseTagger:
    def __init__(self, tagger: Tagger) -> None:
        self.tagger = tagger
        _wordnets[tagger.wordnet.fingerprint] = tagger.wordnet
        Token.set_extension(STORED, default=None, force=True)
        for name, getter in [("sense", _sense), ("sense_id", _id), ("sense_confidence", _confidence)]:
            Token.set_extension(name, getter=getter, force=True)

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], *, batch_size: int = 1000) -> Iterator[Doc]:
        wordnet = self.tagger.wordnet
        for batch in minibatch(docs, batch_size):  # type: ignore[no-untyped-call]
            inputs = [_prepared(doc, wordnet) for doc in batch]
            tagged = self.tagger.pipe(given.passage for given in inputs)
            for doc, given, words in zip(batch, inputs, tagged, strict=True):
                _clear(doc)
                # Backwards, so that a token of two words, such as हार-जीत, keeps the first's sense.
                for numbers, word in given.align(reversed(words)):
                    stored = word.sense and (word.sense.id, word.confidence, word.lemma, wordnet.fingerprint)
                    for number in numbers:
                        doc[number]._.set(STORED, stored)
                yield doc

    def __reduce__(self) -> tuple[Any, ...]:
        return SenseTagger, (self.tagger,)  # Another process needs the extensions too.


def _prepared(doc: Doc, wordnet: Wordnet) -> pretokenised.Pretokenised:
    if not (doc.has_annotation("POS") or doc.has_annotation("LEMMA")) or not len(doc):
        return pretokenised.Pretokenised(Passage(doc.text), [token.idx for token in doc])
    sentences = doc.sents if doc.has_annotation("SENT_START") else [doc[:]]
    return pretokenised.pretokenised(([_as_token(token) for token in span] for span in sentences), wordnet)


def _as_token(token: Token) -> pretokenised.Token:
    return pretokenised.Token(token.text, token.lemma_ or None, token.pos_ or None, bool(token.whitespace_))


def _clear(doc: Doc) -> None:
    for token in doc if doc.user_data else ():
        if token._.get(STORED):
            token._.set(STORED, None)


def _id(token: Token) -> str | None:
    return stored[0] if (stored := token._.get(STORED)) else None


def _confidence(token: Token) -> float | None:
    return stored[1] if (stored := token._.get(STORED)) else None


def _sense(token: Token) -> Sense | None:
    if not (stored := token._.get(STORED)):
        return None
    sense_id, _, lemma, fingerprint = stored
    # A saved document may come from another release, whose wordnet has another fingerprint.
    for wordnet in sorted(_wordnets.values(), key=lambda wordnet: wordnet.fingerprint != fingerprint):
        if sense := _find_sense(wordnet, lemma, sense_id):
            return sense
    raise WordnetError(f"no open wordnet has {lemma} {sense_id}; load the pipeline that tagged this document")


@lru_cache(maxsize=1 << 16)
def _find_sense(wordnet: Wordnet, lemma: str, sense_id: str) -> Sense | None:
    return next((sense for sense in wordnet.senses(lemma) if sense.id == sense_id), None)
