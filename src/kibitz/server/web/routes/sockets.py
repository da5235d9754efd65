"""Keeps an open page up to date. Each socket has its own tasks, so a slow visitor holds up only itself."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from kibitz.server import limits
from kibitz.server.storage.store import Unavailable
from kibitz.server.tables.live import LiveTable
from kibitz.server.web import actions, errors, results, waiting_room
from kibitz.server.web.commands import CHANGE_THE_PAGE, Commands, read_frame
from kibitz.server.web.table_page import TablePage
from kibitz.server.web.visitor import AVisitor, Visitor
from kibitz.session.refusal import Refusal
from kibitz.session.screen import Screen
from kibitz.session.state import Status
from kibitz.site.commands import Frame
from kibitz.table import assets

router = APIRouter(prefix="/t/{table_id}")

NO_SUCH_TABLE, TRY_LATER = 4404, 1013
SEND_SECONDS = 30
"""A visitor who takes longer over one frame is dropped. The page then reconnects, and catches up."""

Draw = Callable[[Visitor, LiveTable, TablePage], Awaitable[dict[str, Any]]]


@router.websocket("/ws")
async def table_socket(table_id: str, socket: WebSocket, visitor: AVisitor) -> None:
    await _serve(table_id, socket, visitor, partial(_table, _build_of(socket)))


@router.websocket("/waiting")
async def waiting_socket(table_id: str, socket: WebSocket, visitor: AVisitor) -> None:
    await _serve(table_id, socket, visitor, partial(_waiting_room, {}))


def _build_of(socket: WebSocket) -> str | None:
    """That of the page which opened it, or None for a program. The pages of release 0.1.0 do not say."""
    is_browser = socket.headers.get("user-agent", "").startswith("Mozilla/")
    return socket.query_params.get("build", "" if is_browser else None)


async def _table(build: str | None, visitor: Visitor, live: LiveTable, page: TablePage) -> dict[str, Any]:
    # A page that stayed open through an upgrade cannot show this release's frames, and so loads again.
    is_outdated = build is not None and build != assets.build(live.room.match.game)
    if is_outdated or live.room.table.status == Status.WAITING:
        return {"go": f"/t/{live.room.table.id}"}
    if live.room.match.over and not page.suggested and visitor.key in live.room.table.people:
        page.suggested = True
        with suppress(Refusal, Unavailable):  # The end screen can do without.
            page.suggestion = await results.suggestion(visitor, live.room)
    return await page.frame(visitor.manager, live)


async def _waiting_room(
    sent: dict[str, str], visitor: Visitor, live: LiveTable, page: TablePage
) -> dict[str, Any]:
    await visitor.queues.steps.take_turn(gives_way=True)
    if live.room.table.status != Status.WAITING:
        return {"go": f"/t/{live.room.table.id}"}
    regions = waiting_room.regions(visitor, live)
    changed = {name: html for name, html in regions.items() if sent.get(name) != html}
    sent |= changed
    return {"regions": changed}


async def _serve(table_id: str, socket: WebSocket, visitor: Visitor, draw: Draw) -> None:
    await socket.accept()
    code = TRY_LATER
    try:
        live = await visitor.manager.find(table_id)
        async with visitor.manager.visit(live, visitor.key):
            await actions.come_back(visitor, live)
            await Conversation(socket, visitor, live, draw).run()
    except Refusal as refusal:
        code = NO_SUCH_TABLE if refusal.status == HTTPStatus.NOT_FOUND else TRY_LATER
    except (Unavailable, WebSocketDisconnect, TimeoutError):
        pass
    with suppress(RuntimeError, WebSocketDisconnect):  # It is closed already.
        await socket.close(code)


class Conversation:
    def __init__(self, socket: WebSocket, visitor: Visitor, live: LiveTable, draw: Draw) -> None:
        self.socket, self.visitor, self.live, self.draw = socket, visitor, live, draw
        self.page = TablePage(Screen(visitor.key), visitor.translator())
        self.commands = Commands(visitor, live, self.page)
        self._drawn_before: asyncio.Event | None = None
        self._sending = asyncio.Lock()

    async def run(self) -> None:
        """Until the visitor leaves."""
        tasks = [asyncio.create_task(self._follow()), asyncio.create_task(self._listen())]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            await done.pop()
        finally:
            for task in tasks:
                task.cancel()

    async def _follow(self) -> None:
        """Send the latest state. Changes that come while a frame is on its way are sent as one."""
        while True:
            news = self.live.news
            if self._drawn_before is not news:
                await self._send({})
            await news.wait()

    async def _listen(self) -> None:
        while (message := await self.socket.receive())["type"] != "websocket.disconnect":
            try:
                frame = self._read(message.get("text") or "")
                reply = await self.commands.obey(frame)
            except errors.EXPECTED as error:
                reply = {"error": self.visitor.told(errors.as_refusal(self.visitor, error))}
            if reply.keys() & {"error", "go", "said"}:
                await self._write(reply)
            elif frame.do == "choose":
                continue  # It has had its turn, and its answer is the frame that follows the change.
            else:
                await self._send(reply.get("regions", {}), redraw=frame.do in CHANGE_THE_PAGE)
            # Frames that came together would otherwise be answered in one stretch.
            await self.visitor.queues.steps.take_turn()

    def _read(self, text: str) -> Frame:
        self.visitor.rates.frames.spend(str(id(self)))
        limits.check_nesting(text.encode())
        return read_frame(text)

    async def _send(self, more: dict[str, str], redraw: bool = False) -> None:
        """Send what this page lacks, and some `more` regions."""
        async with self._sending:
            frame: dict[str, Any] = {"step": self.live.room.table.step, "regions": {}}
            if redraw or self._drawn_before is not self.live.news:
                self._drawn_before = self.live.news
                frame |= await self.draw(self.visitor, self.live, self.page)
            await self._write(frame | {"regions": frame["regions"] | more})

    async def _write(self, frame: dict[str, Any]) -> None:
        async with asyncio.timeout(SEND_SECONDS):
            await self.socket.send_text(to_json(frame).decode())
