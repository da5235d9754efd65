"""Pocket War: a naval exercise for two, with exact ranges, dice and hidden supply cards."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from kibitz.content import Tables
from kibitz.engine import PASS, BadSetup, Face, Game, Option, Play, Seat, SquareGrid
from kibitz.titles.pocket_war import preparation, rounds, rows, view, vocabulary
from kibitz.titles.pocket_war.components import (
    AIR,
    AMMUNITION,
    BAUXITE,
    END_ROWS,
    HEAVY,
    SEA,
    SET_UP,
    SIDES,
    SUPPLIES,
    Box,
)
from kibitz.titles.pocket_war.settings import Settings
from kibitz.titles.pocket_war.state import Exercise
from kibitz.titles.pocket_war.victory import share_lost


class PocketWar(Game[Exercise]):
    id = "pocket-war"
    players = range(2, 3)
    default_players = 2
    state_type = Exercise
    settings_type = Settings
    languages = ("en", "ja")
    content_files = rows.FILES

    def prepare(self, tables: Tables) -> Box:
        return rows.build_box(tables)

    def check_setup(self, players: int, settings: Settings, content: Box) -> None:
        for side in SIDES:
            if (wanted := settings.fleet_size(side)) > (listed := len(content.navies[side])):
                raise BadSetup(f"{side}_ships cannot be {wanted}; the content has {listed} on that side")

    def setup(self, s: Exercise) -> None:
        preparation.lay_out(s)

    def turn(self, s: Exercise) -> Play[None]:
        return rounds.turn(s)

    def view(self, s: Exercise, seat: Seat | None) -> dict[str, Any]:
        return view.view(s, seat)

    def all_options(self, s: Exercise) -> Iterator[Option]:
        ships = s.content.ships
        for verb in (
            vocabulary.PICK,
            vocabulary.PLACE,
            vocabulary.FLAG,
            vocabulary.ACTIVATE,
            vocabulary.FIRE,
        ):
            yield from (verb[ship] for ship in ships)
        yield from (vocabulary.STRIKE[ship.id] for ship in ships.values() if AIR in ship.batteries)
        yield from (vocabulary.INTERCEPT[ship.id] for ship in ships.values() if ship.has_fighter)
        yield from (vocabulary.ANCHOR[square] for row in END_ROWS for square in row)
        yield from (vocabulary.GO[order] for order in preparation.ORDERS)
        yield from (vocabulary.MOVE[square] for square in SEA.cells)
        yield from (verb[supply] for verb in (vocabulary.SPEND, vocabulary.DISCARD) for supply in SUPPLIES)
        yield from (vocabulary.FORGO[supply] for supply in (AMMUNITION, BAUXITE))
        for skill in s.content.skills.values():
            if skill.timing in ("targeted", "struck", "rolled", "acted"):
                yield from (vocabulary.USE[skill.id, ship] for ship in ships)
        yield from (vocabulary.STAY[()], vocabulary.HOLD_FIRE[()], PASS)

    def check(self, s: Exercise) -> None:
        afloat = [ship for fleet in s.fleets for ship in fleet.values()]
        squares = [ship.square for ship in afloat if ship.square]
        assert len(squares) == len(set(squares)), "two ships share a square"
        assert all(ship.endurance > 0 for ship in afloat), "a ship should have withdrawn"
        assert all(ship.endurance <= 0 and not ship.square for ship in s.withdrawn)
        assert not any(ship.steady and ship.evasion for ship in afloat), "a ship is steady and evading"
        supplies = s.cards.faces([*s.deck, *s.discards, *s.hands[0], *s.hands[1]])
        assert Counter(supplies) == Counter(s.content.supplies), "a supply card appeared or vanished"
        if s.phase != SET_UP:
            assert len(squares) == len(afloat), "a ship is off the sea"
            assert len(afloat) + len(s.withdrawn) == s.settings.royal_ships + s.settings.german_ships

    def strategy(self) -> Any:
        from kibitz.titles.pocket_war.strategy import Admiral

        return Admiral()

    def scores(self, s: Exercise) -> Sequence[float]:
        """The percentage of the fleet that is left; in a flagship battle, half of it is the flagship's."""
        scores = [100 * float(1 - share_lost(s, seat)) for seat in s.seats]
        if s.settings.victory == "flagship" and s.phase != SET_UP:
            for seat in s.seats:
                flagship = s.fleets[seat].get(s.flagships[seat])
                left = flagship.endurance / (flagship.card.durability * HEAVY) if flagship else -1
                scores[seat] = max(0, scores[seat] / 2 + 50 * left)
        return scores

    def traits(self, s: Exercise) -> Sequence[Mapping[str, Face]]:
        return [{"side": side} for side in s.sides]

    def grid(self, content: Box) -> SquareGrid:
        return SEA

    def describe(self, content: Box, face: Face, t: Any) -> str:
        from kibitz.titles.pocket_war.words import describe

        return describe(content, face, t)

    def sketch(self, view: Mapping[str, Any], t: Any) -> str:
        from kibitz.titles.pocket_war.sketch import sketch

        return sketch(view, t)


GAME = PocketWar()
