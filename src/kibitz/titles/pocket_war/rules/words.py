"""What abilities can name, count and ask about.

What they can do is in `effects`, wait for in `events`, and change in `quantities`.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from kibitz.abilities import OTHER, OWN, PLAYER, RIVALS, THIS, Bound, Selector, Sort, Use, Vocabulary, find
from kibitz.engine import Face, Seat
from kibitz.titles.pocket_war.rules import vocabulary as v
from kibitz.titles.pocket_war.rules.state import PocketWarState as State
from kibitz.titles.pocket_war.rules.state import Ship
from kibitz.titles.pocket_war.schema import components as c

Seats = Sequence[Seat]


def in_play(s: State, key: str, seats: Seats) -> list[Use]:
    """PW-30: the abilities of the ships that are still on the sea."""
    found = []
    for seat in seats:
        for ability, skill in s.content.abilities_at.get(key, ()):
            if skill.ship in s.fleets[seat]:
                found.append(Use(seat, ability, skill.ship))
    return found


WORDS = Vocabulary(in_play)
WORDS.terms(
    "weapons",
    attacks="(attack|weapon)",
    guns="gun",
    main="main gun",
    secondary="secondary gun",
    torpedo="(torpedo|torpedoes)",
    aircraft="aircraft",
    alone="gun alone",
)
WORDS.terms(
    "during",
    air="in the air phase",
    gunnery="in (gunnery|the gunnery phase)",
    torpedo="in the torpedo phase",
    night="(at night|in the night phase)",
    sailing="in gunnery or at night",
)
WORDS.terms("phase", *c.WEAPONS_OF_PHASE)
WORDS.terms("band", *c.BANDS)
WORDS.terms("token", *c.TOKENS)
WORDS.terms("supply", *c.SUPPLIES)
WORDS.terms("hull", *c.HULLS)
WORDS.terms("outcome", hit="and hit", missed="and missed")

# Ships


def printed(cards: Mapping[Face, str], noun: str) -> list[Face]:
    """From each ship's hull."""
    return [ship for ship, hull in cards.items() if noun not in c.HULLS or hull == noun]


SHIP = Sort(
    "ship",
    v.CHOOSE.__getitem__,
    owner=lambda s, ship: s.ship(ship).seat,
    present=lambda s, ship: bool(s.ship(ship).square),
    printed=printed,
)


@WORDS.noun(SHIP, "ship")
def ship(s: State, use: Use, owners: Seats) -> list[Face]:
    """Any ship on the sea, herself included."""
    return [name for seat in owners for name in s.fleets[seat]]


@WORDS.noun(SHIP, "friend", traits=OWN | OTHER)
def friend(s: State, use: Use, owners: Seats) -> list[Face]:
    """Another ship of her fleet. To include her, say "a friendly ship"."""
    return [name for name in s.fleets[use.you] if name != use.this and use.you in owners]


@WORDS.noun(SHIP, "enemy", traits=RIVALS | OTHER)
def enemy(s: State, use: Use, owners: Seats) -> list[Face]:
    """A ship of the other fleet."""
    return list(s.fleets[1 - use.you]) if 1 - use.you in owners else []


@WORDS.noun(SHIP, "flagship", definite=True)
def flagship(s: State, use: Use, owners: Seats) -> list[Face]:
    """Say "your flagship" or "the enemy flagship"."""
    return [s.flagships[seat] for seat in owners if s.flagships[seat] in s.fleets[seat]]


def _of_hull(hull: str) -> Callable[..., list[Face]]:
    def ships(s: State, use: Use, owners: Seats) -> list[Face]:
        """Ships of this hull, on either side."""
        return [each.id for seat in owners for each in s.fleets[seat].values() if each.card.hull == hull]

    ships.__name__ = hull
    return ships


for _hull in c.HULLS:
    WORDS.noun(SHIP, _hull, traits={"hull": {_hull}})(_of_hull(_hull))


def _if_afloat(s: State, name: Face | None) -> list[Face]:
    return [name] if name and (name in s.fleets[0] or name in s.fleets[1]) else []


@WORDS.pronoun(SHIP, "(she|her|herself|this ship)", needs="this", definite=True, traits=OWN | THIS)
def her(s: State, use: Use, owners: Seats) -> list[Face]:
    """The ship that has the card."""
    return _if_afloat(s, use.this)


@WORDS.pronoun(SHIP, "(it|its|that ship)", needs="it")
def it(s: State, use: Use, owners: Seats) -> list[Face]:
    """The other ship that was named last."""
    return _if_afloat(s, use.it)


@WORDS.pronoun(SHIP, "(her|the) target", definite=True)
def the_target(s: State, use: Use, owners: Seats) -> list[Face]:
    """The ship that is being attacked."""
    if use.ability.timing == "always":
        return _if_afloat(s, use.target)
    return _if_afloat(s, s.attack.target) if s.attack else []


@WORDS.pronoun(SHIP, "(the|her) attacker", definite=True)
def the_attacker(s: State, use: Use, owners: Seats) -> list[Face]:
    """The ship that is attacking."""
    return _if_afloat(s, s.attack.ship) if s.attack else []


@WORDS.pronoun(PLAYER, "(the enemy [player]|(your|the) (rival|opponent))", traits=RIVALS)
def other_player(s: State, use: Use, owners: Seats) -> Seats:
    """The other player, as in "the enemy discards 1"."""
    return (1 - use.you,)


@WORDS.adjective(SHIP, "friendly", traits=OWN)
def friendly(s: State, use: Use, name: Face) -> bool:
    """Of her fleet, herself included."""
    return name in s.fleets[use.you]


@WORDS.adjective(SHIP, "enemy", traits=RIVALS)
def hostile(s: State, use: Use, name: Face) -> bool:
    """Of the other fleet."""
    return name not in s.fleets[use.you]


@WORDS.adjective(SHIP, "other", traits=OTHER)
def other(s: State, use: Use, name: Face) -> bool:
    """Not the ship that has the card."""
    return bool(name != use.this)


STATES: dict[str, Callable[[Ship], object]] = {
    "damaged": lambda ship: ship.damage,
    "undamaged": lambda ship: not ship.damage,
    "battered": lambda ship: ship.damage >= c.HEAVY,
    "steady": lambda ship: ship.steady,
    "evading": lambda ship: ship.evasion,
}
WORDS.terms("state", *STATES, battered="heavily damaged")
DAMAGE = range(100)  # more than any ship can take
UNSTEADY, ACTED, YET_TO_ACT = {"stance": {"evading", ""}}, {"acted": {True}}, {"acted": {False}}


def being(state: str) -> dict[str, Sequence[Any]]:
    """The traits of a ship in one of the `STATES`."""
    damage = {"damaged": DAMAGE[1:], "undamaged": DAMAGE[:1], "battered": DAMAGE[c.HEAVY :]}
    return {"damage": damage[state]} if state in damage else {"stance": [state]}


def _having(bound: Bound, token: str) -> dict[str, list[int]]:
    """PW-24: no ship keeps two light tokens, or two medium."""
    return {"damage": [each for each in DAMAGE if bound.allows(c.tokens_of(each).count(token))]}


@WORDS.adjective(SHIP, "{state}", traits=being)
def in_state(s: State, use: Use, name: Face, state: str) -> bool:
    """A damaged ship has any token, a heavily damaged one a heavy token. An evading ship has moved."""
    return bool(STATES[state](s.ship(name)))


def distance(s: State, one: Face, another: Face) -> int:
    """A ship that is withdrawing counts from where she was."""
    here, there = s.ship(one), s.ship(another)
    return c.DISTANCE[here.square or here.left_from][there.square or there.left_from]


@WORDS.adjective(SHIP, "adjacent")
def adjacent(s: State, use: Use, name: Face) -> bool:
    """1 square from her."""
    return distance(s, use.this, name) == 1


@WORDS.filter(SHIP, "within {n:number} [square]")
def within(s: State, use: Use, name: Face, n: int) -> bool:
    """Of her, counted as a weapon's range is."""
    return distance(s, use.this, name) <= n


@WORDS.filter(SHIP, "within {n:number} [square] of {of:ship}")
def near(s: State, use: Use, name: Face, n: int, of: Face) -> bool:
    """Of another ship."""
    return name != of and distance(s, of, name) <= n


@WORDS.filter(SHIP, "that has [already] acted", traits=ACTED)
def that_acted(s: State, use: Use, name: Face) -> bool:
    """In this phase."""
    return s.ship(name).acted


@WORDS.filter(SHIP, "that has not [yet] acted", traits=YET_TO_ACT)
def yet_to_act(s: State, use: Use, name: Face) -> bool:
    """In this phase."""
    return not s.ship(name).acted


@WORDS.filter(SHIP, "[that has been] already attacked [this phase]")
def under_fire(s: State, use: Use, name: Face) -> bool:
    """An attack on it has been made, and is over, in this phase."""
    return s.ship(name).under_fire


@WORDS.filter(SHIP, "with {bound} {token} token", traits=_having)
def with_tokens(s: State, use: Use, name: Face, bound: Bound, token: str) -> bool:
    """Once they have been exchanged."""
    return bound.allows(tokens_on.does(s, use, token, name))


@WORDS.order(SHIP, "(nearest|closest)")
def nearest(s: State, use: Use, name: Face) -> int:
    """To her, and never herself; in a tie, the first in its fleet."""
    return distance(s, use.this, name) or c.FARTHEST + 1


@WORDS.order(SHIP, "most damaged")
def most_damaged(s: State, use: Use, name: Face) -> int:
    """By its tokens; in a tie, the first in its fleet."""
    return -s.ship(name).damage


# Conditions and counts


@WORDS.condition("{who:ship} is {state}", wants={"who": being})
def is_in_state(s: State, use: Use, who: Face, state: str) -> bool:
    """As the adjectives."""
    return bool(in_state.does(s, use, who, state))


@WORDS.condition("{who:ship} is a {hull}", wants={"who": lambda hull: {"hull": {hull}}})
def is_of_hull(s: State, use: Use, who: Face, hull: str) -> bool:
    """By its card."""
    return s.ship(who).card.hull == hull


@WORDS.condition("{who:ship} is (the|a) flagship")
def is_flagship(s: State, use: Use, who: Face) -> bool:
    """Of either fleet."""
    return who in s.flagships


@WORDS.condition("{who:ship} is within {n:number} [square]")
def is_within(s: State, use: Use, who: Face, n: int) -> bool:
    """Of her."""
    return distance(s, use.this, who) <= n


@WORDS.condition("{who:ship} has {bound} {token} token", wants={"who": _having})
def has_tokens(s: State, use: Use, who: Face, bound: Bound, token: str) -> bool:
    """Once they have been exchanged."""
    return bool(with_tokens.does(s, use, who, bound, token))


@WORDS.condition("there is {bound} {what:things}")
def there_are(s: State, use: Use, bound: Bound, what: Selector) -> bool:
    """As in "there are no friends within 2"."""
    return bound.allows(len(find(s, use, what)))


@WORDS.condition("it is [the] {phase} [phase]")
def is_phase(s: State, use: Use, phase: str) -> bool:
    """The phase that is being played."""
    return s.phase == phase


@WORDS.condition("the attack (scored|score|has) {bound} hit")
def scored(s: State, use: Use, bound: Bound) -> bool:
    """With all its weapons together."""
    return bound.allows(sum(s.attack.hits) if s.attack else 0)


@WORDS.condition("{who:player} (has|hold) {bound} [supply] card [in (your|their) hand]")
def has_cards(s: State, use: Use, who: Seat, bound: Bound) -> bool:
    """The size of a hand."""
    return bound.allows(len(s.hands[who]))


@WORDS.secret("{who:player} (hold|has) [a] {supply} [card]")
def holds(s: State, use: Use, who: Seat, supply: str) -> None:
    """PW-6: a hand is secret."""


@WORDS.count("{token} token on {who:ship}")
def tokens_on(s: State, use: Use, token: str, who: Face) -> int:
    """Once they have been exchanged."""
    return c.tokens_of(s.ship(who).damage).count(token)


@WORDS.count("[supply] card in {who:whose} hand")
def cards_in_hand(s: State, use: Use, who: Seat) -> int:
    """The size of a hand."""
    return len(s.hands[who])


@WORDS.count("ship {who:player} has lost")
def ships_lost(s: State, use: Use, who: Seat) -> int:
    """Those that have withdrawn."""
    return sum(each.seat == who for each in s.withdrawn)
