"""CoNLL-U in: the file's own tokens, lemmas and tags, with context across a paragraph's sentences."""

import io
import re
from collections.abc import Iterable, Iterator

from anekarth.errors import InputError
from anekarth.files import MAX_LINE_CHARS, split_lines
from anekarth.formats.base import Piece, Reader
from anekarth.formats.pretokenised import Pretokenised, Token, pretokenised
from anekarth.formats.records import Record
from anekarth.wordnet.wordnet import Wordnet

COLUMNS = 10
#: A longer paragraph is cut between sentences.
PIECE_LINES = 5000
MAX_SENTENCE_LINES = 100_000
_NEW_CONTEXT = re.compile(r"#\s*new(?:doc|par)\b")
#: Multiword tokens and empty nodes.
_NOT_A_WORD = re.compile(r"\d+[-.]\d+")


class ConlluRecord(Record, frozen=True, kw_only=True):
    #: As they came, with their endings.
    lines: list[str]
    tokens: Pretokenised
    #: For each token, its place among the lines.
    token_lines: list[int]


class ConlluReader(Reader):
    def cut(self, chunks: Iterable[str]) -> Iterator[Piece]:
        held: list[str] = []
        first, size = 1, 0
        for sentence in self._sentences(chunks):
            is_new = any(_NEW_CONTEXT.match(line) for line in sentence if line[0] == "#")
            if held and (is_new or len(held) >= PIECE_LINES or size > MAX_LINE_CHARS):
                yield Piece("".join(held), first, self.origin(line=first))
                held, first, size = [], first + len(held), 0
            held += sentence
            size += sum(map(len, sentence))
        if held:
            yield Piece("".join(held), first, self.origin(line=first))

    def parse(self, piece: Piece, wordnet: Wordnet) -> Record:
        lines = io.StringIO(piece.text, newline="").readlines()
        sentences: list[list[Token]] = [[]]
        token_lines = []
        for number, line in enumerate(lines):
            if line.isspace():
                sentences.append([])
            elif line[0] != "#" and (token := self._token(line, piece.line + number)):
                sentences[-1].append(token)
                token_lines.append(number)
        tokens = pretokenised(sentences, wordnet, self.place(piece.line))
        return ConlluRecord(tokens.passage, piece.fields, lines=lines, tokens=tokens, token_lines=token_lines)

    def _sentences(self, chunks: Iterable[str]) -> Iterator[list[str]]:
        """Each with the blank line that ends it."""
        sentence: list[str] = []
        size = 0
        for number, line in enumerate(split_lines(chunks, self.name), 1):
            sentence.append(line)
            size += len(line)
            if line.isspace():
                yield sentence
                sentence, size = [], 0
            elif len(sentence) > MAX_SENTENCE_LINES or size > MAX_LINE_CHARS:
                raise InputError(
                    f"{self.place(number)}: the sentence is too long; a blank line must end each"
                )
        if sentence and self.names_file:  # Or it would run into the next file's first sentence.
            sentence[-1] = sentence[-1].rstrip("\r\n") + "\n\n"
        if sentence:
            yield sentence

    def _token(self, line: str, number: int) -> Token | None:
        cells = line.split("\t")
        if len(cells) != COLUMNS:
            raise InputError(
                f"{self.place(number)}: CoNLL-U has {COLUMNS} columns parted by tabs, not {len(cells)}"
            )
        id, form, lemma, upos = cells[:4]
        if id.isdigit():
            space_after = "SpaceAfter=No" not in cells[-1]
            return Token(form, None if lemma == "_" else lemma, None if upos == "_" else upos, space_after)
        if not _NOT_A_WORD.fullmatch(id):
            raise InputError(f"{self.place(number)}: the ID {id!r:.40} is not like 1, 1-2 or 1.1")
        return None
