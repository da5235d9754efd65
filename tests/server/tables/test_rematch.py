"""Tables that follow from a finished one, and clocks."""

import re

import pytest

from tests.server.helpers import Guest, eventually, open_table, play_out


@pytest.fixture
def finished(client):
    host, ada, bo = open_table(client, rounds=1, clocks={"turn": 600})
    play_out(ada, bo)
    return host, ada, bo


def sent_to(page, do, **fields):
    page.send(do, **fields)
    return page.until(lambda frame: "go" in frame)["go"].removeprefix("/t/")


def test_a_rematch_waits_for_its_people(client, finished):
    _, ada, bo = finished
    with bo.socket() as page:
        id = sent_to(page, "rematch")
    assert Guest(client, id, bo.token).look()["status"] == "waiting"
    room = client.get(f"/t/{id}", headers=bo.headers).text
    assert room.index("Has not joined yet") < room.index("Invite friends")
    assert Guest(client, id, ada.token).look()["status"] == "playing"


def test_any_player_can_give_a_bot_the_seat_of_one_who_does_not_come(client, finished):
    _, _, bo = finished
    with bo.socket() as page:
        again = Guest(client, sent_to(page, "rematch"), bo.token)
    assert client.post(f"/t/{again.id}/seats/0", data={"bot": "easy"}).status_code == 403
    client.post(f"/t/{again.id}/seats/0", data={"bot": "easy"}, headers=bo.headers)
    assert (again.look()["status"], again.look()["seats"][0]["bot"]) == ("playing", "easy")


def test_a_programs_rematch_begins_but_no_clock_runs_on_one_who_has_not_come(client, manager, finished):
    _, ada, bo = finished
    id = bo.post("rematch").json()["id"]
    waiting = manager.tables[id].room.table
    assert (waiting.status, waiting.asked, waiting.wake_at) == ("playing", 0, None)
    assert Guest(client, id, ada.token).look()["options"]
    running = manager.tables[id].room.table
    assert running.wake_at == running.changed_at + 600


def test_a_double_click_on_play_on_opens_one_table(finished):
    with finished[1].socket() as page:
        assert sent_to(page, "play-on", at=0) == sent_to(page, "play-on", at=0)


def test_the_log_says_when_a_clock_made_a_move(client):
    _, ada, bo = open_table(client, clocks={"turn": 1}, rounds=99)
    eventually(lambda: len(ada.look()["log"]) > 1 and ada.look()["step"] > 2)
    bo.post("resign")
    with ada.socket() as page:
        lines = re.findall(r"<li[^>]*>(.*?)</li>", page.regions["log"])
        at = lines.index("Ada is out of time, so the clock moves for them.")
        assert lines[at + 1].startswith("Played: Ada") and not any("Played" in line for line in lines[:at])
        page.send("review", at=0)
        page.until(lambda frame: "log" in frame["regions"])
        assert "out of time" not in page.regions["log"]
    assert all(isinstance(step, str) for step in ada.get("/record").json()["steps"][:-1])
