"""A sense as JSON."""

import msgspec
from msgspec import UNSET, UnsetType

from anekarth.wordnet.synset import Sense


class SenseRecord(msgspec.Struct, kw_only=True):
    """One sense of a lemma, with its synset's words in each language."""

    id: str
    lemma: str
    pos: str
    gloss: str
    english: str
    examples: list[str]
    clues: list[str]
    key: str | UnsetType = UNSET
    share: float
    lemmas: list[str]
    translations: dict[str, list[str]]
    wordnet: str


def sense_record(sense: Sense) -> SenseRecord:
    return SenseRecord(
        id=sense.id,
        lemma=sense.lemma,
        pos=sense.pos,
        gloss=sense.gloss,
        english=sense.english,
        examples=sense.examples,
        clues=sense.clues,
        key=sense.key or UNSET,
        share=round(sense.share, 3),
        lemmas=sense.lemmas(),
        translations=sense.translations(),
        wordnet=sense.wordnet.name,
    )
