"""All the tables. Every change goes through here: made on a draft, stored, and only then shown."""

import asyncio
import json
import logging
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import TypeVar

from kibitz.api import take_step
from kibitz.engine import RulesError
from kibitz.server.keys import TABLE_ID, Key
from kibitz.server.limits import SOCKETS_AT_A_TABLE
from kibitz.server.storage.store import Change, Outdated, Store, Stored, Unavailable
from kibitz.server.tables.autoplay import autoplay
from kibitz.server.tables.commits import Commits
from kibitz.server.tables.live import CROWD, NO_MOVE, USUAL_CHOICES, LiveTable, Move
from kibitz.server.tables.loading import Loader
from kibitz.server.tables.reviews import Reviews
from kibitz.server.tables.room import Room
from kibitz.server.workers.bot_pool import BotPool
from kibitz.server.workers.pdf_pool import PdfPool
from kibitz.server.workers.queue import Busy, LoopQueue, Queue
from kibitz.server.workers.queues import Queues
from kibitz.server.workers.tasks import Tasks
from kibitz.session.refusal import Refusal, missing
from kibitz.session.state import Status

log = logging.getLogger(__name__)
T = TypeVar("T")


class TableManager:
    def __init__(self, store: Store, crashes: Path) -> None:
        self.store = store
        self.crashes = crashes
        self.queues = Queues()
        self.bot_pool = BotPool(self.queues)
        self.pdf_pool = PdfPool(self.queues.pdfs)
        self.reviews = Reviews(store, self.queues)
        self.commits = Commits(store)
        self.loader = Loader(store, self.queues)
        self.tables: dict[str, LiveTable] = {}
        self.on_change: Callable[[float], None] = lambda seconds: None
        """Is told how long each change took, from its arrival until it was stored."""
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._closing = False

    async def add(self, room: Room) -> LiveTable:
        """Open a new table. If its seats are full, play begins."""
        room = await self.loader.opened(room)
        table, match = room.table, room.match
        if await self.queues.writes.run(lambda: self.store.add(table, match.steps(), match.content.rows)):
            self.tables.setdefault(table.id, LiveTable(room))
        live = await self.find(table.id)
        self.take_charge(live)
        return live

    async def find(self, table_id: str) -> LiveTable:
        """The table as it now is in the database."""
        if live := self.tables.get(table_id):
            live.used_at = time.monotonic()
            # Another process may have acknowledged a change whose notice is still on its way.
            if self.store.shared:
                version = await self.queues.reads.run(self.store.version, table_id)
                if version != live.room.table.version:
                    await self.refresh(live, visitors=False)
            return live
        if not TABLE_ID.fullmatch(table_id):
            raise missing("no-such-table")
        # All of a table's pages come back together after a restart, and share one replay.
        if table_id not in self._loading:
            self._loading[table_id] = asyncio.create_task(self._load(table_id))
        return await asyncio.shield(self._loading[table_id])

    async def _load(self, table_id: str) -> LiveTable:
        try:
            if (stored := await self.queues.reads.run(self.store.load, table_id)) is None:
                raise missing("no-such-table")
            live = self.tables.setdefault(table_id, LiveTable(await self.loader.restored(stored)))
        finally:
            del self._loading[table_id]
        if self.store.shared:
            await self.refresh(live)
        return live

    async def change(self, live: LiveTable, edit: Callable[[Room], T], move: Move = NO_MOVE) -> T:
        """Apply `edit` to a draft, and store it. If anything fails, the table is as it was."""
        # A sender who hangs up must not stop a change between the database and memory.
        return await asyncio.shield(self._change(live, edit, move))

    async def _change(self, live: LiveTable, edit: Callable[[Room], T], move: Move) -> T:
        arrived = time.monotonic()
        async with live.lock:
            try:
                return await self._commit(live, edit, move, arrived)
            except RulesError as error:
                await self.queues.writes.run(self.keep_record, live.room.table.id, error)
                await self._commit(live, _stop, NO_MOVE, time.monotonic())
                raise Refusal(HTTPStatus.INTERNAL_SERVER_ERROR, "table-stopped") from None

    async def draw(
        self,
        live: LiveTable,
        draw: Callable[..., T],
        arguments: Callable[[], Sequence[object]],
        one_step: bool = False,
    ) -> T:
        """Draw one of the table's pages, from the `arguments` that it has when its turn comes.

        The event loop itself draws only a step of a game as it ships.
        """
        is_slow = live.is_slow(live.drawing) or len(live.here) > CROWD
        if one_step and not is_slow and not self.loader.is_uploaded(live.room.table):
            await self.queues.steps.take_turn(gives_way=live.moved_by_bot)
            return live.drawing.timed(partial(draw, *arguments()))
        queue = self.queues.slow_drawings if is_slow else self.queues.drawings
        async with live.drawing_turn.place():
            return await queue.run(live.drawing.timed, partial(draw, *arguments()))

    async def refresh(self, live: LiveTable, visitors: bool = True) -> None:
        """Catch up with what other processes have done, and with who has a socket to them."""
        async with live.lock:
            await self._catch_up(live)
            if visitors:
                live.elsewhere = await self.queues.reads.run(
                    self.store.visitors_elsewhere, live.room.table.id
                )
                live.announce()

    def take_charge(self, live: LiveTable) -> None:
        """See to it that this table's bots move and its clock runs."""
        live.ours = not self._closing
        if live.room.table.wake_at is not None and (live.autoplay is None or live.autoplay.done()):
            live.autoplay = asyncio.create_task(autoplay(live, self.bot_pool, self.change))

    @asynccontextmanager
    async def visit(self, live: LiveTable, key: Key | None) -> AsyncIterator[None]:
        """Count someone as present. Spectators cannot crowd out a player."""
        rivals = live.here.count(key) if key in live.room.table.holders else len(live.here)
        if rivals >= SOCKETS_AT_A_TABLE:
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, "crowded", limit=SOCKETS_AT_A_TABLE)
        live.here.append(key)
        try:
            await self.tell_visitors(live)
            yield
        finally:
            live.here.remove(key)
            live.used_at = time.monotonic()
            await self.tell_visitors(live)

    async def tell_visitors(self, live: LiveTable) -> None:
        live.announce()
        if self.store.shared:
            async with live.lock:
                with suppress(Unavailable, Busy):
                    await self.queues.writes.run(self.store.set_visitors, live.room.table.id, list(live.here))

    def keep_record(self, name: str, error: RulesError) -> None:
        """Save the record of a crash, for `kibitz replay` and a bug report."""
        file = self.crashes / f"{name}.json"
        try:
            self.crashes.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps(error.record), "utf-8")
        except OSError:
            log.exception("Table %s has stopped, and its record could not be saved", name)
        else:
            log.error("Table %s has stopped. Its record is in %s", name, file, exc_info=error)

    async def close(self) -> None:
        """Stop the bots, and let the changes that are under way reach the disk."""
        self._closing = True
        tables = list(self.tables.values())
        await Tasks(live.autoplay for live in tables if live.autoplay).cancel()
        await self.reviews.close()
        for live in tables:
            await live.lock.acquire()
        self.commits.close()
        for queue in self.queues.by_name().values():
            queue.close()
        self.store.engine.dispose()

    async def _commit(self, live: LiveTable, edit: Callable[[Room], T], move: Move, arrived: float) -> T:
        while True:
            queue = self._queue_for(live, move)
            if time.monotonic() - arrived > queue.patience:
                raise Busy
            result, new, change = await queue.run(live.changing.timed, partial(_edited, live.room, edit))
            if change is None:
                return result
            try:
                await self.commits.commit(change, move.leisure)
            except Outdated:
                await self._catch_up(live)
                continue
            live.room, live.used_at, live.moved_by_bot = new, time.monotonic(), move.by_bot
            live.announce()
            self.take_charge(live)
            self.on_change(live.used_at - arrived)
            return result

    async def _catch_up(self, live: LiveTable) -> None:
        known = live.room
        stored = await self.queues.reads.run(self.store.news, known.table, known.chat)
        if stored is None:
            self.tables.pop(known.table.id, None)
            live.ours = False
            raise missing("no-such-table")
        if stored.table.version == known.table.version:
            return
        if stored.first:
            queue = self._queue_for(live, Move(len(stored.steps)))
            live.room = await queue.run(live.changing.timed, partial(_caught_up, known, stored))
        else:
            live.room = await self.loader.restored(stored)
        live.ours = live.moved_by_bot = False
        live.announce()

    def _queue_for(self, live: LiveTable, move: Move) -> Queue | LoopQueue:
        if live.is_slow(live.changing):
            return self.queues.slow_changes
        is_usual = 0 < move.choices <= USUAL_CHOICES and not self.loader.is_uploaded(live.room.table)
        return self.queues.steps if is_usual else self.queues.changes


def _edited(old: Room, edit: Callable[[Room], T]) -> tuple[T, Room, Change | None]:
    """What `edit` gives, the draft that it changed, and what there is to store."""
    result = edit(new := old.draft())
    if new.match.step == old.match.step and new.table == old.table:
        return result, old, None
    new.conclude()
    played = new.match.steps(min(old.table.length, new.table.length))
    said = new.chat[-1] if new.table.said != old.table.said else None
    content = new.match.content.rows if new.table.content != old.table.content else None
    return result, new.ready(), Change(old.table, new.table, played, said, content)


def _caught_up(old: Room, stored: Stored) -> Room:
    match = old.spare_match()
    for step in stored.steps:
        take_step(match, step)
    return Room(stored.table, match, chat=stored.chat).ready()


def _stop(room: Room) -> None:
    room.table.status = Status.STOPPED
