"""A designer's copy of a game's content, with a reference of its columns and effects."""

import io
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

from kibitz.content import pictures
from kibitz.content.bundle import REFERENCE, Source
from kibitz.content.cells import documentation, fold
from kibitz.content.delimited import write_csv
from kibitz.content.editions import origin_rows
from kibitz.content.limits import MAX_NUMBER, MAX_ROWS
from kibitz.content.loader import load
from kibitz.content.rows import Column, Row, Words, columns
from kibitz.content.sheet import as_cells, header_row, row_as_cells
from kibitz.engine import Content, Game, editions
from kibitz.engine.settings import spell

if TYPE_CHECKING:
    from xlsxwriter.worksheet import Worksheet

Cells = list[list[str | int]]
_BASED_ON = "The edition that gives every file and setting that you leave out."


@dataclass(frozen=True)
class Table:
    cells: Cells  # The header first.
    columns: Sequence[Column] = ()  # One for each cell of the header.


def export_folder(game: Game[Any], content: Content | None = None) -> dict[str, bytes]:
    """The files of a folder of CSV, by their paths in it."""
    tables, files = _tables(game, content or load(game))
    return as_folder(tables) | files | {f"{REFERENCE}.csv": write_csv(_reference(game))}


def export_workbook(game: Game[Any], content: Content | None = None, name: str = "") -> dict[str, bytes]:
    """One Excel workbook called `name`, first, and any pictures that belong beside it."""
    tables, beside = _tables(game, content or load(game))
    return {name or f"{game.id}.xlsx": as_workbook(game, tables), **beside}


def as_folder(tables: Mapping[str, Table | str]) -> dict[str, bytes]:
    return {
        file: each.encode() if isinstance(each, str) else write_csv(each.cells)
        for file, each in tables.items()
    }


def as_workbook(game: Game[Any], tables: Mapping[str, Table | str]) -> bytes:
    import xlsxwriter

    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream, {"in_memory": True}) as book:
        styles = {
            "header": book.add_format({"bold": True, "bg_color": "#E8E4D8", "bottom": 1}),
            # Cells formatted as text keep Excel from making a date of 1-5 or a formula of +2.
            "text": book.add_format({"num_format": "@", "text_wrap": True, "valign": "top"}),
            "number": book.add_format({"valign": "top"}),
            "fixed": book.add_format({"num_format": "@", "font_name": "Courier New"}),
        }
        for file in sorted(tables, key=lambda file: (file == editions.FILE, isinstance(tables[file], str))):
            sheet, table = book.add_worksheet(PurePath(file).stem), tables[file]
            if isinstance(table, Table):
                _write_sheet(sheet, table, styles)
            else:
                sheet.set_column(0, 0, 140, styles["fixed"])
                for at, line in enumerate(table.splitlines()):
                    sheet.write_string(at, 0, line)
        _write_sheet(book.add_worksheet(REFERENCE), Table(_reference(game)), styles)
    return stream.getvalue()


def header_of(game: Game[Any], file: str, languages: Iterable[tuple[str, str]] = ()) -> dict[str, Column]:
    """A sheet's titles in order. `languages` pairs a column with one that it uses besides the game's."""
    header: dict[str, Column] = {}
    others = sorted(set(languages))
    for column in columns(game.content_files[file]):
        if column.kind is Words:
            used = [lang for name, lang in others if name == column.name]
            header.update({f"{column.name}_{lang}": column for lang in (*game.languages, *used)})
        else:
            header[column.name] = column
    own = _own_header(game, file)
    return dict(sorted(header.items(), key=lambda each: own.get(each[0], len(own))))


def _tables(game: Game[Any], content: Content) -> tuple[dict[str, Table | str], dict[str, bytes]]:
    """Each file's cells or text, and the pictures that the rows embed."""
    beside: dict[str, bytes] = {}
    tables = {
        file: _table(game, content, file, beside) if issubclass(row_type, Row) else content.rows[file]
        for file, row_type in game.content_files.items()
    }
    tables.setdefault(editions.FILE, Table([list(row) for row in origin_rows(game, content)]))
    return tables, beside


def _table(game: Game[Any], content: Content, file: str, beside: dict[str, bytes]) -> Table:
    rows = content.rows[file]
    used = [
        (name, lang) for row in rows for name, value in row.items() if type(value) is dict for lang in value
    ]
    header = header_of(game, file, used)
    cells: Cells = [list(header)]
    for row in rows:
        texts = row_as_cells(row)
        if picture := pictures.unpack(texts["picture"]):
            texts["picture"] = f"{PurePath(file).stem}-{row['id']}.{picture[0]}"
            beside[f"pictures/{texts['picture']}"] = picture[1]
        cells.append(
            [_cell(column, row.get(column.name), texts.get(title, "")) for title, column in header.items()]
        )
    return Table(cells, list(header.values()))


@cache
def _own_header(game: Game[Any], file: str) -> dict[str, int]:
    """The place of each column in the game's own file, whose author put them in an order that reads well."""
    source = Source(file, (game.folder / "content" / file).read_bytes())
    grid = source.grid(game.languages, lambda warning: None)
    return {fold(title): at for at, title in enumerate(grid[header_row(grid) or 0])}


def _cell(column: Column, value: object, text: str) -> str | int:
    """Numbers stay numbers, but a zero that an empty cell stands for is left out."""
    if type(value) is not int:
        return text
    return "" if value == 0 == column.default else value


def _write_sheet(sheet: "Worksheet", table: Table, styles: Mapping[str, Any]) -> None:
    sheet.freeze_panes(1, 1)
    for x, down in enumerate(zip(*table.cells, strict=True)):
        column = table.columns[x] if table.columns else None
        numeric = column and column.kind is int and not column.many
        width = max(len(str(cell).encode("shift_jis", "replace")) for cell in down) + 3
        sheet.set_column(x, x, min(width, 60), styles["number" if numeric else "text"])
        sheet.write_string(0, x, down[0], styles["header"])
        for y, cell in enumerate(down[1:], 1):
            if cell != "":
                (sheet.write_number if isinstance(cell, int) else sheet.write_string)(y, x, cell)
        if column:
            _offer_choices(sheet, x, column)


def _offer_choices(sheet: "Worksheet", x: int, column: Column) -> None:
    """A drop-down list of the valid names, and the column's description as its tip."""
    rule: dict[str, Any] = {"validate": "any"}
    choices = ["yes", "no"] if column.kind is bool else [str(name) for name in column.among or ()]
    if choices and not column.many and len(",".join(choices)) <= 255:  # Excel's limit.
        rule = {"validate": "list", "source": choices}
    if column.doc:
        rule["input_message"] = column.doc[:255]
    if rule != {"validate": "any"}:
        sheet.data_validation(1, x, MAX_ROWS, x, rule)


def _reference(game: Game[Any]) -> Cells:
    cells: Cells = [["file", "column", "takes", "if empty", "meaning"]]
    for file, row_type in game.content_files.items():
        if issubclass(row_type, Row):
            cells += (
                [file, *line] for column in columns(row_type) for line in _explain(column, game.languages)
            )
    cells.append([editions.FILE, "based_on", f"one of: {', '.join(game.editions)}", "first", _BASED_ON])
    for name, setting in game.settings.items():
        takes = f"a whole number from {setting.low} up to {setting.high}"
        if setting.choices:
            takes = "one of: " + ", ".join(map(spell, setting.choices))
        cells.append([editions.FILE, editions.SETTING + name, takes, "as in that edition", setting.rule])
    if game.words:
        cells += (
            ["any", "ability", written, "", f"({role}) {doc}"]
            for role, written, doc in game.words.reference()
        )
    if art := pictures.drawings(game.folder):
        cells += (["any", "picture", name, "", "One of the game's drawings."] for name in sorted(art))
    return cells


def _explain(column: Column, languages: Sequence[str]) -> Iterator[list[str]]:
    """A line for a column, and one for each name that it takes and that is documented."""
    title = ", ".join(f"{column.name}_{lang}" for lang in languages) if column.kind is Words else column.name
    if column.required:
        if_empty = "" if column.many else "an error"
    else:
        if_empty = "" if column.kind is Words else as_cells(title, column.default)[title]
    yield [title, _takes(column), if_empty, column.doc]
    if isinstance(column.among, Mapping):
        for name, effect in column.among.items():
            if doc := documentation(effect):
                yield [title, str(name), "", doc]


def _takes(column: Column) -> str:
    if column.among is not None:
        one = "one of: " + ", ".join(map(str, column.among))
    elif column.kind is int:
        one = "a whole number"
        one += f" from {column.low}" if column.low > -MAX_NUMBER else ""
        one += f" up to {column.high}" if column.high < MAX_NUMBER else ""
    else:
        one = "yes or no" if column.kind is bool else "a word" if column.many else "text"
    return f"a list with spaces between; each is {one}" if column.many else one
