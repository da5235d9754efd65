"""Web Push, sent to a push service of the test's own."""

import asyncio
import re
import time
from contextlib import closing, contextmanager
from email.utils import formatdate

import pytest
from sqlalchemy import select
from starlette.testclient import TestClient

from kibitz.server.app import Options, create_app
from kibitz.server.push import notifier
from kibitz.server.push.services import Services
from kibitz.server.storage import schema
from kibitz.server.storage.subscriptions import Subscription
from tests.server.helpers import eventually, open_table
from tests.support import require_module

require_module("pywebpush")
from kibitz.server.push import protocol  # noqa: E402
from tests.server.push.service import SILENCE, PushService  # noqa: E402


@pytest.fixture
def service(monkeypatch):
    monkeypatch.setattr(notifier, "ROUND_SECONDS", 3600)  # The tests make the rounds.
    with closing(PushService()) as service:
        yield service


@contextmanager
def site(db, service):
    with TestClient(create_app(db, options=Options(push_hosts=[service.origin]))) as client:
        yield client


@pytest.fixture
def bo(service, tmp_path):
    """He has subscribed, and it is his turn."""
    with site(f"{tmp_path}/tables.db", service) as client:
        _, ada, bo = open_table(client)
        subscribe(bo, service.subscription).raise_for_status()
        ada.choose("stop")
        yield bo


def subscribe(guest, subscription, lang="en"):
    return guest.client.put(f"/api/subscription?lang={lang}", json=subscription, headers=guest.headers)


def server_key(client):
    return re.search('data-key="(.*?)"', client.get("/notifications").text)[1]


def rounds(*clients, count=3):
    async def one(notifier):
        await notifier.make_round()
        await asyncio.gather(*notifier._telling.values())

    for client in clients * count:
        client.portal.call(one, client.app.state.notifier)


def rows(client, table):
    with client.app.state.manager.store.reading() as db:
        return db.execute(select(table)).all()


def let_time_pass(client):
    with client.app.state.manager.store.writing() as db:
        db.execute(schema.subscriptions.update().values(not_before=0))


def test_an_absent_player_is_told_once_a_turn_even_across_a_restart(db, service):
    with site(db, service) as client:
        _, ada, bo = open_table(client, rounds=9)
        assert rows(client, schema.server_keys) == []
        key = server_key(client)
        assert subscribe(bo, service.subscription, "cs").status_code == 204
        rounds(client)
        assert service.requests == []
        ada.choose("stop")
    with site(db, service) as client:
        ada, bo = ada.via(client), bo.via(client)
        rounds(client)
        bo.choose("roll")
        ada.post("chat", text="well?")
        rounds(client)
        assert service.messages(key) == [{"title": "Title", "body": "Jste na tahu", "url": f"/t/{bo.id}"}]
        assert bo.id not in str(service.requests[0][1])
    with site(db, service) as client:
        ada, bo = ada.via(client), bo.via(client)
        rounds(client)
        assert len(service.requests) == 1
        bo.choose("stop")
        ada.choose("stop")
        rounds(client)
        assert len(service.messages(key)) == 2


def test_a_subscription_that_the_browser_renews_keeps_its_language(bo, service):
    subscribe(bo, service.subscription, "cs")
    renewed = bo.client.put("/api/subscription", json=service.subscription, headers=bo.headers)
    assert renewed.status_code == 204
    assert [row.lang for row in rows(bo.client, schema.subscriptions)] == ["cs"]


def test_no_one_is_told_while_a_page_of_theirs_watches_or_reloads(bo, service):
    with bo.socket():
        rounds(bo.client)
    eventually(lambda: not bo.look()["seats"][1]["connected"])
    rounds(bo.client, count=1)
    with bo.socket():
        rounds(bo.client)
        assert service.requests == []
    eventually(lambda: not bo.look()["seats"][1]["connected"])
    rounds(bo.client)
    assert len(service.requests) == 1


def test_of_two_processes_one_tells_and_both_know_who_watches(postgresql, service):
    with site(postgresql, service) as one, site(postgresql, service) as two:
        _, ada, bo = open_table(one)
        subscribe(bo, service.subscription).raise_for_status()
        with bo.socket():
            ada.choose("stop")
            rounds(two, one)
            assert service.requests == []
        eventually(lambda: not rows(one, schema.visits))
        rounds(two, one)
        assert len(service.messages(server_key(two))) == 1 and server_key(one) == server_key(two)


def test_one_who_has_unsubscribed_is_not_told(bo, service):
    assert bo.client.delete("/api/subscription", headers=bo.headers).status_code == 204
    rounds(bo.client)
    assert service.requests == []


@pytest.mark.parametrize("status", [404, 410])
def test_an_expired_subscription_is_dropped(bo, service, status):
    service.answers = [(status, {})]
    rounds(bo.client)
    assert len(service.requests) == 1 and rows(bo.client, schema.subscriptions) == []


@pytest.mark.parametrize(
    ("answer", "wait"),
    [
        ((429, {"Retry-After": "600"}), 600),
        ((429, {"Retry-After": "date"}), 900),
        ((429, {"Retry-After": "9" * 400}), 24 * 3600),
        ((429, {"Retry-After": "soon"}), 15),
        ((406, {"Retry-After": "600"}), 600),
        ((503, {}), 15),
        (SILENCE, 15),
    ],
)
def test_a_busy_or_silent_service_is_left_alone_and_then_tried_again(bo, service, monkeypatch, answer, wait):
    if answer[1].get("Retry-After") == "date":
        answer = 429, {"Retry-After": formatdate(time.time() + wait, usegmt=True)}
    service.answers = [answer]
    with monkeypatch.context() as patch:
        patch.setattr(protocol, "SECONDS", 1 if answer is SILENCE else 60)
        rounds(bo.client)
    (row,) = rows(bo.client, schema.subscriptions)
    assert row.not_before - time.time() == pytest.approx(wait, abs=10)
    assert len(eventually(lambda: service.requests)) == 1
    let_time_pass(bo.client)
    rounds(bo.client)
    first, second = (headers["Topic"] for _, headers, _ in service.requests)
    assert first == second and rows(bo.client, schema.subscriptions)[0].failures == 0


def test_a_turn_that_has_passed_is_not_told_late(bo, service):
    service.answers = [(429, {})]
    rounds(bo.client)
    bo.choose("stop")
    let_time_pass(bo.client)
    rounds(bo.client)
    assert len(service.requests) == 1


@pytest.mark.parametrize("status", [302, 307, 403])
def test_a_redirect_or_a_refusal_ends_the_attempt(bo, service, status, caplog):
    service.answers = [(status, {"Location": f"{service.origin}/elsewhere"})]
    rounds(bo.client)
    assert len(service.requests) == 1
    assert f"with status {status}" in caplog.text and "/push/device" not in caplog.text


def test_a_host_that_is_not_listed_gets_nothing(bo, service):
    with closing(PushService()) as unlisted:
        refused = subscribe(bo, unlisted.subscription)
        assert (refused.status_code, refused.json()["error"]) == (422, "push-service")
        bo.client.app.state.notifier.services = Services()
        rounds(bo.client)
        assert unlisted.requests == service.requests == []


@pytest.mark.parametrize("keys", [{"p256dh": "B" * 87}, {"p256dh": "short"}, {"auth": ""}])
def test_unsound_keys_are_refused(bo, service, keys):
    spoilt = service.subscription | {"keys": service.subscription["keys"] | keys}
    refused = subscribe(bo, spoilt)
    assert refused.status_code == 422 and refused.json()["detail"].startswith("keys")


def test_without_the_extra_the_page_says_so(bo, service):
    bo.client.app.state.notifier.available = False
    assert "has not installed the extra" in bo.client.get("/notifications").text
    assert subscribe(bo, service.subscription).status_code == 501


def test_apple_gets_no_topic_and_the_same_signature_for_hours(monkeypatch):
    """Only headers are made: nothing is sent."""
    key = protocol.new_private_key()
    to = Subscription("key", "https://web.push.apple.com/a", "", "", "en", "https://games.example.org", 0)

    def after(hours):
        with monkeypatch.context() as patch:
            patch.setattr(time, "time", lambda: 3600 * hours)
            return protocol.headers_for(key, to, "table")

    assert after(0) == after(5) != after(6) and "Topic" not in after(0)


def test_which_addresses_are_a_push_services():
    """Only text is judged here: nothing is sent."""
    allow = Services(["Push.example.org"]).allow
    for host in (
        "fcm.googleapis.com",
        "jmt17.google.com",
        "updates.push.services.mozilla.com",
        "web.push.apple.com",
        "push.example.org",
    ):
        assert allow(f"https://{host}/send/a:b_c-d?token=e%2b")
        others = (
            f"http://{host}/a",
            f"https://{host}:444/a",
            f"https://{host}.example/a",
            f"https://{host}/a\n",
        )
        assert not any(map(allow, [*others, f"https://{host}@x.example/a", f"https://x.example/{host}/a"]))
    with pytest.raises(ValueError, match="--push-host takes a host"):
        Services(["push.example.org/path"])


def test_the_page_leads_back_to_the_table_that_it_was_opened_from(client):
    _, ada, _ = open_table(client)
    assert f'href="/notifications?table={ada.id}"' in client.get(f"/t/{ada.id}").text
    assert f'href="/t/{ada.id}"' in client.get(f"/notifications?table={ada.id}").text
    assert 'href="/t/' not in client.get("/notifications?table=../elsewhere").text
