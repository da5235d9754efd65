"""Where pieces stand on the chart, and what a module looks like."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from textwrap import wrap
from typing import Any, NamedTuple

from kibitz.engine import Face, Seat, Square
from kibitz.table import Scene
from kibitz.text import Translator
from kibitz.titles.traders.rules.cargo import present
from kibitz.titles.traders.rules.state import Machine, Town, TradersState
from kibitz.titles.traders.schema.rows import Module
from kibitz.titles.traders.schema.terms import AIRSHIP, KINDS, LEGS, NO_GOODS, SHIP, TOP, WALKER, Goods
from kibitz.titles.traders.schema.world import CITY, TERRAINS, Ways, World
from kibitz.titles.traders.table import chart

DIE_COLOURS = {"blue": "#1f56a3", "red": "#b02a21", None: "#4a3820"}
CITY_REACH = 115, 60  # how far a city's ribbon and tokens go from its centre
RIBBON_END = 18  # how far the ring of a rolled number reaches beyond the ribbon
TOKEN_SPACING, WIDEST_CROWD = 36, 130
CAPTION_LETTERS = 10  # on one line of a small card, at full width


class Craft(NamedTuple):
    """A machine, as a page names it."""

    owner: Seat
    number: int
    kind: Face

    @property
    def key(self) -> str:
        return key_of(self.owner, self.number)

    def name(self, t: Translator) -> str:
        """`Ada's airship 2`."""
        return t("whose-machine", who=t.seat(self.owner), kind_id=self.kind, number=self.number)


class Token(NamedTuple):
    craft: Craft
    hex: Square
    x: int
    y: int
    wrecked: bool
    numbered: bool  # its owner has others


class City(NamedTuple):
    """All that the map shows of a city."""

    face: Face
    is_port: bool
    has_workshop: bool
    town: Town
    rolled: bool
    stock: Goods
    wants: Goods
    in_force: tuple[str, ...]  # lasting effects, in words


@lru_cache(maxsize=16)
def chart_of(world: World) -> chart.Chart:
    return chart.draw({world.grid.xy[cell]: terrain for cell, terrain in world.terrain.items()})


@lru_cache(maxsize=16)
def bounds(world: World) -> tuple[int, int, int, int]:
    """The chart as an SVG view box, widened wherever a city on its rim needs room for its ribbon."""
    sheet, (across, down) = chart_of(world), CITY_REACH
    xs, ys = zip(*(spot(world, cell) for cell in world.city_at), strict=True)
    left, top = min(0, min(xs) - across), min(0, min(ys) - down)
    return left, top, max(sheet.width, max(xs) + across) - left, max(sheet.height, max(ys) + down) - top


def spot(world: World, cell: Square) -> tuple[int, int]:
    return chart.centre(world.grid.xy[cell])


def track(world: World, cells: Iterable[Square]) -> str:
    """A line through the middles of these hexes, as SVG path data."""
    return "M" + " ".join(map(_points(world).__getitem__, cells))


@lru_cache(maxsize=16)
def _points(world: World) -> dict[Square, str]:
    return {cell: "{} {}".format(*spot(world, cell)) for cell in world.grid.cells}


def ribbon(name: str) -> int:
    """Half the width of a city's ribbon, with room at both ends for its number and its product."""
    return round(len(name) * 5.5) + 18


def flag_shift(world: World, face: Face, half: int, t: Translator) -> int:
    """How far a city's flag of this half width moves aside, to clear the ribbons in the row above."""
    (x, y), shift = spot(world, world.sites[face]), 0
    for other, cell in world.sites.items():
        across, down = spot(world, cell)
        if 0 < y - down <= CITY_REACH[1]:
            overlap = max(0, half + ribbon(t.name(other)) + RIBBON_END - abs(across - x))
            shift += -overlap if across > x else overlap
    return shift


def key_of(owner: Seat, number: int) -> str:
    """The name by which a page selects a machine, and by which cues move its token."""
    return f"machine:{owner}-{number}"


def goods_names(goods: Goods) -> list[str]:
    """The names by which a contract that is pointed at marks the cities that stock its goods."""
    return [f"goods:{resource}" for resource in present(goods)]


def craft_of(machine: Machine) -> Craft:
    return Craft(machine.owner, machine.number, machine.build.kind)


def cities(s: TradersState, in_force: Mapping[Face, tuple[str, ...]]) -> dict[Face, City]:
    world, wants = s.content.world, s.wants
    rolled = dict(zip(DIE_COLOURS, (*s.dice_shown, sum(s.dice_shown)), strict=True)) if s.dice_shown else {}
    sailed = world.ways(SHIP, ocean=s.settings.ships_cross_ocean).entry
    return {
        face: City(
            face,
            world.sites[face] in sailed,
            face in world.workshops,
            town,
            rolled.get(town.colour) == town.number,
            s.stock[face],
            wants.get(face, NO_GOODS),
            in_force.get(face, ()),
        )
        for face, town in s.towns.items()
    }


def tokens(s: TradersState) -> list[Token]:
    """Machines on one hex stand side by side, and overlap in a crowd."""
    crowds: dict[Square, list[Machine]] = defaultdict(list)
    for trader in s.traders:
        for machine in trader.machines:
            crowds[machine.hex].append(machine)
    placed = []
    for cell, crowd in crowds.items():
        x, y = _berths(s.content.world)[cell]
        gap = min(TOKEN_SPACING, WIDEST_CROWD / len(crowd))
        for place, machine in enumerate(crowd):
            left = round(x + (place - (len(crowd) - 1) / 2) * gap)
            numbered = len(s.traders[machine.owner].machines) > 1
            placed.append(Token(craft_of(machine), cell, left, y, not machine.lives, numbered))
    return placed


@lru_cache(maxsize=16)
def _berths(world: World) -> dict[Square, tuple[int, int]]:
    """Where tokens stand on each hex: clear of the flag above a city, and of the stock below it."""
    towns, found = [spot(world, cell) for cell in world.city_at], {}
    for cell in world.grid.cells:
        x, y = spot(world, cell)
        rows = [y - down for across, down in towns if abs(x - across) < CITY_REACH[0] >= abs(y - down)]
        found[cell] = x, y - 7 if 0 in rows or not rows else y + sum(set(rows)) // 3
    return found


def way_of(scene: Scene, moved: Mapping[str, Any]) -> list[Square]:
    """The hexes that a logged move entered. One that took a card's shortcut is shown as a straight line."""
    origin, to, ocean = moved["origin"], moved["to"], scene.settings.ships_cross_ocean
    for desert in (False, True):
        ways: Ways = scene.content.world.ways(moved["kind"], desert=desert, ocean=ocean)
        if ways[origin].get(to) == moved["steps"]:
            return ways.path(origin, to)
    return [to]


def likeness(module: Module) -> str:
    """The drawing that suits what a module does, so that a designer's new card has a picture too."""
    if module.attack:
        return "harpoon" if module.range > module.attack else "gun"
    if module.berths:
        return "quarters"
    if module.capacity and module.capacity >= module.power:
        return "balloon" if module.fits == (AIRSHIP,) and module.lives else "hold"
    if module.power:
        return _drive(module)
    return "armour" if module.defence or module.lives else "sensor"


def _drive(module: Module) -> str:
    if module.fits == (WALKER,) and module.layer == LEGS:
        return "tracks" if module.desert and module.epoch > 1 else "legs"
    if module.fits == (AIRSHIP,):
        return "propeller"
    if module.fits == (SHIP,):
        return ("sail", "wheel", "propeller")[module.epoch - 1]
    if module.layer == TOP:
        return "sail" if module.epoch == 1 else "propeller"
    return ("wheel", "boiler", "turbine")[module.epoch - 1]


def caption(name: str) -> list[tuple[str, float]]:
    """A name in at most two lines for a small card, as SVG does not wrap, and the scale that fits each."""
    width = CAPTION_LETTERS
    while len(lines := wrap(name, width, break_long_words=False)) > 2:
        width += 2
    lengths = [len(line) + sum(map(line.lower().count, "mw")) / 2 for line in lines]
    return [(line, round(min(1, CAPTION_LETTERS / n), 2)) for line, n in zip(lines, lengths, strict=True)]


@lru_cache(maxsize=16)
def step_costs(world: World, ocean: bool) -> dict[str, list[int | None]]:
    """TR-2: what each terrain of this map costs each type of machine, read from the rules' own tables."""
    samples = {terrain: cell for cell, terrain in world.terrain.items() if terrain != CITY}
    return {
        terrain: [world.ways(kind, ocean=ocean).entry.get(samples[terrain]) for kind in KINDS]
        for terrain in TERRAINS
        if terrain in samples
    }
