"""Which contract a machine should go for, and by way of which cities."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple, TypeAlias

from kibitz.engine import Face, Square
from kibitz.titles.traders.bots.style import Style
from kibitz.titles.traders.rules.cargo import present, quay_of
from kibitz.titles.traders.rules.movement import ways_of
from kibitz.titles.traders.rules.state import Machine, TradersState
from kibitz.titles.traders.schema.components import Components
from kibitz.titles.traders.schema.rows import Contract
from kibitz.titles.traders.schema.terms import PRICES, RESOURCES, Goods, added, plus
from kibitz.titles.traders.schema.world import Ways

SLOTS = range(len(RESOURCES))
BETWEEN_JOBS = 0.8  # turns; it keeps a trifle next door from outranking every large contract
DETOUR = 3  # hexes that a rival is taken to need for each resource that it lacks
WAIT = 5.0  # rolls of the dice until a cube that lies nowhere has been made
SCARCE = 0.7  # the chance that a cube which has yet to be made goes to no one else
STAYS = 0.75  # the chance that a contract is still there in a round, if no rival is seen after it
NEVER = 99.0  # turns

#: For each resource, the hexes where it lies and how much of it.
Sources: TypeAlias = tuple[tuple[tuple[Square, int], ...], ...]


class Job(NamedTuple):
    """A contract, and the way to fulfil it."""

    value: float  # money a turn
    contract: Contract
    stops: tuple[Square, ...]  # the last is the contract's city
    turns: float
    steps: int
    short: Goods  # what no city on the way has

    @property
    def pay(self) -> float:
        """Its prize, by the chance of being the first there."""
        return self.value * (self.turns + BETWEEN_JOBS)


class Carrier(NamedTuple):
    """All that planning needs of a machine. It stays the same while the machine loads and unloads."""

    ways: Ways
    hex: Square
    speed: int  # when empty
    capacity: int
    at_hand: Goods  # aboard, or in the city that it can load from
    spent: int
    weightless: tuple[int, ...]  # these two as in `Build`
    reserved: tuple[int, ...]

    def weight(self, goods: Sequence[int]) -> int:
        return sum(goods) - sum([goods[slot] for slot in self.weightless]) if self.weightless else sum(goods)

    def bears(self, goods: Sequence[int]) -> bool:
        """Whether these cubes fit, and leave it able to move."""
        bulk = sum(goods) - sum(map(min, goods, self.reserved)) if self.reserved else sum(goods)
        return bulk <= self.capacity and self.weight(goods) < self.speed


class Supply(NamedTuple):
    """What each city has, and what it makes."""

    stock: tuple[Goods, ...]
    makes: tuple[tuple[Face, ...], ...]
    wait: float  # turns for each cube


class Claim(NamedTuple):
    """The contract that another machine seems to be after, by its place and above all by its cargo."""

    contract: Face
    turns: int
    certainty: float


def carrier(s: TradersState, machine: Machine, spent: int = 0) -> Carrier:
    city = quay_of(s, machine)
    return _carrier(s, machine, added(machine.cargo, s.stock[city]) if city else machine.cargo, spent)


def _carrier(s: TradersState, machine: Machine, at_hand: Goods, spent: int = 0) -> Carrier:
    made = machine.build
    return Carrier(
        ways_of(s, made),
        machine.hex,
        made.speed,
        made.capacity,
        at_hand,
        spent,
        made.weightless,
        made.reserved,
    )


def jobs(
    s: TradersState,
    machine: Machine,
    who: Carrier,
    style: Style,
    count: int = 1,
    among: tuple[Face, ...] = (),
) -> tuple[Job, ...]:
    """The best few jobs for a machine, the best first: `among` some contracts, or else on the whole board."""
    stock, here = s.stock, quay_of(s, machine)
    elsewhere = tuple((stock | {here: ()} if here else stock).values())
    supply = Supply(elsewhere, tuple([town.makes for town in s.towns.values()]), WAIT / s.players)
    return _jobs(s.content, who, among or s.board, supply, claims(s, machine) if style.wary else (), count)


def claims(s: TradersState, machine: Machine) -> tuple[Claim, ...]:
    found = []
    for trader in s.traders:
        for other in trader.machines:
            if other.owner != machine.owner or (any(other.cargo) and other.id != machine.id):
                claim = _claim(s.content, _carrier(s, other, other.cargo), s.board)
                if claim and other.owner == machine.owner:
                    found.append(Claim(claim.contract, claim.turns - 1, 0.95))
                elif claim:
                    found.append(claim if other.lives else claim._replace(turns=claim.turns + 1))
    return tuple(found)


@lru_cache(maxsize=512)
def _claim(content: Components, who: Carrier, board: tuple[Face, ...]) -> Claim | None:
    best, best_value, costs, cargo = None, 0.0, who.ways[who.hex], who.at_hand
    for face in board:
        contract = content.contracts[face]
        useful = tuple(map(min, cargo, contract.goods))
        if (any(useful) or not any(cargo)) and can_fulfil(content, who, contract):
            aboard, lacking = sum(useful) / contract.cubes, sum(map(int.__lt__, cargo, contract.goods))
            load = (who.weight(useful) + who.weight(contract.goods)) / 2
            turns = (costs[content.world.sites[contract.city]] + DETOUR * lacking) / (who.speed - load)
            if (value := (aboard or 1) * contract.reward / (turns + BETWEEN_JOBS)) > best_value:
                best, best_value = Claim(face, max(1, ceil(turns)), 0.25 + 0.65 * aboard), value
    return best


def prize(contract: Contract) -> float:
    return contract.reward + (0.5 * PRICES[contract.epoch] if contract.module else 0)


def can_fulfil(content: Components, who: Carrier, contract: Contract) -> bool:
    return content.world.sites[contract.city] in who.ways[who.hex] and who.bears(contract.goods)


@lru_cache(maxsize=256)
def _jobs(
    content: Components,
    who: Carrier,
    board: tuple[Face, ...],
    supply: Supply,
    rivals: tuple[Claim, ...],
    count: int,
) -> tuple[Job, ...]:
    """Contracts are tried in the order of what they would pay with no detour, while that could be enough."""
    costs, sites = who.ways[who.hex], content.world.sites
    hopes = []
    for face in board:
        contract = content.contracts[face]
        if can_fulfil(content, who, contract):
            speed = who.speed - who.weight(tuple(map(min, who.at_hand, contract.goods)))
            hopes.append((prize(contract) / (costs[sites[contract.city]] / speed + BETWEEN_JOBS), face))
    found: list[Job] = []
    sources = _sources(content, who.ways, who.hex, supply.stock) if hopes else ()
    for hope, face in sorted(hopes, reverse=True):
        if len(found) >= count and hope <= found[count - 1].value:
            break
        job = _job(content, who, content.contracts[face], supply, sources, rivals)
        if job.turns < NEVER:
            found.append(job)
            found.sort(key=lambda job: -job.value)
    return tuple(found[:count])


def _sources(content: Components, ways: Ways, start: Square, stock: tuple[Goods, ...]) -> Sources:
    sources: list[list[tuple[Square, int]]] = [[], [], [], []]
    costs = ways[start]
    for site, goods in zip(content.world.sites.values(), stock, strict=True):
        if site in costs:
            for slot, cubes in enumerate(goods):
                if cubes:
                    sources[slot].append((site, cubes))
    return tuple(map(tuple, sources))


def _job(
    content: Components,
    who: Carrier,
    contract: Contract,
    supply: Supply,
    sources: Sources,
    rivals: tuple[Claim, ...],
) -> Job:
    need = [
        wanted - held if wanted > held else 0
        for wanted, held in zip(contract.goods, who.at_hand, strict=True)
    ]
    speed = who.speed - who.weight(contract.goods) + who.weight(need)
    tour, loads = _tour(who, content.world.sites[contract.city], need, sources)
    begun = min(1.0, who.spent / speed)
    turns, steps, at = 0.0, 0, who.hex
    for stop in tour:
        leg = who.ways[at][stop]
        turns += leg / speed
        steps += leg
        speed -= loads.pop(stop, 0)
        at = stop
    if any(need):
        turns += _shortfall(content, who, (who.hex, *tour)[-2], at, need, supply)
    arrival = ceil(begun + turns - 1e-9) - 1 if turns else 0
    chance = STAYS**arrival * SCARCE ** sum(need)
    for claim in rivals:
        if claim.contract == contract.id and claim.turns <= arrival:
            chance *= 1 - claim.certainty
    return Job(prize(contract) * chance / (turns + BETWEEN_JOBS), contract, tour, turns, steps, tuple(need))


def _shortfall(
    content: Components, who: Carrier, start: Square, goal: Square, need: list[int], supply: Supply
) -> float:
    """The further turns that it takes to go where the missing cubes are made, and to wait for them."""
    turns, costs = sum(need) * supply.wait, who.ways[start]
    for resource in present(tuple(need)):
        detours = [
            costs[site] + who.ways[site][goal] - costs[goal]
            for site, makes in zip(content.world.sites.values(), supply.makes, strict=True)
            if resource in makes and site in costs
        ]
        turns += min(detours) / who.speed if detours else NEVER
    return turns


def _tour(
    who: Carrier, goal: Square, need: list[int], sources: Sources
) -> tuple[tuple[Square, ...], dict[Square, int]]:
    """The stops, and the weight that is loaded at each. `need` is left with what could not be found.

    The city that gives the most cubes for the least detour is added to the way, again and again.
    """
    ways, start = who.ways, who.hex
    tour, loads = [start, goal], dict[Square, int]()
    while True:
        offers: dict[Square, int] = {}
        for slot in SLOTS:
            if wanted := need[slot]:
                for site, cubes in sources[slot]:
                    if site not in loads:
                        offers[site] = offers.get(site, 0) + (cubes if cubes < wanted else wanted)
        if not offers:
            break
        least, chosen, place = 1e9, start, 0
        for index in range(1, len(tour)):
            onward, after = ways[tour[index - 1]], tour[index]
            direct = onward[after] - 1.5
            for site, cubes in offers.items():
                if (cost := (onward[site] + ways[site][after] - direct) / cubes) <= least:
                    least, chosen, place = cost, site, index
        tour.insert(place, chosen)
        before = who.weight(need)
        for slot in SLOTS:
            if need[slot]:
                for site, cubes in sources[slot]:
                    if site == chosen:
                        need[slot] = max(0, need[slot] - cubes)
        loads[chosen] = before - who.weight(need)
    return tuple(tour[1:]), loads


@lru_cache(maxsize=256)
def manifest(content: Components, who: Carrier, job: Job, board: tuple[Face, ...], foresight: float) -> Goods:
    """What to have aboard on leaving: the job's cubes, and those of a later contract that delay it little."""
    goods = job.contract.goods
    cargo = list(map(min, who.at_hand, goods))
    sequel = _next_contract(content, who, job.contract, board) if foresight else None
    if sequel:
        speed = who.speed - (who.weight(cargo) + who.weight(goods)) / 2
        for slot in SLOTS:
            for _ in range(min(who.at_hand[slot] - cargo[slot], sequel.goods[slot])):
                more, slower = plus(goods, RESOURCES[slot]), speed - (slot not in who.weightless)
                if who.bears(more) and job.steps / slower - job.steps / speed <= foresight:
                    cargo[slot] += 1
                    goods, speed = more, slower
    return tuple(cargo)


def _next_contract(
    content: Components, who: Carrier, first: Contract, board: tuple[Face, ...]
) -> Contract | None:
    """The contract that looks best from where the first one ends."""
    sites = content.world.sites
    costs = who.ways[sites[first.city]]
    others = [content.contracts[face] for face in board if face != first.id]
    return max(
        [contract for contract in others if can_fulfil(content, who, contract)],
        key=lambda contract: contract.reward / (costs[sites[contract.city]] + 4 + 2 * contract.cubes),
        default=None,
    )
