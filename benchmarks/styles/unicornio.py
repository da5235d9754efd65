"""One-idea styles in ¡Unicornio!"""

from collections.abc import Sequence
from random import Random

from kibitz.engine import Ask, Option
from kibitz.titles.unicornio.bots.strategy import FREE, UnicornioStrategy
from kibitz.titles.unicornio.bots.study import attacks
from kibitz.titles.unicornio.rules import effects
from kibitz.titles.unicornio.rules import vocabulary as say
from kibitz.titles.unicornio.rules.quantities import valuations
from kibitz.titles.unicornio.rules.state import UnicornioState
from kibitz.titles.unicornio.schema.components import ACTION, CardSpec

KEEN = 300  # millions, which outweighs most cards but not a win


def is_busy(s: UnicornioState, ask: Ask, option: Option) -> bool:
    return option[0] == say.PLAY.name


class Biased(UnicornioStrategy):
    def bias(self, s: UnicornioState, ask: Ask, spec: CardSpec) -> float:
        raise NotImplementedError

    def rate(self, s: UnicornioState, ask: Ask, rng: Random) -> Sequence[float]:
        return [
            rating + self.bias(s, ask, s.content.specs[option[1]]) if option[0] == say.PLAY.name else rating
            for option, rating in zip(ask.options, super().rate(s, ask, rng), strict=True)
        ]


class Builder(Biased):
    """Grows its own startup, and leaves it to the others to stop the leader."""

    def bias(self, s: UnicornioState, ask: Ask, spec: CardSpec) -> float:
        return KEEN * (spec.kind != ACTION)


class Bully(Biased):
    """Attacks whenever it can."""

    def bias(self, s: UnicornioState, ask: Ask, spec: CardSpec) -> float:
        return KEEN * attacks(spec)


class Miller(Biased):
    """Burns its rivals' decks, to win when they run out."""

    def bias(self, s: UnicornioState, ask: Ask, spec: CardSpec) -> float:
        return KEEN * bool(attacks(spec) and spec.played and spec.played.has(effects.burn))


class Lurker(Biased):
    """Stays in second place until it is near the goal."""

    def bias(self, s: UnicornioState, ask: Ask, spec: CardSpec) -> float:
        worths = list(valuations(s))
        after = worths.pop(ask.seat) + s.startups[ask.seat].rise_with(spec) if spec.kind != ACTION else 0
        return -KEEN * (max(0.3 * s.settings.target, *worths) < after < 0.75 * s.settings.target)


class Sniper(Biased):
    """Saves its attacks and its lightning until somebody is near the goal."""

    def bias(self, s: UnicornioState, ask: Ask, spec: CardSpec) -> float:
        early = max(valuations(s)) < 0.6 * s.settings.target
        return -(3 * FREE if spec.lightning else KEEN) * (early and (attacks(spec) or spec.answers))


STYLES = {
    "plain": UnicornioStrategy,
    "builder": Builder,
    "bully": Bully,
    "miller": Miller,
    "lurker": Lurker,
    "sniper": Sniper,
}
