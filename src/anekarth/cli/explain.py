from typing import Annotated, Literal

import msgspec
from cyclopts import Parameter

from anekarth.cli.options import METHOD_HELP, WORDNET_DEFAULTS, WordnetOptions, as_typed
from anekarth.display.svg import picture
from anekarth.explanation import explanations
from anekarth.files import STANDARD_STREAM, write_atomically
from anekarth.formats.explanations import explanation_record
from anekarth.methods import DEFAULT_METHOD
from anekarth.tagger import load


def explain(
    text: str,
    /,
    *,
    word: str,
    occurrence: int | None = None,
    method: Annotated[str, Parameter(help=METHOD_HELP)] = DEFAULT_METHOD,
    svg: str | None = None,
    format: Literal["text", "jsonl"] = "text",
    source: WordnetOptions = WORDNET_DEFAULTS,
) -> None:
    """Show why a word of a text gets its sense.

    Args:
        text: The text that holds the word.
        word: As it is typed, or its lemma.
        occurrence: Explain only this one, counting from 1. By default, each.
        svg: Also draw it, in this file. With -, only the picture is printed.
        format: jsonl gives an object for each occurrence, with every number in full.
    """
    tagger = load(method=method, wordnet=source.open())
    found = explanations(tagger, as_typed(text), as_typed(word), occurrence)
    if svg == STANDARD_STREAM:
        print(picture(found))
        return
    if svg is not None:
        with write_atomically(svg) as stream:
            stream.write(picture(found).encode())
    if format == "text":
        print(*found, sep="\n\n\n")
    else:
        print(*(msgspec.json.encode(explanation_record(each)).decode() for each in found), sep="\n")
