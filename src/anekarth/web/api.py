"""The JSON API's routes."""

from functools import partial
from typing import Annotated, Literal

import msgspec
from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from anekarth import __version__
from anekarth.analysis.passage import Passage
from anekarth.corpus.job import Job
from anekarth.formats.explanations import ExplanationRecord
from anekarth.formats.records import decode
from anekarth.formats.senses import sense_record
from anekarth.methods import DEFAULT_METHOD, METHODS
from anekarth.text.diagnosis import wrong_script
from anekarth.text.language import get_language
from anekarth.web import jobs, schemas
from anekarth.web.schemas import gives, takes
from anekarth.web.service import QUICK_METHODS, Service
from anekarth.wordnet.catalogue import CORE, CORE_LICENCE, PUBLISHED
from anekarth.wordnet.home import installation

NOTE_HEADER = "Anekarth-Note"
_NOTE = {"description": "The likely cause, when the text is in another script.", "schema": {"type": "string"}}
_EXAMPLE = "उसने गले में सोने का हार पहना।"

router = APIRouter(prefix="/api")


class LanguageQuery(BaseModel, extra="forbid"):
    lang: str | None = Field(None, description="A language's code. By default, the server's.")


class MethodQuery(LanguageQuery):
    method: str = Field(
        DEFAULT_METHOD, description=f"One of {', '.join(METHODS)}, with any options after a colon."
    )


class TagQuery(MethodQuery):
    top: int | None = Field(None, ge=1, description="List only this many senses of each word.")
    to: list[str] = Field(
        [], max_length=32, description="Add each sense's words in this language. May be repeated."
    )
    min_confidence: float = Field(
        0, ge=0, le=1, description="Leave a word untagged if its best sense scores less."
    )


class ExplainQuery(MethodQuery):
    svg: bool = Field(False, description="Add the picture.")


class SensesQuery(LanguageQuery):
    word: str = Field(max_length=200, description="In any inflection.", examples=["हार"])
    pos: Literal["noun", "verb", "adjective", "adverb"] | None = Field(
        None, description="Only this part of speech."
    )


@router.post(
    "/tag",
    responses=gives(schemas.TaggedRecord, headers={NOTE_HEADER: _NOTE}),
    openapi_extra=takes(schemas.TagRequest, {"text": _EXAMPLE}),
)
async def tag(request: Request, query: Annotated[TagQuery, Query()]) -> Response:
    """Give each word of a text its sense. The record is the one that the command line writes."""
    service = _service(request)
    body = await service.read(request)
    asked = decode(body, schemas.TagRequest, jobs.PLACE)
    tagger = await service.tagger(query.lang, query.method, query.min_confidence)
    job = partial(jobs.tag, Job(tagger, top=query.top, to=tuple(query.to)), body)
    return _respond(*await service.run(job, tagger.method, body, Passage(asked.text, asked.targets)))


@router.post(
    "/explain",
    responses=gives(ExplanationRecord),
    openapi_extra=takes(schemas.ExplainRequest, {"text": _EXAMPLE, "word": "हार"}),
)
async def explain(request: Request, query: Annotated[ExplainQuery, Query()]) -> Response:
    """Show why one word of a text gets its sense."""
    service = _service(request)
    body = await service.read(request)
    asked = decode(body, schemas.ExplainRequest, jobs.PLACE)
    tagger = await service.tagger(query.lang, query.method)
    job = partial(jobs.explain, tagger, asked, query.svg)
    return _respond(*await service.run(job, tagger.method, body, Passage(asked.text)))


@router.get("/senses", responses=gives(schemas.Senses))
async def senses(request: Request, query: Annotated[SensesQuery, Query()]) -> Response:
    """List a word's senses."""
    wordnets = _service(request).wordnets
    wordnet = await wordnets.get(query.lang or wordnets.default)
    found = list(map(sense_record, wordnet.senses(query.word, query.pos)))
    note = None if found else wrong_script(query.word, wordnet.lookup.language)
    return _respond(msgspec.json.encode(schemas.Senses(wordnet.name, found, note)))


@router.get("/info", responses=gives(schemas.Info))
async def info(request: Request) -> Response:
    """List the languages, methods and limits."""
    service = _service(request)
    wordnets = service.wordnets
    answer = schemas.Info(
        __version__,
        wordnets.default,
        (await wordnets.get(wordnets.default)).name,
        {CORE: CORE_LICENCE} | {name: each.licence for name, each in PUBLISHED.items() if installation(name)},
        [
            schemas.LanguageInfo(each.code, each.name, each.script)
            for each in map(get_language, wordnets.languages())
        ],
        [schemas.MethodInfo(name, summary, name in QUICK_METHODS) for name, summary in METHODS.items()],
        service.limits,
    )
    return _respond(msgspec.json.encode(answer))


def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


def _respond(json: bytes, note: str | None = None) -> Response:
    return Response(json, media_type="application/json", headers={NOTE_HEADER: note} if note else None)
