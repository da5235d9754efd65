"""The pages that belong to no one game or table."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

from fastapi import APIRouter, Request
from starlette.datastructures import UploadFile
from starlette.responses import RedirectResponse, Response

from kibitz.content import load
from kibitz.engine import Game, records
from kibitz.engine.registry import games
from kibitz.server.keys import TABLE_ID
from kibitz.server.limits import BODY_BYTES
from kibitz.server.storage.document import StoredTable
from kibitz.server.tables import saved_games
from kibitz.server.web import errors
from kibitz.server.web.pages import ago_in, page
from kibitz.server.web.results import results
from kibitz.server.web.visitor import AVisitor, Visitor
from kibitz.session.refusal import missing
from kibitz.session.state import Status
from kibitz.site.names import names
from kibitz.table import pictures
from kibitz.table.assets import asset

router = APIRouter()

STATES = ("your-turn", "waiting", "playing", "over", "stopped")
"""In the order in which "My games" lists them."""


@dataclass(frozen=True)
class Entry:
    """A line of "My games"."""

    table: StoredTable
    title: str
    scenario: str
    outcome: str
    names: list[str]
    state: str
    asked: str
    ago: str


@router.get("/")
async def home(visitor: AVisitor) -> Response:
    shelf = await visitor.queues.reads.run(games)
    entries = [entry for entry in await _entries(visitor) if not entry.table.finished]
    return page(
        visitor,
        "home.html",
        shelf=[(game, visitor.translator(game)) for game in shelf.values()],
        oracles=await visitor.queues.reads.run(_with_oracles, shelf),
        entries=entries[:5],
    )


@router.get("/mine")
async def my_games(visitor: AVisitor, removed: str = "") -> Response:
    entries = await _entries(visitor)
    is_gone = TABLE_ID.fullmatch(removed) and removed not in [entry.table.id for entry in entries]
    return await _my_games(visitor, entries, removed=is_gone and removed)


@router.post("/mine/{listed_id}")
async def list_or_remove(listed_id: str, request: Request, visitor: AVisitor) -> Response:
    if not TABLE_ID.fullmatch(listed_id):
        raise missing("no-such-table")
    async with request.form() as form:
        listed = "put-back" in form
    if visitor.key:
        await visitor.queues.writes.run(visitor.manager.store.set_listed, listed_id, visitor.key, listed)
    return RedirectResponse("/mine" if listed else f"/mine?removed={listed_id}", HTTPStatus.SEE_OTHER)


@router.post("/records")
async def upload_record(request: Request, visitor: AVisitor) -> Response:
    try:
        visitor.rates.tables.spend(visitor.address)
        # Before the form is parsed. What surrounds the file in it is far smaller than this allowance.
        records.check_size(int(request.headers.get("content-length", 0)) - BODY_BYTES)
        async with request.form() as form:
            file = form.get("record")
            record = await file.read() if isinstance(file, UploadFile) else b""
        records.check_size(len(record))
        room = await visitor.queues.uploads.run(saved_games.uploaded, record, visitor.enrol())
        return visitor.go_to(await visitor.manager.add(room))
    except errors.OF_A_FORM as error:
        shown = errors.on_the_form(visitor, None, error)
        return await _my_games(visitor, await _entries(visitor), removed="", here="/mine", **shown)


@router.get("/docs")
async def api_page(request: Request, visitor: AVisitor) -> Response:
    api = request.app.openapi()

    def resolve(schema: dict[str, Any]) -> Any:
        return api["components"]["schemas"][schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema

    return page(visitor, "api.html", api=api, resolve=resolve)


@router.get(pictures.FOLDER + "/{digest}/{name}")
async def picture(digest: str, name: str, visitor: AVisitor) -> Response:
    """The page may have come from another process, which is why the database is asked too."""
    uploaded = pictures.shown(digest)
    if uploaded is None and re.fullmatch("[0-9a-f]{64}", digest):
        with suppress(LookupError):
            stored = visitor.manager.store.content
            uploaded = await visitor.queues.replays.run(lambda: pictures.uploads(json.loads(stored(digest))))
    return _for_ever(pictures.file(uploaded or [], name))


@router.get("/table/{path:path}")
async def table_asset(path: str) -> Response:
    return _for_ever(asset(path))


def _for_ever(found: tuple[bytes, str] | None) -> Response:
    if found is None:
        raise missing("no-such-page")
    return Response(found[0], media_type=found[1], headers={"Cache-Control": "max-age=31536000, immutable"})


@router.get("/favicon.ico")
async def icon() -> Response:
    return RedirectResponse("/static/mark.svg")


def _with_oracles(shelf: dict[str, Game[Any]]) -> set[str]:
    return {game.id for game in shelf.values() if game.oracle(load(game).built)}


async def _my_games(visitor: Visitor, entries: list[Entry], **shown: Any) -> Response:
    found = [(each, visitor.translator(each.game)) for each in await results(visitor)]
    return page(visitor, "mine.html", entries=entries, results=found, **shown)


async def _entries(visitor: Visitor) -> list[Entry]:
    tables = await visitor.queues.reads.run(visitor.manager.store.held_by, visitor.key) if visitor.key else []
    shelf = games() if tables else {}
    entries = [_entry(visitor, table, shelf[table.game]) for table in tables if table.game in shelf]
    return sorted(entries, key=lambda entry: STATES.index(entry.state))


def _entry(visitor: Visitor, table: StoredTable, game: Game[Any]) -> Entry:
    t = visitor.translator(game)
    everyone = names(table, t)
    own, edition = table.seats_of(visitor.key), game.editions.get(table.edition)
    own_turn = table.status == Status.PLAYING and table.asked in own
    return Entry(
        table=table,
        title=t("title"),
        scenario=t.words(edition.name) if edition and edition.is_scenario else "",
        outcome=("won" if own[0] in table.winners else "lost") if table.winners and len(own) == 1 else "",
        names=[name for name, seat in zip(everyone, table.seats, strict=True) if seat.name or not seat.open],
        state="your-turn" if own_turn else table.status,
        asked="" if table.asked is None else everyone[table.asked],
        ago=ago_in(t.lang)(table.changed_at),
    )
