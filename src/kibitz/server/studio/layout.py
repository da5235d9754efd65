"""What the editor must know of a game: its sheets, their columns, and its words. It runs in a worker."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from pathlib import PurePath
from typing import Any

from kibitz.content import Words, pictures
from kibitz.content.cells import documentation
from kibitz.content.limits import MAX_NUMBER
from kibitz.content.rows import Column
from kibitz.content.sheet import as_cells
from kibitz.engine import Game
from kibitz.server.studio import staging
from kibitz.server.studio.document import Document
from kibitz.server.studio.workbooks import of_edition
from kibitz.table.printed import files_of_cards
from kibitz.text import LANGUAGES, Translator
from kibitz.text.languages import ENGLISH

EXAMPLES = 6


def layout(document: Document, lang: str) -> dict[str, Any]:
    game, t = document.game, Translator(document.game, lang)
    own, places = of_edition(game, document.edition).document, staging.places(game, document.edition)
    files = [
        {
            "file": file,
            "label": file_label(t, file),
            "cards": file in files_of_cards(game, document.edition),
            "places": places.get(file, []),
            "columns": [
                _column(t, own, file, title, column)
                for title, column in (document.header(file) if file in own.sheets else {}).items()
            ],
        }
        for file in sorted(game.content_files, key=lambda file: file not in files_of_cards(game, own.edition))
    ]
    return {
        "files": files,
        "languages": [(code, LANGUAGES.get(code, code)) for code in game.languages],
        "drawings": sorted(pictures.drawings(game.folder)),
        "words": [*game.words.reference()] if game.words else [],
    }


def file_label(t: Translator, file: str) -> str:
    return _label(t, "file", PurePath(file).stem)


def column_label(t: Translator, title: str, column: Column) -> str:
    label = _label(t, "column", column.name)
    if column.kind is not Words or (t.game and t.game.languages == (title[-2:],)):
        return label
    return f"{label} · {LANGUAGES.get(title[-2:], title[-2:])}"


def _label(t: Translator, kind: str, name: str) -> str:
    """A name that the site has no word for is shown as the workbook has it."""
    return _said(t, kind, name) or name.replace("_", " ").capitalize()


def _said(t: Translator, kind: str, *names: str) -> str:
    """The first of these that has a message. A game has its own in `locales/<language>/columns.ftl`."""
    ids = (f"studio-{kind}-{name.replace('_', '-')}" for name in names)
    return next((t(id) for id in ids if t.has(id)), "")


def _column(t: Translator, own: Document, file: str, title: str, column: Column) -> dict[str, Any]:
    rows = own.sheets[file].values()
    filled = [row[title] for row in rows if title in row]
    meanings = column.among if isinstance(column.among, Mapping) else {}
    help = _said(t, "help", f"{PurePath(file).stem}-{column.name}", column.name)
    # In another language the column's help has to do, with the card itself.
    explained = {} if help else meanings
    return {
        "title": title,
        "name": column.name,
        "label": column_label(t, title, column),
        "doc": help or column.doc,
        "docLang": t.lang if help else ENGLISH,
        "kind": _kind(column),
        "lang": title[-2:] if column.kind is Words else "",
        "choices": [
            [
                str(each),
                _said(t, "choice", str(each)) or str(each),
                documentation(explained.get(each, "")) or "",
            ]
            for each in column.among or ()
        ],
        "refers": _referred(own, file, filled) if column.kind is str and not column.among else "",
        "many": column.many,
        "low": column.low if column.low > -MAX_NUMBER else None,
        "high": column.high if column.high < MAX_NUMBER else None,
        "empty": "" if column.required or column.kind is Words else as_cells(title, column.default)[title],
        # A new row begins with the commonest value of each column that needs one.
        "start": max(filled, key=filled.count, default="") if column.required else "",
        "main": _is_main(column, own.header(file).values(), len(filled) / max(1, len(rows))),
        "examples": _examples(own.game, file, title) if column.lines else [],
    }


def _is_main(column: Column, sheet: Collection[Column], filled: float) -> bool:
    """Whether the form shows it at once. A named effect stands for a sentence, and has its own numbers."""
    has_sentences = any(each.lines for each in sheet)
    shorthands = [each for each in sheet if has_sentences and isinstance(each.among, Mapping)]
    if column.name == "id" or column in shorthands:
        return False
    is_figure = column.kind is int and not shorthands and filled > 0
    return bool(
        column.required or column.lines or is_figure or column.name in ("name", "copies") or filled > 0.5
    )


def _referred(own: Document, file: str, filled: list[str]) -> str:
    """The other sheet whose ids fill a column, as those of weapons do a ship's."""
    words = {word for text in filled for word in text.split()}
    return next(
        (other for other in own.sheets if other != file and words and words <= own.by_id(other).keys()), ""
    )


def _kind(column: Column) -> str:
    if column.name == "picture":
        return "picture"
    if column.lines:
        return "ability"
    if column.many or column.kind in (str, Words):
        return "choice" if column.among is not None and not column.many else "text"
    return "yes-no" if column.kind is bool else "number"


@lru_cache
def _examples(game: Game[Any], file: str, title: str) -> list[str]:
    """Short sentences from this column of the game's own cards that, like a new one, have no box ticked."""
    documents = [of_edition(game, edition).document for edition in game.editions]
    boxes = [box for box, column in documents[0].header(file).items() if column.kind is bool]
    rows = [
        row for each in documents for row in each.sheets[file].values() if "yes" not in map(row.get, boxes)
    ]
    lines = {line for row in rows for line in row.get(title, "").splitlines()}
    return sorted(lines, key=lambda line: (len(line), line))[:EXAMPLES]
