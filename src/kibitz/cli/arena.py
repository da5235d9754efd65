import typer

from kibitz.cli import options, workbench
from kibitz.cli.errors import fail


def arena(
    game: options.GameId,
    bots: options.Bots = "strong,normal",
    games: options.Games = 100,
    players: options.Players = None,
    settings: options.Settings = None,
    content: options.ContentPath = None,
    effort: workbench.Effort = None,
    seed: options.Seed = None,
    jobs: options.Jobs = None,
    cluster: workbench.Cluster = None,
    json: options.Json = False,
) -> None:
    """Let bots play the same deals from every seat, and see which wins.

    Without --players there is one seat for each bot named.
    """
    from kibitz.lab import arena as lab
    from kibitz.lab.experiment import Experiment

    found, levels = options.game(game), options.bots(bots)
    if len(set(levels)) < 2:
        fail("an arena needs two different bots, as in --bots strong,normal")
    experiment = Experiment.checked(
        found,
        players=max(len(levels), found.players[0]) if players is None else players,
        settings=options.settings(settings),
        content=content,
        bots=levels,
        seed=seed,
        effort=effort,
        rotate=True,
        detailed=False,
    )
    with workbench.running(games, jobs, cluster) as runner:
        standings = lab.arena(experiment, games, runner)
    if json:
        options.echo_json(standings.as_json())
    else:
        typer.echo(workbench.heading(experiment, standings.games))
        rows = [
            (
                level,
                str(standings.wins[level]),
                rate.percent(),
                f"{experiment.bots.count(level) / experiment.players:.0%}",
            )
            for level, rate in standings.rates().items()
        ]
        workbench.show_table(
            ("Bot", "Wins", "Of all games (95% interval)", "Of the seats"),
            [*rows, ("draws", str(standings.draws), "")],
        )
    workbench.finish(runner)
