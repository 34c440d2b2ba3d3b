"""Folding the spellings of a word into look-up keys. The text itself is never altered."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

Rules = Iterable[tuple[str, str]]

INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_INVISIBLE = re.compile(f"[{INVISIBLE}\ud800-\udfff]")  # Lone surrogates cannot be encoded for a look-up.
_WORD_GAP = re.compile(r"(?:[^\S\n]|[-_‐‑])+")
_EDGE_GAP = re.compile("^ | $", re.MULTILINE)


class Spelling:
    """A script's two levels of folding, as scripts.toml describes them.

    Both take many words at once, because one pass of a pattern over all of them is several times faster.
    """

    def __init__(self, same: Rules, loose: Rules) -> None:
        self._same = [(re.compile(pattern, re.MULTILINE), by) for pattern, by in same]
        self._loose = [(re.compile(pattern, re.MULTILINE), by) for pattern, by in loose]

    def standard(self, words: Sequence[str]) -> list[str]:
        """One spelling for each word: सम्बन्ध gives संबंध, while राज़ stays apart from राज."""
        if not words:
            return []
        lines = _INVISIBLE.sub("", "\n".join([word.replace("\n", " ") for word in words]))
        lines = _EDGE_GAP.sub("", _WORD_GAP.sub(" ", unicodedata.normalize("NFKC", lines).lower()))
        return _apply(self._same, lines)

    def loosen(self, standard_words: Sequence[str]) -> list[str]:
        """Drop the marks that writers leave out: राज़ gives राज."""
        return _apply(self._loose, "\n".join(standard_words)) if standard_words else []

    def keys(self, words: Sequence[str]) -> list[str]:
        return self.loosen(self.standard(words))

    def key(self, word: str) -> str:
        return self.keys([word])[0]


def _apply(rules: list[tuple[re.Pattern[str], str]], lines: str) -> list[str]:
    for pattern, replacement in rules:
        lines = pattern.sub(replacement, lines)
    return lines.split("\n")
