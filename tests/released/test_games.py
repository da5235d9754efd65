"""A game in another package keeps working. `games/0.1.0` holds what that release's `kibitz new` wrote."""

import re
import shutil
from importlib import import_module
from pathlib import Path

import pytest

from kibitz.table import page, render
from kibitz.testing import cases, conform, position, put

FIRST_GAMES = Path(__file__).parent / "games" / "0.1.0"


@pytest.fixture
def game(monkeypatch):
    monkeypatch.syspath_prepend(FIRST_GAMES)
    return import_module("old_auction").GAME


def test_a_game_in_one_file_conforms(game):
    assert {case.players for case in cases(game)} == {2, 3, 4, 5}
    for case in cases(game):
        conform(case)


def test_a_game_in_one_file_draws_its_table(game):
    html = page(position(game, lambda s: put(s, "dragon", s.hands[0])), 0, "en")
    assert 'data-option="bid dragon"' in html
    assert "Strength 9, gold 8." in html


@pytest.fixture
def extended(tmp_path, monkeypatch):
    """Gives that game under another name, with more members and a presenter."""

    def extend(members="", presenter=None, board=""):
        name = re.sub(r"\W", "_", tmp_path.name)
        folder = shutil.copytree(FIRST_GAMES / "old_auction", tmp_path / name)
        source = (folder / "__init__.py").read_text("utf-8")
        (folder / "__init__.py").write_text(source.replace("\nGAME =", f"{members}\n\nGAME ="), "utf-8")
        if presenter:
            (folder / "table").mkdir()
            (folder / "table" / "__init__.py").write_text(presenter)
            (folder / "table" / "fragments.py").write_text("")
            (folder / "table" / "table.html").write_text(board)
        monkeypatch.syspath_prepend(tmp_path)
        return import_module(name).GAME

    return extend


OWN_MEMBERS = """
    words = ("cat", "dog")
    editions = ("pocket", "deluxe")
    goal_cards = ("dragon",)

    def features(self):
        return ["road", *self.words]

    @staticmethod
    def payoff_range(gold, rounds):
        return gold * rounds

    def routine(self, s):
        return "sell"
"""


def test_a_game_keeps_its_own_members_where_game_has_since_gained_their_names(extended):
    with pytest.warns(UserWarning, match="does not fit Game") as caught:
        game = extended(OWN_MEMBERS)
    assert len(caught) == 6
    conform(next(iter(cases(game))))
    assert "data-option" in page(position(game), 0, "en")
    assert (game.features(), game.payoff_range(2, 3)) == (["road", "cat", "dog"], 6)
    assert game.editions == ("pocket", "deluxe")


OWN_HELPERS = """
from . import fragments

HELPERS = dict.fromkeys(["note", "slot", "each", "edition", "rule_text", "rule_settings", "send"], "mine")
HELPERS["suit"] = lambda: "hearts"

def warning(view):
    return f"{view['deck']} left"

def present(scene):
    return {"said": warning(scene.view)}
"""


def test_a_table_keeps_its_own_helpers_where_kibitz_has_since_gained_their_names(extended):
    board = "{{ note }} {{ suit() }} {{ slot }} {{ said }} {{ card('dragon') }} {{ ui.rule('SB-1') }}"
    match = position(extended(presenter=OWN_HELPERS, board=board))
    with pytest.warns(UserWarning, match="table.warning does not fit"):
        regions = render(match, 0, "en")
    assert regions["board"].startswith(f"mine hearts mine {match.view(0)['deck']} left")
    assert "Strength 9, gold 8." in regions["board"] and "data-option" in regions["prompt"]
    assert "SB-1" in regions["rule:SB-1"] and "data-option" in page(match, 0, "en")


OWN_CACHE = """
DRAWN = {}
HELPERS = {"once": lambda macro: DRAWN.get("html") or DRAWN.setdefault("html", macro())}
"""
CACHED_BOARD = """
{% macro part() %}
  <i {{ zoom("dragon") }} {{ choose(options[0]) }}></i>{{ ui.rule("SB-1") }}
  {% call ui.dialog("more", "Bids & more", open=true) %}{{ ui.count(options[1], "Bid", 1) }}{% endcall %}
{% endmacro %}
{{ once(part) }}
"""


def test_what_a_table_takes_from_a_cache_of_its_own_counts_as_placed(extended):
    match = position(extended(presenter=OWN_CACHE, board=CACHED_BOARD), seed=1)
    drawn, recalled = render(match, 0), render(match, 0)
    assert drawn == recalled and {"card:dragon", "rule:SB-1"} <= recalled.keys()
    assert re.findall('data-option="([^"]+)"', recalled["prompt"]) == list(map(str, match.options[2:]))
    assert recalled["prompt"].count("Bids &amp; more") == 1
