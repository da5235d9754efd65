"""What the server accepts. `docs/hosting.md` states the same figures."""

import os
import re
import time
from collections import OrderedDict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from http import HTTPStatus
from typing import Any

from kibitz.engine import BadRecord, Message, records
from kibitz.session.refusal import Refusal, invalid
from kibitz.site import names
from kibitz.table import sitting

BODY_BYTES = 64 * 1024
UPLOAD_BYTES = 20 * 1024 * 1024
FRAME_BYTES = 16 * 1024
NESTING = 16
NAME_LENGTH = names.NAME_LENGTH
CHAT_LENGTH = sitting.CHAT_LENGTH
CHAT_KEPT = 50
CHOICES_AT_ONCE = sitting.CHOICES_AT_ONCE
RECORD_STEPS = 20_000
SOCKETS_AT_A_TABLE = 100
CLOCK_SECONDS = 30 * 24 * 3600

# The studio's are in `docs/studio.md`.
TITLE_LENGTH = 60
DRAFTS_OF_A_BROWSER, DRAFTS = 50, 1000
DOCUMENT_BYTES = 1024**2
EDITS_KEPT, EDITS_BYTES = 1000, 4 * 1024**2
DRAFT_BYTES, STUDIO_BYTES = 50 * 1024**2, 2 * 1024**3
VERSIONS, ANSWERS = 100, 500
TESTS, TEST_GAMES, TEST_SECONDS = 2, 2000, 600

# The closing quote is optional so that an unfinished string is read once, not once for each quote in it.
_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]|\\.)*+"?|([\[{])|([\]}])', re.DOTALL)


def too_large(limit: int) -> Refusal:
    return Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too-large", kilobytes=limit // 1024)


def check_nesting(document: bytes) -> None:
    """Refuse deeply nested JSON before a parser recurses into it."""
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(document):
        depth += bool(token[1]) - bool(token[2])
        if depth > NESTING:
            raise invalid("too-deep", limit=NESTING)


def checked_record(text: bytes) -> Mapping[str, Any]:
    """An uploaded record, which is yet to be played. Raises `BadRecord` or `Refusal`."""
    check_nesting(text)
    record = records.read(text)
    if (count := len(record["steps"])) > RECORD_STEPS:
        template = "the record has {count:,} steps, and the limit is {limit:,}"
        raise BadRecord(Message(template, count=count, limit=RECORD_STEPS))
    return record


def checked_chat(text: str) -> str:
    return names.one_line(text, "chat", CHAT_LENGTH)


def checked_title(text: str) -> str:
    return names.one_line(text, "title", TITLE_LENGTH)


class Rate:
    """Lets each sender act `per_minute` times at once, and gives those acts back over a minute."""

    def __init__(self, per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._cost = 60 / per_minute
        self._clock = clock
        self._repaid_at: OrderedDict[str, float] = OrderedDict()

    def spend(self, sender: str) -> None:
        now = self._clock()
        while self._repaid_at and next(iter(self._repaid_at.values())) <= now:
            self._repaid_at.popitem(last=False)
        debt = max(self._repaid_at.get(sender, now) - now, 0) + self._cost
        if debt > 60.001:
            raise Refusal(HTTPStatus.TOO_MANY_REQUESTS, "too-often", seconds=int(debt - 60) + 1)
        self._repaid_at[sender] = now + debt
        self._repaid_at.move_to_end(sender)


def _rate(name: str, default: int) -> Callable[[], Rate]:
    def from_environment() -> Rate:
        variable = f"KIBITZ_{name}_PER_MINUTE"
        value = os.environ.get(variable, str(default))
        if not value.isdecimal() or int(value) < 1:
            raise ValueError(f"{variable} must be a whole number above 0, not {value!r}")
        return Rate(int(value))

    return from_environment


@dataclass(frozen=True)
class Rates:
    """Messages and hints are counted by player, frames by socket, and the rest by address."""

    tables: Rate = field(default_factory=_rate("TABLES", 60))
    messages: Rate = field(default_factory=_rate("MESSAGES", 20))
    hints: Rate = field(default_factory=_rate("HINTS", 20))
    reviews: Rate = field(default_factory=_rate("REVIEWS", 6))
    frames: Rate = field(default_factory=_rate("FRAMES", 1200))
    prints: Rate = field(default_factory=_rate("PRINTS", 6))
    subscriptions: Rate = field(default_factory=_rate("SUBSCRIPTIONS", 30))
