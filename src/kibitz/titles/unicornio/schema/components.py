"""What is printed on a card, in the form that the rules read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from kibitz.abilities import Ability, Bound, Library
from kibitz.content import Words
from kibitz.engine import Face, cached_property

CHARACTER, ACTION, INFRASTRUCTURE, EVENT = "character", "action", "infrastructure", "event"
CATEGORIES = BISNES, TECH, OPS = "bisnes", "tech", "ops"
UNICORN = "unicorn"
TRIGGERS = {
    "each-turn": "As your own turn starts.",
    "on-hire": "When you yourself play a character.",
    "on-loss": "When you yourself lose a worker.",
}
BURIED, OPENING_HAND = 4, 5  # UN-3, UN-4


class Shorthand(NamedTuple):
    """An `effect` or `power` column, with its parameters."""

    face: Face  # the card that it is printed on
    effect: str
    amount: int
    group: str  # a category or a kind of card; empty for any
    when: str = ""  # one of TRIGGERS
    burn: int = 0  # its price, in cards from the top of one's own deck
    discard: int = 0  # and, for a power, in cards from the hand
    in_play: bool = False  # the card is in the startup itself, and so speaks of the others


class Rate(NamedTuple):
    """So many millions for each of something in a startup."""

    face: Face
    amount: int
    group: str
    on_rivals: bool


class Working(NamedTuple):
    """What a card does for as long as it is in a startup."""

    rates: tuple[Rate, ...] = ()
    taxes: tuple[Rate, ...] = ()
    permanents: tuple[Ability, ...] = ()  # all that are not rates
    activated: tuple[Ability, ...] = ()


IDLE = Working()


@dataclass(frozen=True, slots=True, eq=False)
class CardSpec:
    face: Face
    kind: str
    category: str  # a character's; for any other card, its kind
    value: int
    lightning: bool = False
    strikes: str = ""  # whom an event strikes
    text: Words = field(default_factory=Words)  # a designer's own
    abilities: tuple[Ability, ...] = ()
    powers: tuple[Ability, ...] = ()  # as CEO

    # Worked out from those two
    played: Ability | None = None  # all that happens as it is played
    power: Ability | None = None  # the first that can be used, or else the first
    in_startup: Working = IDLE
    as_ceo: Working = IDLE
    is_shield: bool = False
    answers: bool = False  # it is aimed at a card that is being played
    menaces: bool = False  # it can hurt rivals besides its target

    @property
    def ability(self) -> Ability | None:
        return self.played or next(iter(self.abilities), None)

    def is_a(self, group: str) -> bool:
        """UN-11: whether a harmful effect that names this group reaches the card. A Unicorn slips away."""
        return group in (self.kind, self.category, "")

    def passes_for(self, group: str) -> bool:
        """UN-11: whether a helpful effect that names this group reaches the card."""
        return (group in CATEGORIES and self.category == UNICORN) or self.is_a(group)

    def fits(self, group: str, bound: Bound | None = None) -> bool:
        """Whether its owner may pick it, for an ability that names this group and these figures."""
        return (group == "any" or self.passes_for(group)) and (bound is None or bound.allows(self.value))


@dataclass(frozen=True)
class UnicornioContent:
    """The game's content."""

    specs: Mapping[Face, CardSpec]
    deck: tuple[Face, ...]  # a face once for each copy, as are the next two
    characters: tuple[Face, ...]
    events: tuple[Face, ...]
    lightning: frozenset[Face]
    quips: Mapping[Face, Mapping[str, str]]
    abilities: Library
    has_changes: bool  # whether anything but a `Rate` can change a valuation
    has_shifting_guards: bool  # whether a shield or a decoy depends on more than what is in the startups

    @cached_property
    def _fitting(self) -> dict[tuple[str, Bound | None], frozenset[Face]]:
        return {}

    def fitting(self, group: str, bound: Bound | None = None) -> frozenset[Face]:
        """The cards of a deck that their owner may pick, for this group and these figures."""
        if (group, bound) not in self._fitting:
            faces = [face for face in set(self.deck) if self.specs[face].fits(group, bound)]
            self._fitting[group, bound] = frozenset(faces)
        return self._fitting[group, bound]

    def count(self, kind: str) -> int:
        """How many cards of a kind a deck has."""
        return sum(self.specs[face].kind == kind for face in self.deck)
