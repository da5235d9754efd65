"""¡Unicornio!: build a startup worth 1,000 million jeroclos before your rivals wreck it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from kibitz.content import Tables
from kibitz.engine import PASS, BadSetup, Face, Game, Option, Play, Seat
from kibitz.titles.unicornio import rows, turn, view, words
from kibitz.titles.unicornio import vocabulary as say
from kibitz.titles.unicornio.settings import Settings
from kibitz.titles.unicornio.specs import Catalogue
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
        return rows.prepare(tables)

    def check_setup(self, players: int, settings: Settings, content: Catalogue) -> None:
        if isinstance(first := settings.first_player, int) and first >= players:
            raise BadSetup(
                f"first_player cannot be {first}; choose random, or a seat from 0 to {players - 1}"
            )

    def setup(self, s: Table) -> None:
        turn.set_up(s)

    def turn(self, s: Table) -> Play[None]:
        return turn.take_turn(s)

    def view(self, s: Table, seat: Seat | None) -> dict[str, Any]:
        return view.view(s, seat)

    def all_options(self, s: Table) -> Iterator[Option]:
        yield from (say.DRAW, say.POWER, say.END_TURN, PASS)
        yield from (say.TARGET[seat] for seat in s.seats)
        for face in dict.fromkeys(s.content.deck):
            yield from (say.PLAY[face], say.PICK[face])
            yield from (say.TARGET[seat, face] for seat in s.seats)

    def check(self, s: Table) -> None:
        """Every deck is whole, and the cards in play are those of the startups and the announcements."""
        held = [(each.owner, each.card, each.spec.face) for startup in s.startups for each in startup.assets]
        held += [(each.seat, each.card, each.face) for each in s.announced]
        assert len(s.in_play) == len(held) + s.players
        assert all(card in s.in_play and s.cards.face(card) == face for _, card, face in held)
        for seat in s.seats:
            faces = [s.startups[seat].ceo.face, *(face for owner, _, face in held if owner == seat)]
            for zones in (s.decks, s.hands, s.discards, s.buried):
                faces += s.cards.faces(zones[seat])
            assert sorted(faces) == sorted(s.content.deck)
            assert len(s.buried[seat]) == turn.BURIED

    def strategy(self) -> Founder:
        return Founder()

    def scores(self, s: Table) -> Sequence[float]:
        return valuations(s.startups)

    def traits(self, s: Table) -> Sequence[Mapping[str, Face]]:
        return [{"ceo": startup.ceo.face} for startup in s.startups]

    def describe(self, content: Catalogue, face: Face, t: Any) -> str:
        return words.describe(content, face, t)

    def sketch(self, view: Mapping[str, Any], t: Any) -> str:
        return words.sketch(view, t)

    def oracle(self, content: Catalogue) -> Sequence[Face]:
        return content.events


GAME = Unicornio()
