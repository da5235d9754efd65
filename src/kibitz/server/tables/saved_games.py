"""A saved game is a record with one more field, `table`, which says who played.

The record's checksum does not cover that field, and a reader that does not know it passes over it.
"""

import json
from contextlib import suppress
from dataclasses import asdict

from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from kibitz.api import replay
from kibitz.bots.levels import all_levels
from kibitz.content.limits import MAX_ID_LENGTH
from kibitz.engine import BadRecord, Match
from kibitz.server.keys import Key
from kibitz.server.limits import RECORD_STEPS, checked_record
from kibitz.server.storage.document import Staged, StoredSeat, StoredTable
from kibitz.server.tables.room import Room
from kibitz.session.state import STAND_IN, Clocks, Status, Timeout
from kibitz.site.names import checked_name, who_played

_BEFORE_JSON = b"\xef\xbb\xbf\xff\xfe\0 \t\r\n"  # byte order marks and spaces


class SavedSeat(BaseModel):
    name: str = ""
    bot: str | None = None
    hints: int = Field(default=0, ge=0, le=10**9)


class SavedTable(BaseModel):
    seats: list[SavedSeat]
    timeouts: list[Timeout] = []
    stood_in: list[Timeout] = []


def saved(match: Match, table: StoredTable, with_seats: bool) -> bytes:
    """The record as JSON. It says if its deal was picked, and if that is wanted, who played."""
    record = match.record()
    if table.staged:
        record["staged"] = asdict(table.staged)
    if with_seats:
        record["table"] = who_played(table)
    return json.dumps(record, ensure_ascii=False, separators=(",", ":")).encode()


def uploaded(text: bytes, key: Key) -> Room:
    """A finished record to look through, or a waiting room in which an unfinished one goes on."""
    if not text.lstrip(_BEFORE_JSON).startswith((b"{", b"[")):
        raise BadRecord("this is not a saved game, which is a .json file; cards go on a game's set-up page")
    record = checked_record(text)
    match = replay(record)
    table = _who_played(record.get("table"), match.players)
    seats = [
        StoredSeat(name=seat.name and checked_name(seat.name), bot=seat.bot, hints=seat.hints)
        for seat in table.seats
    ]
    if not match.over:
        match.reseed()
        for number in match.state.resigned:
            seats[number].bot = STAND_IN
    room = Room.around(match, key, seats, Clocks())
    room.table.status = Status.OVER if match.over else Status.WAITING
    # They are written again with every move, so only those within the game are kept.
    room.table.timeouts, room.table.stood_in = (
        [each for each in moves if 0 <= each.since <= each.until <= match.step]
        for moves in (table.timeouts, table.stood_in)
    )
    with suppress(ValidationError):
        staged = TypeAdapter(Staged).validate_python(record.get("staged"))
        if staged.seat in range(match.players) and len(staged.card) <= MAX_ID_LENGTH:
            room.table.staged = staged
    return room


def _who_played(field: object, players: int) -> SavedTable:
    if field is None:
        return SavedTable(seats=[SavedSeat()] * players)
    spoilt = BadRecord('the list of players is spoilt; without the field "table" the game will open')
    try:
        table = SavedTable.model_validate(field)
    except ValidationError:
        raise spoilt from None
    if (
        len(table.seats) != players
        or any(seat.bot not in (None, *all_levels()) for seat in table.seats)
        or any(each.seat not in range(players) for each in table.timeouts + table.stood_in)
        or len(table.timeouts + table.stood_in) > RECORD_STEPS
    ):
        raise spoilt
    return table
