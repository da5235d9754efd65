"""Everything on the table."""

from dataclasses import dataclass
from typing import Any

from kibitz.abilities import Ongoing
from kibitz.engine import Card, Face, Seat, State, Zone
from kibitz.titles.unicornio.rules.settings import Settings
from kibitz.titles.unicornio.rules.startups import Asset, Startup, Target
from kibitz.titles.unicornio.schema.components import UnicornioContent


@dataclass(slots=True)
class Announcement:
    """UN-15: a card that has been played, and waits for its window to close."""

    seat: Seat
    face: Face
    card: Card
    target: Target | None
    paid: int = 0  # how many cards its price took


class Exposure:
    """What can be touched in these startups. They never change, so copies of the state share it."""

    __slots__ = ("decoys", "immune", "selections", "shielded", "startups")

    def __init__(self, startups: list[Startup], shielded: list[Target], decoys: list[Target]) -> None:
        self.startups, self.shielded, self.decoys = startups, shielded, decoys
        self.immune: dict[str, list[Target]] = {}  # by the name of a verb
        self.selections: dict[Any, list[Target]] = {}


class UnicornioState(State[Settings, UnicornioContent]):
    # For each seat. A deck, a hand and a discard pile only ever hold their owner's cards.
    decks: tuple[Zone, ...]
    hands: tuple[Zone, ...]
    discards: tuple[Zone, ...]
    buried: tuple[Zone, ...]  # UN-3
    startups: list[Startup]
    played_lightning: list[bool]  # UN-14: in this turn
    passed: list[bool]  # UN-18: passed in their latest turn

    in_play: Zone  # the cards of every startup, and the announced ones
    announced: list[Announcement]  # the latest last
    still_in: tuple[Seat, ...]  # UN-18: who had not run out when the latest turn ended
    event: Face | None  # the latest
    arriving: tuple[Asset, ...]  # replacements, while what waits for the old worker to leave happens
    skipping: frozenset[Seat]  # who will miss their next turn
    stalled: frozenset[Seat]  # and who only its play or draw
    abilities: Ongoing
    exposure: Exposure  # the latest that `quantities.exposure` worked out

    # The turn so far
    acted: bool
    power_used: bool
    extra_granted: bool
    extra_play: bool  # granted, and not yet made
    closing: bool  # its end has been announced

    def clear_turn(self) -> None:
        self.played_lightning = [False] * self.players
        self.acted = self.power_used = self.extra_granted = self.extra_play = self.closing = False

    def announcement(self, target: Target) -> Announcement | None:
        for each in self.announced:
            if each.seat == target.seat and each.face == target.face:
                return each
        return None
