"""What abilities can do, and what they can cost: PW-30. A verb acts for `use.seat`."""

from typing import Any

from kibitz.abilities import OTHER, Offer, Use, total
from kibitz.engine import Ask, Face, Play, Seat, Square
from kibitz.titles.pocket_war.rules import aiming, combat, damage, events, movement, supplies, words
from kibitz.titles.pocket_war.rules import vocabulary as v
from kibitz.titles.pocket_war.rules.quantities import halted, speed_of
from kibitz.titles.pocket_war.rules.skills import wake
from kibitz.titles.pocket_war.rules.state import Blow, Ship
from kibitz.titles.pocket_war.rules.state import PocketWarState as State
from kibitz.titles.pocket_war.rules.words import WORDS
from kibitz.titles.pocket_war.schema import components as c

# Moving


def _can_move(s: State, use: Use, who: Face, n: Any) -> bool:
    return bool(movement.destinations(s, s.ship(who), n if isinstance(n, int) else 1))


@WORDS.verb("move {who:ship} [up to|by] {n:amount} [square]", suits=_can_move)
def move(s: State, use: Use, who: Face, n: int) -> Play[None]:
    """As any move, for evasion. An enemy that is moved only stops being steady."""
    ship = s.ship(who)
    if options := movement.moves(s, ship, n):
        offer = Offer(use, dict.fromkeys(options))
        _, square = yield Ask(use.seat, v.ASK_SHIFT, offer, (use.ability.face, who))
        yield from shift(s, use, ship, square)


def shift(s: State, use: Use, ship: Ship, square: Square) -> Play[None]:
    return movement.sail(s, ship, square, evasion_after_shift(s, use, ship))


def evasion_after_shift(s: State, use: Use, ship: Ship) -> int:
    return speed_of(s, ship) if ship.seat == use.you else ship.evasion


def _can_swap(s: State, use: Use, who: Face) -> bool:
    pair = {use.this, who}
    return len(pair) == 2 and all(s.ship(one).square and not total(s, halted, one) for one in pair)


@WORDS.verb("swap (place|her) with {who:ship}", suits=_can_swap, wants={"who": OTHER})
def swap(s: State, use: Use, who: Face) -> Play[None]:
    """She and another ship both move, as for "move"."""
    pair = s.ship(use.this), s.ship(who)
    if squares := [ship.square for ship in pair if pair[0].square]:
        for ship, square in zip(pair, reversed(squares), strict=True):
            movement.move(s, ship, square, evasion_after_shift(s, use, ship))
        for ship in pair:
            yield from wake(s, events.moves, ship.id, many=c.DISTANCE[squares[0]][squares[1]])


@WORDS.verb(
    "make {who:ship} steady", suits=lambda s, use, who: not s.ship(who).steady, wants={"who": words.UNSTEADY}
)
def steady(s: State, use: Use, who: Face) -> None:
    """A steady token takes the place of its evasion."""
    ship = s.ship(who)
    ship.steady, ship.evasion = True, 0
    s.tell(v.STEADIED, who)


@WORDS.verb(
    "make {who:ship} unsteady",
    suits=lambda s, use, who: s.ship(who).steady,
    harms=True,
    wants={"who": words.being("steady")},
)
def unsteady(s: State, use: Use, who: Face) -> None:
    """It loses its steady token."""
    s.ship(who).steady = False
    s.tell(v.UNSTEADIED, who)


@WORDS.verb("(let {who:ship} act again|ready {who:ship})", suits=lambda s, use, who: not s.ship(who).encore)
def encore(s: State, use: Use, who: Face) -> None:
    """It has one more turn in this phase. A ship gets no more than one."""
    ship = s.ship(who)
    ship.encore, ship.acted = "taken" if ship.acted else "due", False
    s.tell(v.READIED, who)


def _yet_to_act(s: State, use: Use, who: Face) -> bool:
    return not s.ship(who).acted and who != s.acting


@WORDS.verb(
    "make {who:ship} (miss|lose) (its|her) turn",
    suits=_yet_to_act,
    harms=True,
    wants={"who": words.YET_TO_ACT},
)
def stall(s: State, use: Use, who: Face) -> None:
    """It counts as having acted in this phase."""
    s.ship(who).acted = True
    s.tell(v.STALLED, who)


# Attacks


def _in_range(s: State, use: Use, whom: Face, weapons: str | None) -> bool:
    ship = s.ship(use.this)
    return bool(ship.square) and s.ship(whom) in aiming.targets(s, ship, extra_phase(s, weapons), weapons)


def extra_phase(s: State, weapons: str | None) -> str:
    """The phase whose weapons fire when a card makes her attack."""
    if weapons in (None, "attacks"):
        return c.GUNNERY if s.phase == c.AIR else s.phase
    return c.TORPEDO if weapons == "torpedo" else c.GUNNERY


@WORDS.verb(
    "(attack|fire at) {whom:ship} [with [her] {weapons}]", suits=_in_range, harms=True, elsewhere=True
)
def attack(s: State, use: Use, whom: Face, weapons: str | None) -> Play[None]:
    """She makes one more attack, in range: with this phase's weapons, or in the air phase gunnery's."""
    if _in_range(s, use, whom, weapons):
        outer, fuelled, s.fuelled = s.attack, s.fuelled, False
        with damage.interrupting(s):
            yield from combat.fire(s, s.ship(use.this), s.ship(whom), extra_phase(s, weapons), weapons)
        s.fuelled = fuelled
        if outer and not outer.over:
            s.attack = outer


def _unrolled(s: State, use: Use) -> bool:
    return bool(s.attack and not s.attack.stopped)


@WORDS.verb("cancel the attack", legal=_unrolled)
def cancel(s: State, use: Use) -> None:
    """Before its dice."""
    if s.attack and not s.attack.stopped:
        combat.call_off(s, s.attack)


def _can_step_in(s: State, use: Use) -> bool:
    attack, fleet = s.attack, s.fleets[use.you]
    return bool(attack and not attack.stopped and use.this in fleet and use.this != attack.target in fleet)


@WORDS.verb("(have her take|take|she take) the attack instead", legal=_can_step_in)
def step_in(s: State, use: Use) -> None:
    """She becomes the target, with her own evasion. The range stays as it was."""
    if s.attack and _can_step_in(s, use):
        s.attack.target = use.this
        s.tell(v.STEPPED_IN, use.this, s.attack.ship)


WORDS.terms("dice", misses="(miss|misses|missed (die|dice))", hits="hit")


def _has_dice(s: State, use: Use, n: int, dice: str) -> bool:
    return bool(s.attack and combat.dice_that(s.attack, hit=dice == "hits"))


@WORDS.verb("(reroll|re-roll) [up to] {n:amount} {dice}", legal=_has_dice)
def reroll_dice(s: State, use: Use, n: int, dice: str) -> None:
    """After "rolls to hit": those of the strongest weapons first."""
    if s.attack:
        combat.reroll(s, s.attack, combat.dice_that(s.attack, hit=dice == "hits")[:n])


# Damage


@WORDS.verb("deal {n:amount} damage to {whom:ship}", harms=True)
def deal(s: State, use: Use, n: int, whom: Face) -> Play[None]:
    """It is rolled on the damage table, and never doubled."""
    if n > 0:
        with damage.interrupting(s):
            yield from damage.suffer(s, s.ship(whom), n, use.this)


@WORDS.verb("give {whom:ship} {n:amount} {token} token", harms=True)
def give_tokens(s: State, use: Use, whom: Face, n: int, token: str) -> Play[None]:
    """With no roll on the damage table."""
    ship = s.ship(whom)
    if tokens := (token,) * min(n, ship.card.full_endurance):
        s.tell(v.GIVEN, whom, tokens)
        with damage.interrupting(s):
            s.blow = None
            yield from damage.take_tokens(s, ship, tokens, use.this)


def _has_token(s: State, use: Use, whom: Face, n: Any, token: str) -> bool:
    return s.ship(whom).damage >= c.TOKENS[token]


def _repairable(n: Any, token: str) -> dict[str, range]:
    return {"damage": words.DAMAGE[c.TOKENS[token] :]}


@WORDS.verb("remove {n:amount} {token} token from {whom:ship}", suits=_has_token, wants={"whom": _repairable})
def repair(s: State, use: Use, n: int, token: str, whom: Face) -> None:
    """A heavier token is changed for lighter ones if need be."""
    ship = s.ship(whom)
    if count := min(n, ship.damage // c.TOKENS[token]):
        ship.damage -= count * c.TOKENS[token]
        s.tell(v.REPAIRED, whom, (token,) * count)


def _open_blow(s: State) -> Blow | None:
    return s.blow if s.blow and not s.blow.over and s.blow.damage and s.ship(s.blow.ship).square else None


def _can_cover(s: State, use: Use) -> bool:
    blow, fleet = _open_blow(s), s.fleets[use.you]
    return bool(blow and use.this in fleet and use.this != blow.ship == use.it and blow.ship in fleet)


@WORDS.verb("(have her take|take|she take) the damage instead", legal=_can_cover)
def cover(s: State, use: Use) -> None:
    """After "a friend would take damage"."""
    if s.blow and _can_cover(s, use):
        s.blow.ship = use.this


@WORDS.verb("prevent {n:amount} damage", legal=lambda s, use, n: _open_blow(s))
def prevent(s: State, use: Use, n: int) -> None:
    """After "would take damage"."""
    if blow := _open_blow(s):
        s.tell(v.PREVENTED, blow.ship, min(n, blow.damage))
        blow.damage = max(0, blow.damage - n)


@WORDS.verb("(reroll|re-roll) the damage [table]", legal=lambda s, use: (b := _open_blow(s)) and b.tokens)
def reroll_table(s: State, use: Use) -> None:
    """After "would take tokens": from the start, and the second result stands."""
    if blow := _open_blow(s):
        damage.roll_on_table(s, blow)


@WORDS.verb(
    "keep {who:ship} afloat [with] {n:amount} light token short",
    suits=lambda s, use, who, n: s.ship(who).endurance <= 0,
)
def keep_afloat(s: State, use: Use, who: Face, n: int) -> None:
    """After "would withdraw": it stays, so many light tokens short of its durability."""
    ship = s.ship(who)
    ship.damage = max(0, ship.card.full_endurance - max(1, n))


# Supply cards


@WORDS.verb("draw {n:amount} [[supply] card]")
def draw(s: State, use: Use, n: int) -> Play[None]:
    """The hand limit holds as usual."""
    for _ in range(min(n, len(s.content.supplies))):
        supplies.draw(s, use.seat)
    yield from supplies.keep_hand_limit(s, use.seat, "at-once")


def _has_cards(s: State, use: Use, *_: Any) -> bool:
    return bool(s.hands[use.seat])


def _rival_has_cards(s: State, use: Use, *_: Any) -> bool:
    return bool(s.hands[1 - use.seat])


def _held(s: State, use: Use, n: int) -> int:
    return min(n, len(s.hands[use.seat]))


@WORDS.verb("discard {n:amount} [[supply] card]", legal=_has_cards, counts=_held, harms=True)
def discard(s: State, use: Use, n: int) -> Play[None]:
    """Their holder chooses them."""
    for _ in range(_held(s, use, n)):
        yield from supplies.discard_one(s, use.seat, v.ASK_GIVE_UP, use.ability.face)


@WORDS.verb("take {n:amount} random [supply] card [from (the enemy|them)]", legal=_rival_has_cards)
def plunder(s: State, use: Use, n: int) -> Play[None]:
    """From the other player's hand."""
    seat, hand = use.seat, s.hands[1 - use.seat]
    for _ in range(min(n, len(hand))):
        card = s.cards.at_random(hand, seat)
        s.cards.move(card, hand, s.hands[seat])
        s.tell(v.PLUNDERED, seat, 1 - seat, card)
    yield from supplies.keep_hand_limit(s, seat, "at-once")


@WORDS.verb("look at (the enemy 's|the enemy|their) hand", legal=_rival_has_cards)
def spy(s: State, use: Use) -> None:
    """You go on knowing those cards."""
    s.cards.show_all(s.hands[1 - use.seat], use.seat)
    s.tell(v.SPIED, use.seat, 1 - use.seat)


@WORDS.verb("discard a card from (the enemy 's|the enemy|their) hand", legal=_rival_has_cards)
def sabotage(s: State, use: Use) -> Play[None]:
    """You look at it, and choose."""
    if hand := s.hands[1 - use.seat]:
        spy.does(s, use)
        options = [v.DISCARD[face] for face in s.cards.distinct(hand)]
        _, face = yield Ask(use.seat, v.ASK_SABOTAGE, options, (use.ability.face,))
        s.tell(v.DISCARDED, 1 - use.seat, s.cards.take(face, hand, s.discards))


def _discarded(s: State, use: Use, supply: Face) -> bool:
    return supply in s.cards.faces(s.discards)


@WORDS.verb("take [a] {supply} [card] from the (discard|discard pile)", legal=_discarded)
def salvage(s: State, use: Use, supply: Face) -> Play[None]:
    """If there is one."""
    if _discarded(s, use, supply):
        s.tell(v.SALVAGED, use.seat, s.cards.take(supply, s.discards, s.hands[use.seat]))
        yield from supplies.keep_hand_limit(s, use.seat, "at-once")


# Costs


@WORDS.cost(
    "(discard {n:number} [[supply] card]|{n:number} [supply] card)",
    legal=lambda s, use, n: _held(s, use, n) == n,
)
def pay_cards(s: State, use: Use, n: int) -> Play[None]:
    """Any supply cards."""
    yield from discard.does(s, use, n)


def holds(s: State, seat: Seat, supply: Face) -> bool:
    return supply in s.cards.faces(s.hands[seat])


@WORDS.cost("[discard|spend] [a] {supply} [card]", legal=lambda s, use, supply: holds(s, use.seat, supply))
def pay_supply(s: State, use: Use, supply: Face) -> None:
    """It is not the one card of an action or a round."""
    if holds(s, use.seat, supply):
        s.tell(v.DISCARDED, use.seat, s.cards.take(supply, s.hands[use.seat], s.discards))


def _afloat(s: State, use: Use, *_: Any) -> bool:
    return use.this in s.fleets[use.you]


@WORDS.cost("take {n:number} damage", legal=_afloat)
def pay_damage(s: State, use: Use, n: int) -> Play[None]:
    """She takes it, on the damage table."""
    if _afloat(s, use):
        yield from deal.does(s, use, n, use.this)


@WORDS.cost("take {n:term} {token} token", legal=_afloat)
def pay_tokens(s: State, use: Use, n: int, token: str) -> Play[None]:
    """She takes them."""
    if _afloat(s, use):
        yield from give_tokens.does(s, use, use.this, n, token)
