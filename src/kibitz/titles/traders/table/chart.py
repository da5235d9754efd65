"""Turns a grid of terrain into the lines of a hand-drawn chart: coasts, rivers, crossings and peaks."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import dist
from random import Random
from typing import TypeAlias

#: A hex as (column, row). Hexes stand on a corner, and odd rows lie half a hex to the right.
Cell: TypeAlias = tuple[int, int]
Point: TypeAlias = tuple[float, float]

HALF_WIDTH, QUARTER_HEIGHT = 35, 20
MARGIN = 16
#: A hex's corners, clockwise from the top, in half widths and quarter heights from its centre.
CORNERS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
OPEN_WATER = frozenset({"sea", "ocean", "lake", "strait"})
RUNNING_WATER = frozenset({"river", "ford"})
FOOTING = frozenset({"land", "desert", "city", "ford", "strait"})


@dataclass(frozen=True)
class Mark:
    """A small drawing on the chart: a peak, a dune, a tree or a wave."""

    shape: str
    x: int
    y: int
    scale: float = 1


@dataclass(frozen=True)
class Chart:
    """Everything that never changes on the map. Strings are SVG path data."""

    width: int
    height: int
    land: str
    ocean: str
    desert: str
    highlands: str
    rivers: str
    crossings: str
    grid: str
    marks: tuple[Mark, ...]
    has_rose: bool  # a compass rose is drawn in the lower left corner if that is water


def centre(cell: Cell) -> tuple[int, int]:
    return _scaled(_lattice(cell))


def hexagons(centres: Iterable[tuple[int, int]]) -> str:
    """One path that covers all these hexes, each a little inside its edges."""
    return "".join(f"M{x} {y - 36}l31 18v36l-31 18-31-18v-36Z" for x, y in centres)


def draw(terrain: Mapping[Cell, str]) -> Chart:
    """The same terrain always gives the same chart."""
    pen = Random(0)
    columns, rows = (max(cell[axis] for cell in terrain) + 1 for axis in (0, 1))
    # The rim goes on past the frame, so that a continent runs off the sheet and gets no false coast.
    beyond = {
        (column, row): terrain[min(max(column, 0), columns - 1), min(max(row, 0), rows - 1)]
        for column in range(-2, columns + 2)
        for row in range(-2, rows + 2)
    }

    def outline(*kinds: str) -> str:
        loops = _loops([cell for cell, kind in beyond.items() if kind in kinds])
        return "".join(_closed_curve(_weathered(loop, pen)) for loop in loops)

    return Chart(
        width=(2 * columns + 1) * HALF_WIDTH + 2 * MARGIN,
        height=(3 * rows + 1) * QUARTER_HEIGHT + 2 * MARGIN,
        land=outline(*(set(terrain.values()) - OPEN_WATER)),
        ocean=outline("ocean"),
        desert=outline("desert"),
        highlands=outline("mountains"),
        rivers="".join(_river(a, b, terrain[b] in OPEN_WATER, pen) for a, b in _reaches(terrain)),
        crossings="".join(_crossings(terrain)),
        grid=_grid(terrain),
        marks=tuple(sorted(_marks(terrain, pen), key=lambda mark: mark.y)),
        has_rose=terrain[0, rows - 1] in OPEN_WATER,
    )


def _lattice(cell: Cell) -> tuple[int, int]:
    """A hex's centre in the units of `CORNERS`, where shared corners are exactly equal."""
    column, row = cell
    return 2 * column + row % 2 + 1, 3 * row + 2


def _scaled(point: tuple[int, int]) -> tuple[int, int]:
    return MARGIN + point[0] * HALF_WIDTH, MARGIN + point[1] * QUARTER_HEIGHT


def _edges(cell: Cell) -> list[tuple[tuple[int, int], tuple[int, int]]]:
    x, y = _lattice(cell)
    return list(pairwise((x + dx, y + dy) for dx, dy in (*CORNERS, CORNERS[0])))


def _around(terrain: Mapping[Cell, str], cell: Cell) -> list[Cell]:
    column, row = cell
    left = column - 1 + row % 2
    near = [(column - 1, row), (column + 1, row), *((left + dx, row + dy) for dx in (0, 1) for dy in (-1, 1))]
    return [other for other in near if other in terrain]


def _loops(region: Sequence[Cell]) -> Iterator[list[Point]]:
    """The borders of a region. An edge is on one unless a neighbour runs along it the other way."""
    edges = {edge for cell in region for edge in _edges(cell)}
    onward = {start: end for start, end in sorted(edges) if (end, start) not in edges}
    while onward:
        corner = next(iter(onward))
        loop: list[Point] = []
        while corner in onward:
            loop.append(_scaled(corner))
            corner = onward.pop(corner)
        yield loop


def _between(a: Point, b: Point, share: float = 0.5) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def _shaken(point: Point, by: float, pen: Random) -> Point:
    return point[0] + pen.uniform(-by, by), point[1] + pen.uniform(-by, by)


def _weathered(loop: list[Point], pen: Random) -> list[Point]:
    """Wears the hexes' corners down and adds coves and capes, too small to put any hex in doubt."""
    worn = [
        _shaken(_between(corner, _between(loop[i - 1], loop[(i + 1) % len(loop)]), 0.3), 5, pen)
        for i, corner in enumerate(loop)
    ]
    sides = pairwise([*worn, worn[0]])
    return [_shaken(_between(a, b, share), 4, pen) for a, b in sides for share in (0, 0.33, 0.67)]


def _xy(point: Point) -> str:
    return f"{point[0]:.0f} {point[1]:.0f}"


def _closed_curve(points: list[Point]) -> str:
    bends = "".join(f"Q{_xy(a)} {_xy(_between(a, b))}" for a, b in pairwise([*points, points[0]]))
    return f"M{_xy(_between(points[-1], points[0]))}{bends}Z"


def _reaches(terrain: Mapping[Cell, str]) -> Iterator[tuple[Cell, Cell]]:
    """Every step that a ship can make from a river hex, so the river is drawn wherever it can be sailed."""
    for cell, kind in terrain.items():
        if kind in RUNNING_WATER:
            for other in _around(terrain, cell):
                if terrain[other] in OPEN_WATER | {"city"} or (
                    terrain[other] in RUNNING_WATER and other > cell
                ):
                    yield cell, other


def _river(source: Cell, onward: Cell, is_mouth: bool, pen: Random) -> str:
    a = centre(source)
    b = _between(a, centre(onward), 0.6 if is_mouth else 1)
    bends = (_shaken(_between(a, b, share), 8 if is_mouth else 15, pen) for share in (0.35, 0.65))
    return f"M{_xy(a)}C{' '.join(map(_xy, bends))} {_xy(b)}"


def _banks(terrain: Mapping[Cell, str], cell: Cell) -> list[Point]:
    return [centre(other) for other in _around(terrain, cell) if terrain[other] in FOOTING]


def _crossings(terrain: Mapping[Cell, str]) -> Iterator[str]:
    """A way over each ford and strait, between the two banks that lie furthest apart."""
    for cell, kind in terrain.items():
        if kind in ("ford", "strait") and (banks := _banks(terrain, cell)):
            here = centre(cell)
            ends = max(((a, b) for a in banks for b in banks), key=lambda ends: dist(*ends))
            a, b = (_between(here, end, 0.4 if kind == "ford" else 0.68) for end in ends)
            yield f"M{_xy(a)}Q{_xy(here)} {_xy(b)}"


def _grid(terrain: Mapping[Cell, str]) -> str:
    edges = {(min(edge), max(edge)) for cell in terrain for edge in _edges(cell)}
    return "".join(f"M{_xy(_scaled(a))}L{_xy(_scaled(b))}" for a, b in sorted(edges))


def _marks(terrain: Mapping[Cell, str], pen: Random) -> Iterator[Mark]:
    def scatter(shape: str, cell: Cell, *spots: tuple[int, int, float]) -> Iterator[Mark]:
        for dx, dy, scale in spots:
            x, y = _shaken(centre(cell), 4, pen)
            yield Mark(shape, round(x + dx), round(y + dy), round(scale * pen.uniform(0.9, 1.1), 2))

    for cell, kind in terrain.items():
        if kind == "mountains":
            yield from scatter("peak", cell, (2, 2, 1.15), (-14, 17, 0.8), (16, 21, 0.7))
        elif kind == "desert":
            yield from scatter("dune", cell, (-8, -10, 1), (8, 13, 0.9))
        elif kind == "ocean":
            yield from scatter("swell", cell, (-6, -9, 1), (6, 11, 1))
        elif kind == "sea" and pen.random() < 0.35:
            yield from scatter("ripple", cell, (0, 0, 1))
        elif kind == "land" and pen.random() < 0.45:
            yield from scatter("tree", cell, (-10, -2, 0.9), (9, 0, 1), (0, 12, 1))
        elif kind == "land":
            yield from scatter("tuft", cell, (-9, -6, 1), (9, 10, 1))
