"""`kibitz print`"""

from pathlib import Path
from typing import Annotated

import typer

from kibitz.cli import options
from kibitz.cli.errors import fail


def print_and_play(
    game: options.GameId,
    out: options.Out = None,
    players: options.Players = None,
    settings: options.Settings = None,
    content: options.ContentPath = None,
    lang: options.Lang = None,
    format: Annotated[
        str, typer.Option(metavar="pdf|tts", help="A PDF, or a folder for Tabletop Simulator.")
    ] = "pdf",
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The size of the pages.")] = "a4",
    bleed: Annotated[
        bool, typer.Option("--bleed", help="Extend cards and boards 3 mm past the cut.")
    ] = False,
    backs: Annotated[
        bool, typer.Option(help="Follow each sheet of cards with its backs, for duplex.")
    ] = True,
    low_ink: Annotated[bool, typer.Option("--low-ink", help="No backgrounds, and pale pictures.")] = False,
    rulebook: Annotated[bool, typer.Option(help="Include the rulebook.")] = True,
    url: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="For tts: where you will put the folder on the web.")
    ] = None,
) -> None:
    """Make the cards, board, tokens and rulebook, to play on a real table."""
    format = format.lower()
    if format not in ("pdf", "tts"):
        fail(f"there is no format {format!r}; choose pdf or tts")
    if url and format != "tts":
        fail("--url is only for --format tts")
    found = options.game(game)
    language = options.language(found, lang)
    out = out or Path(f"{found.id}.pdf" if format == "pdf" else f"{found.id}-tts")
    if not out.parent.is_dir():
        fail(f"{out.parent}: there is no such folder")
    if out.exists() and out.is_dir() != (format == "tts"):
        fail(f"{out} is a {'folder' if out.is_dir() else 'file'}; give --out another name")

    from kibitz import press, start

    job = press.Job(language, paper.lower(), bleed, backs, low_ink, rulebook)
    match = start(found, players, 0, options.settings(settings), content)
    if format == "pdf":
        document = press.pdf(match, job)
        notes = document.notes
        out.write_bytes(document.data)
    else:
        files = press.tts(match, url or out.resolve().as_uri(), job)
        notes = files.notes
        out.mkdir(exist_ok=True)
        for name, data in files.data.items():
            (out / name).write_bytes(data)
    for note in notes:
        typer.echo(f"kibitz: warning: {note}", err=True)
    typer.echo(f"Wrote {out}")
