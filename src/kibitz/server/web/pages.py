"""Renders the site's own templates."""

import time
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

import segno
from babel.dates import format_timedelta
from jinja2 import PackageLoader, PrefixLoader
from markupsafe import Markup
from starlette.responses import HTMLResponse, Response

from kibitz.engine import BadSetup, Game, Match
from kibitz.engine.registry import find
from kibitz.server import limits
from kibitz.server.web.visitor import Visitor
from kibitz.session.refusal import missing
from kibitz.site.pages import environment
from kibitz.table.assets import game_address, shared_address
from kibitz.text import Translator, rulebook
from kibitz.text.editions import changed_settings


def qr_code(address: str) -> Markup:
    return Markup(segno.make(address, error="m").svg_inline(omitsize=True, light="#fff"))


templates = environment(
    PackageLoader("kibitz.server.web"),
    PrefixLoader({"studio": PackageLoader("kibitz.server.studio")}),
    served=True,
)
templates.globals.update(table_scripts=shared_address, limits=limits, qr_code=qr_code)


def fragment(visitor: Visitor, template: str, game: Game[Any] | None = None, **context: object) -> str:
    return templates.get_template(template).render(
        context, t=visitor.translator(game), lang=visitor.lang, game=game
    )


def page(
    visitor: Visitor,
    template: str,
    game: Game[Any] | None = None,
    status: int = HTTPStatus.OK,
    **context: Any,
) -> Response:
    """A whole page. Its language links lead to `here`, by default its own address."""
    context.setdefault("here", "")
    context["has_studio"] = visitor.connection.app.state.studio is not None
    # What an error quotes from a file may hold lone surrogates, which UTF-8 cannot carry.
    html = fragment(visitor, template, game, **context).encode(errors="replace")
    return visitor.remember(HTMLResponse(html, status))


async def rules_of(visitor: Visitor, match: Match) -> Response:
    """The rulebook for this match's content and settings."""
    game, t = match.game, Translator(match.game, visitor.lang, match.content)
    book = await visitor.queues.loads.run(rulebook, game, visitor.lang, match.content, match.settings)
    # A later edition's rulebook lists them itself.
    in_force = [] if game.editions[match.edition].based_on else changed_settings(game, match.settings, t)
    return page(visitor, "rules.html", game, book=book, editions=[], in_force=in_force)


def game_named(game_id: str) -> Game[Any]:
    """The game that an address names."""
    try:
        return find(game_id)
    except BadSetup:
        raise missing("no-such-page") from None


def ago_in(lang: str) -> Callable[[float], str]:
    return lambda then: format_timedelta(-max(round(time.time() - then), 1), add_direction=True, locale=lang)


def attachment(name: str, data: bytes, **headers: str) -> Response:
    """`name` must be plain ASCII."""
    headers["Content-Disposition"] = f'attachment; filename="{name}"'
    kinds = {"pdf": "application/pdf", "json": "application/json", "csv": "text/csv; charset=utf-8"}
    return Response(
        data, headers=headers, media_type=kinds.get(name.rpartition(".")[2], "application/octet-stream")
    )


def card_styles(game: Game[Any]) -> list[str]:
    """The stylesheets of a page that shows a game's cards away from its table."""
    own = [f"{game_address(game)}/table.css"] if (game.folder / "table/table.css").is_file() else []
    return [f"{shared_address()}/cards.css", *own]
