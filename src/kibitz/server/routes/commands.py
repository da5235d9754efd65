"""What a page may ask for over its socket."""

import asyncio
from functools import partial
from typing import Any, Literal

from pydantic import BaseModel, StrictBool, StrictInt

from kibitz.server import seating, services, turns
from kibitz.server.live import Live
from kibitz.server.model import Status
from kibitz.server.reader import Reader
from kibitz.server.refusal import conflict, forbidden, invalid
from kibitz.server.room import eventful_steps
from kibitz.server.routes.bodies import Keys
from kibitz.server.screen import Reviewing, Screen
from kibitz.table.regions import whole_log
from kibitz.table.sitting import Review

Reply = dict[str, Any]

CHANGE_THE_SCREEN = ("hint", "reveal", "review")
"""The commands that change what one page shows, though the table may stay as it is."""


class Frame(BaseModel):
    do: Literal[
        "choose", "undo", "hint", "resign", "chat", "prefer", "stand-in", "pass-ahead", "reveal", "no-one",
        "history", "review", "play-on", "rematch", "ping",
    ]  # fmt: skip
    step: StrictInt = -1
    options: Keys = []
    seat: StrictInt | None = None
    at: StrictInt | None = None
    name: str = ""
    value: StrictBool | str = ""
    text: str = ""
    on: StrictBool = True
    reveal: StrictBool = False


class Commands:
    """One method for each `Frame.do`. What it returns is sent along with the regions that changed."""

    def __init__(self, reader: Reader, live: Live, screen: Screen) -> None:
        self.reader, self.live, self.screen = reader, live, screen
        self.change = partial(reader.hall.change, live)

    async def obey(self, frame: Frame) -> Reply:
        if frame.do not in ("chat", "ping") and self.live.room.table.status == Status.WAITING:
            raise conflict("table-waiting")
        return await getattr(self, frame.do.replace("-", "_"))(frame) or {}

    async def ping(self, frame: Frame) -> None:
        await self.reader.hall.find(self.live.room.table.id)

    async def choose(self, frame: Frame) -> None:
        if not frame.options:
            raise invalid("illegal")
        await self.change(partial(turns.choose, seat=self._seat(), step=frame.step, keys=frame.options))

    async def undo(self, frame: Frame) -> None:
        await self.change(partial(turns.undo, seat=self._seat(), step=frame.step))

    async def hint(self, frame: Frame) -> None:
        if frame.on:
            keys = await services.hint(self.reader, self.live.room, self._seat(), frame.step)
            self.screen.hint = frame.step, keys
        else:
            self.screen.hint = None

    async def resign(self, frame: Frame) -> None:
        await self.change(partial(turns.resign, seat=self._seat()))

    async def chat(self, frame: Frame) -> None:
        seats = self.live.room.screen(self.reader.key)
        seat = self.screen.shown if self.screen.shown in seats else next(iter(seats), None)
        await services.say(self.reader, self.live, seat, frame.text)

    async def prefer(self, frame: Frame) -> None:
        seats, shown = self.screen.tunes(self.live.room), self.screen.facing(self.live.room).seat
        if not seats:
            raise forbidden("spectator")
        if frame.name == "react" and shown is not None:
            seats = (shown,)
        await self.change(partial(seating.prefer, seats=seats, changes={frame.name: frame.value}))

    async def stand_in(self, frame: Frame) -> None:
        number, present = self._seat() if frame.seat is None else frame.seat, self.live.present
        await self.change(lambda room: seating.stand_in(room, self.reader.key, number, frame.on, present))

    async def pass_ahead(self, frame: Frame) -> None:
        await self.change(partial(turns.pass_in_advance, seats=[self._seat()], step=frame.step))

    async def no_one(self, frame: Frame) -> None:
        await self.change(partial(turns.pass_in_advance, seats=self._seats(), step=frame.step))

    async def reveal(self, frame: Frame) -> None:
        """On a shared screen: this player has taken it, or wants to react."""
        seats, facing = self._seats(), self.screen.facing(self.live.room)
        if frame.seat is None or frame.seat not in seats:
            raise forbidden("not-your-seat")
        if facing.anyone_reacts:
            await self.change(partial(turns.react, screen=seats, seat=frame.seat, step=frame.step))
        else:
            self.screen.shown = frame.seat

    async def history(self, frame: Frame) -> Reply:
        return {"regions": {"history": whole_log(*self.screen.outlook(self.live))}}

    async def review(self, frame: Frame) -> None:
        room, before = self.live.room, self.screen.reviewing
        if frame.at is None:
            self.screen.reviewing = None
            return
        if frame.seat is not None and frame.seat not in range(room.match.players):
            raise invalid("no-such-seat", last=room.match.players - 1)
        match = await services.rewound(room, frame.at, before.match if before else None)
        stops = before.review.stops if before else await asyncio.to_thread(eventful_steps, room.match)
        review = Review(match.step, room.match.step, frame.reveal, stops)
        self.screen.reviewing = Reviewing(match, frame.seat, review)

    async def play_on(self, frame: Frame) -> Reply:
        if self.reader.key is None:
            raise forbidden("spectator")
        return _go_to(await services.play_on(self.reader, self.live, frame.at or 0, frame.seat))

    async def rematch(self, frame: Frame) -> Reply:
        return _go_to(await services.rematch(self.reader, self.live))

    def _seats(self) -> tuple[int, ...]:
        if not (seats := self.live.room.screen(self.reader.key)):
            raise forbidden("spectator")
        return seats

    def _seat(self) -> int:
        """The seat whose cards are on the screen, and which alone may act."""
        self._seats()
        if (seat := self.screen.facing(self.live.room).seat) is None:
            raise forbidden("not-your-turn")
        return seat


def _go_to(live: Live) -> Reply:
    return {"go": f"/t/{live.room.table.id}"}
