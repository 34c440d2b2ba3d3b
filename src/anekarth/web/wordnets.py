"""The wordnets that a server offers. Only its owner chooses them: a request names no more than a language."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

import anyio
import anyio.to_thread

from anekarth.errors import InputError
from anekarth.text.language import get_language, language_codes
from anekarth.web.workers import Lane
from anekarth.wordnet.catalogue import PUBLISHED, usual_wordnet
from anekarth.wordnet.home import Installation, installation
from anekarth.wordnet.wordnet import Wordnet, open_wordnet


class Wordnets:
    """Each language opens on its first use, and again after an install. A request sees only one."""

    def __init__(self, language: str = "hi", wordnet: str | None = None, lexicon: Sequence[str] = ()) -> None:
        self.default = language
        self._named = wordnet
        self._lexicon = lexicon
        self._open: dict[str, tuple[Installation | None, Wordnet]] = {}
        self._locks: dict[str, anyio.Lock] = defaultdict(anyio.Lock)
        self._compiling = Lane(workers=2, waiting=len(language_codes()))
        installed = self._installed(language)
        self._open[language] = installed, self._opener(language)()

    def languages(self) -> list[str]:
        names = [name for name in PUBLISHED if self._named in (None, name)]
        codes = {code for installed in filter(None, map(installation, names)) for code in installed.languages}
        return sorted(codes | {self.default} | (set() if self._named else {"hi"}))

    async def get(self, language: str) -> Wordnet:
        if wordnet := self._current(language):
            return wordnet
        if language not in (offered := self.languages()):
            advice = "" if self._named else f"; `anekarth install {usual_wordnet(language).name}` adds it"
            raise InputError(
                f"this server has no {get_language(language).name}, only {', '.join(offered)}{advice}"
            )
        async with self._locks[language]:
            if not (wordnet := self._current(language)):
                installed, opener = self._installed(language), self._opener(language)
                await self._compiling.run(partial(_compile, opener))
                wordnet = await anyio.to_thread.run_sync(opener)
                self._open[language] = installed, wordnet
            return wordnet

    def _current(self, language: str) -> Wordnet | None:
        installed, wordnet = self._open.get(language, (None, None))
        return wordnet if installed == self._installed(language) else None

    def _installed(self, language: str) -> Installation | None:
        name = self._named or usual_wordnet(language).name
        return installation(name) if name in PUBLISHED else None

    def _opener(self, language: str) -> partial[Wordnet]:
        lexicon = self._lexicon if language == self.default else ()
        return partial(open_wordnet, language, self._named, lexicon=lexicon)


def _compile(opener: partial[Wordnet]) -> None:
    """Leaves the store on disk, for the server to map."""
    opener()
