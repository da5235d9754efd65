"""Every installed game passes the conformance suite and replays its golden records."""

from importlib.metadata import entry_points
from pathlib import Path

import pytest

import kibitz
from kibitz.engine.registry import GROUP, find
from kibitz.testing import Case, cases, check_golden, conform

GAMES = list(kibitz.games().values())
OWN = [game for game in GAMES if game.package.startswith("kibitz.")]


@pytest.mark.parametrize("id", sorted(entry_points(group=GROUP).names))
def test_an_installed_game_loads(id):
    """`kibitz.games()` leaves out a game that does not, and so would the tests below."""
    assert find(id) in GAMES


@pytest.mark.parametrize("case", [case for game in GAMES for case in cases(game)], ids=str)
def test_conformance(case):
    """The many cases that change one setting get the costly checks half as often as the editions do."""
    conform(case, **{"moments": 2, "twins": 1} if case.settings else {})


def golden_cases(game):
    """The fewest players, the most, every choice of setting changed at once, and each later edition."""
    changed = {name: setting.choices[1] for name, setting in game.settings.items() if setting.choices}
    counts = sorted({game.players[0], game.players[-1]})
    return [
        *(pytest.param(Case(game, n), f"{game.id}-{n}p", id=f"{game.id}-{n}p") for n in counts),
        pytest.param(
            Case(game, game.default_players, changed), f"{game.id}-rulings", id=f"{game.id}-rulings"
        ),
        *(
            pytest.param(
                Case(game, each.default_players, edition=id), f"{game.id}-{id}", id=f"{game.id}-{id}"
            )
            for id, each in game.editions.items()
            if each.based_on
        ),
    ]


@pytest.mark.parametrize(("case", "name"), [case for game in OWN for case in golden_cases(game)])
def test_golden_record(case, name):
    check_golden(case, Path(__file__).parent / "golden" / name)
