"""Square and hex boards. A cell is its name: a column letter and a row number from the top left, `c4`."""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush
from math import inf
from string import ascii_lowercase
from typing import Self

from kibitz.engine.caching import cached_property
from kibitz.engine.phrases import Square

MAX_WIDTH = len(ascii_lowercase)
STRAIGHT = ((0, -1), (1, 0), (0, 1), (-1, 0))
DIAGONAL = ((1, -1), (1, 1), (-1, 1), (-1, -1))


class Grid:
    """Its tables are worked out once, so make a grid in `Game.prepare` or as a constant."""

    neighbours: dict[Square, tuple[Square, ...]]

    def __init__(self, width: int, height: int) -> None:
        if not 0 < width <= MAX_WIDTH:
            raise ValueError(f"a grid is 1 to {MAX_WIDTH} columns wide, not {width}")
        self.width, self.height = width, height
        self.at = {(x, y): f"{ascii_lowercase[x]}{y + 1}" for y in range(height) for x in range(width)}
        self.xy = {cell: xy for xy, cell in self.at.items()}
        self.cells = tuple(self.xy)  # row by row
        self.index = {cell: index for index, cell in enumerate(self.cells)}

    def row(self, y: int) -> tuple[Square, ...]:
        return self.cells[y * self.width : (y + 1) * self.width]

    def offset(self, cell: Square, steps: Iterable[tuple[int, int]]) -> tuple[Square, ...]:
        """The cells that are these steps away, where they are on the board."""
        x, y = self.xy[cell]
        return tuple(self.at[x + dx, y + dy] for dx, dy in steps if (x + dx, y + dy) in self.at)

    @cached_property
    def distance(self) -> dict[Square, dict[Square, int]]:
        """Steps between any two cells on an empty board: `distance[a][b]`."""
        return {a: {b: self._distance(*xy, *self.xy[b]) for b in self.cells} for a, xy in self.xy.items()}

    def _distance(self, x: int, y: int, to_x: int, to_y: int) -> int:
        raise NotImplementedError

    def __reduce__(self) -> tuple[type[Self], tuple[int, int]]:
        return type(self), (self.width, self.height)


class SquareGrid(Grid):
    """`neighbours` share a side, `diagonals` a corner, and `around` is both. Distance is Manhattan."""

    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height)
        self.neighbours = {cell: self.offset(cell, STRAIGHT) for cell in self.cells}
        self.diagonals = {cell: self.offset(cell, DIAGONAL) for cell in self.cells}
        self.around = {cell: self.neighbours[cell] + self.diagonals[cell] for cell in self.cells}

    def _distance(self, x: int, y: int, to_x: int, to_y: int) -> int:
        return abs(x - to_x) + abs(y - to_y)


class HexGrid(Grid):
    """Pointy-topped hexes; rows with an odd y (the second, the fourth…) lie half a hex to the right."""

    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height)
        self.neighbours = {cell: self.offset(cell, self.directions(y)) for cell, (_, y) in self.xy.items()}

    @staticmethod
    def directions(y: int) -> tuple[tuple[int, int], ...]:
        """The six steps from a hex in row y, clockwise from the north-east."""
        shift = y & 1
        return ((shift, -1), (1, 0), (shift, 1), (shift - 1, 1), (-1, 0), (shift - 1, -1))

    def _distance(self, x: int, y: int, to_x: int, to_y: int) -> int:
        dq, dr = (to_x - to_y // 2) - (x - y // 2), to_y - y
        return max(abs(dq), abs(dr), abs(dq + dr))


def cheapest_routes(
    start: Square, steps: Callable[[Square], Iterable[tuple[Square, int]]], budget: float = inf
) -> dict[Square, tuple[int, Square]]:
    """For each cell within the budget, its cost and the cell before it. `steps` gives (next cell, cost)."""
    routes: dict[Square, tuple[int, Square]] = {}
    frontier = [(0, start, start)]
    while frontier:
        cost, cell, before = heappop(frontier)
        if cell not in routes:
            routes[cell] = cost, before
            for onward, extra in steps(cell):
                if onward not in routes and cost + extra <= budget:
                    heappush(frontier, (cost + extra, onward, cell))
    return routes


def route_to(routes: dict[Square, tuple[int, Square]], goal: Square) -> list[Square]:
    """The cells entered on the way to a goal that `cheapest_routes` reached."""
    route = []
    while (before := routes[goal][1]) != goal:
        route.append(goal)
        goal = before
    return route[::-1]
