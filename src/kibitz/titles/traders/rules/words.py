"""What abilities can name, count and ask about.

What they can do is in `effects`, wait for in `events`, and change in `quantities`.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

from kibitz.abilities import OTHER, OWN, PLAYER, THIS, Bound, Sort, Use, Vocabulary
from kibitz.engine import Face, Seat, Square
from kibitz.titles.traders.rules import vocabulary as v
from kibitz.titles.traders.rules.state import MachineId, TradersState
from kibitz.titles.traders.schema import world
from kibitz.titles.traders.schema.terms import (
    AIRSHIP,
    ANY,
    CAPTAIN,
    NEW_DEAL,
    RESOURCES,
    ROLES,
    SHIP,
    UPGRADES,
    WALKER,
    count_of,
)

State: TypeAlias = TradersState
Seats: TypeAlias = Sequence[Seat]


@dataclass(frozen=True)
class Mount:
    """A fitted module, as "this". It stays the same one on another of its owner's machines."""

    owner: Seat
    copy: int  # among that player's modules of its kind
    number: int = field(compare=False)


def in_play(s: State, key: str, seats: Seats) -> list[Use]:
    """The abilities of the fitted modules. Those in a hand do nothing."""
    found: list[Use] = []
    cards = s.content.modules_by_key.get(key)
    if not cards:
        return found
    for seat in seats:
        seen = []
        for machine in s.traders[seat].machines:
            for module in filter(cards.__contains__, machine.build.modules):
                seen.append(module)
                mount = Mount(seat, seen.count(module), machine.number)
                found += [Use(seat, ability, mount) for ability in cards[module]]
    return found


WORDS = Vocabulary(in_play)
WORDS.terms("resource", **{resource: f"{resource} [cube]" for resource in RESOURCES})
WORDS.terms("goods", **WORDS.term_sets["resource"], **{ANY: "(cube|cargo)"})
WORDS.terms("role", *ROLES)
WORDS.terms("upgrade", *UPGRADES)
WORDS.terms("terrain", *(each for each in world.TERRAINS if each != world.CITY))
WORDS.terms("wares", "modules", "crew", **{CAPTAIN: "[a] captain", NEW_DEAL: "[a] new (deal|market)"})
WORDS.terms("rank", "richest", "poorest")
WORDS.terms("first", first="for the first time (this|in a|each) turn")

# Machines

MACHINE = Sort("machine", v.TARGET_MACHINE.__getitem__, owner=lambda s, machine: machine[0])


def standing_on(terrain: str) -> dict[str, set[str]]:
    return {"terrain": {terrain}}


def _holding(bound: Bound, goods: str) -> dict[str, set[bool]]:
    return {"empty": {False}} if bound.low else {}


def _fleets(s: State, owners: Seats, kind: Face | None = None) -> list[MachineId]:
    fleets = [s.traders[seat].machines for seat in owners]
    return [each.id for fleet in fleets for each in fleet if kind in (None, each.build.kind)]


@WORDS.noun(MACHINE, "machine")
def machine(s: State, use: Use, owners: Seats) -> list[MachineId]:
    """A ship, an airship or a walker, also one in repair."""
    return _fleets(s, owners)


@WORDS.noun(MACHINE, "ship")
def ship(s: State, use: Use, owners: Seats) -> list[MachineId]:
    """A machine of this type."""
    return _fleets(s, owners, SHIP)


@WORDS.noun(MACHINE, "airship")
def airship(s: State, use: Use, owners: Seats) -> list[MachineId]:
    """A machine of this type."""
    return _fleets(s, owners, AIRSHIP)


@WORDS.noun(MACHINE, "walker")
def walker(s: State, use: Use, owners: Seats) -> list[MachineId]:
    """A machine of this type."""
    return _fleets(s, owners, WALKER)


@WORDS.pronoun(MACHINE, "this (machine|ship|airship|walker)", needs="this", traits=OWN | THIS)
def this_machine(s: State, use: Use, owners: Seats) -> list[MachineId]:
    """The machine that the module is fitted to."""
    return [(use.this.owner, use.this.number)]


@WORDS.pronoun(MACHINE, "(it|that machine)", needs="it")
def that_machine(s: State, use: Use, owners: Seats) -> list[MachineId]:
    """The machine that was named last."""
    return [use.it] if isinstance(use.it, tuple) else []


def here(s: State, use: Use) -> Square:
    """The hex of a module's machine, or of an event's or a contract's city."""
    if isinstance(use.this, Mount):
        return s.machine(use.this.owner, use.this.number).hex
    contract = s.content.contracts.get(use.this)
    return s.content.world.sites[contract.city if contract else use.this]


def _distance(s: State, use: Use, cell: Square) -> int:
    return s.content.world.grid.distance[here(s, use)][cell]


@WORDS.adjective(MACHINE, "other", traits=OTHER)
def other(s: State, use: Use, which: MachineId) -> bool:
    """Not the machine that the module is fitted to."""
    return which not in this_machine.does(s, use, ())


@WORDS.adjective(MACHINE, "armed")
def armed(s: State, use: Use, which: MachineId) -> bool:
    """With a weapon."""
    return bool(s.machine(*which).build.attack)


@WORDS.adjective(MACHINE, "damaged")
def damaged(s: State, use: Use, which: MachineId) -> bool:
    """Short of its full lives."""
    return s.machine(*which).lives < s.machine(*which).build.lives


@WORDS.filter(MACHINE, "(with|carrying) {bound} {goods} [aboard]", traits=_holding)
def laden(s: State, use: Use, which: MachineId, bound: Bound, goods: str) -> bool:
    """By its cargo."""
    return bound.allows(count_of(s.machine(*which).cargo, goods))


@WORDS.filter(MACHINE, "within {n:number} [hex]")
def nearby(s: State, use: Use, which: MachineId, n: int) -> bool:
    """As the crow flies, from the module's machine or the event's city."""
    return _distance(s, use, s.machine(*which).hex) <= n


@WORDS.filter(MACHINE, "(here|on this hex|on the same hex)")
def alongside(s: State, use: Use, which: MachineId) -> bool:
    """On the hex of the module's machine, or of the event's city."""
    return s.machine(*which).hex == here(s, use)


@WORDS.filter(MACHINE, "in {where:city}", traits=standing_on(world.CITY))
def docked(s: State, use: Use, which: MachineId, where: Face) -> bool:
    """Standing in a city."""
    return s.city_of(s.machine(*which)) == where


@WORDS.filter(MACHINE, "(in|on|at|over) [the|a] {terrain}", traits=standing_on)
def on_terrain(s: State, use: Use, which: MachineId, terrain: str) -> bool:
    """By the hex where it stands."""
    return s.content.world.terrain[s.machine(*which).hex] == terrain


@WORDS.order(MACHINE, "(nearest|closest)")
def nearest(s: State, use: Use, which: MachineId) -> int:
    """To the module's machine, which is nearest of all unless you say "other"; or to the event's city."""
    return _distance(s, use, s.machine(*which).hex)


@WORDS.order(MACHINE, "fullest")
def fullest(s: State, use: Use, which: MachineId) -> int:
    """With the most cubes aboard."""
    return -sum(s.machine(*which).cargo)


@WORDS.order(MACHINE, "fastest")
def fastest(s: State, use: Use, which: MachineId) -> int:
    """With its present cargo."""
    return -s.machine(*which).speed


@WORDS.order(MACHINE, "slowest")
def slowest(s: State, use: Use, which: MachineId) -> int:
    """With its present cargo."""
    return s.machine(*which).speed


# Cities and contracts

CITY = Sort("city", v.TARGET_CITY.__getitem__, countable=False)
CONTRACT = Sort(
    "contract", v.TARGET_CONTRACT.__getitem__, present=lambda s, face: face in s.board, countable=False
)


@WORDS.noun(CITY, "city")
def city(s: State, use: Use, owners: Seats) -> list[Face]:
    """Any of the twelve."""
    return list(s.towns)


@WORDS.noun(CITY, "home [city]", definite=True)
def home(s: State, use: Use, owners: Seats) -> list[Face]:
    """Where a player began: your home city."""
    return [face for seat in owners if (face := s.traders[seat].home)]


@WORDS.pronoun(CITY, "this city", needs="this")
def this_city(s: State, use: Use, owners: Seats) -> list[Face]:
    """The event's city; or the one where the module's machine stands, if it is in one."""
    found = s.content.world.city_at.get(here(s, use))
    return [found] if found else []


@WORDS.pronoun(CITY, "that city", needs="it")
def that_city(s: State, use: Use, owners: Seats) -> list[Face]:
    """The city that was named last."""
    return [use.it] if use.it in s.towns else []


@WORDS.filter(CITY, "that make {resource}")
def making(s: State, use: Use, where: Face, resource: Face) -> bool:
    """As its first resource, or its second."""
    return resource in s.towns[where].makes


@WORDS.filter(CITY, "with {bound} {goods}")
def stocked(s: State, use: Use, where: Face, bound: Bound, goods: str) -> bool:
    """By the cubes that lie in it."""
    return bound.allows(count_of(s.stock[where], goods))


@WORDS.filter(CITY, "within {n:number} [hex]")
def city_nearby(s: State, use: Use, where: Face, n: int) -> bool:
    """As the crow flies, from the module's machine or the event's city."""
    return _distance(s, use, s.content.world.sites[where]) <= n


@WORDS.order(CITY, "(nearest|closest)")
def nearest_city(s: State, use: Use, where: Face) -> int:
    """To the module's machine; or to the event's city, which is nearest of all."""
    return _distance(s, use, s.content.world.sites[where])


@WORDS.noun(CONTRACT, "contract [on the board]")
def contract(s: State, use: Use, owners: Seats) -> list[Face]:
    """One that is on the board."""
    return list(s.board)


@WORDS.pronoun(CONTRACT, "this contract", needs="this")
def this_contract(s: State, use: Use, owners: Seats) -> list[Face]:
    """The one that the sentence is printed on, while it is on the board."""
    return [use.this] if use.this in s.board else []


@WORDS.filter(CONTRACT, "for {resource}")
def asking(s: State, use: Use, face: Face, resource: Face) -> bool:
    """It asks for at least one such cube."""
    return count_of(s.content.contracts[face].goods, resource) > 0


@WORDS.filter(CONTRACT, "(in|of) {where:city}")
def posted_in(s: State, use: Use, face: Face, where: Face) -> bool:
    """By the city where it is fulfilled."""
    return s.content.contracts[face].city == where


@WORDS.order(CONTRACT, "oldest")
def oldest(s: State, use: Use, face: Face) -> int:
    """The first to have been posted."""
    return s.board.index(face)


# Players, conditions and counts


@WORDS.order(PLAYER, "poorest")
def poorest(s: State, use: Use, seat: Seat) -> int:
    """By money; in a tie, the first in turn order from you."""
    return s.money(seat)


@WORDS.order(PLAYER, "richest")
def richest(s: State, use: Use, seat: Seat) -> int:
    """By money; in a tie, the first in turn order from you."""
    return -s.money(seat)


@WORDS.filter(PLAYER, "with {bound} coin")
def moneyed(s: State, use: Use, seat: Seat, bound: Bound) -> bool:
    """Kept contracts count at their reward."""
    return bound.allows(s.money(seat))


@WORDS.condition("{who:player} has {bound} coin")
def has_money(s: State, use: Use, who: Seat, bound: Bound) -> bool:
    """Kept contracts count at their reward."""
    return bound.allows(s.money(who))


@WORDS.condition("{who:player} is (the poorest|last)")
def is_poorest(s: State, use: Use, who: Seat) -> bool:
    """Nobody has less money."""
    return s.money(who) == min(map(s.money, s.seats))


@WORDS.condition("{who:player} is (the richest|first)")
def is_richest(s: State, use: Use, who: Seat) -> bool:
    """Nobody has more money."""
    return s.money(who) == max(map(s.money, s.seats))


@WORDS.condition("nobody is tied for [the] {rank}")
def untied(s: State, use: Use, rank: str) -> bool:
    """One player alone has the most money, or the least."""
    purses = [s.money(seat) for seat in s.seats]
    return purses.count(max(purses) if rank == "richest" else min(purses)) == 1


@WORDS.condition("{what:machine} is empty", wants={"what": {"empty": {True}}})
def is_empty(s: State, use: Use, what: MachineId) -> bool:
    """It has no cubes aboard."""
    return not any(s.machine(*what).cargo)


@WORDS.condition("{what:machine} is full")
def is_full(s: State, use: Use, what: MachineId) -> bool:
    """It has no room for another cube."""
    return not s.machine(*what).room


@WORDS.condition("{what:machine} is damaged")
def is_damaged(s: State, use: Use, what: MachineId) -> bool:
    """It is short of its full lives."""
    return bool(damaged.does(s, use, what))


@WORDS.condition("{what:machine} (carries|has) {bound} {goods} [aboard]", wants={"what": _holding})
def carries(s: State, use: Use, what: MachineId, bound: Bound, goods: str) -> bool:
    """By its cargo."""
    return bound.allows(count_of(s.machine(*what).cargo, goods))


@WORDS.condition("{what:machine} is in a city", wants={"what": standing_on(world.CITY)})
def is_docked(s: State, use: Use, what: MachineId) -> bool:
    """It stands in any city."""
    return s.city_of(s.machine(*what)) is not None


@WORDS.condition("{what:machine} is (in|on|at|over) [the|a] {terrain}", wants={"what": standing_on})
def is_on_terrain(s: State, use: Use, what: MachineId, terrain: str) -> bool:
    """By the hex where it stands."""
    return bool(on_terrain.does(s, use, what, terrain))


@WORDS.condition("{what:machine} has moved [this turn]", wants={"what": {"moved": {True}}})
def has_moved(s: State, use: Use, what: MachineId) -> bool:
    """It has made a step in the present turn."""
    return s.machine(*what).moved_in == s.turns


@WORDS.condition("{what:machine} has not moved [this turn]", wants={"what": {"moved": {False}}})
def has_not_moved(s: State, use: Use, what: MachineId) -> bool:
    """It has made no step in the present turn."""
    return not has_moved.does(s, use, what)


@WORDS.condition(
    "{what:machine} has reached (a new|another) city [this turn]",
    wants={"what": {"moved": {True}, **standing_on(world.CITY)}},
)
def has_travelled(s: State, use: Use, what: MachineId) -> bool:
    """It stands in a city, and began the present turn somewhere else."""
    found = s.machine(*what)
    return found.moved_in == s.turns and found.hex != found.set_out and s.city_of(found) is not None


@WORDS.condition("{where:city} has {bound} {goods}")
def has_stock(s: State, use: Use, where: Face, bound: Bound, goods: str) -> bool:
    """By the cubes that lie in it."""
    return bound.allows(count_of(s.stock[where], goods))


@WORDS.condition(
    "it is epoch {n:number}", check=lambda content, n: None if n <= 3 else "there are three epochs"
)
def in_epoch(s: State, use: Use, n: int) -> bool:
    """The epoch of the contracts."""
    return s.epoch == n


@WORDS.count("{goods} aboard {what:machine}")
def cubes_aboard(s: State, use: Use, goods: str, what: MachineId) -> int:
    """Cubes in a hold."""
    return count_of(s.machine(*what).cargo, goods)


@WORDS.count("{goods} in {where:city}")
def cubes_in(s: State, use: Use, goods: str, where: Face) -> int:
    """Cubes that lie in a city."""
    return count_of(s.stock[where], goods)


@WORDS.count("crew [member] (aboard|of) {what:machine}")
def crew_aboard(s: State, use: Use, what: MachineId) -> int:
    """Soldiers and mechanics."""
    return len(s.machine(*what).build.crew)


@WORDS.count("module (on|of|aboard) {what:machine}")
def modules_on(s: State, use: Use, what: MachineId) -> int:
    """Those that are fitted."""
    return len(s.machine(*what).build.modules)


@WORDS.count("contract {who:player} has (fulfilled|delivered)")
def fulfilled(s: State, use: Use, who: Seat) -> int:
    """In the whole game, spent or not."""
    return s.traders[who].fulfilled
