"""What a server adds to a table's page: other people, the chat, and links."""

from dataclasses import dataclass
from typing import Any

from kibitz.server.keys import Key
from kibitz.server.tables import seating
from kibitz.server.tables.live import LiveTable
from kibitz.server.tables.manager import TableManager
from kibitz.server.tables.room import Room
from kibitz.server.web.chat import chat
from kibitz.site.table_page import Page, PageArguments
from kibitz.text import Translator


@dataclass
class TablePage(Page[Room]):
    suggestion: tuple[str, str] | None = None
    suggested: bool = False

    def hosts(self, session: Room) -> bool:
        return self.key == session.table.host

    def arguments(self, live: LiveTable) -> PageArguments:
        room, table, present, people = live.room, live.room.table, live.present, live.room.table.people
        onward = _onward(room, self.key, self.t)
        return self.shown(
            room,
            live.findings,
            present,
            table=table.id,
            spectators=sum(key not in people for key in present),
            host=seating.presides(table, self.key, present),
            online=bool(room.chat) or bool({*people, *present} - {self.key}),
            chat=chat(room, self.t),
            suggestion=self.suggestion,
            rematch=f"/t/{table.rematch}" if table.rematch else None,
            label=_label(room, table.seats_of(self.key), self.t),
            onward=onward,
            rulebook=f"/t/{table.id}/rules",
            links=[
                *([onward] if onward and (table.finished or (table.studio and table.studio.draft)) else []),
                (self.t("site-share"), f"/t/{table.id}/share"),
                (self.t("site-notify"), f"/notifications?table={table.id}"),
                (self.t("site-my-games"), "/mine"),
            ],
        )

    async def frame(self, manager: TableManager, live: LiveTable) -> dict[str, Any]:
        is_one_of_a_crowd = not (self.reviewing or self.key in live.room.table.people)
        alike = live.spectator_pages if is_one_of_a_crowd else None
        one_step = self.display.is_begun and not self.reviewing
        return await manager.draw(live, self.display.frame, lambda: (*self.arguments(live), alike), one_step)


def _label(room: Room, seats: tuple[int, ...], t: Translator) -> tuple[str, str] | None:
    """That the cards are a draft's, or that the deal was picked. A card in a hand is that seat's secret."""
    studio, staged = room.table.studio, room.table.staged
    said = [t("studio-table-draft", title=studio.title)] if studio else []
    if staged and (staged.seat in seats or room.table.finished):
        card = Translator(room.match.game, t.lang, room.match.content).name(staged.card)
        said.append(t(f"studio-table-{staged.place}", card=card))
    elif staged:
        said.append(t("studio-table-staged.hidden"))
    if staged and (name := staged.setting) and name in room.match.settings:
        value = t.choice(name, room.match.settings[name])
        said.append(t("studio-table-setting", setting=t(f"setting-{name}"), value=value))
    return (t("studio-table-staged" if staged else "studio-table-label"), " ".join(said)) if said else None


def _onward(room: Room, key: Key | None, t: Translator) -> tuple[str, str] | None:
    table = room.table
    if not table.studio or key not in table.people:
        return None
    if table.studio.playtest:
        return t("answers-invitation"), f"/playtest/{table.studio.playtest}/{table.id}"
    return t("studio-table-back"), f"/studio/{table.studio.draft}"
