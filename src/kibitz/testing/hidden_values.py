"""Finds a secret that `imagine` does not deal afresh, such as dice or a sealed bid kept plainly in the state.

A game is played on twice from one moment, with one roll or one choice changed. If a seat comes to a decision
without having noticed, the change is a secret from it, and the worlds that it imagines must be the same.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from kibitz.bots.strategy import Unadvised
from kibitz.engine import Match, Option, Seat, Secret, Zone
from kibitz.engine.opening import Opening
from kibitz.testing.nudging import Nudge, Nudged
from kibitz.testing.positions import keys
from kibitz.testing.verdicts import Nonconformance, difference, require

LATER_TRIES = 2  # of each prompt and each line that takes chance, besides the first for each player
FOLLOWED = 40  # steps for which a change is followed
MOST_PLAYOUTS = 40
SHORT_PLAYOUT, SHORT_SEARCH, LONG_SEARCH = 20, 40, 1500  # in steps
ADVICE = (
    "Keep a hidden value in an `s.secret(name, owner)`, filled by its `roll`, `pick`, `choose` or `seal`, "
    "and keep no copy of it in the state or across a `yield`. Keep hidden cards in zones, even those that "
    "are left out. If it is meant to be public, show it in the view or `tell` it"
)


class Change(NamedTuple):
    step: int  # the choice that is changed or leads to the draw; -1 for a draw before the first
    what: str
    draw: int | None = None


def check_hidden_values(opening: Opening, choices: Sequence[Option], rng: Random) -> None:
    plain = Nudged(**vars(opening), nudge=Nudge())
    match = Match(plain, narrate=True)
    match.forks_each_round = True
    for change in sorted(_changes(plain, choices, rng), key=lambda change: change.step):
        while match.step < change.step:
            match.choose(choices[match.step])
        true, twin, seats = match.fork(), match.fork(), set(range(match.players))
        told = len(match.state.log) if change.step >= 0 else 0
        if change.draw is None:
            seats.discard(match.seat or 0)
            true.choose(choice := choices[change.step])
            twin.choose(rng.choice([option for option in match.options if option != choice]))
        elif change.step < 0:
            twin = Match(Nudged(**vars(opening), nudge=Nudge(change.draw, rng.getrandbits(32))), narrate=True)
        else:
            for each, nudge in ((true, Nudge()), (twin, Nudge(change.draw, rng.getrandbits(32)))):
                each._act(nudge)
                each.choose(choices[change.step])
        since = told, len(match.state.cards.trail) if change.step >= 0 else 0
        _follow(true, twin, choices[change.step + 1 :][:FOLLOWED], seats, since, change, rng)


def _changes(opening: Nudged, choices: Sequence[Option], rng: Random) -> Iterator[Change]:
    match, found = Match(opening), defaultdict[str, list[Change]](list)
    for step in range(-1, len(choices)):
        if step >= 0:
            if match.ask and len(match.options) > 1:
                what = f"the answer to {match.ask.prompt!r}"
                found[what].append(Change(step, what))
            match.choose(choices[step])
        for draw in match.state.chance.trail:
            found[draw.line].append(Change(step, f"the outcome of chance in {draw.line}", draw.number))
        match.state.chance.trail.clear()
    for changes in found.values():
        first, later = changes[: match.players], changes[match.players :]
        for change in first + rng.sample(later, min(LATER_TRIES, len(later))):
            # One draw may hold every seat's dice, and a change to a seat's own tells it nothing of the rest.
            yield from [change] * (1 if change.draw is None else 2)


def _follow(
    true: Match,
    twin: Match,
    coming: Sequence[Option],
    unaware: set[Seat],
    since: tuple[int, int],
    change: Change,
    rng: Random,
) -> None:
    read = [since[0]] * 2
    for choice in (*coming, None):
        for seat in sorted(unaware):
            lines = [_lines(true, seat, read[0]), _lines(twin, seat, read[1])]
            _check_log(true, twin, seat, lines)
            if lines[0] != lines[1] or _known(true, seat, since[1]) != _known(twin, seat, since[1]):
                unaware.remove(seat)
            elif true.seat == seat and len(true.options) > 1:
                _check_worlds(true, twin, seat, change, rng)
                unaware.remove(seat)
        if choice is None or not unaware or choice not in twin.options:
            return
        read = [len(true.state.log), len(twin.state.log)]
        true.choose(choice)
        twin.choose(choice)


def _lines(match: Match, seat: Seat, since: int) -> list[dict[str, Any]]:
    entries = [entry for entry in match.state.log[since:] if entry.audience >> seat & 1]
    return [entry.line(1 << seat, 1 << match.players) for entry in entries]


def _known(match: Match, seat: Seat, since: int) -> list[Any]:
    """All that a seat is shown, and all that the engine takes it to know."""
    cards = match.state.cards
    return [
        match.view(seat),
        keys(match) if match.seat == seat else None,
        cards.seen_by(seat, since),
        [cards.seen_cards(zone, seat) for zone in cards.zones],
        [sorted(sorted(cards.ruled_out(card)) for card in zone) for zone in cards.zones],
        [list(map(cards.audience, zone)) for zone in cards.zones if not zone.place.is_hand],
        [(secret.seen(seat), secret.audience) for secret in cards.secrets],
    ]


def _check_log(true: Match, twin: Match, seat: Seat, lines: list[list[dict[str, Any]]]) -> None:
    """No line repeats the value of a secret that its reader has not seen."""
    for pair in zip(true.state.cards.secrets, twin.state.cards.secrets, strict=False):
        values = [list(each.value) if isinstance(each.value, tuple) else each.value for each in pair]
        if values[0] == values[1] or any(each.audience >> seat & 1 for each in pair):
            continue
        for one, other in zip(*lines, strict=False):
            require(
                all([arg, other["args"].get(name)] != values for name, arg in one["args"].items()),
                f"the event {one['event']} tells seat {seat} the secret {pair[0].name}, which it has not "
                "seen. Tell the secret itself as a parameter of the kind SECRET, or `reveal` it first",
            )


def _check_worlds(true: Match, twin: Match, seat: Seat, change: Change, rng: Random) -> None:
    """A difference in the state may show only in a rare result. One in a local ends with the turn."""
    played = 0
    for number in range(MOST_PLAYOUTS):
        seed = rng.getrandbits(32)
        worlds = [match.imagine(seat, seed) for match in (true, twin)]
        one, other = (_contents(vars(world.state), world) for world in worlds)
        kept = [f"`s.{name}`" for name in one if one[name] != other.get(name)]
        steps = LONG_SEARCH if kept else SHORT_PLAYOUT
        met = [_met(world, seat, seed, steps, all_views=not number) for world in worlds]
        if met[0] != met[1]:
            where = f" in {', '.join(kept)}" if kept else ""
            raise Nonconformance(
                f"at step {true.step}, seat {seat} has not been shown {change.what}, yet `imagine` keeps it"
                f"{where}, so bots can see it: {difference(met[0], met[1])}. {ADVICE}"
            )
        played += len(met[0]["options"])
        if played >= (LONG_SEARCH if kept else SHORT_SEARCH):
            return


def _contents(value: Any, match: Match) -> Any:
    """Part of a state, with what lies in each zone and secret in place of the thing itself."""
    if isinstance(value, Zone):
        return match.state.cards.faces(value)
    if isinstance(value, Secret):
        return value.value
    if isinstance(value, dict):
        return {key: _contents(item, match) for key, item in value.items()}
    return [_contents(item, match) for item in value] if isinstance(value, list | tuple) else value


def _met(world: Match, seat: Seat, seed: int, steps: int, all_views: bool) -> dict[str, Any]:
    """What a search could meet in an imagined world. Views are costly, so only a few are taken."""
    rng, options = Random(seed), list[Sequence[Option]]()
    views = [world.view(rival) for rival in world.state.rivals(seat)] if all_views else []
    while world.ask and len(options) < steps:
        options.append(world.options)
        world.choose(Unadvised().choose(world.state, world.ask, rng))
        if len(options) == world.players:
            views.append(world.view(seat))
    return {"views": views, "options": options, "end": world.view(seat)}
