"""Moving: PW-17, PW-18 and PW-27."""

from functools import lru_cache

from kibitz.abilities import total
from kibitz.engine import Option, Play, Square
from kibitz.titles.pocket_war.rules import events
from kibitz.titles.pocket_war.rules import vocabulary as v
from kibitz.titles.pocket_war.rules.ending import check_break_out
from kibitz.titles.pocket_war.rules.quantities import halted, speed_of
from kibitz.titles.pocket_war.rules.skills import wake
from kibitz.titles.pocket_war.rules.state import PocketWarState, Ship
from kibitz.titles.pocket_war.schema.components import DISTANCE, SEA


@lru_cache(maxsize=8192)
def open_water(origin: Square, speed: int, enemies: tuple[Square, ...], turning: bool) -> tuple[Square, ...]:
    """PW-17: the squares within some steps, going round enemies."""
    x, y = SEA.xy[origin]
    reached = edge = {origin}
    for _ in range(min(speed, len(SEA.cells))):
        edge = {onward for square in edge for onward in SEA.neighbours[square]}.difference(reached, enemies)
        if not turning:
            edge = {square for square in edge if SEA.xy[square][0] == x or SEA.xy[square][1] == y}
        reached = reached | edge
    return tuple(sorted(reached - {origin}, key=SEA.index.__getitem__))


def destinations(s: PocketWarState, ship: Ship, speed: int) -> list[Square]:
    """PW-17: she passes through friends, but ends on an empty square."""
    if s.content.changes_speed and total(s, halted, ship.id):
        return []
    distance = DISTANCE[ship.square]
    in_the_way = [foe.square for foe in s.fleets[1 - ship.seat].values() if distance[foe.square] <= speed]
    water = list(open_water(ship.square, speed, tuple(in_the_way), s.settings.turning))
    for friend in s.fleets[ship.seat].values():
        if friend.square in water:
            water.remove(friend.square)
    return water


def moves(s: PocketWarState, ship: Ship, speed: int) -> list[Option]:
    return list(map(v.MOVE.__getitem__, destinations(s, ship, speed)))


def evasion_after_move(s: PocketWarState, ship: Ship, fuelled: bool) -> int:
    """PW-18 and PW-27: her speed, however far she goes."""
    return speed_of(s, ship) + (fuelled and s.settings.fuel_evasion)


def stay(s: PocketWarState, ship: Ship) -> None:
    """PW-18: a ship that does not move is steady."""
    ship.steady, ship.evasion = True, 0
    s.tell(v.STAYED, ship.seat, ship.id, ship.square)


def sail(s: PocketWarState, ship: Ship, square: Square, evasion: int) -> Play[None]:
    """A move, and the cards that wait for one."""
    distance = DISTANCE[ship.square][square]
    move(s, ship, square, evasion)
    yield from wake(s, events.moves, ship.id, many=distance)


def move(s: PocketWarState, ship: Ship, square: Square, evasion: int) -> None:
    """PW-18: a ship that moves gains evasion."""
    s.tell(v.MOVED, ship.seat, ship.id, ship.square, square, evasion)
    ship.square, ship.steady, ship.evasion = square, False, evasion
    check_break_out(s, ship)
