"""Users' text in HTML and SVG, where it must stay text."""

import html
import re

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def escape(text: str) -> str:
    """Safe between tags and in a quoted attribute."""
    return html.escape(_NOT_IN_XML.sub("\ufffd", text))
