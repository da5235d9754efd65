"""The work that no request asks for: waking overdue tables, forgetting idle ones, hearing other processes."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from kibitz.server.hall import Hall
from kibitz.server.live import Live
from kibitz.server.refusal import Refusal
from kibitz.server.storage.store import Unavailable

log = logging.getLogger(__name__)

IDLE_SECONDS = 300
ROUND_SECONDS = 1
ORPHANED_AFTER = 3
"""Seconds by which a move must be late before a process takes the table from another."""


class Caretaker:
    def __init__(self, hall: Hall) -> None:
        self.hall = hall
        self._tasks: set[asyncio.Task[None]] = set()
        self._unreadable: set[str] = set()

    @asynccontextmanager
    async def working(self) -> AsyncIterator[None]:
        store = self.hall.store
        self._tasks.add(asyncio.create_task(self._make_rounds()))
        if store.shared:
            from kibitz.server.storage.notices import listen  # It needs the `postgres` extra.

            self._tasks.add(asyncio.create_task(listen(store.engine.url, store.process, self._hear)))
        try:
            yield
        finally:
            tasks = [*self._tasks, *(live.driver for live in self.hall.tables.values() if live.driver)]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def wake_overdue(self) -> None:
        """After a restart, or the death of another process, or a long clock, no one else would."""
        store = self.hall.store
        moment = time.time() - (ORPHANED_AFTER if store.shared else 0)
        for table_id in set(await asyncio.to_thread(store.due, moment)) - self._unreadable:
            try:
                self.hall.take_charge(await self.hall.find(table_id))
            except Refusal:
                self._unreadable.add(table_id)

    def forget_idle(self, seconds: float = IDLE_SECONDS) -> None:
        for table_id, live in list(self.hall.tables.items()):
            if not live.here and not live.lock.locked() and live.used_at < time.monotonic() - seconds:
                del self.hall.tables[table_id]
                if live.driver:
                    live.driver.cancel()

    async def _make_rounds(self) -> None:
        while True:
            try:
                self.forget_idle()
                await self.wake_overdue()
                if self.hall.store.shared:
                    await self._renew_visits()
            except Unavailable as error:
                log.warning("The database is unavailable: %s", error)
            except Exception:
                log.exception("A round of the tables failed")
            await asyncio.sleep(ROUND_SECONDS)

    async def _renew_visits(self) -> None:
        visited = [table_id for table_id, live in self.hall.tables.items() if live.here]
        renewed, deserted = await asyncio.to_thread(self.hall.store.renew_visits, visited)
        for table_id in deserted:
            self._hear(table_id)
        # After an outage the others have taken this process for dead.
        for table_id in set(visited) - renewed:
            await self.hall.tell_visitors(self.hall.tables[table_id])

    def _hear(self, table_id: str | None) -> None:
        for known in list(self.hall.tables) if table_id is None else [table_id]:
            if live := self.hall.tables.get(known):
                task = asyncio.create_task(self._refresh(live))
                self._tasks.add(task)
                task.add_done_callback(self._tasks.discard)

    async def _refresh(self, live: Live) -> None:
        with suppress(Unavailable, Refusal):  # The table's next request catches up, or reports it.
            await self.hall.refresh(live)
