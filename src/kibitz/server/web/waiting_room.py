"""The waiting room, as a page and as the regions that its socket keeps up to date."""

from functools import partial
from typing import Any

from starlette.responses import Response

from kibitz.content.loader import is_own
from kibitz.server.tables import seating
from kibitz.server.tables.live import LiveTable
from kibitz.server.web import forms
from kibitz.server.web.addresses import invitation
from kibitz.server.web.chat import chat
from kibitz.server.web.pages import fragment, page
from kibitz.server.web.visitor import Visitor
from kibitz.site.names import names

REGIONS = ("seats", "chat", "settings")


def whole_page(visitor: Visitor, live: LiveTable) -> Response:
    address, local_only = invitation(visitor.connection, f"/t/{live.room.table.id}")
    return page(visitor, "waiting.html", address=address, local_only=local_only, **_context(visitor, live))


def regions(visitor: Visitor, live: LiveTable) -> dict[str, str]:
    context = _context(visitor, live)
    return {name: fragment(visitor, f"waiting_{name}.html", **context) for name in REGIONS}


def _context(visitor: Visitor, live: LiveTable) -> dict[str, Any]:
    table, game = live.room.table, live.room.match.game
    t, mine = visitor.translator(game), table.seats_of(visitor.key)
    edition = game.editions[live.room.match.edition]
    players = forms.players_field(edition.players, t, len(table.seats))
    fixed = [players, *forms.setting_fields(game, t, table.settings)]
    clocks = [*forms.clock_fields(game, t, table.clocks), forms.hints_field(t, table.hints)]
    editions = forms.edition_fields(game, t, edition)
    changeable = [*editions * seating.may_change_edition(live.room), *fixed * (not table.resumed), *clocks]
    return {
        "game": game,
        "table": table,
        "names": names(table, t),
        "mine": mine,
        "name": "" if mine else visitor.name,
        "hosts": visitor.key == table.host,
        "may_give_away": partial(seating.may_give_away, table, visitor.key),
        "present": live.present,
        "chat": chat(live.room, t),
        "bots": forms.bot_choices(t),
        "edition": edition,
        "fields": editions + fixed + clocks,
        "changeable": changeable,
        "own_content": not is_own(game, live.room.match.content),
    }
