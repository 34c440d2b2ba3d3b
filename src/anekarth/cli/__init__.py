"""The command line: a module for each command, imported only when it runs."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from cyclopts import App, CycloptsError, Parameter

from anekarth import __version__
from anekarth.errors import Error
from anekarth.progress import note
from anekarth.terminal import printable

BAD_INPUT = 2
INTERRUPTED = 130

COMMANDS = {
    "tag": "Give each word of a text its sense.",
    "senses": "List a word's senses.",
    "search": "Find a word only where it has a given sense.",
    "explain": "Show why a word gets its sense.",
    "evaluate": "Score methods on labelled text.",
    "serve": "Serve a web page and a JSON API.",
    "install": "Install IndoWordNet or Princeton WordNet.",
    "info": "Show what is installed, where, and under what licence.",
}


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    # BLAS's threads are slow to start and not needed, and tagging makes many objects but no cycles.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(100_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status = _app()(arguments)
        sys.stdout.flush()
    except CycloptsError as error:
        status = _complain(f"{error} See --help.")
    except Error as error:
        status = _complain(str(error))
    except BrokenPipeError:
        os.dup2(
            os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno()
        )  # Python flushes once more as it exits.
        status = 0
    except OSError as error:
        status = _complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        status = INTERRUPTED
    sys.exit(status)


def _app() -> App:
    app = App(
        name="anekarth",
        help="Word sense disambiguation for Hindi, 17 more Indian languages and English.",
        version=__version__,
        default_parameter=Parameter(negative=()),
        result_action="return_value",
        exit_on_error=False,
        print_error=False,
    )
    for place, (name, summary) in enumerate(COMMANDS.items()):
        app.command(f"{__name__}.{name}:{name}", name=name, help=summary, sort_key=place)
    return app


def _complain(message: str) -> int:
    note(f"anekarth: {printable(message)}")
    return BAD_INPUT
