"""Finds the players who are asked and away, and tells each once.

Who is asked, and whether they were told, is in the database. So a restart forgets no one, and of several
processes only one tells them.
"""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus
from importlib import import_module
from importlib.util import find_spec

from kibitz.engine.registry import find
from kibitz.server.keys import Key
from kibitz.server.push.services import Services, origin_of
from kibitz.server.storage.store import Unavailable
from kibitz.server.storage.subscriptions import Subscription, Subscriptions, Turn
from kibitz.server.tables.manager import TableManager
from kibitz.server.workers.queue import Busy
from kibitz.server.workers.tasks import Tasks
from kibitz.session.refusal import Refusal, invalid
from kibitz.text import Translator

log = logging.getLogger(__name__)

ROUND_SECONDS = 3
"""A player is away if two rounds running find no page of theirs. A reload is quicker than that."""
FIRST_RETRY_SECONDS = 15
LONGEST_RETRY_SECONDS = 24 * 3600
TOO_FAST = HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.NOT_ACCEPTABLE  # Microsoft's service says it with 406.


class Notifier:
    def __init__(self, manager: TableManager, services: Services) -> None:
        self.manager, self.queues, self.services = manager, manager.queues, services
        self.subscriptions = Subscriptions(manager.store)
        self.available = find_spec("pywebpush") is not None
        self.outcomes = Counter[str]()
        self._private_key = ""
        self._away: set[Turn] = set()
        self._telling: dict[Key, asyncio.Task[None]] = {}

    async def public_key(self) -> str:
        """The server's keys are made when this is first asked for."""
        if not self.available:
            raise Refusal(HTTPStatus.NOT_IMPLEMENTED, "no-push")
        await self.queues.loads.run(import_module, "kibitz.server.push.protocol")  # It is slow to import.
        from kibitz.server.push import protocol

        if not self._private_key:
            self._private_key = await self.queues.writes.run(self.subscriptions.key, protocol.new_private_key)
        return protocol.public_key(self._private_key)

    async def subscribe(self, subscription: Subscription) -> None:
        if not self.services.allow(subscription.endpoint):
            raise invalid("push-service")
        await self.public_key()
        from kibitz.server.push import protocol

        if not protocol.has_sound_keys(subscription):
            raise invalid("bad-request", why="keys: they are not those of a push subscription")
        await self.queues.writes.run(self.subscriptions.put, subscription)

    @asynccontextmanager
    async def working(self) -> AsyncIterator[None]:
        rounds = [asyncio.create_task(self._make_rounds())] if self.available else []
        try:
            yield
        finally:
            await Tasks([*rounds, *self._telling.values()]).cancel()

    async def make_round(self) -> None:
        untold = await self.queues.reads.run(self.subscriptions.untold, time.time())
        before, self._away = self._away, {turn for turn in untold if not await self._is_watching(turn)}
        for turn in before & self._away:
            # One at a time for each browser, so that a service's "not so fast" holds for the rest.
            if turn.key not in self._telling:
                self._telling[turn.key] = asyncio.create_task(self._tell(turn))

    async def _make_rounds(self) -> None:
        while True:
            await asyncio.sleep(ROUND_SECONDS)
            try:
                with suppress(Unavailable, Busy):
                    await self.make_round()
            except Exception:
                log.exception("A round of notifications failed")

    async def _is_watching(self, turn: Turn) -> bool:
        store = self.manager.store
        if live := self.manager.tables.get(turn.table):
            return turn.key in live.present
        return store.shared and turn.key in await self.queues.reads.run(store.visitors_elsewhere, turn.table)

    async def _tell(self, turn: Turn) -> None:
        try:
            with suppress(Unavailable, Busy):  # Unless the turn was claimed, a later round tries again.
                await self.public_key()
                async with self.queues.notifications.place():
                    if claimed := await self.queues.writes.run(self.subscriptions.claim, turn, time.time()):
                        self.outcomes[await self._send(turn, *claimed)] += 1
        except Exception:
            log.exception("A notification failed")
        finally:
            del self._telling[turn.key]

    async def _send(self, turn: Turn, to: Subscription, game: str) -> str:
        from kibitz.server.push import protocol

        if not self.services.allow(to.endpoint):  # The operator no longer lists its host.
            return "refused"
        t = Translator(await self.queues.loads.run(find, game), to.lang)
        message = {"title": t("title"), "body": t("site-state-your-turn"), "url": f"/t/{turn.table}"}
        status, retry_after = await protocol.post(self._private_key, to, message, topic=turn.table + turn.key)
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            await self.queues.writes.run(self.subscriptions.remove, to.key, to.endpoint)
            return "expired"
        if status is None or status in TOO_FAST or status >= 500:
            wait = min(
                max(retry_after, FIRST_RETRY_SECONDS * 2 ** min(to.failures, 20)), LONGEST_RETRY_SECONDS
            )
            await self.queues.writes.run(self.subscriptions.postpone, turn, time.time() + wait)
            return "postponed"
        if status >= 300:
            # The rest of the address lets anyone who has it post to that browser.
            log.warning("%s refused a notification with status %s", origin_of(to.endpoint), status)
            return "refused"
        if to.failures:
            await self.queues.writes.run(self.subscriptions.forgive, to.key)
        return "sent"
