from pathlib import Path

import typer

from kibitz.cli import options, workbench

FINDINGS_SHOWN = 8


def playtest(
    game: options.GameId,
    games: options.Games = 400,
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
    """Let bots play many games, and report on fairness, length and every card."""
    from kibitz.lab.experiment import Experiment

    experiment = Experiment.checked(
        game,
        players=players,
        settings=options.settings(settings),
        content=content,
        bots=options.bots(bots),
        seed=seed,
        effort=effort,
    )
    from kibitz.lab import playtest as lab
    from kibitz.lab.estimates import rate
    from kibitz.lab.naming import Names

    with workbench.running(games, jobs, cluster) as runner:
        test = lab.playtest(experiment, games, runner, out or Path(f"playtest-{experiment.game.id}"))
    summary, names = test.summary, Names(experiment)
    if json:
        options.echo_json(test.as_json())
    else:
        typer.echo(workbench.heading(experiment, summary.games))
        workbench.show_table(
            ("", "Figure (95% interval)"),
            [
                *(
                    (f"{names.seat(seat)} wins", summary.seat_rate(seat).percent())
                    for seat in range(experiment.players)
                ),
                *(
                    (f"{names.trait(trait)} wins", found.percent())
                    for trait, found in summary.trait_rates().items()
                ),
                ("Rounds", summary.rounds.estimate().number()),
                ("Changes of lead", summary.changes.estimate().number()),
                *(
                    (f"Ends by {names.words(why)}", rate(count, summary.games).percent())
                    for why, count in summary.endings.most_common()
                ),
            ],
        )
        for finding in test.findings[:FINDINGS_SHOWN]:
            typer.echo(f"• {finding.text}")
        if not test.findings:
            typer.echo("Nothing stands out from the noise of these games.")
        elif len(test.findings) > FINDINGS_SHOWN:
            typer.echo(f"… and {len(test.findings) - FINDINGS_SHOWN} more in the report.")
        typer.echo(f"\nBots are not people. Report: {test.report}  Raw games: {test.raw_games}")
    workbench.finish(runner, save_crashes=False)
