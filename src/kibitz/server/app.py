"""Puts the site together."""

import mimetypes
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from starlette.requests import Request
from starlette.responses import Response
from starlette.staticfiles import StaticFiles

from kibitz.server.limits import Rates
from kibitz.server.push.notifier import Notifier
from kibitz.server.push.services import Services
from kibitz.server.storage.database import connect, data_folder
from kibitz.server.storage.store import Store
from kibitz.server.studio import routes as studio_routes
from kibitz.server.studio.service import Studio
from kibitz.server.tables.housekeeping import Housekeeping
from kibitz.server.tables.manager import TableManager
from kibitz.server.web import errors, metrics
from kibitz.server.web.addresses import is_loopback
from kibitz.server.web.door import Door
from kibitz.server.web.guards import Guards
from kibitz.server.web.routes import api, games, home, moving, notifications, printing, sockets, tables

DESCRIPTION = (
    "Tables, seats and choices as JSON. Send a seat's token in the header Authorization: Bearer TOKEN, "
    "or none to watch. A refusal is {error, detail}, a fixed code and a sentence, and changes nothing. "
    "Later versions may add fields to an answer."
)

# On Windows, Python takes these from the registry, where another program may have put text/plain.
STATIC_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


@dataclass(frozen=True)
class Options:
    """What an operator may turn on. `kibitz serve --help` describes each."""

    metrics: bool = False
    remove_after_days: int | None = None
    push_hosts: Sequence[str] = ()
    studio: bool | None = None  # by default, only on loopback


def create_app(db: str | None = None, host: str = "127.0.0.1", options: Options | None = None) -> FastAPI:
    """The site, on the database at `db`. `host` is what the server is bound to, for invitations."""
    options = options or Options()
    rates, services, store = Rates(), Services(options.push_hosts), Store(connect(db))
    folder = data_folder() if store.shared else Path(str(store.engine.url.database)).parent
    manager = TableManager(store, crashes=folder / "crashes")
    notifier = Notifier(manager, services)
    has_studio = is_loopback(host) if options.studio is None else options.studio
    studio = Studio(store, manager.queues) if has_studio else None

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with Housekeeping(manager, options.remove_after_days).working(), notifier.working():
            yield
        if studio:
            await studio.close()
        await manager.close()

    app = FastAPI(
        title="Kibitz",
        version=version("kibitz"),
        description=DESCRIPTION,
        lifespan=lifespan,
        docs_url=None,  # FastAPI's own pages load scripts from a CDN.
        redoc_url=None,
    )
    app.state.manager, app.state.rates, app.state.host = manager, rates, host
    app.state.notifier, app.state.studio = notifier, studio
    app.include_router(api.router)
    if options.metrics:
        app.include_router(metrics.router(manager, notifier), include_in_schema=False)
    for pages in (home, games, moving, notifications, printing, tables, sockets):
        app.include_router(pages.router, include_in_schema=False)
    for suffix, media_type in STATIC_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    if studio:
        app.include_router(studio_routes.router, include_in_schema=False)
        app.mount("/static/studio", StaticFiles(packages=[("kibitz.server.studio", "static")]))
    app.mount("/static", StaticFiles(packages=[("kibitz.server.web", "static"), ("kibitz.site", "static")]))
    app.add_middleware(Guards, explain=errors.respond)
    app.add_middleware(Door, explain=errors.respond)
    for kind in errors.EXPECTED:
        app.add_exception_handler(kind, _respond)
    return app


async def _respond(request: Request, error: Exception) -> Response:
    return errors.respond(request, error)
