"""Stores changes in groups: all that come while one transaction is on its way to the disk share the next."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from kibitz.server.storage.store import Change, Outdated, Store, Unavailable

Waiting = tuple[Change, asyncio.Future[None]]


class Commits:
    """Its thread does nothing else. A table has one change here at a time, which bounds the queue."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.transactions = self.failures = 0
        self._waiting: list[Waiting] = []
        self._writing: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="kibitz-commits")

    async def commit(self, change: Change, leisure: float = 0) -> None:
        """Returns once the change is on disk. Raises `Outdated` or `Unavailable`.

        For `leisure` seconds it begins no transaction, in the hope of sharing another's.
        """
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((change, stored))
        if leisure:
            await asyncio.wait([stored], timeout=leisure)
        if not stored.done():
            self._writing = self._writing or asyncio.create_task(self._write())
        await stored

    def close(self) -> None:
        self._thread.shutdown()

    async def _write(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            await self._store(group)
        self._writing = None

    async def _store(self, group: list[Waiting]) -> None:
        changes, loop = [change for change, _ in group], asyncio.get_running_loop()
        try:
            outdated = await loop.run_in_executor(self._thread, self.store.replace, changes)
        except Exception as error:
            self.failures += 1
            if type(error) is Unavailable:
                # Those who came meanwhile have waited for the same database, and would only wait again.
                group, self._waiting = group + self._waiting, []
            elif len(group) > 1:  # One of them is at fault, and the others must not fail with it.
                for each in group:
                    await self._store([each])
                return
            for _, stored in group:
                _answer(stored, error)
        else:
            self.transactions += 1
            for change, stored in group:
                _answer(stored, Outdated() if change.new.id in outdated else None)


def _answer(stored: asyncio.Future[None], error: Exception | None) -> None:
    if stored.cancelled():
        return
    if error:
        stored.set_exception(error)
    else:
        stored.set_result(None)
