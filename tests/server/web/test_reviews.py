"""The review beside a finished table, hints and the host's switch, and the results in My games."""

import re

import pytest
from starlette.testclient import TestClient

import kibitz
from kibitz.server.app import create_app
from kibitz.server.limits import Rate
from kibitz.server.storage import holdings
from kibitz.server.storage.document import StoredTable
from tests.server.helpers import Guest, open_table, play_out


@pytest.fixture
def own_client(db):
    with TestClient(create_app(db)) as client:
        yield client


def finished(client, bots=("easy",), **settings):
    _, ada = open_table(client, 1, bots, rounds=1, **settings)
    play_out(ada)
    return ada


def mine(guest):
    return guest.client.get("/mine", headers=guest.headers).text


def scores(html):
    rows = re.findall(r'(?s)<th scope="row">(.*?)</th>(.*?)</tr>', html)
    return {against: [int(n) for n in re.findall(r"<td>(\d+)", cells)] for against, cells in rows}


def test_a_review_grows_on_the_page_and_is_stored(own_client, monkeypatch):
    client, manager = own_client, own_client.app.state.manager
    ada = finished(client)
    with ada.socket() as page:
        assert "Review my game" in page.html
        page.send("review", at=0, seat=0, of=0)
        page.until("<progress")
        page.until("data-whole")
        assert "No mistakes found" in page.html
        assert page.html.count("<polyline") == 2
        page.send("look-back", at=1)
        page.until(lambda _: 'value="1"' in page.fragments["kb-cursor"])
        assert "data-whole" in page.regions["notes"]
    del manager.tables[ada.id]
    monkeypatch.setattr(manager.queues.reviews, "room", 0)
    with ada.socket() as page:
        assert "busy" in page.refusal("review", at=0, of=1)
        page.send("review", at=0, seat=0, of=0)
        page.until("data-whole")
    assert 'style="--share: 0.0">0</a>' in mine(ada)


def test_a_review_that_stopped_can_be_taken_up(client, manager, monkeypatch):
    async def broken(*arguments):
        raise OSError("no worker")

    with finished(client).socket() as page:
        with monkeypatch.context() as patch:
            patch.setattr(manager.queues.reviews, "run", broken)
            page.send("review", at=0, of=0)
            page.until("stopped before the end")
        page.send("review", at=0, of=0, resume=True)
        page.until("data-whole")


def test_what_is_not_reviewed(client, monkeypatch):
    _, ada, _ = open_table(client)
    with ada.socket() as page:
        assert "over" in page.refusal("review", at=0, of=0)
    rate = Rate(1)
    rate.spend("testclient")
    monkeypatch.setitem(vars(client.app.state.rates), "reviews", rate)
    with finished(client).socket() as page:
        assert "seat" in page.refusal("review", at=0, of=2)
        assert "60 " in page.refusal("review", at=0, of=0)


def test_a_hint_has_a_reason_and_is_told_of_only_at_the_end(client):
    _, ada, bo = open_table(client, rounds=1)
    hint = ada.post("hint", step=ada.look()["step"]).json()
    assert hint["plan"][0] == hint["options"][0]
    assert 0 <= hint["chance"] <= 1
    with ada.socket() as page:
        page.send("hint")
        page.until("Chance to win after it")
    assert [seat["hints"] for seat in bo.look()["seats"]] == [None, None]
    play_out(ada, bo)
    assert [seat["hints"] for seat in bo.look()["seats"]] == [2, 0]
    assert bo.get("/record?seats=true").json()["table"]["seats"][0]["hints"] == 2
    with bo.socket() as page:
        assert page.html.count("Hints taken: 2") == 1


def test_the_host_turns_hints_off(client):
    host, ada = open_table(client, seated=1, rounds=1)
    assert (
        client.post(f"/t/{host.id}/settings", data={"hints": "off"}, headers=ada.headers).status_code == 403
    )
    client.post(f"/t/{host.id}/settings", data={"hints": "off"}, headers=host.headers).raise_for_status()
    bo = Guest(client, host.id, host.post("seats", name="Bo").json()["token"])
    refused = ada.post("hint", step=ada.look()["step"])
    assert (refused.status_code, refused.json()["error"]) == (403, "hints-off")
    with ada.socket() as page:
        assert 'data-key="hint"' not in page.html
    play_out(ada, bo)
    assert Guest(client, ada.post("rematch").json()["id"], ada.token).look()["hints"] is False


def test_the_host_turns_hints_off_during_play(client):
    host, ada, _ = open_table(client)
    with ada.socket() as page:
        assert "allow-hints" not in page.html
        assert "host" in page.refusal("allow-hints", on=False)
    with host.socket() as page:
        page.send("allow-hints", on=False)
        page.until(lambda _: not ada.look()["hints"])
    assert ada.post("hint", step=ada.look()["step"]).json()["error"] == "hints-off"


def test_hints_are_turned_off_when_a_table_is_opened(client):
    by_program = client.post("/api/tables", json={"game": "parlour", "hints": False}).json()["id"]
    by_form = client.post("/games/parlour/new", data={"hints": "off"}).url.path.split("/")[-1]
    assert [Guest(client, id).look()["hints"] for id in (by_program, by_form)] == [False, False]


def test_a_scenario_is_suggested_after_a_game_with_friends(client):
    _, ada, bo = open_table(client, game="unicornio")
    bo.post("resign")
    with ada.socket() as page:
        address = re.search(r"/games/unicornio/new\?edition=([\w-]+)", page.html)
    assert kibitz.games()["unicornio"].editions[address[1]].is_scenario
    assert client.get(address[0]).is_success


def test_results_count_each_level_and_suggest_the_next(client):
    _, ada = open_table(client, 1, ["easy"], rounds=1)
    ada.choose("count", "nod", "stop")
    assert play_out(ada)["winners"] == [0]
    with ada.socket() as page:
        assert "/games/parlour/new?edition=first&amp;players=2&amp;level=normal" in page.html
    assert '<option value="normal" selected' not in client.get("/games/parlour/new?level=strong").text
    again = Guest(client, ada.post("rematch").json()["id"], ada.token)
    again.post("resign")
    assert scores(mine(ada)) == {"Bot: Easy": [1, 1, 0]}
    assert sorted(re.findall(r'"tag">(Won|Lost|Finished)<', mine(ada))) == ["Lost", "Won"]
    with again.socket() as page:
        assert "level=easy" in page.html


def test_a_game_from_before_winners_were_stored_counts(client, manager):
    _, ada = open_table(client, 1, ["normal"])
    ada.post("resign")
    old = StoredTable.from_json(manager.tables.pop(ada.id).room.table.to_json())
    old.winners = None
    holdings.note_winners(manager.store, old)
    assert scores(mine(ada)) == {"Bot: Normal": [0, 1, 0]}
    assert manager.store.load(ada.id).table.winners == [1]


def test_a_private_link_moves_my_games_once(own_client):
    client = own_client
    assert client.post("/move/link").status_code == 422
    ada = finished(client)
    playing = Guest(client, ada.post("rematch").json()["id"], ada.token)
    before, other = scores(mine(ada)), finished(client, ["normal"])
    token = re.search(r"/move#([\w-]+)", client.post("/move/link", headers=ada.headers).text)[1]
    client.cookies.clear()
    assert client.post("/move", data={"token": token}, headers=ada.headers).status_code == 200  # no move
    client.post("/move", data={"token": token}, headers=other.headers).raise_for_status()
    assert scores(mine(other)).items() > before.items()
    assert scores(mine(ada)) == {}
    assert playing.get().status_code == 401
    assert Guest(client, playing.id, other.token).choose("stop")["you"] == 0
    assert client.post("/move", data={"token": token}, headers=ada.headers).status_code == 403


def test_a_link_does_not_put_two_rivals_at_one_screen(client):
    _, ada, bo = open_table(client)
    token = re.search(r"/move#([\w-]+)", client.post("/move/link", headers=ada.headers).text)[1]
    client.post("/move", data={"token": token}, headers=bo.headers).raise_for_status()
    assert (ada.look()["you"], bo.look()["you"]) == (0, 1)
