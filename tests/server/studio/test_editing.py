"""Drafts: editing them, never losing work, and who may touch them."""

import io
import random
import re
import zipfile

import pytest
from starlette.testclient import TestClient

import kibitz
from kibitz.content import export_workbook, load, read
from kibitz.server import limits
from kibitz.server.app import Options, create_app
from kibitz.server.storage.database import connect
from kibitz.server.storage.store import Store
from kibitz.server.studio import inbox, proofs, versions, workbooks
from kibitz.server.studio.document import Document
from kibitz.server.studio.drafts import Drafts
from kibitz.server.studio.layout import layout
from kibitz.server.studio.mending import mended
from kibitz.server.studio.routes import editing, feedback, history, making, shelf, trying
from kibitz.table.printed import files_of_cards
from kibitz.text import LANGUAGES, Translator
from kibitz.text.catalogue import SHARED, ids, parse
from tests.server.studio.designer import JSON, Browser, Designer, notice, png

EDITIONS = [(game, edition) for game in kibitz.games().values() for edition in game.editions]
NAME = "actions.csv/r1/name_en"
NO_PICTURES = proofs.Gallery([], "")


@pytest.fixture
def ana(client):
    return Designer(client)


@pytest.mark.parametrize(("game", "edition"), EDITIONS, ids=str)
def test_a_new_draft_is_its_edition(game, edition):
    document, pictures, _ = workbooks.of_edition(game, edition)
    match, usual = proofs.match_of(document, pictures), kibitz.start(game, edition=edition)
    assert (match.content.digest, match.settings) == (usual.content.digest, usual.settings)


@pytest.mark.parametrize("game", kibitz.games().values(), ids=str)
def test_whatever_is_typed_the_cards_are_drawn_and_each_fault_has_a_place(game):
    own, dice = workbooks.of_edition(game, "first").document, random.Random(1)
    for text in ["", "<b>nonsense", "-7", "999999", "draw\n\n'", "#REF!"]:
        file = dice.choice([*own.sheets])
        row = dice.choice([*own.sheets[file]])
        document = own.with_cells({f"{row}/{title}": text for title in dice.sample([*own.header(file)], 3)})
        shown = proofs.proof(document, NO_PICTURES, "en", file, row, True)
        assert all(fault["at"].partition("/")[0] in ("", *game.content_files) for fault in shown["errors"])
        if file in files_of_cards(game, "first"):
            assert sum(map(bool, shown["cards"].values())) >= len(own.sheets[file]) - 1
        assert "<b>nonsense" not in str(shown["cards"])


@pytest.mark.parametrize("game", kibitz.games().values(), ids=str)
def test_a_new_card_is_drawn_in_every_sheet_of_cards(game):
    own = workbooks.of_edition(game, "first").document
    for file in files_of_cards(game, "first") - {"supplies.csv"}:  # whose four kinds are the rules'
        last = [*own.sheets[file].values()][-1] | {"id": "card-x1", "name_en": "Novelty"}
        document = own.with_cells({f"{file}/new": "999", **{f"{file}/new/{k}": it for k, it in last.items()}})
        shown = proofs.proof(document, NO_PICTURES, "en", file, f"{file}/new", False)
        assert "Novelty" in shown["faces"]["en"]["card"], file


@pytest.mark.parametrize("game", kibitz.games().values(), ids=str)
def test_the_sentences_that_a_new_card_is_offered_suit_it(game):
    own, cells = workbooks.of_edition(game, "second").document, {}
    for sheet in layout(own, "en")["files"]:
        blank = {column["title"]: column["start"] for column in sheet["columns"]}
        for column in sheet["columns"]:
            for line in column["examples"]:
                row = f"{sheet['file']}/n{len(cells)}"
                filled = blank | {"id": f"x{len(cells)}", "name_en": "X", column["title"]: line}
                cells |= {row: "999", **{f"{row}/{title}": text for title, text in filled.items()}}
    faults = mended(own.with_cells(cells), {}).errors
    assert cells and not [fault.problem for fault in faults if fault.at.endswith("ability")]


def test_the_card_is_drawn_with_its_text_in_both_languages(ana):
    shown = ana.proof(row := ana.add())
    assert {lang: face["text"] for lang, face in shown["faces"].items()} == {
        "en": "Draw 2 cards.",
        "es": "Roba 2 cartas.",
    }
    assert "Free Pizza" in shown["faces"]["en"]["card"] and shown["marks"] == {row: "new"}


@pytest.mark.parametrize(
    ("cell", "word", "mended", "text"),
    [
        ("draw 1, then drow 2", "drow", "draw 1, then draw 2", "Draw 1 card."),
        ("draw 1\ntake a rival’s worker worth at most 1", "worth", None, None),
        ("if you are last, roll a die: 1 drow 2", "drow", "if you are last: roll a die: 1 draw 2", None),
        ("draw 1\ndraw 1 draw", "draw", "draw 1\ndraw 1", None),
    ],
)
def test_a_slip_is_saved_and_shown_at_its_word(ana, cell, word, mended, text):
    row = ana.add(id="slip", name_en="Slip", ability=cell)
    shown = ana.proof(row)
    (fault,) = shown["errors"]
    assert fault["at"] == f"{row}/ability" and ana.cells[fault["at"]] == cell
    assert fault["span"] == [
        cell.rindex(word) if word != "worth" else cell.index(word),
        fault["span"][0] + len(word),
    ]
    assert fault.get("mended") == mended and text in (None, shown["faces"]["en"]["text"])
    assert notice(ana.post("try")).startswith("The draft needs mending first. actions.csv, row 20")


def test_only_words_that_can_follow_are_offered(ana):
    offered = [each["word"] for each in ana.get("words", after="destroy a rival's").json()]
    assert "infrastructure" in offered and "draw" not in offered
    assert ana.get("words", after="nonsense here").json() == []


def test_typing_is_undone_a_burst_at_a_time_and_can_be_redone(ana):
    first = ana.cells
    for text, burst in [("F", "one"), ("Fi", "one"), ("Fin", "two")]:
        ana.edit({NAME: text}, burst)
    assert ana.step("undo")["cells"][NAME] == "Fi"
    assert (state := ana.step("undo"))["cells"] == first and not state["canUndo"]
    assert ana.step("redo")["cells"][NAME] == "Fi"
    assert not ana.edit({NAME: "Other"})["canRedo"]


def test_two_tabs_merge_different_cells_and_never_overwrite_one(ana):
    old = ana.state
    ana.edit({NAME: "From one tab"})
    assert (
        "clashes"
        not in ana.send({"actions.csv/r1/copies": [old["cells"]["actions.csv/r1/copies"], "3"]}).json()
    )
    refused = ana.send(
        {NAME: [old["cells"][NAME], "From another"], "settings/target": ["1000", "700"]}
    ).json()
    assert refused["clashes"] == [NAME]
    assert [ana.cells[key] for key in (NAME, "actions.csv/r1/copies", "settings/target")] == [
        "From one tab",
        "3",
        "1000",
    ]
    # Nor does a tab that is behind undo what it has not seen.
    assert ana.ask("POST", f"undo?revision={old['revision']}").json()["cells"]["actions.csv/r1/copies"] == "3"


def test_a_cell_of_a_row_that_another_tab_removed_is_a_clash(ana):
    ana.edit({key: "" for key in ana.cells if f"{key}/".startswith("actions.csv/r1/")})
    assert ana.send({"actions.csv/r1/ability": ["", "draw 1"]}).json()["clashes"] == [
        "actions.csv/r1/ability"
    ]


@pytest.mark.parametrize(
    "changes",
    [
        {"no.csv/r1": ["", "1"]},
        {"actions.csv/r1/colour": ["", "red"]},
        {"actions.csv/r1": ["1", "nan"]},
        {"settings/colour": ["", "red"]},
        {NAME: ["", "\ud800"]},
        {NAME: "text"},
    ],
)
def test_what_is_no_cell_is_refused(ana, changes):
    assert ana.send(changes).status_code == 422 and ana.state["revision"] == 0


def test_versions_are_compared_and_restored_without_loss(ana):
    row = ana.add()
    ana.go("versions", name="<i>Pizza</i>")
    ana.edit({f"{row}/ability": "draw 3", "settings/target": "700"})
    page = ana.get("versions").text
    assert (
        "&lt;i&gt;Pizza" in page
        and "<del>draw 2</del> <ins>draw 3</ins>" in page
        and "<ins>700</ins>" in page
    )
    assert page.index("Draw 2 cards.") < page.index("Draw 3 cards.")
    ana.go("versions/0/restore")
    assert row not in ana.cells
    ana.go("versions/2/restore")  # what the first restoring replaced
    assert ana.cells[f"{row}/ability"] == "draw 3"


@pytest.mark.parametrize("game", ["unicornio", "traders"])
def test_a_workbook_is_read_by_the_commands_and_comes_back_unchanged(client, game, tmp_path):
    ana, found = Designer(client, game), kibitz.games()[game]
    ana.edit({"events.csv/r1/name_en": '=SUM(1), "quoted"', "events.csv/r2/name_fr": "Été"})
    ana.add_picture("events.csv/r1", png(size=(900, 900)))
    saved = ana.get("workbook")
    zipfile.ZipFile(io.BytesIO(saved.content)).extractall(tmp_path)
    reading = read(found, next(tmp_path.glob("*.xlsx")))
    event = reading.content.rows["events.csv"][0]
    assert event["name"]["en"] == '=SUM(1), "quoted"' and event["picture"].startswith("data:image/webp")
    again = Designer(client, game, {"saved.zip": saved.content})
    assert again.cells == ana.cells and again.get(f"pictures/{ana.cells['events.csv/r1/picture']}").is_success


def test_a_workbook_with_mistakes_comes_back_with_them(client, ana):
    ana.edit({"actions.csv/r1/copies": "lots", "actions.csv/r2/ability": "drow\n1-5"})
    assert Designer(client, files={"mine.xlsx": ana.get("workbook").content}).cells == ana.cells


def test_an_upload_may_hold_one_file_and_names_its_edition(client):
    game = kibitz.games()["unicornio"]
    edition = [*game.editions][-1]
    whole = Designer(client, files=export_workbook(game, load(game, edition=edition)))
    assert whole.cells == Designer(client, edition=edition).cells
    part = Designer(client, files={"actions.csv": b"id,name,ability\npizza,Pizza,draw 2"}).cells
    assert (
        part["actions.csv/r1/name_en"] == "Pizza" and "actions.csv/r2" not in part and "events.csv/r2" in part
    )


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [("cards.zip", b"PK nonsense", "is damaged"), ("actions.csv", b"name\nPizza", "no header row")],
)
def test_an_upload_that_cannot_be_laid_out_is_refused(client, name, data, said):
    assert said in notice(Browser(client).post("/studio", {"content": (name, data)}, game="unicornio"))


def test_a_picture_is_on_the_card_and_svg_is_refused(ana):
    name = ana.add_picture(row := ana.add(), png())
    assert f'"{ana.address}/pictures/{name}"' in ana.proof(row)["faces"]["en"]["card"]
    refused = ana.ask("POST", "pictures", JSON, files={"picture": ("a.svg", b"<svg/>")})
    assert "not a PNG, JPEG or WebP" in refused.json()["detail"]


def test_only_its_browser_can_use_a_draft_until_a_private_link_moves_it(client, ana):
    other = Browser(client)
    other.address = ana.address
    pages = shelf, editing, history, trying, feedback, making
    routes = [route for each in pages for route in each.router.routes if "{draft_id}" in route.path]
    for route in (each for each in routes if not each.path.endswith("/claim")):
        path = re.sub(r"{\w+}", "0", route.path.replace("/studio/{draft_id}", ana.address))
        assert other.ask(*route.methods, path).status_code == 403, path
    assert len(routes) > 25 and other.post("claim", token="guess").status_code == 403
    token = re.search(r"/claim#([\w-]+)", ana.post("draft").text)[1]
    assert other.get("claim").is_success and ana.get("state").is_success
    other.go("claim", token=token)
    assert other.get("state").is_success and ana.get("state").status_code == 403
    assert "used or replaced" in notice(ana.post("claim", token=token))


def test_each_limit_is_said_and_changes_nothing(client, ana, monkeypatch):
    assert (
        "can take 1 MB" in ana.send({NAME: [ana.cells[NAME], "x" * limits.DOCUMENT_BYTES]}).json()["detail"]
    )
    monkeypatch.setattr(limits, "DRAFTS_OF_A_BROWSER", 1)
    assert "can have 1 drafts" in notice(ana.post("/studio", game="traders"))
    monkeypatch.setattr(limits, "DRAFT_BYTES", 0)
    assert "pictures, versions and answers" in notice(ana.post("versions"))
    monkeypatch.setattr(limits, "DRAFTS", 1)
    assert "studio is full" in notice(Browser(client).post("/studio", game="traders"))
    assert ana.state["revision"] == 0 and ana.get("versions").text.count("data-version=") == 1


def test_a_full_draft_lets_go_of_the_pictures_that_nothing_needs(ana, monkeypatch):
    kept = ana.add_picture(ana.add(), png("red"))
    unused = ana.ask("POST", "pictures", files={"picture": ("a", png("blue", (700, 700)))}).json()["name"]
    monkeypatch.setattr(limits, "DRAFT_BYTES", 1)
    ana.add_picture("actions.csv/r1", png("green"))
    assert [ana.get(f"pictures/{name}").status_code for name in (kept, unused)] == [200, 404]


def test_a_drafts_size_follows_what_is_added_replaced_and_removed(db):
    store, (document, *_) = Store(connect(db)), workbooks.of_edition(*EDITIONS[0])
    held, first = Drafts(store), versions.row_of("", document, None)
    named, answers = versions.Versions(held), inbox.Inbox(held)
    id = held.add("ana", "Draft", document, first, {"picture-a": b"12345"})
    game, text = (
        inbox.Handed("sum", "as", "record", ("content-a", b"123"), {0: "yes"}),
        len(first["document"]),
    )
    for change, size in [
        (lambda: held.add_picture(id, "picture-a", b"12345"), text + 5),
        (lambda: named.add(held.get(id, "ana"), "Next", None), 2 * text + 5),
        (lambda: named.remove(id, 1), text + 5),
        (lambda: answers.add(id, [game]), text + 5 + 6 + 3 + 3),
        (lambda: answers.add(id, [game._replace(answers={0: "no", 1: "y"})]), text + 5 + 12 + 3 + 3),
        (lambda: answers.remove(id, "sum"), text + 5),
    ]:
        change()
        with store.reading() as connection:
            assert connection.exec_driver_sql("SELECT size FROM drafts").scalar_one() == size
    store.engine.dispose()


@pytest.mark.parametrize(
    ("host", "studio", "is_on"),
    [("127.0.0.1", None, True), ("0.0.0.0", None, False), ("0.0.0.0", True, True), ("::1", False, False)],
)
def test_by_default_the_studio_is_on_only_on_loopback(tmp_path, host, studio, is_on):
    client = TestClient(create_app(str(tmp_path / "db"), host, Options(studio=studio)))
    assert client.get("/studio").is_success is is_on is ('href="/studio"' in client.get("/mine").text)


def test_a_draft_outlives_its_server(db):
    with TestClient(create_app(db)) as client:
        ana = Designer(client)
        name = ana.add_picture(row := ana.add(id="p", name_en="Żółw \0 亀", ability="drow"), png())
        ana.go("versions")
    with TestClient(create_app(db)) as ana.client:
        assert ana.cells[f"{row}/name_en"] == "Żółw \0 亀" and ana.get(f"pictures/{name}").content == png()
        assert f"{row}/picture" not in ana.step("undo")["cells"]
        ana.go("delete")
        assert ana.get("state").status_code == 404


@pytest.mark.parametrize("file", ["studio.ftl", "answers.ftl"])
@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_text_is_in_every_language(lang, file):
    assert ids(parse(SHARED / lang / file)) == ids(parse(SHARED / "en" / file))
    values = [re.findall(r"\$\w+", (SHARED / each / file).read_text("utf-8")) for each in ("en", lang)]
    assert set(values[0]) == set(values[1])


@pytest.mark.parametrize("game", kibitz.games().values(), ids=kibitz.games())
def test_each_games_columns_and_measures_are_in_every_language(game):
    english = ids(parse(game.folder / "locales" / "en.ftl"))
    wanted = {f"studio-measure-own-{each.id}" for each in game.measures() if each.kind != "usage"}
    wanted |= {f"studio-ending-{id[4:]}" for id in english if id.startswith("end-")}
    for lang in set(LANGUAGES) - {"en"}:
        own = ids(parse(game.folder / "locales" / lang / "columns.ftl"))
        assert wanted <= own and own == ids(parse(game.folder / "locales" / "cs" / "columns.ftl"))
        for sheet in layout(workbooks.of_edition(game, "first").document, lang)["files"]:
            for column in sheet["columns"]:
                assert column["docLang"] == lang or not column["doc"], column["name"]
                assert Translator(game, lang).has(f"studio-column-{column['name'].replace('_', '-')}")


def test_a_form_shows_a_cards_own_figures_at_once_and_not_those_of_a_named_effect():
    def main(game, file):
        files = layout(workbooks.of_edition(kibitz.games()[game], "second").document, "en")["files"]
        return {
            each["name"]
            for sheet in files
            if sheet["file"] == file
            for each in sheet["columns"]
            if each["main"]
        }

    assert {"attack", "defence", "capacity"} <= main("traders", "modules.csv")
    assert {"coal", "ore", "grain"} <= main("traders", "contracts.csv")
    assert not {"id", "effect", "amount"} & main("pocket-war", "skills.csv")


def test_an_edit_is_worked_out_while_others_can_write_and_loses_none_of_theirs(client, monkeypatch):
    ana, drafts, edited = Designer(client), client.app.state.studio.drafts, Document.edited
    mine, theirs = [key for key in ana.cells if key.endswith("/name_en")][:2]
    meanwhile = [{theirs: (ana.cells[theirs], "Theirs")}]

    def interrupted(document, changes):
        if meanwhile:
            drafts.edit(ana.address.rpartition("/")[2], meanwhile.pop())
        return edited(document, changes)

    monkeypatch.setattr(Document, "edited", interrupted)
    cells = ana.edit({mine: "Mine"})["cells"]
    assert (cells[mine], cells[theirs]) == ("Mine", "Theirs")
    cells = ana.step("undo")["cells"]
    assert cells[mine] != "Mine" and cells[theirs] == "Theirs"
