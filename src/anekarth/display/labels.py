"""The few words by which a display names a sense."""

from anekarth.wordnet.synset import Sense


def meaning(sense: Sense) -> str:
    """In the sense's own language where it has a gloss, else in Hindi."""
    return sense.gloss or "a rare sense, which the full wordnet describes"


def short_name(sense: Sense) -> str:
    """Its first English equivalent, or failing that a synonym, its gloss or its id."""
    synonyms = (lemma for lemma in sense.lemmas() if lemma.casefold() != sense.lemma.casefold())
    return (
        sense.english.partition(", ")[0]
        or next(synonyms, "").replace("_", " ")
        or sense.gloss
        or f"sense {sense.id}"
    )


def shortened(text: str, length: int) -> str:
    """Cut at a space where there is one, so that no syllable is split."""
    return text if len(text) <= length else text[:length].rsplit(" ", 1)[0].rstrip(",;:") + "…"


def percent(score: float) -> str:
    """Rounded, but never to a certainty that is not there."""
    return "<1%" if 0 < score < 0.01 else ">99%" if 0.99 < score < 1 else f"{score:.0%}"
