"""What every request passes before it reaches the application."""

import asyncio
from collections.abc import Collection
from contextlib import suppress

from starlette.datastructures import Headers
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from anekarth.terminal import printable

_POLICY = (
    b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    b"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
    (b"cache-control", b"no-cache"),
]


def problem(status: int, message: str) -> Response:
    return JSONResponse({"error": printable(message)[:500]}, status)


class Guard:
    """Refuses other sites' requests, and sets the page's content security policy.

    `hosts` are the names that the server answers to, or None for any. A site that points its own name at
    loopback (DNS rebinding) still sends that name.
    """

    def __init__(self, app: ASGIApp, hosts: Collection[str] | None) -> None:
        self._app = app
        self._hosts = hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        refusal = self._refusal(scope) if scope["type"] == "http" else None
        try:
            await (refusal or self._app)(scope, receive, send_with_headers)
        except asyncio.CancelledError:  # Only a stopping server cancels, and it would print a traceback.
            with suppress(RuntimeError):  # The answer may have begun.
                await problem(503, "the server is stopping")(scope, receive, send)

    def _refusal(self, scope: Scope) -> Response | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        if self._hosts is not None and name not in self._hosts:
            names = ", ".join(sorted(self._hosts))
            return problem(403, f"this server answers to {names}; start it with --allow-host to add a name")
        if scope["path"].startswith("/api/") and headers.get("sec-fetch-site") in ("cross-site", "same-site"):
            return problem(403, "pages on other sites may not call this API")
        return None
