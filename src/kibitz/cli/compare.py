from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kibitz.cli import options, workbench
from kibitz.cli.errors import fail

if TYPE_CHECKING:
    from kibitz.lab.comparing import Version
    from kibitz.lab.experiment import Experiment

Settings = Annotated[
    list[str] | None,
    typer.Option(
        "--set", metavar="NAME=A,B", help="The values to compare; NAME=VALUE holds for all versions."
    ),
]
Contents = Annotated[
    list[Path] | None,
    typer.Option(
        "--content", metavar="PATH", help="Content to compare: with another, or with the game's own."
    ),
]
Rulings = Annotated[bool, typer.Option("--rulings", help="Try each other value of every setting.")]
Noise = Annotated[bool, typer.Option("--other-seeds", help="Compare the game with itself, to see the noise.")]


def compare(
    game: options.GameId,
    settings: Settings = None,
    contents: Contents = None,
    rulings: Rulings = False,
    other_seeds: Noise = False,
    games: options.Games = 300,
    players: options.Players = None,
    bots: options.Bots = "normal",
    effort: workbench.Effort = None,
    seed: options.Seed = None,
    jobs: options.Jobs = None,
    cluster: workbench.Cluster = None,
    json: options.Json = False,
) -> None:
    """Play versions of a game on the same seeds, and say what changed."""
    from kibitz.lab import comparing
    from kibitz.lab.experiment import Experiment

    given, paths = options.settings(settings), contents or []
    varied = {name: values.split(",") for name, values in given.items() if "," in values}
    if (ways := len(varied) + (len(paths) > 1) + rulings + other_seeds) > 1 or not (ways or paths):
        fail("compare one thing: --set NAME=A,B, or --content PATH once or twice, or --rulings")
    base = Experiment.checked(
        game,
        players=players,
        settings={name: value.split(",")[0] for name, value in given.items()},
        content=paths[0] if paths and ways else None,
        bots=options.bots(bots),
        seed=seed,
        effort=effort,
    )
    experiments = comparing.rulings(base) if rulings else _versions(base, varied, paths, other_seeds)
    with workbench.running(games * len(experiments), jobs, cluster) as runner:
        versions = comparing.compare(experiments, games, runner)
    if json:
        options.echo_json({"games": games, "versions": [version.as_json() for version in versions]})
    elif versions:
        typer.echo(workbench.heading(base, versions[0].summary.games) + ", for each version")
        for version in versions[1:]:
            _show(versions[0], version, only_changes=rulings)
        typer.echo("Bots are not people. “Changed” allows for every measure tested (Holm, 5%).")
    workbench.finish(runner)


def _versions(
    base: "Experiment", varied: dict[str, list[str]], paths: list[Path], other_seeds: bool
) -> "dict[str, Experiment]":
    if other_seeds:
        return {"these seeds": base, "other seeds": base.on_fresh_seeds()}
    if varied:
        versions = [
            (f"{name}={value}", base.changed({name: value})) for name in varied for value in varied[name]
        ]
    else:
        versions = [("the game's own", base)] if len(paths) == 1 else []
        versions += [(str(path), base.changed(content=path)) for path in paths]
    labels = [label for label, _ in versions]
    return {
        f"{label} (again)" if label in labels[:n] else label: each for n, (label, each) in enumerate(versions)
    }


def _show(first: "Version", version: "Version", only_changes: bool) -> None:
    real = [change for change in version.changes if change.real]
    verdict = f"{len(real)} of {len(version.changes)} measures changed" if real else "all within noise"
    typer.echo(f"\n{first.label} → {version.label}: {verdict}")
    if shown := real if only_changes else sorted(version.changes, key=lambda change: not change.real):
        rows = [(*change.cells(), "changed" if change.real else "within noise") for change in shown]
        workbench.show_table(("", "Before", "After", "Difference (95% interval)", ""), rows)
