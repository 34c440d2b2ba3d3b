"""Text in, ranked senses out."""

import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import msgspec

from anekarth.analysis.analyser import analyse
from anekarth.analysis.analysis import Analysis
from anekarth.analysis.passage import Passage, Target
from anekarth.batching import BATCH_CHARS, batches
from anekarth.errors import InputError
from anekarth.files import StrPath
from anekarth.methods import DEFAULT_METHOD, get_method, parse_method
from anekarth.ranking import tagged_texts
from anekarth.results import TaggedText, Word
from anekarth.text.diagnosis import wrong_script
from anekarth.wordnet.wordnet import Wordnet, open_wordnet

if TYPE_CHECKING:
    from anekarth.explanation import Explanation

TargetLike = Target | Mapping[str, Any] | tuple[int, int]


@dataclass(frozen=True)
class Tagger:
    """Get one from `load`. It is immutable, safe to share between threads, and cheap to pickle."""

    wordnet: Wordnet
    method: str
    options: msgspec.Struct
    min_confidence: float = 0

    def __call__(self, text: str, targets: Iterable[TargetLike] | None = None) -> TaggedText:
        """Tag every content word, or exactly the targets: each a `Target`, its dict, or `(start, end)`."""
        tagged = self.tag_batch([as_passage(text, targets)])[0]
        if not tagged and (cause := wrong_script(text, self.wordnet.lookup.language)):
            warnings.warn(cause, stacklevel=2)
        return tagged

    def pipe(self, texts: Iterable[str | Passage], *, batch_chars: int = BATCH_CHARS) -> Iterator[TaggedText]:
        """Tag many texts, lazily. Batches make it several times faster than a call for each."""
        if isinstance(texts, str):
            raise InputError("pipe takes many texts; for one, call the tagger itself")
        passages = (text if isinstance(text, Passage) else as_passage(text) for text in texts)
        grouped = batches(passages, lambda passage: len(passage.text), batch_chars)
        return (tagged for batch in grouped for tagged in self.tag_batch(batch))

    def explain(self, text: str, word: str | Word | TargetLike, *, occurrence: int = 1) -> "Explanation":
        """Why a word gets its sense. Name it as typed, by its lemma, as a tagged `Word`, or as a target."""
        from anekarth.explanation import explanations

        span = (word.start, word.end) if isinstance(word, Word) else word
        meant = span if isinstance(span, str) else _as_target(span)
        return explanations(self, as_passage(text).text, meant, occurrence)[0]

    def tag_batch(self, passages: Sequence[Passage]) -> list[TaggedText]:
        return self.tag_analysis(analyse(passages, self.wordnet))

    def tag_analysis(self, analysis: Analysis) -> list[TaggedText]:
        scores = analysis.candidates.prior
        if len(analysis.doubtful):
            scores = get_method(self.method).score(analysis, self.wordnet, self.options)
        return tagged_texts(analysis, scores, self.wordnet, self.min_confidence)


def load(
    language: str = "hi",
    *,
    method: str = DEFAULT_METHOD,
    wordnet: StrPath | Wordnet | None = None,
    lexicon: StrPath | Sequence[StrPath] = (),
    min_confidence: float = 0,
    **options: object,
) -> Tagger:
    """Make a tagger.

    Args:
        language: A code, such as `hi`, `mr` or `en`.
        method: A method's name. Its options follow as keywords, or as in `walk:window=3`.
        wordnet: `core`, `indowordnet`, `english` or a WN-LMF file. By default, the best that is installed.
        lexicon: Files of your own entries, to lay over the wordnet.
        min_confidence: Leave a word untagged if its best sense scores less.
    """
    name, parsed = parse_method(method, options)
    if not 0 <= min_confidence <= 1:
        raise InputError(f"the least confidence must be from 0 to 1, not {min_confidence}")
    if not isinstance(wordnet, Wordnet):
        wordnet = open_wordnet(language, wordnet, lexicon=lexicon)
    elif lexicon:
        raise InputError("an open wordnet takes no lexicon; pass it to open_wordnet")
    return Tagger(wordnet, name, parsed, min_confidence)


def as_passage(text: str, targets: Iterable[TargetLike] | None = None) -> Passage:
    if not isinstance(text, str):
        raise InputError(f"expected a text, not {type(text).__name__} {text!r:.40}")
    return Passage(text, None if targets is None else [_as_target(target) for target in targets])


def _as_target(target: TargetLike) -> Target:
    if isinstance(target, Target):
        return target
    fields = (
        dict(zip(Target.__struct_fields__, target, strict=False))
        if isinstance(target, tuple | list)
        else target
    )
    try:
        return msgspec.convert(fields, Target)
    except msgspec.ValidationError as error:
        raise InputError(f"the target {target!r:.80}: {error}") from None
