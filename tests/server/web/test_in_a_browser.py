"""The site in Chromium: an evening with friends, and all the traffic that each of them receives."""

import re
import select
import socket
import socketserver
import threading
from contextlib import suppress
from urllib.parse import urlsplit

import pytest

import kibitz
from tests.browser import PHONE, READY, Visitor, chromium, pytestmark  # noqa: F401
from tests.server.helpers import Server, eventually
from tests.server.parlour import PACK


@pytest.fixture(scope="module")
def site(installed, tmp_path_factory):
    """A list of the one running server, so that a test can replace it."""
    folder = tmp_path_factory.mktemp("browsed")
    servers = [Server(f"{folder}/tables.db", installed, folder / "server.log").ready()]
    yield servers
    servers[0].kill()


@pytest.fixture
def people(chromium, site):  # noqa: F811
    made = []

    def make(**how):
        tap = Wiretap(site[0].port)
        made.append(Visitor(chromium, lambda: tap.address, **how))
        made[-1].tap = tap
        return made[-1]

    yield make
    for person in made:
        person.context.close()
        person.tap.shutdown()
        person.tap.socket.close()
    assert not [error for person in made for error in person.errors]


class Wiretap(socketserver.ThreadingTCPServer):
    """Stands between one browser and the server, and keeps every byte that the server sends it."""

    daemon_threads = True

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), None)
        self.port, self.heard = port, []
        self.address = f"http://127.0.0.1:{self.server_address[1]}"
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def finish_request(self, browser, _):
        self.heard.append(heard := bytearray())
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)) as server:
            while True:
                for source in select.select([browser, server], [], [])[0]:
                    if not (data := source.recv(1 << 16)):
                        return
                    heard += data if source is server else b""
                    (browser if source is server else server).sendall(data)

    def text(self):
        return b"\n".join(self.heard).decode(errors="replace").lower()


def token(person):
    return next((each["value"] for each in person.context.cookies() if each["name"] == "kibitz"), None)


def new_table(person, *sitters, game="parlour", clock=None):
    page = person.page
    page.goto(f"{person.site}/games/{game}/new")
    page.check(f"[name=players][value='{len(sitters)}']")
    for seat, sitter in enumerate(sitters):
        page.select_option(f"[name=seat-{seat}]", sitter)
    page.fill("[name=name-0]", "Ada")
    if clock:
        page.eval_on_selector(
            "[name=clock-turn]", "(field, to) => field.add(new Option(to, to, true, true))", clock
        )
    page.click("button.primary >> nth=0")
    page.wait_for_url("**/t/*")
    return page.url


def choose(person, verb):
    option = person.page.wait_for_selector(f"{READY} [data-option^='{verb}']", state="attached")
    person.click_option(option.get_attribute("data-option"))


def test_an_evening_with_friends_leaks_nothing_to_any_browser(people, site):
    ada, bo, watcher = people(), people(size=PHONE), people()
    new_table(ada, "here", "friend", "easy")
    invitation = ada.page.input_value("#invitation")
    link = urlsplit(invitation).path
    watcher.page.goto(watcher.site + link)
    bo.page.goto(bo.site + link)
    bo.page.fill("#name", "<b>Bo</b>")
    bo.page.keyboard.press("Enter")
    for person in (ada, bo, watcher):  # The waiting room gives way to the table by itself.
        person.ready()
    assert "<b>Bo</b>" in ada.page.text_content(".kb-players")
    for person in (ada, bo):
        person.page.click("[data-opens=kb-menu]")
        person.page.click("[data-dialog=kb-menu] >> text=Always ask")
        person.page.wait_for_selector("[aria-pressed=true]:text('Always ask')")
        person.page.keyboard.press("Escape")

    choose(ada, "count")
    ada.page.click("[data-key=undo]")
    ada.page.wait_for_selector("[data-key=undo]", state="detached")
    ada.page.click("[data-key=hint]")
    ada.page.wait_for_selector(".kb-hint")
    ada.page.fill("#kb-say [name=text]", "good luck")
    ada.page.keyboard.press("Enter")
    watcher.page.wait_for_selector("#kb-chat >> text=good luck", state="attached")
    for verb, person in [
        ("play", ada),
        ("pass", bo),
        ("play", bo),
        ("snap", ada),
        ("pass", bo),
        ("stop", ada),
    ]:
        choose(person, verb)
    for person in (ada, bo, watcher):
        assert person.page.evaluate(PRYING, link.replace("/t/", "/api/tables/")) == [200, 403, 403]
        person.errors.clear()  # Chromium reports those refusals.
        person.page.reload()
        person.ready()
    ada.page.click("[data-opens=kb-history]")
    ada.page.wait_for_selector("[data-region=history] li")

    while_live = [person.tap.text() for person in (ada, bo, watcher)]
    choose(bo, "stop")
    choose(bo, "pass")
    watcher.page.wait_for_selector("[data-over]")
    record = site[0].client.get(link.replace("/t/", "/api/tables/") + "/record").json()
    match = kibitz.replay(record, steps=len(record["steps"]) - record["steps"][::-1].index("stop") - 1)
    for seat, person, traffic in zip([0, 1, None], [ada, bo, watcher], while_live, strict=True):
        known = str([match.view(seat), match.log(seat)])
        assert {face for face in PACK if face in traffic} == {face for face in PACK if face in known}
        assert record["seed"] not in traffic and str(int(record["seed"], 16)) not in traffic
        assert not any(token(other).lower() in traffic for other in (ada, bo) if other is not person)
    assert not any(token(person) in site[0].log.read_text() + invitation for person in (ada, bo))

    ada.page.click("[data-send*=rematch]")
    bo.page.click("text=Join the rematch")
    for person in (ada, bo):
        person.page.wait_for_url(lambda url: link not in url)
    assert urlsplit(ada.page.url).path == urlsplit(bo.page.url).path


PRYING = """async (api) => {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: "{}" };
  const answers = [await fetch(api), await fetch(api + "/record"), await fetch(api + "/rematch", post)];
  return answers.map((answer) => answer.status);
}"""


def test_a_dropped_connection_comes_back_and_a_private_link_moves_the_seat(people, site, installed):
    laptop, phone = people(), people(size=PHONE)
    laptop.page.goto(laptop.site)
    laptop.page.click("[data-quick-start=parlour]")
    laptop.ready()
    choose(laptop, "count")
    old = site[0]
    old.kill()
    laptop.page.wait_for_selector("#kb-table:not([data-connected])")
    site[0] = Server(f"{old.log.parent}/tables.db", installed, old.log, old.port).ready()
    api = urlsplit(laptop.page.url).path.replace("/t/", "/api/tables/")
    headers = {"Authorization": f"Bearer {token(laptop)}"}
    site[0].client.post(
        f"{api}/choices", json={"step": 2, "option": "roll"}, headers=headers
    ).raise_for_status()
    laptop.page.wait_for_selector(f"{READY}[data-step='3']")
    laptop.errors.clear()  # Chromium reports each attempt to reconnect.

    laptop.page.click("[data-opens=kb-menu]")
    laptop.page.click("a[href$='/share']")
    laptop.check_accessibility()
    laptop.page.click("button[name=seat]")
    phone.page.goto(laptop.page.input_value("#private").replace(laptop.site, phone.site))
    phone.check_accessibility()
    phone.page.click("button.primary")
    phone.ready()
    assert "stop" in phone.offered() and "#" not in phone.page.url


def test_two_people_share_a_screen_and_then_review_their_game(people):
    both = people()
    page = both.page
    new_table(both, "here", "here")
    both.ready()

    def cards_on_screen():
        return set(re.findall(r"gem\w\wx", page.inner_html(".board").lower()))

    assert not cards_on_screen()
    page.click("[data-dialog=kb-hand-over] [data-send*=reveal]")
    page.wait_for_selector("[data-option=stop]")
    first_hand = cards_on_screen()
    choose(both, "play")
    page.click("[data-send*=no-one]")
    page.click("[data-dialog=kb-hand-over] [data-send*=reveal]")
    page.wait_for_selector("[data-option=stop]")
    assert len(first_hand) == 3 and len(first_hand & cards_on_screen()) == 1  # the card that was played
    page.click("[data-opens=kb-menu]")
    page.click("[data-opens=kb-resign]")
    page.click("[data-send*=resign]")
    page.click("[data-dialog=kb-end] >> text=Step through the game")
    page.click(".kb-review [data-opens=kb-review]")
    page.click("[data-dialog=kb-review] [data-send*='\"reveal\": true']")
    eventually(lambda: len(cards_on_screen()) == 6)
    page.reload()
    eventually(lambda: len(cards_on_screen()) == 6)
    page.click(".kb-review [data-opens=kb-review]")
    both.check_accessibility()
    finished = page.url
    page.click("[data-send*=play-on]")
    page.wait_for_url(lambda url: url != finished)
    page.wait_for_selector("[data-dialog=kb-hand-over]")


@pytest.mark.parametrize("dialog", ["kb-card", "kb-history"])
def test_what_a_player_left_open_is_gone_when_the_clock_hands_the_screen_over(people, dialog):
    both = people(motion=True)
    page = both.page
    new_table(both, "here", "here", clock=4)
    both.ready()
    page.click("[data-dialog=kb-hand-over] [data-send*=reveal]")
    choose(both, "play")
    page.click("[data-send*=no-one]")
    page.click("[data-dialog=kb-hand-over] [data-send*=reveal]")
    choose(both, "stop")
    page.click("[data-dialog=kb-hand-over] [data-send*=reveal]")
    hand = page.wait_for_selector("[data-option^=play]").evaluate("() => document.body.innerHTML")
    secrets = set(re.findall(r'data-option="play (gem\w\wx)', hand))
    if dialog == "kb-card":
        page.click("[data-option^=play] >> nth=0", button="right")
    else:
        page.click("[data-opens=kb-history]")
    eventually(lambda: any(card in page.inner_html(f"[data-dialog={dialog}]").lower() for card in secrets))
    page.wait_for_selector(".kb-prompt[data-viewer=None]")
    assert not page.is_visible(f"[data-dialog={dialog}]")
    played = page.inner_text("#kb-log").lower()
    assert {card for card in secrets if card in page.content().lower()} <= {c for c in secrets if c in played}


def test_no_page_of_the_site_has_a_serious_fault_of_accessibility_or_overflows_a_phone(people):
    """The table, its review and the pages of a private link are checked where they are used."""
    person = people(size=PHONE)
    waiting = new_table(person, "here", "friend", game="unicornio").removeprefix(person.site)
    page = person.page

    def check():
        person.check_accessibility()
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"], page.url

    check()
    games = [f"/games/unicornio/{each}" for each in ("new?lang=es", "rules", "print?lang=cs", "event")]
    for path in ["/?lang=ru", "/docs", *games]:
        page.goto(person.site + path)
        check()
    page.click("button")
    page.wait_for_selector(".kb-drawn")
    check()
    page.goto(f"{person.site}/mine?lang=ja")
    page.set_input_files("#record", {"name": "cut.json", "mimeType": "application/json", "buffer": b"{"})
    page.click("form.panel button")
    page.wait_for_selector(".errors")
    check()
    person.context.clear_cookies()
    for path in (waiting, "/nowhere"):
        page.goto(person.site + path)
        check()
    # Chromium reports the status of those two refusals.
    assert [re.findall(r"\b4\d\d\b", error) for error in person.errors] == [["422"], ["404"]]
    person.errors.clear()
