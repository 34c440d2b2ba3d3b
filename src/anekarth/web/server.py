"""Listening on a port."""

import errno
import ipaddress
import os
import socket
from collections.abc import Sequence

import uvicorn

from anekarth.errors import InputError
from anekarth.progress import note
from anekarth.web.app import create_app
from anekarth.web.limits import Limits
from anekarth.web.wordnets import Wordnets

LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise InputError(f"the port must be from 0 to 65535, not {port}")
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        with socket.create_server(address[:2], family=family) as listener:
            # With its protocol named, asyncio turns off Nagle's algorithm, which delays each answer by 40 ms.
            return socket.socket(family, kind, protocol, listener.detach())
    except (socket.gaierror, UnicodeError):
        raise InputError(f"the host {host!r} is no address of this machine") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError(f"port {port} is in use; choose another with --port") from None
        raise InputError(f"cannot listen on {host}, port {port}: {os.strerror(error.errno or 0)}") from None


def allowed_hosts(address: str, names: Sequence[str]) -> set[str] | None:
    """The names to answer to. A server open to the network answers to any, unless it is given some."""
    if not names and not ipaddress.ip_address(address).is_loopback:
        return None
    return {*LOOPBACK_NAMES, address, *map(str.lower, names)}


def run(listener: socket.socket, wordnets: Wordnets, limits: Limits, names: Sequence[str] = ()) -> None:
    address, port = listener.getsockname()[:2]
    app = create_app(wordnets, limits, allowed_hosts(address, names))
    # There is no access log: a query can hold a user's word.
    config = uvicorn.Config(
        app, log_level="warning", access_log=False, ws="none", timeout_graceful_shutdown=2
    )
    url = f"http://{f'[{address}]' if ':' in address else address}:{port}"
    note(f"Serving on {url} with the API described at {url}/docs (Ctrl-C stops it).")
    note(f"A request may have at most {limits.body_bytes:,} bytes.")
    if not ipaddress.ip_address(address).is_loopback:
        note("Other machines can reach it, and it asks for no password.")
    uvicorn.Server(config).run([listener])
