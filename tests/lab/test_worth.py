"""Restricted play finds a worth that is known, and the restricted bot does not stumble."""

import dataclasses
import json

import pytest

import kibitz
from kibitz.bots import ActionKind, Strategy
from kibitz.bots.restricted import action_kinds
from kibitz.engine import PASS, Ask, Prompt, Verb
from tests.sample import ACTION, known
from tests.support import require_module

require_module("polars")

from kibitz.lab.arena import arena  # noqa: E402
from kibitz.lab.experiment import Experiment  # noqa: E402
from kibitz.lab.findings import judge  # noqa: E402
from kibitz.lab.outcomes import play  # noqa: E402
from kibitz.lab.runner import Runner  # noqa: E402
from kibitz.lab.summary import Summary  # noqa: E402
from kibitz.lab.worth import worths  # noqa: E402
from tests.lab.test_commands import QUICK, run  # noqa: E402

HERE = Runner(jobs=1)
VERBS = DRAW_GUN, SHOOT, SHOP, BUY, LEAVE, DIG, BOW, WAVE = [
    Verb(name) for name in ("draw-gun", "shoot", "shop", "buy", "leave", "dig", "bow", "wave")
]
FOLLOW_UP = Prompt("follow-up")


class InOrder(Strategy):
    def rate(self, s, ask, rng):
        return [-place for place in range(len(ask.options))]


class Duel(known.Simple):
    """Greet for nothing, and then add to a die: 3 by shooting, 2 by buying or 1 by digging."""

    id = "duel"
    first_choices = (DRAW_GUN, SHOP, DIG)

    def turn(self, s):
        s.round = 1
        for seat in s.seats:
            s.active = seat
            yield Ask(seat, FOLLOW_UP, [BOW[()], WAVE[()]])
            s.points[seat] = (yield from self.bonus(seat)) + s.roll(seat)
        s.end(s.leaders(s.points), "points")

    def bonus(self, seat):
        while True:
            (verb,) = yield Ask(seat, ACTION, [*(verb[()] for verb in self.first_choices), PASS])
            if verb == "draw-gun":
                yield Ask(seat, FOLLOW_UP, [SHOOT[()]])
                return 3
            if verb != "shop":
                return int(verb == "dig")
            if (yield Ask(seat, FOLLOW_UP, [BUY[()], LEAVE[()]])) == BUY[()]:
                return 2

    def strategy(self):
        return InOrder()


class Market(Duel):
    first_choices = (SHOP, DIG)


def restricted(game, name, **more):
    return dataclasses.replace(Experiment.checked(game, rotate=True, **more), without=name)


def test_a_known_worth_is_matched_and_an_idle_verb_is_worth_nothing():
    tried = Experiment.checked(Duel())
    shoot, bow = weighed = worths(tried, ["bow", "shoot"], 600, HERE)
    # With one point less, a die wins 10 times in 36 and ties 5.
    assert shoot.estimate().low < 1 / 2 - 12.5 / 36 < shoot.estimate().high < shoot.estimate().low + 0.08
    assert bow.estimate()[:3] == pytest.approx((0, -3 / 600, 3 / 600))
    (finding,) = judge(Summary(tried), weighed).findings
    assert finding.text.startswith(
        "Choosing “bow” is worth nothing: a player who never chooses “bow” wins as often."
    )


def test_a_few_games_call_nothing_worthless_and_say_how_many_would_do():
    tried = Experiment.checked(Duel())
    verdict = judge(Summary(tried), worths(tried, ["bow"], 20, HERE))
    (doubt,) = [doubt for doubt in verdict.doubts if doubt.kind == "worth"]
    assert (verdict.findings, doubt.subjects) == ([], ["Choosing “bow”"])
    assert judge(Summary(tried), worths(tried, ["bow"], doubt.games_needed, HERE)).findings


@pytest.mark.parametrize("level", ["normal", "strong"])
@pytest.mark.parametrize(
    ("game", "verb", "steps"), [(Duel, "shoot", ["shop", "buy"]), (Market, "buy", ["dig"])]
)
def test_a_move_that_would_end_in_the_barred_verb_is_not_begun(game, verb, steps, level):
    outcome = play(restricted(game(), verb, bots=[level], effort=40), 0)
    assert (outcome.steps[1 : len(steps) + 1], outcome.forced) == (steps, 0)


def test_a_kind_that_bars_only_the_end_of_a_move_does_not_loop():
    class Careless(Market):
        def action_kinds(self):
            return [ActionKind("buying", "Buying", "buys", lambda s, ask, option: option == BUY[()])]

    steps = play(restricted(Careless(), "buying"), 0).steps
    assert steps.index("dig") < 6


def test_what_cannot_be_avoided_is_not_weighed():
    tried = Experiment.checked(known.FirstSix())
    verdict = judge(Summary(tried), worths(tried, ["pass"], 200, HERE))
    assert (verdict.findings, "forced" in [doubt.kind for doubt in verdict.doubts]) == ([], True)


def test_a_game_that_names_no_kinds_has_its_verbs():
    assert {verb.name for verb in VERBS} <= action_kinds(Duel()).keys() - {"pass", "done"}


def test_the_arena_moves_the_restricted_bot_along_with_its_level():
    standings = arena(restricted(Duel(), "shoot", bots=["normal", "random"]), 400, HERE)
    assert list(standings.rates()) == ["normal without shoot", "random"]
    assert standings.worth.free.value > standings.worth.restricted.value > 0.5


@pytest.mark.parametrize(
    ("game", "name"), [(id, name) for id, game in kibitz.games().items() for name in action_kinds(game)]
)
def test_no_kind_of_ours_is_taken_by_a_bot_that_may_not(game, name):
    tried = restricted(game, name, players=2)
    outcome, kind = play(tried, 0), action_kinds(tried.game)[name]
    assert (outcome.crash, outcome.forced, bool(outcome.winners)) == (None, 0, True)
    match = kibitz.replay(tried.record(0, []))
    for step in outcome.steps:
        option = next(option for option in match.options if str(option) == step)
        assert match.seat != 0 or not kind.bars(match.state, match.ask, option)
        match.choose(option)


def test_a_trader_who_never_attacks_is_offered_no_weapon_by_its_own_plans():
    from kibitz.titles.traders.bots import investing

    s = kibitz.start("traders", seed=1).state
    s.market = tuple(id for id, row in s.content.modules.items() if row.attack)
    style = action_kinds(kibitz.games()["traders"])["attack"].strategy.normal
    assert s.market
    assert set(s.market).isdisjoint(dict(investing.for_sale(s, 0, style)))


def test_the_commands_give_each_worth(tmp_path):
    totals = json.loads(run(f"playtest unicornio --worth --games 6 {QUICK} --json --out {tmp_path}").stdout)
    assert {name: each["games"] for name, each in totals["worth"].items()} == dict.fromkeys(
        ["attack", "lightning", "power"], 6
    )
    assert "Playing lightning" in (tmp_path / "report.html").read_text("utf-8")
    standings = json.loads(run(f"arena unicornio --without attack --games 6 {QUICK} --json").stdout)
    assert list(standings["wins"]) == ["normal without attack", "normal"]
    assert standings["worth"] == totals["worth"]["attack"]
    assert "choose attack, lightning, power, " in run("arena unicornio --without fly", 2).stderr
