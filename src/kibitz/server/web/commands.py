"""What a page may ask for over its socket: the site's commands, and those that involve other people."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from pydantic import TypeAdapter

from kibitz.server.tables import seating
from kibitz.server.tables.live import LiveTable, Move
from kibitz.server.tables.room import Room
from kibitz.server.web import actions
from kibitz.server.web.routes.bodies import Keys
from kibitz.server.web.table_page import TablePage
from kibitz.server.web.visitor import Visitor
from kibitz.session.refusal import conflict, forbidden
from kibitz.session.state import Status
from kibitz.site.commands import Frame, PageCommands, Reply, T
from kibitz.site.jobs import Advised
from kibitz.table.regions import whole_log

CHANGE_THE_PAGE = ("hint", "reveal", "put-down", "review", "look-back", "replay")
"""The commands that change what one page shows, though the table may stay as it is."""


@dataclass(frozen=True)
class _Limited(Frame):
    options: Keys = field(default_factory=list)


read_frame = partial(TypeAdapter(_Limited).validate_json, strict=True)


class Commands(PageCommands[Room]):
    def __init__(self, visitor: Visitor, live: LiveTable, page: TablePage) -> None:
        super().__init__(page)
        self.visitor, self.live, self._arguments = visitor, live, page.arguments
        self._played_on: dict[tuple[int, int | None], LiveTable] = {}

    @property
    def session(self) -> Room:
        return self.live.room

    async def change(self, edit: Callable[[Room], object]) -> None:
        await self.visitor.manager.change(self.live, edit)

    async def move(self, edit: Callable[[Room], object], choices: int) -> None:
        await self.visitor.manager.change(self.live, edit, Move(choices))

    async def work(self, function: Callable[..., T], *arguments: Any) -> T:
        return await self.visitor.queues.replays.run(function, *arguments)

    async def advise(self, seat: int, step: int) -> list[Advised]:
        return await actions.hint(self.visitor, self.live, seat, step)

    async def want_review(self, seat: int) -> None:
        await actions.want_review(self.visitor, self.live, seat)

    async def read_log(self) -> str:
        return await self.visitor.queues.logs.run(whole_log, *self._arguments(self.live))

    async def obey(self, frame: Frame) -> Reply:
        if frame.do not in ("chat", "ping") and self.live.room.table.status == Status.WAITING:
            raise conflict("table-waiting")
        return await super().obey(frame)

    async def ping(self, frame: Frame) -> None:
        await self.visitor.manager.find(self.live.room.table.id)

    async def chat(self, frame: Frame) -> Reply:
        room, claim = self.live.room, self.screen.claim
        speakers = self.screen.facing(room).seat, claim and claim.seat, *room.played_by(self.visitor.key)
        seat = next((seat for seat in speakers if seat in room.table.seats_of(self.visitor.key)), None)
        await actions.say(self.visitor, self.live, seat, frame.text)
        return {"said": True}

    async def stand_in(self, frame: Frame) -> None:
        number, present = self._seat() if frame.seat is None else frame.seat, self.live.present
        await self.change(lambda room: seating.stand_in(room, self.visitor.key, number, frame.on, present))

    async def play_on(self, frame: Frame) -> Reply:
        if self.visitor.key is None:
            raise forbidden("spectator")
        place = frame.at or 0, frame.seat
        if place not in self._played_on:  # After a double click it is.
            self._played_on = {place: await actions.play_on(self.visitor, self.live, *place)}
        return _go_to(self._played_on[place])

    async def rematch(self, frame: Frame) -> Reply:
        return _go_to(await actions.open_rematch(self.visitor, self.live))


def _go_to(live: LiveTable) -> Reply:
    return {"go": f"/t/{live.room.table.id}"}
