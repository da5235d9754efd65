"""What both the API and the page's socket do, where that takes more than one change to one table."""

import asyncio
from collections.abc import Sequence
from functools import partial
from typing import Any

from kibitz.api import start
from kibitz.engine import Content, Game, Match
from kibitz.server import seating, sequels, timing, turns, worker
from kibitz.server.keys import Key
from kibitz.server.limits import checked_chat
from kibitz.server.live import Live
from kibitz.server.model import Clocks, Seat
from kibitz.server.reader import Reader
from kibitz.server.refusal import conflict
from kibitz.server.room import Room, advanced, narrated


async def open_table(
    reader: Reader,
    game: Game[Any],
    host: Key,
    seats: Sequence[Seat],
    settings: dict[str, object],
    clocks: Clocks,
    content: Content | None = None,
) -> Live:
    match = await asyncio.to_thread(start, game, len(seats), None, settings, content)
    return await reader.hall.add(Room.around(match, host, seats, clocks))


async def rematch(reader: Reader, live: Live) -> Live:
    if live.room.table.rematch is None:
        reader.rates.tables.spend(reader.address)
    await reader.hall.change(live, partial(sequels.propose_rematch, key=reader.key))
    return await reader.hall.add(sequels.rematch(live.room))


async def play_on(reader: Reader, live: Live, at: int, seat: int | None) -> Live:
    reader.rates.tables.spend(reader.address)
    match = await rewound(live.room, at)
    return await reader.hall.add(sequels.play_on(live.room, match, reader.enrol(), seat, reader.name))


async def rewound(room: Room, at: int, near: Match | None = None) -> Match:
    """A finished game's match after its first `at` steps. `near` is one from earlier, to go on from."""
    room.require_finished()
    steps = room.match.steps()[: max(at, 0)]
    if near and near.step <= len(steps):
        return await asyncio.to_thread(advanced, near.fork(), steps[near.step :])
    return await asyncio.to_thread(narrated, room.match.opening, steps)


async def hint(reader: Reader, room: Room, seat: int, step: int) -> list[str]:
    """What the strong bot would do, from what this seat has seen."""
    turns.require_asked(room, seat, step)
    reader.rates.hints.spend(reader.key or reader.address)
    keys = await reader.hall.thinkers.ask(worker.advice, room.match, timing.SEARCHING, timing.HINT)
    if not keys:
        raise conflict("no-hint")
    return keys


async def come_back(reader: Reader, live: Live) -> None:
    """Whoever looks at the table, on its page or through the API, has not abandoned their seat."""
    if any(seat.abandoned and seat.key == reader.key for seat in live.room.table.seats):
        await reader.hall.change(live, partial(seating.come_back, key=reader.key))


async def say(reader: Reader, live: Live, seat: int | None, text: str) -> None:
    text = checked_chat(text)
    # A spectator can make up a new key for each message, but not a new address.
    reader.rates.messages.spend(reader.address if seat is None else reader.key or "")
    await reader.hall.change(live, partial(seating.say, seat=seat, text=text))
