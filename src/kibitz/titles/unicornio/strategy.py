"""Advice for bots: grow, hold back whoever leads, and keep lightning for when it matters."""

from collections.abc import Sequence
from random import Random

from kibitz.bots.strategy import Strategy
from kibitz.engine import PASS, Ask, Face, Option
from kibitz.titles.unicornio import effects
from kibitz.titles.unicornio import vocabulary as say
from kibitz.titles.unicornio.appraisal import CARD, Appraisal
from kibitz.titles.unicornio.state import Table

LIGHTNING_RESERVE = 70  # what a lightning card is worth unplayed


class Founder(Strategy[Table]):
    def choose(self, s: Table, ask: Ask, rng: Random) -> Option:
        return PASS if nothing_at_stake(s, ask) else super().choose(s, ask, rng)

    def rate(self, s: Table, ask: Ask, rng: Random) -> Sequence[float]:
        opinion = Appraisal(s, ask.seat)
        if ask.prompt in (say.AIM, say.REDIRECT):
            return rate_targets(opinion, ask)
        return [rate_option(opinion, ask, option) for option in ask.options]


def nothing_at_stake(s: Table, ask: Ask) -> bool:
    """Lightning that answers nothing can as well wait for one's own turn, or for a threat."""
    if not ask.prompt.window or ask.seat in ask.threatens:
        return False
    return s.content.unprovoked.issuperset([option[1] for option in ask.options[:-1]])


def rate_targets(opinion: Appraisal, ask: Ask) -> list[float]:
    s = opinion.s
    seat, ability, _, _ = s.aiming or effects.being_redirected(s)
    targets = effects.by_option(effects.legal_targets(s, seat, ability))
    return [opinion.used(seat, ability, targets[option]) for option in ask.options]


def rate_option(opinion: Appraisal, ask: Ask, option: Option) -> float:
    s, me = opinion.s, opinion.me
    match option:
        case ("play", face) if face in s.content.lightning:
            return rate_lightning(opinion, ask, face)
        case ("play", face):
            return opinion.best_play(s.content.specs[face])
        case ("draw",):
            return opinion.drawn(me, 1)
        case ("power",) if power := s.startups[me].ceo.power:
            return free(opinion.best_use(power) - 10)
        case ("pick", face):
            return rate_pick(opinion, ask, face)
    return 0


def free(value: float) -> float:
    """What does not use up the turn's play comes first, if it is worth doing at all."""
    return value + 10_000 if value > 0 else value - 10_000


def rate_lightning(opinion: Appraisal, ask: Ask, face: Face) -> float:
    spec = opinion.s.content.specs[face]
    reserve = 0 if spec.ability and spec.ability.effect == "draw" else LIGHTNING_RESERVE
    return free(opinion.best_play(spec) - reserve)


def rate_pick(opinion: Appraisal, ask: Ask, face: Face) -> float:
    s, me = opinion.s, opinion.me
    spec = s.content.specs[face]
    if ask.prompt in (say.SEARCH, say.REPLACE):
        return opinion.gained(me, spec)
    usefulness = spec.value or 4 * CARD
    if ask.prompt is say.RECOVER:
        return max(opinion.best_play(spec), usefulness / 2)
    return -usefulness if ask.prompt is say.DISCARD else usefulness
