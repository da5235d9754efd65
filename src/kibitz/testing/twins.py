"""The twin test, which finds the leaks that `imagine` cannot.

Whatever the rules worked out from a hidden face before `imagine` dealt afresh is the same in both worlds.
So a game is played again from the start with two cards exchanged that a seat has not seen. Until that seat
is shown something different, or a recorded choice is no longer legal, it must notice nothing.
"""

from collections.abc import Sequence
from random import Random
from typing import Any

from kibitz.engine import Match, Option, RulesError, Seat
from kibitz.engine.opening import Opening
from kibitz.testing.positions import keys
from kibitz.testing.probes import page
from kibitz.testing.verdicts import require_same
from kibitz.testing.watching import CannotExchange, Mark, Watched, WatchedCards

PLAYOUTS, PLAYOUT_STEPS = 6, 30
FULL_VIEWS = 60  # views are compared at about this many steps of a long game, and asks at all of them


def check_twin(opening: Opening, choices: Sequence[Option], rng: Random) -> None:
    seat = rng.choice([*range(opening.players)] * 2 + [None])
    choices = choices[: round(len(choices) * rng.random() ** 2)]  # early on, more is unseen
    rehearsal = Match(Watched(**vars(opening)))
    for choice in choices:
        rehearsal.choose(choice)
    if not (pair := _unseen_pair(rehearsal.state.cards, seat, rng)):
        return
    true = Match(Watched(**vars(opening)), narrate=True)
    try:
        twin = Match(Watched(**vars(opening), exchange=pair), narrate=True)
        true.forks_each_round = twin.forks_each_round = True
        _play_alike(true, twin, choices, seat, rng)
    except RulesError as error:
        if not isinstance(error.__cause__, CannotExchange):
            raise


def _unseen_pair(cards: WatchedCards, seat: Seat | None, rng: Random) -> tuple[Mark, Mark] | None:
    """Two different cards of one deal that the seat never saw; if possible, a rival has seen the first."""
    seen = {sighting.mark for sighting in cards.trail if sighting.observers >> cards.observer(seat) & 1}
    in_play = {sighting.mark for sighting in cards.trail if sighting.observers}
    faces = {mark: cards.face(card) for card, mark in cards.marks.items() if mark not in seen}
    marks = sorted(faces)
    rng.shuffle(marks)
    for first in sorted(marks, key=lambda mark: mark not in in_play) if rng.random() < 0.8 else marks:
        for second in marks:
            if first.deal == second.deal and faces[first] != faces[second]:
                return first, second
    return None


def _play_alike(true: Match, twin: Match, choices: Sequence[Option], seat: Seat | None, rng: Random) -> None:
    fault = f"seat {seat} can tell that two cards which it has not seen were exchanged"
    stride = 1 + len(choices) // FULL_VIEWS
    playouts = 0
    checked = [0, 0]
    for step in range(len(choices) + 1):
        trails = [
            match.state.cards.seen_by(seat, since) for match, since in zip((true, twin), checked, strict=True)
        ]
        if trails[0] != trails[1]:
            return
        checked = [len(match.state.cards.trail) for match in (true, twin)]
        where = f"at step {step}, {fault}"
        require_same(_asked(true, seat), _asked(twin, seat), f"{where}, by who is asked what")
        last = step == len(choices) or choices[step] not in twin.options
        if step % stride == 0 or last:
            require_same(true.view(seat), twin.view(seat), f"{where}, by its view")
        # Only the asked seat's imagined world can be played on: try a few, spread over the game.
        if last or (true.seat == seat and playouts * len(choices) <= PLAYOUTS * step):
            playouts += 1
            require_same(true.log(seat), twin.log(seat), f"{where}, by its log")
            seed = rng.getrandbits(32)
            require_same(_playout(true, seat, seed), _playout(twin, seat, seed), f"{where}, by imagining")
        if last:
            require_same(page(true, seat), page(twin, seat), f"{where}, by its page")
            return
        true.choose(choices[step])
        twin.choose(choices[step])


def _asked(match: Match, seat: Seat | None) -> tuple[Any, ...]:
    return match.ask and match.ask.public(), keys(match) if match.seat == seat else None


def _playout(match: Match, seat: Seat | None, seed: int) -> list[Any]:
    """All that a search could meet in an imagined world."""
    world, rng = match.imagine(seat, seed), Random(seed)
    met: list[Any] = [world.view(seat)]
    while world.options and len(met) < PLAYOUT_STEPS:
        met.append(keys(world))
        world.choose(rng.choice(world.options))
    return [*met, world.view(seat, all_cards=match.seat == seat)]
