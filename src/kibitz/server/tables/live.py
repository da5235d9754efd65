"""A table while it is in this process's memory."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from kibitz.server.keys import Key
from kibitz.server.tables.room import Room
from kibitz.server.workers.queue import Places
from kibitz.table.regions import Drawing
from kibitz.table.sitting import Findings

T = TypeVar("T")

SLOW_SECONDS = 0.03
"""A usual change or drawing takes less than a tenth of this."""
REMEMBERED_SECONDS = 10
CROWD = 12
"""With more pages than this, a table's drawing is slow however quick each of them is."""
USUAL_CHOICES = 10
"""The most choices in one move that the event loop plays itself."""


class Move(NamedTuple):
    """What is known beforehand of a change that only answers asks."""

    choices: int
    by_bot: bool = False
    leisure: float = 0
    """Seconds for which no one would miss it."""


NO_MOVE = Move(choices=0)
"""Any other change. It may take long, as an undo does."""


@dataclass
class Cost:
    """Notes when a piece of some work was slow."""

    slow_until: float = 0

    def timed(self, work: Callable[[], T]) -> T:
        began = time.thread_time()
        try:
            return work()
        finally:
            if time.thread_time() - began > SLOW_SECONDS:
                self.slow_until = time.monotonic() + REMEMBERED_SECONDS


@dataclass(eq=False)
class LiveTable:
    room: Room
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held while the room is being replaced."""
    news: asyncio.Event = field(default_factory=asyncio.Event)
    """Set at the next change. Take it before reading the room, and no change can be missed."""
    here: list[Key | None] = field(default_factory=list)
    """The holder of each socket that is open to this process."""
    elsewhere: list[Key | None] = field(default_factory=list)
    ours: bool = False
    """Whether this process is the one to move the bots and watch the clock: it made the last change."""
    moved_by_bot: bool = False
    """Whether the last change was a bot's or a clock's, whose drawing gives way to that of people's."""
    autoplay: asyncio.Task[None] | None = None
    spectator_pages: dict[tuple[int | None, str], Drawing] = field(default_factory=dict)
    """What spectators have been shown since the last change. A crowd of them costs one rendering."""
    findings: dict[int, Findings] = field(default_factory=dict)
    """The reviews that have been asked for, by seat."""
    used_at: float = field(default_factory=time.monotonic)
    changing: Cost = field(default_factory=Cost)
    drawing: Cost = field(default_factory=Cost)
    drawing_turn: Places = field(default_factory=lambda: Places(at_once=1, room=1000, patience=30))
    """Lets one page at a time into the queues for drawing, so that tables take turns there."""

    def is_slow(self, cost: Cost) -> bool:
        """Whether a very long turn, or a designer's content, has lately made this kind of work dear here."""
        return self.room.fork_seconds > SLOW_SECONDS or time.monotonic() < cost.slow_until

    @property
    def present(self) -> list[Key | None]:
        return self.here + self.elsewhere

    def announce(self) -> None:
        news, self.news = self.news, asyncio.Event()
        self.spectator_pages.clear()
        news.set()


async def comes_before(news: asyncio.Event, moment: float | None) -> bool:
    """Wait for the news, but not past a moment on the wall clock."""
    try:
        async with asyncio.timeout(None if moment is None else moment - time.time()):
            await news.wait()
    except TimeoutError:
        return False
    return True
