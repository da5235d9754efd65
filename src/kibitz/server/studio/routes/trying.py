"""Playing a draft against bots, and letting bots test it."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Request
from starlette.responses import HTMLResponse, Response

from kibitz.engine import Match
from kibitz.server.storage.document import FromStudio, Staged, StoredSeat
from kibitz.server.studio import proofs, reports, staging
from kibitz.server.studio.routes.desk import ADesk, Desk, lacks, require
from kibitz.server.tables.room import Room
from kibitz.server.web import forms
from kibitz.server.web.pages import ago_in, fragment
from kibitz.server.web.visitor import Visitor
from kibitz.session.preferences import FOR_PEOPLE
from kibitz.session.state import Clocks

router = APIRouter(prefix="/studio/{draft_id}")


@router.post("/try")
async def play(request: Request, desk: ADesk) -> Response:
    visitor, document = desk.visitor, desk.draft.document
    visitor.rates.tables.spend(visitor.address)
    async with request.form() as form:
        card, wanted = forms.text(form, "card").strip(), forms.text(form, "place", staging.HAND)
    pictures, staged = await desk.studio.pictures(desk.draft.id, document), None
    async with desk.playable():
        if card and (place := next((each for each in staging.PLACES if each == wanted), None)):
            match, spot = await visitor.queues.proofs.run(staging.staged, document, pictures, card, place)
            staged = Staged(*spot)
        else:
            match = await visitor.queues.proofs.run(proofs.match_of, document, pictures, None, None)
    return await open_table(visitor, match, FromStudio(desk.draft.title, draft=desk.draft.id), staged)


async def open_table(
    visitor: Visitor, match: Match, origin: FromStudio, staged: Staged | None = None, friends: bool = False
) -> Response:
    """The visitor sits down with bots, or waits for friends."""
    key = visitor.enrol()
    seats = [StoredSeat(bot=None if friends else "normal") for _ in range(match.players)]
    seats[staged.seat if staged else 0] = StoredSeat(name=visitor.name, key=key, preferences=FOR_PEOPLE)
    room = Room.around(match, key, seats, Clocks())
    room.table.studio, room.table.staged = origin, staged
    room.table.resumed = True  # which fixes the settings that are being tested
    return visitor.go_to(await visitor.manager.add(room))


@router.get("/test")
async def test_page(desk: ADesk) -> Response:
    edition = desk.game.editions[desk.draft.document.edition]
    return await desk.page("test", **await _latest(desk), edition=edition, lacks_extra=lacks("lab"))


@router.get("/test/report")
async def report(desk: ADesk) -> Response:
    shown = await _latest(desk) | {"ago": ago_in(desk.visitor.lang), "desk": desk}
    draw = partial(fragment, desk.visitor, "studio/report.html", desk.game, **shown)
    return HTMLResponse(await desk.studio.off_loop(draw))


@router.post("/test")
async def begin_test(request: Request, desk: ADesk) -> Response:
    """Of the draft or of a version, against the last earlier version that differs and can be played."""
    require("lab")
    desk.visitor.rates.tables.spend(desk.visitor.address)
    async with request.form() as form:
        number, players = forms.number(form, "version"), forms.number(form, "players")
    document = await desk.document(number)
    pictures = await desk.studio.pictures(desk.draft.id, document)
    async with desk.playable():
        await desk.visitor.queues.proofs.run(proofs.identity, document, pictures, players)
    earlier = [each for each in await desk.versions() if number is None or each.number < number]
    against = next((each for each in earlier if each.played_as and each.digest != document.digest), None)
    await desk.studio.test(desk.draft, desk.visitor.key, document, against, players)
    return desk.go_to("test")


@router.post("/test/cancel")
async def cancel_test(desk: ADesk) -> Response:
    await desk.db(desk.studio.runs.cancel)
    return desk.go_to("test")


async def _latest(desk: Desk) -> dict[str, Any]:
    run = next(iter(await desk.db(desk.studio.runs.of)), None)
    return {
        "run": run,
        "told": await desk.studio.off_loop(reports.told, desk.t, run.report if run else {}),
        "tested": run and next((each for each in await desk.versions() if each.digest == run.digest), None),
        "is_stale": run and run.digest != desk.draft.document.digest,
    }
