"""A game's advice for bots: what its `bots/strategy.py` defines, and `Game.strategy()` returns."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from copy import copy
from itertools import zip_longest
from random import Random
from typing import Any, Generic, Self, TypeAlias, TypeVar

from kibitz.bots.model import Model
from kibitz.engine import Ask, Option, Seat, State

S = TypeVar("S", bound=State[Any, Any])

Plan: TypeAlias = tuple[Option, ...]
"""One seat's consecutive choices. It is followed for as long as its next option is legal."""


class Strategy(ABC, Generic[S]):
    """Only `rate` is required. No method is called for an ask with one option.

    Except in `credence` and `prospects`, which get imagined games, a strategy reads a face only through what
    `ask.seat` has seen (`seen_face`, `seen_faces`, `could_be`, `Secret.seen`). It never lets a handle or the
    order of a hand matter, takes chance from `rng` alone, and keeps nothing between calls but caches of pure
    functions.
    """

    effort = 200
    """Simulations for a `strong` decision. The slowest should take about a second at most."""

    horizon: int | None = None
    """Rounds after which a rollout stops and is judged. None plays to the end; with a model, one round."""

    breadth = 4
    """How many options the default `candidates` offers."""

    carelessness = 0.25
    """How often the default `choose_easy` takes the second or third best option."""

    margin = 1.0
    """By how many standard errors a plan must beat the first candidate before `strong` prefers it."""

    patience = 24
    """How often the search passes through a later decision before it tries other candidates there."""

    deals = 1
    """How many deals the search may go through for a world in which it puts some `credence`."""

    glance: int | None = None
    """After so many worlds the search drops a plan as soon as it is clearly no better than the best.

    It saves most of the time where `prospects` vary smoothly. Where they are mostly 0 or 1, leave it None.
    """

    value_model: Model | None = None
    """What judges a position in place of `prospects`. A bot sets it, to the one for the edition in play."""

    def using(self, model: Model | None) -> Self:
        """The same advice with another model."""
        if model in (None, self.value_model):
            return self
        twin = copy(self)
        vars(twin)["value_model"] = model
        return twin

    @abstractmethod
    def rate(self, s: S, ask: Ask, rng: Random) -> Sequence[float]:
        """How good each of `ask.options` looks. Only the order matters."""

    def choose(self, s: S, ask: Ask, rng: Random) -> Option:
        """The `normal` bot's choice."""
        ratings = self.rate(s, ask, rng)
        best = max(ratings)
        tied = [option for option, rating in zip(ask.options, ratings, strict=True) if rating == best]
        return tied[0] if len(tied) == 1 else rng.choice(tied)

    def choose_easy(self, s: S, ask: Ask, rng: Random) -> Option:
        """The `easy` bot's choice: it pursues the goal, with a beginner's slips."""
        if rng.random() < self.carelessness:
            return rng.choice(self.ranked(s, ask, rng)[1:3])
        return self.choose(s, ask, rng)

    def choose_quickly(self, s: S, ask: Ask, rng: Random) -> Option:
        """The choice in a rollout. Override it if something much cheaper plays nearly as well."""
        return self.choose(s, ask, rng)

    def candidates(self, s: S, ask: Ask, rng: Random) -> Sequence[Plan]:
        """The plans worth searching, the likeliest first. With only one, `strong` does not search."""
        return [(option,) for option in self.ranked(s, ask, rng)[: self.breadth]]

    def next_best(self, s: S, ask: Ask, rng: Random) -> Sequence[Option]:
        """All options, in the order in which a hint offers those that the search did not try."""
        return self.ranked(s, ask, rng)

    def credence(self, s: S, seat: Seat) -> float:
        """From 0 to 1, how well a world that a seat has imagined fits the way its rivals have played."""
        return 1.0

    def far_enough(self, start: S, s: S) -> bool:
        """Whether a rollout stops here: by default when the same turn comes round, `horizon` rounds on."""
        if self.horizon is None and not self.value_model:
            return False
        beyond = s.round - start.round - (1 if self.horizon is None else self.horizon)
        return beyond > 0 or (beyond == 0 and s.active == start.active)

    def prospects(self, s: S) -> Sequence[float] | None:
        """Each seat's chance to win an unfinished imagined game, from 0 to 1. None goes by `Game.scores`.

        In a game with payoffs it is the payoff to expect, where 0 and 1 are the ends of `Game.payoff_range`.
        """
        return self.value_model.chances(s) if self.value_model else None

    def ranked(self, s: S, ask: Ask, rng: Random) -> list[Option]:
        """The options from best to worst, ties in a random order."""
        keys = [(-rating, rng.random()) for rating in self.rate(s, ask, rng)]
        return [ask.options[index] for index in sorted(range(len(keys)), key=keys.__getitem__)]


class Unadvised(Strategy[Any]):
    """For a game with no strategy: every option is a candidate, and rollouts are random.

    Each verb gets an equal chance. Otherwise a lone "challenge" would be lost among thirty ways to raise.
    """

    patience = 1
    margin = 0.0

    def rate(self, s: Any, ask: Ask, rng: Random) -> Sequence[float]:
        return [0] * len(ask.options)

    def choose(self, s: Any, ask: Ask, rng: Random) -> Option:
        return rng.choice(rng.choice(_by_verb(ask.options)))

    choose_quickly = choose

    def candidates(self, s: Any, ask: Ask, rng: Random) -> Sequence[Plan]:
        rounds = zip_longest(*_by_verb(self.ranked(s, ask, rng)))
        return [(option,) for options in rounds for option in options if option]


def _by_verb(options: Sequence[Option]) -> list[list[Option]]:
    verbs: dict[str, list[Option]] = {}
    for option in options:
        verbs.setdefault(option[0], []).append(option)
    return list(verbs.values())
