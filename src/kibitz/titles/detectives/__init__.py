"""Detectives: search a face-down city of playing cards for the black joker, and shoot rivals on the way."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar

from kibitz.content import Tables
from kibitz.engine import DONE, PASS, BadSetup, Face, Game, Option, Play, Seat
from kibitz.text import Translator
from kibitz.titles.detectives import checks, rows, setup, turn, view, words
from kibitz.titles.detectives import effects as effects  # registers them
from kibitz.titles.detectives import vocabulary as v
from kibitz.titles.detectives.movement import FARES
from kibitz.titles.detectives.resources import FACES, JOKERS, RANK, SUITS
from kibitz.titles.detectives.settings import Settings
from kibitz.titles.detectives.state import Case
from kibitz.titles.detectives.strategy import Sleuth


class Detectives(Game[Case]):
    id = "detectives"
    players = range(2, 7)
    default_players = 4
    state_type = Case
    settings_type = Settings
    languages = ("en", "ru")
    content_files: ClassVar[Mapping[str, type]] = {"locations.csv": rows.Location, "perks.csv": rows.Perk}

    def prepare(self, tables: Tables) -> rows.Packs:
        return rows.prepare(tables)

    def check_setup(self, players: int, settings: Settings, content: rows.Packs) -> None:
        side, count = settings.city, len(content.locations)
        if count < side * side:
            raise BadSetup(f"a city of {side} × {side} needs {side * side} locations, and there are {count}")

    def setup(self, s: Case) -> None:
        setup.set_up(s)

    def turn(self, s: Case) -> Play[None]:
        return turn.take_action(s) if s.round else setup.choose_starting_squares(s)

    def view(self, s: Case, seat: Seat | None) -> dict[str, Any]:
        return view.view(s, seat)

    def all_options(self, s: Case) -> Iterator[Option]:
        def of_rank(rank: str) -> list[Face]:
            return [face for face in FACES if RANK[face] == rank or face in JOKERS]

        kings = of_rank("K")
        arguments: list[tuple[Sequence[Any], Sequence[Any]]] = [
            ((v.ACTIVATE, v.GATHER, v.END_TURN, v.RETRIEVE, v.SHUFFLE, v.DECLINE, v.LEAVE), [()]),
            ((v.LOOK, v.MOVE, v.RIDE, v.PLACE), s.streets.grid.cells),
            ((v.SHOOT, v.PLAYER), s.seats),
            ((v.DISCARD, v.HIDE, v.PAY, v.GIVE, v.TAKE), FACES),
            ((v.SHIELD, v.LOWER, v.BLOCK, v.PARRY, v.SACRIFICE), kings),
            ((v.SCAN, v.FETCH), of_rank("Q")),
            ((v.BREAK,), [(seat, king) for seat in s.seats for king in kings]),
            ((v.REMOVE,), list(s.content.perks)),
            ((v.DECK,), (*SUITS, v.PERK_DECK)),
            ((v.PILE,), SUITS),
            ((v.DIE,), range(1, len(SUITS) + 1)),
            ((v.SPEND,), FARES),
        ]
        yield from (verb[value] for verbs, values in arguments for verb in verbs for value in values)
        yield from (PASS, DONE)

    def check(self, s: Case) -> None:
        checks.check(s)

    def plausible(self, s: Case) -> bool:
        return setup.has_two_metros(s)

    def strategy(self) -> Sleuth:
        return Sleuth()

    def scores(self, s: Case) -> list[float]:
        """Whoever has seen the most of the city leads; perks and cards count a little."""
        audiences = [s.cards.audience(card) for card in s.city]
        return [
            sum(audience >> seat & 1 for audience in audiences) + 2 * len(me.perks) + len(me.hand)
            for seat, me in enumerate(s.detectives)
        ]

    def traits(self, s: Case) -> list[dict[str, Face]]:
        corners = [square for square, diagonals in s.streets.grid.diagonals.items() if len(diagonals) == 1]
        return [{"start": "corner" if me.start in corners else "side"} for me in s.detectives]

    def describe(self, content: rows.Packs, face: Face, t: Translator) -> str:
        return words.describe(content, face, t)

    def sketch(self, view: Mapping[str, Any], t: Translator) -> str:
        return words.sketch(view, t)


GAME = Detectives()
