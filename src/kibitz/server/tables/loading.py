"""Makes rooms that are ready for play, away from the event loop."""

import logging
from dataclasses import replace
from weakref import WeakValueDictionary

from kibitz.content import load
from kibitz.engine import Content, KibitzError
from kibitz.engine.registry import find
from kibitz.server.storage.document import StoredTable
from kibitz.server.storage.store import Store, Stored
from kibitz.server.tables import seating
from kibitz.server.tables.room import Room, opening_of
from kibitz.server.workers import jobs
from kibitz.server.workers.process import Worker
from kibitz.server.workers.queues import Queues
from kibitz.session.refusal import conflict
from kibitz.table.jinja import compile_all
from kibitz.table.past import narrated

log = logging.getLogger(__name__)


class Loader:
    """Tables with the same content share one copy of it, which leaves memory with the last of them."""

    def __init__(self, store: Store, queues: Queues) -> None:
        self.store, self.queues = store, queues
        self.contents: WeakValueDictionary[tuple[str, str, str], Content] = WeakValueDictionary()

    async def opened(self, room: Room) -> Room:
        """A new table's first version. If its seats are full, play begins."""

        def prepare() -> Room:
            match, table = room.match, room.table
            content = self._known(table) or self.contents.setdefault(_content_key(table), match.content)
            room.match = narrated(replace(match.opening, content=content), match.steps())
            seating.begin_if_full(room)
            room.conclude()
            return _ready(room)

        return await (self.queues.replays if room.match.step else self.queues.loads).run(prepare)

    async def restored(self, stored: Stored) -> Room:
        table = stored.table

        def replay(content: Content) -> Room:
            return _ready(Room(table, narrated(opening_of(table, content), stored.steps), chat=stored.chat))

        try:
            return await self.queues.loads.run(replay, await self._content(table))
        except KibitzError as error:
            # The cause may name a hidden card, so it is for the host's log and not for the page.
            log.error("Table %s cannot be opened: %s", table.id, error)
            raise conflict("unreadable") from None

    def is_uploaded(self, table: StoredTable) -> bool:
        return _content_key(table) in self.contents

    async def _content(self, table: StoredTable) -> Content:
        def build(worker: Worker) -> Content:
            if known := self._known(table):  # Another table had it built while this one waited.
                return known
            built = worker.call(
                jobs.content, find(table.game), self.store.content(table.content), table.edition
            )
            return self.contents.setdefault(_content_key(table), built)

        return await self.queues.loads.run(self._known, table) or await self.queues.contents.lend(build)

    def _known(self, table: StoredTable) -> Content | None:
        game = find(table.game)
        if (
            table.edition in game.editions
            and (own := load(game, None, table.edition)).digest == table.content
        ):
            return own
        return self.contents.get(_content_key(table))


def _ready(room: Room) -> Room:
    compile_all(room.match.game.folder / "table")
    return room.ready()


def _content_key(table: StoredTable) -> tuple[str, str, str]:
    return table.game, table.edition, table.content
