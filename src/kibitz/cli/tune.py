from pathlib import Path
from typing import Annotated

import typer

from kibitz.cli import options, workbench
from kibitz.cli.errors import fail

Vary = Annotated[
    list[str],
    typer.Option(
        "--vary",
        metavar="WHAT=RANGE",
        help="A setting or cells to search: target=800..1200/50, night=true,false, FILE:ROW:COLUMN=1..9.",
    ),
]
Aims = Annotated[
    list[str] | None,
    typer.Option(
        "--aim",
        metavar="AIM",
        help="fair-seats (the default), fair-sides, rounds=10..18, or ending:REASON=0..5 in per cent.",
    ),
]
Trials = Annotated[int, typer.Option("--trials", metavar="N", min=1, help="How many sets of values to try.")]


def tune(
    game: options.GameId,
    vary: Vary,
    aims: Aims = None,
    trials: Trials = 20,
    games: options.Games = 150,
    players: options.Players = None,
    settings: options.Settings = None,
    content: options.ContentPath = None,
    bots: options.Bots = "normal",
    effort: workbench.Effort = None,
    seed: options.Seed = None,
    jobs: options.Jobs = None,
    cluster: workbench.Cluster = None,
    out: options.Out = None,
    json: options.Json = False,
) -> None:
    """Search settings and content for values that meet your aims, and write a content folder."""
    from kibitz.content import export_folder
    from kibitz.engine.settings import spell
    from kibitz.lab import tuning
    from kibitz.lab.dials import Aim, dials
    from kibitz.lab.experiment import Experiment

    experiment = Experiment.checked(
        game,
        players=players,
        settings=options.settings(settings),
        content=content,
        bots=options.bots(bots),
        seed=seed,
        effort=effort,
        detailed=False,
    )
    turnable = list({dial.name: dial for text in vary for dial in dials(text, experiment)}.values())
    wanted = [Aim.read(text, experiment) for text in aims or ["fair-seats"]]
    folder = out or Path(f"tuned-{experiment.game.id}")
    if folder.exists() and any(folder.iterdir()):
        fail(f"{folder} is not empty; name another folder with --out")
    folder.mkdir(parents=True, exist_ok=True)
    with workbench.running(games * (trials + 2 * tuning.CHECK_FACTOR), jobs, cluster) as runner:
        found = tuning.tune(experiment, turnable, wanted, trials, games, runner)
    for name, data in export_folder(experiment.game, found.tuned.content).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(data)
    described = experiment.game.settings
    flags = [
        f"--set {name}={spell(value)}"
        for name, value in found.tuned.settings.items()
        if value != described[name].default
    ]
    command = " ".join(
        ["kibitz playtest", game, f"--players {experiment.players}", f"--content {folder}", *flags]
    )
    (folder / "README.md").write_text(
        f"Settings are not part of content. Play these files with:\n\n    {command}\n", "utf-8"
    )
    checked = [
        {
            "aim": aim.text,
            "before": aim.measure(found.before),
            "after": aim.measure(found.after),
            "met": aim.is_met(found.after),
        }
        for aim in wanted
        if found.after.games
    ]
    if json:
        answer = {"values": found.values, "settings": dict(found.tuned.settings), "trials": found.trials}
        options.echo_json(answer | {"games": found.after.games, "aims": checked, "out": str(folder)})
    else:
        typer.echo(f"{workbench.heading(experiment, games)}, for each of {found.trials} sets of values")
        workbench.show_table(
            ("", "Was", "Best"), [(d.name, spell(d.now), spell(found.values[d.name])) for d in turnable]
        )
        typer.echo(f"Checked on {found.after.games:,} fresh games (fairness is the widest gap, in points):")
        rows = [
            (str(c["aim"]), f"{c['before']:.1f}", f"{c['after']:.1f}", "met" if c["met"] else "NOT met")
            for c in checked
        ]
        workbench.show_table(("Aim", "Was", "Best", ""), rows)
        typer.echo(f"Bots are not people. To look closer: {command}")
    workbench.finish(runner)
