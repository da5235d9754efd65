"""¡Unicornio!: build a startup worth 1,000 million jeroclos before your rivals wreck it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from kibitz.content import Tables
from kibitz.engine import BadSetup, Face, Game, Option, Play, Seat
from kibitz.text import Translator
from kibitz.titles.unicornio import checks, options, prepare, rows, setup, sketch, turn, view, words
from kibitz.titles.unicornio.components import Catalogue
from kibitz.titles.unicornio.settings import Settings
from kibitz.titles.unicornio.startups import valuations
from kibitz.titles.unicornio.state import Table
from kibitz.titles.unicornio.strategy import Founder


class Unicornio(Game[Table]):
    id = "unicornio"
    players = range(2, 7)
    default_players = 4
    languages = ("en", "es")
    state_type = Table
    settings_type = Settings
    content_files = rows.FILES

    def prepare(self, tables: Tables) -> Catalogue:
        return prepare.prepare(tables)

    def check_setup(self, players: int, settings: Settings, content: Catalogue) -> None:
        if isinstance(first := settings.first_player, int) and first >= players:
            raise BadSetup(
                f"first_player cannot be {first}; choose random, or a seat from 0 to {players - 1}"
            )

    def setup(self, s: Table) -> None:
        setup.set_up(s)

    def turn(self, s: Table) -> Play[None]:
        return turn.play(s)

    def view(self, s: Table, seat: Seat | None) -> dict[str, Any]:
        return view.view(s, seat)

    def all_options(self, s: Table) -> Iterator[Option]:
        return options.all_options(s)

    def check(self, s: Table) -> None:
        checks.check(s)

    def strategy(self) -> Founder:
        return Founder()

    def scores(self, s: Table) -> Sequence[float]:
        return valuations(s.startups)

    def traits(self, s: Table) -> Sequence[Mapping[str, Face]]:
        return [{"ceo": startup.ceo.face} for startup in s.startups]

    def describe(self, content: Catalogue, face: Face, t: Translator) -> str:
        return words.describe(content, face, t)

    def sketch(self, view: Mapping[str, Any], t: Translator) -> str:
        return sketch.sketch(view, t)

    def oracle(self, content: Catalogue) -> Sequence[Face]:
        return content.events


GAME = Unicornio()
