"""Our games are laid out alike, and are written with the names that anyone's game may use."""

import ast
from importlib import import_module

import pytest

import kibitz

OWN = [game for game in kibitz.games().values() if game.package.startswith("kibitz.")]
MODULES = "checks components effects options prepare rows settings setup sketch state strategy turn view"
FILES = [*(f"{name}.py" for name in [*MODULES.split(), "vocabulary", "words"]), "table/table.html"]


@pytest.mark.parametrize("game", OWN, ids=repr)
def test_a_folder_has_the_usual_parts(game):
    texts = [file for lang in game.languages for file in (f"locales/{lang}.ftl", f"rulebook/{lang}.md")]
    assert [part for part in [*FILES, *texts, "advice", "content"] if not (game.folder / part).exists()] == []


@pytest.mark.parametrize("game", OWN, ids=repr)
def test_a_game_imports_only_public_names(game):
    imported = {
        (node.module, alias.name)
        for file in game.folder.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("kibitz")
        for alias in node.names
        if not node.module.startswith(game.package)
    }
    assert {
        pair for pair in imported if pair[1] not in getattr(import_module(pair[0]), "__all__", ())
    } == set()
