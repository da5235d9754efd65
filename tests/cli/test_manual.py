"""The manual's examples run, its links lead somewhere, and its lists are whole."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

import kibitz
from tests.cli.helpers import ok
from tests.support import require_module

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize(
    ("page", "needs"), [("api.md", []), ("review.md", []), ("research.md", ["pettingzoo", "pyspiel"])]
)
def test_the_python_examples(page, needs):
    for module in needs:
        require_module(module)
    failed, tried = doctest.testfile(
        str(DOCS / page), module_relative=False, encoding="utf-8", optionflags=doctest.ELLIPSIS
    )
    assert tried > 0 == failed


def test_the_command_lines(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    commands = re.findall(r"(?m)^kibitz (.*)", (DOCS / "api.md").read_text("utf-8"))
    assert commands
    for command in commands:
        assert ok(*shlex.split(command))


@pytest.mark.parametrize("game", kibitz.games().values(), ids=repr)
def test_the_designers_page_names_each_games_files(game):
    if game.package.startswith("kibitz."):
        (row,) = re.findall(rf"(?m)^\| `{game.id}` \|(.*)", (DOCS / "designing.md").read_text("utf-8"))
        assert set(re.findall(r"`(\w+)`", row)) == {Path(file).stem for file in game.content_files}


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    links = [
        (page, *link)
        for page in [DOCS.parent / "README.md", *DOCS.rglob("*.md")]
        for link in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page))
    ]
    assert links
    for page, file, anchor in links:
        target = page.parent / file if file else page
        assert target.exists(), f"{page.name} links to {file}"
        assert not anchor or anchor in anchors(target), f"{page.name} links to {file}#{anchor}"
