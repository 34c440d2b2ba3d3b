from collections.abc import Sequence
from typing import Annotated

from cyclopts import Parameter, validators

from anekarth.cli.options import WORDNET_DEFAULTS, WordnetOptions
from anekarth.errors import needs_extra
from anekarth.web.limits import Limits

_LIMITS = Limits()
_POSITIVE = Parameter(validator=validators.Number(gt=0))


def serve(
    *,
    port: int = 8000,
    host: str = "127.0.0.1",
    allow_host: Annotated[Sequence[str], Parameter(show_default=False)] = (),
    max_bytes: Annotated[int, _POSITIVE] = _LIMITS.body_bytes,
    max_seconds: Annotated[float, _POSITIVE] = _LIMITS.seconds,
    source: WordnetOptions = WORDNET_DEFAULTS,
) -> None:
    """Serve a web page and a JSON API.

    Args:
        port: 0 picks a free one.
        host: The address to listen on. 0.0.0.0 opens the server to other machines.
        allow_host: A name to answer to besides localhost, such as a proxy's. May be repeated.
        max_bytes: The largest body that a request may have.
        max_seconds: The longest that one request's work may take.
    """
    with needs_extra("serve"):
        from anekarth.web.server import listen, run
        from anekarth.web.wordnets import Wordnets

    with listen(host, port) as listener:
        source.open()
        wordnets = Wordnets(source.lang, source.wordnet, source.lexicon)
        run(listener, wordnets, Limits(body_bytes=max_bytes, seconds=max_seconds), allow_host)
