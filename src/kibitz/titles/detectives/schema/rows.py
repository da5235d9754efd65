"""The two card lists, as a designer edits them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from kibitz.abilities import AbilityRow
from kibitz.content import column
from kibitz.engine import cached_property
from kibitz.titles.detectives.schema.effects import EFFECTS
from kibitz.titles.detectives.schema.perks import PERKS
from kibitz.titles.detectives.schema.resources import CARD_OF, COLOURS, RANK, SUITS, Suit

BLACK_JOKER, RED_JOKER = "L-BJ", "L-RJ"
LOCATION_IDS = (BLACK_JOKER, RED_JOKER, *[f"L-{card}" for card in CARD_OF.values() if RANK[card] != "A"])
PERK_IDS = tuple(f"P-{card}" for card in CARD_OF.values())
# The rulebook has no rule for these, whatever a designer writes on them.
BLANK_LOCATIONS = frozenset(f"L-{card}" for card in ("9S", "9D", "8C", "8D", "6C", "6D", "5S", "5C", "5D"))
_BLANK_PERKS = "AS AC AH AD 10S 10H 9S 9C 9H 8S 8C 8H 7S 7H 7D 6S 6C 6D 5S 5C 5H 5D 3S 3H 3D 2S"
BLANKS = BLANK_LOCATIONS | {f"P-{card}" for card in _BLANK_PERKS.split()}
SMALLEST_CITY, LARGEST_CITY = 4 * 4, 7 * 7
METROS_IN_A_CITY = 2

COSTS = {
    "cards": "So many cards of any kind.",
    "at-least": "So many cards of any kind, or more.",
    "aces": "So many aces.",
    "pictures": "So many picture cards.",
    "one-rank": "So many cards of one rank.",
    "ace-and-picture": "An ace and a picture card of its suit.",
    "hand": "The whole hand, which must hold at least so many cards.",
}


@dataclass(frozen=True, kw_only=True)
class Location(AbilityRow):
    id: str = column(among=LOCATION_IDS, doc="The playing card: L-, then its rank and S, C, H or D.")
    cost: str | None = column(None, among=COSTS, doc="What must be discarded to activate it.")
    cards: int = column(1, low=1, high=4, doc="How many cards the cost asks for.")
    effect: str | None = column(
        None, among=EFFECTS, doc="Short for an ability. With neither it is an empty street."
    )
    amount: int = column(1, low=1, high=4, doc="How many cards or levels the effect gives or takes.")
    colour: Literal["black", "red"] | None = column(None, doc="Limits a choice of suit to one colour.")

    @cached_property
    def suits(self) -> tuple[Suit, ...]:
        return COLOURS[self.colour] if self.colour else SUITS

    @cached_property
    def rule(self) -> str:
        return "DE-9" if self.id in BLANK_LOCATIONS or self.ability else f"DE-{self.id}"

    def activates(self, timing: str) -> bool:
        """Whether a line with this timing is one that a player chooses to use."""
        return timing not in ("when", "always")


@dataclass(frozen=True, kw_only=True)
class Perk(AbilityRow):
    id: str = column(among=PERK_IDS, doc="The playing card: P-, then its rank and S, C, H or D.")
    effect: str | None = column(
        None, among=PERKS, doc="Short for an ability. With neither it stays out of the deck."
    )
    amount: int = column(
        1, low=1, high=4, doc="How many cards, points, Moves or rides, where it has a number."
    )
    earned: bool = column(False, sparse=True, doc="Yes if it is too good to be chosen as a first perk.")

    @property
    def rule(self) -> str:
        return "DE-23"

    def activates(self, timing: str) -> bool:
        """A line with no timing happens as the perk is gained."""
        return timing.startswith("once")


FILES: Mapping[str, type] = {"locations.csv": Location, "perks.csv": Perk}
