"""What a game's `print.html` lists, found without the press, which is an extra."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, NamedTuple

from markupsafe import Markup

from kibitz.content import load
from kibitz.engine import Content, Face, Game
from kibitz.table.components import Components, components


class Printed(NamedTuple):
    faces: set[Face]
    boards: list[str]


@cache
def files_of_cards(game: Game[Any], edition: str) -> frozenset[str]:
    """The sheets whose rows are printed as cards. A ship's weapons, say, are not."""
    content = load(game, edition=edition)
    parts = parts_of(game, content, "en")
    if not parts.has("print.html"):
        return frozenset(content.sheets)
    faces = printed(parts, game.editions[edition].default_players).faces
    return frozenset(
        file for file, rows in content.sheets.items() if not rows or any(row["id"] in faces for row in rows)
    )


def printed(parts: Components, players: int) -> Printed:
    found = Printed(set(), [])

    def deck(title: str, faces: Iterable[Face], back: str = "") -> str:
        found.faces.update(faces)
        return ""

    def board(*_: object, caller: Callable[[], Markup], **size: object) -> str:
        found.boards.append(caller())
        return ""

    if parts.has("print.html"):
        others = dict.fromkeys(("cards", "tokens", "sheet", "dice"), lambda *_, **__: "")
        parts.template("print.html").render(others, deck=deck, board=board, players=players)
    return found


def parts_of(game: Game[Any], content: Content, lang: str) -> Components:
    return components(game, content, game.settings_type(**content.settings), lang)
