"""Holding each request to the limits, and choosing where its work runs."""

from collections.abc import Callable

from starlette.requests import ClientDisconnect, Request

from anekarth.analysis.passage import Passage
from anekarth.methods import METHODS, get_method
from anekarth.tagger import Tagger, load
from anekarth.text.language import get_language
from anekarth.web.jobs import Answer
from anekarth.web.limits import Limits, RefusalError
from anekarth.web.wordnets import Wordnets
from anekarth.web.workers import Lane

QUICK_METHODS = ("affinity", "first")
#: A quick method answers a body of this size in a few milliseconds, so the server does that itself.
SHORT_BODY_BYTES = 8_000


class Service:
    def __init__(self, wordnets: Wordnets, limits: Limits) -> None:
        self.wordnets = wordnets
        self.limits = limits
        self._long_texts = Lane(2, limits.waiting, limits.seconds)
        self._slow_methods = Lane(4, limits.waiting, limits.seconds)
        # Each is read on its first use, which would hold up every request under way.
        for method in METHODS:
            get_method(method)
        for language in wordnets.languages():
            get_language(language)

    async def read(self, request: Request) -> bytes:
        """The body. One that declares too great a length is refused unread."""
        body = bytearray()
        self._check_size(int(request.headers.get("content-length", 0)))
        try:
            async for chunk in request.stream():
                body += chunk
                self._check_size(len(body))
        except ClientDisconnect:
            raise RefusalError(400, "the body was cut off") from None
        return bytes(body).removeprefix(b"\xef\xbb\xbf")

    async def tagger(self, language: str | None, method: str, min_confidence: float = 0) -> Tagger:
        wordnet = await self.wordnets.get(language or self.wordnets.default)
        return load(method=method, wordnet=wordnet, min_confidence=min_confidence)

    async def run(self, job: Callable[[], Answer], method: str, body: bytes, passage: Passage) -> Answer:
        # Each target is copied out of the text, so a small body with long targets makes a vast answer.
        chars, limits = len(passage.text), self.limits
        copied = sum(len(range(chars)[target.start : target.end]) for target in passage.targets or ())
        if copied > limits.body_bytes:
            raise RefusalError(413, f"the targets together span more than {limits.body_bytes:,} characters")
        if method in QUICK_METHODS:
            return job() if len(body) + copied <= SHORT_BODY_BYTES else await self._long_texts.run(job)
        if chars > (most := limits.slow_method_chars):
            raise RefusalError(413, f"the method {method} takes at most {most:,} characters, not {chars:,}")
        return await self._slow_methods.run(job)

    def _check_size(self, size: int) -> None:
        if size > self.limits.body_bytes:
            raise RefusalError(413, f"the body is over the limit of {self.limits.body_bytes:,} bytes")
