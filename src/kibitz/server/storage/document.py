"""What is stored about a table, apart from the steps of its match and its chat.

A table is kept as one JSON document, so a new field needs a default and no migration.
"""

from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic import TypeAdapter

from kibitz.engine.content import FIRST
from kibitz.session.state import Occupant, Table


@dataclass(kw_only=True)
class StoredSeat(Occupant):
    abandoned: bool = False
    """It was someone else who called the stand-in, which leaves as soon as this person is back."""
    link: str | None = None
    """The key of the private link that moves this seat to another device, until it is used."""


@dataclass(frozen=True)
class Staged:
    """The deal was picked for this card: it is in a hand, in play or on top of a deck, or turns up later."""

    card: str
    place: Literal["hand", "play", "top", "later"]
    seat: int
    setting: str | None = None
    """One that was changed to let the card in."""


@dataclass(frozen=True)
class FromStudio:
    title: str
    draft: str | None = None
    """At a designer's own table, the draft to go back to."""
    playtest: str | None = None
    """At a playtester's, the link under which they can answer."""


@dataclass(kw_only=True)
class StoredTable(Table):
    """A session's table, with what it takes to find it and to play its match again."""

    id: str
    game: str
    rules: int
    settings: dict[str, Any]
    content: str
    """The digest under which the content's rows are stored."""
    edition: str = FIRST
    seed: str = field(repr=False)
    host: str
    seats: list[StoredSeat]
    rematch: str | None = None
    studio: FromStudio | None = None
    staged: Staged | None = None
    resumed: bool = False
    """The settings and the number of players are fixed: play goes on from a record, or tests a draft."""
    winners: list[int] | None = None
    """Once the game is over. Release 0.1.0 did not store them."""
    version: int = 0
    """Rises with every change. A change is stored only over the version from which it was made."""
    said: int = 0
    changed_at: float = 0
    waits_for: str | None = None
    """The key of the person who is asked, unless a bot answers for them."""

    @property
    def people(self) -> set[str]:
        """The holders of seats."""
        return {seat.key for seat in self.seats if seat.key}

    @property
    def holders(self) -> set[str]:
        return self.people | {self.host}

    def hand_over(self, old: str, new: str) -> None:
        """Make the next version, in which all that one key held is another's."""
        for seat in self.seats:
            if seat.key == old:
                seat.key, seat.link = new, None
        self.host = new if self.host == old else self.host
        self.waits_for = new if self.waits_for == old else self.waits_for
        self.version += 1

    def to_json(self) -> str:
        return _JSON.dump_json(self).decode()

    @staticmethod
    def from_json(document: str) -> "StoredTable":
        return _JSON.validate_json(document)


_JSON = TypeAdapter(StoredTable)
