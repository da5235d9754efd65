"""Searches settings and content for values that meet a designer's aims."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import optuna

from kibitz.engine import BadSetup, ContentError
from kibitz.lab.dials import Aim, Dial, turned
from kibitz.lab.experiment import Experiment
from kibitz.lab.running import Runner
from kibitz.lab.summary import Summary

CHECK_FACTOR = 3  # the check plays this many times the games of one trial


class Tuning(NamedTuple):
    values: dict[str, Any]
    tuned: Experiment
    trials: int
    before: Summary  # both on fresh seeds: the best of many trials has had some luck with its own
    after: Summary


def tune(
    experiment: Experiment,
    dials: Sequence[Dial],
    aims: Sequence[Aim],
    trials: int,
    games: int,
    runner: Runner,
) -> Tuning:
    """Every trial plays the same seeds, so that trials differ by their values and not by their deals."""
    optuna.logging.set_verbosity(optuna.logging.ERROR)
    sampler = optuna.samplers.TPESampler(seed=experiment.seed % 2**32, n_startup_trials=min(10, trials // 2))
    study = optuna.create_study(sampler=sampler)
    if all(dial.now in dial.values for dial in dials):
        study.enqueue_trial({dial.name: dial.now for dial in dials})
    losses: dict[tuple[Any, ...], float] = {}
    refusal = "it was stopped before the first trial ended"
    for _ in range(trials):
        trial = study.ask()
        values = tuple(_suggest(trial, dial) for dial in dials)
        if values not in losses:
            try:
                version = turned(experiment, dials, trial.params)
            except (BadSetup, ContentError) as error:
                refusal = str(error).splitlines()[0]
                study.tell(trial, state=optuna.trial.TrialState.PRUNED)
                continue
            summary = Summary(version).add_all(runner.outcomes(version, games))
            if runner.interrupted:
                break
            losses[values] = sum(aim.miss(summary) ** 2 for aim in aims) + 100 * summary.crashes.total()
        study.tell(trial, losses[values])
    if not losses:
        raise BadSetup(f"no values in these ranges could be tried: {refusal}")
    best = turned(experiment, dials, study.best_params)
    fresh = experiment.on_fresh_seeds(), best.on_fresh_seeds()
    before, after = (Summary(each).add_all(runner.outcomes(each, CHECK_FACTOR * games)) for each in fresh)
    return Tuning(study.best_params, best, len(losses), before, after)


def _suggest(trial: optuna.Trial, dial: Dial) -> Any:
    if isinstance(dial.values, range):
        return trial.suggest_int(dial.name, dial.values[0], dial.values[-1], step=dial.values.step)
    return trial.suggest_categorical(dial.name, dial.values)
