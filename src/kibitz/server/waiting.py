"""The waiting room, as a page and as the regions that its socket keeps up to date."""

from typing import Any

from starlette.responses import Response

from kibitz.content import load
from kibitz.server import forms
from kibitz.server.addresses import invitation
from kibitz.server.live import Live
from kibitz.server.pages import fragment, page
from kibitz.server.reader import Reader
from kibitz.server.screen import names

REGIONS = ("seats", "chat", "settings")


def whole_page(reader: Reader, live: Live) -> Response:
    address, local_only = invitation(reader.connection, f"/t/{live.room.table.id}")
    return page(reader, "waiting.html", address=address, local_only=local_only, **_context(reader, live))


def regions(reader: Reader, live: Live) -> dict[str, str]:
    context = _context(reader, live)
    return {name: fragment(reader, f"waiting_{name}.html", **context) for name in REGIONS}


def _context(reader: Reader, live: Live) -> dict[str, Any]:
    table, game = live.room.table, live.room.match.game
    t, mine = reader.translator(game), table.seats_of(reader.key)
    fixed = [forms.players_field(game, t, len(table.seats)), *forms.setting_fields(game, t, table.settings)]
    clocks = forms.clock_fields(game, t, table.clocks)
    return {
        "game": game,
        "table": table,
        "names": names(table, t),
        "mine": mine,
        "name": "" if mine else reader.name,
        "hosts": reader.key == table.host,
        "present": live.present,
        "chat": live.room.chat,
        "bots": forms.bot_choices(t),
        "fields": fixed + clocks,
        "changeable": clocks if table.resumed else fixed + clocks,
        "own_content": table.content != load(game).digest,
    }
