"""Moves one table's bots, and answers for a seat whose clock has run out."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from functools import partial

from kibitz.engine import PASS
from kibitz.server.storage.store import Unavailable
from kibitz.server.tables.live import LiveTable, Move, comes_before
from kibitz.server.tables.room import Room
from kibitz.server.workers.bot_pool import BotPool
from kibitz.session import acts, timing
from kibitz.session.refusal import Refusal
from kibitz.session.state import STAND_IN
from kibitz.site.jobs import BotPlans

log = logging.getLogger(__name__)

Change = Callable[[LiveTable, Callable[[Room], None], Move], Awaitable[None]]

LEISURE_SECONDS = 0.03
"""What may be added to a bot's pause, so that its move can share another's transaction."""


async def autoplay(live: LiveTable, bot_pool: BotPool, change: Change) -> None:
    """Runs until the table waits for a person with no clock, or another process takes it over."""

    async def think(room: Room, level: str, budget: timing.Budget) -> list[str]:
        return await bot_pool.choose(room.position, level, budget, gives_way=_only_bots(room))

    plans = BotPlans(think)
    while live.ours and (wake_at := live.room.table.wake_at) is not None:
        room, news = live.room, live.news
        level = room.bot_for(room.table.asked or 0)
        try:
            if level:
                await plans.choice(room, level)  # A bot thinks during its pause.
            if news.is_set() or await comes_before(news, wake_at):
                continue
            passes = not level and PASS in room.match.options
            key = str(PASS) if passes else await plans.choice(room, level or STAND_IN)
            is_unattended = _only_bots(room)
            has_leisure = wake_at > room.table.asked_at and not is_unattended
            move = Move(choices=1, by_bot=True, leisure=LEISURE_SECONDS * has_leisure)
            # Bots among themselves never wait for anyone, and would otherwise fill the event loop.
            async with bot_pool.queues.unattended_moves.place() if is_unattended else nullcontext():
                await change(live, partial(acts.answer_for, step=room.table.step, key=key), move)
        except Refusal:
            await comes_before(news, time.time() + 1)  # Someone else was first, or the server is busy.
        except Unavailable as error:
            log.warning("Table %s waits for the database: %s", room.table.id, error)
            await asyncio.sleep(1)


def _only_bots(room: Room) -> bool:
    return all(room.bot_for(seat) for seat in range(room.match.players))
