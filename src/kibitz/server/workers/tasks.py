"""Work that goes on after the request that began it."""

import asyncio
from collections.abc import Coroutine
from typing import Any


class Tasks(set[asyncio.Task[None]]):
    """Holds each task until it ends, as the event loop does not."""

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        self.add(task := asyncio.create_task(work))
        task.add_done_callback(self.discard)

    async def cancel(self) -> None:
        """Returns when all have ended."""
        for task in self:
            task.cancel()
        await asyncio.gather(*self, return_exceptions=True)
