"""Chance, copying and grids."""

from collections import Counter
from dataclasses import dataclass
from hashlib import blake2b

import pytest

from kibitz.engine import Cards, HexGrid, SquareGrid, State, Zone, cheapest_routes, route_to
from kibitz.engine.chance import Chance


def test_a_stream_is_blake2b_of_seed_name_and_counter():
    chance = Chance(7)
    for count in (1, 2):
        digest = blake2b(bytes(15) + b"\x07" + b"deck:%d" % count).digest()
        assert chance.dice("deck", 2, 6) == tuple(
            int.from_bytes(digest[i : i + 4], "little") % 6 + 1 for i in (0, 4)
        )


def test_streams_do_not_move_one_another():
    alone, busy = Chance(1), Chance(1)
    busy.dice(0, 40, 6)
    assert alone.dice(1, 40, 6) == busy.dice(1, 40, 6) != busy.dice(1, 40, 6)


def test_dice_and_shuffles_are_even():
    chance = Chance(3)
    for counts in (
        Counter(chance.dice(0, 6000, 6)),
        Counter("".join(chance.shuffled(0, "abc")) for _ in range(6000)),
    ):
        assert len(counts) == 6
        assert all(900 < count < 1100 for count in counts.values())


def test_loaded_dice_come_first():
    chance = Chance(1)
    chance.loaded = (6, 5, 4)
    assert chance.dice(0, 2, 6) == (6, 5)
    assert chance.dice(1, 3, 6) == (4, *Chance(1).dice(1, 2, 6))


@dataclass(slots=True)
class Ship:
    cargo: list[int]
    hold: Zone | None


class Sea(State[None, None]):
    fleets: tuple[list[Ship], ...]
    wrecks: dict[str, list[str]]
    flag: tuple[int, set[int]] | None


def test_a_state_is_copied_as_deep_as_its_annotations_say():
    s = Sea(2, None, None, Cards(2, Chance(0)))
    s.fleets = ([Ship([1], s.cards.pile("hold", "ab"))], [Ship([], None)])
    s.wrecks, s.flag = {"a1": ["x"]}, (1, {2})
    twin = s.copy()
    ship = twin.fleets[0][0]
    assert ship.hold is twin.cards.zones[0]
    assert twin.chance is twin.cards.chance is not s.chance
    for changed in (ship.cargo, ship.hold, twin.fleets[1], twin.wrecks["a1"], twin.flag[1]):
        changed.clear()
    assert (s.fleets, s.wrecks, s.flag) == (([Ship([1], [0, 1])], [Ship([], None)]), {"a1": ["x"]}, (1, {2}))


def test_a_type_that_cannot_be_copied_safely_is_refused():
    class Vague(State[None, None]):
        either: list[int] | int

    with pytest.raises(TypeError, match="one mutable type"):
        Vague(2, None, None, Cards(2, Chance(0))).copy()


def test_squares():
    grid = SquareGrid(3, 4)
    assert (grid.neighbours["a1"], grid.diagonals["b1"]) == (("b1", "a2"), ("c2", "a2"))
    assert (grid.distance["a1"]["c4"], grid.row(3)) == (5, ("a4", "b4", "c4"))


def test_hex_distance_is_the_length_of_the_shortest_route():
    grid = HexGrid(6, 5)
    assert grid.neighbours["b2"] == ("c1", "c2", "c3", "b3", "a2", "b1")
    for start in grid.cells:
        routes = cheapest_routes(start, lambda cell: [(onward, 1) for onward in grid.neighbours[cell]])
        assert {cell: cost for cell, (cost, _) in routes.items()} == grid.distance[start]


def test_a_route_goes_round_what_is_dear_and_stops_at_the_budget():
    grid = SquareGrid(3, 2)
    routes = cheapest_routes(
        "a1", lambda cell: [(n, 9 if n == "b1" else 1) for n in grid.neighbours[cell]], 4
    )
    assert route_to(routes, "c1") == ["a2", "b2", "c2", "c1"]
    assert "b1" not in routes
