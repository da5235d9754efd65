"""What the lab's commands share: their own options, a progress bar, tables, and how they end."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from kibitz.lab.experiment import Experiment
    from kibitz.lab.running import Runner

Effort = Annotated[
    int | None, typer.Option("--effort", metavar="N", min=2, help="Simulations for a strong bot's decision.")
]
Cluster = Annotated[
    str | None,
    typer.Option("--cluster", metavar="ADDRESS", help="Play on the Dask scheduler at this address."),
]
INTERRUPTED = 130


@contextmanager
def running(games: int, jobs: int | None, cluster: str | None) -> Iterator["Runner"]:
    """A runner, with a progress bar on standard error."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from kibitz.lab.running import Runner, cores

    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Playing", total=games)
        with Runner(min(jobs or cores(), games), cluster, lambda: progress.advance(bar)) as runner:
            yield runner


def show_table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(*headers, box=box.SIMPLE_HEAD)
    for row in rows:
        table.add_row(*map(Text, row))  # a card's name is text, never markup
    console = Console()
    console.width = console.width if console.is_terminal else 160
    console.print(table)


def heading(experiment: "Experiment", games: int) -> str:
    bots = ", ".join(dict.fromkeys(experiment.bots))
    return (
        f"{experiment.game.id}: {games:,} games, {experiment.players} bots ({bots}), seed {experiment.seed}"
    )


def finish(runner: "Runner", save_crashes: bool = True) -> None:
    """Say what went wrong on the way. A command that writes no records of its own has crashes saved here."""
    import json
    import tempfile
    from pathlib import Path

    if save_crashes and runner.crashed:
        folder = Path(tempfile.mkdtemp(prefix="kibitz-crashes-"))
        for number, (experiment, outcome) in enumerate(runner.crashed, 1):
            record = experiment.record(outcome.number, outcome.steps)
            (folder / f"crash-{number}.json").write_text(json.dumps(record), encoding="utf-8")
        first = runner.crashed[0][1].crash
        typer.echo(f"kibitz: {len(runner.crashed)} games crashed, first with {first}; see {folder}", err=True)
    if runner.interrupted:
        typer.echo(f"kibitz: {runner.interrupted}; the figures are for the games that were played", err=True)
        raise typer.Exit(INTERRUPTED)
