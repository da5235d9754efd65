"""A designer's files, from a folder or an upload, matched to the files that a game declares."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import partial
from pathlib import Path, PurePath, PureWindowsPath

from kibitz.content import delimited, encoding, pictures
from kibitz.content.cells import SpoiltCell, fold, suggest, tidy
from kibitz.content.delimited import Grid
from kibitz.content.limits import (
    MAX_FILES,
    MAX_PICTURE_BYTES,
    MAX_SHEET_ROWS,
    MAX_TEXT_BYTES,
    MAX_TOTAL_BYTES,
    Unreadable,
    check_size,
)
from kibitz.content.rows import Row, Words, columns
from kibitz.content.sheet import header_row
from kibitz.content.tables import Tables
from kibitz.content.workbooks import OLE_MARK, read_workbook

Declared = Mapping[str, type[Row] | type[str]]
Files = Mapping[str, Callable[[], bytes]]

TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".ods", ".xls", ".numbers")
REFERENCE = "reference"


def files_at(path: Path) -> Files:
    """The files of a folder, or one file; either way with the pictures beside them or in `pictures/`."""
    if not path.exists():
        raise Unreadable("there is no such file or folder")
    folder = path if path.is_dir() else path.parent
    found = [] if path.is_dir() else [path]
    for place in (folder, folder / "pictures"):
        for file in sorted(place.iterdir()) if place.is_dir() else ():
            if file.suffix.lower() in pictures.SUFFIXES or place == path:
                found.append(file)
    return {file.name: partial(_read, file) for file in found if file.is_file()}


def _read(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            # One byte past the largest limit is enough for the reader to refuse the file.
            return stream.read(MAX_PICTURE_BYTES + 1)
    except OSError as fault:
        raise Unreadable(f"the file cannot be read: {fault.strerror}") from None


def uploaded(uploads: Iterable[tuple[str, bytes]]) -> Files:
    files: dict[str, Callable[[], bytes]] = {}
    total = 0
    for path, data in uploads:
        name = PureWindowsPath(path).name
        total += len(data)
        check_size(total, MAX_TOTAL_BYTES, "the upload")
        if name in files:
            raise Unreadable(f"two files are called {name!r}")
        if len(files) == MAX_FILES:
            raise Unreadable(f"there are more than the limit of {MAX_FILES} files")
        files[name] = partial(bytes, data)
    return files


@dataclass(frozen=True)
class Source:
    """A text file or a workbook's sheet that stands for one of the game's files."""

    label: str
    data: bytes | Grid

    def grid(self, languages: Sequence[str], warn: Callable[[str], None]) -> Grid:
        if not isinstance(self.data, bytes):
            return self.data
        return delimited.read_csv(_decode(self.data, partial(delimited.oddness, languages=languages), warn))

    def text(self, languages: Sequence[str], warn: Callable[[str], None]) -> str:
        if isinstance(self.data, bytes):
            return clean_text(_decode(self.data, partial(encoding.oddities, languages=languages), warn))
        if len({at for row in self.data for at, cell in enumerate(row) if cell}) > 1:
            raise Unreadable("this sheet is a text: keep all of its lines in one column")
        for number, row in enumerate(self.data, 1):
            if spoilt := [cell for cell in row if isinstance(cell, SpoiltCell)]:
                raise Unreadable(str(spoilt[0]), number)
        return clean_text("\n".join("".join(row) for row in self.data))


def _decode(data: bytes, oddness: Callable[[str], int], warn: Callable[[str], None]) -> str:
    check_size(len(data), MAX_TEXT_BYTES, "the file")
    if data.startswith((b"PK\x03\x04", OLE_MARK)):
        raise Unreadable("this is a workbook with the name of a text file; end its name in .xlsx or .ods")
    text, guessed = encoding.decode(data, oddness)
    if guessed:
        warn(f"the file is not UTF-8, and was read as {guessed}")
    return text


def clean_text(text: str) -> str:
    """A text file with Unix line ends, plain spaces, and none at the ends of lines."""
    check_size(len(text), MAX_TEXT_BYTES, "the file")
    lines = text.replace("\ufeff", "").rstrip().splitlines()
    if len(lines) > MAX_SHEET_ROWS:
        raise Unreadable(f"the file has more than the limit of {MAX_SHEET_ROWS} lines")
    for number, line in enumerate(lines, 1):
        try:
            tidy(line)
        except Unreadable as fault:
            raise Unreadable(str(fault).replace("cell", "line"), number) from None
    return "".join(unicodedata.normalize("NFC", line).replace("\xa0", " ").rstrip() + "\n" for line in lines)


def sources(files: Files, declared: Declared, tables: Tables) -> tuple[dict[str, Source], list[str]]:
    """Which of the game's files each of the designer's stands for, and the titles that stand for none."""
    readable = [name for name in files if _is_content(name)]
    if len(readable) > MAX_FILES:
        raise Unreadable(f"there are more than the limit of {MAX_FILES} files")
    found: dict[str, Source] = {}
    strangers = []
    for name in readable:
        try:
            parts = _parts(name, files[name](), declared)
        except Unreadable as fault:
            tables.error(name, str(fault), line=fault.line)
            continue
        for title, source in parts:
            file = _named(title, declared) or _recognised(source, declared)
            if file in found:
                tables.error(source.label, f"{found[file].label} stands for {file} too; keep one of them")
            elif file:
                found[file] = source
            elif fold(title) != REFERENCE:
                strangers += [title] if _header(source) else []
                slip = get_close_matches(fold(title), [_stem(file) for file in declared], cutoff=0.75)
                report = tables.error if slip else tables.warn
                report(source.label, f"the game has no such file; {suggest(title + '.csv', declared)}")
    if not found and not tables.errors:
        raise Unreadable(f"none of the game's files is here; it has {', '.join(declared)}")
    return found, strangers


def _is_content(name: str) -> bool:
    """Hidden files and the lock files of an open spreadsheet are not."""
    suffix = PurePath(name).suffix.lower()
    return suffix in TEXT_SUFFIXES + WORKBOOK_SUFFIXES and not name.startswith((".", "~$"))


def _stem(name: str) -> str:
    return fold(re.sub(r"(?i)\.(csv|tsv|txt)$", "", name))


def _parts(name: str, data: bytes, declared: Declared) -> list[tuple[str, Source]]:
    """A file's sheets by title. A workbook's only table goes by the workbook's name, if not by its own."""
    path = PurePath(name)
    if path.suffix.lower() in TEXT_SUFFIXES:
        return [(path.stem, Source(name, data))]
    sheets = {title: grid for title, grid in read_workbook(data).items() if grid}
    tabular = [title for title, grid in sheets.items() if header_row(grid) is not None] or list(sheets)
    only = tabular[0] if len(tabular) == 1 and not _named(tabular[0], declared) else None
    return [
        (path.stem if title == only else title, Source(f"{name}, sheet {title}", grid))
        for title, grid in sheets.items()
    ]


def _named(title: str, declared: Declared) -> str | None:
    """`cards`, but also `My game - Cards (2)`, as downloads are called."""
    name = _stem(title)
    exact = [file for file in declared if _stem(file) == name]
    within = [file for file in declared if f"_{_stem(file)}_" in f"_{name}_"]
    return (exact or within)[0] if len(exact or within) == 1 else None


def _recognised(source: Source, declared: Declared) -> str | None:
    """The one file whose columns a sheet with some other name has, every one of them."""
    header = _header(source)
    fitting = [
        file
        for file, row_type in declared.items()
        if issubclass(row_type, Row) and len(own := _own_columns(row_type)) > 1 and own <= header
    ]
    return fitting[0] if len(fitting) == 1 else None


def _header(source: Source) -> set[str]:
    try:
        grid = source.grid((), lambda _: None)
    except Unreadable:
        return set()
    top = header_row(grid)
    return set() if top is None else {fold(title) for title in grid[top]}


def _own_columns(row_type: type[Row]) -> set[str]:
    return {each.name for each in columns(row_type) if each.kind is not Words} - {"id", "picture"}
