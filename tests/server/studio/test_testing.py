"""Trying a draft, testing it by bots and by people, and printing it."""

import csv
import io
import json
import re
import zipfile

import pytest
from PIL import Image
from starlette.testclient import TestClient

import kibitz
from kibitz import answers
from kibitz.engine import BadRecord
from kibitz.server import limits
from kibitz.server.app import create_app
from kibitz.server.studio import bot_tests, reports, staging, workbooks
from kibitz.server.studio.routes import desk
from kibitz.session.refusal import Refusal
from kibitz.text import LANGUAGES, Translator
from tests.server.helpers import Guest, eventually
from tests.server.studio.designer import PIZZA, Browser, Designer, notice
from tests.support import require_module

GAMES = kibitz.games()


@pytest.fixture
def ana(client):
    designer = Designer(client)
    designer.add()
    return designer


def first(game):
    return workbooks.of_edition(GAMES[game], "first").document


def resign(browser, table):
    """At a table for two, that ends the game."""
    assert browser.post(f"/api/tables/{table.removeprefix('/t/')}/resign").json()["status"] == "over"


@pytest.mark.parametrize(
    ("game", "face", "place", "holds"),
    [
        ("unicornio", "garage", "hand", lambda s, seat: "garage" in s.hands[seat].faces),
        ("unicornio", "headhunter", "play", lambda s, seat: s.startups[seat].ceo.face == "headhunter"),
        ("pocket-war", "bauxite", "hand", lambda s, seat: "bauxite" in s.hands[seat].faces),
        ("pocket-war", "bismarck", "play", lambda s, seat: "bismarck" in s.fleets[seat]),
        ("pocket-war", "radar", "play", lambda s, seat: "belfast" in s.fleets[seat]),
        ("detectives", "P-2D", "top", lambda s, seat: s.cards.face(s.perk_deck[-1]) == "P-2D"),
        ("detectives", "L-2D", "later", lambda s, seat: "L-2D" in s.cards.seen_faces(s.city, seat)),
        ("traders", "winter-fires", "play", lambda s, seat: "winter-fires" in s.board),
    ],
)
def test_a_deal_is_found_that_has_the_card_at_hand(game, face, place, holds):
    match, spot = staging.staged(first(game), {}, face, place)
    assert spot[:2] == (face, place) and holds(kibitz.replay(match.record()).state, spot.seat)


def test_a_card_that_no_deal_has_is_refused(monkeypatch):
    monkeypatch.setattr(staging, "DEALS", 3)
    with pytest.raises(Refusal, match="cannot-stage"):
        staging.staged(first("unicornio").with_cells({"actions.csv/r1/copies": "0"}), {}, "layoff", "hand")


@pytest.mark.parametrize(
    ("game", "face", "place", "setting", "value"),
    [("pocket-war", "z10", "play", "fleets", "pick"), ("unicornio", "bubble", "later", "awesomic", True)],
)
def test_a_setting_that_leaves_a_card_out_is_changed(game, face, place, setting, value):
    match, spot = staging.staged(first(game), {}, face, place)
    assert (spot.place, spot.setting, match.settings[setting]) == (place, setting, value)
    assert any(face in line["args"].values() for line in match.log(None))


def test_a_picked_deal_is_said_by_its_table_and_its_record_but_not_given_away(client):
    ana = Designer(client, "pocket-war")
    table = ana.go("try", card="bauxite", place="hand")
    assert "The deal was picked so that Bauxite is in the opening hand." in ana.get(table).text
    watched = Browser(client).get(table).text
    assert "one player begins with a chosen card" in watched and "so that Bauxite" not in watched
    assert ana.address not in watched
    resign(ana, table)
    record = ana.get(f"/api/tables/{table[3:]}/record")
    assert record.json()["staged"].items() >= {"card": "bauxite", "place": "hand"}.items()
    assert "so that Bauxite" in ana.get(ana.go("/records", {"record": ("a.json", record.content)})).text


def test_a_report_has_the_edited_cards_and_pins_its_findings(monkeypatch):
    require_module("scipy")
    monkeypatch.setattr(limits, "TEST_GAMES", 70)
    own = first("unicornio").with_cells({"settings/target": "500"})
    cells = {f"actions.csv/new/{title}": text for title, text in {**PIZZA, "ability": "win the game"}.items()}
    bot_tests.begin(
        [own, own.with_cells({"actions.csv/new": "99", **cells, "actions.csv/new/copies": "3"})], 3
    )
    while (report := bot_tests.play_on())["progress"] < 1:
        pass
    told = {
        lang: reports.told(Translator(own.game, lang), json.loads(json.dumps(report))) for lang in LANGUAGES
    }
    pizza = told["en"].cards["pizza"]
    assert (
        told["en"].games == 70
        and pizza.is_edited
        and [each.headline for each in pizza.findings] == ["Strong"]
    )
    assert "Rounds in a game" in [each.label for each in told["en"].measures if each.changed]
    assert len({each.cards["pizza"].findings[0].headline for each in told.values()}) == len(LANGUAGES)


def test_a_test_that_a_restart_cut_short_says_so(db):
    require_module("scipy")
    with TestClient(create_app(db)) as client:
        ana = Designer(client)
        ana.go("test")
        assert "data-under-way" in ana.get("test").text
    with TestClient(create_app(db)) as ana.client:
        assert "The test was interrupted" in ana.get("test").text


def test_a_test_whose_process_was_killed_says_so(ana, client):
    studio = client.app.state.studio
    studio.runs.add(ana.address.rpartition("/")[2], None, "digest", {"against": None})
    assert "data-under-way" in ana.get("test").text
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(studio.runs.store, "process", "the next one")
        assert "The test was interrupted" in ana.get("test").text


def test_a_browser_runs_only_a_few_tests_and_a_stopped_one_frees_its_worker(
    client, ana, manager, monkeypatch
):
    require_module("scipy")
    monkeypatch.setattr(limits, "TESTS", 1)
    ana.go("test")
    assert "1 tests at once" in notice(Designer(client, token=ana.token).post("test"))
    ana.go("test/cancel")
    assert "You stopped the test" in ana.get("test").text
    eventually(lambda: not manager.queues.playtests.running)


@pytest.mark.parametrize(("page", "extra"), [("test", "lab"), ("make", "print")])
def test_a_missing_extra_is_explained(ana, monkeypatch, page, extra):
    monkeypatch.setitem(desk.EXTRAS, extra, ["a_module_that_is_absent"])
    assert f"uv sync --extra {extra}" in ana.get(page).text and f"--extra {extra}" in notice(ana.post(page))


def test_a_playtester_plays_that_version_and_answers(client, ana):
    link, bo = ana.playtest_link(), Browser(client)
    ana.edit({"actions.csv/new/name_en": "Later"})
    invitation = bo.get(link).text
    assert ana.address not in invitation and "are ours" not in invitation
    table = bo.go(link, name="Bo", players=2)
    questions = f"{link}/{table[3:]}"
    assert "not over" in notice(bo.post(questions)) and ana.address not in bo.get(table).text
    resign(bo, table)
    assert questions in bo.get(table).text and "How much did you enjoy it?" in bo.get(questions).text
    assert Browser(client).post(questions, enjoyed=1).status_code == 403
    assert bo.post(questions, enjoyed=9).status_code == 422
    for enjoyed in (2, 4):  # The second replaces the first.
        bo.go(
            questions, enjoyed=enjoyed, best="=1+1", confusing="<img src=x>\r\ntwice", **{"card-pizza": "fun"}
        )
    page = ana.get("people").text
    assert "&lt;img src=x&gt;" in page and "Free Pizza: Fun" in page and page.count("st-reply") == 1
    (row,) = csv.DictReader(io.StringIO(ana.get("people/answers.csv").content.decode("utf-8-sig")))
    assert row.items() >= {"version": "Version 1", "name": "Bo", "enjoyed": "4", "best": "'=1+1"}.items()
    assert (row["fun"], row["won"]) == ("Free Pizza", "no")
    game = re.search(r"people/games/\w+", page)[0]
    assert kibitz.replay(ana.get(game).content).over and ana.get(ana.go(f"{game}/watch")).is_success
    ana.go("people/1/close")
    assert "closed" in notice(bo.get(link))


def test_a_playtests_rulebook_is_that_of_its_version(client, ana):
    ana.edit({"settings/target": "770"})
    link, bo = ana.playtest_link(), Browser(client)
    ana.edit({"settings/target": "880"})
    for address in (link, bo.go(link, players=2), bo.go(link, players=2, friends="true")):
        assert f'href="{address}/rules"' in bo.get(address).text
        book = bo.get(f"{address}/rules").text
        assert "770" in book and "880" not in book and "/quick" not in book


def test_a_playtests_rematch_keeps_the_settings_that_are_being_tested(client, manager, ana):
    ana.edit({"settings/target": "770"})
    bo, cy = Browser(client), Browser(client)
    table = bo.go(ana.playtest_link(), players=2, friends="true")
    cy.go(f"{table}/sit", name="Cy")
    resign(cy, table)
    with Guest(client, table.removeprefix("/t/"), bo.token).socket() as page:
        page.send("rematch")
        again = page.until(lambda frame: "go" in frame)["go"]
    bo.go(f"{again}/settings", **{"setting-target": "880"})
    sequel = manager.tables[again.removeprefix("/t/")].room.table
    assert (sequel.status, sequel.settings["target"]) == ("waiting", 770)


def test_the_link_of_my_games_takes_drafts_along(client, ana):
    ana.go(ana.playtest_link(), players=2)
    token, phone = re.search(r"/move#([\w-]+)", ana.post("/move/link").text)[1], Browser(client)
    phone.go("/move", token=token)
    assert (phone.get(ana.address).status_code, ana.get().status_code) == (200, 403)


def test_answers_are_read_from_a_file_and_put_with_their_version(client, ana):
    ana.go("versions", name="With pizza")
    saved = ana.get("workbook").content
    content = workbooks.of_upload(GAMES["unicornio"], [("a.xlsx", saved)], "first").document.read({}).content
    given = answers.Answers(seat=1, name="Cy", enjoyed=5, cards={"pizza": "unclear"})
    file = answers.with_answers(kibitz.start("unicornio", 2, 1, content=content).record(), [given])
    other = answers.with_answers(
        kibitz.start("unicornio", 2, 1).record() | {"later": 1}, [answers.Answers(0)]
    )
    ana.go("people/files", [("content", ("a.json", json.dumps(each))) for each in (file, other)])
    page = ana.get("people").text
    assert page.index("With pizza") < page.index("Free Pizza: Unclear") < page.index("First edition")
    assert ana.get(f"people/games/{file['checksum']}").json() == file
    for spoilt, said in [
        (kibitz.start("unicornio").record(), "no playtester's answers"),
        (answers.with_answers(kibitz.start("traders").record(), [given]), "another game"),
        (file | {"seed": "0" * 32}, "checksum"),
    ]:
        assert said in notice(ana.post("people/files", {"content": ("a.json", json.dumps(spoilt))}))


@pytest.mark.parametrize(
    "fields",
    [
        {"seat": 2},
        {"seat": True},
        {"enjoyed": 0},
        {"best": "x" * 1001},
        {"name": "\0"},
        {"confusing": "\ud800"},
        {"cards": {"no-such-card": "fun"}},
        {"cards": {"garage": ["fun"]}},
        {"cards": []},
    ],
)
def test_a_bad_answer_is_named(fields):
    with pytest.raises(BadRecord, match=f"the answer '{next(iter(fields))}'"):
        answers.checked({"seat": 0, **fields}, kibitz.start("unicornio", 2))


def test_only_the_changed_card_is_made_as_a_png_with_bleed(ana):
    require_module("weasyprint")
    made = zipfile.ZipFile(io.BytesIO(ana.post("make", format="png-changed", players=2).content))
    faces = [name for name in made.namelist() if "back" not in name]
    image = Image.open(made.open(faces[0]))
    assert (
        faces == ["001 Free Pizza x2.png"]
        and image.size == (815, 1110)
        and round(image.info["dpi"][0]) == 300
    )
    assert image.convert("L").crop((0, 0, 42, 1110)).getextrema()[1] < 40  # The dark edge has no seam.
    assert "where the files will be" in notice(ana.post("make", format="tts"))


def test_what_the_press_cannot_make_is_said_in_the_readers_language(client):
    require_module("weasyprint")
    page = Designer(client).ask("POST", "make", {"Accept-Language": "es"}, data={"format": "png-changed"})
    assert notice(page) == "No se ha podido crear: nada de lo que se imprime ha cambiado"


def test_a_draft_is_published_as_a_zip_with_its_own_cards(ana):
    made = zipfile.ZipFile(io.BytesIO(ana.post("make/publication").content))
    (listed,) = [made.read(name) for name in made.namelist() if name.endswith("listings.json")]
    assert b"data-quick-start" in made.read("index.html") and b"Free Pizza" in listed


def test_a_playtests_rulebook_has_the_drafts_settings(client):
    ana = Designer(client, edition="second")
    ana.edit({"settings/target": "1234"})
    link, bo = ana.playtest_link(), Browser(client)
    for address in (link, bo.go(link, players="2")):
        assert f'href="{address}/rules' in bo.get(address).text
        assert re.search("1,?234", bo.get(f"{address}/rules").text)
