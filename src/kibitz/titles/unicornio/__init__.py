"""¡Unicornio!: build a startup worth 1,000 million jeroclos before your rivals wreck it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from kibitz.abilities import Library
from kibitz.bots import ActionKind, Features, Measure, shipped_model
from kibitz.content import Tables
from kibitz.engine import Ask, BadSetup, Face, Game, Message, Option, Play, Seat
from kibitz.text import Translator
from kibitz.titles.unicornio.bots import features, study
from kibitz.titles.unicornio.bots.strategy import UnicornioStrategy
from kibitz.titles.unicornio.rules import invariants, options, setup, turn, view
from kibitz.titles.unicornio.rules.quantities import valuations
from kibitz.titles.unicornio.rules.reading import Reader
from kibitz.titles.unicornio.rules.settings import Settings
from kibitz.titles.unicornio.rules.state import UnicornioState
from kibitz.titles.unicornio.rules.words import WORDS
from kibitz.titles.unicornio.schema import prepare, rows
from kibitz.titles.unicornio.schema.components import UnicornioContent
from kibitz.titles.unicornio.table import card_text, sketch


class Unicornio(Game[UnicornioState]):
    id = "unicornio"
    players = range(2, 7)
    default_players = 4
    languages = ("en", "es")
    state_type = UnicornioState
    settings_type = Settings
    content_files = rows.FILES
    words = WORDS

    def prepare(self, tables: Tables) -> UnicornioContent:
        return prepare.prepare(tables, Library(self), Reader())

    def check_setup(self, players: int, settings: Settings, content: UnicornioContent) -> None:
        if isinstance(first := settings.first_player, int) and first >= players:
            template = "first_player cannot be {first}; choose random, or a seat from 0 to {last}"
            raise BadSetup(Message(template, first=first, last=players - 1, seat=first + 1, players=players))

    def setup(self, s: UnicornioState) -> None:
        setup.set_up(s)

    def turn(self, s: UnicornioState) -> Play[None]:
        return turn.play(s)

    def view(self, s: UnicornioState, seat: Seat | None) -> dict[str, Any]:
        return view.view(s, seat)

    def all_options(self, s: UnicornioState) -> Iterator[Option]:
        return options.all_options(s)

    def check(self, s: UnicornioState) -> None:
        invariants.check(s)

    def strategy(self) -> UnicornioStrategy:
        return UnicornioStrategy().using(shipped_model(self))

    def features(self, s: UnicornioState, seat: Seat) -> Features:
        return features.features(s, seat)

    def scores(self, s: UnicornioState) -> Sequence[float]:
        return valuations(s)

    def traits(self, s: UnicornioState) -> Sequence[Mapping[str, Face]]:
        return [{"ceo": startup.ceo.face} for startup in s.startups]

    def measures(self) -> Sequence[Measure[Any]]:
        return study.MEASURES

    def action_kinds(self) -> Sequence[ActionKind[Any]]:
        return study.ACTION_KINDS

    def describe(self, content: UnicornioContent, face: Face, t: Translator) -> str:
        return card_text.describe(content, face, t)

    def sketch(self, view: Mapping[str, Any], t: Translator) -> str:
        return sketch.sketch(view, t)

    def routine(self, s: UnicornioState, ask: Ask) -> Option | None:
        return turn.routine(s, ask)

    def oracle(self, content: UnicornioContent) -> Sequence[Face]:
        return content.events


GAME = Unicornio()
