"""The pages that belong to no one game or table."""

import asyncio
import time
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from babel.dates import format_timedelta
from fastapi import APIRouter, Request
from starlette.datastructures import UploadFile
from starlette.responses import RedirectResponse, Response

from kibitz.content import load
from kibitz.engine import BadRecord, Game
from kibitz.engine.registry import games
from kibitz.server import sequels
from kibitz.server.model import Status, Table
from kibitz.server.pages import page
from kibitz.server.reader import AReader, Reader
from kibitz.server.refusal import invalid, missing
from kibitz.server.screen import names
from kibitz.table.assets import asset

router = APIRouter()

STATES = ("your-turn", "waiting", "playing", "over", "stopped")
"""In the order in which "My games" lists them."""


@dataclass(frozen=True)
class Entry:
    """A line of "My games"."""

    table: Table
    title: str
    names: list[str]
    state: str
    asked: str
    ago: str


@router.get("/")
async def home(reader: AReader) -> Response:
    shelf = await asyncio.to_thread(games)
    entries = [entry for entry in await _entries(reader) if not entry.table.finished]
    return page(
        reader,
        "home.html",
        shelf=[(game, reader.translator(game)) for game in shelf.values()],
        oracles=await asyncio.to_thread(_with_oracles, shelf),
        entries=entries[:5],
    )


@router.get("/mine")
async def my_games(reader: AReader) -> Response:
    return page(reader, "mine.html", entries=await _entries(reader))


@router.post("/records")
async def upload_record(request: Request, reader: AReader) -> Response:
    reader.rates.tables.spend(reader.address)
    async with request.form() as form:
        file = form.get("record")
        if not isinstance(file, UploadFile):
            raise invalid("bad-request", why="record: a file is required")
        record = await file.read()
    try:
        room = await asyncio.to_thread(sequels.uploaded, record, reader.enrol())
    except BadRecord as error:
        status, entries = HTTPStatus.UNPROCESSABLE_ENTITY, await _entries(reader)
        return page(reader, "mine.html", status=status, entries=entries, errors=[error], here="/mine")
    return reader.go_to(await reader.hall.add(room))


@router.get("/docs")
async def api_page(request: Request, reader: AReader) -> Response:
    api = request.app.openapi()

    def resolve(schema: dict[str, Any]) -> Any:
        return api["components"]["schemas"][schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema

    return page(reader, "api.html", api=api, resolve=resolve)


@router.get("/table/{path:path}")
async def table_asset(path: str) -> Response:
    if (found := asset(path)) is None:
        raise missing("no-such-page")
    return Response(found[0], media_type=found[1], headers={"Cache-Control": "max-age=31536000, immutable"})


@router.get("/favicon.ico")
async def icon() -> Response:
    return RedirectResponse("/static/mark.svg")


def _with_oracles(shelf: dict[str, Game[Any]]) -> set[str]:
    return {game.id for game in shelf.values() if game.oracle(load(game).built)}


async def _entries(reader: Reader) -> list[Entry]:
    tables = await asyncio.to_thread(reader.hall.store.held_by, reader.key) if reader.key else []
    shelf = games() if tables else {}
    entries = [_entry(reader, table, shelf[table.game]) for table in tables if table.game in shelf]
    return sorted(entries, key=lambda entry: STATES.index(entry.state))


def _entry(reader: Reader, table: Table, game: Game[Any]) -> Entry:
    t = reader.translator(game)
    everyone = names(table, t)
    own_turn = table.status == Status.PLAYING and table.asked in table.seats_of(reader.key)
    age = max(round(time.time() - table.changed_at), 1)
    return Entry(
        table=table,
        title=t("title"),
        names=[name for name, seat in zip(everyone, table.seats, strict=True) if not seat.open],
        state="your-turn" if own_turn else table.status,
        asked="" if table.asked is None else everyone[table.asked],
        ago=format_timedelta(-age, add_direction=True, locale=t.lang),
    )
