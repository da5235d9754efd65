"""`kibitz arena`."""

import typer

from kibitz.cli import options, workbench
from kibitz.cli.errors import fail


@workbench.command(games=100, bots="strong,normal")
def arena(bench: workbench.Bench) -> None:
    """Let bots play the same deals from every seat, and see which wins.

    Without --players there is one seat for each bot named.
    """
    from kibitz.lab import arena as lab

    game, levels = options.game(bench.game), options.bots(bench.bots)
    if len(set(levels)) < 2:
        fail("an arena needs two different bots, as in --bots strong,normal")
    players = max(len(levels), game.players[0]) if bench.players is None else bench.players
    experiment = bench.experiment(players=players, rotate=True, detailed=False)
    with bench.running() as runner:
        standings = lab.arena(experiment, bench.games, runner)
    if bench.json:
        options.echo_json(standings.as_json())
    else:
        typer.echo(workbench.heading(experiment, standings.games))
        rows = [
            (
                level,
                str(standings.wins[level]),
                rate.percent(),
                f"{experiment.bots.count(level) / players:.0%}",
            )
            for level, rate in standings.rates().items()
        ]
        workbench.show_table(
            ("Bot", "Wins", "Of all games (95% interval)", "Of the seats"),
            [*rows, ("draws", str(standings.draws))],
        )
    workbench.finish(runner)
