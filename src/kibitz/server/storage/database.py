"""Opens SQLite or PostgreSQL, and brings its schema up to date."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from platformdirs import user_data_path
from sqlalchemy import URL, Engine, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError, DBAPIError

LOCK_SECONDS = 2
"""How long a write waits for someone else's lock before it is refused."""

_UPGRADE_LOCK = int.from_bytes(b"kibitz")


class BadDatabase(ValueError):
    """The database cannot be used, and the server does not start."""


def data_folder() -> Path:
    return user_data_path("kibitz")


def connect(address: str | None) -> Engine:
    """Open a URL or the path of an SQLite file; by default, a file in the user's data folder."""
    url = _url(address or str(data_folder() / "kibitz.db"))
    try:
        engine = _sqlite(url) if url.get_backend_name() == "sqlite" else _postgresql(url)
        upgrade(engine)
    except (DBAPIError, OSError) as error:
        cause = str(getattr(error, "orig", error)).splitlines()[0]
        raise BadDatabase(f"cannot open the database {url}: {cause}") from error
    except CommandError as error:
        raise BadDatabase(f"the database {url} was made by a newer Kibitz: {error}") from error
    return engine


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
    if "://" not in address:
        return URL.create("sqlite", database=address)
    try:
        url = make_url(address)
    except (ArgumentError, ValueError) as error:
        raise BadDatabase(
            "--db is not a database URL; try sqlite:///FILE or postgresql://HOST/NAME"
        ) from error
    if url.get_backend_name() not in ("sqlite", "postgresql", "postgres"):
        raise BadDatabase(f"--db takes sqlite:// or postgresql://, not {url.drivername}://")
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
        return create_engine(
            url.set(drivername="postgresql+psycopg"),
            hide_parameters=True,
            pool_pre_ping=True,
            pool_timeout=LOCK_SECONDS,
            connect_args={"connect_timeout": 5, "options": f"-c lock_timeout={LOCK_SECONDS}s"},
        )
    except ImportError as error:
        raise BadDatabase("PostgreSQL needs an extra: run uv sync --extra postgres --inexact") from error
