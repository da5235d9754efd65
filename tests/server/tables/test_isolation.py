"""Work of one kind, or at one table, waits for no other, and what it took is given back."""

import asyncio
import gc
import json
import math
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

import httpx
import pytest

from kibitz.engine import cached_property, records
from kibitz.server.storage.store import Rejected, Unavailable
from kibitz.server.tables import housekeeping as chores
from kibitz.server.tables import live as live_tables
from kibitz.server.tables.housekeeping import Housekeeping
from kibitz.server.tables.live import Move
from kibitz.server.web import door
from kibitz.server.web.routes import api
from kibitz.session import acts
from tests.server.helpers import PATIENCE, eventually, open_table

CARDS = "id,name_en,copies,category,value,effect\n" + "".join(f"c{n},C{n},1,tech,{n},\n" for n in range(40))


@pytest.fixture(autouse=True)
def nothing_is_slow_by_chance(monkeypatch):
    monkeypatch.setattr(live_tables, "SLOW_SECONDS", 100)


@contextmanager
def full(*queues):
    with pytest.MonkeyPatch.context() as patch:
        for queue in queues:
            patch.setattr(queue, "at_once", 0)
            patch.setattr(queue, "room", 0)
        yield


def upload(client):
    return client.post(
        "/games/unicornio/new",
        files={"content": ("characters.csv", CARDS)},
        follow_redirects=False,
    )


def test_with_every_other_queue_full_people_play_on_and_the_rest_is_told_so(client, manager):
    _, ada, bo = open_table(client)
    _, loser, _ = open_table(client)
    loser.post("resign")
    others = [queue for name, queue in manager.queues.by_name().items() if name not in ("steps", "reads")]
    with full(*others):
        ada.choose("stop")
        for refused in bo.post("hint", step=2), loser.get("/record"):
            assert (refused.status_code, refused.json()["error"]) == (503, "busy")
            assert refused.headers["Retry-After"] == "5"
        for page in upload(client), client.post("/records", files={"record": "{}"}):
            assert page.status_code == 503 and "The server is busy" in page.text
        oversized = client.post("/records", files={"record": "[" + " " * records.MAX_BYTES})
        assert oversized.status_code == 422 and "larger than 16 MB" in oversized.text


def test_a_change_that_takes_long_holds_up_no_other_table(client, manager):
    (slow, *_), (_, ada, _) = open_table(client), open_table(client)
    began, finish = threading.Event(), threading.Event()
    held = client.portal.start_task_soon(
        manager.change, manager.tables[slow.id], lambda room: began.set() or finish.wait(PATIENCE)
    )
    assert began.wait(PATIENCE) and ada.choose("stop")["seat"] == 1 and not held.done()
    finish.set()
    assert held.result()


def test_a_table_whose_changes_are_dear_has_a_queue_apart(client, manager):
    (_, slow, _), (_, ada, _) = open_table(client), open_table(client)
    manager.tables[slow.id].changing.slow_until = math.inf
    with full(manager.queues.slow_changes):
        assert slow.post("choices", step=1, option="stop").json()["error"] == "busy"
        assert ada.choose("stop")["seat"] == 1
    with full(manager.queues.changes, manager.queues.steps):
        assert slow.post("choices", step=1, option="stop").json()["seat"] == 1


def test_the_event_loop_draws_only_quick_steps_of_the_games_own_content(client, manager, monkeypatch):
    def drawn_by(live, one_step=True):
        threads = {"drawings": manager.queues.drawings, "slow": manager.queues.slow_drawings}
        running = lambda: next((name for name, queue in threads.items() if queue.running), "loop")  # noqa: E731
        return client.portal.call(manager.draw, live, running, tuple, one_step)

    usual, crowded, long_turn, dear = (manager.tables[open_table(client)[0].id] for _ in range(4))
    designed = manager.tables[upload(client).headers["location"][3:]]
    crowded.here, long_turn.room.fork_seconds = [None] * 13, 101
    with monkeypatch.context() as patch:
        patch.setattr(live_tables, "SLOW_SECONDS", -1)
        dear.drawing.timed(int)
    assert [drawn_by(usual), drawn_by(usual, False), drawn_by(designed)] == ["loop", "drawings", "drawings"]
    assert {drawn_by(live) for live in (crowded, long_turn, *[dear] * 20)} == {"slow"}


def test_the_event_loop_plays_only_a_few_choices_with_the_games_own_content(client, manager):
    def is_on_the_loop(live, *move):
        thread = client.portal.call(manager.change, live, lambda room: threading.get_ident(), *move)
        return thread == client.portal.call(threading.get_ident)

    usual = manager.tables[open_table(client)[0].id]
    designed = manager.tables[upload(client).headers["location"][3:]]
    changes = (usual, Move(10)), (usual, Move(11)), (usual,), (designed, Move(1))
    assert [is_on_the_loop(*change) for change in changes] == [True, False, False, False]


def test_a_move_with_leisure_shares_the_next_transaction_and_is_not_shown_before(client, manager):
    (_, idle, _), (_, ada, _) = open_table(client), open_table(client)
    edit, before = partial(acts.choose, seat=0, step=1, keys=["stop"]), manager.commits.transactions
    move = Move(1, by_bot=True, leisure=PATIENCE)
    held = client.portal.start_task_soon(manager.change, manager.tables[idle.id], edit, move)
    eventually(lambda: manager.commits._waiting)
    assert idle.look()["step"] == 1
    ada.choose("stop")
    held.result()
    assert manager.store.load(idle.id).steps == ["stop"] and manager.commits.transactions == before + 1


async def ask(client, address, method, path, **how):
    async with httpx.AsyncClient(transport=httpx.ASGITransport(client.app, client=(address, 1))) as http:
        return await http.request(method, f"http://testserver{path}", **how)


def test_a_visitor_who_has_sent_much_waits_behind_their_own_work(client, manager, monkeypatch):
    guests = [open_table(client)[1] for _ in range(6)]
    served, own_seat = [], api._own_seat
    monkeypatch.setattr(api, "_own_seat", lambda *given: served.append(given[1].address) or own_seat(*given))
    monkeypatch.setattr(door, "HELD_SECONDS", 0)

    async def rush():
        async with manager.queues.steps.place():
            asking = []
            for address, guest in zip("aaaabc", guests, strict=True):
                move = {"json": {"step": 1, "option": "stop"}, "headers": guest.headers}
                path = f"/api/tables/{guest.id}/choices"
                asking.append(asyncio.create_task(ask(client, address, "POST", path, **move)))
                while manager.queues.steps.waiting < len(asking):
                    await asyncio.sleep(0)
        await asyncio.gather(*asking)

    client.portal.call(asyncio.wait_for, rush(), PATIENCE)
    assert "".join(served) == "abcaaa"


def test_an_address_is_let_in_one_request_at_a_time_and_others_pass_it(client, manager, monkeypatch):
    path = f"/api/tables/{open_table(client)[0].id}"
    served, state = [], api._state
    monkeypatch.setattr(api, "_state", lambda *given: served.append(given[1].address) or state(*given))
    monkeypatch.setattr(door, "HELD_SECONDS", PATIENCE)
    monkeypatch.setattr(door, "ROOM", 3)

    async def rush():
        return await asyncio.gather(*(ask(client, address, "GET", path) for address in "aaaaabc"))

    answers = client.portal.call(asyncio.wait_for, rush(), PATIENCE)
    assert sorted(served[:3]) == ["a", "b", "c"] and served[3:] == ["a"] * 3
    assert [answer.json().get("error") for answer in answers] == [*[None] * 4, "busy", None, None]


def test_an_open_page_does_not_hold_its_visitors_door(client, monkeypatch):
    _, ada, _ = open_table(client)
    monkeypatch.setattr(door, "HELD_SECONDS", 3600)
    with ada.socket():
        assert ada.choose("stop")["seat"] == 1


@pytest.mark.parametrize("text", ['{"do": "ping"}', "nonsense"])
def test_frames_that_come_together_are_not_answered_in_one_stretch(client, manager, text):
    path, happened = f"/t/{open_table(client)[0].id}/ws", []

    async def flood():
        incoming, loop = asyncio.Queue(), asyncio.get_running_loop()
        incoming.put_nowait({"type": "websocket.connect"})

        async def send(message):
            if message["type"] != "websocket.send":
                return
            if not happened:
                for _ in range(3):
                    incoming.put_nowait({"type": "websocket.receive", "text": text})
                incoming.put_nowait({"type": "websocket.disconnect", "code": 1000})
            happened.append("frame")
            loop.call_soon(happened.append, "other work")

        scope = {"type": "websocket", "path": path, "headers": [], "query_string": b""}
        await client.app(scope, incoming.get, send)

    client.portal.call(asyncio.wait_for, flood(), PATIENCE)
    assert happened[-3:] == ["other work", "frame", "other work"] and happened.count("frame") == 4


def test_a_property_that_is_slow_at_one_table_is_not_waited_for_at_another():
    class Scene:
        def __init__(self, work):
            self.work = work

        @cached_property
        def imagined(self):
            return self.work()

    with ThreadPoolExecutor(1) as pool:
        slow = Scene(lambda: pool.submit(lambda: Scene(lambda: 7).imagined).result(PATIENCE))
        assert slow.imagined == 7 == vars(slow)["imagined"]


def test_memory_that_new_tables_have_taken_is_no_reason_to_stop_them_all(client, manager, monkeypatch):
    housekeeping, collections = Housekeeping(manager), []
    open_table(client)
    blocks = sys.getallocatedblocks()
    monkeypatch.setattr(chores, "BLOCKS_OF_A_TABLE", blocks / len(manager.tables))
    monkeypatch.setattr(chores, "UNUSED_CONTENTS", math.inf)
    monkeypatch.setattr(gc, "collect", lambda: collections.append(1))
    for times, expected in (3, []), (5, [1]):
        monkeypatch.setattr(sys, "getallocatedblocks", partial(int, times * blocks))
        client.portal.call(housekeeping.tidy)
        assert collections == expected


@pytest.mark.parametrize("fault", [None, "rejected", "locked"])
def test_changes_that_come_during_a_commit_share_the_next(client, manager, monkeypatch, fault):
    first, *others = (open_table(client)[1] for _ in range(4))
    groups, go_on, replace = [], threading.Event(), manager.store.replace

    def slowly(changes):
        groups.append(ids := [change.new.id for change in changes])
        go_on.wait(PATIENCE)
        if fault == "locked":
            raise Unavailable("locked")
        if fault == "rejected" and others[0].id in ids:
            raise Rejected("no such letter")
        return replace(changes)

    monkeypatch.setattr(manager.store, "replace", slowly)
    with ThreadPoolExecutor(4) as pool:
        answers = [pool.submit(first.post, "choices", step=1, option="stop")]
        eventually(lambda: groups)
        answers += [pool.submit(guest.post, "choices", step=1, option="stop") for guest in others]
        eventually(lambda: len(manager.commits._waiting) == 3)
        assert not any(answer.done() for answer in answers) and first.look()["step"] == 1
        go_on.set()
    statuses, sizes = {
        None: ([200] * 4, [1, 3]),
        "rejected": ([200, 503, 200, 200], [1, 3, 1, 1, 1]),
        "locked": ([503] * 4, [1]),
    }[fault]
    assert [answer.result().status_code for answer in answers] == statuses and list(map(len, groups)) == sizes
    stored = [manager.store.load(guest.id).steps for guest in (first, *others)]
    assert stored == [["stop"] * (status == 200) for status in statuses]


def test_a_long_log_is_the_same_from_its_own_queue(client, manager, monkeypatch):
    _, ada, _ = open_table(client)
    ada.choose("roll")
    ada.choose("play")
    short = [ada.get(f"?since={since}").json() for since in (0, 1, -2)]
    monkeypatch.setattr(api, "SHORT_LOG", 0)
    assert [json.loads(ada.get(f"?since={since}").text) for since in (0, 1, -2)] == short and short[1]["log"]
    with full(manager.queues.logs):
        assert ada.get().status_code == 503


def test_uploaded_content_is_shared_leaves_with_its_last_table_and_comes_back(client, manager, monkeypatch):
    pages = [upload(client).headers["location"] for _ in range(2)]
    for page in pages:
        for name in "ABCD":
            client.post(f"{page}/sit", data={"name": name})
    before = client.get(pages[0]).text
    one, other = (weakref.ref(manager.tables[page[3:]].room.match.content) for page in pages)
    assert one() is other() and "kb-table" in before

    housekeeping, busy = Housekeeping(manager), manager.tables[open_table(client)[0].id]
    busy.used_at = math.inf

    async def tidy(lull):
        monkeypatch.setattr(chores, "LULL_SECONDS", lull)
        housekeeping.forget_idle(seconds=0)
        await asyncio.sleep(0)
        await housekeeping.tidy(seconds=0)

    gc.disable()
    try:
        client.portal.call(tidy, 3600)
        assert one() is not None  # Another table has just moved, and would be held up.
        client.portal.call(tidy, 0)
    finally:
        gc.enable()
    assert one() is None
    assert client.get(pages[0]).text == before
