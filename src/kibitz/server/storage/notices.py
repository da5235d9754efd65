"""Hears which tables other processes have changed, through PostgreSQL's LISTEN."""

import asyncio
import logging
from collections.abc import Callable

import psycopg
from sqlalchemy import URL

from kibitz.server.storage.store import CHANNEL

log = logging.getLogger(__name__)


async def listen(url: URL, process: str, changed: Callable[[str | None], None]) -> None:
    """Call `changed(table_id)` for each notice, and `changed(None)` whenever some may have been missed."""
    address = url.set(drivername="postgresql").render_as_string(hide_password=False)
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(address, autocommit=True) as connection:
                await connection.execute(f"LISTEN {CHANNEL}")
                changed(None)
                async for notice in connection.notifies():
                    sender, _, table_id = notice.payload.partition(" ")
                    if sender != process:
                        changed(table_id)
        except psycopg.Error as error:
            log.warning("Lost the database's notices, and will listen again: %s", error)
            await asyncio.sleep(1)
