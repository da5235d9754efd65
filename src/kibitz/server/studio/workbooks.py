"""A document from an edition or from a designer's files, and back into a workbook."""

import hashlib
import io
import zipfile
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Any, NamedTuple

from kibitz.content import Row, Tables, bundle, export_folder, load, pictures
from kibitz.content.cells import SpoiltCell
from kibitz.content.editions import Origin, read_origin, settings_on
from kibitz.content.files import uploaded
from kibitz.content.limits import MAX_ROWS, MAX_TOTAL_BYTES, Unreadable, check_size
from kibitz.content.loader import gallery_of, in_order, reported
from kibitz.content.sheet import Sheet
from kibitz.content.writer import as_workbook
from kibitz.engine import ContentError, Game, Message, Problem
from kibitz.engine.editions import FILE, all_settings
from kibitz.engine.settings import spell
from kibitz.server.studio.document import SETTINGS, Document, Pictures
from kibitz.session.refusal import invalid

Uploads = Sequence[tuple[str, bytes]]


class Imported(NamedTuple):
    document: Document
    pictures: Pictures
    warnings: Sequence[Problem] = ()


@cache
def of_edition(game: Game[Any], edition: str) -> Imported:
    own = _imported(game, list(export_folder(game, load(game, edition=edition)).items()), edition)
    return Imported(own.document.with_cells({}), own.pictures)


def of_upload(game: Game[Any], uploads: Uploads, edition: str) -> Imported:
    """A bad cell comes in as it is, to be mended in the studio. Only what cannot be laid out is refused."""
    theirs = _imported(game, uploads, edition)
    own = of_edition(game, theirs.document.edition)
    given = {key.partition("/")[0] for key in theirs.document.cells}
    others = {key: text for key, text in own.document.cells.items() if key.partition("/")[0] not in given}
    return Imported(theirs.document.with_cells(others), {**own.pictures, **theirs.pictures}, theirs.warnings)


def picture(data: bytes) -> tuple[str, bytes]:
    """A picture's name and data, as they are stored. Raises `ContentError`."""
    try:
        return _named(pictures.embed(data))
    except Unreadable as fault:
        raise ContentError([Problem(Message("pictures"), str(fault))]) from None


def download(document: Document, stored: Pictures, stem: str) -> tuple[str, bytes]:
    """A workbook, or a zip file with that and its pictures."""
    book = f"{stem}.xlsx", as_workbook(document.game, document.tables())
    beside = {f"pictures/{name}": stored[name] for name in sorted(document.pictures) if name in stored}
    return (f"{stem}.zip", zipped(dict([book]) | beside)) if beside else book


def zipped(files: Mapping[str, bytes]) -> bytes:
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return stream.getvalue()


def _imported(game: Game[Any], uploads: Uploads, edition: str) -> Imported:
    tables, origin = Tables(), Origin()
    cells: dict[str, str] = {}
    stored: dict[str, bytes] = {}
    with reported(tables, Message("upload")):
        files = uploaded(_unzipped(uploads))
        found, _ = bundle.sources(files, game.content_files, tables)
        tables.labels = {file: source.label for file, source in found.items()}
        if FILE not in game.content_files and (source := found.pop(FILE, None)):
            origin = read_origin(game, source.grid(game.languages, partial(tables.warn, FILE)), tables)
        edition = origin.edition or edition
        for file, source in found.items():
            with reported(tables, file):
                cells |= _cells(game, file, source, tables)
        gallery = gallery_of(game, edition, files)
        for key in [key for key in cells if key.endswith("/picture")]:
            with suppress(Unreadable):  # The cell keeps its text, and shows the error.
                if (found_picture := gallery.stored(cells[key], lambda _: None)).startswith("data:"):
                    cells[key], data = _named(found_picture)
                    stored[cells[key]] = data
    if tables.errors:
        raise ContentError(in_order(tables.errors, tables))
    chosen = all_settings(game, settings_on(game, edition, origin))
    cells |= {f"{SETTINGS}/{name}": spell(value) for name, value in chosen.items()}
    return Imported(Document(game, edition, cells), stored, in_order(tables.warnings, tables))


def _cells(game: Game[Any], file: str, source: bundle.Source, tables: Tables) -> dict[str, str]:
    row_type, warn = game.content_files[file], partial(tables.warn, file)
    if not issubclass(row_type, Row):
        return {file: source.text(game.languages, warn)}
    entries = Sheet(file, row_type, tables, str).entries(source.grid(game.languages, warn)) or []
    if len(entries) > MAX_ROWS:
        raise Unreadable(Message("the file has more than the limit of {limit} rows", limit=MAX_ROWS))
    cells = {file: ""}  # A sheet with no rows is still given.
    for number, (line, texts) in enumerate(entries, 1):
        cells[f"{file}/r{number}"] = str(number)
        for title, text in texts.items():
            if isinstance(text, SpoiltCell):
                tables.error(file, text.why, line=line, column=title)
            elif text:
                cells[f"{file}/r{number}/{title}"] = "".join(text)  # as plain text, though it was merged
    return cells


def _named(embedded: str) -> tuple[str, bytes]:
    """A picture is named after its data, so that a version never sees it change."""
    unpacked = pictures.unpack(embedded)
    assert unpacked
    kind, data = unpacked
    return f"picture-{hashlib.sha256(data).hexdigest()[:16]}.{kind}", data


def _unzipped(uploads: Uploads) -> Iterator[tuple[str, bytes]]:
    for name, data in uploads:
        if not name.lower().endswith(".zip"):
            yield name, data
            continue
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                members = [each for each in archive.infolist() if not each.is_dir()]
                check_size(sum(each.file_size for each in members), MAX_TOTAL_BYTES, "the upload")
                for member in members:
                    with archive.open(member) as stream:
                        yield member.filename, stream.read(member.file_size)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError):
            raise invalid("bad-zip", name=name[:60]) from None
