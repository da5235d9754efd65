"""`kibitz new`."""

import keyword
import re
import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from kibitz.cli.errors import fail

TEMPLATE = Path(__file__).parent / "template"
# The template is a working game with this name, so that it can be tested as it stands.
ID, PACKAGE, CLASS, TITLE = "sealed-bids", "sealed_bids", "SealedBids", "Sealed Bids"


def new(
    name: Annotated[str, typer.Argument(metavar="NAME", help="The game's id, such as sky-pirates.")],
    out: Annotated[
        Path | None, typer.Option(metavar="PATH", help="The folder to make; by default NAME.")
    ] = None,
) -> None:
    """Start a game of your own: a small working package, with its tests."""
    _check(name)
    folder = out or Path(name)
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        fail(f"{folder} is already there; choose another name, or a folder with --out")
    words = name.split("-")
    names = {
        ID: name,
        PACKAGE: "_".join(words),
        CLASS: "".join(word.capitalize() for word in words) + "Game",
        TITLE: " ".join(word.capitalize() for word in words),
    }

    def renamed(text: str) -> str:
        return re.sub("|".join(names), lambda found: names[found[0]], text)

    for source in TEMPLATE.rglob("*"):
        if source.is_file() and "__pycache__" not in source.parts:
            target = folder / renamed(source.relative_to(TEMPLATE).as_posix()).removesuffix(".in")
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(renamed(source.read_text("utf-8")), "utf-8")
    typer.echo(f"Wrote {folder}. Install it beside Kibitz, and play:\n")
    typer.echo(f"  uv pip install --editable {shlex.quote(str(folder.resolve()))}   # or with plain pip")
    typer.echo(f"  kibitz play {name}")


def _check(name: str) -> None:
    from importlib.metadata import entry_points
    from importlib.util import find_spec

    from kibitz.engine.registry import GROUP

    if not re.fullmatch(r"[a-z][a-z0-9]*(-[a-z0-9]+)*", name) or len(name) > 40:
        fail(f"{name!r} cannot be a game's id: use up to 40 of a-z, 0-9 and hyphens, as in sky-pirates")
    if name in entry_points(group=GROUP).names:
        fail(f"a game called {name} is already installed")
    package = name.replace("-", "_")
    spec = None if keyword.iskeyword(package) else find_spec(package)
    if keyword.iskeyword(package) or package in sys.stdlib_module_names or (spec and spec.origin):
        fail(f"Python already uses the name {package}; try {name}-game")
