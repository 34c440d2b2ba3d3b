"""The API's bodies, and the OpenAPI document that describes them."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta

from anekarth.analysis.passage import Target
from anekarth.formats.explanations import ExplanationRecord
from anekarth.formats.records import OutputWord
from anekarth.formats.senses import SenseRecord
from anekarth.web.limits import Limits

_REFERENCE = "#/components/schemas/{name}"


class TagRequest(msgspec.Struct):
    """Without `targets`, every content word is tagged. Other keys pass through to the answer."""

    text: str
    targets: list[Target] | None = None


class TaggedRecord(msgspec.Struct):
    """The request's own keys, less `targets`, and then these. Offsets count code points."""

    text: str
    wordnet: str
    words: list[OutputWord]


class ExplainRequest(msgspec.Struct, forbid_unknown_fields=True):
    """`word` is the word as typed, its lemma, or a span. `occurrence` counts from 1."""

    text: str
    word: str | Target
    occurrence: Annotated[int, Meta(ge=1)] = 1


class Senses(msgspec.Struct):
    """The commonest first. `note` gives the likely cause when the word is in another script."""

    wordnet: str
    senses: list[SenseRecord]
    note: str | None


class LanguageInfo(msgspec.Struct):
    code: str
    name: str
    script: str


class MethodInfo(msgspec.Struct):
    name: str
    summary: str
    quick: bool


class Info(msgspec.Struct):
    """`language` is the default, `wordnet` answers for it, and `licences` covers all that is offered."""

    version: str
    language: str
    wordnet: str
    licences: dict[str, str]
    languages: list[LanguageInfo]
    methods: list[MethodInfo]
    limits: Limits


class Problem(msgspec.Struct):
    """One line that says what is wrong."""

    error: str


def components() -> dict[str, Any]:
    bodies = [TagRequest, TaggedRecord, ExplainRequest, ExplanationRecord, Senses, Info, Problem]
    return {"schemas": msgspec.json.schema_components(bodies, ref_template=_REFERENCE)[1]}


def takes(body: type, example: object) -> dict[str, Any]:
    """For a route's `openapi_extra`."""
    return {"requestBody": {"required": True, "content": _content(body, example=example)}}


def gives(body: type, **more: Any) -> dict[int | str, dict[str, Any]]:
    """For a route's `responses`."""
    return {
        200: {"description": "The answer.", "content": _content(body), **more},
        "4XX": {"description": "The request is malformed, or past a limit.", "content": _content(Problem)},
        503: {"description": "The server is too busy.", "content": _content(Problem)},
    }


def _content(body: type, **more: object) -> dict[str, Any]:
    return {"application/json": {"schema": {"$ref": _REFERENCE.format(name=body.__name__)}, **more}}
