import pytest

import kibitz
from tests.bots.test_levels import win_or_lose
from tests.sample import Greed, Magpies


class Narrow(Magpies):
    def strategy(self):
        strategy = Greed()
        strategy.breadth = self.breadth
        return strategy


@pytest.mark.parametrize(("breadth", "searched"), [(1, 0), (2, 2), (3, 3)])
def test_only_what_was_searched_has_a_chance_and_it_comes_first(breadth, searched):
    game = Narrow()
    game.breadth = breadth
    advice = kibitz.bot("strong", seed=1).advise(win_or_lose(game))
    assert str(advice[0].option) == "bank ruby"
    assert [each.chance is not None for each in advice] == [True] * searched + [False] * (3 - searched)


@pytest.mark.parametrize("game", ["unicornio", "traders", "pocket-war", "detectives"])
def test_a_hint_offers_the_best_few_from_what_the_seat_knows(game):
    def strong():
        return kibitz.bot("strong", seed=1, effort=4)

    match, normal = kibitz.start(game, 2, seed=1), kibitz.bot("normal", seed=1)
    while not match.over and match.step < 150:
        if match.step % 5 == 0:
            advice = strong().advise(match)
            options = [each.option for each in advice]
            assert len(set(options)) == len(options) == min(3, len(match.options))
            assert set(options) <= set(match.options) and options[0] == strong().choose(match)
            assert advice == strong().advise(match.imagine(match.seat, 1))
        match.choose(normal.choose(match))
