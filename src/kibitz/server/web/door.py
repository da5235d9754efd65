"""Lets each visitor's requests in one at a time.

Routing a request and writing its answer take the event loop about as long as a move does. Forty requests
that came together would do that back to back, and then fill every thread.
"""

import asyncio
from collections.abc import Callable
from contextlib import ExitStack
from weakref import WeakValueDictionary

from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kibitz.server.workers.line import sender
from kibitz.server.workers.queue import Busy, LoopQueue
from kibitz.session.refusal import Refusal

HELD_SECONDS = 0.05
"""A request that takes longer is waiting for something, and lets the next one in."""
ROOM, PATIENCE = 2000, 30


class Door:
    """Middleware. A request holds its address's door until it is answered, a socket until its first frame."""

    def __init__(self, app: ASGIApp, explain: Callable[[HTTPConnection, Refusal], Response]) -> None:
        self.app, self.explain = app, explain
        self._doors = WeakValueDictionary[str, LoopQueue]()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        sender.set(address := connection.client.host if connection.client else "")
        if (door := self._doors.get(address)) is None:
            door = self._doors[address] = LoopQueue(at_once=1, room=ROOM, patience=PATIENCE)
        try:
            await door.enter()
        except Busy as busy:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close"})
            else:
                await self.explain(connection, busy)(scope, receive, send)
            return

        async def answer(message: Message) -> None:
            if message["type"] != "websocket.accept":
                held.close()
            await send(message)

        with ExitStack() as held:
            held.callback(door.leave)
            held.callback(asyncio.get_running_loop().call_later(HELD_SECONDS, held.close).cancel)
            await self.app(scope, receive, answer)
