"""The map, and the ways across it for each kind of movement (TR-1, TR-2)."""

from collections.abc import Mapping

from kibitz.engine import Face, HexGrid, Square, cheapest_routes, route_to
from kibitz.titles.traders.schema.terms import AIRSHIP, SHIP, WALKER

TERRAINS = ("land", "desert", "mountains", "sea", "lake", "river", "ocean", "ford", "strait", "city")
LAND, DESERT, MOUNTAINS, SEA, LAKE, RIVER, OCEAN, FORD, STRAIT, CITY = TERRAINS

WATERS = frozenset([SEA, LAKE, RIVER, FORD, STRAIT])
FOOTING = {LAND: 1, FORD: 1, STRAIT: 1, CITY: 1, DESERT: 2}


class Ways(dict[Square, dict[Square, int]]):
    """One kind of movement. `ways[a][b]` is the cost from a to b, and b is absent if there is no way.

    The ways from a hex are worked out when they are first needed, nearest first.
    """

    def __init__(self, grid: HexGrid, entry: Mapping[Square, int]) -> None:
        self.grid = grid
        self.entry = entry  # what it costs to enter each passable hex
        self._routes: dict[Square, dict[Square, tuple[int, Square]]] = {}

    def __missing__(self, start: Square) -> dict[Square, int]:
        routes = self._routes[start] = cheapest_routes(start, self.steps)
        costs = self[start] = {cell: cost for cell, (cost, _) in routes.items()}
        return costs

    def steps(self, cell: Square) -> list[tuple[Square, int]]:
        """The passable neighbours of a hex, and what each costs."""
        return [(near, self.entry[near]) for near in self.grid.neighbours[cell] if near in self.entry]

    def path(self, start: Square, goal: Square) -> list[Square]:
        """The hexes entered on the cheapest way to a goal, or none if there is no way."""
        return route_to(self._routes[start], goal) if goal in self[start] else []

    def reach(self, start: Square, steps: int, first: bool) -> list[Square]:
        """TR-9: the hexes within so many steps. A `first` step may enter any passable neighbour."""
        if steps <= 0:
            return []
        near = self.grid.neighbours[start] if first else ()
        return [cell for cell, cost in self[start].items() if 0 < cost <= steps or cell in near]

    def __reduce__(self) -> tuple[object, ...]:
        """Without the ways found so far, to which another thread may be adding."""
        return Ways, (self.grid, self.entry)

    # Two kinds of movement are never the same, and caches are keyed by them.
    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__


class World:
    """A map that has been read."""

    def __init__(
        self,
        grid: HexGrid,
        terrain: Mapping[Square, str],
        sites: Mapping[Face, Square],
        workshops: frozenset[Face],
    ) -> None:
        self.grid, self.terrain, self.workshops = grid, terrain, workshops
        self.sites = sites  # each city's hex
        self.city_at = {cell: city for city, cell in sites.items()}
        flying = Ways(grid, dict.fromkeys(grid.cells, 1))
        self._ways = {
            (SHIP, False): self._sailing(WATERS),
            (SHIP, True): self._sailing(WATERS | {OCEAN}),
            (WALKER, False): self._walking(FOOTING),
            (WALKER, True): self._walking(FOOTING | {DESERT: 1}),
            (AIRSHIP, False): flying,
        }

    def ways(self, kind: Face, *, desert: bool = False, ocean: bool = False) -> Ways:
        """How a type of machine moves: a walker may be immune to `desert`, and ships may cross `ocean`."""
        return self._ways[kind, ocean if kind == SHIP else desert and kind == WALKER]

    def altered(
        self, kind: Face, desert: bool, ocean: bool, crosses: frozenset[str], closed: frozenset[Square]
    ) -> Ways:
        """As `ways`, where cards have opened more terrains or closed some hexes."""
        entry = self.ways(kind, desert=desert, ocean=ocean).entry
        if kind == SHIP:
            entry = {**entry, **self._sailing(crosses).entry}
        entry = {**entry, **{cell: 1 for cell, terrain in self.terrain.items() if terrain in crosses}}
        return Ways(self.grid, {cell: cost for cell, cost in entry.items() if cell not in closed})

    def _sailing(self, waters: frozenset[str]) -> Ways:
        """TR-2: ships keep to their waters, and to the cities that touch them."""
        wet = {cell for cell, terrain in self.terrain.items() if terrain in waters}
        ports = {cell for cell in self.city_at if not wet.isdisjoint(self.grid.neighbours[cell])}
        return Ways(self.grid, dict.fromkeys(sorted(wet | ports), 1))

    def _walking(self, costs: Mapping[str, int]) -> Ways:
        return Ways(self.grid, {cell: costs[kind] for cell, kind in self.terrain.items() if kind in costs})
