"""CSV files as spreadsheet programs and people write them."""

import csv
import io
import re
from collections.abc import Sequence
from itertools import islice

from kibitz.content.cells import fold
from kibitz.content.encoding import oddities
from kibitz.content.limits import MAX_ROWS, MAX_SHEET_ROWS, Unreadable
from kibitz.engine import Message

Grid = list[list[str]]

HEADER_SEARCH_ROWS = 30
_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")


def defuse(text: str) -> str:
    """Keep a spreadsheet program from running a text as a formula. `read_csv` takes the guard off."""
    return "'" + text if _FORMULA.match(text) else text


def write_csv(cells: Sequence[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(
        [defuse(cell) if isinstance(cell, str) else cell for cell in row] for row in cells
    )
    # Without the byte-order mark Excel reads the file in the computer's own code page.
    return text.getvalue().encode("utf-8-sig")


def read_csv(text: str) -> Grid:
    """The cells of a file. Row n of the grid is the row n + 1 that a spreadsheet shows."""
    grid: Grid = []
    reader = csv.reader(
        # Strict mode, which notices an unclosed quote, would also object to a space after a closed one.
        io.StringIO(re.sub(r'(?m)" +(?=[,;\t\r]|$)', '"', text), newline=""),
        delimiter=_separator(text),
        skipinitialspace=True,
        strict=True,
    )
    try:
        for row in reader:
            if len(grid) < MAX_SHEET_ROWS:
                grid.append([cell[1:] if cell[:1] == "'" and _FORMULA.match(cell) else cell for cell in row])
            elif any(row):
                raise Unreadable(Message("the file has more than the limit of {limit} rows", limit=MAX_ROWS))
    except csv.Error:
        message = 'a quotation mark is unclosed or misplaced; inside a quoted cell, write it twice ("")'
        raise Unreadable(message, len(grid) + 1) from None
    return grid


def _separator(text: str) -> str:
    """The separator that a `sep=` line names, or else the one around the header's `id`."""
    if named := re.match(r'"?sep=(.)', text, re.IGNORECASE):
        return named[1] if named[1] not in '"\r \0' else ","
    for line in islice(io.StringIO(text, newline=None), HEADER_SEARCH_ROWS):
        for separator in sorted(",;\t|", key=line.count, reverse=True):
            if separator in line and "id" in map(fold, line.split(separator)):
                return separator
    return max(",;\t", key=text.count)


def oddness(text: str, languages: Sequence[str]) -> int:
    """How strange one reading of a file's bytes is, given the language of each column."""
    try:
        grid = read_csv(text)
    except Unreadable:
        return oddities(text, languages)
    spoken: dict[int, Sequence[str]] = {}
    total = 0
    for row in grid:
        if not spoken and "id" in (names := [fold(cell) for cell in row]):
            spoken = {at: [name[-2:]] for at, name in enumerate(names) if re.search(r"_[a-z]{2}$", name)}
        total += sum(
            oddities(cell, spoken.get(at, languages)) for at, cell in enumerate(row) if not cell.isascii()
        )
    return total
