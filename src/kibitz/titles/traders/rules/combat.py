"""Attack, plunder and repair (TR-23, TR-31 to TR-34)."""

from collections import Counter
from functools import cache
from itertools import product

from kibitz.abilities import notice, total
from kibitz.engine import DONE, Ask, Option, Play
from kibitz.titles.traders.rules import events
from kibitz.titles.traders.rules import quantities as q
from kibitz.titles.traders.rules import vocabulary as v
from kibitz.titles.traders.rules.cargo import present
from kibitz.titles.traders.rules.licences import recount
from kibitz.titles.traders.rules.payment import transfer
from kibitz.titles.traders.rules.state import LOGISTICS, Activation, Battle, Machine, TradersState
from kibitz.titles.traders.schema.terms import plus

TRUCE_TURNS = 2  # the turn that a wreck misses, and the one after it
PLUNDER_RANGE = 1
#: In how many of the 1,296 rolls the attacker's two dice beat the defender's by each margin.
MARGINS = Counter(a + b - c - d for a, b, c, d in product(range(1, 7), repeat=4))


def damage_of(lead: int) -> int:
    """TR-32: the lives that it costs when the attacker's total is so much higher."""
    return max(0, lead)


@cache
def odds(advantage: int, damage: int) -> float:
    """TR-32: the chance of at least this much damage, with a bonus that much above the defender's."""
    enough = [rolls for margin, rolls in MARGINS.items() if damage_of(margin + advantage) >= damage]
    return sum(enough) / MARGINS.total()


@cache
def mean_damage(advantage: int, lives: int) -> float:
    """TR-32: the lives that a machine with so many is expected to lose."""
    return sum([odds(advantage, damage) for damage in range(1, lives + 1)])


def distance(s: TradersState, one: Machine, other: Machine) -> int:
    return s.content.world.grid.distance[one.hex][other.hex]


def bonuses(s: TradersState, machine: Machine, target: Machine) -> tuple[int, int]:
    """TR-31: what the attacker and the defender add to their dice."""
    return machine.build.attack[distance(s, machine, target)], target.build.defence


def exposed(s: TradersState, machine: Machine) -> bool:
    """TR-31, TR-34: whether it can be attacked."""
    return not (
        machine.truce or (s.settings.safe_cities and s.city_of(machine)) or total(s, q.safe, machine.id)
    )


def ransom_rate(s: TradersState, machine: Machine, target: Machine) -> int:
    """TR-33, our variant: the coins that a richer player pays for each life that an attack takes."""
    rate = s.settings.ransom * s.epoch
    return rate if rate and s.money(target.owner) > s.money(machine.owner) else 0


def _loot(s: TradersState, machine: Machine, wreck: Machine) -> list[Option]:
    """TR-33: what fits, while the wreck has cubes besides those that cards hide."""
    if sum(wreck.cargo) <= total(s, q.hidden, wreck.id):
        return []
    return [v.SEIZE[resource] for resource in present(wreck.cargo) if machine.room_for(resource)]


def options(s: TradersState, machine: Machine, activation: Activation) -> list[Option]:
    """TR-31, TR-33: one attack on a machine that a weapon reaches, and one plunder of its wreck."""
    if activation.wreck:
        wreck = s.machine(*activation.wreck)
        able = _loot(s, machine, wreck) and distance(s, machine, wreck) <= PLUNDER_RANGE
        return [v.PLUNDER[()]] if able else []
    if activation.attacked:
        return []
    return [
        v.ATTACK[target.owner, target.number]
        for trader in s.traders
        for target in trader.machines
        if target.owner != machine.owner
        and distance(s, machine, target) < len(machine.build.attack)
        and exposed(s, target)
    ]


def attack(s: TradersState, machine: Machine, activation: Activation, target: Machine) -> None:
    """TR-32, TR-33: the defender loses as many lives as the attacker's total is higher."""
    bonus, armour = bonuses(s, machine, target)
    own, theirs = s.dice(f"attack-{machine.owner}", 2), s.dice(f"defence-{target.owner}", 2)
    score, defence = sum(own) + bonus, sum(theirs) + armour
    damage = min(target.lives, damage_of(score - defence))
    activation.attacked = True
    s.battle = Battle(machine.id, target.id, own, theirs, bonus, armour, damage)
    s.tell(v.ATTACKED, machine.owner, target.owner, target.build.kind, own, theirs, score, defence, damage)
    notice(s, events.attacks, machine.id, target.id)
    notice(s, events.is_attacked, target.id)
    if damage:
        notice(s, events.damages, machine.id, target.id, many=damage)
        if coins := min(damage * ransom_rate(s, machine, target), s.money(target.owner)):
            transfer(s, target.owner, machine.owner, coins)
            s.tell(v.RANSOMED, machine.owner, target.owner, coins)
        wound(s, target, damage)
    if not target.lives:
        activation.wreck = target.id


def wound(s: TradersState, machine: Machine, damage: int) -> None:
    """TR-33, TR-34. One that a card wrecks in its owner's logistics still has the next to miss."""
    machine.lives -= damage
    if not machine.lives:
        machine.truce = TRUCE_TURNS + (machine.owner == s.active and s.phase == LOGISTICS)
        machine.waiting = False
        s.tell(v.WRECKED, machine.owner, machine.number, machine.build.kind)
        notice(s, events.is_wrecked, machine.id)


def plunder(s: TradersState, machine: Machine, activation: Activation) -> Play[None]:
    """TR-33: any of the wreck's cubes that fit, once."""
    assert activation.wreck is not None
    wreck = s.machine(*activation.wreck)
    while True:
        recount(s)
        loot = _loot(s, machine, wreck)
        option = yield Ask(machine.owner, v.ASK_PLUNDER, [*loot, DONE], (wreck.owner,), (wreck.owner,))
        if option == DONE:
            break
        wreck.cargo, machine.cargo = plus(wreck.cargo, option[1], -1), plus(machine.cargo, option[1])
        s.tell(v.SEIZED, machine.owner, wreck.owner, option[1])
    activation.wreck = None


def maintain(s: TradersState) -> None:
    """TR-23, TR-34: a wreck that has sat out a turn is restored."""
    for machine in s.traders[s.active].machines:
        if machine.truce:
            machine.truce -= 1
        if not machine.lives and machine.truce < TRUCE_TURNS:
            machine.lives = machine.build.lives
            s.tell(v.REPAIRED, machine.owner, machine.number, machine.build.kind)
