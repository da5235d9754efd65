"""Attacking: the dice of PW-21, and the cards that may be played around them."""

from collections.abc import Sequence

from kibitz.engine import Play
from kibitz.titles.pocket_war.rules import aiming, events
from kibitz.titles.pocket_war.rules import vocabulary as v
from kibitz.titles.pocket_war.rules.damage import suffer
from kibitz.titles.pocket_war.rules.skills import heard, lift, noticed, wake
from kibitz.titles.pocket_war.rules.state import Aim, Attack, PocketWarState, Ship
from kibitz.titles.pocket_war.rules.supplies import may_spend
from kibitz.titles.pocket_war.schema.components import AMMUNITION, DISTANCE


def fire(s: PocketWarState, ship: Ship, target: Ship, phase: str, weapons: str | None = None) -> Play[None]:
    """PW-20: with all her weapons for a phase that have the target in range."""
    attack = announce(s, ship, target, phase, weapons)
    s.tell(v.FIRED, ship.seat, ship.id, target.id, attack.aim.distance)
    return carry_out(s, attack, ship)


def announce(s: PocketWarState, ship: Ship, target: Ship, phase: str, weapons: str | None = None) -> Attack:
    salvos = aiming.bearing(s, ship, target, phase, weapons)
    aim = aiming.aim_with(s, ship, target, salvos, DISTANCE[ship.square][target.square], phase)
    s.attack, s.blow = Attack(ship.id, target.id, aim, salvos, phase), None
    return s.attack


def current_aim(s: PocketWarState, attack: Attack) -> Aim:
    """PW-30: cards may change an attack that has been announced, but not its weapons or its range."""
    ship, target = s.ship(attack.ship), s.ship(attack.target)
    aim = aiming.aim_with(s, ship, target, attack.salvos, attack.aim.distance, attack.phase)
    aim.flak = attack.aim.flak
    return aim


def carry_out(s: PocketWarState, attack: Attack, ship: Ship) -> Play[None]:
    """PW-21 and PW-22, with the effect cards of PW-30 before and after."""
    used = s.used
    if woken := noticed(s, events.attacks, ship.id, attack.target) + noticed(
        s, events.is_attacked, attack.target, ship.id
    ):
        yield from heard(s, woken)
    target = s.ship(attack.target)
    if not attack.stopped and not (ship.square and target.square):
        call_off(s, attack)
    if not attack.stopped:
        if s.used is not used:
            attack.aim = current_aim(s, attack)
        yield from may_use_ammunition(s, attack, ship)
        roll_to_hit(s, attack, ship)
        yield from wake(s, events.rolls, ship.id)
        yield from land(s, attack, ship, target)
    attack.over = target.under_fire = True
    lift(s, events.this_attack)


def call_off(s: PocketWarState, attack: Attack) -> None:
    attack.stopped = "cancelled"
    s.tell(v.CANCELLED, attack.ship)


def land(s: PocketWarState, attack: Attack, ship: Ship, target: Ship) -> Play[None]:
    """PW-22. A hit wakes cards even if it drives its target off."""
    damage = attack.damage = aiming.damage(attack.aim, aiming.total_power(attack.aim, attack.hits))
    if any(attack.hits):
        woken = noticed(s, events.hits, ship.id, target.id, many=damage)
        woken += noticed(s, events.is_hit, target.id, ship.id, many=damage)
    else:
        woken = noticed(s, events.misses, ship.id, target.id)
    if damage and target.square:
        yield from suffer(s, target, damage, ship.id)
    else:
        s.tell(v.MISSED, target.id)
    if woken:
        yield from heard(s, woken)
    yield from wake(s, events.has_attacked, ship.id)
    yield from wake(s, events.was_attacked, target.id, ship.id)


def may_use_ammunition(s: PocketWarState, attack: Attack, ship: Ship) -> Play[None]:
    """PW-28. A strike that had bauxite has had its one card (PW-25)."""
    if not s.fuelled and (yield from may_spend(s, ship, AMMUNITION, v.ASK_AMMUNITION)):
        aiming.load(s, attack.aim)


def roll_to_hit(s: PocketWarState, attack: Attack, ship: Ship) -> None:
    """PW-21."""
    aim = attack.aim
    attack.rolls = tuple(
        [
            () if aim.ammunition == "all" else s.dice(ship.seat, aiming.dice(aim, salvo))
            for salvo in aim.salvos
        ]
    )
    count_hits(s, attack)


def count_hits(s: PocketWarState, attack: Attack) -> None:
    """PW-21 and PW-28: with ammunition the attack cannot miss."""
    aim = attack.aim
    needs = [aiming.need(aim, salvo) for salvo in aim.salvos]
    attack.hits = tuple(
        [sum([die >= need for die in dice]) for dice, need in zip(attack.rolls, needs, strict=True)]
    )
    if aim.ammunition and not any(attack.hits):
        attack.hits = aiming.sure_hits(aim)
    for salvo, rolled, need, hits in zip(aim.salvos, attack.rolls, needs, attack.hits, strict=True):
        s.tell(v.SALVO, salvo.weapon, rolled, need, hits)


def dice_that(attack: Attack, *, hit: bool) -> list[tuple[int, int]]:
    """The dice that hit, or that missed: each by its salvo and its place there."""
    return [
        (index, place)
        for index, rolled in enumerate(attack.rolls)
        for place, die in enumerate(rolled)
        if (die >= aiming.need(attack.aim, attack.aim.salvos[index])) == hit
    ]


def reroll(s: PocketWarState, attack: Attack, dice: Sequence[tuple[int, int]]) -> None:
    rolls, seat = [list(rolled) for rolled in attack.rolls], s.ship(attack.ship).seat
    for index, place in dice:
        rolls[index][place] = s.roll(seat)
    attack.rolls = tuple(map(tuple, rolls))
    count_hits(s, attack)
