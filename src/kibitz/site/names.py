"""What people and bots are called at a table."""

import unicodedata
from dataclasses import asdict
from functools import lru_cache
from typing import Any

from kibitz.session.refusal import invalid
from kibitz.session.state import Table
from kibitz.text import Translator

NAME_LENGTH = 24
_REVERSES_TEXT = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def names(table: Table, t: Translator) -> list[str]:
    """A different name for each seat: `Ada`, `Ada (2)`. Bots are named after birds, in `t`'s language."""
    birds = t("site-bot-names").split(", ")
    found, taken = {}, {_as_read(t("site-spectator"))}
    # A name that someone chose goes before one that was handed out.
    for number, seat in sorted(enumerate(table.seats), key=lambda each: (each[1].open, not each[1].name)):
        name = seat.name or (birds[number % len(birds)] if seat.bot else t.seat(number))
        while _as_read(name) in taken:
            name += f" ({number + 1})"
        found[number] = name
        taken.add(_as_read(name))
    return [found[number] for number in range(len(table.seats))]


@lru_cache(maxsize=4096)
def _as_read(name: str) -> str:
    visible = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    return unicodedata.normalize("NFKC", visible).casefold()


def who_played(table: Table) -> dict[str, Any]:
    """The field `table` of a record that is downloaded from a table's page."""
    seats = [{"name": seat.name, "bot": seat.bot, "hints": seat.hints} for seat in table.seats]
    moves = {"timeouts": table.timeouts, "stood_in": table.stood_in}
    return {"seats": seats} | {name: [asdict(each) for each in made] for name, made in moves.items()}


def checked_name(name: str) -> str:
    return one_line(name, "name", NAME_LENGTH)


def optional_name(name: str) -> str:
    return checked_name(name) if name.strip() else ""


def one_line(text: str, kind: str, limit: int) -> str:
    line = " ".join(text.split())
    if not 0 < len(line) <= limit:
        raise invalid(f"{kind}-length", limit=limit)
    if any(unicodedata.category(letter) in ("Cc", "Cs") or letter in _REVERSES_TEXT for letter in line):
        raise invalid("control-characters")
    return line
