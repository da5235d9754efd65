"""What the server assumes of PostgreSQL and of its address."""

import asyncio
import select
import socket
import socketserver
import threading
import time
import traceback
from contextlib import closing, suppress
from types import SimpleNamespace

import pytest
from sqlalchemy import make_url, text
from starlette.testclient import TestClient

from kibitz.server.app import create_app
from kibitz.server.storage import database
from kibitz.server.storage.database import BadDatabase, connect
from tests.server.helpers import PATIENCE, open_table
from tests.support import require_module

psycopg = require_module("psycopg")
notices = require_module("kibitz.server.storage.notices")


def administer(cluster, statement, name="postgres"):
    with psycopg.connect(host=cluster, user="kibitz", dbname=name, autocommit=True) as db:
        db.execute(statement)


def listen_to(address, cluster, meanwhile=lambda: None):
    """Hear a notice, and another after `meanwhile`. If that cuts the connection it must say so."""

    async def listen():
        heard = asyncio.Queue()
        task = asyncio.create_task(notices.listen(engine, "ours", heard.put_nowait))
        assert await heard.get() is None
        if await asyncio.to_thread(meanwhile):
            assert await heard.get() is None
        administer(cluster, "NOTIFY kibitz, 'ours one'; NOTIFY kibitz, 'theirs two'", engine.url.database)
        assert await heard.get() == "two"
        task.cancel()

    engine = connect(address)
    asyncio.run(asyncio.wait_for(listen(), PATIENCE))
    engine.dispose()


def test_notices_come_whatever_the_password_and_with_several_hosts(postgresql, cluster, caplog, monkeypatch):
    monkeypatch.setattr(notices, "QUIET_SECONDS", 0.5)
    address = postgresql.replace("kibitz@", "kibitz:open sesame@").replace("?", f"?host={cluster}/none&")
    listen_to(address, cluster, lambda: threading.Event().wait(2))  # A quiet connection is kept.
    assert not caplog.text


def test_a_process_that_stood_still_does_not_blame_its_connection(postgresql, cluster, caplog, monkeypatch):
    stills = [0]
    monkeypatch.setattr(notices, "time", SimpleNamespace(monotonic=lambda: time.monotonic() + sum(stills)))

    def stand_still():
        time.sleep(0.1)
        stills.append(3 * notices.QUIET_SECONDS)
        time.sleep(0.5)

    listen_to(postgresql, cluster, stand_still)
    assert not caplog.text


class Relay(socketserver.ThreadingUnixStreamServer):
    """Carries connections to the cluster. One that is `cut` stays open, and swallows everything."""

    daemon_threads = True

    def __init__(self, folder, cluster):
        super().__init__(f"{folder}/.s.PGSQL.5432", None)
        self.cluster, self.era = cluster, 0
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def cut(self):
        self.era += 1
        return True

    def finish_request(self, client, _):
        era = self.era
        with suppress(OSError), socket.socket(socket.AF_UNIX) as server:
            server.connect(f"{self.cluster}/.s.PGSQL.5432")
            while True:
                for source in select.select([client, server], [], [])[0]:
                    if not (data := source.recv(1 << 16)):
                        return
                    if era == self.era:
                        (client if source is server else server).sendall(data)


def test_a_connection_that_falls_silent_is_replaced(
    postgresql, cluster, tmp_path_factory, caplog, monkeypatch
):
    monkeypatch.setattr(notices, "QUIET_SECONDS", 0.5)
    folder = tmp_path_factory.mktemp("pg")
    relay = Relay(folder, cluster)
    address = postgresql.replace(cluster, str(folder)).replace("kibitz@", "kibitz:open sesame@")
    with closing(relay.socket):
        listen_to(address, cluster, relay.cut)
        relay.shutdown()
    assert "fallen silent" in caplog.text and "sesame" not in caplog.text


@pytest.mark.parametrize(
    "address",
    [
        "postgresql://ada:sesame@/games?host={nowhere}",
        "postgresql://ada@/games?host={nowhere}&password=sesame",
        "postgresql://ada@/games?host={nowhere}&sslpassword=sesame",
        "postgresql://ada:sesame@/games?host={nowhere}&port=many",
        "postgresql://ada:open@sesame@/games?host={nowhere}",
        "postgresql://ada:open@sesame/now@/games?host={nowhere}",
        "postgresql://ada:open@sesame?now@/games?host={nowhere}",
        "postgresql://:5432/games?password=open@sesame?host={nowhere}",
        "postgresql://ada:sesame/games",
        "postgresql:/ada:sesame@/games",
        "host={nowhere} password=sesame",
    ],
)
def test_no_error_about_an_address_shows_its_password(address, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(BadDatabase) as refused:
        connect(address.format(nowhere=tmp_path))
    assert "sesame" not in "".join(traceback.format_exception(refused.value))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("given_in", ["address", "environment"])
def test_the_hosts_own_options_are_kept(postgresql, cluster, monkeypatch, given_in):
    administer(cluster, "CREATE SCHEMA games", make_url(postgresql).database)
    if given_in == "environment":
        monkeypatch.setenv("PGOPTIONS", "-csearch_path=games")
    engine = connect(postgresql + "&options=-csearch_path%3Dgames" * (given_in == "address"))
    with engine.connect() as db:
        assert db.scalar(text("SELECT count(*) FROM games.tables")) == 0
        assert db.scalar(text("SHOW lock_timeout")) == "2s"
    engine.dispose()


def in_encoding(cluster, encoding, name):
    administer(cluster, f"CREATE DATABASE {name} ENCODING '{encoding}' TEMPLATE template0")
    return f"postgresql://kibitz@/{name}?host={cluster}"


def test_an_sql_ascii_database_keeps_every_letter(cluster):
    address = in_encoding(cluster, "SQL_ASCII", "bytes")
    with TestClient(create_app(address)) as client:
        _, ada, _ = open_table(client)
        ada.post("chat", text="žluťoučký 世界")
    with TestClient(create_app(address)) as client:
        assert ada.via(client).look()["chat"][0]["text"] == "žluťoučký 世界"


def test_a_latin1_database_is_refused_unless_it_holds_games(cluster, monkeypatch, caplog):
    address = in_encoding(cluster, "LATIN1", "latin")
    with pytest.raises(BadDatabase, match=r"LATIN1.*createdb --encoding=UTF8"):
        connect(address)
    with monkeypatch.context() as earlier:
        earlier.setattr(database, "_check_encoding", lambda engine: None)
        connect(address).dispose()
    with TestClient(create_app(address)) as client:
        _, ada, _ = open_table(client)
        assert [ada.post("chat", text=said).status_code for said in ("olé", "世界")] == [200, 503]
    assert "encoding is LATIN1" in caplog.text
