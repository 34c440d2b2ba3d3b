"""A search's matches as lines, in grep's layout and colours."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import msgspec

from anekarth.analysis.passage import Passage
from anekarth.display.labels import meaning, shortened
from anekarth.formats.records import Record, output_record
from anekarth.search.matches import Match, by_sense
from anekarth.terminal import printable
from anekarth.wordnet.synset import Sense

MEANING_CHARS = 60
_FILE, _LINE, _WORD, _HEADING = "35", "32", "1;31", "1"


class Printer(NamedTuple):
    jsonl: bool = False
    colour: bool = False

    def match(self, match: Match) -> str:
        if self.jsonl:
            place = {"file": match.file, "line": match.line}
            return _json(output_record(Record(Passage(""), {**place, **match.fields, **place}), match.words))
        parts, reach = [self._paint(match.file, _FILE), ":", self._paint(str(match.line), _LINE), ":"], 0
        for start, end in sorted((word.start, word.end) for word in match.words):
            if start >= reach:  # A record's targets may overlap.
                parts += printable(match.text[reach:start]), self._paint(match.text[start:end], _WORD)
                reach = end
        return "".join([*parts, printable(match.text[reach:])])

    def file_count(self, file: str, count: int, *, is_alone: bool) -> str:
        if self.jsonl:
            return _json({"file": file, "count": count})
        return str(count) if is_alone else f"{self._paint(file, _FILE)}:{count}"

    def groups(self, matches: Iterable[Match], *, counts_only: bool) -> Iterator[str]:
        """A heading for each sense, the most frequent first, and its matches under it."""
        counts: Counter[str] = Counter()
        senses: dict[str, Sense] = {}
        lines: dict[str, list[str]] = defaultdict(list)
        for sense, match in by_sense(matches):
            counts[sense.id] += 1
            senses.setdefault(sense.id, sense)
            if not counts_only:
                lines[sense.id].append(self.match(match))
        for place, (sense_id, count) in enumerate(counts.most_common()):
            if place and not counts_only:
                yield ""
            yield self._heading(senses[sense_id], count)
            yield from lines[sense_id]

    def _heading(self, sense: Sense, count: int) -> str:
        if self.jsonl:
            about = {"lemma": sense.lemma, "pos": sense.pos, "english": sense.english or None}
            return _json({"sense": sense.id, **about, "wordnet": sense.wordnet.name, "count": count})
        label = sense.english or shortened(meaning(sense), MEANING_CHARS)
        return self._paint(f"{sense.id} {sense.lemma} ({label}): {count}", _HEADING)

    def _paint(self, text: str, style: str) -> str:
        return f"\x1b[{style}m{printable(text)}\x1b[m" if self.colour else printable(text)


def _json(record: object) -> str:
    return msgspec.json.encode(record).decode()
