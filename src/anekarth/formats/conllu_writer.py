"""CoNLL-U out, with each sense in MISC."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from anekarth.errors import InputError
from anekarth.formats.base import Writer, as_text, passed_through
from anekarth.formats.conllu_reader import ConlluRecord
from anekarth.formats.pretokenised import OPEN_CLASSES
from anekarth.formats.records import Record
from anekarth.formats.sentences import Span, sentences
from anekarth.results import TaggedText, Word
from anekarth.wordnet.synset import Sense

_UPOS = {pos: upos for upos, pos in OPEN_CLASSES.items()}
_OUR_ITEM = re.compile(r"Sense(?:Score|Wordnet|Key|Ranking|End|In\[[^]]*\])?=")
_NOT_IN_VALUE = re.compile(r"[\s|=]+")


class ConlluWriter(Writer):
    def render(self, record: Record, tagged: TaggedText) -> str:
        if isinstance(record, ConlluRecord):
            return "".join(self._annotated(record, tagged))
        return "".join(self._tokenised(record, tagged))

    def describe(self, sense: Sense) -> str:
        items = {"Sense": sense.id, "SenseWordnet": self.wordnet.name, "SenseKey": sense.key}
        items |= {f"SenseIn[{language}]": ",".join(sense.translate(language)) for language in self.to}
        return "|".join(f"{key}={_NOT_IN_VALUE.sub('_', value)}" for key, value in items.items() if value)

    def _items(self, word: Word, last_id: object = None) -> list[str]:
        """A lemma of several tokens is marked on its first, with the ID of its last."""
        if not word.sense:
            return []
        items = [self.described(word.sense), f"SenseScore={word.confidence:.6f}"]
        items += [f"SenseEnd={last_id}"] if last_id else []
        return [*items, f"SenseRanking={','.join(self.ranked(word))}"] if self.top else items

    def _annotated(self, record: ConlluRecord, tagged: TaggedText) -> list[str]:
        # What an earlier run wrote goes, even from a word that this run leaves untagged.
        lines = [
            _with_items(line, []) if "SenseWordnet=" in line and line[0] != "#" else line
            for line in record.lines
        ]
        for tokens, word in record.tokens.align(tagged):
            first, last = record.token_lines[tokens[0]], record.token_lines[tokens[-1]]
            last_id = lines[last].partition("\t")[0] if last > first else None
            lines[first] = _with_items(lines[first], self._items(word, last_id))
        return lines

    def _tokenised(self, record: Record, tagged: TaggedText) -> Iterator[str]:
        text = tagged.text
        words = {word.start: word for word in tagged if word.sense}
        if len(words) < sum(bool(word.sense) for word in tagged):
            raise InputError(f"{record.passage.place}: CoNLL-U cannot hold two targets with the same start")
        head = "# newpar\n" + "".join(
            f"# {_NOT_IN_VALUE.sub('_', name)} = {_one_line(as_text(value))}\n"
            for name, value in passed_through(record).items()
        )
        for spans in sentences(text, list(words.values()), self.wordnet.lookup):
            yield f"{head}# text = {_one_line(text[spans[0].start : spans[-1].end])}\n"
            yield from self._token_lines(text, spans, words)
            yield "\n"
            head = ""

    def _token_lines(self, text: str, spans: list[Span], words: dict[int, Word]) -> Iterator[str]:
        for id, (start, end) in enumerate(spans, 1):
            lemma = upos = "_"
            items = ["SpaceAfter=No"] if text[end : end + 1].strip() else []
            if (word := words.get(start)) and word.sense:
                last_id = bisect_left(spans, (word.end,))
                items += self._items(word, last_id if last_id > id else None)
                if last_id <= id:
                    lemma, upos = word.sense.lemma, _UPOS[word.sense.pos]
            yield f"{id}\t{text[start:end]}\t{lemma}\t{upos}\t_\t_\t_\t_\t_\t{'|'.join(items) or '_'}\n"


def _with_items(line: str, items: list[str]) -> str:
    content = line.rstrip("\r\n")
    head, _, misc = content.rpartition("\t")
    kept = (
        [] if misc.strip() in ("", "_") else [item for item in misc.split("|") if not _OUR_ITEM.match(item)]
    )
    return f"{head}\t{'|'.join(kept + items) or '_'}{line[len(content) :]}"


def _one_line(text: str) -> str:
    return " ".join(text.split())
