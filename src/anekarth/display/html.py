"""The reading view: one file, with no script, in which each ambiguous word has its meaning above it."""

from functools import lru_cache

from anekarth.display.labels import meaning, percent, short_name, shortened
from anekarth.display.markup import escape
from anekarth.results import TaggedText, Word
from anekarth.wordnet.synset import Sense

SENSES_SHOWN = 4
DOCUMENT_END = "</main>\n</body>\n</html>\n"

# A hint is no <ruby>: Chromium stretches a word to its ruby text, which tears Devanagari syllables apart.
_TEXT_STYLE = """\
.anekarth { font: 1.3rem/1.7 "Noto Serif Devanagari", "Noto Nastaliq Urdu", Georgia, serif;
  white-space: pre-wrap; overflow-wrap: anywhere; text-align: start; margin: 0 0 .6em }
.anekarth [data-hint] { display: inline-block; text-align: center; cursor: help;
  line-height: 1.45; border-bottom: 2px solid #c8742c }
.anekarth [data-hint]::before { content: attr(data-hint); display: block; margin: .9em .15em 0;
  font: .55em/1.5 system-ui, sans-serif; opacity: .75 }
.anekarth .unsure { border-bottom-style: dotted }
"""
_PAGE_STYLE = """\
:root { color-scheme: light dark }
body { margin: 0; background: light-dark(#faf7f1, #1b1a18); color: light-dark(#26221d, #ece6dc) }
main { max-width: 44rem; margin: auto; padding: 1.5rem 1.25rem 40vh }
header { font: .85rem/1.5 system-ui, sans-serif; opacity: .75; margin-bottom: 2rem }
h1 { font-size: 1.1rem; margin: 0; overflow-wrap: anywhere }
span:focus { outline: 2px solid #c8742c; border-radius: .2em }
span:focus::after { content: attr(title); position: fixed; inset: auto 0 0; max-height: 35vh; overflow: auto;
  padding: 1rem max(1.25rem, 50vw - 22rem); font: 1rem/1.8 system-ui, sans-serif; white-space: pre-line;
  direction: ltr; text-align: left; background: Canvas; border-top: 2px solid #c8742c }
"""


def document_start(title: str) -> str:
    """Follow it with a `text_fragment` for each text, and then `DOCUMENT_END`."""
    return f"""\
<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{escape(title)}</title>
<style>
{_PAGE_STYLE}{_TEXT_STYLE}</style>
</head>
<body>
<main>
<header><h1 dir="auto">{escape(title)}</h1>
Choose an underlined word to see its senses. A dotted line marks a doubtful choice.</header>
"""


def text_fragment(tagged: TaggedText) -> str:
    """A paragraph. Of targets that overlap, the first is marked."""
    words = sorted((word for word in tagged if word.sense), key=lambda word: word.start)
    pieces, done = [], 0
    for word in words:
        if word.start >= done:
            pieces += [escape(tagged.text[done : word.start]), _marked(word)]
            done = word.end
    pieces.append(escape(tagged.text[done:].rstrip("\r\n")))
    language = words[0].candidates[0].wordnet.language if words else ""
    # MathJax, in a notebook, would set whatever stands between two dollar signs.
    classes = "anekarth tex2jax_ignore mathjax_ignore"
    attributes = f'lang="{language}" dir="auto" data-wordnet="{escape(tagged.wordnet)}"'
    return f'<p class="{classes}" {attributes}>{"".join(pieces)}</p>\n'


def notebook_view(tagged: TaggedText) -> str:
    return f"<style>{_TEXT_STYLE}</style>{text_fragment(tagged)}"


def _marked(word: Word) -> str:
    best, text = word.candidates[0], escape(word.text)
    if len(word.candidates) == 1:
        return f'<span data-sense="{escape(best.id)}" title="{_described(best)}">{text}</span>'
    lines = [f"{escape(percent(score))}  {_described(sense)}" for sense, score in word.senses[:SENSES_SHOWN]]
    if (more := len(word.candidates) - SENSES_SHOWN) > 0:
        lines.append(f"and {more} more")
    unsure = ' class="unsure"' if word.confidence < 0.6 else ""
    attributes = f'tabindex="0" data-sense="{escape(best.id)}" title="{"&#10;".join(lines)}"{unsure}'
    return f'<span {attributes} data-hint="{_name(best)}">{text}</span>'


@lru_cache(maxsize=1 << 14)
def _described(sense: Sense) -> str:
    english = f"{sense.english}: " if sense.english else ""
    return escape(f"{english}{meaning(sense)} ({sense.lemma}, {sense.pos}, {sense.id})")


@lru_cache(maxsize=1 << 14)
def _name(sense: Sense) -> str:
    return escape(shortened(short_name(sense), 20))
