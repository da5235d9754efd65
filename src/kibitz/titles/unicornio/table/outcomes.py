"""What would come of some choices, found by playing them on the imagined match."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from kibitz.abilities import Offer
from kibitz.engine import PASS, Match, Option
from kibitz.titles.unicornio.rules import vocabulary as say
from kibitz.titles.unicornio.rules.quantities import valuations

FOLLOW_UPS = (say.REDIRECT, say.SEARCH, say.REPLACE, say.RECOVER, say.SPY, say.KEEP, say.ARRANGE, say.ENLIST)


class Outcome(NamedTuple):
    worth: list[int]
    decks: list[int]
    settled: bool  # false if the card first asks for another choice
    rolled: bool  # so that this is only one of the ways in which it may go


def outcome(imagined: Match, options: Sequence[Option]) -> Outcome:
    """Once all that is announced has happened, if nobody answers it and no event strikes."""
    world = imagined.fork()
    world.state.settings = replace(world.state.settings, awesomic=False)
    world.choose_all(options)
    while world.ask and world.ask.prompt in (say.REACT, say.DISCARD):
        # A discard may be the price that comes before the effect. Which card goes changes no valuation.
        world.choose(PASS if world.ask.prompt is say.REACT else world.options[0])
    s, settled = (
        world.state,
        world.ask is None or not (world.ask.prompt in FOLLOW_UPS or isinstance(world.ask.options, Offer)),
    )
    now, then = s.chance.counters, imagined.state.chance.counters
    rolled = any(now.get(seat) != then.get(seat) for seat in s.seats)  # each seat has its own dice
    return Outcome(valuations(s), [len(deck) for deck in s.decks], settled, rolled)
