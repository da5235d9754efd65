"""The command line, one module a command.

`kibitz --help` imports every one of them, so each imports what it works with inside its function.
"""

import gc
import io
import sys
import warnings

import typer

from kibitz.cli import (
    arena,
    compare,
    content,
    games,
    new,
    play,
    playtest,
    print,
    publish,
    replay,
    review,
    rules,
    serve,
    train,
    tune,
)
from kibitz.cli.errors import PlainErrors

app = typer.Typer(
    name="kibitz",
    help="Play, playtest and print tabletop games.",
    cls=PlainErrors,
    add_completion=False,
    pretty_exceptions_enable=False,
)

PLAYING, DESIGNING, LAB = "Playing", "Designing", "The playtest lab"

app.command(rich_help_panel=PLAYING)(serve.serve)
app.command(rich_help_panel=PLAYING)(games.games)
app.command(rich_help_panel=PLAYING)(rules.rules)
app.command(rich_help_panel=PLAYING)(play.play)
app.command(rich_help_panel=PLAYING)(replay.replay)
app.command(rich_help_panel=PLAYING)(review.review)
app.add_typer(content.app, rich_help_panel=DESIGNING)
app.command("print", rich_help_panel=DESIGNING)(print.print_and_play)
app.command(rich_help_panel=DESIGNING)(publish.publish)
app.command(rich_help_panel=DESIGNING)(new.new)
app.command(rich_help_panel=LAB)(playtest.playtest)
app.command(rich_help_panel=LAB)(compare.compare)
app.command(rich_help_panel=LAB)(arena.arena)
app.command(rich_help_panel=LAB)(tune.tune)
app.command(rich_help_panel=LAB)(train.train)


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"kibitz {version('kibitz')}")
        raise typer.Exit


@app.callback()
def _root(
    version: bool = typer.Option(
        False, "--version", callback=_show_version, help="Show the version and exit."
    ),
) -> None:
    pass


def main() -> None:
    gc.set_threshold(20_000)  # At the default, a fifth of a PDF's time goes in looking for garbage.
    for stream in (sys.stdout, sys.stderr):
        # Output that is redirected on Windows, or in the C locale, could not hold Japanese otherwise.
        if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    warnings.formatwarning = lambda message, *where, **more: f"kibitz: warning: {message}\n"
    app(sys.argv[1:] or ["--help"])
