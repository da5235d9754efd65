"""What would this change do? Both versions play the same seeds, and are compared game by game."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from kibitz.engine import BadSetup
from kibitz.engine.settings import spell
from kibitz.lab.estimates import Estimate, Ratio, beyond_noise
from kibitz.lab.experiment import Experiment
from kibitz.lab.naming import Names
from kibitz.lab.observing import Outcome
from kibitz.lab.running import Runner
from kibitz.lab.summary import Summary, interval

ROUNDS, LEAD_CHANGES, DECISIONS = AMOUNTS = ("Rounds", "Changes of lead", "Decisions a turn")


@dataclass
class Change:
    """One measure before and after. All but the `AMOUNTS` are shares."""

    measure: str
    before: float
    after: float
    difference: Estimate
    real: bool = False  # beyond noise, allowing for every measure of every version in the run

    def cells(self) -> tuple[str, str, str, str]:
        if self.measure in AMOUNTS:
            return self.measure, f"{self.before:.2f}", f"{self.after:.2f}", self.difference.number("+")
        return self.measure, f"{self.before:.1%}", f"{self.after:.1%}", self.difference.points()


@dataclass
class Version:
    label: str
    summary: Summary
    measures: dict[int, dict[str, float]] = field(default_factory=dict)  # by game number
    changes: list[Change] = field(default_factory=list)  # from the first version

    def as_json(self) -> dict[str, Any]:
        totals = self.summary.as_json()
        del totals["cards"]
        changes = [vars(change) | {"difference": _finite(change.difference)} for change in self.changes]
        return {"label": self.label, **totals, "changes": changes}


def _finite(difference: Estimate) -> Any:
    return interval(difference) if difference.high != float("inf") else None


def compare(experiments: Mapping[str, Experiment], games: int, runner: Runner) -> list[Version]:
    """Each labelled version, with how it differs from the first."""
    versions: list[Version] = []
    for label, experiment in experiments.items():
        version, names = Version(label, Summary(experiment)), Names(experiment)
        for outcome in runner.outcomes(experiment, games):
            version.summary.add(outcome)
            version.measures[outcome.number] = _measure(outcome, names)
        if versions:
            version.changes = list(_changes(versions[0], version))
            version.measures = {}
        if version.summary.games:
            versions.append(version)
    changes = [change for version in versions for change in version.changes]
    for change, real in zip(changes, beyond_noise([change.difference for change in changes]), strict=True):
        change.real = real
    return versions


def rulings(experiment: Experiment) -> dict[str, Experiment]:
    """The experiment, and each other value of each setting that it can be played with."""
    versions = {"as it is": experiment}
    for name, setting in experiment.game.settings.items():
        for value in (setting.default, *setting.alternatives):
            if value != experiment.settings[name]:
                try:
                    versions[f"{name}={spell(value)}"] = experiment.changed({name: value})
                except BadSetup:
                    continue  # such as a first player who has no seat at this table
    return versions


def _measure(outcome: Outcome, names: Names) -> dict[str, float]:
    measures = {f"Ends by {names.words(outcome.reason)}": 1.0}
    if outcome.crash:
        return measures
    measures |= {
        ROUNDS: outcome.rounds,
        "Nobody wins": not outcome.winners,
        LEAD_CHANGES: outcome.lead_changes,
        "Won from behind": bool(outcome.comeback),
        DECISIONS: outcome.decisions / max(1, outcome.turns),
        "Time eliminated": outcome.rounds_out / max(1, outcome.rounds * len(outcome.bots)),
    }
    for seat in outcome.winners:
        for winner in names.seat(seat), *map(names.trait, outcome.traits[seat].items()):
            measures[f"Won by {winner}"] = measures.get(f"Won by {winner}", 0) + outcome.share(seat)
    return measures


def _changes(first: Version, other: Version) -> Iterator[Change]:
    pairs = [
        (first.measures[number], after)
        for number, after in other.measures.items()
        if number in first.measures
    ]
    finished = [pair for pair in pairs if ROUNDS in pair[0] and ROUNDS in pair[1]]
    names = {name for pair in pairs for measures in pair for name, value in measures.items() if value}
    for name in sorted(
        names, key=lambda name: (name not in AMOUNTS, name.startswith("Won by"), "Seat" not in name, name)
    ):
        before, after, difference = Ratio(), Ratio(), Ratio()
        for old, new in pairs if name.startswith("Ends by") else finished:
            before.add(old.get(name, 0))
            after.add(new.get(name, 0))
            difference.add(new.get(name, 0) - old.get(name, 0))
        yield Change(name, before.value, after.value, difference.estimate())
