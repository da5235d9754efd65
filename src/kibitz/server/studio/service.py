"""The studio's parts, and the tests that go on after their request has been answered."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar, TypeVarTuple

from kibitz.server.keys import Key
from kibitz.server.storage.store import Store, Unavailable
from kibitz.server.studio import bot_tests
from kibitz.server.studio.document import Document
from kibitz.server.studio.drafts import Draft, Drafts
from kibitz.server.studio.inbox import Inbox
from kibitz.server.studio.runs import DONE, INTERRUPTED, RUNNING, Runs
from kibitz.server.studio.versions import Version, Versions
from kibitz.server.workers.process import Worker
from kibitz.server.workers.queue import Busy
from kibitz.server.workers.queues import Queues
from kibitz.server.workers.tasks import Tasks

log = logging.getLogger(__name__)
T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

BEAT_SECONDS = 2


class Studio:
    def __init__(self, store: Store, queues: Queues) -> None:
        self.queues, self.drafts = queues, Drafts(store)
        self.versions, self.runs, self.inbox = Versions(self.drafts), Runs(self.drafts), Inbox(self.drafts)
        self._tests = Tasks()

    async def off_loop(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Call `work` in a thread: for the database, and whatever else could hold up a table."""
        return await self.queues.drafts.run(work, *arguments)

    async def pictures(self, id: str, *documents: Document) -> dict[str, bytes]:
        return await self.off_loop(
            lambda: self.drafts.pictures(id, {name for it in documents for name in it.pictures})
        )

    async def test(
        self, draft: Draft, key: Key | None, document: Document, against: Version | None, players: int | None
    ) -> None:
        """Set bots to play a document, which must be free of errors."""
        if self.queues.playtests.waiting >= self.queues.playtests.room:
            raise Busy
        earlier = [await self.off_loop(self.versions.document, draft, against.number)] if against else []
        about: dict[str, Any] = {"against": against and against.name}
        run = await self.off_loop(lambda: self.runs.add(draft.id, key, document.digest, about))
        note = partial(self.runs.note, draft.id, run)

        def play(worker: Worker) -> None:
            worker.call(bot_tests.begin, [*earlier, document], players)
            state, report = RUNNING, about
            while note(state, report) and state == RUNNING:
                report = worker.call(bot_tests.play_on) | about
                state = DONE if report["progress"] == 1 else RUNNING

        self._tests.start(self._watch(play, note))

    async def close(self) -> None:
        await self._tests.cancel()

    async def _watch(self, play: Callable[[Worker], None], note: Callable[..., bool]) -> None:
        """A test is cancelled through the database, as the click may have reached another process."""
        playing = asyncio.create_task(self.queues.playtests.lend(play))
        try:
            while not (await asyncio.wait([playing], timeout=BEAT_SECONDS))[0]:
                with suppress(Unavailable, Busy):
                    if not await self.off_loop(note):
                        return
            playing.result()
        except Exception:
            log.exception("A studio's test was interrupted")
        finally:
            playing.cancel()
            with suppress(Unavailable, Busy):
                await self.off_loop(note, INTERRUPTED)  # unless it has ended otherwise
