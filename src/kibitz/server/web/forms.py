"""The set-up form: made from a game's settings, and read back."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from babel.dates import format_timedelta
from fastapi import Request
from starlette.datastructures import FormData, UploadFile

from kibitz.content import load
from kibitz.engine import Content, Edition, Game, Problem
from kibitz.engine.content import FIRST
from kibitz.engine.editions import edition_of
from kibitz.server.keys import Key, key_of
from kibitz.server.limits import CLOCK_SECONDS
from kibitz.server.storage.document import StoredSeat
from kibitz.server.tables import seating
from kibitz.server.workers import jobs
from kibitz.server.workers.queues import Queues
from kibitz.session.preferences import FOR_PEOPLE, Preferences
from kibitz.session.refusal import invalid
from kibitz.session.state import Clocks
from kibitz.site import editions
from kibitz.site.forms import HERE as HERE
from kibitz.site.forms import Choices as Choices
from kibitz.site.forms import Field as Field
from kibitz.site.forms import bot_choices as bot_choices
from kibitz.site.forms import hints_field as hints_field
from kibitz.site.forms import number as number
from kibitz.site.forms import read_hints as read_hints
from kibitz.site.forms import read_settings as read_settings
from kibitz.site.forms import setting_fields as setting_fields
from kibitz.site.forms import text as text
from kibitz.site.names import optional_name
from kibitz.text import Translator

FRIEND = "friend"
CLOCK_CHOICES = {"turn": (30, 60, 120, 300, 900, 3600, 86400, 3 * 86400), "reaction": (5, 10, 20, 60, 3600)}


class Doubts(Exception):
    """Content that can be played, but perhaps not as its author meant. A form that sends `digest` goes on."""

    def __init__(self, warnings: Sequence[Problem]) -> None:
        self.warnings = warnings
        self.digest = hashlib.sha256(ascii(warnings).encode()).hexdigest()


def clock_fields(game: Game[Any], t: Translator, clocks: Clocks) -> list[Field]:
    has_windows = any(prompt.window for prompt in game.prompts.values())
    fields = []
    for name in CLOCK_CHOICES if has_windows else ["turn"]:
        now = round(getattr(clocks, name) or 0)
        lengths = sorted({*CLOCK_CHOICES[name], now} - {0})
        choices = [(str(each), format_timedelta(each, threshold=1, locale=t.lang)) for each in lengths]
        label, help_ = t(f"site-clock-{name}"), t(f"site-clock-{name}.help")
        fields.append(
            Field(f"clock-{name}", label, help_, str(now or ""), [("", t("site-no-clock")), *choices])
        )
    return fields


def edition_fields(game: Game[Any], t: Translator, edition: Edition) -> list[Field]:
    """A menu, unless there is nothing to choose."""
    choices = [(each.id, t.words(each.name)) for each in editions.newest_first(game)]
    return [Field("edition", t("edition"), "", edition.id, choices)] if len(choices) > 1 else []


def players_field(counts: Sequence[int], t: Translator, players: int) -> Field:
    return Field("players", t("site-players"), "", str(players), [(str(n), str(n)) for n in counts])


def sitter_choices(t: Translator) -> Choices:
    return [(HERE, t("site-sitter-here")), (FRIEND, t("site-sitter-friend")), *bot_choices(t)]


def as_sent(fields: Sequence[Field], form: FormData) -> list[Field]:
    """The fields as they were filled in, so that a refused form loses nothing."""
    return [replace(field, value=text(form, field.name, field.value)) for field in fields]


def read_changed_settings(form: FormData, game: Game[Any]) -> dict[str, object]:
    """Only those that the visitor changed: the others are the edition's, or an upload's, to give."""
    shown = game.editions.get(text(form, "shown-edition"))
    usual = editions.setting_values(game, shown) if shown else {}
    return {
        name: value for name, value in read_settings(form).items() if usual.get(f"setting-{name}") != value
    }


def read_edition(form: FormData, game: Game[Any]) -> Edition:
    return edition_of(game, text(form, "edition") or FIRST)


def read_clocks(form: FormData) -> Clocks:
    seconds = number(form, "clock-turn"), number(form, "clock-reaction")
    if not all(each is None or 1 <= each <= CLOCK_SECONDS for each in seconds):
        raise invalid("clock-length")
    return Clocks(*seconds)


def read_players(form: FormData, game: Game[Any]) -> int:
    players = number(form, "players")
    if players is not None and players not in game.players:
        raise invalid("players", low=game.players[0], high=game.players[-1])
    return players or read_edition(form, game).default_players


def read_seats(form: FormData, players: int, key: Key) -> list[StoredSeat]:
    def seat(at: int) -> StoredSeat:
        sitter, name = text(form, f"seat-{at}", FRIEND), text(form, f"name-{at}")
        if sitter == HERE:
            return StoredSeat(name=optional_name(name), key=key, preferences=FOR_PEOPLE)
        return StoredSeat() if sitter == FRIEND else seating.bot_seat(sitter, Preferences())

    return [seat(at) for at in range(players)]


def content_files(form: FormData) -> list[UploadFile]:
    return [file for file in form.getlist("content") if isinstance(file, UploadFile) and file.filename]


async def read_uploads(form: FormData) -> list[tuple[str, bytes]]:
    return [(str(file.filename), await file.read()) for file in content_files(form)]


async def read_content(queues: Queues, form: FormData, game: Game[Any]) -> Content:
    """The edition, with any uploaded files over it. Raises `Doubts` until their warnings were seen."""
    files, edition = await read_uploads(form), read_edition(form, game).id
    if not files:
        return await queues.loads.run(load, game, None, edition)
    reading = await queues.uploads.run(jobs.upload, game, files, edition)
    require_seen(form, reading.warnings)
    return reading.content


def require_seen(form: FormData, warnings: Sequence[Problem]) -> None:
    """Only the site's own forms have the field `seen`. A program that posts has no one to ask."""
    seen = form.getlist("seen")
    if warnings and seen and (doubts := Doubts(warnings)).digest not in seen:
        raise doubts


async def read_link(request: Request) -> Key:
    """The key of the private link that is being followed."""
    async with request.form() as form:
        if not (token := text(form, "token")):
            raise invalid("partial-link")
    return key_of(token)
