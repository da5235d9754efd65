"""Tables that come from another game: a rematch, and play from some point of a finished game."""

from dataclasses import replace

from kibitz.api import start
from kibitz.engine import Match
from kibitz.server.keys import Key, new_table_id
from kibitz.server.storage.document import StoredSeat
from kibitz.server.tables.room import Room
from kibitz.session.refusal import forbidden
from kibitz.session.rematch import afresh, playing_on
from kibitz.session.state import Clocks


def propose_rematch(room: Room, key: Key | None) -> None:
    """Name the rematch. The name is stored first, so that all who ask end up at one table."""
    room.require_finished()
    if room.table.rematch is None:
        if key not in room.table.holders:
            raise forbidden("spectator")
        room.table.rematch = new_table_id()


def rematch(room: Room, proposer: Key | None) -> Room:
    """The same people, bots, settings and content, and a new deal. The other people have yet to come."""
    table = room.table
    match = start(table.game, len(table.seats), None, table.settings, room.match.content)
    seats = [replace(afresh(seat), awaited=seat.key not in (None, proposer)) for seat in table.seats]
    sequel = Room.around(match, table.host, seats, table.clocks)
    sequel.table.id, sequel.table.hints = table.rematch or sequel.table.id, table.hints
    sequel.table.studio, sequel.table.resumed = table.studio, table.studio is not None
    return sequel


def play_on(room: Room, match: Match, key: Key, number: int | None, name: str) -> Room:
    """A table at which `key` plays seat `number` of this match. Bots stay; others' seats are open."""
    table = room.table
    seats = playing_on(table.seats, match, StoredSeat(name=name, key=key), number)
    timeouts, stood_in = (
        [replace(each, until=min(each.until, match.step)) for each in moves if each.since < match.step]
        for moves in (table.timeouts, table.stood_in)
    )
    match.reseed()
    sequel = Room.around(match, key, seats, Clocks())
    sequel.table.timeouts, sequel.table.stood_in, sequel.table.staged = timeouts, stood_in, table.staged
    return sequel
