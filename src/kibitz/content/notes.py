"""An export of release 0.1.0 may have a designer's own notes under a name that is now a column's."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from kibitz.content.bundle import Source
from kibitz.content.limits import Unreadable
from kibitz.content.rows import Row, columns
from kibitz.content.sheet import Sheet
from kibitz.content.tables import Tables
from kibitz.engine import Game

Notes = Mapping[str, Mapping[str, str]]
"""By file and column, the first fault that was found there."""


def notes_in(game: Game[Any], given: Mapping[str, Source], tables: Tables) -> Notes:
    """The sparse columns that have several faults, and not one cell in a sound row. One fault is a slip."""
    found: dict[str, dict[str, str]] = {}
    for file, source in given.items():
        if not issubclass(row_type := game.content_files[file], Row):
            continue
        with suppress(Unreadable):
            grid = source.grid(game.languages, lambda _: None)
            entries = Sheet(file, row_type, Tables(), str).entries(grid) or []
            for name in [column.name for column in columns(row_type) if column.sparse]:
                lines = {line for line, cells in entries if cells.get(name, "").strip()}
                faults = [each for each in tables.errors if each.file == file and each.line in lines]
                if len(faults) > 1 and {each.line for each in faults} == lines:
                    found.setdefault(file, {})[name] = faults[0].message
    return found
