"""The table's menu."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from kibitz.engine import Game, Match, Seat
from kibitz.session.preferences import CHOICES, Preferences
from kibitz.table.fragments import Fragment
from kibitz.table.sitting import Sitting
from kibitz.text import LANGUAGES


class Menu(NamedTuple):
    preferences: Preferences
    has_preferences: bool
    has_pace: bool
    rivals: int  # who would be left if the reader resigned; 0 if the reader cannot
    replaceable: tuple[tuple[Seat, str], ...]  # whom the reader may replace with a bot
    links: tuple[tuple[str, str], ...]
    hints: bool | None  # whether they are allowed, if the reader may change that
    rulebook: str | None
    game: Game[Any]

    @property
    def languages(self) -> list[tuple[str, str]]:
        return [
            (code, LANGUAGES.get(code, code)) for code in dict.fromkeys([*LANGUAGES, *self.game.languages])
        ]

    @property
    def has_windows(self) -> bool:
        return any(prompt.window for prompt in self.game.prompts.values())

    @property
    def choices(self) -> dict[str, tuple[object, ...]]:
        return CHOICES


def menu(match: Match, sitting: Sitting, names: Sequence[str], own: Seat | None) -> Fragment:
    """`own` is the seat that the reader is playing, if there is one."""
    playing = own is not None
    live = not (match.over or sitting.review)
    replaceable = [
        seat
        for seat, person in enumerate(sitting.players)
        if sitting.host and not (person.connected or person.bot or person.stand_in or person.resigned)
    ]
    # A shared screen never returns to a seat that a bot plays, so no one could take it back.
    if own is not None and not sitting.shared:
        replaceable.append(own)
    has_bots = any(person.bot or person.stand_in or person.resigned for person in sitting.players)
    state = Menu(
        sitting.preferences,
        has_preferences=live and playing,
        has_pace=live and has_bots and (playing or sitting.sets_pace),
        rivals=match.players - len(match.state.resigned) - 1 if live and playing else 0,
        replaceable=tuple((seat, names[seat]) for seat in replaceable if live),
        links=tuple(sitting.links),
        hints=not sitting.no_hints if live and sitting.sets_hints else None,
        rulebook=sitting.rulebook,
        game=match.game,
    )
    return Fragment("menu", "kibitz/menu.html", state)
