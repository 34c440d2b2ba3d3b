"""Progress that appears only if the work turns out to be long."""

from contextlib import ExitStack
from time import monotonic

from anekarth.progress import Advance, progress

#: Nothing shows until a run has passed both.
QUIET_SECONDS, QUIET_BYTES = 2, 200_000


class LateProgress(ExitStack):
    """Any thread may count bytes. The one that entered it shows them."""

    def __init__(self, total: int | None) -> None:
        super().__init__()
        self._total, self._began = total, monotonic()
        self._counted = self._shown = 0
        self._advance: Advance | None = None

    def count(self, more: int) -> None:
        self._counted += more

    def show(self) -> None:
        counted = self._counted
        if not self._advance and counted > QUIET_BYTES and monotonic() - self._began > QUIET_SECONDS:
            self._advance = self.enter_context(progress("Tagging", self._total))
        if self._advance:
            self._advance(counted - self._shown)
            self._shown = counted
