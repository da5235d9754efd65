"""Whatever a file holds, it is read or refused: never a crash, and what is read survives a record."""

import csv
import io
import json
import os
import zipfile
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import kibitz
from kibitz.content import export_folder, export_workbook, from_rows, load, read_upload
from kibitz.engine import ContentError
from tests.content.helpers import CARDS, GAME, ods, ods_row, picture, upload, zipped

quick = settings(
    max_examples=int(os.environ.get("KIBITZ_EXAMPLES", 60)),
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
SCRAPS = st.sampled_from(
    [b",", b";", b'"', b"\n", b"\r", b"\0", b"\xe8", b"9", b" ", b"id", b"sep=", b"<", b"-"]
)
EDITS = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 9), SCRAPS | st.binary(max_size=4)), max_size=4)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["en", "id", ""]), inner),
    max_leaves=4,
)
BOOKS = {
    "kit.xlsx": export_workbook(GAME)["kit.xlsx"],
    "kit.ods": ods(ods_row("id", "power"), ods_row("x", 1), ods_row(repeated=9000)),
}


def damaged(data, edits):
    for where, length, scrap in edits:
        at = int(where * len(data))
        data = data[:at] + scrap + data[at + length :]
    return data


def read_or_refused(game, files):
    try:
        content = read_upload(game, files.items()).content
    except ContentError as refusal:
        assert refusal.problems
        assert game is GAME or "cannot be built" not in str(refusal)
    else:
        assert from_rows(game, json.loads(json.dumps(content.rows))).digest == content.digest


@quick
@given(EDITS, st.sampled_from(["utf-8", "utf-16", "cp1250"]))
def test_a_damaged_csv_file(edits, encoding):
    read_or_refused(GAME, {"cards.csv": damaged(CARDS.encode(encoding), edits)})


@quick
@given(EDITS, st.sampled_from(sorted(BOOKS)), st.integers(0, 20))
def test_a_damaged_workbook(edits, name, which):
    archive = zipfile.ZipFile(io.BytesIO(BOOKS[name]))
    parts = {part: archive.read(part) for part in archive.namelist()}
    part = sorted(parts)[which % len(parts)]
    read_or_refused(GAME, {name: zipped({**parts, part: damaged(parts[part], edits)})})
    read_or_refused(GAME, {name: damaged(BOOKS[name], edits)})


@quick
@given(EDITS, st.sampled_from(["PNG", "JPEG", "WEBP"]))
def test_a_damaged_picture(edits, kind):
    read_or_refused(
        GAME, {"cards.csv": b"id,power,picture\nx,1,a.png", "a.png": damaged(picture(kind=kind), edits)}
    )


@pytest.mark.parametrize("game", kibitz.games().values(), ids=repr)
@settings(quick, max_examples=quick.max_examples // 3)
@given(data=st.data(), edits=EDITS)
def test_each_games_own_files_and_maps_damaged(game, data, edits):
    file = data.draw(st.sampled_from(sorted(game.content_files)))
    read_or_refused(game, {file: damaged((game.folder / "content" / file).read_bytes(), edits)})


@quick
@given(
    st.sampled_from(sorted(load(GAME).rows["cards.csv"][0])),
    JSON,
    st.sampled_from(sorted(GAME.content_files)),
)
def test_any_json_in_a_record(field, value, file):
    rows = json.loads(json.dumps(load(GAME).rows))
    rows["cards.csv"][0][field] = value
    for edited in (rows, {**load(GAME).rows, file: value}, value):
        with suppress(ContentError):
            content = from_rows(GAME, edited)
            assert from_rows(GAME, content.rows).digest == content.digest


@quick
@given(st.text(st.sampled_from("\"',;\t|=+-# aé狼_x0D") | st.characters(codec="utf-8"), max_size=12))
def test_any_name_that_is_read_survives_both_exports(name):
    text = io.StringIO()
    csv.writer(text).writerows([["id", "name_en", "power"], ["x", name, 1]])
    try:
        content = upload(text.getvalue()).content
    except ContentError as refusal:
        assert "unprintable" in str(refusal)
        return
    for export in (export_folder, export_workbook):
        assert read_upload(GAME, export(GAME, content).items()).content.rows == content.rows
