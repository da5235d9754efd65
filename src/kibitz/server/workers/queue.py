"""A bounded queue for one kind of work, with threads or processes of its own."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus
from itertools import cycle
from typing import TypeVar, TypeVarTuple

from kibitz.server.workers.line import Line
from kibitz.server.workers.process import Worker
from kibitz.session.refusal import Refusal

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

RETRY_SECONDS = 5
GIVEN_WAY = 7
"""Work that gives way lets so many others go first, and then has a turn."""


class Busy(Refusal):
    def __init__(self) -> None:
        super().__init__(HTTPStatus.SERVICE_UNAVAILABLE, "busy", seconds=RETRY_SECONDS)


class Places:
    """Lets in `at_once` pieces of work, while `room` more wait for `patience` seconds. Others get `Busy`."""

    def __init__(self, *, at_once: int, room: int, patience: float) -> None:
        self.at_once, self.room, self.patience = at_once, room, patience
        self.running = self.refused = 0
        self._first, self._last = Line(), Line()
        self._turns = cycle([self._first] * GIVEN_WAY + [self._last])

    @property
    def waiting(self) -> int:
        return len(self._first) + len(self._last)

    @asynccontextmanager
    async def place(self, gives_way: bool = False) -> AsyncIterator[None]:
        """One of the `at_once` places. Work that `gives_way` waits behind the rest, in a room of its own."""
        await self.enter(gives_way)
        try:
            yield
        finally:
            self.leave()

    def rest(self, idle_seconds: float) -> None:
        """Give back what has not been used for so long."""

    def close(self) -> None:
        """Give back everything."""

    async def enter(self, gives_way: bool = False) -> None:
        if self.running < self.at_once:
            self.running += 1
            return
        line = self._last if gives_way else self._first
        if len(line) < self.room:
            called = line.join()
            try:
                async with asyncio.timeout(self.patience):
                    await called.wait()
                return
            except (TimeoutError, asyncio.CancelledError) as error:
                if called.is_set():
                    self.leave()
                else:
                    line.quit(called)
                if not isinstance(error, TimeoutError):
                    raise
        self.refused += 1
        raise Busy

    def leave(self) -> None:
        if line := next(self._turns) or self._first or self._last:
            line.call_next()
        else:
            self.running -= 1


class Queue(Places):
    """Has a thread for each of its places."""

    def __init__(self, *, at_once: int, room: int, patience: float) -> None:
        super().__init__(at_once=at_once, room=room, patience=patience)
        self._threads = ThreadPoolExecutor(at_once, thread_name_prefix="kibitz")

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Call `work` in a thread. A thread cannot be stopped, so it keeps its place if the caller leaves."""
        await self.enter()
        running = asyncio.get_running_loop().run_in_executor(self._threads, work, *arguments)
        running.add_done_callback(lambda _: self.leave())
        return await asyncio.shield(running)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)


class LoopQueue(Places):
    """For work so short that handing it to a thread would cost as much. The event loop does it itself."""

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        await self.take_turn()
        return work(*arguments)

    async def take_turn(self, gives_way: bool = False) -> None:
        """The turn lasts until the caller next waits."""
        await self.enter(gives_way)
        self.leave()

    def leave(self) -> None:
        """The loop reads its sockets before it gives another turn."""
        asyncio.get_running_loop().call_soon(super().leave)


class ProcessQueue(Queue):
    """Its work runs in processes, at a lower priority, and is ended `deadline` seconds after it arrived."""

    def __init__(self, *, at_once: int, room: int, patience: float, deadline: int, niceness: int) -> None:
        super().__init__(at_once=at_once, room=room, patience=patience)
        self.deadline, self.niceness = deadline, niceness
        self._idle: list[tuple[Worker, float]] = []

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Call a module's function in a worker. Its arguments and its result must pickle."""
        return await self.lend(lambda worker: worker.call(work, *arguments))

    async def lend(
        self, use: Callable[[Worker], T], gives_way: bool = False, suits: Callable[[Worker], bool] = bool
    ) -> T:
        """Call `use` in a thread, with a worker to itself: if it can be, one that `suits` it."""
        with suppress(TimeoutError):
            async with asyncio.timeout(self.deadline), self.place(gives_way):
                return await self._with_worker(self._take(suits), use)
        self.refused += 1
        raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "too-slow", limit=self.deadline)

    def rest(self, idle_seconds: float) -> None:
        while self._idle and self._idle[0][1] <= time.monotonic() - idle_seconds:
            self._threads.submit(self._idle.pop(0)[0].close)

    def close(self) -> None:
        while self._idle:
            self._idle.pop()[0].close()
        super().close()

    def _take(self, suits: Callable[[Worker], bool]) -> Worker:
        """Of several, the one that was used last, so that the others can rest."""
        suitable = [at for at, (worker, _) in enumerate(self._idle) if suits(worker)] or [-1]
        return self._idle.pop(suitable[-1])[0] if self._idle else Worker(self.niceness)

    async def _with_worker(self, worker: Worker, use: Callable[[Worker], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, use, worker)
        except asyncio.CancelledError:
            worker.kill()
            raise
        finally:
            if not worker.ended:
                self._idle.append((worker, time.monotonic()))
