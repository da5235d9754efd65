"""A table's pages: the waiting room and its forms, the game, and the links to share."""

from functools import partial

from fastapi import APIRouter, Request
from starlette.responses import HTMLResponse, Response

from kibitz import table as shared_table
from kibitz.engine import BadSetup
from kibitz.server.keys import key_of, new_token
from kibitz.server.tables import seating
from kibitz.server.tables.live import LiveTable
from kibitz.server.web import forms, waiting_room
from kibitz.server.web.addresses import invitation
from kibitz.server.web.pages import page, rules_of
from kibitz.server.web.table_page import TablePage
from kibitz.server.web.visitor import AVisitor, Visitor
from kibitz.session.preferences import FOR_PEOPLE, Preferences
from kibitz.session.refusal import invalid
from kibitz.session.screen import Screen
from kibitz.session.state import Status
from kibitz.site.names import checked_name, names
from kibitz.text.problems import tell

router = APIRouter(prefix="/t/{table_id}")


@router.get("")
async def table_page(table_id: str, visitor: AVisitor) -> Response:
    live = await visitor.manager.find(table_id)
    if live.room.table.status != Status.PLAYING:
        # A stranger may sit down or play on from here. A socket cannot set a cookie, nor can a lost answer.
        visitor.enrol()
    if live.room.table.status == Status.WAITING:
        return waiting_room.whole_page(visitor, live)
    arguments = partial(TablePage(Screen(visitor.key), visitor.translator()).arguments, live)
    html = await visitor.manager.draw(live, shared_table.page, arguments)
    return visitor.remember(HTMLResponse(html))


@router.get("/rules")
async def rules(table_id: str, visitor: AVisitor) -> Response:
    return await rules_of(visitor, (await visitor.manager.find(table_id)).room.match)


@router.post("/sit")
async def sit(table_id: str, request: Request, visitor: AVisitor) -> Response:
    live = await visitor.manager.find(table_id)
    async with request.form() as form:
        name, number = checked_name(forms.text(form, "name")), forms.number(form, "seat")
    key = visitor.enrol()
    held = live.room.table.seats_of(key)
    # The same name again is a double click; another name is a second player at this screen.
    if name not in [live.room.table.seats[seat].name for seat in held]:
        edit = partial(seating.sit, key=key, name=name, preferences=FOR_PEOPLE, number=number)
        await visitor.manager.change(live, edit)
    visitor.name = visitor.name if held else name
    return visitor.go_to(live)


@router.post("/seats/{number}")
async def change_seat(table_id: str, number: int, request: Request, visitor: AVisitor) -> Response:
    live = await visitor.manager.find(table_id)
    async with request.form() as form:
        level = forms.text(form, "bot")
    edit = partial(seating.add_bot, level=level, preferences=Preferences()) if level else seating.free_seat
    await visitor.manager.change(live, lambda room: edit(room, visitor.key, number))
    return visitor.go_to(live)


@router.post("/settings")
async def change_settings(table_id: str, request: Request, visitor: AVisitor) -> Response:
    live = await visitor.manager.find(table_id)
    async with request.form() as form:
        chosen = forms.number(form, "players"), forms.read_settings(form), forms.read_clocks(form)
        edition, hints = forms.text(form, "edition"), forms.read_hints(form, live.room.table.hints)
    try:
        await visitor.manager.change(
            live, lambda room: seating.configure(room, visitor.key, *chosen, edition, hints)
        )
    except BadSetup as error:
        raise invalid("bad-request", why=tell(visitor.translator(live.room.match.game), str(error))) from None
    return visitor.go_to(live)


@router.get("/share")
async def share(table_id: str, visitor: AVisitor) -> Response:
    return _share_page(visitor, await visitor.manager.find(table_id))


@router.post("/share")
async def make_private_link(table_id: str, request: Request, visitor: AVisitor) -> Response:
    live, token = await visitor.manager.find(table_id), new_token()
    async with request.form() as form:
        number = forms.number(form, "seat") or 0
    await visitor.manager.change(
        live, lambda room: seating.offer_link(room, visitor.key, number, key_of(token))
    )
    return _share_page(visitor, live, token)


@router.get("/seat")
async def private_link(table_id: str, visitor: AVisitor) -> Response:
    """Only asks, so that a chat program's preview of the link does not use it up."""
    room = (await visitor.manager.find(table_id)).room
    visitor.enrol()  # now, or the seat would be lost with the answer that moves it
    return page(visitor, "claim.html", room.match.game, table=room.table)


@router.post("/seat")
async def follow_private_link(table_id: str, request: Request, visitor: AVisitor) -> Response:
    live = await visitor.manager.find(table_id)
    link = await forms.read_link(request)
    await visitor.manager.change(live, partial(seating.follow_link, key=visitor.enrol(), link=link))
    return visitor.go_to(live)


def _share_page(visitor: Visitor, live: LiveTable, token: str | None = None) -> Response:
    table = live.room.table
    address, local_only = invitation(visitor.connection, f"/t/{table.id}")
    return page(
        visitor,
        "share.html",
        live.room.match.game,
        table=table,
        names=names(table, visitor.translator()),
        mine=table.seats_of(visitor.key),
        address=address,
        local_only=local_only,
        private=token and f"{address}/seat#{token}",
    )
