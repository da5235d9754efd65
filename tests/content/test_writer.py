import csv
import io
import json
import zipfile

import pytest

import kibitz
from kibitz.content import export_folder, export_workbook, from_rows, load, read_upload
from kibitz.content.differences import changes
from kibitz.engine import ContentError
from tests.content.helpers import CARDS, GAME, picture, upload

EXPORTS = pytest.mark.parametrize("export", [export_folder, export_workbook])
FORMULAS = 'id,power,name_en,quip_en\na,-1,=1+1,@SUM(A1)\nb,1,-2 to all,+3\nc,1,\'\'=x,"say ""hi"""\n'


@EXPORTS
@pytest.mark.parametrize("game", kibitz.games().values(), ids=repr)
def test_each_game_reads_its_own_export_back(game, export):
    reading = read_upload(game, export(game).items())
    assert reading.content.rows == load(game).rows
    assert not reading.warnings
    assert from_rows(game, dict(reversed(load(game).rows.items()))).digest == load(game).digest


@EXPORTS
def test_formulas_and_pictures_come_back_as_they_were(export):
    for content in (upload(FORMULAS).content, upload("id,power,picture\nx,1,a.png", a_png=picture()).content):
        assert read_upload(GAME, export(GAME, content).items()).content.rows == content.rows


def test_no_exported_cell_is_a_formula():
    content = upload(FORMULAS).content
    rows = list(csv.DictReader(io.StringIO(export_folder(GAME, content)["cards.csv"].decode("utf-8-sig"))))
    assert [(row["name_en"], row["quip_en"], row["power"]) for row in rows[:2]] == [
        ("'=1+1", "'@SUM(A1)", "-1"),
        ("'-2 to all", "'+3", "1"),
    ]
    book = zipfile.ZipFile(io.BytesIO(export_workbook(GAME, content)["kit.xlsx"]))
    assert b"=1+1" in book.read("xl/sharedStrings.xml")
    assert not any(b"<f>" in book.read(name) for name in book.namelist())


def test_the_reference_explains_columns_and_effects():
    lines = export_folder(GAME)["reference.csv"].decode().splitlines()
    assert "cards.csv,power,a whole number from -5 up to 5000,an error,How hard it hits." in lines
    assert "cards.csv,effect,burn,,Burn `power` cards of a rival's deck." in lines
    assert "cards.csv,quick,yes or no,no," in lines
    assert "any,picture,paw,,One of the game's drawings." in lines


def test_changes_are_told_by_row_and_column():
    edited = upload(CARDS.replace(",2,3,burn", ",2,4,").replace("hare,", "fox,"), map_txt=b"~~ ..\n^^\n")
    assert changes(load(GAME), edited.content) == [
        "cards.csv: removed hare",
        "cards.csv: wolf: power 3 → 4, effect burn → (empty)",
        "cards.csv: added fox",
        "map.txt: changed line 2",
    ]


@pytest.mark.parametrize(
    ("field", "value", "error"),
    [
        ("power", 9999, "not between"),
        ("power", "3", "wrong type"),
        ("power", True, "wrong type"),
        ("copies", None, "wrong type"),
        ("name", {"english": "x"}, "wrong type"),
        ("suits", ["green"], "'green' is not known"),
        ("city", "praha", "'praha' is not known"),
        ("powre", 1, "did you mean 'power'"),
    ],
)
def test_a_records_rows_are_checked_as_strictly(field, value, error):
    rows = json.loads(json.dumps(load(GAME).rows))
    assert from_rows(GAME, rows) is load(GAME)
    rows["cards.csv"][0][field] = value
    with pytest.raises(ContentError, match=error):
        from_rows(GAME, rows)
