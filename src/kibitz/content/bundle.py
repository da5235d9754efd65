"""A designer's files and sheets, matched to the files that a game declares."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from enum import IntEnum
from functools import partial
from pathlib import PurePath

from kibitz.content import delimited, encoding
from kibitz.content.cells import MergedCell, SpoiltCell, fold, plain, suggest, tidy
from kibitz.content.delimited import Grid
from kibitz.content.files import Files
from kibitz.content.limits import (
    MAX_FILES,
    MAX_SHEET_ROWS,
    MAX_TEXT_BYTES,
    Unreadable,
    check_size,
)
from kibitz.content.rows import Row, Words, columns
from kibitz.content.sheet import header_row
from kibitz.content.tables import Tables
from kibitz.content.workbooks import OLE_MARK, read_workbook
from kibitz.engine import Message, editions

Declared = Mapping[str, type[Row] | type[str]]

TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".ods", ".xls", ".numbers")
REFERENCE = "reference"


@dataclass(frozen=True)
class Source:
    """A text file or a workbook's sheet that stands for one of the game's files."""

    label: str
    data: bytes | Grid
    title: str = ""
    hidden: bool = False

    def grid(self, languages: Sequence[str], warn: Callable[[str], None]) -> Grid:
        if not isinstance(self.data, bytes):
            return self.data
        return delimited.read_csv(_decode(self.data, partial(delimited.oddness, languages=languages), warn))

    def text(self, languages: Sequence[str], warn: Callable[[str], None]) -> str:
        if isinstance(self.data, bytes):
            return clean_text(_decode(self.data, partial(encoding.oddities, languages=languages), warn))
        grid = [["" if isinstance(cell, MergedCell) else cell for cell in row] for row in self.data]
        if len({at for row in grid for at, cell in enumerate(row) if cell}) > 1:
            raise Unreadable("this sheet is a text: keep all of its lines in one column")
        for number, row in enumerate(grid, 1):
            if spoilt := [cell for cell in row if isinstance(cell, SpoiltCell)]:
                raise Unreadable(spoilt[0].why, number)
        return clean_text("\n".join("".join(row) for row in grid))


def _decode(data: bytes, oddness: Callable[[str], int], warn: Callable[[str], None]) -> str:
    check_size(len(data), MAX_TEXT_BYTES, "the file")
    if data.startswith((b"PK\x03\x04", OLE_MARK)):
        raise Unreadable("this is a workbook with the name of a text file; end its name in .xlsx or .ods")
    text, guessed = encoding.decode(data, oddness)
    if guessed:
        warn(Message("the file is not UTF-8, and was read as {guessed}", guessed=guessed))
    return text


def clean_text(text: str) -> str:
    """A text file with Unix line ends, plain spaces, and none at the ends of lines."""
    check_size(len(text), MAX_TEXT_BYTES, "the file")
    lines = text.replace("\ufeff", "").rstrip().splitlines()
    if len(lines) > MAX_SHEET_ROWS:
        raise Unreadable(Message("the file has more than the limit of {limit} lines", limit=MAX_SHEET_ROWS))
    for number, line in enumerate(lines, 1):
        try:
            tidy(line)
        except Unreadable as fault:
            raise Unreadable(str(fault).replace("cell", "line"), number) from None
    return "".join(unicodedata.normalize("NFC", line).replace("\xa0", " ").rstrip() + "\n" for line in lines)


class _Likeness(IntEnum):
    """Why a source is taken for one of the game's files, the best reason first."""

    NAME = 0
    PART_OF_NAME = 1
    COLUMNS = 2


def sources(files: Files, declared: Declared, tables: Tables) -> tuple[dict[str, Source], list[str]]:
    """Which of the game's files each of the designer's stands for, and the titles that stand for none."""
    given = [each for each in _all_sources(files, declared, tables) if fold(each.title) != REFERENCE]
    claims = [(source, *claim) for source in given if (claim := _claim(source, declared, len(given) == 1))]
    some_exact = any(likeness is _Likeness.NAME for _, _, likeness in claims)
    found: dict[str, Source] = {}
    best: dict[str, _Likeness] = {}
    for source, file, likeness in sorted(claims, key=lambda claim: claim[2]):
        if best.setdefault(file, likeness) < likeness:
            message = Message(
                "it is ignored, as {label} stands for {file}", label=found[file].label, file=file
            )
            tables.warn(source.label, message)
        elif found.setdefault(file, source) is not source:
            message = Message(
                "{label} stands for {file} too; keep one of them", label=found[file].label, file=file
            )
            tables.error(source.label, message)
        elif likeness and len(given) > 1 and (some_exact or likeness is _Likeness.COLUMNS):
            message = Message(
                "it is read as {file}, in place of the game's; if it is not, move it away", file=file
            )
            tables.warn(source.label, message)
    strangers = [source for source in given if not any(source is claim[0] for claim in claims)]
    absent = [_stem(file) for file in declared if file not in found]
    for source in strangers:
        if source.hidden:
            tables.warn(source.label, "the sheet is hidden, and is ignored")
            continue
        report = tables.error if get_close_matches(fold(source.title), absent, cutoff=0.75) else tables.warn
        if named := _named(source.title, declared):
            message = Message(
                "it is not read as {named}, as it has no header row with a column 'id'", named=named
            )
            report(source.label, message)
        else:
            message = Message(
                "the game has no such file; {advice}", advice=suggest(source.title + ".csv", declared)
            )
            report(source.label, message)
    if not found and not tables.errors:
        message = Message("none of the game's files is here; it has {choices}", choices=", ".join(declared))
        raise Unreadable(message)
    return found, [source.title for source in strangers if _header(source)]


def is_export(files: Files, declared: Declared) -> bool:
    """Whether the files began as an export, which has a reference."""
    return any(fold(each.title) == REFERENCE for each in _all_sources(files, declared, Tables()))


def _all_sources(files: Files, declared: Declared, tables: Tables) -> list[Source]:
    readable = [name for name in files.given if _is_content(name)]
    if len(readable) > MAX_FILES:
        raise Unreadable(Message("there are more than the limit of {limit} files", limit=MAX_FILES))
    found = []
    for name in readable:
        try:
            found += _parts(name, files.given[name](), declared)
        except Unreadable as fault:
            tables.error(name, str(fault), line=fault.line)
    return found


def _claim(source: Source, declared: Declared, alone: bool) -> tuple[str, _Likeness] | None:
    """The file that a source may stand for. Beside others, a table needs more than a word of its name."""
    for file in declared:
        if plain(_without_suffix(source.title)) == plain(_without_suffix(file)):
            return file, _Likeness.NAME
    if _states_origin(source):
        return editions.FILE, _Likeness.NAME
    if source.hidden:
        return None
    named = _named(source.title, declared)
    if named and (alone or declared[named] is str or _header(source)):
        return named, _Likeness.PART_OF_NAME
    recognised = _recognised(source, declared)
    return (recognised, _Likeness.COLUMNS) if recognised else None


def _states_origin(source: Source) -> bool:
    """Whether it is `edition.csv`, under that name or a download's, and not a designer's notes."""
    if "edition" not in _stem(source.title).split("_"):
        return False
    header = _header(source) - {""}
    return (
        set(editions.HEADER) <= header if _stem(source.title) == "edition" else set(editions.HEADER) == header
    )


def _is_content(name: str) -> bool:
    """Hidden files and the lock files of an open spreadsheet are not."""
    suffix = PurePath(name).suffix.lower()
    return suffix in TEXT_SUFFIXES + WORKBOOK_SUFFIXES and not name.startswith((".", "~$"))


def _without_suffix(name: str) -> str:
    return re.sub(r"(?i)\.(csv|tsv|txt)$", "", name)


def _stem(name: str) -> str:
    return fold(_without_suffix(name))


def _parts(name: str, data: bytes, declared: Declared) -> list[Source]:
    """A file's sheets. A workbook's only table goes by the workbook's name, if not by its own."""
    path = PurePath(name)
    if path.suffix.lower() in TEXT_SUFFIXES:
        return [Source(name, data, path.stem)]
    pages = [page for page in read_workbook(data) if page.grid]
    shown = [page for page in pages if not page.hidden and fold(page.title) != "edition"]
    tabular = [page for page in shown if header_row(page.grid) is not None] or shown
    only = tabular[0].title if len(tabular) == 1 and not _named(tabular[0].title, declared) else None
    if any(_stem(page.title) == _stem(name.rpartition(".")[0]) for page in pages):
        only = None
    return [
        Source(
            Message("{name}, sheet {title}", name=name, title=title),
            grid,
            path.stem if title == only else title,
            hidden,
        )
        for title, grid, hidden in pages
    ]


def _named(title: str, declared: Declared) -> str | None:
    """`cards`, but also `My game - Cards (2)`, as downloads are called."""
    name = _stem(title)
    exact = [file for file in declared if _stem(file) == name]
    within = [file for file in declared if f"_{_stem(file)}_" in f"_{name}_"]
    return (exact or within)[0] if len(exact or within) == 1 else None


def _recognised(source: Source, declared: Declared) -> str | None:
    """The one file whose columns a sheet with some other name has."""
    header = _header(source)
    fitting = [
        file
        for file, row_type in declared.items()
        if issubclass(row_type, Row) and _has_columns(header, row_type)
    ]
    return fitting[0] if len(fitting) == 1 else None


def _header(source: Source) -> set[str]:
    try:
        grid = source.grid((), lambda _: None)
    except Unreadable:
        return set()
    top = header_row(grid)
    return set() if top is None else {fold(title) for title in grid[top]}


def _has_columns(header: set[str], row_type: type[Row]) -> bool:
    """All but the sparse ones, which an older copy lacks, and more than one that not every file has."""
    own = [
        each for each in columns(row_type) if each.kind is not Words and each.name not in ("id", "picture")
    ]
    there = [each for each in own if each.name in header]
    return len(there) > 1 and all(each.sparse or each in there for each in own)
