"""A room is a session on the server, with its chat: all that a request can read or change."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field

from kibitz.engine import Content, Match
from kibitz.engine.copying import copier
from kibitz.engine.opening import Opening
from kibitz.engine.registry import find
from kibitz.server.keys import Key, new_table_id
from kibitz.server.storage.document import StoredSeat, StoredTable
from kibitz.server.workers.bot_pool import Position
from kibitz.session import acts
from kibitz.session.state import Clocks, Session
from kibitz.table.sitting import Said


@dataclass
class Room(Session):
    """The manager changes only drafts, so a room that it has handed out stays as it is."""

    table: StoredTable
    now: float = field(default_factory=time.time)
    chat: tuple[Said, ...] = ()
    fork_seconds: float = 0
    """What a copy of the match costs. It grows with the steps of the turn in hand."""
    _spare: Match | None = None

    @staticmethod
    def around(match: Match, host: Key, seats: Sequence[StoredSeat], clocks: Clocks) -> "Room":
        """A new table for this match."""
        table = StoredTable(
            id=new_table_id(),
            game=match.game.id,
            rules=match.opening.rules_version,
            settings=match.settings,
            content=match.content.digest,
            edition=match.edition,
            seed=f"{match.opening.seed:032x}",
            host=host,
            seats=list(seats),
            clocks=clocks,
            resumed=match.step > 0,
        )
        return Room(table, match)

    def draft(self) -> "Room":
        """A copy to change."""
        return Room(copier(StoredTable)(self.table, None), self.spare_match(), chat=self.chat)

    def spare_match(self) -> Match:
        match, self._spare = self._spare or self.match.fork(), None
        return match

    def ready(self) -> "Room":
        """Before the room is handed out: make its next draft's match.

        Only a match's first fork writes to it, so after this several threads may fork it at once.
        """
        began = time.thread_time()
        self._spare = self.match.fork()
        self.fork_seconds = time.thread_time() - began
        return self

    @property
    def position(self) -> Position:
        return Position(self.table.id, self.table.rewinds, self.match)

    def conclude(self) -> None:
        """After any change: make the table's next version."""
        acts.conclude(self)
        asked = self.table.asked
        self.table.waits_for = None if asked is None or self.bot_for(asked) else self.table.seats[asked].key
        self.table.winners = list(self.match.result.winners) if self.match.result else None
        self.table.version += 1
        self.table.changed_at = self.now


def opening_of(table: StoredTable, content: Content) -> Opening:
    game, seed = find(table.game), int(table.seed, 16)
    return Opening.checked(game, len(table.seats), table.settings, content, seed, table.rules)
