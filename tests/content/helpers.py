"""A game that is nothing but content, with a column of every kind."""

import io
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Literal
from xml.sax.saxutils import escape

import pytest
import xlsxwriter
from PIL import Image

from kibitz.content import Row, Words, column, read_upload
from kibitz.engine import ContentError
from tests.sample import Magpies


def burn():
    """Burn `power` cards
    of a rival's deck."""


@dataclass(frozen=True, kw_only=True)
class CardRow(Row):
    copies: int = column(1)
    power: int = column(low=-5, high=5000, doc="How hard it hits.")
    effect: str | None = column(None, among={"burn": burn, "draw-two": None})
    quick: bool = column(False)
    suits: tuple[Literal["red", "black"], ...] = ()
    city: str = ""
    quip: Words = column(Words())


class Kit(Magpies):
    id = "kit"
    languages = ("en", "cs")
    content_files: ClassVar = {"cards.csv": CardRow, "cities.csv": Row, "map.txt": str}
    folder = Path(__file__).parent / "kit"

    def prepare(self, tables):
        cards = tables.rows("cards.csv", CardRow)
        cities = [city.id for city in tables.rows("cities.csv", Row)]
        for card in cards:
            if card.city and card.city not in cities:
                tables.unknown("cards.csv", card.city, cities, line=card.line, column="city")
        if not cards:
            tables.error("cards.csv", "there are too few cards")
        return {card.id: card for card in cards} | {"first-hex": tables.text("map.txt").split()[0]}


GAME = Kit()
CARDS = (GAME.folder / "content" / "cards.csv").read_text("utf-8")


def upload(data, name="cards.csv", **more):
    files = {name: data.encode() if isinstance(data, str) else data}
    return read_upload(
        GAME, [*files.items(), *((key.replace("_", "."), value) for key, value in more.items())]
    )


def errors(data, name="cards.csv", **more):
    with pytest.raises(ContentError) as refusal:
        upload(data, name, **more)
    return [str(problem) for problem in refusal.value.problems]


def xlsx(**sheets):
    """Each sheet is a list of rows, or a function that writes to it."""
    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream, {"in_memory": True, "default_date_format": "d-mmm"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            if callable(rows):
                rows(sheet)
            else:
                for y, row in enumerate(rows):
                    sheet.write_row(y, 0, row)
    return stream.getvalue()


def ods_row(*cells, repeated=1):
    def cell(value):
        if isinstance(value, str):
            kind = ' office:value-type="string"' if value else ""
            return f"<table:table-cell{kind}><text:p>{escape(value)}</text:p></table:table-cell>"
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'

    # LibreOffice pads each row to the sheet's full width.
    padding = '<table:table-cell table:number-columns-repeated="16000"/>'
    body = "".join(map(cell, cells)) + padding
    return f'<table:table-row table:number-rows-repeated="{repeated}">{body}</table:table-row>'


def ods(*rows):
    urn = "urn:oasis:names:tc:opendocument:xmlns"
    spaces = " ".join(f'xmlns:{name}="{urn}:{name}:1.0"' for name in ("office", "table", "text"))
    table = f'<table:table table:name="cards">{"".join(rows)}</table:table>'
    body = f"<office:body><office:spreadsheet>{table}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f'<manifest:manifest xmlns:manifest="{urn}:manifest:1.0"/>',
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
        }
    )


def zipped(parts):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return stream.getvalue()


def picture(size=(8, 6), kind="PNG", mode="RGB", **options):
    stream = io.BytesIO()
    Image.new(mode, size).save(stream, kind, **options)
    return stream.getvalue()
