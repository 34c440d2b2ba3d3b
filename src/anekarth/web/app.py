"""The application: the API, the page, and one shape for every error."""

from collections.abc import Collection
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from anekarth import __version__
from anekarth.errors import Error
from anekarth.web.api import router
from anekarth.web.guard import Guard, problem
from anekarth.web.limits import Limits, RefusalError
from anekarth.web.schemas import components
from anekarth.web.service import Service
from anekarth.web.wordnets import Wordnets

STATIC = Path(__file__).parent / "static"
PAGES = {"/": "index.html", "/docs": "docs.html"}


def create_app(wordnets: Wordnets, limits: Limits, hosts: Collection[str] | None) -> ASGIApp:
    description = (
        f"Word sense disambiguation. A body is JSON in UTF-8, of at most {limits.body_bytes:,} bytes. "
        f"Slow methods take at most {limits.slow_method_chars:,} characters. "
        f"Work is stopped after {limits.seconds:g} seconds."
    )
    # FastAPI's own documentation pages load their scripts from other hosts.
    app = FastAPI(
        title="anekarth",
        version=__version__,
        description=description,
        docs_url=None,
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.service = Service(wordnets, limits)
    app.include_router(router)
    files = StaticFiles(directory=STATIC)
    app.mount("/static", files)

    async def page(request: Request) -> Response:
        return await files.get_response(PAGES[request.url.path], request.scope)

    for path in PAGES:
        app.add_route(path, page, include_in_schema=False)
    for kind in (Error, RefusalError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _as_problem)
    app.openapi()["components"] = components()
    return Guard(app, hosts)


async def _as_problem(request: Request, error: Exception) -> Response:
    if isinstance(error, RequestValidationError):
        first = error.errors()[0]
        said = "there is no such parameter" if first["type"] == "extra_forbidden" else first["msg"].lower()
        return problem(400, f"the query's {first['loc'][1]}: {said}")
    if isinstance(error, HTTPException):
        response = problem(error.status_code, f"{error.detail.lower()}; /docs describes the API")
        response.headers.update(error.headers or {})
        return response
    return problem(error.status if isinstance(error, RefusalError) else 400, str(error))
