"""Ladle's own Sanic app. Rasa's server, with its admin API and REST channel, is never started."""

from __future__ import annotations

import logging
import mimetypes
from http import HTTPStatus
from pathlib import Path

from sanic import HTTPResponse, Request, Sanic
from sanic.exceptions import SanicException

from knowledge.store.database import DatabaseError
from rasa_project.assistant import Assistant
from rasa_project.web.api import Api, RefusedError, json_response
from rasa_project.web.limits import Limits

logger = logging.getLogger(__name__)

WIDGET = Path(__file__).parent.parent / "widget"
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        "img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


def build_app(assistant: Assistant, limits: Limits) -> Sanic:
    app = Sanic("ladle", configure_logging=False, env_prefix=None)
    app.config.update(REQUEST_MAX_SIZE=limits.max_body_bytes, ACCESS_LOG=False, MOTD=False)
    Api(assistant, limits).add_to(app)
    _add_widget(app)
    app.error_handler.add(Exception, _error_as_json)
    app.register_middleware(_add_headers, "response")
    return app


def _add_widget(app: Sanic) -> None:
    """Files are looked up by name in memory, so no request ever names a path on disk."""
    paths = (path for path in WIDGET.rglob("*") if path.is_file())
    files = {path.relative_to(WIDGET).as_posix(): path.read_bytes() for path in paths}

    async def widget(request: Request, name: str = "index.html") -> HTTPResponse:
        if name not in files:
            raise RefusedError(404, "not found")
        kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
        charset = "; charset=utf-8" if kind.startswith("text/") else ""
        return HTTPResponse(files[name], content_type=kind + charset)

    app.add_route(widget, "/", name="page")
    app.add_route(widget, "/widget/<name:path>", name="widget")


def _error_as_json(request: Request, error: Exception) -> HTTPResponse:
    if isinstance(error, RefusedError):
        return json_response({"error": str(error)}, error.status, error.headers)
    if isinstance(error, SanicException) and (status := getattr(error, "status_code", 500)) != 500:
        return json_response({"error": HTTPStatus(status).phrase.lower()}, status)
    if isinstance(error, DatabaseError):
        logger.error("%s", error)
        return json_response({"error": "the database cannot be reached; try again"}, 503)
    logger.error("A request failed", exc_info=error)
    return json_response({"error": "internal server error"}, 500)


async def _add_headers(request: Request, response: HTTPResponse) -> None:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
