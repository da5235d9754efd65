"""What cards change on the pilot licences (TR-11)."""

from dataclasses import replace
from functools import lru_cache

from kibitz.abilities import Word, contributions, total
from kibitz.engine import Square
from kibitz.titles.traders.rules import quantities as q
from kibitz.titles.traders.rules.machines import Build, build
from kibitz.titles.traders.rules.movement import ways_of
from kibitz.titles.traders.rules.state import Machine, TradersState
from kibitz.titles.traders.schema.terms import RESOURCES
from kibitz.titles.traders.schema.world import TERRAINS

MOST_CHANGE = 30
FIGURES = {
    "speed": q.speed,
    "power": q.power,
    "capacity": q.capacity,
    "attack": q.attack,
    "defence": q.defence,
    "range": q.reach,
}
_ON_LICENCES = frozenset(
    [word.name for word in (*FIGURES.values(), q.weightless, q.reserved, q.crane, q.disarmed, q.silent)]
    + [word.name for word in (q.crosses, q.shuns, q.grounded, q.closed)]
)


def recount(s: TradersState) -> None:
    """Bring every licence up to date with the cards in force.

    Their conditions read the printed figures, so that "while it is full, it holds 1 more" has an answer.
    """
    if _ON_LICENCES.isdisjoint(s.content.abilities.keys):
        return
    machines = [machine for trader in s.traders for machine in trader.machines]
    for machine in machines:
        machine.build = printed(s, machine.build)
    shut = frozenset([site for city, site in s.content.world.sites.items() if total(s, q.closed, city)])
    for machine, amended in zip(machines, [_amended(s, each, shut) for each in machines], strict=True):
        machine.build = amended


def printed(s: TradersState, made: Build) -> Build:
    """A machine by the figures on its parts alone."""
    return build(s.content, made.kind, made.modules, made.crew)


def _amended(s: TradersState, machine: Machine, shut: frozenset[Square]) -> Build:
    made, which, keys = machine.build, machine.id, s.content.abilities.keys
    changes = tuple(
        (card, figure, amount)
        for figure, word in FIGURES.items()
        for card, amount in contributions(s, word, which)
        if amount
    )

    def those(word: Word, among: tuple[str, ...]) -> frozenset[str]:
        return frozenset([each for each in among if word.name in keys and total(s, word, which, each)])

    silent = {card for card, _ in contributions(s, q.silent, which)}
    firing = tuple([module for module in made.modules if module not in silent])
    attack = () if total(s, q.disarmed, which) else build(s.content, made.kind, firing, made.crew).attack
    crosses, terrain = those(q.crosses, TERRAINS), s.content.world.terrain[machine.hex]
    grounded = machine.hex in shut or bool(total(s, q.grounded, which))
    if shunned := those(q.shuns, TERRAINS):
        shut |= {cell for cell, kind in s.content.world.terrain.items() if kind in shunned}
    free, shut = those(q.weightless, RESOURCES), shut - {machine.hex}
    amended = _changed(made, changes, attack, free, crosses, shut, grounded)
    reserved = tuple([max(0, min(MOST_CHANGE, total(s, q.reserved, which, each))) for each in RESOURCES])
    if (crane := total(s, q.crane, which)) or any(reserved):
        amended = replace(amended, reserved=reserved if any(reserved) else (), crane=crane)
    if machine.hex not in ways_of(s, amended).entry:
        return replace(amended, crosses=crosses | {terrain})
    return amended


@lru_cache(maxsize=1024)
def _changed(
    made: Build,
    changes: tuple[tuple[str, str, int], ...],
    attack: tuple[int, ...],
    free: frozenset[str],
    crosses: frozenset[str],
    shut: frozenset[Square],
    grounded: bool,
) -> Build:
    sums = {figure: sum([by for _, each, by in changes if each == figure]) for figure in FIGURES}
    by = {figure: max(-MOST_CHANGE, min(MOST_CHANGE, amount)) for figure, amount in sums.items()}
    if attack:
        further = [attack[max(0, far - by["range"])] for far in range(1, len(attack) + by["range"])]
        attack = tuple([bonus + by["attack"] for bonus in (attack[0], *further)])
    return replace(
        made,
        power=made.power + by["power"],
        speed=made.speed + by["power"] + by["speed"],
        capacity=max(0, made.capacity + by["capacity"]),
        attack=attack,
        defence=made.defence + by["defence"],
        changes=changes,
        weightless=tuple([slot for slot, resource in enumerate(RESOURCES) if resource in free]),
        crosses=crosses,
        closed=shut,
        grounded=grounded,
    )
