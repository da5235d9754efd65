"""A draft's document: every cell as it was typed, valid or not, in one flat mapping.

    actions.csv/r7          "7"         a row, and its place among the others
    actions.csv/r7/copies   "2"         a cell
    map.txt                 "..."       a text file
    settings/target         "800"

A key that is absent is empty. So any change is some keys with their old and new texts, and swapping the two
undoes it.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, TypeAlias

from kibitz.content import Reading, Row, read_upload
from kibitz.content.rows import Column
from kibitz.content.writer import Cells, Table, as_folder, header_of
from kibitz.engine import Game, cached_property, editions
from kibitz.engine.content import checksum
from kibitz.session.refusal import invalid

Changes: TypeAlias = dict[str, tuple[str, str]]
Pictures: TypeAlias = Mapping[str, bytes]
Rows: TypeAlias = dict[str, dict[str, str]]

SETTINGS = "settings"
_ROW = re.compile(r"[a-z0-9]{1,16}")
_PLACE = re.compile(r"-?[0-9]{1,9}(\.[0-9]{1,20})?")
_IN_A_LANGUAGE = re.compile(r"(.+)_([a-z]{2})")
_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,8}")


class Clash(Exception):
    """These keys no longer hold what their editor saw."""

    def __init__(self, keys: list[str]) -> None:
        self.keys = keys


@dataclass(frozen=True)
class Document:
    game: Game[Any]
    edition: str
    cells: Mapping[str, str]

    @cached_property
    def sheets(self) -> dict[str, Rows]:
        """Each spreadsheet's rows in order, by their keys."""
        found: dict[str, Rows] = {file: {} for file in self.game.content_files if self.is_sheet(file)}
        paths = [(key.split("/"), text) for key, text in self.cells.items()]
        places = [
            (float(text), path[0], path[1]) for path, text in paths if len(path) == 2 and path[0] in found
        ]
        for _, file, row in sorted(places):
            found[file][f"{file}/{row}"] = {}
        for path, text in paths:
            if len(path) == 3 and path[0] in found:
                found[path[0]][f"{path[0]}/{path[1]}"][path[2]] = text
        return found

    @cached_property
    def digest(self) -> str:
        """The same for documents that differ only in their rows' keys."""
        rows = {file: list(rows.values()) for file, rows in self.sheets.items()}
        return checksum([rows, self.texts, self.settings])

    @property
    def texts(self) -> dict[str, str]:
        return {file: self.cells.get(file, "") for file in self.game.content_files if not self.is_sheet(file)}

    @property
    def settings(self) -> dict[str, str]:
        return {name: self.cells.get(f"{SETTINGS}/{name}", "") for name in self.game.settings}

    @property
    def pictures(self) -> set[str]:
        return {text for key, text in self.cells.items() if key.endswith("/picture")}

    def is_sheet(self, file: str) -> bool:
        return issubclass(self.game.content_files.get(file, str), Row)

    def header(self, file: str) -> dict[str, Column]:
        titles = {title for row in self.sheets[file].values() for title in row}
        return _header(self.game, file, titles)

    def by_id(self, file: str) -> Rows:
        return {row.get("id", "").strip(): row for row in self.sheets[file].values()}

    def tables(self) -> dict[str, Table | str]:
        """As an export has them."""
        origin: Cells = [list(editions.HEADER), ["based_on", self.edition]]
        origin += [[editions.SETTING + name, text] for name, text in self.settings.items()]
        sheets = {file: self._table(file) for file in self.sheets}
        return {editions.FILE: Table(origin), **sheets, **self.texts}

    def read(self, pictures: Pictures) -> Reading:
        """Read it as the commands read a designer's folder. Raises `ContentError`."""
        used = [(name, pictures[name]) for name in self.pictures if name in pictures]
        return read_upload(self.game, [*as_folder(self.tables()).items(), *used], self.edition)

    def with_cells(self, cells: Mapping[str, str]) -> "Document":
        return Document(
            self.game, self.edition, {k: text for k, text in {**self.cells, **cells}.items() if text}
        )

    def edited(self, changes: Changes) -> "Document":
        """Raises `Clash` rather than overwrite what the editor has not seen. An edit may arrive twice."""
        for key, (_, text) in changes.items():
            self._check(key, text)
        after = self.with_cells({key: now for key, (_, now) in changes.items()})
        clashes = [key for key, texts in changes.items() if self.cells.get(key, "") not in texts]
        clashes += [key for key in after.cells if key.count("/") == 2 and row_of(key) not in after.cells]
        if clashes:
            raise Clash(clashes)
        return after

    def changes_to(self, other: "Document") -> Changes:
        pairs = {
            key: (self.cells.get(key, ""), other.cells.get(key, "")) for key in {**self.cells, **other.cells}
        }
        return {key: (was, now) for key, (was, now) in pairs.items() if was != now}

    def _table(self, file: str) -> Table:
        header = self.header(file)
        cells: Cells = [list(header)]
        for row in self.sheets[file].values():
            cells.append([_typed(column, row.get(title, "")) for title, column in header.items()])
        return Table(cells, list(header.values()))

    def _check(self, key: str, text: str) -> None:
        match key.split("/"):
            case _ if not text:
                return
            case [file] if file in self.texts:
                return
            case [file, name] if file == SETTINGS and name in self.game.settings:
                return
            case [file, row] if self.is_sheet(file) and _ROW.fullmatch(row) and _PLACE.fullmatch(text):
                return
            case [file, _, title] if self.is_sheet(file) and _has_column(self.game, file, title):
                return
        raise invalid("no-such-cell", key=key[:60])


def row_of(cell: str) -> str:
    return cell.rpartition("/")[0]


@lru_cache(maxsize=1024)
def _has_column(game: Game[Any], file: str, title: str) -> bool:
    return title in _header(game, file, {title})


def _header(game: Game[Any], file: str, titles: set[str]) -> dict[str, Column]:
    split = filter(None, map(_IN_A_LANGUAGE.fullmatch, titles))
    header = header_of(game, file, [(each[1], each[2]) for each in split])
    # An export has the abilities last, where a sheet on a screen would hide them.
    return dict(sorted(header.items(), key=lambda it: 0 if it[1].name in ("id", "name") else 2 - it[1].lines))


def _typed(column: Column, text: str) -> str | int:
    return int(text) if column.kind is int and not column.many and _WHOLE.fullmatch(text) else text
