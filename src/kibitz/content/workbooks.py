"""Excel and OpenDocument workbooks."""

import io
import re
import zipfile
import zlib
from xml.parsers import expat

from kibitz.content.cells import DateCell
from kibitz.content.delimited import Grid
from kibitz.content.limits import (
    MAX_CELL_LENGTH,
    MAX_COLUMNS,
    MAX_FILES,
    MAX_ROWS,
    MAX_SHEET_ROWS,
    MAX_UNPACKED_BYTES,
    MAX_WORKBOOK_BYTES,
    MAX_WORKBOOK_CELLS,
    Unreadable,
    check_size,
)

_DAMAGED = "the workbook is damaged, locked with a password, or in an old format; save it as .xlsx or .ods"


def read_workbook(data: bytes) -> dict[str, Grid]:
    """The cells of every sheet, as text."""
    from python_calamine import CalamineError, CalamineWorkbook

    check_size(len(data), MAX_WORKBOOK_BYTES, "the workbook")
    try:
        _survey(data)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            if len(book.sheet_names) > MAX_FILES:
                raise Unreadable(f"the workbook has more than the limit of {MAX_FILES} sheets")
            sheets = {name: book.get_sheet_by_name(name).to_python(False) for name in book.sheet_names}
    except Unreadable:
        raise
    except (CalamineError, zipfile.BadZipFile, zlib.error, expat.ExpatError, *_ZIP_FAULTS):
        raise Unreadable(_DAMAGED) from None
    return {name: [[_text(cell) for cell in row] for row in rows] for name, rows in sheets.items()}


# What zipfile and expat raise for a bad offset, a password, or an unknown method or encoding.
_ZIP_FAULTS = (ValueError, EOFError, OSError, RuntimeError, LookupError)


def _text(cell: object) -> str:
    if isinstance(cell, float):
        # An exponent keeps 1.125 from looking like a number with a thousands separator.
        short = f"{cell:.15g}"
        return short + "e0" if re.fullmatch(r"-?\d+\.\d{3}", short) else short
    if isinstance(cell, bool):
        return "yes" if cell else "no"
    return str(cell) if isinstance(cell, str | int) else DateCell(cell)


def _survey(data: bytes) -> None:
    """Measure a workbook before it is opened: one far-off cell would make a grid of billions."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        check_size(sum(part.file_size for part in parts), MAX_UNPACKED_BYTES, "the unpacked workbook")
        if not {"xl/workbook.xml", "content.xml"} & set(archive.namelist()) or any(
            part.filename.lower().endswith("workbook.bin") for part in parts
        ):
            raise Unreadable(_DAMAGED)
        survey = _Survey()
        for part in parts:
            xml = archive.read(part)
            if part.filename.lower().endswith(".xml") or b"sheetData" in xml:
                survey.read(xml)


class _Survey:
    """Follows the rows and cells of both formats, and objects at the first one past a limit."""

    def __init__(self) -> None:
        self.cells = 0
        self.row = self.column = self.length = 0
        self.rows_repeated = self.columns_repeated = 1
        self.in_cell = self.filled = self.formula = False

    def read(self, xml: bytes) -> None:
        self.row = 0
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self.start
        parser.EndElementHandler = self.end
        parser.CharacterDataHandler = lambda text: self.grow(len(text.strip()))
        parser.EntityDeclHandler = self.refuse_entities
        parser.Parse(xml, True)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        given = {name.rpartition(":")[2]: value for name, value in attributes.items()}
        match tag.rpartition(":")[2]:
            case "table":
                self.row = 0
            case "row" | "table-row":
                self.rows_repeated = max(1, int(given.get("number-rows-repeated", 1)))
                self.row = int(given.get("r", self.row + self.rows_repeated))
                self.column = 0
            case "c" | "table-cell" | "covered-table-cell":
                self.start_cell(given)
            case "si":
                self.in_cell, self.length = True, 0
            case "f":
                self.formula = self.in_cell
            case "s" if self.in_cell:
                self.grow(max(1, int(given.get("c", 1))))

    def start_cell(self, given: dict[str, str]) -> None:
        self.columns_repeated = max(1, int(given.get("number-columns-repeated", 1)))
        self.column += self.columns_repeated
        if place := re.fullmatch(r"([A-Z]+)(\d+)", given.get("r", "").upper()):
            self.column = sum(26**n * (ord(letter) - 64) for n, letter in enumerate(place[1][::-1][:5]))
            self.row = int(place[2])
        elif "r" in given:
            raise Unreadable(_DAMAGED)
        if given.get("t") == "e" or given.get("value-type") == "error":
            raise Unreadable(f"the cell in column {self.column} holds a formula's error", self.row)
        self.in_cell, self.length, self.formula = True, 0, False
        self.filled = any("value" in name or name == "formula" for name in given)
        self.grow(len(given.get("string-value", "")))

    def grow(self, characters: int) -> None:
        self.length += characters * self.in_cell
        if self.length > MAX_CELL_LENGTH:
            raise Unreadable(f"a cell is longer than the limit of {MAX_CELL_LENGTH} characters")

    def end(self, tag: str) -> None:
        match tag.rpartition(":")[2]:
            case "v" | "is":
                self.filled, self.formula = True, False
            case "si":
                self.in_cell = False
            case "c" | "table-cell" | "covered-table-cell":
                self.in_cell = False
                if self.formula:
                    message = "a formula has no stored result; open the workbook and save it again"
                    raise Unreadable(message, self.row)
                if self.filled:
                    self.count_cell()

    def count_cell(self) -> None:
        self.cells += self.rows_repeated * self.columns_repeated
        if self.row > MAX_SHEET_ROWS or self.column > MAX_COLUMNS:
            raise Unreadable(f"a sheet goes past the limit of {MAX_ROWS} rows and {MAX_COLUMNS} columns")
        if self.cells > MAX_WORKBOOK_CELLS:
            raise Unreadable(f"the workbook has more than the limit of {MAX_WORKBOOK_CELLS:,} filled cells")

    def refuse_entities(self, *declaration: object) -> None:
        raise Unreadable(_DAMAGED)
