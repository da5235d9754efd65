"""`kibitz content export` and `kibitz content check`."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from kibitz.cli import files, options
from kibitz.cli.errors import BAD_INPUT, fail, warn

if TYPE_CHECKING:
    from kibitz.engine import Content, Game, Problem

app = typer.Typer(name="content", help="Export a game's cards to a spreadsheet, and check your changes.")

TRIAL_STEPS = 1500


@app.command()
def export(
    game: options.GameId,
    path: Annotated[
        Path, typer.Argument(metavar="PATH", help="A folder for CSV files, or a file NAME.xlsx.")
    ],
    edition: options.Edition = None,
    settings: options.Settings = None,
    content: options.ContentPath = None,
    force: Annotated[bool, typer.Option("--force", help="Replace files that are already there.")] = False,
) -> None:
    """Write a game's content as CSV files or as one workbook, with a reference of its columns."""
    from kibitz.content import export_folder, export_workbook
    from kibitz.content.bundle import TEXT_SUFFIXES, WORKBOOK_SUFFIXES
    from kibitz.engine.settings import check as checked

    found = options.game(game)
    if not found.content_files:
        fail(f"{game} keeps no content in files")
    suffix = path.suffix.lower()
    if suffix != ".xlsx" and suffix in TEXT_SUFFIXES + WORKBOOK_SUFFIXES:
        fail(f"content is exported to a folder or to an .xlsx workbook, not to a {path.suffix} file")
    cards = options.content(found, content, edition)
    cards = replace(cards, settings={**cards.settings, **checked(found.settings, options.settings(settings))})
    if suffix == ".xlsx":
        folder, exported = path.parent, export_workbook(found, cards, path.name)
    else:
        folder, exported = path, export_folder(found, cards)
    for name, data in exported.items():
        if not force and (file := folder / name).exists() and file.read_bytes() != data:
            fail(f"{file} is already there; export somewhere else, or replace it with --force")
    files.write_all(folder, exported)
    for name in exported:
        typer.echo(folder / name)


@app.command()
def check(
    game: options.GameId,
    path: Annotated[Path, typer.Argument(metavar="PATH", help="A folder, a workbook or a single file.")],
    edition: options.Edition = None,
    json: Annotated[bool, typer.Option("--json", help="Print the content as it was read, as JSON.")] = False,
    texts: Annotated[
        bool, typer.Option("--texts", help="Print the text of every card, changed or not.")
    ] = False,
) -> None:
    """List every error in your content, and what it changes."""
    from kibitz.content import load, read
    from kibitz.content.differences import changed_ids, changes
    from kibitz.content.editions import setting_changes
    from kibitz.engine import ContentError
    from kibitz.engine.content import FIRST

    found = options.game(game)
    try:
        reading = read(found, path, edition)
        warnings = [*reading.warnings, *_try_out(found, reading.content)]
    except ContentError as error:
        typer.echo(error, err=True)
        raise typer.Exit(BAD_INPUT) from None
    for warning in warnings:
        warn(warning)
    if json:
        options.echo_json(dict(reading.content.rows))
        return
    own = load(found, edition=reading.content.edition)
    differences = changes(own, reading.content) + setting_changes(
        found, own.settings, reading.content.settings
    )
    if own.edition != FIRST:
        typer.echo(f"It is based on the edition {own.edition}.")
    typer.echo("\n".join(differences) or "It is the same as the game's own content.")
    for line in _texts(found, reading.content, None if texts else changed_ids(own, reading.content)):
        typer.echo(line)
    typer.echo(f"No errors: {game} can be played with it.")


def _texts(game: "Game[Any]", content: "Content", ids: list[str] | None) -> Iterator[str]:
    """What these cards, or all, will say. Under a designer's own text is what the card does."""
    from kibitz.content import from_rows
    from kibitz.text import Translator

    worded = {row["id"] for row in content.all_rows if "text" in row and row.get("ability")}
    bare = {
        file: [
            {name: cell for name, cell in row.items() if name != "text" or row["id"] not in worded}
            for row in rows
        ]
        for file, rows in content.sheets.items()
    }
    plain = from_rows(game, {**content.rows, **bare}) if worded else content
    for id in dict.fromkeys(row["id"] for row in content.all_rows):
        for lang in game.languages if ids is None else ("en",) * (id in ids):
            t = Translator(game, lang, content)
            if text := t.describe(id):
                yield f"{t.name(id)} ({id}{f', {lang}' * (ids is None)}): {text}"
            if id in worded and (does := Translator(game, lang, plain).describe(id)) != text:
                yield f"    it does this: {does}"


def _try_out(game: "Game[Any]", content: "Content") -> list["Problem"]:
    """Begin a random game at each player count, for what the game's own checks did not foresee."""
    from random import Random

    from kibitz import BadSetup, ContentError, RulesError, start
    from kibitz.engine import Problem

    refusals, counts = [], game.editions[content.edition].players
    for players in counts:
        try:
            match, dice = start(game, players, seed=0, content=content), Random(0)
            while not match.over and match.step < TRIAL_STEPS:
                match.choose(dice.choice(match.options))
        except BadSetup as error:
            refusals.append(Problem("content", f"{players} players cannot play: {error}"))
        except RulesError as error:
            raise ContentError(
                [Problem("content", f"in a trial game for {players} players, {error}")]
            ) from error
    if len(refusals) == len(counts):
        raise ContentError(refusals)
    return refusals
