"""Who sits where, and all else that people do at a table besides playing.

Each function changes a draft, or raises `Refusal`.
"""

from collections.abc import Collection, Mapping

from kibitz.api import start
from kibitz.bots.levels import all_levels
from kibitz.content import load
from kibitz.content.loader import is_own
from kibitz.engine.editions import all_settings
from kibitz.engine.settings import Value, spell
from kibitz.server.keys import Key
from kibitz.server.limits import CHAT_KEPT, checked_chat
from kibitz.server.storage.document import StoredSeat, StoredTable
from kibitz.server.tables.room import Room
from kibitz.session import acts
from kibitz.session.preferences import Preferences
from kibitz.session.refusal import conflict, forbidden, invalid, require_seat
from kibitz.session.state import Clocks, Status
from kibitz.site.names import checked_name
from kibitz.table.past import narrated
from kibitz.table.sitting import Said


def bot_seat(level: str, preferences: Preferences) -> StoredSeat:
    if level not in all_levels():
        raise invalid("no-such-bot", levels=", ".join(all_levels()))
    return StoredSeat(bot=level, preferences=preferences)


def sit(room: Room, key: Key, name: str, preferences: Preferences, number: int | None = None) -> int:
    """Take that seat, or the first open one."""
    name = checked_name(name)
    if room.table.status != Status.WAITING:
        raise conflict("table-full")
    seats = room.table.seats
    if number is None:
        number = next(at for at, seat in enumerate(seats) if seat.open)
    if not _seat(room, number).open:
        raise conflict("seat-taken")
    seats[number] = StoredSeat(name=name, key=key, preferences=preferences)
    begin_if_full(room)
    return number


def add_bot(room: Room, key: Key | None, number: int, level: str, preferences: Preferences) -> None:
    if not may_give_away(room.table, key, number):
        _require_host(room, key)
    if not (_seat(room, number).open or _seat(room, number).awaited):
        raise conflict("seat-taken")
    room.table.seats[number] = bot_seat(level, preferences)
    begin_if_full(room)


def free_seat(room: Room, key: Key | None, number: int) -> None:
    room.require(Status.WAITING)
    if number not in room.table.seats_of(key) and not may_give_away(room.table, key, number):
        _require_host(room, key)
    _seat(room, number)
    room.table.seats[number] = StoredSeat()


def may_give_away(table: StoredTable, key: Key | None, number: int) -> bool:
    """Any player may give up waiting for someone to join a rematch, as that may be the host."""
    awaited = [at for at, seat in enumerate(table.seats) if seat.awaited]
    return table.status == Status.WAITING and key in table.people and number in awaited


def configure(
    room: Room,
    key: Key | None,
    players: int | None,
    settings: Mapping[str, object],
    clocks: Clocks,
    edition: str = "",
    hints: bool = True,
) -> None:
    """The host's changes in the waiting room. With fewer players, the last open seats go.

    Another edition brings its own settings, but for those that the host has changed, and the nearest
    number of players that it allows.
    """
    _require_host(room, key)
    table = room.table
    table.clocks, table.hints = clocks, hints
    if table.resumed:
        return
    players = len(table.seats) if players is None else players
    game, content, settings = room.match.game, room.match.content, {**table.settings, **settings}
    if edition not in ("", table.edition) and may_change_edition(room):
        usual = all_settings(game, content.settings)
        settings = {name: value for name, value in settings.items() if not _same(value, usual.get(name, ""))}
        content, wanted = load(game, edition=edition), players
        players = min(game.editions[edition].players, key=lambda count: (abs(count - wanted), -count))
    match = start(game, players, int(table.seed, 16), settings, content)
    spare = [at for at, seat in enumerate(table.seats) if seat.open][::-1]
    if len(table.seats) - len(spare) > players:
        raise conflict("too-few-seats")
    for at in spare[: max(len(table.seats) - players, 0)]:
        del table.seats[at]
    table.seats += [StoredSeat() for _ in range(players - len(table.seats))]
    table.edition, table.content = match.edition, content.digest
    table.settings, room.match = match.settings, narrated(match.opening, ())
    begin_if_full(room)


def may_change_edition(room: Room) -> bool:
    """Uploaded content was laid over one edition, and a saved game was begun with one."""
    return not room.table.resumed and is_own(room.match.game, room.match.content)


def _same(chosen: object, usual: Value) -> bool:
    """A form sends each value as text."""
    return chosen in (usual, spell(usual))


def begin_if_full(room: Room) -> None:
    if room.table.status == Status.WAITING and not any(s.open or s.awaited for s in room.table.seats):
        acts.begin(room)


def say(room: Room, seat: int | None, text: str) -> None:
    name = "" if seat is None else room.table.seats[seat].name
    room.chat = (*room.chat, Said(name=name, text=checked_chat(text), seat=seat))[-CHAT_KEPT:]
    room.table.said += 1


def presides(table: StoredTable, key: Key | None, present: Collection[Key | None]) -> bool:
    """The host looks after abandoned seats, and in the host's absence any player does."""
    return key == table.host or (key in table.people and table.host not in present)


def stand_in(room: Room, key: Key | None, number: int, on: bool, present: Collection[Key | None]) -> None:
    """Hand a seat to a bot, or take it back."""
    room.require(Status.PLAYING)
    seat = _seat(room, number)
    own = number in room.table.seats_of(key)
    if not own and not (on and seat.key and presides(room.table, key, present)):
        raise forbidden("not-your-seat")
    if not own and seat.key in present:
        raise conflict("not-abandoned")
    seat.abandoned = not own
    acts.stand_in(room, number, on)


def come_back(room: Room, key: Key | None) -> None:
    for number in room.table.seats_of(key):
        acts.arrive(room, number)
        if (seat := room.table.seats[number]).abandoned:
            seat.standing_in = seat.abandoned = False
    begin_if_full(room)
    acts.settle(room)


def offer_link(room: Room, key: Key | None, number: int, link: Key) -> None:
    """A new private link for the seat. Any earlier one stops working."""
    if number not in room.table.seats_of(key):
        raise forbidden("not-your-seat")
    room.table.seats[number].link = link


def follow_link(room: Room, key: Key, link: Key) -> None:
    """Move a seat to whoever holds its private link. A host's last seat takes the table with it."""
    table = room.table
    seat = next((seat for seat in table.seats if seat.link == link), None)
    if seat is None and key in table.people:
        return  # The link was followed twice.
    if seat is None:
        raise forbidden("dead-link")
    left, seat.key, seat.link = seat.key, key, None
    if table.host == left and left not in table.people:
        table.host = key


def _require_host(room: Room, key: Key | None) -> None:
    if key != room.table.host:
        raise forbidden("not-host")
    room.require(Status.WAITING)


def _seat(room: Room, number: int) -> StoredSeat:
    require_seat(number, len(room.table.seats))
    return room.table.seats[number]
