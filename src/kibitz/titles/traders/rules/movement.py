"""Machines move (TR-2, TR-9, TR-18)."""

from functools import lru_cache

from kibitz.abilities import notice
from kibitz.engine import Face, Option, Square
from kibitz.titles.traders.rules import events
from kibitz.titles.traders.rules.machines import Build
from kibitz.titles.traders.rules.state import Activation, Machine, TradersState
from kibitz.titles.traders.rules.vocabulary import MOVE, MOVED
from kibitz.titles.traders.schema.terms import KINDS
from kibitz.titles.traders.schema.world import Ways, World


def ways_of(s: TradersState, build: Build) -> Ways:
    """TR-2: where such a machine can go, and at what cost."""
    world, ocean = s.content.world, s.settings.ships_cross_ocean
    if build.crosses or build.closed:
        return _altered(world, build.kind, build.desert, ocean, build.crosses, build.closed)
    return world.ways(build.kind, desert=build.desert, ocean=ocean)


_altered = lru_cache(maxsize=64)(World.altered)


def kinds_at(s: TradersState, cell: Square) -> list[Face]:
    """The types of machine that can stand on a hex."""
    world, ocean = s.content.world, s.settings.ships_cross_ocean
    return [kind for kind in KINDS if cell in world.ways(kind, ocean=ocean).entry]


def steps_left(machine: Machine, spent: int) -> int:
    """TR-18: the present speed less the steps spent."""
    return 0 if machine.build.grounded else max(0, machine.speed - spent)


def moves(s: TradersState, machine: Machine, activation: Activation) -> tuple[Option, ...]:
    """TR-18: any hex within the steps left is one choice."""
    steps = steps_left(machine, activation.spent)
    return _moves(ways_of(s, machine.build), machine.hex, steps, not activation.spent) if steps else ()


@lru_cache(maxsize=8192)
def _moves(ways: Ways, start: Square, steps: int, first: bool) -> tuple[Option, ...]:
    return tuple([MOVE[cell] for cell in ways.reach(start, steps, first)])


def move(s: TradersState, machine: Machine, activation: Activation, goal: Square) -> None:
    """TR-18: go by the cheapest way. Nothing blocks it."""
    origin, machine.hex = machine.hex, goal
    steps = ways_of(s, machine.build)[origin][goal]
    activation.spent += steps
    activation.barred = ()
    if machine.moved_in != s.turns:
        machine.moved_in, machine.set_out = s.turns, origin
    city = s.city_of(machine)
    s.tell(MOVED, machine.owner, machine.number, machine.build.kind, origin, goal, city, steps)
    if city:
        activation.arrivals += 1
        notice(s, events.arrives, machine.id, city, activation.arrivals)
