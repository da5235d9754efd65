"""The table's menu. It seldom changes, so it is rendered once for each state that it can be in."""

from functools import lru_cache
from typing import NamedTuple

from kibitz.engine import Match, Seat
from kibitz.table.attributes import send
from kibitz.table.components import Components
from kibitz.table.preferences import CHOICES, Preferences
from kibitz.table.sitting import Sitting
from kibitz.text import LANGUAGES


class Menu(NamedTuple):
    preferences: Preferences
    has_preferences: bool
    has_bots: bool
    rivals: int  # who would be left if the reader resigned; 0 if the reader cannot
    absent: tuple[tuple[Seat, str], ...]  # whom the reader may replace with a bot
    links: tuple[tuple[str, str], ...]


def menu(parts: Components, match: Match, sitting: Sitting, playing: bool) -> str:
    live = not (match.over or sitting.review)
    absent = [
        (seat, person.name)
        for seat, person in enumerate(sitting.players)
        if not (person.connected or person.bot or person.stand_in or person.resigned)
    ]
    state = Menu(
        sitting.preferences,
        has_preferences=live and (playing or bool(sitting.shared)),
        has_bots=any(person.bot or person.stand_in or person.resigned for person in sitting.players),
        rivals=match.players - len(match.state.resigned) - 1 if live and playing else 0,
        absent=tuple(absent) if live and sitting.host else (),
        links=tuple(sitting.links),
    )
    return _rendered(parts, state)


@lru_cache(maxsize=1024)
def _rendered(parts: Components, state: Menu) -> str:
    game = parts.game
    return parts.template("kibitz/menu.html").render(
        menu=state,
        game=game,
        send=send,
        choices=CHOICES,
        languages={code: LANGUAGES.get(code, code) for code in game.languages},
        has_windows=any(prompt.window for prompt in game.prompts.values()),
    )
