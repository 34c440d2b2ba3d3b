"""The `search` command, as functions."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from anekarth.analysis.passage import Passage
from anekarth.corpus.paths import find_files, is_folder
from anekarth.errors import InputError
from anekarth.files import StrPath, read_chunks
from anekarth.search.matches import Match
from anekarth.search.query import Query, SenseNames
from anekarth.search.searcher import Searcher
from anekarth.tagger import Tagger, as_passage


def search_texts(
    tagger: Tagger,
    word: str,
    texts: str | Iterable[str | Passage],
    *,
    sense: SenseNames = None,
    invert: bool = False,
    synonyms: bool = False,
    whole_phrases: bool = False,
    strict: bool = False,
) -> Iterator[Match]:
    """Find a word, in any inflection, where it has a sense. Lazy, with a match for each text that has it.

    Args:
        sense: One or more: each an id, a sense key, an English equivalent or a synonym. By default, any.
        invert: Find the word in its other senses.
        synonyms: Also find other words in the sense.
        whole_phrases: Give a multiword lemma its own sense, and do not judge the word inside it.
        strict: Match only where the sense is the likeliest, and not also where it has a chance of 20%.
    """
    query = Query(tagger.wordnet, word, sense, invert=invert, synonyms=synonyms)
    texts = [texts] if isinstance(texts, str) else texts
    passages = (text if isinstance(text, Passage) else as_passage(text) for text in texts)
    return Searcher(tagger, query, whole_phrases=whole_phrases, strict=strict).texts(passages)


def search_files(
    tagger: Tagger,
    word: str,
    inputs: StrPath | Iterable[StrPath],
    *,
    sense: SenseNames = None,
    invert: bool = False,
    synonyms: bool = False,
    whole_phrases: bool = False,
    strict: bool = False,
    input_format: str | None = None,
    column: str | None = None,
    lines: bool = False,
) -> Iterator[Match]:
    """Like `search_texts`, for the inputs that `tag_files` takes, with a match for each line or record."""
    query = Query(tagger.wordnet, word, sense, invert=invert, synonyms=synonyms)
    searcher = Searcher(tagger, query, whole_phrases=whole_phrases, strict=strict)
    inputs = [inputs] if isinstance(inputs, str | os.PathLike) else inputs
    paths = [path for given in inputs for path in text_files(given)[0]]
    return (
        match
        for path in paths
        for match in searcher.file(path, input_format=input_format, column=column, lines=lines)
    )


def text_files(path: StrPath) -> tuple[list[StrPath], list[StrPath]]:
    """The files to search, and a folder's others, such as pictures. A named file is always searched."""
    is_text = {file: not is_folder(path) or _is_text(file) for file in find_files([path])}
    return [file for file in is_text if is_text[file]], [file for file in is_text if not is_text[file]]


def _is_text(path: StrPath) -> bool:
    """One that cannot be read counts as text, so that searching it reports the fault."""
    if not Path(path).is_file():
        return False
    try:
        next(read_chunks(path), "")
    except InputError as error:
        return not isinstance(error.__context__, UnicodeError)
    return True
