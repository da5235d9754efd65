"""What would this change do? Both versions play the same seeds, and are compared game by game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import inf, sqrt
from typing import Any, TypeAlias

import scipy.special  # noqa: F401  # If the extra is missing, say so before the games are played.

from kibitz.content.differences import changed_ids
from kibitz.engine import BadSetup
from kibitz.engine.settings import spell
from kibitz.lab.doubts import Doubt, too_few_games
from kibitz.lab.estimates import FEWEST_GAMES, Estimate, Ratio, beyond_noise, games_needed
from kibitz.lab.experiment import Experiment
from kibitz.lab.findings import UNFAIR
from kibitz.lab.names import Names
from kibitz.lab.outcomes import Outcome
from kibitz.lab.runner import Runner
from kibitz.lab.summary import Summary

AMOUNTS = {"rounds": "Rounds", "lead-changes": "Changes of lead", "decisions-a-turn": "Decisions a turn"}
SHARES = {"draws": "Nobody wins", "comebacks": "Won from behind", "time-eliminated": "Time eliminated"}

Part: TypeAlias = tuple[float, float]  # what one game adds to the top and the bottom of a ratio
Measured: TypeAlias = Mapping[str, Part]
NOTHING: Part = 0, 0


@dataclass
class Change:
    """One measure before and after."""

    measure: str  # one of `AMOUNTS` or `SHARES`, own:ID, ending:REASON, seat:N or trait:NAME:VALUE
    label: str
    before: float
    after: float
    difference: Estimate
    is_amount: bool  # rather than a share
    beyond_noise: bool = False  # allowing for every measure of every version in the run

    def cells(self) -> tuple[str, ...]:
        figures = [_figure(value, self.is_amount) for value in (self.before, self.after)]
        difference = self.difference.number("+") if self.is_amount else self.difference.points()
        noise = "too few games" if self.difference.high == inf else "within noise"
        return self.label, *figures, difference, "changed" if self.beyond_noise else noise

    def as_json(self) -> dict[str, Any]:
        return vars(self) | {"difference": self.difference.as_json()}


@dataclass
class Unpaired:
    """What only one version's games had, such as a new CEO. It has not changed: it came or went."""

    measure: str
    label: str
    before: float | None
    after: float | None
    is_amount: bool

    def cells(self) -> tuple[str, ...]:
        figures = [_figure(value, self.is_amount) for value in (self.before, self.after)]
        return self.label, *figures, "", "only after" if self.before is None else "only before"


def _figure(value: float | None, is_amount: bool) -> str:
    return "–" if value is None else f"{value:.2f}" if is_amount else f"{value:.1%}"


@dataclass
class Version:
    label: str
    summary: Summary
    measures: dict[int, Measured] = field(default_factory=dict)  # by game number
    changes: list[Change] = field(default_factory=list)  # from the first version
    unpaired: list[Unpaired] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)

    def add(self, outcome: Outcome) -> None:
        self.summary.add(outcome)
        self.measures[outcome.number] = _measure(outcome, self.summary)

    @property
    def verdict(self) -> str:
        real = sum(change.beyond_noise for change in self.changes)
        return f"{real} of {len(self.changes)} measures changed" if real else "all within noise"

    def as_json(self) -> dict[str, Any]:
        return {
            "label": self.label,
            **self.summary.as_json(),
            "changes": [change.as_json() for change in self.changes],
            "unpaired": [vars(each) for each in self.unpaired],
            "unjudged": [doubt.as_json() for doubt in self.doubts],
        }


def compare(experiments: Mapping[str, Experiment], games: int, runner: Runner) -> list[Version]:
    """Each labelled version, with how it differs from the first."""
    versions: list[Version] = []
    for label, experiment in experiments.items():
        version = Version(label, Summary(experiment))
        for outcome in runner.outcomes(experiment, games):
            version.add(outcome)
        if versions:
            _set_against(versions[0], version)
            version.measures = {}
        if version.summary.games:
            versions.append(version)
    _tell_from_noise(versions)
    return versions


def judge_changes(versions: Sequence[Version]) -> None:
    """As `compare`, for versions to which games are still being added."""
    for version in versions[1:]:
        version.changes, version.unpaired = [], []
        _set_against(versions[0], version)
    _tell_from_noise(versions)


def _tell_from_noise(versions: Sequence[Version]) -> None:
    changes = [change for version in versions for change in version.changes]
    for change, real in zip(changes, beyond_noise([change.difference for change in changes]), strict=True):
        change.beyond_noise = real
    for version in versions:
        version.doubts = _doubts(version, len(changes))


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


def _measure(outcome: Outcome, summary: Summary) -> Measured:
    """A game's part in each figure. Wins by a trait are of the seats that had it."""
    measures = {f"ending:{outcome.reason}": (1.0, 1.0)}
    if outcome.crash:
        return measures
    measures |= {
        "rounds": (outcome.rounds, 1),
        "lead-changes": (outcome.lead_changes, 1),
        "decisions-a-turn": (outcome.decisions / max(1, outcome.turns), 1),
        "draws": (not outcome.winners, 1),
        "comebacks": (bool(outcome.comeback), outcome.comeback is not None),
        "time-eliminated": (outcome.rounds_out / max(1, outcome.rounds * len(outcome.bots)), 1),
    }
    for seat, traits in enumerate(outcome.traits):
        measures[f"seat:{seat}"] = outcome.share(seat), 1
        for name, value in traits.items():
            wins, seats = measures.get(key := f"trait:{name}:{value}", NOTHING)
            measures[key] = wins + outcome.share(seat), seats + 1
    for own in summary.measures:
        values = outcome.measures.get(own.measure.id, ())
        measures[f"own:{own.measure.id}"] = sum(values), len(values)
    return measures


def _labels(*summaries: Summary) -> dict[str, str]:
    """The measures that are worth comparing, in the order in which they are shown."""
    labels = AMOUNTS | SHARES
    for measure in summaries[0].experiment.game.measures():
        if measure.kind != "usage":
            labels[f"own:{measure.id}"] = measure.label + " (its mean)" * (measure.kind == "median")
    if len(reasons := sorted({reason for summary in summaries for reason in summary.endings})) > 1:
        labels |= {f"ending:{reason}": f"Ends by {Names.words(reason)}" for reason in reasons}
    labels |= {
        f"seat:{seat}": f"Won by {Names.seat(seat)}" for seat in range(summaries[0].experiment.players)
    }
    traits: dict[str, str] = {}
    for summary in summaries:
        names = Names(summary.experiment)
        traits |= {
            f"trait:{':'.join(trait)}": f"Won by {names.trait(trait)}" for trait in summary.trait_rates()
        }
    return labels | dict(sorted(traits.items()))


def _set_against(first: Version, other: Version) -> None:
    pairs = [(first.measures[n], after) for n, after in other.measures.items() if n in first.measures]
    finished = [pair for pair in pairs if "rounds" in pair[0] and "rounds" in pair[1]]
    amounts = {
        *AMOUNTS,
        *[f"own:{own.measure.id}" for own in first.summary.measures if own.measure.kind != "share"],
    }
    for measure, label in _labels(first.summary, other.summary).items():
        games, absent = (pairs, (0, 1)) if measure.startswith("ending:") else (finished, NOTHING)
        parts = [(old.get(measure, absent), new.get(measure, absent)) for old, new in games]
        before, after = Ratio(), Ratio()
        for old, new in parts:
            before.add(*old)
            after.add(*new)
        if before.bottom and after.bottom:
            if before.top or after.top:
                difference = _difference(parts, before, after)
                other.changes.append(
                    Change(measure, label, before.value, after.value, difference, measure in amounts)
                )
        elif before.bottom or after.bottom:
            old_value, new_value = (each.value if each.bottom else None for each in (before, after))
            other.unpaired.append(Unpaired(measure, label, old_value, new_value, measure in amounts))


def _difference(parts: Sequence[tuple[Part, Part]], before: Ratio, after: Ratio) -> Estimate:
    """Of two ratios, from how far each pair of games pulls them apart (the delta method)."""
    gap, difference = after.value - before.value, Ratio()
    if min(sum(pair[side][1] > 0 for pair in parts) for side in (0, 1)) < min(FEWEST_GAMES, len(parts)):
        return Estimate(gap, -inf, inf)
    for pair in parts:
        old, new = (
            (top - whole.value * bottom) * whole.games / whole.bottom
            for (top, bottom), whole in zip(pair, (before, after), strict=True)
        )
        difference.add(gap + new - old)
    return difference.estimate()


def _doubts(version: Version, tests: int) -> list[Doubt]:
    summary, needs = version.summary, {}
    fair = 1 / summary.experiment.players
    had = {f"trait:{':'.join(trait)}": games for trait, games in summary.trait_games.items()}
    for change in version.changes:
        found = change.difference
        in_doubt = not change.beyond_noise and max(found.high, -found.low) >= UNFAIR
        if in_doubt and change.measure.startswith(("seat:", "trait:")):
            # With no interval, plan for two versions whose games have nothing in common.
            unpaired = sqrt(2 * fair * (1 - fair) / max(1, had.get(change.measure, summary.games)))
            error = found.error if found.high < inf else unpaired
            if (needed := games_needed(summary.games, error, UNFAIR, tests)) > summary.games:
                needs[change.label.removeprefix("Won by ")] = needed
    return [too_few_games("change", needs)] if needs else []


def edited_cards(before: Summary, after: Summary) -> list[tuple[str, str, str]]:
    """For each card that differs: its name, how often it was played, and what drawing it did."""
    rows = []
    for id in changed_ids(before.experiment.content, after.experiment.content):
        if id in before.cards or id in after.cards:
            played = [each.played_rates().get(id) for each in (before, after)]
            effects = [
                each.cards[id].effect("drawn") if id in each.cards else None for each in (before, after)
            ]
            rows.append(
                (
                    Names((after if id in after.cards else before).experiment).face(id),
                    " → ".join(f"{found.value:.0%}" if found else "–" for found in played),
                    " → ".join(found.points() if found else "–" for found in effects),
                )
            )
    return rows
