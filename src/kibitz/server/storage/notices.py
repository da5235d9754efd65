"""Hears which tables other processes have changed, through PostgreSQL's LISTEN.

It listens in a thread, since psycopg cannot use the event loop that Windows has by default.
"""

import asyncio
import logging
import selectors
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, suppress

import psycopg
from psycopg.pq.abc import PGconn
from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from kibitz.server.storage.database import cause_of
from kibitz.server.storage.store import CHANNEL

log = logging.getLogger(__name__)

QUIET_SECONDS = 5.0
"""After this long without a word the database is asked for one, and it has as long again to answer."""


async def listen(engine: Engine, process: str, changed: Callable[[str | None], None]) -> None:
    """Call `changed(table_id)` for each notice, and `changed(None)` whenever some may have been missed."""
    loop, stop = asyncio.get_running_loop(), threading.Event()

    def relay() -> None:
        for notice in _notices(engine, stop):
            sender, _, table_id = notice.partition(" ")
            if sender != process and not stop.is_set():
                with suppress(RuntimeError):  # The loop has closed since.
                    loop.call_soon_threadsafe(changed, table_id or None)

    threading.Thread(target=relay, name="notices", daemon=True).start()
    try:
        await loop.create_future()
    finally:
        stop.set()


def _notices(engine: Engine, stop: threading.Event) -> Iterator[str]:
    """Each notice's payload, and an empty one whenever listening begins."""
    while not stop.is_set():
        try:
            # The engine knows how to connect, so no address or password is ever put into a text.
            pooled = engine.raw_connection()
            connection = pooled.driver_connection
            assert isinstance(connection, psycopg.Connection)
            pooled.detach()
            with closing(connection):
                connection.autocommit = True
                connection.execute(f"LISTEN {CHANNEL}")
                yield ""
                yield from _heard(connection.pgconn, stop)
        except (psycopg.Error, SQLAlchemyError, OSError) as error:
            log.warning("Lost the database's notices, and will listen again: %s", cause_of(error))
            engine.dispose()  # Whatever cut this connection has probably cut the idle ones too.
            stop.wait(1)


def _heard(connection: PGconn, stop: threading.Event) -> Iterator[str]:
    """Through libpq itself, as psycopg would wait without end for the answer from a dead connection."""
    spoken_at = time.monotonic()
    with selectors.DefaultSelector() as selector:
        selector.register(connection.socket, selectors.EVENT_READ)
        while not stop.is_set():
            # Read before the socket is, so that a process which stood still does not miss an answer.
            is_overdue = time.monotonic() - spoken_at > QUIET_SECONDS
            if selector.select(timeout=0.25):
                connection.consume_input()
                spoken_at = time.monotonic()
            elif is_overdue:
                if connection.is_busy():
                    raise TimeoutError("the connection has fallen silent")
                connection.send_query(b"")
                spoken_at = time.monotonic()
            while not connection.is_busy() and connection.get_result() is not None:
                pass
            while notice := connection.notifies():
                yield notice.extra.decode(errors="replace")
