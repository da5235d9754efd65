"""Advice for bots. The thinking is in `advice/`, beginning with `wishes.py`."""

from collections.abc import Sequence
from random import Random

from kibitz.bots import Plan, Strategy
from kibitz.engine import Ask, Option
from kibitz.titles.traders.advice import plans, standing
from kibitz.titles.traders.advice.style import EASY, NORMAL, QUICK
from kibitz.titles.traders.advice.wishes import decide, wishes
from kibitz.titles.traders.state import Table


class Merchant(Strategy[Table]):
    """Its choices need no chance, as the dice and the decks give every game its own course."""

    effort = 96
    horizon = 2
    margin = 0.7

    def rate(self, s: Table, ask: Ask, rng: Random) -> Sequence[float]:
        ranks = list(dict.fromkeys(wishes(s, ask, NORMAL)))
        return [-ranks.index(option) if option in ranks else -len(ranks) for option in ask.options]

    def choose(self, s: Table, ask: Ask, rng: Random) -> Option:
        return decide(s, ask, NORMAL)

    def choose_easy(self, s: Table, ask: Ask, rng: Random) -> Option:
        return decide(s, ask, EASY)

    def choose_quickly(self, s: Table, ask: Ask, rng: Random) -> Option:
        return decide(s, ask, QUICK)

    def candidates(self, s: Table, ask: Ask, rng: Random) -> Sequence[Plan]:
        return plans.candidates(s, ask)

    def prospects(self, s: Table) -> Sequence[float]:
        return standing.chances(s)
