"""For tests that drive Chromium. `from tests.browser import *` gives their fixtures, such as `visitor`."""

import json
import os
import random
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import httpx
import pytest

from kibitz.engine.registry import find
from kibitz.table.display import Display
from kibitz.table.sitting import CHOICES_AT_ONCE, Sitting
from tests import shown
from tests.server.helpers import UNLIMITED
from tests.support import require, require_module

__all__ = ["LAPTOP", "PHONE", "SIZES", "chromium", "pytestmark", "visitor", "visitors"]

pytestmark = pytest.mark.browser

SIZES = {
    "laptop": {"width": 1366, "height": 650},
    "desktop": {"width": 1440, "height": 900},
    "phone": {"width": 390, "height": 720},
    "sideways": {"width": 844, "height": 390},
    "tablet": {"width": 820, "height": 1180},
}
LAPTOP, PHONE = SIZES["desktop"], SIZES["phone"]
PATIENCE = 60_000  # milliseconds; only a failing test waits this long
REACH = (Path(__file__).parent / "reach.js").read_text("utf-8")
FLAWS = (Path(__file__).parent / "flaws.js").read_text("utf-8")
KEYS_IN_FORMS = "[...document.querySelectorAll('[data-keys]')].flatMap(each => JSON.parse(each.dataset.keys))"
READY = "#kb-table[data-connected]:not([data-busy], [data-playing])"


@contextmanager
def launched(whole=False):
    """The headless shell is much lighter, but only the `whole` browser shows notifications."""
    program = require(
        *["chromium-headless-shell"] * (not whole), "chromium", "chromium-browser", "google-chrome"
    )
    with require_module("playwright.sync_api").sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
        yield browser
        browser.close()


@contextmanager
def served(folder):
    """The address of a `kibitz serve` of our own, with its database in this folder."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = ["serve", "--port", str(port), "--db", f"sqlite:///{folder}/tables.db"]
    output = Path(folder) / "server.log"
    with output.open("w") as log:
        server = subprocess.Popen(
            [sys.executable, "-m", "kibitz", *command], stdout=log, stderr=log, env=os.environ | UNLIMITED
        )
    try:
        deadline = time.monotonic() + 2 * PATIENCE / 1000
        while not _answers(port):
            assert server.poll() is None and time.monotonic() < deadline, output.read_text()
            time.sleep(0.2)
        yield f"http://127.0.0.1:{port}"
    finally:
        server.terminate()
        server.wait()


def _answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Visitor:
    """One person's browser. `page` is Playwright's page, and `errors` is what its console complained of."""

    def __init__(
        self, browser, address=None, *, size=LAPTOP, touch=False, motion=False, guide=False, events=False
    ):
        """Without `events` the page shows each step at once, as for a player who turned them off."""
        self._address = address
        self.context = browser.new_context(
            viewport=size, has_touch=touch, reduced_motion="no-preference" if motion else "reduce"
        )
        self.context.set_default_timeout(PATIENCE)
        if not events:
            self.context.add_init_script("try { localStorage['kibitz:events'] ??= false } catch {}")
        self.guide = guide
        self.page = self.context.new_page()
        self.errors, self.frames, self.warnings = [], [], []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda note: note.type == "error" and self.errors.append(note.text))

    @property
    def site(self):
        """The address of the served site, which starts when it is first needed."""
        return self._address()

    @property
    def sent(self):
        """The options of each choice that a page opened by `show` has sent."""
        return [frame["options"] for frame in self.frames if frame["do"] == "choose"]

    def sit(self, game, players=None, settings=None, bots="easy", lang="en"):
        """Take seat 0 at a new table of the served site, against bots that do not dawdle."""
        players = players or find(game).default_players
        wanted = {"game": game, "players": players, "settings": settings or {}}
        wanted["bots"] = {str(seat): bots for seat in range(1, players)}
        with httpx.Client(base_url=self.site, timeout=PATIENCE / 1000, trust_env=False) as client:
            id = client.post("/api/tables", json=wanted).raise_for_status().json()["id"]
            seat = client.post(f"/api/tables/{id}/seats", json={"name": "Ada"}).raise_for_status().json()
        self.context.add_cookies([{"name": "kibitz", "value": seat["token"], "url": self.site}])
        self.page.goto(f"{self.site}/t/{id}?lang={lang}")
        self.ready()
        return id

    def show(self, match, seat=0, lang="en", sitting=None):
        """Open a seat's page with no site. What is chosen there is played on `match`."""
        self.match, self.seat, self.lang = match, seat, lang
        self.sitting = replace(sitting or Sitting(), table="shown")
        if not hasattr(self, "socket"):
            self.socket = None
            self.page.route_web_socket("**/*", self._connect)
        self.page.goto(shown.address_of(match, seat, lang, self.sitting))
        self.ready()

    def update(self, **changes):
        """Send a shown page the match as it now stands, with these changes to its `Sitting`."""
        self.push(**changes)
        self.page.wait_for_selector(f"#kb-table[data-step='{self.sitting.step}']")

    def push(self, **changes):
        """As `update`, but without waiting for the page to show it."""
        self.sitting = replace(self.sitting, step=self.sitting.step + 1, **changes)
        self._send_frame()

    def _send_frame(self):
        self.socket.send(json.dumps(self.display.frame(self.match, self.seat, self.lang, self.sitting)))

    def _connect(self, socket):
        self.socket = socket
        socket.on_message(self._receive)
        self.display = Display()
        self._send_frame()

    def _receive(self, text):
        self.frames.append(frame := json.loads(text))
        if frame["do"] != "choose":
            return self.socket.send(json.dumps({"step": self.sitting.step, "regions": {}}))
        try:
            assert len(frame["options"]) <= CHOICES_AT_ONCE, "a server would refuse so many"
            self.match.choose_all(frame["options"])
            return self.push()
        except Exception as error:  # Playwright would swallow it, and the page would wait for ever.
            self.errors.append(f"{frame['options']}: {error!r}")
            return self.socket.send(json.dumps({"error": str(error)}))

    def ready(self):
        """Wait until a table's page is connected and has had its answer."""
        self.page.wait_for_selector(READY)
        if not self.guide and self.page.is_visible("[data-guide]:not([hidden])"):
            self.page.click("[data-guide]:not([hidden]) [data-guiding=stop]")
            self.page.mouse.move(0, 0)  # or it would point at whatever the note has made room for

    def offered(self):
        """The keys of the options on the page, in sight or not."""
        keys = self.page.eval_on_selector_all("[data-option]", "all => all.map(each => each.dataset.option)")
        return sorted(set(keys))

    def click_option(self, key):
        """Choose by real clicks, first selecting or opening whatever hides the option.

        A warning is overruled, and its text is added to `warnings`.
        """
        for _ in range(10):
            spot = self.page.evaluate(REACH, str(key))
            self.aim_and_click(spot["x"], spot["y"])
            if spot["final"]:
                if self.page.is_visible("#kb-warning"):
                    self.warnings.append(self.page.inner_text("#kb-warning"))
                    box = self.page.locator("[data-confirms]").bounding_box()
                    self.aim_and_click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
                return self.page.wait_for_selector(READY)
        raise AssertionError(f"ten clicks did not bring {key} into sight")

    def aim_and_click(self, x, y):
        """Come from elsewhere, for the page takes two quick clicks on one spot for a double click."""
        self.page.evaluate(
            "dispatchEvent(new PointerEvent('pointermove', {pointerType: 'mouse', clientX: -99}))"
        )
        self.page.mouse.click(x, y)

    def play_to_the_end(self, pick=None, limit=3000, seed=1):
        """Click until the game is over, and count the choices. `pick(keys)` is random unless given."""
        pick = pick or random.Random(seed).choice
        waiting = f"{READY}:is([data-over], :has(.kb-mine))"
        for count in range(limit):
            if self.page.wait_for_selector(waiting).get_attribute("data-over") is not None:
                return count
            self.click_option(pick(self.offered() or self._fill_in_a_form()))
            refusal = self.page.text_content("#kb-toast")
            assert not refusal and not self.errors, refusal or self.errors
        raise AssertionError(f"the game had not ended after {limit} choices")

    def _fill_in_a_form(self):
        for control in self.page.locator(".kb-tick input:not(:checked), [data-nudge='1']").all() * 20:
            if control.is_visible():
                control.click()
            if keys := self.offered():
                return keys
        raise AssertionError("the player is asked, but can click nothing")

    def check_accessibility(self, but=()):
        """axe-core finds nothing serious, outside what these selectors match."""
        axe = require_module("axe_playwright_python.sync_playwright").Axe()
        within = {"exclude": list(but)} if but else None
        found = axe.run(self.page, within, options={"resultTypes": ["violations"], "preload": False})
        serious = [
            f"{fault['id']}: {node['html'][:200]}\n{node['failureSummary']}"
            for fault in found.response["violations"]
            if fault["impact"] in ("serious", "critical")
            for node in fault["nodes"][:4]
        ]
        assert not serious, "\n".join(serious)

    def overflow(self):
        """How many pixels the playing area would have to scroll by: across, and down."""
        measure = "board => [board.scrollWidth - board.clientWidth, board.scrollHeight - board.clientHeight]"
        return tuple(self.page.eval_on_selector(".board", measure))

    def resize(self, name):
        self.page.set_viewport_size(SIZES[name])
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def flaws(self):
        """What is wrong with a shown page at its present size, in words. Each tab is opened in turn.

        The prompt is in sight and each legal option can be clicked; neither the page nor the board scrolls;
        no text is under 12 px, cut or covered; and on a touch screen each control takes 40 px.
        """
        page = self.page
        touch = page.viewport_size["width"] < 1100
        found = page.evaluate(FLAWS, touch)
        for tab in page.locator(".kb-tab[aria-expanded=false] >> visible=true").element_handles():
            tab.evaluate("tab => tab.click()")
            found += page.evaluate(FLAWS, touch)
            tab.evaluate("tab => tab.click()")
        legal = map(str, self.match.options) if self.match.seat == self.seat else ()
        offered = {*self.offered(), *page.evaluate(KEYS_IN_FORMS)}
        found += [f"not offered: {key}" for key in legal if key not in offered]
        for key in self.offered():
            found += self._out_of_reach(key, touch)
        return list(dict.fromkeys(found))

    def _out_of_reach(self, key, touch):
        for _ in range(10):
            try:
                spot = self.page.evaluate(REACH, key)
            except Exception as error:  # Playwright's, which is imported only where it is installed
                return [f"out of reach: {key}: {str(error).splitlines()[0][:240]}"]
            if spot["final"]:
                is_small = touch and spot["size"] < 39.5
                return [f"small target: the option {key}, {spot['size']:.0f} px"] * is_small
            self.aim_and_click(spot["x"], spot["y"])
        return [f"out of reach: {key}"]

    def check_sizes(self, match, seat=0, lang="en", sitting=None, sizes=SIZES):
        """A position has no `flaws` at any size of screen."""
        found = []
        for name in sizes:
            self.page.evaluate("document.body.style.display = 'none'")  # or it is drawn at both sizes
            self.page.set_viewport_size(SIZES[name])
            self.show(match, seat, lang, sitting)
            found += [f"{name}: {flaw}" for flaw in self.flaws()]
        assert not found, "\n".join(found)

    def screenshots(self, stem, sizes=SIZES):
        """Write `<stem>-laptop.png`, `<stem>-phone.png` and so on."""
        size = self.page.viewport_size
        for name in sizes:
            self.resize(name)
            self.page.screenshot(path=f"{stem}-{name}.png", animations="disabled")
        self.page.set_viewport_size(size)


def look(match, seat, stem, lang="en", sitting=None):
    """Pictures of a position, at each size of screen."""
    with launched() as browser:
        person = Visitor(browser)
        person.show(match, seat, lang, sitting)
        person.screenshots(stem)
        assert not person.errors, person.errors


# Playwright runs an event loop in this thread, so it must not outlive the module that needs it.
@pytest.fixture(scope="module")
def chromium():
    with launched() as browser:
        yield browser


@pytest.fixture
def visitors(chromium, request):
    """Makes visitors: `visitors(size=PHONE, touch=True)`. An error in a console fails the test."""
    made = []

    def make(**how):
        made.append(Visitor(chromium, lambda: request.getfixturevalue("site"), **how))
        return made[-1]

    yield make
    for person in made:
        person.context.close()
    errors = [error for person in made for error in person.errors]
    assert not errors, errors


@pytest.fixture
def visitor(visitors):
    return visitors()
