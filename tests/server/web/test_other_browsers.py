"""A person sits down and plays the first turns of each game, by real clicks, in Firefox and in WebKit.

These run only with `-m other_browsers`, which is a step of `.ci/run`.
"""

import json
import random
import time
from contextlib import suppress

import httpx
import pytest

import kibitz
from tests.browser import REACH, READY
from tests.other_browsers import Firefox, ScriptError, WebKit
from tests.server.helpers import PATIENCE, eventually

pytestmark = [pytest.mark.browser, pytest.mark.other_browsers]

CHOICES, WITH_EVENTS = 8, 2  # Events take seconds to play, so the player soon turns them off.
ENDS_SOMETHING = ("done", "end", "pass")

MIDDLE = """(selector) => {
  const element = document.querySelector(selector);
  element?.scrollIntoView({ block: "nearest", behavior: "instant" });
  const box = element?.getBoundingClientRect();
  return box?.width ? [box.x + box.width / 2, box.y + box.height / 2] : null;
}"""
WATCH_FOR_ERRORS = """() => {
  window.faults = [];
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
}"""
TABLE = """(ready) => {
  const table = document.querySelector(ready);
  const options = [...document.querySelectorAll("[data-option]")].map((each) => each.dataset.option);
  return table && { step: Number(table.dataset.step), over: "over" in table.dataset, options };
}"""


@pytest.fixture(scope="module", params=[Firefox, WebKit])
def browser(request, tmp_path_factory):
    with request.param.launched(tmp_path_factory.mktemp("browser")) as launched:
        yield launched


def press(browser, selector):
    if spot := browser.run(MIDDLE, selector):
        browser.click(*spot)


def table_after(browser, step):
    """What the page shows once it has gone past this step and offers a choice."""

    def look():
        with suppress(ScriptError):  # One page is giving way to the next.
            table = browser.run(TABLE, READY)
            return table and table["step"] > step and (table["options"] or table["over"]) and table

    return eventually(look)


def aim(browser, key):
    """Like a person, wait for whatever is moving to settle."""
    spots = []
    for _ in range(50):
        try:
            spots.append(browser.run(REACH, key))
        except ScriptError as error:
            spots.append(error)
        if len(spots) > 1 and spots[-2] == spots[-1]:
            return spots[-1]
        time.sleep(0.05)
    raise AssertionError(spots[-1])


def choose(browser, key):
    for _ in range(10):
        spot = aim(browser, key)
        browser.click(spot["x"], spot["y"])
        if spot["final"]:
            return press(browser, "[data-confirms]")
    raise AssertionError(f"ten clicks did not bring {key} into sight")


def waiting_after_the_set_up(server, game):
    """The id of a table with a bot and an open seat. Random clicks could shop for ever in a set-up."""
    match, player = kibitz.start(game, 2, seed=1), kibitz.bot("normal", seed=1)
    while match.view(None)["round"] < 1:
        match.choose(player.choose(match))
    with httpx.Client(base_url=server, timeout=PATIENCE, trust_env=False) as client:
        address = client.post("/records", files={"record": json.dumps(match.record())}).headers["location"]
        client.post(f"{address}/seats/1", data={"bot": "easy"})
    return address.removeprefix("/t/")


@pytest.mark.parametrize("game", kibitz.games())
def test_the_first_turns_are_played_by_clicks(browser, site, game):
    dice, id = random.Random(1), waiting_after_the_set_up(site, game)
    browser.open(f"{site}/t/{id}")
    browser.run("() => { document.querySelector('#name').value = 'Ada'; }")
    hurry = {"method": "POST", "headers": {"Content-Type": "application/json"}, "body": '{"pace": "instant"}'}
    press(browser, "#sit button")
    table = table_after(browser, 0)
    browser.run(WATCH_FOR_ERRORS)
    browser.run("(...request) => void fetch(...request)", f"/api/tables/{id}/preferences", hurry)
    press(browser, "[data-guide]:not([hidden]) [data-guiding=stop]")

    for made in range(CHOICES):
        if made == WITH_EVENTS:
            browser.run("() => document.querySelector('[data-events]').click()")
        closing = [key for key in table["options"] if key.split()[0] in ENDS_SOMETHING]
        choose(browser, dice.choice(closing if closing and made % 3 else table["options"]))
        if (table := table_after(browser, table["step"]))["over"]:
            break
    assert browser.run("() => faults") == []
