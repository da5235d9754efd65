"""Advice for bots: grow, hold back whoever leads, and keep lightning for when it matters."""

from collections.abc import Sequence
from math import copysign
from random import Random

from kibitz.abilities import Offer, price, rate
from kibitz.bots import Plan, Strategy
from kibitz.engine import PASS, Ask, Face, Option
from kibitz.titles.unicornio.bots import prices  # noqa: F401 (it prices the words)
from kibitz.titles.unicornio.bots.appraisal import CARD, Appraisal
from kibitz.titles.unicornio.rules import vocabulary as say
from kibitz.titles.unicornio.rules.aiming import TargetOptions
from kibitz.titles.unicornio.rules.effects import extra_play
from kibitz.titles.unicornio.rules.quantities import worth
from kibitz.titles.unicornio.rules.requirements import ready
from kibitz.titles.unicornio.rules.state import Announcement, UnicornioState
from kibitz.titles.unicornio.schema.components import ACTION, CardSpec

LIGHTNING_RESERVE = 70  # what a lightning card is worth unplayed
AIMED_RESERVE = 200  # and an action that could stop a win later, at a large table
POWER_RESERVE = 10
ONLY_CHANCE = 300  # what an ability for once a game is worth unused, with the whole game ahead
FREE = 10_000  # sets what does not use up the turn's play apart from what does
DOUBT, ENDGAME_DOUBT = 150, 300  # how far a rating may be out, and so what is worth searching


class UnicornioStrategy(Strategy[UnicornioState]):
    effort = 160
    breadth = 7
    glance = 8
    carelessness = 0.35
    margin = 0.5
    patience = 80

    def rate(self, s: UnicornioState, ask: Ask, rng: Random) -> Sequence[float]:
        opinion = Appraisal(s, ask.seat)
        if isinstance(aims := ask.options, TargetOptions):
            return [bounded(opinion.used(aims.use, aims.targets[aim])) for aim in aims]
        if isinstance(ask.options, Offer):
            return [bounded(each) for each in rate(opinion, ask.options)]
        return [rate_option(opinion, ask, option) for option in ask.options]

    def choose(self, s: UnicornioState, ask: Ask, rng: Random) -> Option:
        return PASS if nothing_at_stake(s, ask) else super().choose(s, ask, rng)

    def choose_easy(self, s: UnicornioState, ask: Ask, rng: Random) -> Option:
        """A beginner misjudges cards and misses chances to react, but does not throw lightning away."""
        if rng.random() >= self.carelessness:
            return self.choose(s, ask, rng)
        if ask.prompt.window:
            return PASS
        rated = self._best_first(s, ask, rng)
        return rng.choice([option for rating, option in rated[1:4] if rating > -FREE] or [rated[0][1]])

    def candidates(self, s: UnicornioState, ask: Ask, rng: Random) -> Sequence[Plan]:
        """The usual choice, and those others that an error in the ratings might be hiding."""
        if nothing_at_stake(s, ask):
            return [(PASS,)]
        doubt = ENDGAME_DOUBT if near_the_goal(s) else DOUBT
        (best, usual), *rest = self._best_first(s, ask, rng)
        if best > FREE + doubt:
            return [(usual,)]
        best_play = max(rating for rating, _ in [(best, usual), *rest] if abs(rating) < FREE)
        close = [
            option for rating, option in rest if rating > best_play - doubt or -FREE - doubt < rating <= -FREE
        ]
        return [(option,) for option in (usual, *close[: self.breadth - 1])]

    def far_enough(self, start: UnicornioState, s: UnicornioState) -> bool:
        """A rollout takes in the seat's next turn, and two rounds when somebody is close to the goal."""
        turns = s.calls - start.calls
        return turns > s.players and (turns >= 2 * s.players or not near_the_goal(start))

    def _best_first(self, s: UnicornioState, ask: Ask, rng: Random) -> list[tuple[float, Option]]:
        return sorted(zip(self.rate(s, ask, rng), ask.options, strict=True), key=lambda pair: -pair[0])


def reserve(s: UnicornioState, spec: CardSpec) -> float:
    """The worth of keeping an action for the leader. One that gives the turn's play back need not wait."""
    waits = spec.kind == ACTION and spec.played and spec.played.aim and not spec.played.has(extra_play)
    return AIMED_RESERVE * (1 - 1 / (s.players - 1)) if waits else 0


def near_the_goal(s: UnicornioState) -> bool:
    return any(startup.worth >= 0.65 * s.settings.target for startup in s.startups)


def nothing_at_stake(s: UnicornioState, ask: Ask) -> bool:
    """Lightning that answers nothing can as well wait for one's own turn, or for a threat."""
    if not ask.prompt.window or ask.seat in ask.threatens:
        return False
    specs = [s.content.specs[option[1]] for option in ask.options[:-1]]
    last_word = ask.prompt is say.CLOSING and ask.seat == s.active and s.content.has_changes
    return not any(spec.answers or (last_word and spec.played and spec.played.has(worth)) for spec in specs)


def rate_option(opinion: Appraisal, ask: Ask, option: Option) -> float:
    s, me = opinion.s, opinion.me
    match option:
        case ("play", face):
            spec = s.content.specs[face]
            if not spec.lightning:
                return bounded(opinion.best_play(spec) - reserve(s, spec))
            gains_by_waiting = spec.played and spec.played.aim
            return free(opinion.best_play(spec) - (LIGHTNING_RESERVE if gains_by_waiting else 0))
        case ("draw",):
            return bounded(opinion.drawn(me, 1))
        case ("power",) | ("use", _, _):
            use = ready(s, me)[option]
            time_left = min(opinion.time_left - 0.2, (s.settings.round_limit - s.round) / 8)
            waiting = ONLY_CHANCE * max(0, time_left) * (use.ability.timing == "once-a-game")
            return free(price(opinion, use) - POWER_RESERVE - waiting)
        case ("pick", face):
            return bounded(rate_pick(opinion, ask, face))
    return 0


def bounded(value: float) -> float:
    return value if abs(value) < FREE / 2 else copysign(FREE / 2, value)


def free(value: float) -> float:
    """What does not use up the turn's play comes first, if it is worth doing at all."""
    return value + FREE if value > 0 else value - FREE


def threats(opinion: Appraisal) -> list[Announcement]:
    return [each for each in opinion.s.announced if each.seat != opinion.me]


def rate_pick(opinion: Appraisal, ask: Ask, face: Face) -> float:
    spec = opinion.s.content.specs[face]
    if ask.prompt is say.ENLIST:
        return opinion.gained(opinion.me, spec)
    if ask.prompt in (say.SEARCH, say.REPLACE):
        startup = opinion.s.startups[opinion.me]
        leaving = [startup.fall_without(asset) for asset in startup.assets if asset.spec.face == ask.args[-1]]
        doomed = any(
            each.target and each.target[:2] == (opinion.me, ask.args[-1]) for each in threats(opinion)
        )
        return opinion.gained(opinion.me, spec) - (0 if doomed else min(leaving, default=0))
    one_off = spec.played is not None
    usefulness = spec.value + CARD * one_off if spec.value else 4 * CARD + LIGHTNING_RESERVE * spec.lightning
    if ask.prompt in (say.RECOVER, say.KEEP, say.ARRANGE):
        return max(opinion.best_play(spec), usefulness / 2)
    return -usefulness if ask.prompt is say.DISCARD else usefulness
