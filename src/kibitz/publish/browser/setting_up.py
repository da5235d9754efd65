"""New tables: from a form, as a rematch, and from some point of a finished game."""

import secrets
import time
from collections.abc import Mapping, Sequence
from typing import Any

from kibitz.api import start
from kibitz.bots.levels import LEVELS
from kibitz.engine import Match, Seat
from kibitz.publish.browser.saves import LocalSession, SavedTable
from kibitz.publish.listing import listed_content
from kibitz.session import acts
from kibitz.session.preferences import FOR_PEOPLE
from kibitz.session.refusal import invalid
from kibitz.session.rematch import afresh, playing_on
from kibitz.session.state import Occupant
from kibitz.site import editions, forms
from kibitz.site.forms import HERE
from kibitz.site.names import optional_name
from kibitz.table.past import narrated


def from_form(game: str, listed: Mapping[str, Any], form: forms.Form) -> LocalSession:
    """The set-up form, or without a number of players a quick start. Raises `Refusal` or `BadSetup`."""
    edition = forms.text(form, "edition")
    content = listed_content(game, edition if edition in listed else next(iter(listed)), listed)
    players = forms.number(form, "players")
    match = start(game, players, None, forms.read_settings(form), content)
    if players is None:
        rivals = editions.quick_start(match.game.editions[content.edition], guided="guide" in form)
        match = start(game, len(rivals) + 1, None, match.settings, content)
        seats = [_occupant(sitter, "") for sitter in (HERE, *rivals)]
    else:
        seats = [
            _occupant(forms.text(form, f"seat-{at}", HERE), forms.text(form, f"name-{at}"))
            for at in range(players)
        ]
    return _begun(match, seats, forms.read_hints(form))


def rematch(session: LocalSession) -> LocalSession:
    session.require_finished()
    old, table = session.match, session.table
    match = start(old.game, old.players, None, old.settings, old.content)
    return _begun(match, [afresh(seat) for seat in table.seats], table.hints)


def play_on(session: LocalSession, match: Match, number: Seat | None) -> LocalSession:
    session.require_finished()
    seats = playing_on(session.table.seats, match, Occupant(key=HERE), number)
    match.reseed()
    return _begun(match, seats, hints=True)


def _occupant(sitter: str, name: str) -> Occupant:
    if sitter == HERE:
        return Occupant(name=optional_name(name), key=HERE, preferences=FOR_PEOPLE)
    if sitter not in LEVELS:
        raise invalid("no-such-bot", levels=", ".join(LEVELS))
    return Occupant(bot=sitter)


def _begun(match: Match, seats: Sequence[Occupant], hints: bool) -> LocalSession:
    table = SavedTable(id=secrets.token_hex(6), seats=seats, hints=hints)
    session = LocalSession(table, narrated(match.opening, match.steps()), time.time())
    acts.begin(session)
    acts.conclude(session)
    return session
