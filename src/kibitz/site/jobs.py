"""The long work behind a table's page: a bot's move, a hint, and a slice of a review."""

import secrets
import time
from collections.abc import Awaitable, Callable
from typing import Generic, NamedTuple, TypeVar

from kibitz.api import take_step
from kibitz.bots.levels import bot
from kibitz.engine import PASS, Match, Seat
from kibitz.review import Reason, Review, explain, reviewing
from kibitz.review.walk import MOST_STEPS
from kibitz.session import timing
from kibitz.session.preferences import automatic
from kibitz.session.refusal import conflict, forbidden, require_seat
from kibitz.session.state import Session, Table, made_for

S = TypeVar("S", bound=Session)


class Advised(NamedTuple):
    keys: list[str]
    reason: Reason | None = None


def choice(match: Match, level: str, seconds: float) -> list[str]:
    """The bot's option, and those with which it means to follow it."""
    player = bot(level, seconds=seconds)
    first = player.choose(match)
    return [str(option) for option in (first, *player.plan)]


def advice(match: Match, level: str, seconds: float) -> list[Advised]:
    """The bot's best few plans, and the reason for the first."""
    best, *others = ([*map(str, plan)] for plan in bot(level, seed=0, seconds=seconds).plans(match))
    return [Advised(best, explain(match, best, seconds=seconds / 2)), *map(Advised, others)]


def is_legal(match: Match, key: str) -> bool:
    return any(str(option) == key for option in match.options)


class BotPlans(Generic[S]):
    """Remembers a bot's plan, so that it does not think again for each part of a move, or after each chat."""

    def __init__(self, think: Callable[[S, str, timing.Budget], Awaitable[list[str]]]) -> None:
        self._think = think
        self._plan: dict[tuple[int | None, int], str] = {}

    async def choice(self, session: S, level: str) -> str:
        """What the bot chooses. If it fails: a pass, or any legal option."""
        seat, step, options = session.match.seat, session.table.step, session.match.options
        planned = self._plan.get((seat, step))
        if planned and is_legal(session.match, planned):
            return planned
        keys = []
        # In a window even a lone pass is thought about, and so takes as long as a real decision.
        if len(options) > 1 or session.in_window:
            keys = await self._think(session, level, timing.budget(session, level))
        keys = keys or [str(PASS if PASS in options else secrets.choice(options))]
        self._plan = {(seat, at): key for at, key in enumerate(keys, step)}
        return keys[0]


def require_reviewable(match: Match, seat: Seat) -> None:
    if not match.over:
        raise forbidden("unfinished")
    require_seat(seat, match.players)
    if match.step > MOST_STEPS:
        raise conflict("too-long-to-review", limit=MOST_STEPS)


def unasked(played: Match, seat: int, table: Table) -> set[int]:
    """The seat's steps that were not its player's: a clock's, a stand-in's, and passes by preference."""
    match, preferences = Match(played.opening), table.seats[seat].preferences
    found = made_for(seat, [*table.timeouts, *table.stood_in], played.step)
    for step in played.steps():
        if match.seat == seat and len(match.options) > 1 and str(automatic(match, preferences)) == step:
            found.add(match.step)
        take_step(match, step)
    return found


def review_further(match: Match, seat: int, so_far: Review | None, skip: set[int], seconds: float) -> Review:
    """A review after about so many more seconds. A new one comes back as soon as it has its graph."""
    growing = reviewing(match, seat, so_far, skip=skip)
    found, deadline = next(growing), time.monotonic() + seconds
    while so_far and next(growing, None) and time.monotonic() < deadline:
        pass
    return found
