"""Progress and notes, on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

Advance = Callable[[float], None]


def note(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


@contextmanager
def progress(task: str, total: float | None = None) -> Iterator[Advance]:
    """Show a bar on a terminal, and one line anywhere else. Yields the function that moves the bar on."""
    if not sys.stderr.isatty():
        note(f"{task}…")
        yield lambda amount: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress, TimeElapsedColumn

    columns = (*Progress.get_default_columns()[:-1], TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True), redirect_stdout=False, transient=True) as bar:
        task_id = bar.add_task(escape(task), total=total)
        yield lambda amount: bar.advance(task_id, amount)
