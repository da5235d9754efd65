"""A table's pages: the waiting room and its forms, the game, and the links to share."""

from functools import partial

from fastapi import APIRouter, Request
from starlette.responses import HTMLResponse, Response

from kibitz import table as shared_table
from kibitz.server import forms, seating, waiting
from kibitz.server.addresses import invitation
from kibitz.server.keys import key_of, new_token
from kibitz.server.limits import checked_name
from kibitz.server.live import Live
from kibitz.server.model import Status
from kibitz.server.pages import page
from kibitz.server.reader import AReader, Reader
from kibitz.server.screen import Screen, names
from kibitz.table.preferences import Preferences

router = APIRouter(prefix="/t/{table_id}")


@router.get("")
async def table_page(table_id: str, reader: AReader) -> Response:
    live = await reader.hall.find(table_id)
    if live.room.table.status == Status.WAITING:
        return waiting.whole_page(reader, live)
    if live.room.table.finished:
        reader.enrol()  # A socket cannot set a cookie, and even a stranger may play on from here.
    outlook = Screen(reader.key, reader.translator()).outlook(live)
    return reader.remember(HTMLResponse(shared_table.page(*outlook)))


@router.post("/sit")
async def sit(table_id: str, request: Request, reader: AReader) -> Response:
    live = await reader.hall.find(table_id)
    async with request.form() as form:
        name, number = checked_name(forms.text(form, "name")), forms.number(form, "seat")
    key = reader.enrol()
    held = live.room.table.seats_of(key)
    # The same name again is a double click; another name is a second player at this screen.
    if name not in [live.room.table.seats[seat].name for seat in held]:
        edit = partial(seating.sit, key=key, name=name, preferences=Preferences(), number=number)
        await reader.hall.change(live, edit)
    reader.name = reader.name if held else name
    return reader.go_to(live)


@router.post("/seats/{number}")
async def change_seat(table_id: str, number: int, request: Request, reader: AReader) -> Response:
    live = await reader.hall.find(table_id)
    async with request.form() as form:
        level = forms.text(form, "bot")
    edit = partial(seating.add_bot, level=level, preferences=Preferences()) if level else seating.free_seat
    await reader.hall.change(live, lambda room: edit(room, reader.key, number))
    return reader.go_to(live)


@router.post("/settings")
async def change_settings(table_id: str, request: Request, reader: AReader) -> Response:
    live = await reader.hall.find(table_id)
    async with request.form() as form:
        chosen = forms.number(form, "players"), forms.read_settings(form), forms.read_clocks(form)
    await reader.hall.change(live, lambda room: seating.configure(room, reader.key, *chosen))
    return reader.go_to(live)


@router.get("/share")
async def share(table_id: str, reader: AReader) -> Response:
    return _share_page(reader, await reader.hall.find(table_id))


@router.post("/share")
async def make_private_link(table_id: str, request: Request, reader: AReader) -> Response:
    live, token = await reader.hall.find(table_id), new_token()
    async with request.form() as form:
        number = forms.number(form, "seat") or 0
    await reader.hall.change(live, lambda room: seating.offer_link(room, reader.key, number, key_of(token)))
    return _share_page(reader, live, token)


@router.get("/seat")
async def private_link(table_id: str, reader: AReader) -> Response:
    """Only asks, so that a chat program's preview of the link does not use it up."""
    room = (await reader.hall.find(table_id)).room
    return page(reader, "claim.html", room.match.game, table=room.table)


@router.post("/seat")
async def follow_private_link(table_id: str, request: Request, reader: AReader) -> Response:
    live = await reader.hall.find(table_id)
    async with request.form() as form:
        link = key_of(forms.text(form, "token"))
    await reader.hall.change(live, partial(seating.follow_link, key=reader.enrol(), link=link))
    return reader.go_to(live)


def _share_page(reader: Reader, live: Live, token: str | None = None) -> Response:
    table = live.room.table
    address, local_only = invitation(reader.connection, f"/t/{table.id}")
    return page(
        reader,
        "share.html",
        live.room.match.game,
        table=table,
        names=names(table, reader.translator()),
        mine=table.seats_of(reader.key),
        address=address,
        local_only=local_only,
        private=token and f"{address}/seat#{token}",
    )
