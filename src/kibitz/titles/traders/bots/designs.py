"""How good a machine is, and how to make it better from the modules to be had."""

from bisect import bisect
from collections import Counter
from functools import lru_cache
from math import sqrt
from statistics import fmean
from typing import NamedTuple, TypeAlias

from kibitz.engine import Face
from kibitz.titles.traders.bots.boons import WORST, boon
from kibitz.titles.traders.bots.prices import ATTACK, DEFENCE, LIFE, RANGE
from kibitz.titles.traders.rules.cargo import present
from kibitz.titles.traders.schema.components import Components
from kibitz.titles.traders.schema.terms import CREW_PRICE, EPOCHS, LAYERS, RESOURCES, SPINE, WALKER

#: How much the contracts of each epoch matter.
Mix: TypeAlias = tuple[float, float, float]

# What a point of each adds to a machine's earnings, or takes from its rivals'.
ARMED, DESERT = 0.09, 0.04
HULL = 0.02  # a life of the bare machine, which it never has to find a slot for
MOST_EDGE = 0.55
SLACK = (0.4, 0.8)  # what is left of a design's merit, by how many of the posted contracts it could fulfil
SLOT_PRICE = 3  # added to each price, so that a machine is not filled with trifles


@lru_cache(maxsize=64)
def _territory(
    content: Components, kind: Face, ocean: bool, lacking: tuple[Face, ...]
) -> tuple[float, float, dict[Face, int]]:
    """For a type: the way between two cities, its share of them, and the cubes of each contract in reach."""
    ways, sites = content.world.ways(kind, ocean=ocean), content.world.sites
    own = [site for site in sites.values() if site in ways.entry]
    trips = [ways[a][b] for a in own for b in own if a != b and b in ways[a]]
    serves = {
        face: row.cubes
        for face, row in content.contracts.items()
        if sites[row.city] in ways.entry and set(lacking).isdisjoint(present(row.goods))
    }
    return fmean(trips) if trips else 99.0, sqrt(len(trips) + len(own)) / len(sites), serves


class Earnings(dict[tuple[int, int], float]):
    """`earnings[speed, capacity]`: about how many contracts' worth a type of machine earns in a round."""

    def __init__(
        self,
        content: Components,
        kind: Face,
        ocean: bool,
        mix: Mix,
        among: tuple[Face, ...],
        lacking: tuple[Face, ...],
    ) -> None:
        """It expects the contracts of each epoch by the `mix`, or only those that it is `among`.

        It cannot count on those that ask for a resource which is `lacking` in the cities that it can reach.
        """
        self.content, self.kind, self.mix = content, kind, mix
        self.span, self.share, self.serves = _territory(content, kind, ocean, lacking)
        # With fewer cities, the cubes that it needs are more often out of its reach.
        self.supply = 0.4 + 0.6 * self.share
        self.sizes: list[list[tuple[int, float, float]]] = []  # cubes, how common, and how well paid
        for epoch in EPOCHS:
            rows = [content.contracts[face] for face in among]
            rows = rows or [row for row in content.contracts.values() if row.epoch == epoch]
            served = [row for row in rows if row.id in self.serves]
            pay = fmean(row.reward for row in rows)
            self.sizes.append(
                [
                    (cubes, count / len(rows), fmean(r.reward for r in served if r.cubes == cubes) / pay)
                    for cubes, count in sorted(Counter(row.cubes for row in served).items())
                ]
            )

    def __missing__(self, figures: tuple[int, int]) -> float:
        speed, capacity = figures
        merit = 0.002 * (min(speed, 8) + min(capacity, 6))  # so that half of a remedy is a step forward
        for weight, sizes in zip(self.mix, self.sizes, strict=True):
            choice = earned = 0.0
            for cubes, common, pay in sizes:
                if cubes <= capacity and cubes < speed:
                    choice += common
                    earned += common * pay / self._turns(speed, capacity, cubes)
            if choice:  # the mean of what it can do, and less the fewer contracts it can choose among
                merit += weight * earned / sqrt(choice) * self.supply
        self[figures] = merit
        return merit

    def _turns(self, speed: int, capacity: int, cubes: int) -> float:
        """Go empty to the first cubes, gather the rest, and carry them all to the buyer."""
        gathering = 0.2 * (cubes - 1) / self.share / (speed - cubes / 2)
        spare = 1 + 0.04 * min(3, capacity - cubes, speed - cubes - 1)  # room for the next job's cubes
        return (self.span * (0.4 / speed + gathering + 0.6 / (speed - cubes)) + 0.5) / spare

    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__


@lru_cache(maxsize=128)
def earnings(
    content: Components,
    kind: Face,
    ocean: bool,
    mix: Mix,
    among: tuple[Face, ...] = (),
    lacking: tuple[Face, ...] = (),
) -> Earnings:
    return Earnings(content, kind, ocean, mix, among, lacking)


@lru_cache(maxsize=128)
def out_of_reach(
    content: Components, kind: Face, ocean: bool, makes: tuple[tuple[Face, ...], ...]
) -> tuple[Face, ...]:
    """The resources that are made in no city which a type of machine can enter."""
    entry, sites = content.world.ways(kind, ocean=ocean).entry, content.world.sites.values()
    made = {each for site, town in zip(sites, makes, strict=True) if site in entry for each in town}
    return tuple([resource for resource in RESOURCES if resource not in made])


class Part(NamedTuple):
    """A module as a designer sees it."""

    face: Face
    speed: int  # with a mechanic in each berth
    capacity: int
    edge: float
    layer: int


NOTHING = Part("", 0, 0, 0.0, -1)


class Design(NamedTuple):
    kind: Face
    modules: tuple[Face, ...]
    merit: float
    cost: int
    bought: tuple[Face, ...]  # in the order of need


@lru_cache(maxsize=1024)
def part(content: Components, face: Face, kind: Face) -> Part:
    row = content.modules[face]
    edge = ATTACK * row.attack + DEFENCE * row.defence + LIFE * row.lives
    edge += (ARMED + RANGE * (row.range - 1) if row.attack else 0) + DESERT * (row.desert and kind == WALKER)
    layer = LAYERS.index(row.layer if kind == WALKER and row.layer else SPINE)
    more = boon(content, face, kind)
    speed = row.power - row.weight + row.berths + more.speed
    return Part(face, speed, row.capacity + more.capacity, edge + more.edge, layer)


@lru_cache(maxsize=2048)
def figures(content: Components, kind: Face, modules: tuple[Face, ...]) -> tuple[int, int, float]:
    """Speed, capacity, and the edge that weapons and armour give."""
    frame = content.frames[kind]
    speed, capacity, edge = frame.power - frame.weight, frame.capacity, HULL * (frame.lives - 4)
    for face in modules:
        fitted = part(content, face, kind)
        speed, capacity, edge = speed + fitted.speed, capacity + fitted.capacity, edge + fitted.edge
    return speed, capacity, max(WORST, edge)


def merit(of: Earnings, modules: tuple[Face, ...], faster: int = 0, fiercer: float = 0.0) -> float:
    speed, capacity, edge = figures(of.content, of.kind, modules)
    return of[speed + faster, capacity] * (1 + min(MOST_EDGE, edge + fiercer))


@lru_cache(maxsize=2048)
def ladder(
    of: Earnings,
    fitted: tuple[Face, ...],
    hand: tuple[Face, ...],
    sale: tuple[tuple[Face, int], ...],
    budget: int,
) -> tuple[Design, ...]:
    """Better and dearer designs in turn, from what is `fitted`. Each makes the change that pays best.

    `sale` holds the modules that can be bought, with their prices. All the modules fit this type.
    Quarters are of no use without a mechanic, whose wage is part of their price.
    """
    content, kind = of.content, of.kind
    aboard = [part(content, face, kind) for face in fitted]
    stock = [(part(content, face, kind), 0) for face in hand]
    for face, price in sale:
        if (in_all := price + CREW_PRICE * content.modules[face].berths) <= budget:
            stock.append((part(content, face, kind), in_all))
    rungs = [Design(kind, fitted, merit(of, fitted), 0, ())]
    while change := _best_change(of, aboard, rungs[-1], stock):
        old, new, price = change
        *_, cost, bought = rungs[-1]
        if old is not NOTHING:
            aboard.remove(old)
            stock.append((old, 0))
        if new is not NOTHING:
            aboard.append(new)
            if not (price and content.modules[new.face].basic):
                stock.remove((new, price))
        if price:
            budget, cost, bought = budget - price, cost + price, (*bought, new.face)
            stock = [offer for offer in stock if offer[1] <= budget]
        fitted = tuple(sorted([each.face for each in aboard]))
        rungs.append(Design(kind, fitted, merit(of, fitted), cost, bought))
    return tuple(rungs)


def in_work(of: Earnings, rungs: tuple[Design, ...], board: tuple[Face, ...]) -> tuple[Design, ...]:
    """With less merit for those that few of the posted contracts suit. What suits no one stays for long."""
    loads, found = sorted([of.serves[face] for face in board if face in of.serves]), []
    for design in rungs:
        speed, capacity, _ = figures(of.content, of.kind, design.modules)
        suitable = bisect(loads, capacity if capacity < speed else speed - 1)
        found.append(
            design._replace(merit=design.merit * SLACK[suitable]) if suitable < len(SLACK) else design
        )
    return tuple(found)


def _best_change(
    of: Earnings, aboard: list[Part], now: Design, stock: list[tuple[Part, int]]
) -> tuple[Part, Part, int] | None:
    """What to take off, what to put on, and its price: the most merit for the money, free changes first."""
    speed, capacity, edge = figures(of.content, of.kind, now.modules)
    layers = [0, 0, 0, 0]  # tops, spines, legs, and a place for NOTHING
    for each in aboard:
        layers[each.layer] += 1
    has_slot, removable = len(aboard) < of.content.frames[of.kind].slots, dict.fromkeys(aboard)
    best, change = 1e-4, None
    for new, price in [(NOTHING, 0), *stock]:
        _, faster, larger, fiercer, layer = new
        layers[layer] += 1
        fits = has_slot and new is not NOTHING and layers[0] <= layers[1] + 1 >= layers[2]
        outlay = price + SLOT_PRICE if price else 0.1
        for old in (NOTHING,) if fits else removable:
            _, slower, smaller, tamer, lost = old
            if faster > slower or larger > smaller or fiercer > tamer:
                bonus = edge + fiercer - tamer
                earning = of[speed + faster - slower, capacity + larger - smaller]
                gain = (earning * (1 + (bonus if bonus < MOST_EDGE else MOST_EDGE)) - now.merit) / outlay
                if gain > best:
                    layers[lost] -= 1
                    if layers[0] <= layers[1] + 1 >= layers[2]:
                        best, change = gain, (old, new, price)
                    layers[lost] += 1
        layers[layer] -= 1
    return change
