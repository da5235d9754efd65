"""Designers keep what a release exported, so every later one must read it as it was meant.

`released/VERSION` holds each game's workbook and folder from `kibitz content export`, less `reference.csv`,
and the rows that `kibitz content check --json` read in them. `tests/released/make.py` adds one.
"""

import csv
import json
import shutil
from itertools import chain, repeat
from pathlib import Path

import pytest

import kibitz
from kibitz.content import from_rows, load, read, read_upload

EXPORTS = sorted((Path(__file__).parent / "released").glob("*/*.json"))


def test_the_first_release_is_there():
    first = {file.stem for file in EXPORTS if file.parent.name == "0.1.0"}
    assert first == {"detectives", "pocket-war", "traders", "unicornio"}


@pytest.mark.parametrize("file", EXPORTS, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_an_old_export_is_read_as_it_was_and_can_be_played(file):
    game, then = kibitz.games()[file.stem], json.loads(file.read_text("utf-8"))
    content = load(game, file.with_suffix(".xlsx"))
    assert content.rows == load(game, file.with_suffix("")).rows == from_rows(game, then).rows
    for name, held in then.items():
        now = content.rows[name]
        if not isinstance(held, str):  # A later release may add columns.
            now = [{column: row[column] for column in was} for row, was in zip(now, held, strict=True)]
        assert now == held

    match, player = kibitz.start(game, seed=1, content=content), kibitz.bot("easy", seed=1)
    while not match.over and match.step < 100:
        match.choose(player.choose(match))


FIRST_EXPORT = Path(__file__).parent / "released" / "0.1.0"
PROSE = ["Steals from a rival", "Sacks somebody", "Buys a round"]


def edited(folder, game, file, title, cells, reference=True):
    """The first release's export, with one more column."""
    shutil.copytree(FIRST_EXPORT / game, folder, dirs_exist_ok=True)
    rows = list(csv.reader((folder / file).read_text("utf-8-sig").splitlines()))
    with (folder / file).open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows(
            [*row, cell] for row, cell in zip(rows, chain([title], cells, repeat("")), strict=False)
        )
    if reference:
        (folder / "reference.csv").write_text("file,column,takes,if empty,meaning\n")
    return kibitz.games()[game], folder


@pytest.mark.parametrize(("game", "file"), [("unicornio", "actions"), ("traders", "modules")])
def test_an_old_file_is_known_by_its_columns_though_the_game_has_gained_some(game, file):
    text = (FIRST_EXPORT / game / f"{file}.csv").read_bytes()
    header, first, rest = text.split(b"\n", 2)
    copy = b"\n".join([header, b"mine," + first.partition(b",")[2], first, rest])
    rows = read_upload(kibitz.games()[game], [("final.csv", copy)]).content.rows
    assert rows[f"{file}.csv"][0]["id"] == "mine"


@pytest.mark.parametrize(
    ("game", "file", "title", "warned"),
    [
        ("unicornio", "actions.csv", "mobility", "meant to be 'ability'"),
        ("unicornio", "actions.csv", "Ability", "taken for your own notes"),
        ("unicornio", "characters.csv", "CEO ability", "taken for your own notes"),
        ("detectives", "perks.csv", "earned", "taken for your own notes"),
    ],
)
def test_a_designers_own_column_is_still_passed_over(tmp_path, game, file, title, warned):
    game, folder = edited(tmp_path, game, file, title, PROSE)
    reading = read(game, folder)
    assert reading.content.rows == load(game, FIRST_EXPORT / game.id).rows
    assert warned in str(reading.warnings[0])


@pytest.mark.parametrize(
    ("cells", "reference"),
    [(["maybe"], True), (["maybe", "later", "yes"], True), (["maybe", "later"], False)],
    ids=["one slip", "a sound cell", "no export"],
)
def test_a_new_column_with_faults_is_not_taken_for_notes(tmp_path, cells, reference):
    with pytest.raises(kibitz.ContentError, match="'maybe' is neither yes nor no"):
        load(*edited(tmp_path, "detectives", "perks.csv", "earned", cells, reference))


def test_an_export_that_states_its_edition_has_no_notes_under_a_columns_name(tmp_path):
    (tmp_path / "edition.csv").write_text("id,value\nbased_on,first\n")
    with pytest.raises(kibitz.ContentError, match="both ability and effect"):
        load(*edited(tmp_path, "unicornio", "actions.csv", "ability", PROSE))
