"""A playtester's side: the link, a game, and the questions afterwards. Nothing here can change a draft."""

from http import HTTPStatus

from fastapi import APIRouter, Request
from starlette.responses import RedirectResponse, Response

from kibitz.engine import BadSetup, ContentError, Match
from kibitz.server.storage.document import FromStudio
from kibitz.server.studio import inbox, proofs
from kibitz.server.studio.routes.desk import checked_id, studio_of
from kibitz.server.studio.routes.trying import open_table
from kibitz.server.studio.versions import Playtest
from kibitz.server.web import forms
from kibitz.server.web.pages import page, rules_of
from kibitz.server.web.visitor import AVisitor, Visitor
from kibitz.session.refusal import forbidden, invalid
from kibitz.site import questionnaire
from kibitz.site.names import optional_name
from kibitz.text.problems import explain

router = APIRouter(prefix="/playtest/{link}")


@router.get("")
async def welcome(link: str, visitor: AVisitor, thanks: bool = False) -> Response:
    playtest = await _playtest(visitor, link)
    game = playtest.document.game
    edition = game.editions[playtest.document.edition]
    players = forms.players_field(edition.players, visitor.translator(), edition.default_players)
    shown = {"playtest": playtest, "players": players, "name": visitor.name, "thanks": thanks}
    return page(visitor, "studio/welcome.html", game, **shown)  # type: ignore[arg-type]


@router.post("")
async def play(link: str, request: Request, visitor: AVisitor) -> Response:
    playtest = await _playtest(visitor, link)
    visitor.rates.tables.spend(visitor.address)
    async with request.form() as form:
        players, name, friends = forms.number(form, "players"), forms.text(form, "name"), "friends" in form
    visitor.name = optional_name(name)
    match = await _match(visitor, playtest, players)
    return await open_table(visitor, match, FromStudio(playtest.title, playtest=link), friends=friends)


@router.get("/rules")
async def rules(link: str, visitor: AVisitor) -> Response:
    return await rules_of(visitor, await _match(visitor, await _playtest(visitor, link), None))


@router.get("/{table_id}")
async def questions(link: str, table_id: str, visitor: AVisitor) -> Response:
    await _playtest(visitor, link)
    match, seats = await _own_game(visitor, link, table_id)
    shown = await visitor.queues.replays.run(questionnaire.asked, match, seats, visitor.lang)
    return page(visitor, "questions.html", match.game, **shown)


@router.post("/{table_id}")
async def answer(link: str, table_id: str, request: Request, visitor: AVisitor) -> Response:
    playtest, studio = await _playtest(visitor, link), studio_of(visitor)
    visitor.rates.tables.spend(visitor.address)
    match, seats = await _own_game(visitor, link, table_id)
    async with request.form() as form:
        given = questionnaire.read(form, match, seats)
    handed = await visitor.queues.uploads.run(inbox.handed, match, [given])
    await studio.off_loop(studio.inbox.add, playtest.draft_id, [handed], playtest.version.number)
    return RedirectResponse(f"/playtest/{link}?thanks=true", HTTPStatus.SEE_OTHER)


async def _playtest(visitor: Visitor, link: str) -> Playtest:
    studio = studio_of(visitor)
    return await studio.off_loop(studio.versions.playtest, checked_id(link, "closed-playtest"))


async def _match(visitor: Visitor, playtest: Playtest, players: int | None) -> Match:
    pictures = await studio_of(visitor).pictures(playtest.draft_id, playtest.document)
    try:
        return await visitor.queues.proofs.run(proofs.match_of, playtest.document, pictures, players, None)
    except (BadSetup, ContentError) as error:
        why = explain(visitor.translator(playtest.document.game), error)[0]
        raise invalid("bad-request", why=why) from None


async def _own_game(visitor: Visitor, link: str, table_id: str) -> tuple[Match, dict[int, str]]:
    """A finished game of this playtest, and the names on the visitor's seats at it."""
    room = (await visitor.manager.find(table_id)).room
    table = room.table
    if not table.studio or table.studio.playtest != link or visitor.key not in table.people:
        raise forbidden("spectator")
    room.require_finished()
    return room.match, {seat: table.seats[seat].name for seat in table.seats_of(visitor.key)}
