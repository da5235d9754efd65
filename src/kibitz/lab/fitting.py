"""Fits a `Model` to games by TD(λ), with NumPy. `Model.judge` is this network again, in plain Python."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize_scalar
from scipy.sparse import csr_array
from scipy.special import expit, softmax

from kibitz.bots.model import Model
from kibitz.engine import Game
from kibitz.lab.selfplay import Episode

Numbers: TypeAlias = NDArray[Any]

PASSES = 24
LEAST_UPDATES = 3000  # however few the games
BATCH = 1024  # rows
MOST_FEATURES, FEWEST_GAMES = 800, 10  # a feature must turn up in so many games
RATE, DECAY = 0.015, 0.7
REACH = 0.08  # of a game: how far ahead a position's target looks, on average


class Positions:
    """All that were noted at one number of players, in the order of play."""

    def __init__(self, episodes: Sequence[Episode], names: Sequence[str]) -> None:
        self.players, index = episodes[0].players, {name: column for column, name in enumerate(names)}
        columns, ends, count = [], [np.zeros(1, np.int32)], 0
        for episode in episodes:
            renamed = np.array([index.get(name, len(names)) for name in episode.names], np.int32)
            columns.append(renamed[np.asarray(episode.columns, np.int32)])
            ends.append(np.asarray(episode.row_ends, np.int32) + count)
            count += len(episode.values)
        values = np.concatenate([np.asarray(episode.values, np.float32) for episode in episodes])
        table = values, np.concatenate(columns), np.concatenate(ends)
        self.rows = csr_array(table, shape=(len(table[2]) - 1, len(names) + 1))[:, :-1]
        lengths = np.array([episode.positions for episode in episodes])
        self.results = np.repeat(np.array([each.result for each in episodes], np.float32), lengths, axis=0)
        self.left = np.concatenate([np.arange(length)[::-1] for length in lengths])  # positions of its game
        self.fading = np.repeat(np.maximum(0, 1 - 1 / (REACH * lengths)), lengths)[:, None]  # λ

    def targets(self, chances: Numbers) -> Numbers:
        """The λ-returns. What the next positions promise has far less luck in it than the result has."""
        targets = self.results.copy()
        for left in range(1, self.left.max() + 1):
            at = np.flatnonzero(self.left == left)
            targets[at] = self.fading[at] * targets[at + 1] + (1 - self.fading[at]) * chances[at + 1]
        return targets

    def batches(self, size: int, rng: np.random.Generator) -> list[tuple[Numbers, Any]]:
        """Positions in a random order, with their rows."""
        order = rng.permutation(len(self.results))
        parts = np.array_split(order, max(1, len(order) * self.players // size))
        seats = np.arange(self.players)
        return [(part, self.rows[(part[:, None] * self.players + seats).ravel()]) for part in parts]


class Network:
    """It learns in standard units, in which each feature has a mean of 0 and a spread of about 1."""

    def __init__(self, tables: Sequence[Positions], hidden: int, payoffs: bool, rng: np.random.Generator):
        count = sum(table.rows.shape[0] for table in tables)

        def mean(change: Callable[[Any], Any]) -> Numbers:
            return np.sum([change(table.rows).sum(axis=0, dtype=float) for table in tables], axis=0) / count  # type: ignore[no-any-return]

        centre, square = mean(lambda rows: rows), mean(lambda rows: rows.power(2))
        usual = square / np.maximum(mean(abs), 1e-9)  # its size when it is there: a rare feature stays small
        spread = np.sqrt(np.maximum(0, square - centre**2) + (0.2 * usual) ** 2 + 1e-9)
        self.centre, self.spread = centre.astype(np.float32), spread.astype(np.float32)[:, None]
        self.payoffs = payoffs
        weights = rng.normal(0, 0.5 / np.sqrt(len(centre)), (len(centre), 1 + hidden))
        weights[:, 0] = 0
        rivalry, output = np.linspace(-1, 0.5, hidden), rng.normal(0, 0.1, hidden)
        parts = weights, np.zeros(1 + hidden), rivalry, output
        self.parts = [part.astype(np.float32) for part in parts]
        self._moments = [(np.zeros_like(part), np.zeros_like(part)) for part in self.parts]
        self._updates = 0

    def forward(self, rows: Any, players: int) -> tuple[Numbers, Numbers, Numbers]:
        """By position and seat: the scores; each hidden unit's level; and the rivals' mean sum for it."""
        weights, bias, rivalry, output = self.parts
        plain = weights / self.spread
        sums = (rows @ plain - self.centre @ plain).reshape(-1, players, len(bias))
        rivals = _of_rivals(sums[..., 1:])
        levels = np.maximum(0, sums[..., 1:] + rivalry * rivals + bias[1:])
        return sums[..., 0] + bias[0] + levels @ output, levels, rivals

    def scores(self, table: Positions) -> Numbers:
        return self.forward(table.rows, table.players)[0]

    def chances(self, scores: Numbers) -> Numbers:
        return expit(scores) if self.payoffs else softmax(scores, axis=1)  # type: ignore[no-any-return]

    def gradients(self, rows: Any, targets: Numbers) -> list[Numbers]:
        """Of the mean cross-entropy, for each of the `parts`."""
        _, bias, rivalry, output = self.parts
        scores, levels, rivals = self.forward(rows, targets.shape[1])
        error = ((self.chances(scores) - targets) / len(targets))[..., None]
        at_levels = error * output * (levels > 0)
        at_sums = np.concatenate([error, at_levels + _of_rivals(at_levels * rivalry)], axis=2)
        at_sums = at_sums.reshape(-1, len(bias))
        return [
            (rows.T @ at_sums - np.outer(self.centre, at_sums.sum(axis=0))) / self.spread,
            np.concatenate([error, at_levels], axis=2).sum(axis=(0, 1)),
            (at_levels * rivals).sum(axis=(0, 1)),
            (error * levels).sum(axis=(0, 1)),
        ]

    def learn(self, rows: Any, targets: Numbers, rate: float) -> None:
        """One step of AdamW."""
        self._updates += 1
        step = rate * (1 - 0.99**self._updates) ** 0.5 / (1 - 0.9**self._updates)
        for part, gradient, (mean, square) in zip(
            self.parts, self.gradients(rows, targets), self._moments, strict=True
        ):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            part -= step * mean / (np.sqrt(square) + 1e-4)
        self.parts[0] *= 1 - rate * DECAY

    def sharpness(self, table: Positions) -> float:
        """The factor on the scores that fits the results best: TD's targets are partly its own guesses."""
        scores = self.scores(table)

        def loss(factor: float) -> float:
            chances = np.clip(self.chances(factor * scores), 1e-6, 1 - 1e-6)
            missed = (1 - table.results) * np.log(1 - chances) if self.payoffs else 0
            return -float(np.mean(table.results * np.log(chances) + missed, dtype=float))

        return round(float(minimize_scalar(loss, bounds=(0.5, 1.5), options={"xatol": 0.005}).x), 2)

    def model(self, game: Game[Any], names: Sequence[str], sharpness: dict[str, float]) -> Model:
        """In the features' own units."""
        weights, bias, rivalry, output = self.parts
        plain = weights / self.spread
        par, *biases = _rounded(bias - np.concatenate([[1], 1 + rivalry]) * (self.centre @ plain), 5)
        rows = {name: _rounded(row, 3) for name, row in sorted(zip(names, plain, strict=True))}
        return Model(
            game,
            rows,
            biases,
            _rounded(rivalry, 4),
            _rounded(output, 4),
            sharpness,
            par if self.payoffs else None,
        )


def _of_rivals(values: Numbers) -> Numbers:
    return (values.sum(axis=1, keepdims=True) - values) / max(1, values.shape[1] - 1)  # type: ignore[no-any-return]


def _rounded(values: Numbers, digits: int) -> list[float]:
    return [float(f"{value:.{digits}g}") for value in values]


def common_features(episodes: Sequence[Episode]) -> list[str]:
    games = Counter(name for episode in episodes for name in episode.names)
    least = min(FEWEST_GAMES, len(episodes))
    return [name for name, count in games.most_common(MOST_FEATURES) if count >= least]


def by_players(episodes: Sequence[Episode]) -> list[list[Episode]]:
    counts = sorted({episode.players for episode in episodes})
    return [[episode for episode in episodes if episode.players == count] for count in counts]


def fit(
    game: Game[Any],
    episodes: Sequence[Episode],
    hidden: int,
    payoffs: bool,
    on_pass: Callable[[], object] = lambda: None,
) -> Model:
    """The same games give the same model."""
    names, rng = common_features(episodes), np.random.default_rng(0)
    tables = [Positions(group, names) for group in by_players(episodes)]
    network = Network(tables, hidden, payoffs, rng)
    rows = sum(table.rows.shape[0] for table in tables)
    size = max(32, min(BATCH, PASSES * rows // LEAST_UPDATES))
    batches = [(table, *batch) for table in tables for batch in table.batches(size, rng)]
    targets = {table: table.results for table in tables}
    for done in range(PASSES):
        for index in rng.permutation(len(batches)):
            table, positions, batch = batches[index]
            network.learn(batch, targets[table][positions], RATE * (1 - done / PASSES) ** 2)
        targets = {table: table.targets(network.chances(network.scores(table))) for table in tables}
        on_pass()
    return network.model(game, names, {str(table.players): network.sharpness(table) for table in tables})
