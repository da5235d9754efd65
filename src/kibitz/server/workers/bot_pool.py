"""Bots think in worker processes, so that a slow or broken one costs only its own table a moment."""

import asyncio
import logging
import time
from dataclasses import replace
from typing import NamedTuple
from weakref import WeakKeyDictionary

from kibitz.engine import Match
from kibitz.server.workers import jobs
from kibitz.server.workers.jobs import NO_CONTENT, T, Think, Update
from kibitz.server.workers.process import Worker
from kibitz.server.workers.queue import Busy, ProcessQueue
from kibitz.server.workers.queues import Queues
from kibitz.session.state import STAND_IN
from kibitz.session.timing import SEARCHING, Budget
from kibitz.site.jobs import Advised, advice, choice, is_legal

log = logging.getLogger(__name__)

KEPT_SECONDS = 300
"""How long a worker keeps its copy of a match about which it is not asked."""


class Position(NamedTuple):
    table: str
    rewinds: int
    """While this stays the same, the table's match only grows."""
    match: Match


class Copy(NamedTuple):
    """What the server knows of a worker's copy of a match."""

    rewinds: int
    length: int
    content: tuple[str, str]
    used_at: float


class BotPool:
    grace = 5.0
    """A worker that outstays its bot's time by so many seconds ends, and is later replaced."""

    def __init__(self, queues: Queues) -> None:
        self.queues = queues
        self._copies: WeakKeyDictionary[Worker, dict[str, Copy]] = WeakKeyDictionary()

    async def choose(self, position: Position, level: str, budget: Budget, gives_way: bool) -> list[str]:
        """The bot's keys, the first of them legal. Empty if it failed. Raises `Busy`."""
        queue = self.queues.strong_bots if level == SEARCHING else self.queues.bots
        try:
            keys = await self._ask(queue, choice, position, level, budget, gives_way)
        except Busy:
            if level != SEARCHING:
                raise
            # A quicker bot's move is better than a table that stands still.
            return await self.choose(position, STAND_IN, budget, gives_way)
        return keys if keys and is_legal(position.match, keys[0]) else []

    async def advise(self, position: Position, budget: Budget) -> list[Advised]:
        """The searching bot's best few plans, each with a legal first key. Empty if the bot failed."""
        plans = await self._ask(self.queues.hints, advice, position, SEARCHING, budget, gives_way=False)
        return [plan for plan in plans if is_legal(position.match, plan.keys[0])]

    async def _ask(
        self, queue: ProcessQueue, think: Think[T], at: Position, level: str, budget: Budget, gives_way: bool
    ) -> list[T]:
        def consult(worker: Worker) -> tuple[list[T], float]:
            due, cap = time.monotonic() + budget.at_least, budget.thinking + self.grace
            try:
                update = _update(self._copies.setdefault(worker, {}), at)
                return worker.call(jobs.decide, update, cap, think, level, budget.thinking), due
            except Exception:
                worker.close()  # What it has of the match is no longer known.
                raise

        def knows_the_table(worker: Worker) -> bool:
            return at.table in self._copies.get(worker, ())

        try:
            answer, due = await queue.lend(consult, gives_way, knows_the_table)
        except Busy:
            raise
        except Exception as error:
            log.warning("A %s bot of %s gave no answer: %s", level, at.match.game.id, error)
            return []
        await asyncio.sleep(due - time.monotonic())
        return answer


def _update(copies: dict[str, Copy], position: Position) -> Update:
    """What brings a worker with these copies up to date. They are kept in the order of their last use."""
    table, rewinds, match = position
    content, now, forgotten = (match.game.id, match.content.digest), time.monotonic(), []
    known = copies.pop(table, None)
    while copies and copies[oldest := next(iter(copies))].used_at < now - KEPT_SECONDS:
        forgotten.append(oldest)
        del copies[oldest]
    if known and known.rewinds == rewinds and known.length <= match.step:
        update = Update(table, match.steps(known.length), forgotten)
    else:
        alike = table if known else next((id for id, copy in copies.items() if copy.content == content), None)
        opening = replace(match.opening, content=NO_CONTENT) if alike else match.opening
        update = Update(table, match.steps(), forgotten, opening, alike)
    copies[table] = Copy(rewinds, match.step, content, now)
    return update
