"""Keeps an open page up to date. Each socket has its own tasks, so a slow reader holds up only itself."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from typing import Any

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from kibitz.server import failures, limits, services, waiting
from kibitz.server.live import Live
from kibitz.server.model import Status
from kibitz.server.reader import AReader, Reader
from kibitz.server.refusal import Refusal
from kibitz.server.routes.commands import CHANGE_THE_SCREEN, Commands, Frame
from kibitz.server.screen import Screen
from kibitz.server.storage.store import Unavailable

router = APIRouter(prefix="/t/{table_id}")

NO_SUCH_TABLE, TRY_LATER = 4404, 1013
SEND_SECONDS = 30
"""A reader who takes longer over one frame is dropped. The page then reconnects, and catches up."""

Draw = Callable[[Reader, Live, Screen], dict[str, Any]]


@router.websocket("/ws")
async def table_socket(table_id: str, socket: WebSocket, reader: AReader) -> None:
    await _serve(table_id, socket, reader, _table)


@router.websocket("/waiting")
async def waiting_socket(table_id: str, socket: WebSocket, reader: AReader) -> None:
    await _serve(table_id, socket, reader, _waiting_room)


def _table(reader: Reader, live: Live, screen: Screen) -> dict[str, Any]:
    if live.room.table.status == Status.WAITING:
        return {"go": f"/t/{live.room.table.id}"}
    return {"regions": screen.regions(live)}


def _waiting_room(reader: Reader, live: Live, screen: Screen) -> dict[str, Any]:
    if live.room.table.status != Status.WAITING:
        return {"go": f"/t/{live.room.table.id}"}
    return {"regions": waiting.regions(reader, live)}


async def _serve(table_id: str, socket: WebSocket, reader: Reader, draw: Draw) -> None:
    await socket.accept()
    code = TRY_LATER
    try:
        live = await reader.hall.find(table_id)
        async with reader.hall.visit(live, reader.key):
            await services.come_back(reader, live)
            await Conversation(socket, reader, live, draw).run()
    except Refusal as refusal:
        code = NO_SUCH_TABLE if refusal.status == HTTPStatus.NOT_FOUND else TRY_LATER
    except (Unavailable, WebSocketDisconnect, TimeoutError):
        pass
    with suppress(RuntimeError, WebSocketDisconnect):  # It is closed already.
        await socket.close(code)


class Conversation:
    def __init__(self, socket: WebSocket, reader: Reader, live: Live, draw: Draw) -> None:
        self.socket, self.reader, self.live, self.draw = socket, reader, live, draw
        self.screen = Screen(reader.key, reader.translator())
        self.commands = Commands(reader, live, self.screen)
        self._sent: dict[str, int] = {}
        self._drawn_before: asyncio.Event | None = None
        self._sending = asyncio.Lock()

    async def run(self) -> None:
        """Until the reader leaves."""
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
            except failures.EXPECTED as error:
                await self._write({"error": self.reader.told(failures.as_refusal(self.reader, error))})
                continue
            if "go" in reply:
                await self._write(reply)
            else:
                await self._send(reply.get("regions", {}), redraw=frame.do in CHANGE_THE_SCREEN)

    def _read(self, text: str) -> Frame:
        self.reader.rates.frames.spend(str(id(self)))
        limits.check_nesting(text.encode())
        return Frame.model_validate_json(text)

    async def _send(self, more: dict[str, str], redraw: bool = False) -> None:
        """Send the regions that differ from what this page has, and some `more`."""
        async with self._sending:
            frame: dict[str, Any] = {"step": self.live.room.table.step, "regions": {}}
            if redraw or self._drawn_before is not self.live.news:
                self._drawn_before = self.live.news
                frame |= self.draw(self.reader, self.live, self.screen)
            changed = {
                name: html for name, html in frame["regions"].items() if self._sent.get(name) != hash(html)
            }
            self._sent |= {name: hash(html) for name, html in changed.items()}
            await self._write(frame | {"regions": changed | more})

    async def _write(self, frame: dict[str, Any]) -> None:
        async with asyncio.timeout(SEND_SECONDS):
            await self.socket.send_text(json.dumps(frame, ensure_ascii=False))
