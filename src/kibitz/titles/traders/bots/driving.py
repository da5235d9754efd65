"""Carrying out a job: what to load, and where to go."""

from collections.abc import Iterator

from kibitz.engine import Face, Option, Square
from kibitz.titles.traders.bots import raiding, routes
from kibitz.titles.traders.bots.routes import Carrier, Job
from kibitz.titles.traders.bots.style import Style
from kibitz.titles.traders.rules import vocabulary as v
from kibitz.titles.traders.rules.cargo import present, quay_of
from kibitz.titles.traders.rules.state import Activation, Machine, TradersState
from kibitz.titles.traders.schema.terms import NO_GOODS, RESOURCES, Goods, added, covers
from kibitz.titles.traders.schema.world import Ways


def deliveries(s: TradersState, machine: Machine, city: Face) -> Iterator[Option]:
    """Fulfil what can be fulfilled here, the best paid first, with a sister machine's cubes if need be."""
    rows = s.content.contracts
    for contract in sorted(
        [rows[face] for face in s.board if rows[face].city == city], key=lambda c: -c.reward
    ):
        if covers(machine.cargo, contract.goods):
            yield v.DELIVER[contract.id]
        for sister in s.traders[machine.owner].machines:
            able = (
                sister.hex == machine.hex
                and sister is not machine
                and contract.cubes <= machine.build.capacity
            )
            if able and covers(added(machine.cargo, sister.cargo), contract.goods):
                lacking = _beyond(contract.goods, machine.cargo)
                yield from (v.TAKE_OVER[sister.number, resource] for resource in lacking)


def _beyond(goods: Goods, others: Goods) -> list[Face]:
    """The resources of which there are more among the goods than among the others."""
    return [RESOURCES[slot] for slot in routes.SLOTS if goods[slot] > others[slot]]


def handling(
    s: TradersState, machine: Machine, who: Carrier, job: Job | None, style: Style
) -> Iterator[Option]:
    """Bring the cargo into line with the job. Cubes are dumped only if they are in the way."""
    wanted = routes.manifest(s.content, who, job, s.board, style.foresight) if job else NO_GOODS
    if machine.cargo == wanted:
        return
    surplus, lacking = _beyond(machine.cargo, wanted), _beyond(wanted, machine.cargo)
    if quay_of(s, machine):
        yield from (v.UNLOAD[resource] for resource in surplus)
        yield from (v.LOAD[resource] for resource in lacking)
    if machine.speed <= 0 or (lacking and not machine.room) or (job and machine.speed <= 2):
        yield from (v.DUMP[resource] for resource in surplus)


def next_stop(s: TradersState, who: Carrier, job: Job | None) -> Square:
    """The job's next city; or one that makes what the job lacks; or with no job, the nearest workshop."""
    world, costs = s.content.world, who.ways[who.hex]
    if job and (len(job.stops) > 1 or not any(job.short)):
        return job.stops[0]
    if job:
        cities = [
            city for city, town in s.towns.items() if not set(town.makes).isdisjoint(present(job.short))
        ]
    else:
        cities = sorted(world.workshops)
    sites = [world.sites[city] for city in cities if world.sites[city] in costs]
    return min(sites, key=costs.__getitem__, default=who.hex)


def towards(ways: Ways, start: Square, goal: Square, steps: int) -> Square:
    """The furthest hex within so many steps on the way to a goal, or the first if that costs more."""
    costs = ways[start]
    if costs[goal] <= steps:
        return goal
    path = ways.path(start, goal)
    return next((cell for cell in reversed(path) if costs[cell] <= steps), path[0])


def travel(
    s: TradersState, machine: Machine, activation: Activation, who: Carrier, job: Job | None, style: Style
) -> Iterator[Option]:
    """Head for the next stop, by way of a rival if an attack is worth the detour."""
    steps = machine.speed - activation.spent
    if steps <= 0:
        return
    goal = next_stop(s, who, job)
    if style.fights and machine.build.attack and not activation.attacked:
        step_cost = job.value / machine.speed / style.boldness if job else 0.0
        place = raiding.ambush(s, machine, who.ways, steps, goal, step_cost)
        if place:
            yield v.MOVE[place]
    place = towards(who.ways, machine.hex, goal, steps)
    if place != goal and style.shy:
        place = raiding.shelter(s, machine, who.ways, steps, goal, place)
    if place != machine.hex:
        yield v.MOVE[place]
