"""What `kibitz publish` writes, and where it will not."""

import gzip
import json
import re
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from kibitz.engine import BadSetup
from kibitz.engine.registry import find
from kibitz.publish import bundle, folder, runtime
from tests.cli.helpers import ok, refusal
from tests.publish.host import PYODIDE, pyodide


def test_a_game_is_small_and_whole_and_asks_for_nothing_from_elsewhere(tmp_path):
    ok("publish", "unicornio", "--out", tmp_path, "--runtime", pyodide())
    files = [file for file in tmp_path.rglob("*") if file.is_file()]
    assert sum(len(gzip.compress(file.read_bytes(), 1)) for file in files) < 12_000_000
    for page in tmp_path.glob("*.html"):
        html = page.read_text("utf-8")
        assert "jsdelivr" not in html
        addresses = set(re.findall(r' (?:href|src|action)="([^"#?]+)', html))
        missing = {each for each in addresses if each[:5] != "data:" and not (tmp_path / each).is_file()}
        assert not missing, page.name
    assert "Español" in (tmp_path / "unicornio.rules.first.es.html").read_text("utf-8")
    names = ZipFile(next(tmp_path.glob("code-*/python.zip"))).namelist()
    assert not [name for name in names if re.match("kibitz/(server|lab|titles/traders)", name)]


def test_an_edition_and_its_settings_are_all_that_is_offered(tmp_path):
    ok("publish", "unicornio", "--out", tmp_path, "--edition", "first", "--set", "target=400")
    form = (tmp_path / "unicornio.new.html").read_text("utf-8")
    assert re.search(r'name="setting-target"[^>]* value="400"', form) and 'name="edition"' not in form
    assert f"{runtime.CDN}/pyodide.asm.wasm" in form and not list(tmp_path.glob("pyodide*"))
    listed = next(tmp_path.glob("app-*/listings.json")).read_bytes()
    assert json.loads(listed) == {"unicornio": {"first": {"rows": None, "settings": {"target": 400}}}}


def test_the_pinned_pyodide_is_the_one_that_is_tested():
    assert (
        json.loads((PYODIDE.parents[1] / "package.json").read_text())["devDependencies"]["pyodide"]
        == runtime.VERSION
    )


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["chess"], "there is no game"),
        (["unicornio", "--set", "target=1"], "target"),
        (["unicornio", "--edition", "ninth"], "ninth"),
        (["--set", "target=400"], "are for one game"),
        (["unicornio", "--runtime", Path(__file__).parent], "it has no pyodide.mjs"),
    ],
)
def test_bad_input_writes_nothing(tmp_path, arguments, told):
    assert told in refusal("publish", *arguments, "--out", tmp_path / "site")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "inventory", [None, b"", b"[]", folder.inventory(["../mine.txt"]), folder.inventory(["."])]
)
def test_only_an_earlier_publication_is_overwritten(tmp_path, inventory):
    (out := tmp_path / "site").mkdir()
    for mine in (out / "index.html", tmp_path / "mine.txt"):
        mine.write_text("mine")
    if inventory is not None:
        (out / folder.INVENTORY).write_bytes(inventory)
    assert "not an earlier publication" in refusal("publish", "unicornio", "--out", out)
    assert "is a file" in refusal("publish", "unicornio", "--out", mine)
    assert (out / "index.html").read_text() == mine.read_text() == "mine"


def test_publishing_again_replaces_our_files_and_keeps_the_others(tmp_path):
    folder.write(tmp_path, {"app-1/a/b.js": b"1", "index.html": b"1"})
    (tmp_path / "CNAME").write_text("mine")
    folder.write(tmp_path, {"app-2/b.js": b"2", "index.html": b"2"})
    assert {each.name for each in tmp_path.iterdir()} == {"CNAME", "app-2", "index.html", folder.INVENTORY}
    with pytest.raises(BadSetup, match="CNAME is in the way"):
        folder.write(tmp_path, {"index.html": b"3", "CNAME": b"3"})
    assert (tmp_path / "index.html").read_text() == "2" and (tmp_path / "CNAME").read_text() == "mine"


def test_a_game_s_libraries_go_with_it_unless_they_are_compiled(monkeypatch):
    game = find("pocket-war")
    monkeypatch.setattr(bundle, "LIBRARIES", ("segno",))
    assert "segno/__init__.py" in ZipFile(BytesIO(bundle.bundle([game]))).namelist()
    monkeypatch.setattr(bundle, "LIBRARIES", ("pydantic",))
    with pytest.raises(BadSetup, match="pydantic-core has compiled code"):
        bundle.bundle([game])


def test_a_designers_cards_are_not_credited_to_kibitz(tmp_path):
    ok("content", "export", "traders", cards := tmp_path / "cards")
    (cards / "cities.csv").write_bytes((cards / "cities.csv").read_bytes().replace(b"Thule", b"Ultima"))
    ok("publish", "traders", "--content", cards, "--out", tmp_path / "site")
    for name in ("index.html", "traders.rules.html"):
        html = (tmp_path / "site" / name).read_text("utf-8")
        assert "a designer’s own version" in html and "are ours" not in html
