"""Makes the database that later releases must still open, and notes what each of its tables shows.

    python -m tests.server.released

Run it once for each release. It replaces only the files of the installed version.
"""

import json
import random
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from starlette.testclient import TestClient

import kibitz
from kibitz.server.app import create_app
from tests.server.helpers import open_table

FOLDER = Path(__file__).parent / "databases"


def shown(guest):
    """The parts of the API's answer that a release may not change."""
    state = guest.look()
    return {name: state[name] for name in ("step", "seat", "you", "options", "status", "result", "chat")}


def populate(client):
    rng = random.Random(1)
    for game in kibitz.games():
        _, ada, bo = open_table(client, game=game)
        for _ in range(20):
            if asked := next((guest for guest in (ada, bo) if guest.look()["options"]), None):
                asked.choose(rng.choice(asked.look()["options"]))
        bo.post("chat", text="¡Hola! こんにちは")
        yield from (ada, bo)
    _, winner, loser = open_table(client, game=game)
    loser.post("resign")
    yield winner
    yield from open_table(client, game=game, seated=1)


def main():
    kept = FOLDER / f"{version('kibitz')}.sqlite"
    FOLDER.mkdir(exist_ok=True)
    kept.unlink(missing_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        with TestClient(create_app(f"{folder}/tables.db")) as client:
            guests = list(populate(client))
            notes = [{"table": guest.id, "token": guest.token, "shown": shown(guest)} for guest in guests]
        with closing(sqlite3.connect(f"{folder}/tables.db")) as db:
            db.execute("VACUUM INTO ?", [str(kept)])
    kept.with_suffix(".json").write_text(json.dumps(notes, indent=1) + "\n")


if __name__ == "__main__":
    main()
