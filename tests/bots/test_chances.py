import pytest

import kibitz
from kibitz.bots.chances import plan_values, win_chances
from kibitz.testing import play_out
from tests.bots.test_levels import win_or_lose
from tests.sample import GAME

OWN = ["unicornio", "traders", "pocket-war", "detectives"]


def plan(match, key):
    return tuple(option for option in match.options if str(option) == key)


def blunder(match):
    return next((option,) for option in match.options if str(option) != "bank ruby")


def test_plans_are_weighed_against_the_first():
    match = win_or_lose(GAME)
    bad, good = plan_values(match, [blunder(match), plan(match, "bank ruby")])
    assert (bad.gain, bad.error, good.chance) == (0, 0, 1)
    assert good.gain == pytest.approx(1 - bad.chance) and good.gain > 3 * good.error


def test_a_plan_must_begin_with_an_option():
    with pytest.raises(kibitz.IllegalChoice, match="one of the options"):
        plan_values(win_or_lose(GAME), [()])


@pytest.mark.parametrize("game", OWN)
def test_chances_add_up_and_end_as_the_result(game):
    match = play_out(kibitz.start(game, 2, seed=1), "normal", steps=60)
    assert sum(win_chances(match)) == pytest.approx(1) and min(win_chances(match)) > 0
    play_out(match, "normal")
    assert win_chances(match) == [seat in match.result.winners for seat in (0, 1)]
