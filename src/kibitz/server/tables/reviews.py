"""Reviews are made a slice at a time, so that pages see them grow and several can share a worker."""

import logging
from collections.abc import Callable

from kibitz.engine import Seat
from kibitz.server.storage import reviews as stored
from kibitz.server.storage.store import Store, Unavailable
from kibitz.server.tables.live import LiveTable
from kibitz.server.workers.queue import Busy
from kibitz.server.workers.queues import Queues
from kibitz.server.workers.tasks import Tasks
from kibitz.session.refusal import Refusal
from kibitz.site import jobs
from kibitz.table.sitting import Findings

log = logging.getLogger(__name__)

SLICE_SECONDS = 1.0


class Reviews:
    def __init__(self, store: Store, queues: Queues) -> None:
        self.store, self.queues = store, queues
        self._working = Tasks()

    async def want(self, live: LiveTable, seat: Seat, charge: Callable[[], None]) -> None:
        """See to it that `live.findings` has this seat's review, or will. New work is charged for first."""
        jobs.require_reviewable(live.room.match, seat)
        if seat not in live.findings:
            found = await self.queues.reads.run(stored.load, self.store, live.room.table.id, seat)
            if found:
                live.findings[seat] = Findings(found)
        known = live.findings.get(seat, Findings(stopped=True))
        if known.stopped:
            if len(self._working) >= self.queues.reviews.room:
                raise Busy
            charge()
            live.findings[seat] = Findings(known.found)
            self._working.start(self._make(live, seat))

    async def close(self) -> None:
        await self._working.cancel()

    async def _make(self, live: LiveTable, seat: Seat) -> None:
        table, match, run = live.room.table, live.room.match, self.queues.reviews.run
        found = live.findings[seat].found
        try:
            skip = await run(jobs.unasked, match, seat, table)
            while not (found and found.whole):
                found = await run(jobs.review_further, match, seat, found, skip, SLICE_SECONDS)
                if found.whole:
                    await self.queues.writes.run(stored.keep, self.store, table.id, found)
                live.findings[seat] = Findings(found)
                live.announce()
        except Exception as error:
            if not isinstance(error, Refusal | Unavailable):
                log.warning("The review of table %s failed: %s", table.id, error)
            live.findings[seat] = Findings(live.findings[seat].found, stopped=True)
            live.announce()
