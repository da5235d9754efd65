"""Publications played in Chromium from a plain file server. Python starts slowly, so tests are long."""

import json
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

import kibitz
from kibitz.publish import folder
from kibitz.publish.build import build
from kibitz.publish.listing import Listing
from tests.browser import *  # noqa: F403
from tests.browser import READY, SIZES, Visitor
from tests.cli.helpers import ok
from tests.publish.host import hosted, pyodide

ASKED = f"{READY}:is([data-over], :has(.kb-mine))"
PATIENCE = 180_000
FULL = "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }"
# As the service worker keeps them, in an update, from a host that does not know their type.
UNTYPED = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  for (const file of (await cache.keys()).filter(({ url }) => url.endsWith(".mjs"))) {
    await cache.put(file, new Response(await (await cache.match(file)).arrayBuffer()));
  }
}"""
KEPT = "async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url)"
FORBIDDEN = """for (const name of ["indexedDB", "localStorage", "caches"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })
}"""


@pytest.fixture
def host(tmp_path):
    with hosted(tmp_path) as host:
        yield host


@pytest.fixture
def player(chromium, host):
    player, asked = Visitor(chromium, size=SIZES["laptop"]), []
    player.context.set_default_timeout(PATIENCE)
    player.context.on("request", lambda request: asked.append(request.url))
    yield player
    player.context.close()
    assert [url for url in asked if not url.removeprefix("blob:").startswith((host.address, "data:"))] == []


def step(page):
    return page.wait_for_selector(ASKED).get_attribute("data-step")


def briskly(keys, chance=random.Random(1)):  # noqa: B008
    """Ends a turn where it can, for each click costs a drawing."""
    return chance.choice([key for key in keys if key.startswith(("end", "pass", "done", "stay"))] or keys)


def downloaded(page, click):
    with page.expect_download() as download:
        click()
    return download.value.path()


def test_each_game_is_played_to_its_end_with_a_reload_and_a_spell_offline(tmp_path, host, player):
    games, page, home = kibitz.games(), player.page, f"{host.address}/any/path/"
    listings = [Listing.of(game, settings={"round_limit": 1}) for game in games.values()]
    folder.write(tmp_path / "any" / "path", build(listings, pyodide()))
    page.goto(home)
    page.wait_for_selector("[data-readiness=offline]")
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    for id in games:
        page.click(f"[data-guided-start={id}]")
        page.wait_for_selector("[data-guide]:not([hidden])")
        page.wait_for_selector(ASKED)  # or the guide's note could go as it is clicked
        player.ready()
        page.click("[data-opens=kb-menu]")
        page.click("[data-send*=instant]")
        page.keyboard.press("Escape")
        before, log = step(page), page.text_content("#kb-log")

        host.withheld = ""
        page.reload()
        assert (step(page), page.text_content("#kb-log")) == (before, log)
        assert player.play_to_the_end(briskly) > 0
        file = downloaded(page, page.locator("[data-dialog=kb-end] [download]").click)
        match = kibitz.replay(file.read_bytes())  # which checks the checksum
        assert match.over and (match.game.id, match.settings["round_limit"]) == (id, 1)
        page.click("[data-dialog=kb-end] a[href='index.html']")
        page.wait_for_selector(f"[data-saved] .over a[href^='{id}.play']")
        host.withheld = None
    assert json.loads(ok("replay", file, "--json"))["result"]
    assert player.errors == []


def test_a_fifth_game_with_own_cards_outlives_an_update_and_a_full_storage(tmp_path, host, player):
    ok("new", "sky-pirates", "--out", made := tmp_path / "made")
    (about := made / "sky_pirates-1.dist-info").mkdir()
    (about / "entry_points.txt").write_text("[kibitz.games]\nsky-pirates = sky_pirates:GAME\n")
    (about / "METADATA").write_text("Name: sky-pirates\nVersion: 1\n")
    (cards := tmp_path / "cards").mkdir()
    Image.new("RGB", (8, 8), "teal").save(cards / "teal.png")
    header, *rows = (made / "sky_pirates/content/cards.csv").read_text("utf-8").splitlines()
    (cards / "cards.csv").write_text(
        "\n".join([f"{header},picture", *(f"{row},teal.png" for row in rows)]), "utf-8"
    )

    def run(*arguments):
        command = [sys.executable, "-m", "kibitz", *arguments]
        paths = os.pathsep.join([str(made), str(Path(kibitz.__file__).parents[1])])
        return subprocess.run(
            command, env=os.environ | {"PYTHONPATH": paths}, check=True, capture_output=True
        ).stdout

    publish = "publish", "sky-pirates", "--out", tmp_path / "site", "--runtime", pyodide()
    run(*publish, "--content", cards)
    page = player.page
    page.goto(f"{host.address}/site/")
    page.wait_for_selector("[data-readiness=offline]")
    page.evaluate(UNTYPED)
    page.on("console", lambda message: message.type == "warning" and player.errors.append(message.text))
    player.check_accessibility()
    page.click("text=Set up a table")
    page.check("[name=players][value='2']")
    page.select_option("[name=seat-1]", "here")
    page.fill("[name=name-0]", '<i src="/">Ada')
    page.click("button.primary")
    page.wait_for_selector(f"{READY}, .publication-notice")
    assert player.errors == []
    page.click("[data-dialog=kb-hand-over] .primary")
    player.ready()
    page.wait_for_selector("[data-option]")
    player.click_option(player.offered()[0])
    before, old = step(page), set((tmp_path / "site").glob("app-*"))

    run(*publish)  # with the game's own cards, which have no pictures
    page.reload()
    assert any("/memory?" in url for url in page.evaluate(KEPT))  # A snapshot that failed to load would warn.
    assert step(page) == before and not old & set((tmp_path / "site").glob("app-*"))
    assert '<i src="/">Ada' in page.text_content(".kb-players") and not player.offered()
    page.evaluate(f"void ({FULL})")
    page.click("[data-dialog=kb-hand-over] .primary")
    page.wait_for_selector("[data-option]")
    page.wait_for_function("[...document.images].some(each => each.naturalWidth === 8)")
    player.click_option(player.offered()[0])
    assert "storage is full" in page.inner_text(".publication-notice")
    unsaved = downloaded(page, page.locator(".publication-notice button >> text=Download").click)
    page.click(".publication-notice button >> text=Close")
    page.click("[data-send*=put-down]")  # The second player has drawn a card, and may read it first.
    page.click("[data-dialog=kb-hand-over] .primary")
    page.wait_for_selector("[data-option]")
    page.click("[data-opens=kb-menu]")
    page.click("[data-opens=kb-resign]")
    page.click("[data-send*=resign]")

    page.click("[data-onward]")
    questions = page.frame_locator("iframe")
    questions.locator("#best").fill("Überraschung")
    file = downloaded(page, questions.locator("button.primary").click)
    assert json.loads(file.read_bytes())["answers"][0]["best"] == "Überraschung"
    assert json.loads(unsaved.read_bytes())["steps"] == json.loads(file.read_bytes())["steps"][:2]
    assert json.loads(run("replay", file, "--json"))["result"]
    questions.locator("[data-back]").click()
    page.click("[data-dialog=kb-end] [data-send*=rematch]")
    page.wait_for_selector("#kb-table:not([data-over]) [data-dialog=kb-hand-over]")
    assert player.errors == []


def test_what_stands_in_the_way_is_explained(tmp_path, host, player):
    ok("publish", "unicornio", "--out", tmp_path / "site", "--runtime", pyodide())
    page, home = player.page, f"{host.address}/site/"
    host.withheld = "python.zip"
    page.goto(f"{home}?lang=es")
    assert "No se ha podido descargar" in page.inner_text(".publication-notice")
    page.click("[data-quick-start]")
    page.wait_for_url("**/unicornio.play.es.html*")
    assert "No se ha podido descargar" in page.inner_text(".publication-notice")

    page.goto(f"{home}unicornio.play.html?table=another")
    assert "not saved in this browser" in page.wait_for_selector("[data-failed] .errors").inner_text()
    page.add_init_script(FORBIDDEN)
    page.goto(home)
    page.wait_for_selector(".publication-notice >> text=does not let the page store")
    page.add_init_script("delete window.WebAssembly")
    page.reload()
    assert "too old" in page.inner_text(".publication-notice")
