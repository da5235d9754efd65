"""What a tuning may vary, and what it aims at, as a designer writes them on the command line."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import Any

from kibitz.content import from_rows
from kibitz.content.cells import suggest
from kibitz.engine import BadSetup, settings
from kibitz.engine.errors import listed, quoted
from kibitz.engine.settings import Value
from kibitz.lab.experiment import Experiment
from kibitz.lab.observing import TURN_ORDER
from kibitz.lab.summary import Summary
from kibitz.text import catalogue

AIMS = ("fair-seats", "fair-sides", "rounds=LOW..HIGH", "ending:REASON=LOW..HIGH (per cent)")
MOST_VALUES = 10_000


@dataclass(frozen=True)
class Dial:
    """A setting, or one cell of the content, and the values that it may take."""

    name: str
    now: Value
    values: Sequence[Value]
    cell: tuple[str, int, str] | None = None  # file, row index, column


def dials(text: str, experiment: Experiment) -> list[Dial]:
    """`NAME=RANGE` or `FILE:ROW:COLUMN=RANGE`, where ROW may hold `*` and gives each row its own dial."""
    name, _, spelled = (part.strip() for part in text.partition("="))
    values = _values(spelled, text)
    if ":" not in name:
        described = experiment.game.settings
        checked = [settings.check(described, {name: value})[name] for value in values]
        return [Dial(name, experiment.settings[name], values if isinstance(values, range) else checked)]
    if name.count(":") != 2:
        raise BadSetup(f"{quoted(name)} is not a setting, nor FILE:ROW:COLUMN")
    file, pattern, column = name.split(":")
    sheets = {sheet: rows for sheet, rows in experiment.rows.items() if isinstance(rows, list) and rows}
    if (file := file if file in sheets else f"{file}.csv") not in sheets:
        raise BadSetup(f"there is no sheet {quoted(file)}; the sheets are {listed(sheets)}")
    rows = sheets[file]
    numeric = [key for key in rows[0] if any(type(row[key]) is int for row in rows)]
    if column not in numeric:
        raise BadSetup(f"{file} has no column of numbers {quoted(column)}; choose {listed(numeric)}")
    if not all(isinstance(value, int) or re.fullmatch(r"-?\d+", str(value)) for value in values):
        raise BadSetup(f"{quoted(spelled)} are not whole numbers")
    numbers = values if isinstance(values, range) else [int(value) for value in values]
    found = [
        Dial(f"{file}:{row['id']}:{column}", row[column], numbers, (file, index, column))
        for index, row in enumerate(rows)
        if fnmatchcase(row["id"], pattern)
    ]
    if not found:
        raise BadSetup(
            f"{file} has no row {quoted(pattern)}; {suggest(pattern, [row['id'] for row in rows])}"
        )
    return found


def _values(spelled: str, text: str) -> Sequence[Value]:
    if found := re.fullmatch(r"(-?\d{1,9})\.\.(-?\d{1,9})(?:/([1-9]\d{0,8}))?", spelled):
        values = range(int(found[1]), int(found[2]) + 1, int(found[3] or 1))
        if not 2 <= len(values) <= MOST_VALUES:
            raise BadSetup(f"{quoted(text)} gives {len(values)} values; give from 2 to {MOST_VALUES:,}")
        return values
    if "," not in spelled:
        raise BadSetup(f"{quoted(text)} needs a range, such as =5..20, =50..200/10 or =true,false")
    return [value.strip() for value in spelled.split(",")]


def turned(experiment: Experiment, all_dials: Sequence[Dial], values: Mapping[str, Any]) -> Experiment:
    """The experiment with its dials at these values."""
    rows = dict(experiment.rows)
    for dial in all_dials:
        if dial.cell:
            file, index, column = dial.cell
            rows[file] = [
                *rows[file][:index],
                rows[file][index] | {column: values[dial.name]},
                *rows[file][index + 1 :],
            ]
    chosen = {dial.name: values[dial.name] for dial in all_dials if not dial.cell}
    return experiment.changed(chosen, from_rows(experiment.game, rows))


@dataclass(frozen=True)
class Aim:
    """A figure that should lie in a range."""

    text: str
    figure: str
    low: float
    high: float

    @staticmethod
    def read(text: str, experiment: Experiment) -> "Aim":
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
