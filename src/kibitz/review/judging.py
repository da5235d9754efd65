"""Whether a move was a mistake, by what its seat knew.

A *move* is a seat's consecutive choices until it learns something or another seat is asked, such as a card
with its target. Its rivals are the plans that `strong` would have weighed at each of those choices. They race
against the move in imagined worlds, and the winner is measured again in fresh ones, as it won partly by luck.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random

from kibitz.bots import Plan
from kibitz.bots.chances import PlanValue, plan_values
from kibitz.bots.levels import LONGEST_PLAN, bot, outlook, strategy_of
from kibitz.engine import Match, Option, Seat
from kibitz.review.findings import DIGITS, LEAST_LOSS, Mistake

SURE = 2.0  # standard errors that a loss must be beyond
HEATS = (12, 6, 3, 1)  # the plans that may go on from each heat of the race
FEWEST_WORLDS = 4  # of the first heat; each later one doubles the worlds so far
UNSEEN = 0.15  # the size of a swing that a heat's few worlds may have missed
AS_GOOD = 0.02  # a plan this near the best is shown instead, if it changes less of the move
FINALS = (32, 32, 64, 128)  # fresh worlds for the winner, until the verdict is clear
ENOUGH = 3  # or until they are so many times `strong`'s effort, which is small where a rollout is slow


@dataclass
class _Rival:
    """A plan, with its results against the move in each batch of worlds."""

    plan: Plan
    batches: list[tuple[int, PlanValue]] = field(default_factory=list)

    @property
    def worlds(self) -> int:
        return sum(worlds for worlds, _ in self.batches)

    @property
    def chance(self) -> float:
        return sum(worlds * value.chance for worlds, value in self.batches) / self.worlds

    @property
    def gain(self) -> float:
        return sum(worlds * value.gain for worlds, value in self.batches) / self.worlds

    @property
    def error(self) -> float:
        squares = sum(
            n * ((n - 1) * each.error**2 + (each.gain - self.gain) ** 2) for n, each in self.batches
        )
        return sqrt(squares / (self.worlds - 1) / self.worlds)

    @property
    def hope(self) -> float:
        """A gain that it may well have."""
        return self.gain + self.error + UNSEEN / self.worlds


def move_of(match: Match, choices: Iterator[Option | str]) -> Plan:
    """As many of these choices as make up the asked seat's move. They are played on the match."""
    seat, move = match.seat, list[Option]()
    assert seat is not None
    outset = _knowledge(match, seat)
    for choice in choices:
        option = next((each for each in match.options if choice in (each, str(each))), None)
        if option is None:
            break
        move.append(option)
        match.choose(option)
        if match.ask is None or match.ask.prompt.window or _knowledge(match, seat) != outset:
            break
    return tuple(move)


def judge(match: Match, move: Plan) -> Mistake | None:
    """The mistake in the asked seat's move, if there is one. Nothing that it has not seen can change this."""
    rng = Random(f"{match.state.round} {list(map(str, move))}")
    plan = _race(match, move, [_Rival(plan) for plan in _rivals(match, move, rng)], rng)
    if plan is None:
        return None
    best = _Rival(_carried_on(match, plan, rng))
    for worlds in FINALS:
        _measure(match, move, [best], worlds, rng)
        is_clear = abs(best.gain - LEAST_LOSS) > SURE * best.error + UNSEEN / best.worlds
        if is_clear or best.worlds >= ENOUGH * strategy_of(match.game).effort:
            break
    loss, same = round(best.gain, DIGITS), _shared(move, plan)
    if loss < LEAST_LOSS or loss <= SURE * best.error:
        return None
    return Mistake(
        match.step + same,
        match.state.round,
        played=tuple(map(str, move[same:])),
        plan=tuple(map(str, best.plan[same:])),
        chance=round(best.chance, DIGITS),
        loss=loss,
        error=round(best.error, DIGITS),
    )


def _rivals(match: Match, move: Plan, rng: Random) -> list[Plan]:
    """Each begins as the move does, and parts from it at one of its choices."""
    world, strategy, found = match.imagine(match.seat, 0), strategy_of(match.game), list[Plan]()
    for made, option in enumerate(move):
        if world.ask is None or option not in world.options:
            break
        if len(world.options) > 1:
            usual, *others = (move[:made] + plan for plan in strategy.candidates(world.state, world.ask, rng))
            # A rollout's quick advice may not finish what it begins: it might buy a module and never fit it.
            found += [_carried_on(match, usual, rng) if _parts(move, usual) else usual, *others]
        world.choose(option)
    return [plan for plan in dict.fromkeys(found) if _parts(move, plan)]


def _race(match: Match, move: Plan, rivals: list[_Rival], rng: Random) -> Plan | None:
    """The likeliest plan to show up the move; None as soon as none may."""
    effort = strategy_of(match.game).effort
    worlds = max(FEWEST_WORLDS, effort // 4 // (len(rivals) + 1))
    for places in HEATS:
        if not rivals:
            return None
        _measure(match, move, rivals, worlds, rng)
        worlds = rivals[0].worlds
        rivals = sorted((each for each in rivals if each.hope >= LEAST_LOSS), key=lambda each: -each.gain)
        near = [each for each in rivals if each.gain >= rivals[0].gain - AS_GOOD]
        rivals[: len(near)] = sorted(near, key=lambda each: -_shared(move, each.plan))
        del rivals[max(1, min(places, effort // worlds - 1)) :]  # no later heat costs more than a search
        if len(rivals) == 1 and rivals[0].gain - rivals[0].error >= LEAST_LOSS:
            break
    return rivals[0].plan if rivals else None


def _measure(match: Match, move: Plan, rivals: Sequence[_Rival], worlds: int, rng: Random) -> None:
    plans = [move, *(rival.plan for rival in rivals)]
    _, *values = plan_values(match, plans, worlds=worlds, seed=rng.getrandbits(64))
    for rival, value in zip(rivals, values, strict=True):
        rival.batches.append((worlds, value))


def _carried_on(match: Match, plan: Plan, rng: Random) -> Plan:
    """The plan as a whole move, so that what is measured is what the player is shown."""
    world, player = match.imagine(match.seat, 0), bot("normal", rng.getrandbits(32))

    def choices() -> Iterator[Option]:
        yield from plan
        for _ in range(LONGEST_PLAN):
            yield player.choose(world)

    whole = move_of(world, choices())
    return max(plan, whole, key=len)


def _parts(move: Plan, plan: Plan) -> bool:
    return _shared(move, plan) < min(len(move), len(plan))


def _shared(these: Plan, those: Plan) -> int:
    """How many choices two plans begin with alike."""
    pairs = zip(these, those, strict=False)
    return next((n for n, (this, that) in enumerate(pairs) if this != that), min(len(these), len(those)))


def _knowledge(match: Match, seat: Seat) -> tuple[object, ...]:
    secrets = match.state.cards.secrets
    return outlook(match, seat), [secret.seen(seat) for secret in secrets if secret.owner != seat]
