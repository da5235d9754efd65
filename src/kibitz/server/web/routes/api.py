"""The JSON API. Each route's docstring is its entry on the page /docs."""

import json
from dataclasses import asdict
from functools import partial
from http import HTTPStatus
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query
from fastapi.security import HTTPBearer
from starlette.responses import Response

from kibitz.content import load
from kibitz.engine.registry import find
from kibitz.review import words
from kibitz.server.keys import key_of, new_token
from kibitz.server.storage.document import StoredSeat
from kibitz.server.tables import saved_games, seating
from kibitz.server.tables.live import LiveTable, Move
from kibitz.server.tables.room import Room
from kibitz.server.web import actions
from kibitz.server.web.pages import attachment
from kibitz.server.web.routes import bodies
from kibitz.server.web.visitor import AVisitor, Visitor
from kibitz.session import acts
from kibitz.session.preferences import Preferences
from kibitz.session.refusal import Refusal, forbidden, invalid, require_seat
from kibitz.session.state import Clocks, Status
from kibitz.site.names import names
from kibitz.text import Translator

router = APIRouter(responses={422: {"description": "Bad input."}})
TABLE = "/api/tables/{table_id}"

RECENT = -20
"""The answer to a change carries only the log's last lines, so that it costs the same in a long game."""

SHORT_LOG = 200

FOR_PROGRAMS = Preferences(pace="instant")
"""A program needs no time to follow the bots."""


def _refusals(**reasons: str) -> dict[int | str, dict[str, Any]]:
    return {HTTPStatus[name.upper()].value: {"description": why} for name, why in reasons.items()}


STALE = _refusals(forbidden="Another seat is asked.", conflict="The step is stale.")
UNFINISHED = _refusals(forbidden="The game is not over.")
TOO_OFTEN = _refusals(too_many_requests="Too many in a minute.")


async def _table(
    table_id: str, visitor: AVisitor, bearer: Annotated[object, Depends(HTTPBearer(auto_error=False))]
) -> LiveTable:
    live = await visitor.manager.find(table_id)
    if bearer and visitor.key not in live.room.table.holders:
        raise Refusal(HTTPStatus.UNAUTHORIZED, "unknown-token")
    await actions.come_back(visitor, live)
    return live


ATable = Annotated[LiveTable, Depends(_table)]
Since = Annotated[int, Query(description="The first log line wanted; if negative, how many of the last.")]
WithSeats = Annotated[bool, Query(description="Add `table`, with names and bots, outside the checksum.")]


@router.post("/api/tables", responses=TOO_OFTEN)
async def open_table(body: bodies.NewTable, visitor: AVisitor) -> bodies.OpenedTable:
    """Open a table. Seats count from 0, and those without a bot wait for people."""
    game = find(body.game)
    content = await visitor.queues.loads.run(load, game, None, body.edition)
    players = game.editions[content.edition].default_players if body.players is None else body.players
    if players not in game.players:
        raise invalid("players", low=game.players[0], high=game.players[-1])
    seats = [StoredSeat() for _ in range(players)]
    for number, level in (body.bots or {}).items():
        require_seat(number, players)
        seats[number] = seating.bot_seat(level, FOR_PROGRAMS)
    visitor.rates.tables.spend(visitor.address)
    token, clocks = new_token(), Clocks(body.clocks.turn, body.clocks.reaction)
    settings = body.settings or {}
    live = await actions.open_table(
        visitor, game, key_of(token), seats, settings, clocks, content, body.hints
    )
    return bodies.OpenedTable(id=live.room.table.id, host_token=token)


@router.get(TABLE, response_model=bodies.TableState)
async def read_table(live: ATable, visitor: AVisitor, since: Since = 0) -> Response:
    """The table as the token's seat sees it, or as a spectator does."""
    return await _state_since(live, visitor, since)


@router.post(f"{TABLE}/seats", responses=_refusals(conflict="The table is full."))
async def take_seat(body: bodies.NewSeat, live: ATable, visitor: AVisitor) -> bodies.TakenSeat:
    """Take a seat. Play starts when the last one fills."""
    token, preferences = new_token(), FOR_PROGRAMS.changed("ask_always", body.ask_always)
    sit = partial(seating.sit, key=key_of(token), name=body.name, preferences=preferences, number=body.seat)
    return bodies.TakenSeat(seat=await visitor.manager.change(live, sit), token=token)


@router.post(
    f"{TABLE}/choices",
    response_model=bodies.TableState,
    responses=STALE | {422: {"description": "The option is illegal."}},
)
async def choose(body: bodies.Choice, live: ATable, visitor: AVisitor, since: Since = RECENT) -> Response:
    """Choose. The choice is stored before it is answered."""
    keys = body.options or [str(body.option)]
    await visitor.manager.change(
        live, lambda room: acts.choose(room, _own_seat(room, visitor), body.step, keys), Move(len(keys))
    )
    return await _state_since(live, visitor, since)


@router.post(f"{TABLE}/undo", responses=STALE)
async def undo(body: bodies.AtStep, live: ATable, visitor: AVisitor) -> bodies.TableState:
    """Go back to one's last real choice: never past a roll, a shuffle, a new card or another seat's ask."""
    await visitor.manager.change(live, lambda room: acts.undo(room, _own_seat(room, visitor), body.step))
    return _state(live, visitor)


@router.post(f"{TABLE}/hint", responses=STALE | TOO_OFTEN)
async def hint(body: bodies.AtStep, live: ATable, visitor: AVisitor) -> bodies.Hint:
    """What the strong bot would do, knowing only what this seat knows."""
    plans = await actions.hint(visitor, live, _own_seat(live.room, visitor), body.step)
    match, (keys, reason) = live.room.match, plans[0]
    t = Translator(match.game, visitor.lang, match.content, names(live.room.table, visitor.translator()))
    return bodies.Hint(
        options=[plan.keys[0] for plan in plans],
        plan=keys,
        chance=reason.chance if reason else None,
        reason=words.sentence(reason, t) if reason else "",
    )


@router.post(f"{TABLE}/resign")
async def resign(live: ATable, visitor: AVisitor) -> bodies.TableState:
    """Resign. The last seat left wins; until then a bot plays this one, which cannot win."""
    await visitor.manager.change(live, lambda room: acts.resign(room, _own_seat(room, visitor)))
    return _state(live, visitor)


@router.post(f"{TABLE}/preferences")
async def prefer(body: bodies.Preferences, live: ATable, visitor: AVisitor) -> bodies.TableState:
    """Change what the table answers for this seat, or the bots' pace. What is left out stays as it is."""
    seats = [_own_seat(live.room, visitor)]
    changes = body.model_dump(exclude_none=True)
    await visitor.manager.change(live, partial(acts.prefer, seats=seats, changes=changes))
    return _state(live, visitor)


@router.post(f"{TABLE}/chat", responses=TOO_OFTEN)
async def chat(body: bodies.Message, live: ATable, visitor: AVisitor) -> bodies.TableState:
    """Say something to everyone at the table."""
    await actions.say(visitor, live, _seat(live.room, visitor), body.text)
    return _state(live, visitor)


@router.post(f"{TABLE}/rematch", responses=UNFINISHED)
async def rematch(live: ATable, visitor: AVisitor) -> bodies.Rematch:
    """Open the rematch, or find the one that is open. A seat's clock waits until its token has been there."""
    return bodies.Rematch(id=(await actions.open_rematch(visitor, live, at_once=True)).room.table.id)


@router.get(f"{TABLE}/record", response_model=dict[str, Any], responses=UNFINISHED)
async def record(live: ATable, visitor: AVisitor, seats: WithSeats = False) -> Response:
    """The record of a finished game, secrets and all."""
    room = live.room
    room.require_finished()
    saved = await visitor.queues.downloads.run(saved_games.saved, room.match, room.table, seats)
    return attachment(f"{room.table.game}-{room.table.id}.json", saved)


@router.get("/healthz", responses=_refusals(service_unavailable="The database does not answer."))
async def health(visitor: AVisitor) -> bodies.Health:
    """Whether the server and its database answer."""
    await visitor.queues.reads.run(visitor.manager.store.check)
    return bodies.Health(status="ok")


def _seat(room: Room, visitor: Visitor) -> int | None:
    """The visitor's seat: of several, the one that is asked."""
    seats = room.played_by(visitor.key)
    return room.table.asked if room.table.asked in seats else next(iter(seats), None)


def _own_seat(room: Room, visitor: Visitor) -> int:
    if (seat := _seat(room, visitor)) is None:
        raise forbidden("spectator")
    return seat


async def _state_since(live: LiveTable, visitor: Visitor, since: int) -> Response:
    """The state with any length of log. A long one is written in a thread, a line at a time."""
    room, seat = live.room, _seat(live.room, visitor)
    lines = len(room.match.state.log)
    if (
        min(-since, lines) if since < 0 else lines - since
    ) <= SHORT_LOG or room.table.status == Status.WAITING:
        return Response(_state(live, visitor, since).model_dump_json(), media_type="application/json")
    rest = _state(live, visitor, lines).model_dump_json(exclude={"log"})
    log = await visitor.queues.logs.run(lambda: ",".join(map(json.dumps, room.match.log(seat, since))))
    return Response(f'{{"log":[{log}],{rest[1:]}', media_type="application/json")


def _state(live: LiveTable, visitor: Visitor, since: int = RECENT) -> bodies.TableState:
    room, table = live.room, live.room.table
    seat = _seat(room, visitor)
    # Until play begins a seat can be left and another taken, so no one may see its cards.
    view = None if table.status == Status.WAITING else room.match.view(seat)
    asked = seat is not None and seat == table.asked and not room.resigned(seat)
    return bodies.TableState(
        step=table.step,
        seat=table.asked,
        options=[str(option) for option in room.match.options] if asked else [],
        view=view,
        log=room.match.log(seat, since) if view else [],
        result=view["result"] if view else None,
        you=seat,
        game=table.game,
        edition=table.edition,
        status=table.status,
        settings=table.settings,
        hints=table.hints,
        seats=[
            bodies.SeatState(
                name=each.name if each.open else name,
                bot=each.bot,
                open=each.open,
                connected=each.key is not None and each.key in live.present,
                stand_in=each.standing_in,
                hints=each.hints if table.finished else None,
            )
            for name, each in zip(names(table, visitor.translator()), table.seats, strict=True)
        ],
        chat=[bodies.ChatLine(**asdict(said)) for said in room.chat],
    )
