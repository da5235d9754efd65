"""Loading a game's content: its own, a designer's, or a record's."""

import hashlib
import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

from kibitz.content import bundle, pictures
from kibitz.content.bundle import Source
from kibitz.content.cells import suggest
from kibitz.content.editions import Origin, read_origin, settings_on
from kibitz.content.files import Files, files_at, uploaded
from kibitz.content.limits import MAX_STORED_PICTURES_BYTES, MAX_TOTAL_BYTES, Unreadable, check_size
from kibitz.content.notes import Notes, notes_in
from kibitz.content.rows import Row
from kibitz.content.sheet import Sheet
from kibitz.content.tables import Tables
from kibitz.engine import Content, ContentError, Game, Message, Problem
from kibitz.engine.content import FIRST
from kibitz.engine.editions import FILE, edition_of
from kibitz.engine.errors import listed


@dataclass(frozen=True)
class Reading:
    """Content that can be played, and what the designer should look at all the same."""

    content: Content
    warnings: tuple[Problem, ...]


def load(game: Game[Any], path: str | os.PathLike[str] | None = None, edition: str | None = None) -> Content:
    """An edition's content, with whatever files are at `path` in place of its own.

    By default the edition is the one that those files say they are based on, or else `first`.
    """
    return read(game, path, edition).content


def read(game: Game[Any], path: str | os.PathLike[str] | None = None, edition: str | None = None) -> Reading:
    """Like `load`, with the warnings. `path` is a folder, a workbook or a single file."""
    if path is None:
        return _own(game, edition_of(game, FIRST if edition is None else edition).id)
    return _read(game, os.fspath(path), partial(files_at, Path(path)), edition, FIRST)


def is_own(game: Game[Any], content: Content) -> bool:
    """Whether it is its edition as it ships, with no designer's changes."""
    return content.digest == load(game, edition=content.edition).digest


def read_upload(
    game: Game[Any], uploads: Iterable[tuple[str, bytes]], default_edition: str = FIRST
) -> Reading:
    """Like `read`, for the names and bytes of uploaded files. Nothing is written to disk."""
    return _read(game, Message("upload"), partial(uploaded, uploads), None, default_edition)


def _read(
    game: Game[Any],
    label: str,
    gather: Callable[[], Files],
    asked: str | None,
    default: str,
    notes: Notes | None = None,
) -> Reading:
    """The edition is the one `asked` for, or else the one that the files name, or else `default`."""
    tables, origin, found = Tables(), Origin(), dict[str, Source]()
    edition = edition_of(game, default if asked is None else asked).id
    with reported(tables, label):
        files = gather()
        found, strangers = bundle.sources(files, game.content_files, tables)
        if FILE not in game.content_files and (source := found.pop(FILE, None)):
            tables.labels[FILE] = source.label
            origin = read_origin(game, source.grid(game.languages, partial(tables.warn, FILE)), tables)
        edition = asked or origin.edition or default
        if origin.edition not in (None, edition):
            message = Message(
                "it is based on the edition {edition}, and is played on {other}",
                edition=origin.edition,
                other=edition,
            )
            tables.warn(FILE, message)
        _fill(game, edition, tables, files, found, notes or {})
        if tables.errors and len(strangers) > max(1, len(found)):
            theirs, ours = listed(strangers, most=6), ", ".join(game.content_files)
            message = Message(
                "is this another game's content? It has {theirs}, and {id} has {ours}",
                theirs=theirs,
                id=game.id,
                ours=ours,
            )
            tables.errors.insert(0, Problem(label, message))
    try:
        return _finish(game, edition, tables, origin)
    except ContentError:
        may_have_notes = not notes and FILE not in tables.labels and (notes := notes_in(game, found, tables))
        if may_have_notes and bundle.is_export(files, game.content_files):
            with suppress(ContentError):
                return _read(game, label, lambda: files, asked, default, notes)
        raise


def from_rows(game: Game[Any], rows: object, edition: str | None = None) -> Content:
    """The content that `Content.rows` came from, checked as strictly as a designer's files.

    Rows are complete in themselves, so `edition` only labels them, and one that the game lacks is dropped.
    """
    edition = edition if isinstance(edition, str) and edition in game.editions else FIRST
    try:
        text = json.dumps(rows)
    except (TypeError, ValueError, RecursionError):
        raise ContentError([Problem(file=Message("content"), message="the content is not JSON")]) from None
    if text == _own_json(game, edition):
        return _own(game, edition).content
    key = game, edition, hashlib.sha256(text.encode()).digest()
    return _in_use.get(key) or _in_use.setdefault(key, _from_json(game, edition, text))


_in_use: WeakValueDictionary[tuple[Game[Any], str, bytes], Content] = WeakValueDictionary()
"""Matches with the same content share it, and it leaves memory with the last of them."""


@cache
def _own(game: Game[Any], edition: str) -> Reading:
    tables = Tables()
    _fill(game, edition, tables, Files({}), {}, {})
    return _finish(game, edition, tables, Origin(), trusted=True)


@cache
def _own_json(game: Game[Any], edition: str) -> str:
    return json.dumps(_own(game, edition).content.rows)


def _from_json(game: Game[Any], edition: str, text: str) -> Content:
    tables = Tables()
    verify = partial(pictures.verify, art=pictures.drawings(game.folder))
    with reported(tables, Message("content")):
        check_size(len(text), MAX_TOTAL_BYTES, "the content")
        rows = json.loads(text)
        if not isinstance(rows, dict):
            raise Unreadable("the content is not an object of files")
        for file in rows.keys() - game.content_files.keys():
            message = Message("the game has no such file; {advice}", advice=suggest(file, game.content_files))
            tables.error(file, message)
        for file, row_type in game.content_files.items():
            with reported(tables, file):
                if file not in rows:
                    raise Unreadable("the file is missing")
                if issubclass(row_type, Row):
                    Sheet(file, row_type, tables, verify).read_json(rows[file])
                elif isinstance(rows[file], str):
                    tables.files[file] = bundle.clean_text(rows[file])
                else:
                    raise Unreadable("the file is not a text")
    return _finish(game, edition, tables, Origin()).content


def _fill(
    game: Game[Any], edition: str, tables: Tables, files: Files, given: dict[str, Source], notes: Notes
) -> None:
    """Parse each of the game's files, from the designer's source if there is one."""
    folders, gallery = game.editions[edition].folders, gallery_of(game, edition, files)
    for file, row_type in game.content_files.items():
        source = given.get(file) or _own_source(file, folders)
        tables.labels[file] = source.label
        warn = partial(tables.warn, file)
        with reported(tables, file):
            if issubclass(row_type, Row):
                picture = partial(gallery.stored, warn=warn)
                sheet = Sheet(file, row_type, tables, picture, notes.get(file, {}))
                sheet.read_grid(source.grid(game.languages, warn))
            else:
                tables.files[file] = source.text(game.languages, warn)
        if file not in given:  # How the game's own file is laid out is not the designer's concern.
            tables.warnings = [each for each in tables.warnings if each.file != file]


def gallery_of(game: Game[Any], edition: str, files: Files) -> pictures.Gallery:
    own = [Files({}, each) for each in game.editions[edition].folders if each.is_dir()]
    return pictures.Gallery([files, *own], pictures.drawings(game.folder))


def _own_source(file: str, folders: Sequence[Path]) -> Source:
    folder = next((each for each in folders if (each / file).is_file()), folders[-1])
    return Source(file if folder == folders[-1] else f"{folder.name}/{file}", (folder / file).read_bytes())


def _finish(game: Game[Any], edition: str, tables: Tables, origin: Origin, trusted: bool = False) -> Reading:
    """Let the game build its content and find its own faults, then raise all of them together."""
    built = None
    with reported(tables, Message("pictures")):
        rows = (row for held in tables.files.values() if not isinstance(held, str) for row in held)
        check_size(sum(len(row.picture or "") for row in rows), MAX_STORED_PICTURES_BYTES, "their total")
    _warn_of_shared_ids(tables)
    unreadable = len(tables.errors)
    if len(tables.files) == len(game.content_files):
        try:
            built = game.prepare(tables)
        except Exception as fault:
            if not tables.errors:
                if trusted:
                    raise
                tables.error(
                    Message("content"), Message("the game cannot be built from it ({fault!r})", fault=fault)
                )
        if tables.dropped or tables.unread:
            kept = [each for each in tables.errors[unreadable:] if not _echo(each, tables)]
            tables.errors[unreadable:] = [*kept, *_faults_of_the_whole(game, tables)]
    if tables.errors:
        raise ContentError(in_order(tables.errors, tables))
    content = Content(tables.as_json(), built, edition, settings_on(game, edition, origin))
    return Reading(content, in_order(tables.warnings, tables))


def _warn_of_shared_ids(tables: Tables) -> None:
    """A name is looked up by id alone, so two files that use one id show one name."""
    first: dict[str, tuple[str, Row]] = {}
    for file, held in tables.files.items():
        for row in () if isinstance(held, str) else held:
            if row.name and (other := first.setdefault(row.id, (file, row)))[1].name != row.name:
                message = Message(
                    "{other} has the id {id!r} too, and its name is the one that is shown",
                    other=other[0],
                    id=row.id,
                )
                tables.warn(file, message, line=row.line, column="id")


def in_order(problems: Iterable[Problem], tables: Tables) -> tuple[Problem, ...]:
    """By file and row, each file under the name that the designer knows it by."""
    order = {file: at for at, file in enumerate(tables.labels)}
    ordered = sorted(problems, key=lambda each: (order.get(each.file, -1), each.line or 0))
    return tuple(each._replace(file=tables.labels.get(each.file, each.file)) for each in ordered)


def _echo(problem: Problem, tables: Tables) -> bool:
    """Whether a fault may only follow from a row that was left out: too few cards, or a dangling name."""
    return problem.line is None or not tables.dropped.isdisjoint(re.findall(r"\w[\w.+-]*", problem.message))


def _faults_of_the_whole(game: Game[Any], tables: Tables) -> list[Problem]:
    """Those, such as too few cards, that remain whatever the bad cells were meant to be."""
    unread = [row for row in tables.unread if row]
    if len(unread) < len(tables.unread):
        return []
    faults: list[Problem] = []
    for number in range(max((row.guesses for row in unread), default=1)):
        trial = Tables()
        for file, held in tables.files.items():
            if not isinstance(held, str):
                guessed = [row.guess(number) for row in unread if row.file == file]
                held = tuple(sorted([*held, *guessed], key=lambda row: row.line or 0))
            trial.files[file] = held
        with suppress(Exception):  # A guess may be nonsense to the game.
            game.prepare(trial)
        faults = [each for each in trial.errors if each.line is None and (not number or each in faults)]
        if not faults:
            break
    return faults


@contextmanager
def reported(tables: Tables, file: str) -> Iterator[None]:
    try:
        yield
    except Unreadable as fault:
        tables.error(file, str(fault), line=fault.line)
    except PermissionError as fault:
        tables.error(file, Message("it cannot be read: {strerror}", strerror=fault.strerror))
