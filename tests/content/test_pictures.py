import base64
import io
import json

import pytest
from PIL import Image

from kibitz.content import from_rows, load
from kibitz.content.pictures import unpack
from kibitz.engine import ContentError
from tests.content.helpers import GAME, errors, picture, upload


def with_picture(cell):
    return f"id,power,picture\nx,1,{cell}\n"


def stored(cell, **files):
    return upload(with_picture(cell), **files).content.built["x"].picture


def test_a_row_names_one_of_the_games_drawings():
    assert stored("paw") == "paw"
    assert errors(with_picture("paws"))[0].endswith("no drawing called 'paws'; did you mean 'paw'?")


def test_a_picture_travels_in_the_rows():
    content = upload(with_picture(r"C:\Art\Cat.PNG"), cat_png=picture()).content
    again = from_rows(GAME, json.loads(json.dumps(content.rows)))
    assert unpack(again.built["x"].picture) == ("png", picture())


def test_a_photograph_is_made_small_turned_upright_and_loses_its_notes():
    notes = Image.Exif()
    notes[0x0112], notes[0x013B] = 6, "the photographer"
    _, data = unpack(stored("cat.jpg", cat_jpg=picture((1500, 1000), "JPEG", exif=notes)))
    assert Image.open(io.BytesIO(data)).size == (500, 750)
    assert b"photographer" not in data


def test_a_cell_cannot_reach_outside_the_folder(tmp_path):
    (tmp_path / "private.png").write_bytes(picture())
    (tmp_path / "game").mkdir()
    (tmp_path / "game" / "cards.csv").write_text(with_picture("../private.png"))
    with pytest.raises(ContentError, match=r"no picture called 'private\.png'"):
        load(GAME, tmp_path / "game")


def test_files_that_are_not_pictures(monkeypatch):
    monkeypatch.setattr("PIL.ImageFile.LOAD_TRUNCATED_IMAGES", True)  # as it is once the press is imported
    assert "save it as PNG" in errors(with_picture("cat.svg"))[0]
    assert "is damaged" in errors(with_picture("cat.png"), cat_png=b"<svg onload='alert(1)'/>")[0]
    assert "is damaged" in errors(with_picture("cat.png"), cat_png=picture((99, 99))[:60])[0]
    assert "25,000,000 pixels" in errors(with_picture("cat.png"), cat_png=picture((6000, 6000), mode="1"))[0]


@pytest.mark.parametrize(
    "value",
    [
        "/etc/cat.png",
        "data:image/svg+xml;base64,PHN2Zy8+",
        "data:image/png;base64,PHN2Zy8+",
        "data:image/png;base64,A",
        "data:image/jpeg;base64," + base64.b64encode(picture()).decode(),
        "data:image/png;base64," + base64.b64encode(picture()).decode() + '" onerror="alert(1)',
    ],
    ids=range(6),
)
def test_a_record_holds_only_drawings_and_raster_data(value):
    rows = json.loads(json.dumps(load(GAME).rows))
    rows["cards.csv"][0]["picture"] = value
    with pytest.raises(ContentError, match="row 2, column picture"):
        from_rows(GAME, rows)
