import io
import json
import re

import pytest
from PIL import Image
from typer.testing import CliRunner

import kibitz
from kibitz.text import Translator
from kibitz.text.problems import tell
from tests.sample import GAME as MAGPIES
from tests.support import require_module
from tests.table.helpers import FERRY, redesigned

require_module("weasyprint")
pypdfium2 = require_module("pypdfium2")

from kibitz import press  # noqa: E402
from kibitz.cli import app  # noqa: E402
from kibitz.press.fonts import font_for  # noqa: E402

MM = 72 / 25.4
YELLOW, RED, BLUE, GREEN, BACK, WHITE = (
    (255, 255, 0),
    (255, 0, 0),
    (0, 0, 255),
    (0, 255, 0),
    (0, 51, 0),
    (255,) * 3,
)
MOTTO = "The whole fare."


def pages(match=None, **job):
    printed = press.pdf(match or kibitz.start(FERRY, seed=1), press.Job(**job))
    return list(pypdfium2.PdfDocument(printed.data))


def text(page):
    return " ".join(page.get_textpage().get_text_range().split())


def colours(page):
    """The colour at a point of a page, in millimetres."""
    image = page.render(scale=4 / MM).to_pil().convert("RGB")
    return lambda x, y: image.getpixel((int(4 * x), int(4 * y)))


@pytest.fixture(scope="module")
def plain():
    return pages()


def test_the_booklet_comes_first_and_every_front_is_on_an_odd_page(plain):
    assert all(part in text(plain[0]) for part in ("Coins × 12", "Boats × 2", "6-sided dice: 2"))
    assert "One coin" in text(plain[1]) and "Row as far as you like." in text(plain[2])
    captions = [re.search("Ferry · (.*)", text(page))[1] for page in plain[3:]]
    blank = "This side stays blank"
    assert captions == [
        *(blank, "Coins", "Backs", "Coins · Aid", "Backs"),
        *(
            each
            for n in ((1, 1), (1, 2), (2, 1), (2, 2))
            for each in ("River: row {}, column {}".format(*n), blank)
        ),
        "Boats",
    ]
    assert {tuple(round(side / MM) for side in page.get_size()) for page in plain} == {(210, 297)}


def test_cards_come_in_their_quantities_at_63_by_88(plain):
    names = text(plain[4]) + text(plain[6])
    assert [names.count(name) for name in ("Penny", "Groat", "Crown", "Remember")] == [4, 4, 4, 2]
    at = colours(plain[4])  # Three by three in the middle of A4: from 10.5 to 199.5, and from 16.5 to 280.5.
    assert [at(x, 100) for x in (10, 11, 199, 200)] == [WHITE, YELLOW, YELLOW, WHITE]
    assert [at(50, y) for y in (16, 17, 280, 281)] == [WHITE, YELLOW, YELLOW, WHITE]
    assert min(at(x, 13) for x in (73.3, 73.5, 73.7)) < WHITE, "a crop mark"


def test_backs_are_mirrored(plain):
    front, back = colours(plain[6]), colours(plain[7])  # The second row has cards on its left only.
    assert front(40, 180) != WHITE == front(170, 180)
    assert (back(40, 180), back(170, 180)) == (WHITE, BACK)


def test_drawings_keep_their_styles_and_their_art(plain):
    assert colours(plain[4])(42, 45) == RED
    assert colours(plain[8])(105, 148) == BLUE
    token = colours(plain[-1])
    assert (token(22, 22), token(13, 13)) == (GREEN, WHITE)


def test_bleed_on_letter_without_backs():
    sheet = pages(paper="letter", bleed=True, backs=False, rulebook=False)[2]
    assert [round(side / MM, 1) for side in sheet.get_size()] == [215.9, 279.4]
    at = colours(sheet)  # Two turned cards across: the cut is at 16.95, and the bleed begins at 13.95.
    assert [at(x, 70) for x in (13.4, 14.5, 16.4, 17.5)] == [WHITE, YELLOW, YELLOW, YELLOW]


def test_low_ink_in_japanese():
    _, _, sheet, *_, tokens = pages(low_ink=True, backs=False, rulebook=False, lang="ja")
    assert colours(tokens)(22, 22) == GREEN
    at = colours(sheet)
    assert at(12, 100) == WHITE and 200 < at(42, 45)[1] < 255
    assert "ちりも積もれば山となる。" in text(sheet)


@pytest.mark.parametrize(("words", "reported"), [(60, False), (190, True)])
def test_long_text_is_shrunk_whole_and_reported_if_tiny(tmp_path, words, reported):
    match = redesigned(tmp_path, MOTTO, "ebb " * words + "LAST")
    printed = press.pdf(match, press.Job(backs=False, rulebook=False))
    page = pypdfium2.PdfDocument(printed.data)[2].get_textpage()
    index, _ = page.search("LAST").get_next()
    assert 297 - page.get_charbox(index)[1] / MM < 16.5 + 22 * 3.5 + 0.5, "the foot of the text's box"
    assert [note.partition(" to ")[0] for note in printed.notes] == ["Crown: the text was shrunk"] * reported
    assert all(tell(Translator(None, "es"), note).startswith("Crown: el texto") for note in printed.notes)


def test_a_cells_text_stays_text_and_its_picture_is_printed(tmp_path):
    match = redesigned(tmp_path, MOTTO, "<b>{{ 7 * 7 }}</b>", Image.new("RGB", (40, 25), (0, 255, 255)))
    sheet = pages(match, backs=False, rulebook=False)[2]
    assert "<b>{{ 7 * 7 }}</b>" in text(sheet)
    assert colours(sheet)(42, 45) == pytest.approx((0, 255, 255), abs=4)


def test_a_missing_glyph_is_an_error_that_names_a_font(tmp_path):
    with pytest.raises(press.PrintError, match=r"no installed font has .*U\+10FFFD"):
        pages(redesigned(tmp_path, MOTTO, "\U0010fffd"), rulebook=False)
    assert [font_for(each).partition(" (")[0] for each in "艦řЖก"] == [
        *("Noto Sans CJK JP", "Noto Sans", "Noto Sans", "Noto Sans Thai")
    ]


def test_a_game_with_no_templates_prints_its_cards():
    printed = " ".join(map(text, pages(kibitz.start(MAGPIES, seed=1), backs=False)[1:]))
    assert [printed.count(name) for name in ("Pearl", "Opal", "Ruby", "Guard", "Feather")] == [6, 4, 3, 4, 1]


def test_tabletop_simulator_finds_each_card_on_its_sheet():
    files = press.tts(kibitz.start(FERRY, seed=1), "https://example.org/ferry/").data
    saved = files["ferry.json"].decode()
    assert {*re.findall('"https://example.org/ferry/([^"]+)"', saved), "ferry.json"} == set(files) - {
        "rules.pdf"
    }
    deck, _, board, bag, *rest = json.loads(saved)["ObjectStates"]
    assert [each["Name"] for each in (board, bag, *rest)] == [
        "Custom_Tile",
        "Bag",
        "Die_6",
        "Die_6",
        "Custom_PDF",
    ]
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]] == [100, 101, 102] * 4
    sheet = deck["CustomDeck"]["1"]
    image = Image.open(io.BytesIO(files[sheet["FaceURL"].rpartition("/")[2]])).convert("RGB")
    width, height = image.width / sheet["NumWidth"], image.height / sheet["NumHeight"]
    assert width / height == pytest.approx(63 / 88, abs=0.002)
    places = [divmod(index, sheet["NumWidth"]) for index in range(4)]
    assert [image.getpixel((int(x * width) + 9, int(y * height) + 9)) for y, x in places] == [
        *[YELLOW] * 3,
        WHITE,
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--paper", "a3"], "choose a4 or letter"),
        (["--format", "png"], "choose pdf or tts"),
        (["--url", "https://example.org"], "only for --format tts"),
        (["--out", "absent/game.pdf"], "no such folder"),
        (["--out", "."], "is a folder"),
        (["--players", "9"], "cannot have 9 players"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(app, ["print", "unicornio", *arguments])
    assert (result.exit_code, cause in result.output, list(tmp_path.iterdir())) == (2, True, [])


def test_the_command_writes_a_pdf_or_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("kibitz.cli.options.game", lambda id: FERRY)
    for format in ("pdf", "tts"):
        result = CliRunner().invoke(app, ["print", "ferry", "--format", format, "--set", "purse=2"])
        assert result.exit_code == 0, result.output
    assert "Coins to start with: 2" in text(pypdfium2.PdfDocument(tmp_path / "ferry.pdf")[0])
    (rules,) = (tmp_path / "ferry-tts").glob("rules-*.pdf")
    assert rules.as_uri() in (tmp_path / "ferry-tts/ferry.json").read_text()
    assert rules.read_bytes() == rules.with_name("rules.pdf").read_bytes()
    CliRunner().invoke(app, ["print", "ferry", "--format", "tts", "--out", "my hra č"])
    assert "/my hra č/cards-01-" in (tmp_path / "my hra č/ferry.json").read_text("utf-8")


def test_only_a_changed_picture_gets_a_new_address_in_the_simulator(tmp_path):
    before, after = (
        {name for name in press.tts(match, "https://example.org").data if name.endswith(".png")}
        for match in (kibitz.start(FERRY), redesigned(tmp_path, MOTTO, "Half the fare."))
    )
    assert [name[:9] for name in after - before] == ["cards-01-"] and len(after) == len(before)


def test_a_right_to_left_text_ends_on_its_left(tmp_path):
    page = pages(redesigned(tmp_path, MOTTO, "שלום!"), backs=False, rulebook=False)[2].get_textpage()
    mark, letter = (page.get_charbox(page.search(each).get_next()[0])[0] for each in "!ם")
    assert mark < letter


def test_only_what_changed_is_printed(tmp_path):
    cover, *_, cards = pages(redesigned(tmp_path, MOTTO, "Half the fare."), only_changed=True, backs=False)
    assert "Boats" not in text(cover)
    assert "Half the fare." in text(cards)
    with pytest.raises(press.PrintError, match="prints nothing that the game's own does not"):
        pages(only_changed=True)


def test_an_edition_is_named_on_the_cover_and_can_be_printed_as_an_upgrade():
    cover, *rest = map(text, pages(kibitz.start(FERRY, edition="second"), only_changed=True, backs=False))
    assert "Second edition" in cover and "Coins × 4" in cover
    assert "Coins to start with" not in cover  # which is the edition's own, and so not changed
    assert ["".join(rest).count(name) for name in ("Shilling", "Penny")] == [4, 0]
