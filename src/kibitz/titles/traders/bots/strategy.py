"""Advice for bots. What they choose is decided in `policy.py`."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from kibitz.bots import Plan, Strategy
from kibitz.engine import Ask, Option
from kibitz.titles.traders.bots import plans
from kibitz.titles.traders.bots.policy import decide, ranked_options
from kibitz.titles.traders.bots.style import EASY, NORMAL, QUICK, STRONG
from kibitz.titles.traders.rules.state import TradersState


class TradersStrategy(Strategy[TradersState]):
    """Its choices need no chance, as the dice and the decks give every game its own course."""

    effort = 96
    horizon = 2
    glance = 8
    margin = 0.7

    def __init__(self, **tastes: Any) -> None:
        """`tastes` are fields of `Style` that hold at every level."""
        self.normal, self.easy, self.quick, self.strong = (
            replace(style, **tastes) if tastes else style for style in (NORMAL, EASY, QUICK, STRONG)
        )

    def rate(self, s: TradersState, ask: Ask, rng: Random) -> Sequence[float]:
        ranks = list(dict.fromkeys(ranked_options(s, ask, self.normal)))
        return [-ranks.index(option) if option in ranks else -len(ranks) for option in ask.options]

    def choose(self, s: TradersState, ask: Ask, rng: Random) -> Option:
        return decide(s, ask, self.normal)

    def choose_easy(self, s: TradersState, ask: Ask, rng: Random) -> Option:
        return decide(s, ask, self.easy)

    def choose_quickly(self, s: TradersState, ask: Ask, rng: Random) -> Option:
        return decide(s, ask, self.quick)

    def candidates(self, s: TradersState, ask: Ask, rng: Random) -> Sequence[Plan]:
        return plans.candidates(s, ask, self.strong)
