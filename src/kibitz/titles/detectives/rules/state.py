"""Everything on the table."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from kibitz.abilities import Ongoing
from kibitz.engine import Card, Face, Seat, Square, State, Zone
from kibitz.titles.detectives.rules.city_map import CityMap
from kibitz.titles.detectives.rules.prices import Price
from kibitz.titles.detectives.rules.settings import Settings
from kibitz.titles.detectives.schema.components import CardSpec, DetectivesContent
from kibitz.titles.detectives.schema.perks import BARRED, HAND_LIMIT, LIGHT_SHIELDS, MORE_MOVES
from kibitz.titles.detectives.schema.resources import CardValues, Suit

BASE_LIMIT = 4
NOWHERE: Square = ""  # where the dead are, and everyone before the start


class Power(NamedTuple):
    """What one card adds to one of a detective's powers."""

    face: Face
    name: str
    amount: int
    terms: tuple[str, ...]


@dataclass(slots=True)
class Detective:
    hand: Zone
    shields: Zone
    perks: Zone
    stash: Zone  # the card on the perk DE-P-8D
    powers: Mapping[str, int]  # the sums of `sources`, by name
    values: CardValues
    sources: tuple[Power, ...] = ()
    square: Square = NOWHERE
    start: Square = NOWHERE
    lead: Square = NOWHERE  # where they last looked
    idle: int = 0  # the turns that they have ended since
    extra_room: int = 0  # from DE-L-KH
    protected: bool = False
    detained: bool = False  # they will miss their next turn
    missed_last: bool = False
    turns_dead: int = 0

    @property
    def limit(self) -> int:
        """DE-6, DE-15, DE-21 and DE-P-6H."""
        shields = 0 if LIGHT_SHIELDS in self.powers else len(self.shields)
        return max(1, BASE_LIMIT + self.extra_room + self.powers.get(HAND_LIMIT, 0) - shields)

    @property
    def barred(self) -> list[str]:
        """The verbs of the actions that abilities forbid."""
        return [each.terms[0] for each in self.sources if each.name == BARRED]


@dataclass(slots=True)
class Turn:
    """What has been spent and announced in the turn in progress."""

    moves_spent: int = 0
    looked: bool = False  # the Interaction is spent, or with DE-P-4D its half for a location
    gathered: bool = False  # likewise, its half for gathering
    extra_move: bool = False  # from DE-L-4D
    free_step: bool = False
    free_rides: int = 0  # taken
    shot: bool = False
    under_fire: Seat | None = None
    body: Seat | None = None  # whose hand is being searched
    stashed: tuple[Seat, ...] = ()
    gained: tuple[Card, ...] = ()  # DE-22
    overdrawn: tuple[Seat, ...] = ()  # DE-L-7S: whose hands may stay over the limit until the turn ends
    moved: tuple[Seat, ...] = ()
    gained_moves: int = 0
    gained_interactions: int = 0
    renewed: int = 0  # the extra Interactions that have been taken up
    again: bool = False  # an extra turn follows
    is_extra: bool = False
    over: bool = False


class DetectivesState(State[Settings, DetectivesContent]):
    city: Zone  # row by row; the card under the crater stays here, out of play
    box: Zone  # the locations that were not dealt
    uncovered: dict[Square, CardSpec]
    crater: Square | None
    city_map: CityMap
    metro_found: bool
    surcharges: Mapping[Square, int]  # on a step to a square
    closed: tuple[Square, ...]  # to steps and rides

    decks: dict[Suit, Zone]
    discards: dict[str, Zone]  # by back: the four piles, and the supply of each joker
    spare_aces: Zone
    spent_queens: Zone
    tray: Zone  # where discards are shuffled apart from their deck
    perk_deck: Zone
    earned_perks: Zone  # aside while the first perks are chosen
    removed_perks: Zone

    detectives: tuple[Detective, ...]
    turn: Turn
    abilities: Ongoing
    rolled: tuple[int, ...]
    price: Price | None  # while the asked seat picks cards to pay it
    picked: tuple[Card, ...]  # known to that seat alone until it is done

    def card_at(self, square: Square) -> Card:
        return self.city[self.city_map.grid.index[square]]

    def known_at(self, square: Square, seat: Seat | None) -> CardSpec | None:
        """The location on a square, if this seat has seen it."""
        face = self.cards.seen_face(self.card_at(square), seat)
        return None if face is None else self.content.locations[face]

    def effect_at(self, square: Square) -> str | None:
        """The effect of a location that lies face up."""
        location = self.uncovered.get(square)
        return None if location is None else location.effect

    def held(self, seat: Seat) -> list[Face]:
        return self.cards.faces(self.detectives[seat].hand)

    def living(self) -> list[Seat]:
        """In turn order, starting with the active seat."""
        return [seat for seat in self.seats_from(self.active) if self.detectives[seat].square]

    def vacant(self, squares: tuple[Square, ...]) -> list[Square]:
        taken = [detective.square for detective in self.detectives]
        return [square for square in squares if square not in taken]

    def moves_left(self) -> int:
        """DE-8, with DE-P-4H and DE-L-4D."""
        turn = self.turn
        more = self.detectives[self.active].powers.get(MORE_MOVES, 0) + turn.extra_move + turn.gained_moves
        return 1 + more - turn.moves_spent
