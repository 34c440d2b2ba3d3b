"""What one request may ask of the server."""

import msgspec


class Limits(msgspec.Struct, frozen=True):
    """`slow_method_chars` bounds the text for every method that is not marked as quick."""

    body_bytes: int = 1_000_000
    slow_method_chars: int = 20_000
    #: For the work itself, not for waiting.
    seconds: float = 60.0
    #: Requests that may wait for a worker of each kind.
    waiting: int = 128


class RefusalError(Exception):
    """A request that the server will not answer, with the HTTP status that says why."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status
