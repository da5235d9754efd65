"""The work that no request asks for: waking overdue tables, forgetting idle ones, hearing other processes."""

import asyncio
import ctypes
import gc
import logging
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from kibitz.server.storage.store import VISITORS, Unavailable
from kibitz.server.tables.live import LiveTable
from kibitz.server.tables.manager import TableManager
from kibitz.server.workers.queue import Busy
from kibitz.server.workers.tasks import Tasks
from kibitz.session.refusal import Refusal

log = logging.getLogger(__name__)

IDLE_SECONDS = 300
ROUND_SECONDS = 1
TIDY_SECONDS = 60
LULL_SECONDS = 5
UNUSED_CONTENTS = 8
BLOCKS_OF_A_TABLE = 15_000
"""About what a table takes with its pages, as `sys.getallocatedblocks` counts."""
REMOVAL_SECONDS = 3600
ORPHANED_AFTER = 3
"""Seconds by which a move must be late before a process takes the table from another."""


class Housekeeping:
    def __init__(self, manager: TableManager, remove_after_days: int | None = None) -> None:
        self.manager, self.remove_after_days = manager, remove_after_days
        self._tasks = Tasks()
        self._unreadable: set[str] = set()
        self._tables_left = False
        self._blocks, self._tables = sys.getallocatedblocks(), 0
        """What was in memory after the last full collection."""

    @asynccontextmanager
    async def working(self) -> AsyncIterator[None]:
        store = self.manager.store
        self._tasks.start(self._make_rounds())
        self._tasks.start(self._tidy_often())
        if self.remove_after_days:
            self._tasks.start(self._remove_often(self.remove_after_days))
        if store.shared:
            from kibitz.server.storage.notices import listen  # It needs the `postgres` extra.

            self._tasks.start(listen(store.engine, store.process, self._hear))
        try:
            yield
        finally:
            await self._tasks.cancel()

    async def wake_overdue(self) -> None:
        """After a restart, or the death of another process, or a long clock, no one else would."""
        store = self.manager.store
        moment = time.time() - (ORPHANED_AFTER if store.shared else 0)
        due = set(await self.manager.queues.reads.run(store.due, moment)) - self._unreadable
        await asyncio.gather(*map(self._wake, due))

    async def _wake(self, table_id: str) -> None:
        try:
            self.manager.take_charge(await self.manager.find(table_id))
        except Unavailable:
            pass
        except Refusal as refusal:
            if refusal.reason == "unreadable":
                self._unreadable.add(table_id)

    def forget_idle(self, seconds: float = IDLE_SECONDS) -> None:
        for table_id, live in list(self.manager.tables.items()):
            if not live.here and not live.lock.locked() and live.used_at < time.monotonic() - seconds:
                del self.manager.tables[table_id]
                if live.autoplay:
                    live.autoplay.cancel()
                self._tables_left = True

    async def tidy(self, seconds: float = IDLE_SECONDS) -> None:
        """End idle workers, and give the memory of forgotten tables back to the system."""
        self.manager.pdf_pool.rest(seconds)
        for queue in self.manager.queues.by_name().values():
            queue.rest(seconds)
        if self._should_collect():
            gc.collect()
            self._tables_left = False
            self._blocks, self._tables = sys.getallocatedblocks(), len(self.manager.tables)
            await self.manager.queues.reads.run(_trim)

    def _should_collect(self) -> bool:
        """A full collection holds up all tables, so it waits for a lull unless there is much to be gained."""
        tables, contents = self.manager.tables.values(), self.manager.loader.contents.values()
        is_lull = all(live.room.table.changed_at < time.time() - LULL_SECONDS for live in tables)
        # A content and its drawings refer to each other, so nothing else frees them.
        unused = set(map(id, contents)) - {id(live.room.match.content) for live in tables}
        needed = self._blocks + BLOCKS_OF_A_TABLE * max(len(tables) - self._tables, 0)
        has_doubled = sys.getallocatedblocks() > 2 * needed
        return (is_lull and self._tables_left) or len(unused) > UNUSED_CONTENTS or has_doubled

    async def remove_abandoned(self, days: float) -> None:
        """One at a time, so that no move waits long for the database. A table in memory is in use."""
        store, queues, since = self.manager.store, self.manager.queues, time.time() - days * 24 * 3600
        removed = 0
        for table_id in await queues.reads.run(store.abandoned, since):
            if table_id not in self.manager.tables:
                removed += await queues.writes.run(store.remove, table_id, since)
        if removed:
            log.warning("Removed %s tables that had not changed for %s days", removed, days)

    async def _remove_often(self, days: float) -> None:
        while True:
            await asyncio.sleep(TIDY_SECONDS)  # After a restart, open pages have come back by then.
            with suppress(Unavailable, Busy):
                await self.remove_abandoned(days)
            await asyncio.sleep(REMOVAL_SECONDS)

    async def _tidy_often(self) -> None:
        while True:
            await asyncio.sleep(TIDY_SECONDS)
            with suppress(Busy):
                await self.tidy()

    async def _make_rounds(self) -> None:
        while True:
            try:
                self.forget_idle()
                await self.wake_overdue()
                if self.manager.store.shared:
                    await self._renew_visits()
            except (Unavailable, Busy) as error:
                log.warning("The database is unavailable: %s", error)
            except Exception:
                log.exception("A round of the tables failed")
            await asyncio.sleep(ROUND_SECONDS)

    async def _renew_visits(self) -> None:
        visited = [table_id for table_id, live in self.manager.tables.items() if live.here]
        renewed, deserted = await self.manager.queues.writes.run(self.manager.store.renew_visits, visited)
        for table_id in deserted:
            self._hear(table_id + VISITORS)
        # After an outage the others have taken this process for dead.
        for table_id in set(visited) - renewed:
            if live := self.manager.tables.get(table_id):
                await self.manager.tell_visitors(live)

    def _hear(self, subject: str | None) -> None:
        visitors = subject is None or subject.endswith(VISITORS)
        for known in list(self.manager.tables) if subject is None else [subject.removesuffix(VISITORS)]:
            # A table that no one here watches or moves catches up at its next request.
            if (live := self.manager.tables.get(known)) and (visitors or live.here or live.ours):
                self._tasks.start(self._refresh(live, visitors))

    async def _refresh(self, live: LiveTable, visitors: bool) -> None:
        with suppress(Unavailable, Refusal):  # The table's next request catches up, or reports it.
            await self.manager.refresh(live, visitors)


def _trim() -> None:
    """The GNU C library keeps freed memory until it is asked for it."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
