"""Learns a game's value within a time limit: self-play, the fit, and a trial against the present value."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from kibitz.bots.model import Model
from kibitz.engine import KibitzError, Match
from kibitz.lab import fitting
from kibitz.lab.arena import Standings
from kibitz.lab.estimates import Estimate, rate
from kibitz.lab.experiment import Experiment
from kibitz.lab.forecasts import Accuracy
from kibitz.lab.runner import Runner
from kibitz.lab.selfplay import HELD_OUT, Episode, SelfPlay

T = TypeVar("T")

PLAYING, ALL = 0.45, 0.93  # the parts of the time by which self-play and the trial end
MOST_NUMBERS = 40_000_000  # features kept in memory, each of which takes some 30 bytes during the fit
FEWEST_GAMES = 2 * HELD_OUT


@dataclass(frozen=True)
class Forecasts:
    """On games of one size that the model did not learn from."""

    players: int
    present: Accuracy
    learned: Accuracy


class Training:
    def __init__(self, tables: Sequence[Experiment], runner: Runner, seconds: float) -> None:
        """`tables` are alike but for their number of players, the smallest first."""
        self.tables, self.runner, self.seconds = tables, runner, seconds
        self.episodes: list[Episode] = []
        self.played = 0
        self._began = time.monotonic()

    def play(self, games: int) -> None:
        """So many games, or fewer if time or memory runs out."""
        slow, numbers = self.tables[0].searches, 0
        for episode in self._until(PLAYING, self.runner.each(SelfPlay(self.tables).play_batch, games, slow)):
            self.played += 1
            self.episodes += [episode] if episode.positions else []
            if (numbers := numbers + len(episode.values)) > MOST_NUMBERS:
                break
        if len(self.episodes) < FEWEST_GAMES:
            advice = "give more --minutes, or quicker --bots" if self.played < games else "give more --games"
            raise KibitzError(
                f"only {len(self.episodes)} games gave positions to learn from, "
                f"and it takes {FEWEST_GAMES}: {advice}"
            )

    def fit(self, hidden: int, on_pass: Callable[[], object] = lambda: None) -> Model:
        match = Match(self.tables[0].opening(0))
        payoffs = match.game.payoff_range(match.state) is not None
        lessons = [episode for episode in self.episodes if not episode.held_out]
        return fitting.fit(match.game, lessons, hidden, payoffs, on_pass)

    def forecasts(self, model: Model) -> list[Forecasts]:
        return [
            Forecasts(
                group[0].players,
                Accuracy.of((episode.guesses, episode.result) for episode in group),
                Accuracy.of(
                    (list(map(model.judge, episode.features())), episode.result) for episode in group
                ),
            )
            for group in fitting.by_players([episode for episode in self.episodes if episode.held_out])
        ]

    def trial(self, model: Model, games: int, effort: int) -> "Trial":
        """`strong` with the model against `strong` as it is, at the smallest table, from every seat."""
        first = self.tables[0]
        bots = ("strong",) * first.players
        match = replace(first.on_fresh_seeds(), bots=bots, effort=effort, rotate=True, challenger=model)
        standings = Standings(match)
        for _ in self._until(ALL, standings.count(self.runner.outcomes(match, games))):
            pass
        return Trial(standings)

    def _until(self, part: float, results: Iterator[T]) -> Iterator[T]:
        for result in results:
            yield result
            if time.monotonic() > self._began + part * self.seconds:
                return


@dataclass(frozen=True)
class Trial:
    standings: Standings

    @property
    def par(self) -> float:
        return 1 / self.standings.experiment.players

    @property
    def wins(self) -> Estimate:
        """The model's, of the games that were not drawn."""
        wins = self.standings.wins
        return rate(wins[self.standings.entrants[0]], wins.total())

    @property
    def verdict(self) -> str:
        return "more" if self.wins.low > self.par else "less" if self.wins.high < self.par else "unclear"

    def as_json(self) -> dict[str, Any]:
        return self.standings.as_json() | {"win_rate": self.wins.as_json(), "verdict": self.verdict}
