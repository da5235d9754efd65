"""Card sheets and a saved object for Tabletop Simulator."""

import hashlib
import io
import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import Any

import pypdfium2

from kibitz.engine import Match
from kibitz.press.imposition import Leaf, Placement
from kibitz.press.inventory import Group, Piece
from kibitz.press.job import CARD, Job, Printed, Size
from kibitz.press.pdfs import booklet, prepare
from kibitz.press.stamping import POINTS

COLUMNS, ROWS = 10, 7  # the most that a card sheet may have; it has at least 2 of each
LARGEST_IMAGE = 4096  # pixels
DENSITY = 12  # pixels in a millimetre, where that stays within the largest image
UNIT = 28.5  # millimetres in one of the simulator's units, judged by its standard card
TABLE_WIDTH = 40  # units, after which objects start a new row
RULES = PurePath("rules.pdf")

Object = dict[str, Any]


def tts(match: Match, address: str, job: Job | None = None) -> Printed[dict[str, bytes]]:
    """Files by name: pictures, the rules, and `<game>.json`, which expects them all at `address`."""
    box, typesetter = prepare(match, replace(job or Job(), bleed=False))
    images = _Images()
    objects = [
        (_deck(group, images) if group.kind == "cards" else _tiles(group, images), group.pieces[0].size)
        for group in box.groups
    ]
    for count, sides in box.needed_dice:
        objects += [(_object(f"Die_{sides}", ""), Size(UNIT, UNIT)) for _ in range(count)]
    rules = _object("Custom_PDF", box.parts.t("title"), CustomPDF={"PDFUrl": RULES})
    saved = {
        "SaveName": box.parts.t("title"),
        "ObjectStates": list(_spread([*objects, (rules, Size(150, 200))])),
    }

    files = {RULES: typesetter.write([], booklet(match, box, typesetter, for_paper=False))}
    if images.leaves:
        pages = pypdfium2.PdfDocument(typesetter.write(list(images.leaves.values())))
        files |= {name: _png(page) for name, page in zip(images.leaves, pages, strict=True)}
    # The simulator never fetches an address twice, so a file that changes needs a new name.
    names = {
        name: f"{name.stem}-{hashlib.sha256(data).hexdigest()[:10]}{name.suffix}"
        for name, data in files.items()
    }
    text = json.dumps(
        saved, ensure_ascii=False, indent=1, default=lambda name: f"{address.rstrip('/')}/{names[name]}"
    )
    named = {names[name]: data for name, data in files.items()} | {RULES.name: files[RULES]}  # for people
    return Printed({f"{match.game.id}.json": text.encode(), **named}, typesetter.notes)


class _Images:
    """The pictures to be made, each of some pieces in a grid."""

    def __init__(self) -> None:
        self.leaves: dict[PurePath, Leaf] = {}
        self._numbers: dict[tuple[Piece, ...], int] = {}

    def add(
        self, stem: str, pieces: Sequence[Piece], columns: int = 1, rows: int = 1
    ) -> tuple[int, PurePath]:
        """A picture's number, and the name that stands for its address until it is drawn."""
        number = self._numbers.setdefault((*pieces, *pieces[: columns - 1]), len(self._numbers) + 1)
        width, height = pieces[0].size
        placements = [
            Placement(piece, index % columns * width, index // columns * height)
            for index, piece in enumerate(pieces)
        ]
        name = PurePath(f"{stem}-{number:02}.png")
        self.leaves[name] = Leaf(Size(columns * width, rows * height), placements=placements)
        return number, name


def _deck(group: Group, images: _Images) -> Object:
    assert group.back
    distinct = list(dict.fromkeys(group.pieces))
    sheets: dict[str, Object] = {}
    ids: dict[Piece, int] = {}
    for start in range(0, len(distinct), COLUMNS * ROWS - 1):  # The last place is kept for a hidden card.
        faces = distinct[start : start + COLUMNS * ROWS - 1]
        places = len(faces) + 1
        columns = min(COLUMNS, math.ceil(math.sqrt(places * CARD.height / CARD.width)))
        rows = max(2, math.ceil(places / columns))
        number, address = images.add("cards", faces, columns, rows)
        sheets[str(number)] = {
            "FaceURL": address,
            "BackURL": images.add("back", [group.back])[1],
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": False,
        }
        ids |= {piece: 100 * number + index for index, piece in enumerate(faces)}
    cards = [
        _object("Card", piece.name, CardID=ids[piece], CustomDeck={sheet: sheets[sheet]})
        for piece in group.pieces
        for sheet in [str(ids[piece] // 100)]
    ]
    if len(cards) == 1:
        return cards[0]
    order = [card["CardID"] for card in cards]
    deck = _object("DeckCustom", group.title, DeckIDs=order, CustomDeck=sheets, ContainedObjects=cards)
    deck["Transform"]["rotZ"] = 180  # face down
    return deck


def _tiles(group: Group, images: _Images) -> Object:
    """A board or a token; several copies come in a bag."""
    piece = group.pieces[0]
    shape = {"Type": 2 if piece.round else 0, "Thickness": 0.1, "Stackable": False, "Stretch": True}
    picture = {"ImageURL": images.add(group.kind, [piece])[1], "ImageSecondaryURL": "", "CustomTile": shape}
    tile = _object("Custom_Tile", group.title, CustomImage=picture)
    scale = min(piece.size) / UNIT / 2  # A tile's shorter side is two units long.
    tile["Transform"] |= {"scaleX": scale, "scaleZ": scale}
    copies = len(group.pieces)
    return tile if copies == 1 else _object("Bag", group.title, ContainedObjects=[tile] * copies)


def _object(kind: str, title: str, **more: object) -> Object:
    transform = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    transform |= {"scaleX": 1, "scaleY": 1, "scaleZ": 1}
    return {"Name": kind, "Nickname": title, "Transform": transform, **more}


def _spread(objects: Sequence[tuple[Object, Size]]) -> Iterator[Object]:
    """The objects in rows, so that none lands on another."""
    x = z = depth = 0.0
    for each, size in objects:
        width, height = (max(side / UNIT, 2) + 0.5 for side in size)
        if x and x + width > TABLE_WIDTH:
            x, z, depth = 0, z + depth, 0
        each["Transform"] |= {"posX": round(x + width / 2, 2), "posZ": round(-z - height / 2, 2)}
        x, depth = x + width, max(depth, height)
        yield each


def _png(page: Any) -> bytes:
    scale = min(DENSITY / POINTS, (LARGEST_IMAGE - 1) / max(page.get_size()))
    data = io.BytesIO()
    page.render(scale=scale).to_pil().save(data, "PNG", compress_level=3)
    return data.getvalue()
