"""What abilities can name, ask about and wait for. What they change is in `quantities`; do, in `effects`."""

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


# Limits and durations

WORDS.terms("period", "game", "round", "phase")


def times_used(s: State, use: Use, period: str) -> int:
    used = [each for each in s.used if each.line is use.ability]
    if period != "game":
        used = [
            each for each in used if each.round == s.round and (period == "round" or each.phase == s.phase)
        ]
    return len(used)


@WORDS.limit("once (a|per|each) {period}")
def once(s: State, use: Use, period: str) -> bool:
    """An ability with a limit is used only when its owner chooses."""
    return times_used(s, use, period) < 1


@WORDS.limit("twice (a|per|each) {period}")
def twice(s: State, use: Use, period: str) -> bool:
    """As "once"."""
    return times_used(s, use, period) < 2


@WORDS.limit("{n:number} time (a|per|each) {period}")
def times(s: State, use: Use, n: int, period: str) -> bool:
    """As "once"."""
    return times_used(s, use, period) < n


@WORDS.word("duration", "(for|in|against) (this|that) attack")
def this_attack(s: State, use: Use) -> tuple[int, int]:
    """Until the attack is over."""
    return 0, 0


@WORDS.word("duration", "([for the rest of] this phase|for the rest of the phase|until the end of the phase)")
def this_phase(s: State, use: Use) -> tuple[int, int]:
    """Until the present phase is over."""
    return s.round + 1, 0


@WORDS.word("duration", "until her next activation")
def her_next_activation(s: State, use: Use) -> tuple[int, int]:
    """Until the ship that has the card is next activated, in gunnery or at night."""
    return s.round + 2, 0


# Events. Those of an attack get its weapons and its phase first, and read the rest from `s.attack`.


def _fits(s: State, weapons: str | None, during: str | None) -> bool:
    assert s.attack
    return c.includes(s.attack.aim.salvos, weapons) and c.is_during(s.phase, during)


@WORDS.event(
    "{who:ship} ['s] {weapons} attack [{during}]",
    "{who:ship} (attack|fire at) [{whom:ship}] [with [her] {weapons}] [{during}]",
    elsewhere=True,
)
def attacks(s: State, use: Use, weapons: str | None, during: str | None, *_: Any) -> bool:
    """Before ammunition and the dice; in the air phase, after flak."""
    return _fits(s, weapons, during)


@WORDS.event("{who:ship} is attacked [with {weapons}] [{during}] [by {whom:ship}]", elsewhere=True)
def is_attacked(s: State, use: Use, weapons: str | None, during: str | None, *_: Any) -> bool:
    """Just after "attacks"."""
    return _fits(s, weapons, during)


@WORDS.event("{who:ship} roll to hit [with [her] {weapons}] [{during}]")
def rolls(s: State, use: Use, weapons: str | None, during: str | None) -> bool:
    """The dice have been rolled, and can be rolled again."""
    return _fits(s, weapons, during)


@WORDS.event(
    "{who:ship} ['s] {weapons} hit [{during}]",
    "{who:ship} ['s] {weapons} hit {whom:ship} [{during}]",
    "{who:ship} hit [{whom:ship}] [with [her] {weapons}] [{during}]",
    elsewhere=True,
)
def hits(s: State, use: Use, weapons: str | None, during: str | None, *_: Any) -> bool:
    """After the damage, which is "that much". It is enough that the attack had such weapons."""
    return _fits(s, weapons, during)


@WORDS.event("{who:ship} is hit [(with|by) {weapons}] [{during}] [by {whom:ship}]", elsewhere=True)
def is_hit(s: State, use: Use, weapons: str | None, during: str | None, *_: Any) -> bool:
    """Just after "hits"."""
    return _fits(s, weapons, during)


@WORDS.event("{who:ship} (miss|misses) [{whom:ship}]", elsewhere=True)
def misses() -> None:
    """An attack scores no hit."""


@WORDS.event("{who:ship} has (attacked|fired) [with [her] {weapons}] [{during}] [{outcome}]")
def has_attacked(s: State, use: Use, weapons: str | None, during: str | None, outcome: str | None) -> bool:
    """Her attack is over."""
    assert s.attack
    return _fits(s, weapons, during) and outcome in (None, "hit" if any(s.attack.hits) else "missed")


@WORDS.event("{who:ship} has been attacked [with {weapons}] [{during}] [by {whom:ship}]", elsewhere=True)
def was_attacked(s: State, use: Use, weapons: str | None, during: str | None, *_: Any) -> bool:
    """The attack is over, and she is still there."""
    return _fits(s, weapons, during)


@WORDS.event("{who:ship} would take damage")
def would_take_damage() -> None:
    """Before the damage table is rolled. The damage is "that much"."""


@WORDS.event("{who:ship} would take token")
def would_take_tokens() -> None:
    """The damage table has been rolled, and gives tokens."""


@WORDS.event("{who:ship} take (token|a token)")
def takes_tokens() -> None:
    """She has taken them, and is still there."""


@WORDS.event("{who:ship} would withdraw", often=0.1, wants={"who": being("damaged")})
def would_withdraw() -> None:
    """She has as many heavy tokens as her durability."""


@WORDS.event("{who:ship} withdraw", often=0.1)
def withdraws() -> None:
    """Her own card sees it too, and counts distances from where she was."""


@WORDS.event("{who:ship} (drive off|sink) {whom:ship}", often=0.1)
def drives_off() -> None:
    """A ship withdraws from the damage of her attack, or of her card."""


@WORDS.event("{who:ship} (move|has moved)", wants={"who": UNSTEADY})
def moves() -> None:
    """In her activation, or by a card. The distance is "that many"."""


@WORDS.event("{who:ship} (hold steady|stay)", wants={"who": being("steady")})
def holds_steady() -> None:
    """She does not move in her activation."""


@WORDS.event("{who:player} spend ({supply} [card]|a [supply] card)")
def spends(s: State, use: Use, supply: str | None, spent: str) -> bool:
    """On a move, an attack, an interception or a repair. It is heard of once that action is over."""
    return supply in (None, spent)


@WORDS.moment("the (start|beginning) of {who:ship} ['s] activation")
def activation_starts() -> None:
    """In gunnery or at night, before she moves."""


@WORDS.moment("the end of {who:ship} ['s] activation")
def activation_ends() -> None:
    """In gunnery or at night, after any attack."""


@WORDS.moment("the (start|beginning) of (each|the) {phase} phase")
def phase_starts(s: State, use: Use, phase: str) -> bool:
    """After both players have drawn."""
    return s.phase == phase


@WORDS.moment("the (start|beginning) of (each|the) round")
def round_starts() -> None:
    """After the draw of its first phase."""


@WORDS.moment("the end of (each|the) round")
def round_ends() -> None:
    """After its last phase."""


@WORDS.moment("the (start|beginning) of the (game|battle)")
def game_starts() -> None:
    """Just before the start of round 1."""
