"""A database made by each release still opens, and its games go on. `released.py` makes one."""

import json
import shutil

from starlette.testclient import TestClient

from kibitz.server.app import create_app
from tests.server.helpers import Guest
from tests.server.released import FOLDER, shown


def test_the_database_of_every_release_opens(tmp_path):
    kept = sorted(FOLDER.glob("*.sqlite"))
    assert kept
    for database in kept:
        with TestClient(create_app(str(shutil.copy(database, tmp_path)))) as client:
            notes = json.loads(database.with_suffix(".json").read_text())
            guests = [Guest(client, note["table"], note["token"]) for note in notes]
            assert [shown(guest) for guest in guests] == [note["shown"] for note in notes]
            for guest, note in zip(guests, notes, strict=True):
                if options := note["shown"]["options"]:
                    assert guest.choose(options[0])["step"] == note["shown"]["step"] + 1
