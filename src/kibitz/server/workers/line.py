"""The order in which waiting work is called."""

import asyncio
from collections import deque
from contextvars import ContextVar

sender = ContextVar("sender", default="")
"""The address of the visitor whose request began this task, or the task that began it."""


class Line:
    """Senders take turns, so that one who has sent much waits behind their own work, and no one else does."""

    def __init__(self) -> None:
        self._of: dict[str, deque[asyncio.Event]] = {}

    def __len__(self) -> int:
        return sum(map(len, self._of.values()))

    def __bool__(self) -> bool:
        return bool(self._of)

    def join(self) -> asyncio.Event:
        """Gives what is set when this task's turn has come."""
        self._of.setdefault(sender.get(), deque()).append(called := asyncio.Event())
        return called

    def quit(self, called: asyncio.Event) -> None:
        own = self._of[sender.get()]
        own.remove(called)
        if not own:
            del self._of[sender.get()]

    def call_next(self) -> None:
        own = self._of.pop(whose := next(iter(self._of)))
        own.popleft().set()
        if own:
            self._of[whose] = own
