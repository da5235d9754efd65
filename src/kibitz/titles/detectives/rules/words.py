"""What abilities can name, count and ask about.

What they can do is in `effects` and `costs`, wait for in `events`, and change in `quantities`.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

from kibitz.abilities import PLAYER, Ability, Bound, Sort, Use, Vocabulary, common, selectors_in, spent
from kibitz.engine import Face, Seat, Square
from kibitz.titles.detectives.rules import vocabulary as v
from kibitz.titles.detectives.rules.state import NOWHERE, DetectivesState
from kibitz.titles.detectives.schema.resources import GROUPS, JOKERS, RANK, SUITS, SUITS_OF, Suit

State: TypeAlias = DetectivesState
Seats: TypeAlias = Sequence[Seat]
FAR = 100  # how far the dead are from everything
ALIVE, DEAD = {"alive": {True}}, {"alive": {False}}
OF_THE_LIVING = {"who": ALIVE}
FACE_UP, FACE_DOWN = {"face up": {True}}, {"face up": {False}}
LAST_WORDS = ("kills", "dies")  # the events that the perks of the dead still see


def in_play(s: State, key: str, seats: Seats) -> list[Use]:
    """DE-5, DE-18 and DE-23: the perks of the living, and then the face-up locations."""
    found: dict[Seat, list[Use]] = {
        seat: [
            Use(seat, ability, face)
            for face in s.cards.faces(s.detectives[seat].perks)
            for ability in s.content.perks[face].permanents.get(key, ())
            if square_of(s, seat) or key in LAST_WORDS or (ability.timing == "always" and ability.about_you)
        ]
        for seat in seats
    }
    for square, location in s.uncovered.items():
        for ability in location.permanents.get(key, ()):
            served = [seat for seat in s.living() if not is_local(ability) or square_of(s, seat) == square]
            for seat in found.keys() & served[: None if ability.about_you or _awaits_a_rival(ability) else 1]:
                found[seat].append(Use(seat, ability, location.id))
    return [use for uses in found.values() for use in uses if not (use.ability.limit and spent(s, use))]


@lru_cache(maxsize=256)
def is_local(ability: Ability) -> bool:
    """DE-23: whether a face-up location's line works only for someone who stands there."""
    named = {part.noun for part in selectors_in(ability.given)}
    if ability.timing == "when":
        return this_location not in named or _awaits_a_rival(ability)
    return ability.has(common.you, common.rival, here) or not named.isdisjoint((common.you, common.rival))


def _awaits_a_rival(ability: Ability) -> bool:
    """Such a line works for each detective who stands there, as each has other rivals."""
    return ability.timing == "when" and any(part.noun is common.rival for part in selectors_in(ability.given))


WORDS = Vocabulary(in_play, die=len(SUITS), player_option=v.PLAYER.__getitem__)
WORDS.terms("suits", *SUITS_OF)
WORDS.terms(
    "group",
    **{group: f"{group} [card]" for group in GROUPS},
    cards="card",
)
WORDS.terms("kind", **{group: f"{group} [card]" for group in GROUPS})
WORDS.terms("rest", under="put the rest (on the bottom|under the deck)")
WORDS.terms("lane", row="row", column="column", cross="row or column")


def square_of(s: State, seat: Seat) -> Square:
    return s.detectives[seat].square


def distance(s: State, start: Square, goal: Square) -> int:
    """In steps, of which a diagonal one is one."""
    if not (start and goal):
        return FAR
    (x, y), (to_x, to_y) = s.city_map.grid.xy[start], s.city_map.grid.xy[goal]
    return max(abs(x - to_x), abs(y - to_y))


def lies_at(s: State, use: Use) -> Square:
    """The square of the location that an ability is printed on. One that is face down is being activated."""
    square = next((square for square, location in s.uncovered.items() if location.id == use.this), None)
    if square is None and (mine := square_of(s, use.you)):
        return (
            mine
            if (known := s.known_at(mine, use.you)) and known.id == use.this and not use.aimed
            else NOWHERE
        )
    return square or NOWHERE


def origin(s: State, use: Use) -> Square:
    """Where distances are counted from: the ability's owner, or a location that works by lying face up."""
    passive = use.ability.permanent and use.this in s.content.locations
    return lies_at(s, use) if passive else square_of(s, use.you)


def in_line(s: State, start: Square, square: Square, line: str) -> bool:
    if not (start and square):
        return False
    (x, y), (to_x, to_y) = s.city_map.grid.xy[start], s.city_map.grid.xy[square]
    return (line != "row" and x == to_x) or (line != "column" and y == to_y)


# Locations

LOCATION = Sort("location", v.PLACE.__getitem__, present=lambda s, square: square != s.crater)


@WORDS.pronoun(LOCATION, "(your square|your location|here)")
def here(s: State, use: Use, owners: Seats) -> list[Square]:
    """Where you stand."""
    return [square] if (square := square_of(s, use.you)) else []


@WORDS.pronoun(LOCATION, "their (square|location)", needs="they")
def their_square(s: State, use: Use, owners: Seats) -> list[Square]:
    """Where the player stands who was named last."""
    return [square] if use.they is not None and (square := square_of(s, use.they)) else []


@WORDS.pronoun(LOCATION, "this (location|square)", needs="this")
def this_location(s: State, use: Use, owners: Seats) -> list[Square]:
    """The location that the ability is printed on."""
    return [square] if (square := lies_at(s, use)) else []


@WORDS.pronoun(LOCATION, "(it|there|that location|that square)", needs="it")
def that_location(s: State, use: Use, owners: Seats) -> list[Square]:
    """The location that was named last."""
    return [use.it] if use.it in s.city_map.squares else []


@WORDS.noun(LOCATION, "(location|square)")
def location(s: State, use: Use, owners: Seats) -> Sequence[Square]:
    """Any in the city but a crater. A rival's location is where they stand."""
    if len(owners) == s.players:
        return s.city_map.squares
    return [square for square in s.city_map.squares if any(square_of(s, seat) == square for seat in owners)]


@WORDS.noun(LOCATION, "metro [station]", traits=FACE_UP)
def station(s: State, use: Use, owners: Seats) -> list[Square]:
    """A face-up metro."""
    return [square for square in location.does(s, use, owners) if s.effect_at(square) == "metro"]


@WORDS.adjective(LOCATION, "(face up|open)", traits=FACE_UP)
def face_up(s: State, use: Use, square: Square) -> bool:
    """A location that is being activated is face up."""
    return square in s.uncovered or (square == square_of(s, use.you) and square == lies_at(s, use))


@WORDS.adjective(LOCATION, "(face down|hidden)", traits=FACE_DOWN)
def face_down(s: State, use: Use, square: Square) -> bool:
    """Whoever has seen it."""
    return not face_up.does(s, use, square)


@WORDS.adjective(LOCATION, "(neighbouring|neighboring|adjacent)")
def neighbouring(s: State, use: Use, square: Square) -> bool:
    """One of the eight around you."""
    return distance(s, origin(s, use), square) == 1


@WORDS.adjective(LOCATION, "(other|another)")
def other(s: State, use: Use, square: Square) -> bool:
    """Not your own."""
    return square != origin(s, use)


@WORDS.adjective(LOCATION, "(empty|vacant)")
def empty(s: State, use: Use, square: Square) -> bool:
    """With no one on it."""
    return bool(s.vacant((square,)))


@WORDS.adjective(LOCATION, "edge")
def edge(s: State, use: Use, square: Square) -> bool:
    """On the edge of the city."""
    return square in s.city_map.edge


@WORDS.adjective(LOCATION, "corner")
def corner(s: State, use: Use, square: Square) -> bool:
    """In a corner of the city."""
    return len(s.city_map.grid.diagonals[square]) == 1


@WORDS.filter(LOCATION, "within {n:number} [(square|step)] [of you]")
def location_within(s: State, use: Use, square: Square, n: int) -> bool:
    """So many steps away at most, straight or diagonal. Your own is one of them."""
    return distance(s, origin(s, use), square) <= n


@WORDS.filter(LOCATION, "in (your|this) {line:lane}")
def location_in_line(s: State, use: Use, square: Square, line: str) -> bool:
    """Your own is one of them."""
    return in_line(s, origin(s, use), square, line)


@WORDS.filter(LOCATION, "[that] {who:player} has seen")
def seen_by(s: State, use: Use, square: Square, who: Seat) -> bool:
    """Everyone has seen what was ever face up."""
    return s.known_at(square, who) is not None


@WORDS.filter(LOCATION, "[that] {who:player} last looked at")
def last_seen_by(s: State, use: Use, square: Square, who: Seat) -> bool:
    """Where their latest look went."""
    return s.detectives[who].lead == square


@WORDS.order(LOCATION, "(nearest|closest)")
def nearest_location(s: State, use: Use, square: Square) -> int:
    """But for your own; in a tie, the first from the top left."""
    return distance(s, origin(s, use), square) or FAR


# Decks, and the cards in them

DECK, PILE = (
    Sort("deck", v.DECK.__getitem__, countable=False),
    Sort("pile", v.PILE.__getitem__, countable=False),
)
JOKER, ACE = (
    Sort("joker", v.TAKE.__getitem__, countable=False),
    Sort("ace", v.GIVE.__getitem__, countable=False),
)


@WORDS.noun(DECK, "(deck|suit)")
def deck(s: State, use: Use, owners: Seats) -> Sequence[Suit]:
    """One of the four decks of resources."""
    return SUITS


@WORDS.pronoun(DECK, "(it|that deck|that suit)", needs="it")
def that_deck(s: State, use: Use, owners: Seats) -> list[Suit]:
    """The deck that was named last."""
    return [use.it] if use.it in SUITS else []


@WORDS.noun(PILE, "discard pile")
def pile(s: State, use: Use, owners: Seats) -> Sequence[Suit]:
    """The face-up discards of one suit."""
    return SUITS


def _of_suits(suits: str) -> dict[str, Sequence[Suit]]:
    return {"suit": SUITS_OF[suits]}


@WORDS.adjective(DECK, "{suits}", traits=_of_suits)
def deck_of(s: State, use: Use, suit: Suit, suits: str) -> bool:
    """By suit or colour."""
    return suit in SUITS_OF[suits]


@WORDS.adjective(PILE, "{suits}", traits=_of_suits)
def pile_of(s: State, use: Use, suit: Suit, suits: str) -> bool:
    """By suit or colour."""
    return suit in SUITS_OF[suits]


@WORDS.noun(JOKER, "joker")
def joker(s: State, use: Use, owners: Seats) -> list[Face]:
    """A colour of joker that the supply still has."""
    return [face for face in JOKERS if s.discards[face]]


@WORDS.noun(ACE, "ace")
def ace(s: State, use: Use, owners: Seats) -> list[Face]:
    """After trade: one in your hand."""
    return [face for face in s.cards.distinct(s.detectives[use.seat].hand) if RANK[face] == "A"]


# What lies in front of a detective

Shield = tuple[Seat, Face]


def owner_of(s: State, perk: Face) -> Seat | None:
    return next((seat for seat in s.seats if perk in s.cards.faces(s.detectives[seat].perks)), None)


def is_raised(s: State, shield: Shield) -> bool:
    return shield[1] in s.cards.faces(s.detectives[shield[0]].shields)


SHIELD = Sort("shield", v.BREAK.__getitem__, lambda s, shield: shield[0], is_raised)
PERK = Sort("perk", v.REMOVE.__getitem__, owner_of, lambda s, perk: owner_of(s, perk) is not None)


@WORDS.noun(SHIELD, "shield")
def shield(s: State, use: Use, owners: Seats) -> list[Shield]:
    """A king that lies in front of someone."""
    return [(seat, face) for seat in sorted(owners) for face in s.cards.distinct(s.detectives[seat].shields)]


@WORDS.pronoun(PERK, "this (perk|card)", needs="this")
def this_perk(s: State, use: Use, owners: Seats) -> list[Face]:
    """The perk that the ability is printed on."""
    return [use.this] if owner_of(s, use.this) is not None else []


@WORDS.noun(PERK, "perk")
def perk(s: State, use: Use, owners: Seats) -> list[Face]:
    """One that somebody has."""
    return [face for seat in sorted(owners) for face in s.cards.faces(s.detectives[seat].perks)]


# Detectives


@WORDS.noun(PLAYER, "dead (player|detective|rival)", traits=DEAD)
def dead_player(s: State, use: Use, owners: Seats) -> list[Seat]:
    """Hardly anything but resurrect can touch one."""
    return [seat for seat in s.seats if not square_of(s, seat)]


@WORDS.adjective(PLAYER, "living", traits=ALIVE)
def living(s: State, use: Use, seat: Seat) -> bool:
    """A count of rivals takes in the dead, unless it says this."""
    return bool(square_of(s, seat))


@WORDS.adjective(PLAYER, "(neighbouring|neighboring|adjacent)", traits=ALIVE)
def neighbour(s: State, use: Use, seat: Seat) -> bool:
    """On one of the eight squares around you."""
    return distance(s, origin(s, use), square_of(s, seat)) == 1


@WORDS.filter(PLAYER, "within {n:number} [(square|step)] [of you]", traits=ALIVE)
def player_within(s: State, use: Use, seat: Seat, n: int) -> bool:
    """So many steps away at most, straight or diagonal."""
    return distance(s, origin(s, use), square_of(s, seat)) <= n


@WORDS.filter(PLAYER, "in (your|this) {line:lane}", traits=ALIVE)
def player_in_line(s: State, use: Use, seat: Seat, line: str) -> bool:
    """Your own square is in it."""
    return in_line(s, origin(s, use), square_of(s, seat), line)


@WORDS.filter(PLAYER, "(on|at) {where:location}", traits=ALIVE)
def standing_on(s: State, use: Use, seat: Seat, where: Square) -> bool:
    """By where they stand."""
    return square_of(s, seat) == where


def _if_any(cards: Bound) -> dict[str, set[bool]]:
    """DE-18: the dead hold none."""
    return ALIVE if cards.low else {}


@WORDS.filter(PLAYER, "(with|who has) {bound} card", traits=_if_any)
def holding(s: State, use: Use, seat: Seat, bound: Bound) -> bool:
    """By the size of their hand."""
    return bound.allows(len(s.detectives[seat].hand))


WORDS.terms("stock", hand="card", perks="perk")


@WORDS.filter(PLAYER, "with the most {stock}")
def with_most(s: State, use: Use, seat: Seat, stock: str) -> bool:
    """Of all players. A tie is shared."""
    return seat in s.leaders([len(getattr(each, stock)) for each in s.detectives])


@WORDS.order(PLAYER, "(nearest|closest)")
def nearest(s: State, use: Use, seat: Seat) -> int:
    """In a tie, the next in turn order."""
    return distance(s, origin(s, use), square_of(s, seat))


@WORDS.order(PLAYER, "(farthest|furthest)")
def farthest(s: State, use: Use, seat: Seat) -> int:
    """Of the living; in a tie, the next in turn order."""
    return -distance(s, origin(s, use), square_of(s, seat)) if square_of(s, seat) else FAR


# Conditions and counts


@WORDS.count("card in {who:whose} hand")
def cards_in_hand(s: State, use: Use, who: Seat) -> int:
    """The size of a hand."""
    return len(s.detectives[who].hand)


@WORDS.condition("{who:player} (has|hold) {bound} card [in [your|their] hand]", wants={"who": _if_any})
def has_cards(s: State, use: Use, who: Seat, bound: Bound) -> bool:
    """By the size of a hand."""
    return bound.allows(len(s.detectives[who].hand))


@WORDS.condition("{who:player} (is|stand) (on|at|in) {where:location}", wants=OF_THE_LIVING)
def stands_on(s: State, use: Use, who: Seat, where: Square) -> bool:
    """By where they stand."""
    return square_of(s, who) == where


@WORDS.condition("{who:player} is within {n:number} [(square|step)] [of you]", wants=OF_THE_LIVING)
def is_within(s: State, use: Use, who: Seat, n: int) -> bool:
    """So many steps away at most, straight or diagonal."""
    return distance(s, origin(s, use), square_of(s, who)) <= n


@WORDS.condition("no rival is within {n:number} [(square|step)] [of you]")
def is_alone(s: State, use: Use, n: int) -> bool:
    """Every rival is farther away, or dead."""
    return not any(is_within.does(s, use, rival, n) for rival in s.rivals(use.you))


@WORDS.condition("{who:player} is dead", wants={"who": DEAD})
def is_dead(s: State, use: Use, who: Seat) -> bool:
    """Killed, and not yet back."""
    return not square_of(s, who)


@WORDS.condition("{who:player} (has not moved|did not move) [this turn]")
def has_stayed(s: State, use: Use, who: Seat) -> bool:
    """Since this turn began, by any means."""
    return who not in s.turn.moved


@WORDS.secret("{who:player} (hold|has) a (ace|king|queen|jack|picture card|pair)")
def holds(s: State, use: Use, who: Seat) -> None:
    """DE-3: the ranks in a hand are secret."""


@WORDS.secret("the black joker is (within {n:number}|in (your|this) {line:lane}|here)")
def joker_is_near(s: State, use: Use, n: int, line: str) -> None:
    """DE-2: so is a face-down location."""
