"""The site's pages and forms, without a browser."""

import json
import re
from collections import Counter
from contextlib import contextmanager

import pytest
from markupsafe import escape

import kibitz
from kibitz.content import export_folder, export_workbook
from kibitz.server.web import addresses
from kibitz.text import LANGUAGES, Translator
from kibitz.text.catalogue import SHARED, ids, parse
from tests.server.helpers import ROOT, Guest, open_table, play_out
from tests.support import require_module

GAMES = ["detectives", "pocket-war", "traders", "unicornio"]


def landed(client, response):
    """The table at which a form ended, as this browser sees it."""
    assert response.status_code == 200, response.text
    return Guest(client, response.url.path.removeprefix("/t/"), client.cookies["kibitz"])


@contextmanager
def another_browser(client):
    cookies = list(client.cookies.jar)
    client.cookies.clear()
    yield
    client.cookies.clear()
    for cookie in cookies:
        client.cookies.jar.set_cookie(cookie)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_site_has_every_message_in_each_language(lang):
    english = ids(parse(SHARED / "en" / "site.ftl"))
    assert ids(parse(SHARED / lang / "site.ftl")) == english
    variables = [
        re.findall(r"\$\w+", (SHARED / each / "site.ftl").read_text("utf-8")) for each in ("en", lang)
    ]
    assert Counter(variables[0]) == Counter(variables[1])


def test_every_message_that_the_server_names_exists():
    source = "".join(
        file.read_text("utf-8")
        for file in (ROOT / "src/kibitz/server").rglob("*.[ph][yt]*")
        if file.suffix != ".pyc"
    )
    named = set(re.findall(r"""["'](site-[a-z.-]*[a-z])["']""", source))
    reasons = re.findall(r'(?:(?:forbidden|missing|conflict|invalid)\(|HTTPStatus\.\w+, )"([a-z-]+)"', source)
    named |= {f"refused-{reason}" for reason in reasons}
    assert len(named) > 90 and not [id for id in named if not Translator(None).has(id)]


def test_the_language_comes_from_the_browser_until_one_is_chosen(client):
    russian = {"Accept-Language": "ru-RU,ru;q=0.9,en;q=0.5"}
    assert "Мои партии" in client.get("/", headers=russian).text
    client.get("/?lang=cs")
    assert "Moje partie" in client.get("/mine", headers=russian).text


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_its_pages_and_one_click_starts_it(client, game):
    assert f'data-quick-start="{game}"' in client.get("/").text
    assert "<svg" in client.get(f"/games/{game}/cover.svg").text
    assert re.search(r'id="[A-Z]+-1"', client.get(f"/games/{game}/rules").text)
    form = client.get(f"/games/{game}/new").text
    assert all(f'name="setting-{name}"' in form for name in kibitz.games()[game].settings)
    player = landed(client, client.post(f"/games/{game}/quick"))
    state = player.look()
    assert (state["you"], len(state["seats"])) == (0, kibitz.games()[game].default_players)


def test_an_unknown_game_is_not_found_in_the_readers_language(client):
    refused = client.get("/games/chess/rules?lang=cs")
    assert refused.status_code == 404 and "there is no" not in refused.text.lower()


def test_a_guided_game_has_few_and_easy_rivals(client):
    started = client.post("/games/parlour/quick", data={"guide": "true"})
    assert started.url.query == b"guide"
    assert [seat["bot"] for seat in landed(client, started).look()["seats"]] == [None, "easy"]


def test_the_set_up_form_marks_rulings(client):
    fields = client.get("/games/parlour/new").text.split('<div class="field">')
    assert ["Ruling" in field for field in fields[1:3]] == [True, False]


def test_a_table_for_this_screen_a_friend_and_a_bot(client):
    form = {
        "players": 4,
        "seat-0": "here",
        "name-0": "Ada",
        "seat-1": "here",
        "seat-2": "friend",
        "seat-3": "easy",
    }
    waiting = client.post("/games/parlour/new", data=form | {"setting-rounds": 7, "clock-turn": 3600})
    host = landed(client, waiting)
    assert f"http://testserver/t/{host.id}" in waiting.text and "<svg" in waiting.text
    assert host.token not in waiting.text
    with another_browser(client):
        assert client.post(f"/t/{host.id}/settings", data={"setting-rounds": 1}).status_code == 403
        assert client.post(f"/t/{host.id}/seats/0").status_code == 403
        assert landed(client, client.post(f"/t/{host.id}/sit", data={"name": "Bo"})).look()["you"] == 2
    state = host.look()
    assert [seat["name"] for seat in state["seats"]] == ["Ada", "Player 2", "Bo", "Magpie"]
    assert (state["status"], state["settings"]["rounds"]) == ("playing", 7)
    assert (
        "gem" not in client.get(f"/t/{host.id}").text.lower()
    )  # The screen is shared, so it is handed over.


def test_the_host_runs_the_waiting_room(client):
    host = landed(client, client.post("/games/parlour/new", data={"players": 2}))
    table = f"/t/{host.id}"
    client.post(f"{table}/settings", data={"players": 3, "setting-snaps": 0})
    for _ in range(2):  # a double click
        client.post(f"{table}/sit", data={"name": "Ada", "seat": 2})
    client.post(f"{table}/seats/0", data={"bot": "easy"})
    assert [seat["open"] for seat in host.look()["seats"]] == [False, True, False]
    client.post(f"{table}/seats/0")
    client.post(f"{table}/seats/1", data={"bot": "strong"})
    client.post(f"{table}/settings", data={"players": 2})
    state = host.look()
    assert (state["status"], state["you"], state["settings"]["snaps"]) == ("playing", 1, 0)


def test_only_the_host_changes_a_table_and_only_until_it_begins(client):
    host, ada, _ = open_table(client, people=3, seated=2)

    def change(guest, **form):
        address = f"/t/{host.id}/settings"
        return client.post(address, data=form, headers=guest.headers, follow_redirects=False).status_code

    assert change(ada, players=4) == 403
    assert change(host, players=4, **{"setting-rounds": 0}) == 422
    assert [change(host, players=2), change(host, players=3)] == [303, 409]


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("setting-rounds", "0", "from 1 to 9999"),
        ("players", "7", "2 to 4"),
        ("clock-turn", "soon", "whole number"),
    ],
)
def test_a_refused_form_names_the_cause_and_keeps_what_was_typed(client, field, value, cause):
    form = {"seat-0": "here", "name-0": "Ada", "setting-snaps": "5", field: value}
    refused = client.post("/games/parlour/new", data=form)
    assert refused.status_code == 422 and cause in refused.text
    assert 'value="Ada"' in refused.text and 'value="5"' in refused.text


def test_uploaded_content_is_played_with_and_bad_content_is_explained(client):
    cards = export_folder(kibitz.games()["unicornio"])["characters.csv"]
    name = Translator(kibitz.games()["unicornio"]).name(cards.splitlines()[1].split(b",")[0].decode())

    def upload(data):
        form = {"players": 2, "seat-0": "here", "seat-1": "here"}
        return client.post("/games/unicornio/new", data=form, files={"content": ("characters.csv", data)})

    table = landed(client, upload(cards.replace(name.encode(), b"Our Own Card")))
    table.post("resign")
    assert "Our Own Card" in table.get("/record").text
    refused = upload(b"id,colour\nx,red\n")
    assert refused.status_code == 422 and "characters.csv" in refused.text


def test_my_games_lists_this_browsers_tables_with_its_turns_first(client):
    own_turn, others_turn = (
        landed(client, client.post("/games/parlour/new", data={"seat-0": "here"})) for _ in "ab"
    )
    for table in (own_turn, others_turn):
        table.post("seats", name="Bo")
    others_turn.choose("stop")
    listed = client.get("/mine").text
    assert re.findall(r'href="/t/(\w+)"', listed) == [own_turn.id, others_turn.id]
    assert listed.index("Your turn") < listed.index("Waiting for Bo")
    with another_browser(client):
        assert "no games yet" in client.get("/mine").text


def test_a_private_link_moves_a_seat_once(client):
    laptop = landed(client, client.post("/games/parlour/quick"))
    table = f"/t/{laptop.id}"
    assert "#" not in re.search(r'id="invitation" value="([^"]+)"', client.get(f"{table}/share").text)[1]
    token = re.search(rf'{table}/seat#([\w-]+)"', client.post(f"{table}/share", data={"seat": 0}).text)[1]
    assert token != laptop.token
    with another_browser(client):
        assert client.post(f"{table}/share", data={"seat": 0}).status_code == 403
        assert client.post(f"{table}/seat", data={"token": "guess"}).status_code == 403
        assert landed(client, client.post(f"{table}/seat", data={"token": token})).look()["you"] == 0
        assert laptop.id in client.get("/mine").text
    assert client.post(f"{table}/seat", data={"token": token}).status_code == 403
    assert "gem" not in client.get(table).text.lower() and laptop.id not in client.get("/mine").text


def test_a_downloaded_record_can_be_uploaded(client):
    _, ada, bo = open_table(client, rounds=1)
    play_out(ada, bo)
    record = ada.get("/record")
    assert record.headers["content-disposition"] == f'attachment; filename="parlour-{ada.id}.json"'
    copy = landed(client, client.post("/records", files={"record": record.content}))
    assert copy.id != ada.id and copy.get("/record").json() == record.json()


def test_an_unfinished_record_goes_on_in_a_waiting_room(client):
    match = kibitz.start("parlour", 2, seed=1)
    match.choose_all(["count", "nod"])
    host = landed(client, client.post("/records", files={"record": json.dumps(match.record())}))
    client.post(f"/t/{host.id}/sit", data={"name": "Ada"})
    client.post(f"/t/{host.id}/seats/1", data={"bot": "easy"})
    assert host.look()["view"] == match.view(0)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-9], "cut off"),
        (lambda text: text.replace('"count"', '"fly"'), "step 1"),
        (lambda text: "[" * 9999, "nested"),
        (lambda text: text.replace('"count"', '"stop", ' * 20_000 + '"stop"'), "the limit is 20,000"),
        (lambda text: text.replace('"count"', r'"\ud800"'), "step 1"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(client, spoil, cause):
    match = kibitz.start("parlour", 2, seed=1)
    match.choose("count")
    refused = client.post("/records", files={"record": spoil(json.dumps(match.record()))})
    assert refused.status_code == 422 and cause in refused.text


def test_the_event_button_draws_one_of_the_games_events(client):
    game = kibitz.games()["unicornio"]
    t = Translator(game, "es")
    events = {escape(f"{t.name(face)}: {t.describe(face)}") for face in game.oracle(t.content.built)}
    drawn = {
        re.search('aria-label="([^"]*)" id="drawn"', client.post("/games/unicornio/event?lang=es").text)[1]
        for _ in range(12)
    }
    assert len(drawn) > 1 and drawn <= events
    assert client.get("/games/parlour/event").status_code == 404
    assert "/games/parlour/event" not in client.get("/").text


def test_an_invitation_never_sends_a_friend_to_localhost_unwarned(client, monkeypatch):
    host, *_ = open_table(client, seated=0)
    assert "--host 0.0.0.0" in client.get(f"http://127.0.0.1:8000/t/{host.id}").text
    monkeypatch.setattr(addresses, "lan_address", lambda host: "192.168.1.5")
    shown = client.get(f"http://localhost:8000/t/{host.id}").text
    assert f"http://192.168.1.5:8000/t/{host.id}" in shown and "--host" not in shown


def test_the_print_button_gives_a_pdf_and_a_bad_order_is_explained(client):
    pdfium = require_module("pypdfium2")
    require_module("weasyprint")
    assert 'name="paper"' in client.get("/games/parlour/print").text
    printed = client.post("/games/parlour/print", data={"paper": "letter", "backs": "false"})
    assert printed.headers["content-disposition"] == 'attachment; filename="parlour-en.pdf"'
    assert pdfium.PdfDocument(printed.content).get_page_size(0) == pytest.approx((612, 792), abs=1)
    refused = client.post("/games/parlour/print", data={"paper": "papyrus"})
    assert refused.status_code == 422 and "a4 or letter" in refused.text


def exported(file="characters.csv"):
    return export_folder(kibitz.games()["unicornio"])[file]


@pytest.mark.parametrize("page", ["new", "print"])
def test_warnings_about_content_come_back_on_the_form(client, page):
    renamed = {"content": ("characters.csv", exported().replace(b"copies", b"quantity", 1))}
    warned = client.post(f"/games/unicornio/{page}", data={"seen": ""}, files=renamed)
    assert warned.status_code == 422 and re.search(
        "<li>characters.csv, row 1, column quantity: the game has no", warned.text
    )
    assert re.search('<input id="content"[^>]* required>', warned.text)


def test_a_refused_setting_is_explained_in_the_readers_language(client):
    form = {"players": 2, "setting-first_player": 4}
    assert "Место 5 не может начинать" in client.post("/games/unicornio/new?lang=ru", data=form).text
    host = landed(client, client.post("/games/unicornio/new", data={"players": 2}))
    assert "Место 5 не может начинать" in client.post(f"/t/{host.id}/settings", data=form).text


def test_only_warnings_that_were_seen_are_passed_over(client):
    def upload(title, **form):
        files = {"content": ("characters.csv", exported().replace(b"copies", title, 1))}
        return client.post("/games/unicornio/new", data=form, files=files)

    seen = re.search(r'name="seen" value="(\w+)"', upload(b"quantity", seen="").text)[1]
    assert upload(b"how many", seen=seen).status_code == 422
    assert landed(client, upload(b"quantity", seen=seen)).look()["status"] == "waiting"
    assert upload(b"quantity").status_code == 200  # A program sends no `seen`, and is not asked.


def test_a_reload_of_the_event_page_shows_the_same_event(client):
    drawn = client.post("/games/unicornio/event")
    assert "kb-drawn" in drawn.text and {client.get(drawn.url).text for _ in range(5)} == {drawn.text}
    assert "kb-undrawn" in client.get("/games/unicornio/event?drawn=nonsense").text


def test_a_table_is_removed_from_my_games_and_put_back(client):
    table = landed(client, client.post("/games/parlour/new", data={"players": 3, "seat-0": "here"}))
    link = f'href="/t/{table.id}"'
    with another_browser(client):
        client.post(f"/t/{table.id}/sit", data={"name": "Bo"})
        removed = client.post(f"/mine/{table.id}").text
        assert link not in removed and "Put it back" in removed
        table.post("seats", name="Cy")
        assert link not in client.get("/mine").text
        assert landed(client, client.get(f"/t/{table.id}")).look()["you"] == 1
        assert link in client.post(f"/mine/{table.id}", data={"put-back": "true"}).text
        client.post(f"/mine/{table.id}")
    assert link in client.get("/mine").text
    with another_browser(client):
        client.post("/games/parlour/quick")
        assert link not in client.post(f"/mine/{table.id}", data={"put-back": "true"}).text


@pytest.fixture
def saved_game(client):
    _, ada, bo = open_table(client, bots=["easy"], rounds=1)
    play_out(ada, bo)
    address = re.search(r'href="([^"]+)" download', client.get(f"/t/{ada.id}").text)[1]
    return client.get(address).json()


def test_a_saved_game_keeps_its_names_and_bots_outside_the_checksum(client, saved_game):
    assert kibitz.replay(saved_game).record() == {k: v for k, v in saved_game.items() if k != "table"}
    copy = landed(client, client.post("/records", files={"record": json.dumps(saved_game)}))
    seats = [(seat["name"], seat["bot"]) for seat in copy.look()["seats"]]
    assert seats == [("Ada", None), ("Bo", None), ("Heron", "easy")]
    assert "Ada, Bo, Heron" in client.get("/mine").text


@pytest.mark.parametrize(
    "table",
    [
        [],
        {"seats": [{}]},
        {"seats": [{}, {}, {"bot": "oracle"}]},
        {"seats": [{}, {}, {"name": "x" * 99}]},
        {"seats": [{}, {}, {}], "timeouts": [{"seat": 7, "since": 0, "until": 1}]},
    ],
)
def test_a_saved_game_with_spoilt_players_is_refused_on_its_form(client, saved_game, table):
    refused = client.post("/records", files={"record": json.dumps(saved_game | {"table": table})})
    assert refused.status_code == 422 and 'id="record"' in refused.text


def test_a_saved_games_timeouts_outside_the_game_are_not_kept(client, manager, saved_game):
    timeouts = [{"seat": 0, "since": 0, "until": until} for until in (1, 10**999, -1)]
    record = json.dumps(saved_game | {"table": {"seats": [{}] * 3, "timeouts": timeouts}})
    path = client.post("/records", files={"record": record}, follow_redirects=False).headers["location"]
    assert [each.until for each in manager.tables[path[3:]].room.table.timeouts] == [1]


def test_a_workbook_is_not_taken_for_a_saved_game(client):
    workbook = next(iter(export_workbook(kibitz.games()["unicornio"]).values()))
    refused = client.post("/records", files={"record": workbook})
    assert refused.status_code == 422 and "this is not a saved game" in refused.text


def test_no_two_seats_have_one_name_and_chat_goes_by_it(client):
    sitters = {f"seat-{at}": "here" for at in range(3)} | {"seat-3": "easy"}
    form = sitters | {"players": 4, "name-1": "Magpie", "name-2": "MAG\u200bPIE"}
    table = landed(client, client.post("/games/parlour/new", data=form))
    names = [seat["name"] for seat in table.look()["seats"]]
    assert names == ["Player 1", "Magpie", "MAG\u200bPIE (3)", "Magpie (4)"]
    table.post("chat", text="hello")
    with table.socket() as page:
        assert "Player 1" in page.regions["chat"] and "Spectator" not in page.regions["chat"]


def test_a_tables_menu_offers_every_language_of_the_site(client):
    with landed(client, client.post("/games/parlour/quick")).socket() as page:
        assert re.findall(r'href="\?lang=(\w+)"', page.regions["menu"]) == list(LANGUAGES)
