"""Who is likely to win a game that is under way, and what a choice does to that.

In a game with payoffs a chance is the payoff to expect, where 0 and 1 are the ends of `Game.payoff_range`.
A seed gives the same figures on any machine, and no function changes the match.
"""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from kibitz.bots.levels import asked, strategy_for
from kibitz.bots.model import Model
from kibitz.bots.search import Trial, try_in_a_world
from kibitz.bots.strategy import Plan, Strategy
from kibitz.bots.tree import Node, outcome
from kibitz.engine import IllegalChoice, Match


class PlanValue(NamedTuple):
    plan: Plan
    chance: float  # that the asked seat wins after it
    gain: float  # over the first of the plans that were compared, in the same worlds with the same dice
    error: float  # the gain's standard error: a gain under twice this may be luck


def needs_imagining(strategy: Strategy[Any]) -> bool:
    """Only written `prospects` do. Scores are public, and a seat's features hold only what it has seen."""
    return not strategy.value_model and type(strategy).prospects is not Strategy.prospects


def win_chances(match: Match, model: Model | None = None) -> list[float]:
    """Each seat's chance to win: by a model, or the strategy's `prospects`, or a guess from `Game.scores`.

    Each seat is judged by what it knows, since what it holds and has found out is part of how it stands. So
    the result is for onlookers who may know all hands, and not for a seat.
    """
    strategy = strategy_for(match, model)
    if match.over or not needs_imagining(strategy):
        return outcome(match, strategy)
    if not match.game.has_secrets:
        return outcome(match.imagine(None, 0), strategy)
    own = [outcome(match.imagine(seat, 0), strategy)[seat] for seat in range(match.players)]
    return [chance / sum(own) for chance in own] if any(own) else own


def plan_values(match: Match, plans: Sequence[Plan], *, worlds: int = 32, seed: int = 0) -> list[PlanValue]:
    """How the asked seat does after each plan, by what it knows. They keep their order.

    A plan is followed while its options are legal, and the bots' quick advice plays on from there. So give
    a whole move: a purchase with its payment, or a card with its target.
    """
    seat, strategy, rng = asked(match).seat, strategy_for(match), Random(seed)
    if not all(plan and plan[0] in match.options for plan in plans):
        raise IllegalChoice("a plan must begin with one of the options")
    trials = [Trial(plan, Node(seat)) for plan in plans]
    for _ in range(worlds):
        try_in_a_world(match, seat, trials, strategy, rng)
    return [PlanValue(trial.plan, trial.mean, *trial.gain_over(trials[0])) for trial in trials]
