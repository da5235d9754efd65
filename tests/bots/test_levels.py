from random import Random

import pytest

import kibitz
from kibitz.bots.search import credible_world, search
from kibitz.bots.strategy import Unadvised
from kibitz.engine import Match
from kibitz.testing import play_out, position, put
from tests.sample import GAME, Greed, Magpies


class Unaided(Magpies):
    def strategy(self):
        return None


class Contrary(Greed):
    """Advises the worst option first."""

    def rate(self, s, ask, rng):
        return [-rating for rating in super().rate(s, ask, rng)]

    def choose_quickly(self, s, ask, rng):
        return Greed().choose(s, ask, rng)

    breadth = 9


class Misadvised(Magpies):
    def strategy(self):
        return Contrary()


def win_or_lose(game):
    """Seat 0 wins now with its ruby, or seat 1 wins next."""

    def arrange(s):
        s.points[:] = [9, 11]
        put(s, "ruby", s.hands[0])
        for gem in ("pearl", "opal"):
            s.cards.reveal(put(s, gem, s.hands[1]))

    return position(game, arrange, players=2)


@pytest.mark.parametrize("game", [GAME, Unaided(), Misadvised()], ids=lambda game: type(game).__name__)
def test_strong_finds_the_win_whatever_it_is_advised(game):
    assert str(kibitz.bot("strong", seed=1).choose(win_or_lose(game))) == "bank ruby"


def test_a_hint_ranks_options_with_their_chances():
    advice = kibitz.bot("strong", seed=1).advise(win_or_lose(GAME))
    assert (str(advice[0].option), advice[0].chance, len(advice)) == ("bank ruby", 1.0, 3)
    assert advice[1].chance < 0.5


def test_a_game_with_no_strategy_gets_bots_that_beat_chance():
    wins = 0
    for seed in range(10):
        match = kibitz.start(Unaided(), 2, seed, {"target": 6})
        seats = [kibitz.bot(level, seed) for level in (["normal", "random"] * 2)[seed % 2 :]]
        while not match.over:
            match.choose(seats[match.seat].choose(match))
        wins += match.result.winners == (seed % 2,)
    assert wins >= 8


@pytest.mark.parametrize("level", ["random", "easy", "normal", "strong"])
def test_a_seed_decides_every_choice(level):
    one, other = (play_out(kibitz.start(GAME, seed=1), level, seed=2, steps=6) for _ in range(2))
    assert one.steps() == other.steps()


@pytest.mark.parametrize(
    ("effort", "seconds", "simulations"), [(60, 9, range(54, 61)), (3, 9, [2]), (60, -1, [0])]
)
def test_the_search_keeps_to_its_budget(effort, seconds, simulations):
    match, worlds = kibitz.start(GAME, seed=1), []

    def imagine(match, seat, seed):
        worlds.append(seed)
        return Match.imagine(match, seat, seed)

    plans = [(option,) for option in match.options]
    trials = search(match, 0, plans, Unadvised(), Random(1), effort=effort, seconds=seconds, imagine=imagine)
    assert sum(len(trial.shares) for trial in trials) in simulations
    assert len(worlds) == len(trials[0].shares), "all plans are tried in the same worlds"
    assert trials[0].plan in plans


@pytest.mark.parametrize(("doubted", "deals", "rubies"), [(1, 1, False), (0, 60, True)])
def test_worlds_are_dealt_again_until_the_strategy_believes_one(doubted, deals, rubies):
    def holds_a_ruby(s):
        return "ruby" in s.cards.faces(s.hands[1])

    strategy, match, rng = Greed(), kibitz.start(GAME, seed=1), Random(1)
    strategy.deals, strategy.credence = deals, lambda s, seat: 0.5 if holds_a_ruby(s) else doubted
    worlds = [credible_world(match, 0, strategy, rng, Match.imagine)[1] for _ in range(20)]
    assert all(holds_a_ruby(world.state) for world in worlds) == rubies


def test_a_forced_choice_is_not_searched(monkeypatch):
    def arrange(s):
        s.cards.move_all(s.hands[1], s.deck)
        put(s, "pearl", s.hands[1])

    match = position(GAME, arrange)
    match.choose("steal 1")
    monkeypatch.delattr("kibitz.bots.levels.search")
    assert str(kibitz.bot("strong").choose(match)) == "pass"


def test_an_unknown_bot_and_a_finished_game_are_refused():
    with pytest.raises(kibitz.BadSetup, match="the bots are random, easy, normal, strong"):
        kibitz.bot("grandmaster")
    with pytest.raises(kibitz.IllegalChoice, match="over"):
        kibitz.bot("easy").choose(play_out(kibitz.start(GAME, seed=1)))
