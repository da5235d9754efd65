"""The content in the form that the rules read."""

from collections.abc import Mapping
from dataclasses import dataclass

from kibitz.abilities import Ability, Library
from kibitz.content import Words
from kibitz.engine import Face
from kibitz.text import Translator
from kibitz.titles.detectives.schema.resources import SUITS, Suit
from kibitz.titles.detectives.schema.rows import BLACK_JOKER

TERRAINS = ("metro", "crossroads", "slums")  # they work by lying face up


@dataclass(frozen=True, eq=False)
class CardSpec:
    """A location or a perk."""

    id: Face
    rule: str
    text: Words  # the designer's own
    abilities: tuple[Ability, ...]
    activated: Ability | None  # the one that a player chooses to use
    permanents: Mapping[str, tuple[Ability, ...]]  # by the event or quantity that they speak of
    effect: str | None  # its terrain, or else the verb that it begins with when activated
    suits: tuple[Suit, ...] = SUITS  # that it draws from
    amount: int = 1  # the cards that it gives as the city's first metro

    @property
    def is_blank(self) -> bool:
        return not (self.abilities or self.text)


@dataclass(frozen=True, eq=False)
class DetectivesContent:
    """The content, sorted for the rules."""

    locations: Mapping[Face, CardSpec]
    perks: Mapping[Face, CardSpec]  # those with text
    earned: tuple[Face, ...]  # the perks that nobody may start with
    metros: tuple[Face, ...]
    open_on_sight: tuple[Face, ...]
    abilities: Library
    has_sentences: bool  # without any, no card waits for an event or changes a quantity by itself
    filled_in: tuple[Face, ...]  # the cards that the rulebook left blank, and this content does not

    @property
    def pair_wins(self) -> bool:
        """Whether the Black Joker asks for an ace and a picture card of its suit, and for nothing else."""
        ability = self.locations[BLACK_JOKER].activated
        return bool(ability and ability.cost and ability.cost.word.name == "pay-pair")

    def count_with_text(self) -> int:
        return sum(not location.is_blank for location in self.locations.values())

    def entry(self, face: Face, t: Translator) -> str:
        """For the rulebook: a card as a designer has made it."""
        exists = face in self.locations or face in self.perks
        return f"{t.name(face[2:])} {t.name(face)}. {t.describe(face)}" if exists else t("card-left-out")
