"""The switch, the service worker and the manifest in Chromium, which is given the test's own push service."""

import json
from contextlib import closing

import pytest

from tests.browser import PHONE, Visitor, launched, pytestmark  # noqa: F401
from tests.server.helpers import Guest, Server, eventually, open_table
from tests.support import require_module

require_module("pywebpush")
from tests.server.push.service import PushService  # noqa: E402

SUBSCRIBING = """
const made = { endpoint: SENT.endpoint, toJSON: () => SENT, unsubscribe: async () => localStorage.clear() };
PushManager.prototype.getSubscription = async () => (localStorage.key_ ? made : null);
PushManager.prototype.subscribe = async (how) => (localStorage.key_ = how.applicationServerKey) && made;
"""
SHOWN = """navigator.serviceWorker.ready
  .then((registration) => registration.getNotifications())
  .then((all) => all.map(({ body, data }) => [body, data]))"""


@pytest.fixture
def phone(installed, tmp_path):
    with launched(whole=True) as chromium, closing(PushService()) as service:
        flags = ["--push-host", service.origin]
        server = Server(f"{tmp_path}/tables.db", installed, tmp_path / "server.log", flags=flags)
        phone = Visitor(chromium, size=PHONE)
        phone.context.add_init_script(f"{{ const SENT = {json.dumps(service.subscription)}; {SUBSCRIBING} }}")
        phone.context.grant_permissions(["notifications"])
        try:
            yield phone, server.ready(), service
        finally:
            phone.context.close()
            server.kill()


def test_a_player_turns_notifications_on_is_shown_one_and_turns_them_off(phone):
    phone, server, service = phone
    page, tools = phone.page, phone.context.new_cdp_session(phone.page)
    page.goto(f"{server.address}/mine")
    page.get_by_role("link", name="Tell me when it is my turn").click()
    page.get_by_role("button", name="Turn notifications on").click()
    page.get_by_text("Notifications are on").wait_for()

    host, ada = open_table(server.client, seated=1)
    page.request.post(f"{server.address}/t/{host.id}/sit", form={"name": "Bo"})
    Guest(server.client, host.id, ada.token).choose("stop")
    eventually(lambda: service.requests)
    (message,) = service.messages(page.evaluate("localStorage.key_"))

    registrations = []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda news: registrations.extend(news["registrations"])
    )
    tools.send("ServiceWorker.enable")
    eventually(lambda: page.evaluate("1") and registrations)
    delivery = {"origin": server.address, "registrationId": registrations[0]["registrationId"]}

    def delivered(data):
        tools.send("ServiceWorker.deliverPushMessage", delivery | {"data": data})
        page.wait_for_timeout(300)
        return page.evaluate(SHOWN)

    assert eventually(lambda: delivered(json.dumps(message))) == [["Your turn", f"/t/{host.id}"]]
    eventually(lambda: ["", "/mine"] in delivered(""))

    page.reload()
    page.get_by_role("button", name="Turn notifications off").click()
    page.get_by_role("button", name="Turn notifications on").wait_for()
    assert 'data-endpoint=""' in page.request.get(page.url).text()

    # A test's window is a private one, and that is all that stands in the way.
    obstacles = tools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in obstacles} <= {"in-incognito"}
    manifest = json.loads(tools.send("Page.getAppManifest")["data"])
    assert all(page.request.get(server.address + icon["src"]).ok for icon in manifest["icons"])
    assert not phone.errors
