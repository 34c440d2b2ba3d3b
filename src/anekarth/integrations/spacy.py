"""The factory behind `nlp.add_pipe("anekarth")`. spaCy imports it for every pipeline, so it stays light."""

from collections.abc import Callable

from anekarth.errors import needs_extra

with needs_extra("spacy"):
    from spacy.language import Language
    from spacy.tokens import Doc


@Language.factory(
    "anekarth",
    default_config={"language": None, "method": None, "wordnet": None, "lexicon": [], "min_confidence": 0.0},
    assigns=["token._.sense", "token._.sense_id", "token._.sense_confidence"],
)
def make_component(
    nlp: Language,
    name: str,
    language: str | None,
    method: str | None,
    wordnet: str | None,
    lexicon: str | list[str],
    min_confidence: float,
) -> Callable[[Doc], Doc]:
    """The settings are those of `anekarth.load`, but the language is the pipeline's unless one is given."""
    from anekarth.integrations.spacy_component import SenseTagger
    from anekarth.methods import DEFAULT_METHOD
    from anekarth.tagger import load

    tagger = load(
        language or nlp.lang or "hi",
        method=method or DEFAULT_METHOD,
        wordnet=wordnet,
        lexicon=lexicon,
        min_confidence=min_confidence,
    )
    return SenseTagger(tagger)
