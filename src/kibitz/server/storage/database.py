"""Opens SQLite or PostgreSQL, and brings its schema up to date."""

import logging
import re
import sqlite3
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy import URL, Engine, create_engine, event, func, inspect, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError

log = logging.getLogger(__name__)

LOCK_SECONDS = 2
"""How long a write waits for someone else's lock before it is refused."""

_UPGRADE_LOCK = int.from_bytes(b"kibitz")
_NOT_A_URL = "--db is not a database URL; try sqlite:///FILE or postgresql://HOST/NAME"
# Left to the system, a connection that was dropped without a word is noticed after hours.
_LIBPQ_DEFAULTS = {
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "3",
    "tcp_user_timeout": "25000",
}


class BadDatabase(ValueError):
    """The database cannot be used, and the server does not start."""


def data_folder() -> Path:
    return user_data_path("kibitz")


def connect(address: str | None) -> Engine:
    """Open a URL or the path of an SQLite file; by default, a file in the user's data folder."""
    url = _url(address or str(data_folder() / "kibitz.db"))
    # SQLAlchemy hides the password before the @, but not one in the query.
    name = url.set(query={}).render_as_string(hide_password=True)
    try:
        engine = _sqlite(url) if url.get_backend_name() == "sqlite" else _postgresql(url)
        upgrade(engine)
    except (DBAPIError, OSError) as error:
        raise BadDatabase(f"cannot open the database {name}: {cause_of(error)}") from None
    except ArgumentError:  # Its text quotes the URL.
        raise BadDatabase(_NOT_A_URL) from None
    except CommandError as error:
        raise BadDatabase(f"the database {name} was made by a newer Kibitz: {error}") from error
    return engine


def cause_of(error: Exception) -> str:
    """The driver's first line. PostgreSQL's further lines may quote a row, seed and all."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


def upgrade(engine: Engine) -> None:
    """Apply the missing migrations, all or none, one process at a time."""
    config = Config()
    config.set_main_option("script_location", "kibitz.server.storage:migrations")
    with engine.begin() as connection:
        if engine.name == "postgresql":
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.execute(select(func.pg_advisory_xact_lock(_UPGRADE_LOCK)))
        else:
            # Python's driver begins a transaction before a change of rows, but not of the schema.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def _url(address: str) -> URL:
    """A mistyped URL may hold a password anywhere, so no error here quotes it."""
    if "://" not in address:
        if re.search(r"^postgres(ql)?:|(^|\s)(host|dbname|password)\s*=", address):
            raise BadDatabase(_NOT_A_URL)
        return URL.create("sqlite", database=address)
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        raise BadDatabase(_NOT_A_URL) from None
    if url.get_backend_name() not in ("sqlite", "postgresql", "postgres"):
        raise BadDatabase(f"--db takes sqlite:// or postgresql://, not {url.drivername}://")
    # The password ends at its first @, and the rest of it would pass for the host.
    after_password = re.sub(r"^[^:]*://[^:/]*:[^@]*@", "", address)
    is_cut = re.search(r"^[^?]*@|^[^/]*@|@.*/", after_password) or "password=" in (url.password or "")
    if url.password is not None and is_cut:
        raise BadDatabase("--db has an @ in its password; write it as %40, or put the password in PGPASSWORD")
    return url


def _sqlite(url: URL) -> Engine:
    if url.database in (None, "", ":memory:"):
        raise BadDatabase("--db needs a file, such as sqlite:///games.db: games must outlive the server")
    Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
    # Parameters hold seeds, so they stay out of error messages and hence out of logs.
    engine = create_engine(url, hide_parameters=True, connect_args={"timeout": LOCK_SECONDS})

    @event.listens_for(engine, "connect")
    def make_durable(connection: sqlite3.Connection, _: object) -> None:
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgresql(url: URL) -> Engine:
    try:
        engine = create_engine(
            url.set(drivername="postgresql+psycopg", query={**_LIBPQ_DEFAULTS, **url.query}),
            hide_parameters=True,
            pool_pre_ping=True,
            pool_timeout=LOCK_SECONDS,
            # Left to the database's own, SQL_ASCII would hand every text back as bytes.
            connect_args={"client_encoding": "utf8"},
        )
    except ImportError as error:
        raise BadDatabase(
            "PostgreSQL needs an extra: in Kibitz's folder, "
            "run uv sync --extra postgres --inexact (or pip install '.[postgres]')"
        ) from error

    # Not through libpq's `options`, which would replace those of the URL, PGOPTIONS or a service file.
    @event.listens_for(engine, "connect")
    def limit_waiting(connection: Any, _: object) -> None:
        connection.execute(f"SET lock_timeout = '{LOCK_SECONDS}s'")
        connection.commit()

    _check_encoding(engine)
    return engine


def _check_encoding(engine: Engine) -> None:
    """A database that holds games already is opened all the same."""
    with engine.connect() as connection:
        encoding = connection.scalar(select(func.current_setting("server_encoding")))
        is_new = not inspect(connection).has_table("alembic_version")
    if encoding in ("UTF8", "SQL_ASCII"):  # SQL_ASCII keeps whatever bytes it is given.
        return
    fault = f"the database's encoding is {encoding}, which cannot hold every name and card"
    advice = "one made with: createdb --encoding=UTF8 --locale=C --template=template0 NAME"
    if is_new:
        engine.dispose()
        raise BadDatabase(f"{fault}; use {advice}")
    log.warning("Some changes will be refused, as %s. Restore its dump into %s", fault, advice)
