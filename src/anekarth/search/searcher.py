"""Running a query over batches of text."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import filterfalse

from anekarth.analysis.analyser import analyse
from anekarth.analysis.passage import Passage
from anekarth.batching import batches
from anekarth.corpus.job import Batch, Job
from anekarth.corpus.stream import read_batches
from anekarth.files import StrPath
from anekarth.formats import input_format_of
from anekarth.methods import DEFAULT_METHOD
from anekarth.results import TaggedText
from anekarth.search.matches import Match, by_line
from anekarth.search.query import Query
from anekarth.search.sieve import Sieve
from anekarth.tagger import Tagger
from anekarth.text.diagnosis import has_own_letters, wrong_script

#: A missed line costs a searcher more than a stray one, and close senses split the score between them.
LIKELY_ENOUGH = 0.2


class Searcher:
    """It remembers the words that it has met, so use one for all the files of a search."""

    def __init__(
        self, tagger: Tagger, query: Query, *, whole_phrases: bool = False, strict: bool = False
    ) -> None:
        self._tagger, self._query, self._whole_phrases = tagger, query, whole_phrases
        # Other methods' scores are not chances.
        is_lenient = tagger.method == DEFAULT_METHOD and not strict
        self._least_score = max(LIKELY_ENOUGH, tagger.min_confidence) if is_lenient else math.inf
        self._sieve = Sieve(tagger.wordnet.lookup, query.terms)
        self._met_own_letters = False
        #: The likely cause, while nothing read so far has had letters of the language.
        self.complaint: str | None = None

    def texts(self, passages: Iterable[Passage]) -> Iterator[Match]:
        grouped = batches(passages, lambda passage: len(passage.text))
        found = (words for batch in grouped for words in self._find(batch))
        return (Match("", number, words) for number, words in enumerate(found, 1) if words)

    def file(
        self,
        path: StrPath,
        *,
        input_format: str | None = None,
        column: str | None = None,
        lines: bool = False,
    ) -> Iterator[Match]:
        """It is read just as `tag` reads it."""
        job = Job(self._tagger, input_format=input_format, column=column, lines=lines)
        records = (match for batch in read_batches(job, [path]) for match in self._records(batch))
        if (input_format or input_format_of(path)) == "text":
            return by_line(records)
        return (match for match in records if match.words)

    def _records(self, batch: Batch) -> Iterator[Match]:
        records = [batch.reader.parse(piece, self._tagger.wordnet) for piece in batch.pieces]
        found = self._find([record.passage for record in records])
        for piece, record, words in zip(batch.pieces, records, found, strict=True):
            yield Match(batch.reader.name, piece.line, words, record.fields)

    def _find(self, passages: Sequence[Passage]) -> list[TaggedText]:
        """For each passage, the words that answer."""
        self._check_script(passages)
        found = [TaggedText((), passage.text, self._tagger.wordnet.name) for passage in passages]
        chosen = [number for number, passes in enumerate(self._sieve.passes(passages)) if passes]
        for number, words in zip(chosen, self._tag([passages[number] for number in chosen]), strict=True):
            found[number] += words
        if not self._whole_phrases:
            self._split_phrases([found[number] for number in chosen if passages[number].targets is None])
        for number in chosen:
            judged = [self._query.favoured(word, self._least_score) for word in found[number]]
            found[number][:] = filter(self._query.selects, judged)
        return found

    def _tag(self, passages: Sequence[Passage]) -> list[TaggedText]:
        """What `tag_batch` gives, for only the words that may answer."""
        if not passages:
            return []
        return self._tagger.tag_analysis(self._sieve.narrow(analyse(passages, self._tagger.wordnet)))

    def _split_phrases(self, tagged: Sequence[TaggedText]) -> None:
        """Put the word, tagged as a target, in the place of each phrase that hides it."""
        query = self._query
        hiding = [words for words in tagged if any(map(query.hides_word, words))]
        passages = [
            Passage(
                words.text, [part for word in filter(query.hides_word, words) for part in query.parts(word)]
            )
            for words in hiding
        ]
        for words, parts in zip(hiding, self._tagger.pipe(passages), strict=True):
            words[:] = sorted([*filterfalse(query.hides_word, words), *parts], key=lambda word: word.start)

    def _check_script(self, passages: Sequence[Passage]) -> None:
        if not self._met_own_letters:
            text, language = "\n".join(p.text for p in passages), self._tagger.wordnet.lookup.language
            self._met_own_letters = has_own_letters(text, language)
            self.complaint = None if self._met_own_letters else self.complaint or wrong_script(text, language)
