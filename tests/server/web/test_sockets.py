"""The socket of a table's page."""

import re
from contextlib import nullcontext

import pytest
from starlette.websockets import WebSocketDisconnect

from kibitz.server.tables import manager as manager_module
from tests.server.helpers import Guest, eventually, open_table, play_out
from tests.server.web.test_pages import landed
from tests.table.helpers import frames


def test_a_choice_reaches_every_page_with_only_the_regions_that_changed(client):
    host, ada, bo = open_table(client)
    with ada.socket() as first, bo.socket() as second, Guest(client, host.id).socket() as spectator:
        assert 'data-option="stop"' in first.html and "data-option" not in second.html
        first.send("choose", options=["stop"])
        frame = second.until('data-option="stop"')
        assert frame["step"] == 2 and "art" not in frame["regions"]
        spectator.until(lambda frame: frame["step"] == 2)
        assert "gem" not in spectator.html.lower()


def test_a_second_tab_cannot_repeat_a_choice(client):
    _, ada, _ = open_table(client)
    with ada.socket() as tab, ada.socket() as other:
        tab.send("choose", options=["count"])
        tab.until(lambda frame: frame["step"] == 2)
        assert "moved on" in other.refusal("choose", options=["count"], step=1)
    assert ada.look()["view"]["points"] == [1, 0]


def test_who_is_connected_is_known(client):
    host, ada, _ = open_table(client)
    with ada.socket():
        assert [seat["connected"] for seat in host.look()["seats"]] == [True, False]
    eventually(lambda: not host.look()["seats"][0]["connected"])


@pytest.mark.parametrize("way_back", ["page", "api"])
def test_a_bot_takes_an_abandoned_seat_and_gives_it_back(client, way_back):
    host, ada, bo = open_table(client, snaps=0, rounds=9)
    with host.socket() as page:
        page.send("stand-in", seat=0, on=True)
        assert bo.wait()["seats"][0]["stand_in"]
    with ada.socket() if way_back == "page" else nullcontext(ada.look()):
        assert not bo.choose("stop")["seats"][0]["stand_in"]
        assert "stop" in ada.look()["options"]


def test_a_bot_minds_ones_own_seat_until_it_is_taken_back(client):
    _, ada, bo = open_table(client, snaps=0, rounds=9)
    with ada.socket() as page:
        page.send("stand-in", seat=0, on=True)
        bo.wait()
    with ada.socket() as page:
        assert "Take my seat back" in page.html
        page.send("stand-in", seat=0, on=False)
        page.until("Let a bot play for Ada")
    assert not bo.choose("stop")["seats"][0]["stand_in"]


def test_names_and_chat_stay_text(client):
    host, *_ = open_table(client, seated=0)
    eve = Guest(client, host.id, host.post("seats", name="<img src=x>").json()["token"])
    with eve.socket("waiting") as page:
        page.send("chat", text="<script>1</script>")
        page.until("&lt;script&gt;")
        assert "<img src=x>" not in page.html and "&lt;img src=x&gt;" in page.html
        host.post("seats", name="Bo")
        assert page.until(lambda frame: "go" in frame)["go"] == f"/t/{host.id}"
    with eve.socket() as page:
        assert (
            "&lt;script&gt;" in page.html and "<img src=x>" not in page.html and "<script>" not in page.html
        )


def test_each_player_reads_in_their_own_language(client):
    _, ada, bo = open_table(client, game="unicornio")
    with ada.socket("ws?lang=es") as spanish, bo.socket() as english:
        assert "Mis partidas" in spanish.html and "My games" in english.html
        assert spanish.refusal("undo", step=0).startswith("La partida ha avanzado")


@pytest.mark.parametrize("path", ["ws", "waiting"])
def test_a_waiting_table_shows_no_cards(client, path):
    _, ada = open_table(client, seated=1)
    with ada.socket(path) as page:
        for command in ("history", "hint", "review"):
            assert "has not begun" in page.refusal(command, at=0)
        assert "gem" not in page.html.lower()


def test_a_live_game_cannot_be_reviewed_or_played_on(client):
    _, ada, _ = open_table(client)
    with ada.socket() as page:
        assert "not over" in page.refusal("review", at=0, seat=1, reveal=True)
        assert "not over" in page.refusal("play-on", at=0, seat=1)
        assert "not your seat" in page.refusal("reveal", seat=1)


def test_a_finished_game_is_seen_from_any_seat_at_any_step_or_with_all_cards(client):
    host, ada, bo = open_table(client, rounds=1)
    hands = [guest.look()["view"]["hands"][seat] for seat, guest in enumerate((ada, bo))]
    play_out(ada, bo)
    with Guest(client, host.id).socket() as page:

        def hands_shown(**review):
            page.send("review", **review)
            page.until(lambda frame: "prompt" in frame["regions"] or "notice" in frame["regions"])
            return [hand[0] in page.regions["board"].lower() for hand in hands]

        assert hands_shown(at=0, seat=1) == [False, True]
        assert hands_shown(at=1, seat=0) == [True, False]
        assert hands_shown(at=-5, seat=None, reveal=True) == [True, True]
        assert hands_shown(at=None) == [False, False]


def test_a_review_steps_over_what_shows_nothing_new(client):
    _, ada, bo = open_table(client, rounds=1)
    ada.choose("count", "nod", "roll")
    play_out(ada, bo)
    with ada.socket() as page:
        page.send("review", at=0, seat=0)
        page.until("kb-review")
        first, back, _, forward, last, _ = frames(page.regions["prompt"])
        assert [button["at"] for button in (first, back, forward, last)] == [0, 0, 3, 5]


def test_the_host_of_a_table_of_bots_sets_their_pace(client):
    (host,) = open_table(client, people=0, bots=["easy", "easy"], rounds=9999)
    with host.socket() as page, Guest(client, host.id).socket() as stranger:
        slower = {"do": "prefer", "name": "pace", "value": "normal"}
        assert slower in frames(page.regions["menu"]) and slower not in frames(stranger.regions["menu"])
        page.send(**slower)
        page.until(lambda frame: "menu" in frame["regions"])


def test_a_seat_that_has_passed_is_not_offered_to_pass_in_advance(client):
    _, ada, bo, cy, di = open_table(client, people=4)
    ada.choose("play")
    bo.choose("pass")
    with bo.socket() as earlier, di.socket() as later:
        assert ["Pass in advance" in page.html for page in (earlier, later)] == [False, True]
        later.send("pass-ahead")
        later.until("You will pass")
    assert cy.choose("pass")["seat"] == 1


def test_a_hint_is_shown_until_it_is_closed(client):
    _, ada, _ = open_table(client)
    with ada.socket() as page:
        page.send("hint")
        page.until("kb-hint")
        page.send("hint", on=False)
        assert "kb-hint" not in page.read()["regions"]["notes"]


def test_play_goes_on_from_any_point_as_a_new_table_with_a_new_deal(client, manager):
    _, ada = open_table(client, people=1, bots=["easy"], rounds=1)
    before = ada.choose("count")["view"]
    play_out(ada)
    with ada.socket() as page:
        assert "Go back a little" in page.refusal("play-on", at=999, seat=0)
        page.send("play-on", at=2, seat=0)
        sequel = Guest(client, page.until(lambda frame: "go" in frame)["go"].removeprefix("/t/"), ada.token)
    assert sequel.look()["view"] == before
    assert manager.tables[sequel.id].room.match.steps()[-1]["act"] == "reseed"
    assert play_out(sequel)["reason"] == "rounds"


@pytest.mark.parametrize(
    "text",
    ["", "{", "[]", '{"do": "obey"}', '{"do": "choose", "options": [1]}', '{"do": "prefer"}', "[" * 5000],
)
def test_a_bad_frame_gets_an_error_and_the_socket_goes_on(client, text):
    _, ada, _ = open_table(client)
    with ada.socket() as page:
        page.socket.send_text(text)
        page.until(lambda frame: "error" in frame)
        page.send("ping")
        assert page.read() == {"step": 1, "regions": {}}


def test_a_socket_to_no_table_is_closed_for_good(client):
    with pytest.raises(WebSocketDisconnect) as closed, Guest(client, "aaaaaaaaaaaa").socket():
        pass
    assert closed.value.code == 4404


def test_spectators_are_limited_and_cannot_crowd_out_a_player(client, monkeypatch):
    monkeypatch.setattr(manager_module, "SOCKETS_AT_A_TABLE", 1)
    host, ada, _ = open_table(client)
    with Guest(client, host.id).socket():
        with pytest.raises(WebSocketDisconnect), Guest(client, host.id).socket():
            pass
        with ada.socket() as page:
            assert page.step == 1


def test_a_window_stops_a_person_only_if_it_concerns_them_but_always_stops_a_program(client):
    from_the_site = landed(
        client, client.post("/games/parlour/new", data={"seat-0": "here", "seat-1": "easy"})
    )
    from_the_site.post("start")
    chosen = re.compile('value&quot;: &quot;(always|targeted)&quot;}" aria-pressed="true"')
    for guest, react in [(from_the_site, "targeted"), (open_table(client)[1], "always")]:
        with guest.socket() as page:
            assert chosen.findall(page.regions["menu"]) == [react]


def test_a_page_of_another_release_is_told_to_load_again(client):
    _, ada, _ = open_table(client)
    page = f"/t/{ada.id}"
    current = re.search(r'data-socket="(.*?)"', client.get(page).text)[1].replace("&amp;", "&")
    for address, go in [(current, None), (current + "0", page), (f"{page}/ws?lang=en", page)]:
        with client.websocket_connect(address, headers={"User-Agent": "Mozilla/5.0"}) as socket:
            assert socket.receive_json().get("go") == go
