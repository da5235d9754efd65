"""Puts the site together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI
from starlette.requests import Request
from starlette.responses import Response
from starlette.staticfiles import StaticFiles

from kibitz.server import failures
from kibitz.server.caretaker import Caretaker
from kibitz.server.guards import Guards
from kibitz.server.hall import Hall
from kibitz.server.limits import Rates
from kibitz.server.printing import Printer
from kibitz.server.routes import api, games, home, paper, sockets, tables
from kibitz.server.storage.database import connect, data_folder
from kibitz.server.storage.store import Store

DESCRIPTION = (
    "Tables, seats and choices as JSON. Send a seat's token in the header Authorization: Bearer TOKEN, "
    "or none to watch. A refusal is {error, detail}, a fixed code and a sentence, and changes nothing. "
    "Later versions may add fields to an answer."
)


def create_app(db: str | None = None, host: str = "127.0.0.1") -> FastAPI:
    """The site, on the database at `db`. `host` is what the server is bound to, for invitations."""
    rates, store = Rates(), Store(connect(db))
    folder = data_folder() if store.shared else Path(str(store.engine.url.database)).parent
    hall = Hall(store, crashes=folder / "crashes")

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with Caretaker(hall).working():
            yield
        store.engine.dispose()

    app = FastAPI(
        title="Kibitz",
        version=version("kibitz"),
        description=DESCRIPTION,
        lifespan=lifespan,
        docs_url=None,  # FastAPI's own pages load scripts from a CDN.
        redoc_url=None,
    )
    app.state.hall, app.state.rates, app.state.host = hall, rates, host
    app.state.printer = Printer()
    app.include_router(api.router)
    for pages in (home, games, paper, tables, sockets):
        app.include_router(pages.router, include_in_schema=False)
    app.mount("/static", StaticFiles(packages=[("kibitz.server", "static")]))
    app.add_middleware(Guards, explain=failures.respond)
    for kind in failures.EXPECTED:
        app.add_exception_handler(kind, _respond)
    return app


async def _respond(request: Request, error: Exception) -> Response:
    return failures.respond(request, error)
