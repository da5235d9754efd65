"""What a tuning aims at, as a designer writes it on the command line."""

import re
from dataclasses import dataclass

from kibitz.engine import BadSetup
from kibitz.engine.errors import listed, quoted
from kibitz.lab.experiment import Experiment
from kibitz.lab.names import TURN_ORDER
from kibitz.lab.summary import Summary
from kibitz.text import catalogue

AIMS = ("fair-seats", "fair-sides", "rounds=LOW..HIGH", "ending:REASON=LOW..HIGH (per cent)")


@dataclass(frozen=True)
class Aim:
    """A figure that should lie in a range."""

    text: str
    figure: str
    low: float
    high: float

    @staticmethod
    def parse(text: str, experiment: Experiment) -> "Aim":
        if text in ("fair-seats", "fair-sides"):
            return Aim(text, text, 0, 5)
        found = re.fullmatch(r"(rounds|ending:[\w-]+)=(\d+(?:\.\d+)?)(?:\.\.(\d+(?:\.\d+)?))?", text)
        if not found or float(found[2]) > float(found[3] or found[2]):
            raise BadSetup(f"there is no aim {quoted(text)}; the aims are {listed(AIMS)}")
        if (reason := found[1].removeprefix("ending:")) != "rounds" and reason not in (
            known := _endings(experiment)
        ):
            raise BadSetup(f"{experiment.game.id} has no ending {quoted(reason)}; choose {listed(known)}")
        low, high = float(found[2]), float(found[3] or found[2])
        return Aim(text, found[1], low, high) if low < high else Aim(text, found[1], 0.95 * low, 1.05 * high)

    def measure(self, summary: Summary) -> float:
        """Mean rounds, the per cent of games with an ending, or the widest gap from fair, in points."""
        if self.figure == "rounds":
            return summary.rounds.value
        if self.figure.startswith("ending:"):
            return 100 * summary.endings[self.figure.removeprefix("ending:")] / max(1, summary.games)
        players = summary.experiment.players
        by_seat = self.figure == "fair-seats"
        rates = [rate for (name, _), rate in summary.trait_rates().items() if (name == TURN_ORDER) == by_seat]
        rates += [summary.seat_rate(seat) for seat in range(players) if by_seat]
        if not rates and summary.decided:
            raise BadSetup(f"{summary.experiment.game.id} has no sides to make fair")
        return max((100 * abs(rate.value - 1 / players) for rate in rates), default=0)

    def is_met(self, summary: Summary) -> bool:
        return self.low <= self.measure(summary) <= self.high

    def miss(self, summary: Summary) -> float:
        """0 at the heart of the range and 1 at its edge: an answer on the edge would fail on fresh seeds."""
        always = self.figure.startswith("ending:") and self.high >= 100
        ideal = 0 if self.low == 0 else 100 if always else (self.low + self.high) / 2
        return abs(self.measure(summary) - ideal) / (max(self.high - ideal, ideal - self.low) or 1)


def _endings(experiment: Experiment) -> list[str]:
    """The reasons that the game has words for."""
    files = catalogue.files(experiment.game.folder / "locales", "en")
    ids = {id for file in files for id in catalogue.ids(catalogue.parse(file))}
    return sorted(id.removeprefix("end-") for id in ids if id.startswith("end-"))
