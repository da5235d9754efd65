"""Cubes are loaded, unloaded, dumped and passed, one at a time (TR-9, TR-10, TR-19, TR-30)."""

from functools import lru_cache

from kibitz.abilities import notice
from kibitz.engine import Face, Option
from kibitz.titles.traders.rules import events
from kibitz.titles.traders.rules import vocabulary as v
from kibitz.titles.traders.rules.state import Activation, Machine, TradersState
from kibitz.titles.traders.schema.terms import RESOURCES, Goods, plus


@lru_cache(maxsize=1024)
def present(goods: Goods) -> tuple[Face, ...]:
    """The resources of which there is at least one cube."""
    return tuple([resource for resource, count in zip(RESOURCES, goods, strict=True) if count])


def quay_of(s: TradersState, machine: Machine) -> Face | None:
    """TR-19: the city whose cubes a machine can reach."""
    world = s.content.world
    if not machine.build.crane:
        return world.city_at.get(machine.hex)
    away = world.grid.distance[machine.hex]
    nearest = min(world.city_at, key=away.__getitem__)
    return world.city_at[nearest] if away[nearest] <= machine.build.crane else None


def options(s: TradersState, machine: Machine, activation: Activation) -> list[Option]:
    """TR-19: whatever fits and does not reverse what the machine has done since its last step."""
    aboard, city = present(machine.cargo), quay_of(s, machine)
    found = []
    if city:
        for resource in present(s.stock[city]):
            if machine.room_for(resource):
                found.append(v.LOAD[resource])
        for resource in aboard:
            found.append(v.UNLOAD[resource])
    for other in s.traders[machine.owner].machines:
        if other.hex == machine.hex and other is not machine:
            found += [v.HAND_OVER[other.number, each] for each in aboard if other.room_for(each)]
            found += [
                v.TAKE_OVER[other.number, each] for each in present(other.cargo) if machine.room_for(each)
            ]
    for resource in aboard:
        found.append(v.DUMP[resource])
    barred = activation.barred
    return [option for option in found if option not in barred] if barred else found


def load(s: TradersState, machine: Machine, activation: Activation, resource: Face) -> None:
    """TR-19: a city's cubes are anyone's to take."""
    city = quay_of(s, machine)
    assert city
    s.stock[city] = plus(s.stock[city], resource, -1)
    machine.cargo = plus(machine.cargo, resource)
    activation.barred += (v.UNLOAD[resource],)
    s.tell(v.LOADED, machine.owner, resource, city)
    notice(s, events.loads, machine.id, resource)


def unload(s: TradersState, machine: Machine, activation: Activation, resource: Face) -> None:
    """TR-19: any city serves as a depot."""
    city = quay_of(s, machine)
    assert city
    machine.cargo = plus(machine.cargo, resource, -1)
    s.stock[city] = plus(s.stock[city], resource)
    activation.barred += (v.LOAD[resource],)
    s.tell(v.UNLOADED, machine.owner, resource, city)


def dump(s: TradersState, machine: Machine, activation: Activation, resource: Face) -> None:
    """TR-9: anywhere, to the bank. It counts as putting down, so no one can dump a whole city's stock."""
    machine.cargo = plus(machine.cargo, resource, -1)
    activation.barred += (v.LOAD[resource],)
    s.tell(v.DUMPED, machine.owner, resource)


def hand_over(s: TradersState, machine: Machine, activation: Activation, number: int, resource: Face) -> None:
    """TR-30: to another of one's own machines on the hex."""
    _pass(s, machine, s.machine(machine.owner, number), resource)
    activation.barred += (v.TAKE_OVER[number, resource],)


def take_over(s: TradersState, machine: Machine, activation: Activation, number: int, resource: Face) -> None:
    """TR-30: from another of one's own machines on the hex."""
    _pass(s, s.machine(machine.owner, number), machine, resource)
    activation.barred += (v.HAND_OVER[number, resource],)


def _pass(s: TradersState, giver: Machine, taker: Machine, resource: Face) -> None:
    giver.cargo, taker.cargo = plus(giver.cargo, resource, -1), plus(taker.cargo, resource)
    s.tell(v.PASSED, giver.owner, resource, giver.number, taker.number)
