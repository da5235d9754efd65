"""From a grid of cells, or from a record's JSON, to typed rows."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import MISSING, dataclass, field
from difflib import get_close_matches
from typing import Any

from kibitz.content import cells
from kibitz.content.cells import MergedCell, SpoiltCell, fold, plain
from kibitz.content.delimited import HEADER_SEARCH_ROWS, Grid
from kibitz.content.limits import MAX_COLUMNS, MAX_COPIES_IN_FILE, MAX_ROWS, Unreadable
from kibitz.content.rows import Column, Row, Words, columns
from kibitz.content.tables import Tables
from kibitz.content.unread import Unread, guesses
from kibitz.engine import Message

_TOTALS = {"total", "totals", "sum", "suma", "celkem", "součet", "итого", "всего", "合計"}
_LANGUAGE = re.compile("[a-z]{2}")


def header_row(grid: Grid) -> int | None:
    """The header is the first row with a cell `id`; whatever is above it is a title."""
    rows = list(enumerate(grid[:HEADER_SEARCH_ROWS]))
    return next((at for spelt in (plain, fold) for at, row in rows if "id" in map(spelt, row)), None)


@dataclass
class Sheet:
    """Reads one file into `tables`, noting every problem and leaving out the rows that have one."""

    file: str
    row_type: type[Row]
    tables: Tables
    picture: Callable[[str], str]
    notes: Mapping[str, str] = field(default_factory=dict)  # columns to pass over, each with the reason

    def read_grid(self, grid: Grid) -> None:
        """Read a designer's sheet."""
        if (entries := self.entries(grid)) is not None:
            self._store(entries)

    def entries(self, grid: Grid) -> list[tuple[int, dict[str, str]]] | None:
        """Each row's line and its cells by column, as they were typed. None if the header has an error."""
        top = header_row(grid)
        if top is None:
            raise Unreadable("there is no header row with a column 'id'" if grid else "the file is empty")
        header = grid[top]
        places = self._places(header, top + 1)
        if places is None:
            return None
        entries = []
        for line, row in enumerate(grid[top + 1 :], top + 2):
            filled = [cell.strip() for cell in row if cell.strip() and not isinstance(cell, MergedCell)]
            if not filled or (len(filled) == 1 and _is_remark(filled[0], row, places)):
                continue
            if any(cell.strip() for cell in row[len(header) :]):
                message = "the row has more cells than the header; put a text with a comma in quotes"
                self.tables.error(self.file, message, line=line)
                self.tables.dropped.update(filled)
                self.tables.unread.append(None)
                continue
            if len(row) <= max(places.values()):
                self.tables.warn(self.file, "the row is shorter than the header; is it cut off?", line=line)
            entries.append((line, {name: row[at] for name, at in places.items() if at < len(row)}))
        if not entries:
            self.tables.warn(self.file, "the file has a header and no rows")
        return entries

    def read_json(self, rows: object) -> None:
        """Read the rows of a record, by the same rules as a designer's."""
        if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
            raise Unreadable("the rows are not a list of objects")
        self._store([(line, self._flatten(row, line)) for line, row in enumerate(rows[: MAX_ROWS + 1], 2)])

    def _flatten(self, row: Mapping[str, Any], line: int) -> dict[str, str]:
        known = {column.name: column for column in columns(self.row_type)}
        texts = {}
        for name, value in row.items():
            if name not in known:
                raise Unreadable(
                    Message(
                        "the column {name!r} is not known; {advice}",
                        name=name,
                        advice=cells.suggest(str(name), known),
                    ),
                    line,
                )
            if not _has_type(known[name], value):
                message = Message("the column {name!r} holds a value of the wrong type", name=name)
                raise Unreadable(message, line)
            texts.update(as_cells(name, value))
        return texts

    def _places(self, header: Sequence[str], line: int) -> dict[str, int] | None:
        """Where each known column is, or None if the rows cannot be read with this header."""
        if sum(map(bool, header)) > MAX_COLUMNS:
            message = Message("the file has more than the limit of {limit} columns", limit=MAX_COLUMNS)
            raise Unreadable(message, line)
        before = len(self.tables.errors)
        places: dict[str, int] = {}
        extra = []
        titles = [
            "" if isinstance(title, SpoiltCell) or _continues(header, at) else title
            for at, title in enumerate(header)
        ]
        exact = set(map(plain, titles))
        for at, title in enumerate(titles):
            name = self._column_called(title)
            if name in exact and name != plain(title):  # `copies?` beside `copies` is a note.
                name = None
            if name and name in self.notes:
                template = "the column is taken for your own notes, and is ignored: {why}"
                self.tables.warn(self.file, Message(template, why=self.notes[name]), line=line, column=title)
            elif name in places:
                self.tables.error(self.file, "two columns have this name", line=line, column=name)
            elif name:
                places[name] = at
            elif title.strip():
                extra.append(title.strip())
        self._check_absent(places, extra, line)
        return places if len(self.tables.errors) == before else None

    def _column_called(self, title: str) -> str | None:
        name = fold(title)
        for column in columns(self.row_type):
            if column.kind is not Words and name == fold(column.name):
                return column.name
        stem, _, lang = name.rpartition("_")
        for column in columns(self.row_type):
            if column.kind is Words and name == column.name:
                return f"{name}_en"
            if column.kind is Words and stem == column.name and _LANGUAGE.fullmatch(lang):
                return name
        return None

    def _check_absent(self, places: Mapping[str, int], extra: list[str], line: int) -> None:
        """An absent column with a near miss beside it is a slip, which would quietly change every row."""
        for column in columns(self.row_type):
            name = f"{column.name}_en" if column.kind is Words else column.name
            if name in places or (column.kind is Words and any(at[:-3] == column.name for at in places)):
                continue
            if close := get_close_matches(name, [fold(title) for title in extra], n=1, cutoff=0.8):
                message = Message(
                    "the column is missing; is {close!r} meant to be {name!r}?", close=close[0], name=name
                )
                # A sparse column may be younger than the copy, whose `mobility` was never meant as `ability`.
                report = self.tables.warn if column.sparse else self.tables.error
                report(self.file, message, line=line, column=name)
            elif column.required:
                self.tables.error(self.file, "the column is missing", line=line, column=name)
            elif column.name != "picture" and not column.sparse:
                self.tables.warn(
                    self.file, "the column is missing, and is read as empty", line=line, column=name
                )
        for title in extra:
            self.tables.warn(
                self.file, "the game has no such column, and ignores it", line=line, column=title
            )

    def _store(self, entries: Sequence[tuple[int, Mapping[str, str]]]) -> None:
        if len(entries) > MAX_ROWS:
            raise Unreadable(Message("the file has more than the limit of {limit} rows", limit=MAX_ROWS))
        rows: list[Row] = []
        lines: dict[str, int] = {}
        for line, texts in entries:
            if row := self._row(texts, line, lines):
                rows.append(row)
            else:
                self.tables.dropped.add(texts.get("id", "").strip())
        if sum(getattr(row, "copies", 1) or 0 for row in rows) > MAX_COPIES_IN_FILE:
            raise Unreadable(
                Message("the rows come to more than the limit of {limit} copies", limit=MAX_COPIES_IN_FILE)
            )
        self.tables.files[self.file] = tuple(rows)

    def _row(self, texts: Mapping[str, str], line: int, lines: dict[str, int]) -> Row | None:
        """`lines` has the line of each id so far, in sound rows and others."""
        before = len(self.tables.errors)

        def cell(name: str, read: Callable[[str], Any]) -> Any:
            try:
                return read(texts.get(name, ""))
            except Unreadable as fault:
                self.tables.error(self.file, str(fault), line=line, column=name)
                return None

        values: dict[str, Any] = {}
        for column in columns(self.row_type):
            if column.kind is Words:
                names = [name for name in texts if name[:-3] == column.name and name[-3:-2] == "_"]
                words = Words({name[-2:]: cell(name, cells.tidy) for name in names})
                if column.required and not any(texts[name].strip() for name in names):
                    message = "the cell needs a text in at least one language"
                    self.tables.error(self.file, message, line=line, column=min(names, default=column.name))
                values[column.name] = words or column.default
            else:
                values[column.name] = cell(column.name, self._reader(column))
        if fold(values["id"] or "") in _TOTALS and not values["name"]:
            del self.tables.errors[before:]
            self.tables.error(self.file, "this looks like a row of totals; delete it", line=line)
            return None
        if values["id"] and (first := lines.setdefault(values["id"].casefold(), line)) != line:
            message = Message("{name!r} is already the id of row {first}", name=values["id"], first=first)
            self.tables.error(self.file, message, line=line, column="id")
        if bad := [str(fault.column) for fault in self.tables.errors[before:]]:
            self._keep_aside(values, bad, texts, line)
            return None
        return self.row_type(**values, line=line)

    def _keep_aside(
        self, values: Mapping[str, Any], bad: Sequence[str], texts: Mapping[str, str], line: int
    ) -> None:
        possible = {
            column.name: guesses(column, f"{texts.get(column.name, '')} (row {line})")
            if column.name in bad or values[column.name] is MISSING
            else [values[column.name]]
            for column in columns(self.row_type)
        }
        self.tables.unread.append(Unread(self.file, self.row_type, line, possible))

    def _reader(self, column: Column) -> Callable[[str], Any]:
        if column.name == "picture":
            return lambda text: self.picture(text) if text.strip() else column.default
        if column.lines:
            return cells.tidy_lines
        return lambda text: cells.value(column, cells.tidy(text))


def _continues(row: Sequence[str], at: int) -> bool:
    """Whether a cell is merged with the one to its left."""
    return at > 0 and isinstance(row[at], MergedCell) and row[at] == row[at - 1]


def _is_remark(text: str, row: Sequence[str], places: Mapping[str, int]) -> bool:
    """Whether a row's only text is a comment, or a heading merged across the id and two more columns."""
    across = [name for name, at in places.items() if at < len(row) and row[at].strip() == text]
    return bool(re.match("#( |$)", text)) or ("id" in across and len(across) > 2)


def as_cells(name: str, value: object) -> dict[str, str]:
    """A field of a stored row as the cells that would be read as it."""
    if isinstance(value, dict):
        return {f"{name}_{lang}": text for lang, text in value.items()}
    items = value if isinstance(value, list | tuple) else [] if value is None else [value]
    return {
        name: " ".join(("yes" if item else "no") if isinstance(item, bool) else str(item) for item in items)
    }


def row_as_cells(row: Mapping[str, object]) -> dict[str, str]:
    return {title: text for name, value in row.items() for title, text in as_cells(name, value).items()}


def _has_type(column: Column, value: object) -> bool:
    if value is None:
        return column.default is None
    if column.kind is Words:
        return isinstance(value, dict) and all(
            _LANGUAGE.fullmatch(str(lang)) and isinstance(text, str) for lang, text in value.items()
        )
    items = value if column.many else [value]
    return isinstance(items, list) and all(
        type(item) is column.kind and not (isinstance(item, int) and abs(item) > 10**15) for item in items
    )
