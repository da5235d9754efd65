"""What each of the reader's machines could do now. Consequences are found by playing the imagined match."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from kibitz.engine import Face, Match, Option, Square, cached_property
from kibitz.table import Scene
from kibitz.titles.traders.rules import combat
from kibitz.titles.traders.rules.movement import steps_left, ways_of
from kibitz.titles.traders.rules.state import Activation, Machine, TradersState
from kibitz.titles.traders.rules.vocabulary import (
    ACTIVATE,
    ATTACK,
    DELIVER,
    DUMP,
    HIRE,
    LOAD,
    MOVE,
    RECRUIT,
    TAKE_OVER,
)
from kibitz.titles.traders.schema.terms import Goods, added, cubes_of
from kibitz.titles.traders.table import pieces

Keys: TypeAlias = tuple[Option, ...]  # what one click sends


class Route(NamedTuple):
    goal: Square
    city: Face | None
    keys: Keys
    cost: int
    left: int
    spot: tuple[int, int]
    track: str


class Errand(NamedTuple):
    """How a machine stands to a contract. With `keys`, it can load, travel and deliver at once."""

    missing: Goods
    distance: int | None  # None if it has no way to the city
    keys: Keys


class Shift(NamedTuple):
    """Cubes that one click moves, and the machine afterwards."""

    keys: Keys
    cubes: int
    speed: int
    left: int
    strands: bool  # it is then too heavy to move, with nothing to deliver here


class Target(NamedTuple):
    craft: pieces.Craft
    keys: Keys
    lives: int
    cargo: Goods
    bonus: int
    armour: int
    hit: float  # the chances
    wreck: float
    ransom: int  # for each life


@dataclass(frozen=True)
class MachineActions:
    """A machine that is acting, or as it would be after `first`, which activates it."""

    world: Match
    s: TradersState
    machine: Machine
    activation: Activation
    options: Collection[Option]
    first: tuple[Option, ...]

    @cached_property
    def craft(self) -> pieces.Craft:
        return pieces.craft_of(self.machine)

    @property
    def city(self) -> Face | None:
        return self.s.city_of(self.machine)

    @property
    def can_hire(self) -> bool:
        return HIRE.name in self._by_verb or RECRUIT.name in self._by_verb

    @property
    def can_shift(self) -> bool:
        """Whether cubes could go anywhere but to a city."""
        return DUMP.name in self._by_verb or TAKE_OVER.name in self._by_verb

    @cached_property
    def _by_verb(self) -> dict[str, list[tuple[Any, ...]]]:
        found: dict[str, list[tuple[Any, ...]]] = {}
        for option in self.options:
            found.setdefault(option[0], []).append(option[1:])
        return found

    def keys(self, *words: object) -> Keys:
        """What a click sends to choose an option, or nothing if it is not legal."""
        option = Option(words)
        return (*self.first, option) if option in self.options else ()

    def offered(self, verb: str) -> list[tuple[Any, ...]]:
        return self._by_verb.get(verb, [])

    def steps_left(self, after: int = 0) -> int:
        return steps_left(self.machine, self.activation.spent + after)

    def shifts(self, *words: object) -> Iterator[Shift]:
        """An option that moves a cube: once, twice, and so on for as long as the rules offer it."""
        option, keys = Option(words), self.first
        if option not in self.options:
            return
        world = self.world.fork()
        while option in world.options:
            world.choose(option)
            keys = (*keys, option)
            now = acting(world)
            if not now:  # a card has wrecked it
                yield Shift(keys, len(keys) - len(self.first), self.machine.speed, 0, strands=False)
                return
            speed = now.machine.speed
            strands = speed <= 0 < self.machine.speed and not now.offered(DELIVER.name)
            yield Shift(keys, len(keys) - len(self.first), speed, now.steps_left(), strands)
            if _interrupted(self.world, world):
                return

    @cached_property
    def routes(self) -> tuple[Route, ...]:
        world, start = self.s.content.world, self.machine.hex
        ways = ways_of(self.s, self.machine.build)
        return tuple(
            Route(
                goal,
                world.city_at.get(goal),
                (*self.first, MOVE[goal]),
                ways[start][goal],
                self.steps_left(after=ways[start][goal]),
                pieces.spot(world, goal),
                pieces.track(world, [start, *ways.path(start, goal)]),
            )
            for (goal,) in self.offered(MOVE.name)
        )

    def errand(self, face: Face) -> Errand:
        machine, contract = self.machine, self.s.content.contracts[face]
        missing = tuple(max(0, count) for count in added(contract.goods, machine.cargo, -1))
        site, ways = self.s.content.world.sites[contract.city], ways_of(self.s, machine.build)
        journey = [] if site == machine.hex else [MOVE[site]]
        plan = [*[LOAD[resource] for resource in cubes_of(missing)], *journey, DELIVER[face]]
        keys = (*self.first, *plan) if self.allows(plan) else ()
        return Errand(missing, ways[machine.hex].get(site), keys)

    def allows(self, plan: list[Option]) -> bool:
        """Whether these can be chosen in a row. Loading opens no new way, so most plans need no trial."""
        if not all(option in self.options for option in plan[:-1]):
            return False
        world = self.world.fork() if plan[:-1] else self.world
        for option in plan[:-1]:
            if option not in world.options:
                return False
            world.choose(option)
            if _interrupted(self.world, world):
                return False
        return plan[-1] in world.options

    @cached_property
    def targets(self) -> tuple[Target, ...]:
        """TR-31, TR-32: those that carry most come first."""
        found = []
        for which in self.offered(ATTACK.name):
            target, keys = self.s.machine(*which), (*self.first, ATTACK[which])
            bonus, armour = combat.bonuses(self.s, self.machine, target)
            hit, wreck = (combat.odds(bonus - armour, damage) for damage in (1, target.lives))
            craft, ransom = pieces.craft_of(target), combat.ransom_rate(self.s, self.machine, target)
            found.append(Target(craft, keys, target.lives, target.cargo, bonus, armour, hit, wreck, ransom))
        return tuple(sorted(found, key=lambda target: -sum(target.cargo)))


def of(scene: Scene) -> list[MachineActions]:
    """The acting machine and those that wait, while the reader is asked for an action."""
    if scene.asked != "action":
        return []
    waiting = [ACTIVATE[number] for (number,) in scene.offered(ACTIVATE.name)]
    found = [acting(scene.imagined), *(acting(scene.preview([first]), first) for first in waiting)]
    return [actor for actor in found if actor]


def _interrupted(before: Match, after: Match) -> bool:
    """Whether a card has rolled, drawn or asked. What follows would then be a guess, and no one click."""
    asks_the_same = before.ask and after.ask and after.ask.prompt is before.ask.prompt
    return not asks_the_same or after.state.chance.draws != before.state.chance.draws


def acting(world: Match, *first: Option) -> MachineActions | None:
    s: TradersState = world.state
    if s.acting and s.activation:
        return MachineActions(world, s, s.acting, s.activation, dict.fromkeys(world.options), first)
    return None
