"""A row's own picture: one of the game's drawings by name, or raster data that travels with the row."""

import base64
import binascii
import io
import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING

from kibitz.content.cells import fold, suggest
from kibitz.content.limits import (
    MAX_PICTURE_BYTES,
    MAX_PICTURE_PIXELS,
    STORED_PICTURE_BYTES,
    STORED_PICTURE_SIDE,
    Unreadable,
    check_size,
)

if TYPE_CHECKING:
    from PIL.Image import Image

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
_EMBEDDED = re.compile(r"data:image/(png|jpeg|webp);base64,([A-Za-z0-9+/=]+)")


@cache
def drawings(folder: Path) -> frozenset[str]:
    """The names of a game's own art: its SVG files, and the symbols in them."""
    files = [*(folder / "table").rglob("*.svg"), *(folder / "table").rglob("*.html")]
    symbols = (re.findall(r'<symbol[^>]*\sid="([\w-]+)"', file.read_text("utf-8")) for file in files)
    return frozenset(file.stem for file in files if file.suffix == ".svg").union(*symbols)


def resolve(cell: str, files: Mapping[str, Callable[[], bytes]], art: frozenset[str]) -> str:
    """What a row stores for the picture that its cell names."""
    if cell in art:
        return cell
    # Only the last part of a path counts, so that a cell cannot reach outside the files that were given.
    wanted = PureWindowsPath(cell)
    if wanted.suffix.lower() == ".svg":
        raise Unreadable("an SVG file can hold scripts, so it cannot be a picture; save it as PNG")
    for name, read in files.items():
        if fold(name) == fold(wanted.name):
            return embed(read())
    if wanted.suffix.lower() in SUFFIXES or not art:
        hint = f"; {suggest(wanted.name, files)}" if files else ""
        raise Unreadable(f"no picture called {wanted.name!r} came with the spreadsheet{hint}")
    raise Unreadable(f"the game has no drawing called {cell!r}; {suggest(cell, [*files, *sorted(art)])}")


def embed(data: bytes) -> str:
    """A `data:` address for a picture, made smaller if it is larger than a card needs."""
    check_size(len(data), MAX_PICTURE_BYTES, "the picture")
    image = _open(data)
    kind = (image.format or "").lower()
    fits = len(data) <= STORED_PICTURE_BYTES and max(image.size) <= STORED_PICTURE_SIDE
    # A photograph's EXIF data can say where it was taken, and records are passed around.
    if not fits or image.getexif() or kind not in ("png", "jpeg", "webp"):
        kind, data = "webp", _shrink(image)
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def unpack(picture: str) -> tuple[str, bytes] | None:
    """The format and bytes of an embedded picture; None for the name of a drawing."""
    embedded = _EMBEDDED.fullmatch(picture)
    return (embedded[1], base64.b64decode(embedded[2])) if embedded else None


def verify(picture: str, art: frozenset[str]) -> str:
    """Accept a stored picture only if `resolve` could have made it."""
    if picture in art:
        return picture
    try:
        unpacked = unpack(picture)
    except binascii.Error:
        unpacked = None
    if unpacked is None:
        raise Unreadable("the picture is neither a drawing of the game nor PNG, JPEG or WebP data")
    kind, data = unpacked
    check_size(len(data), STORED_PICTURE_BYTES, "the stored picture")
    if (_open(data, STORED_PICTURE_SIDE**2).format or "").lower() != kind:
        raise Unreadable(f"the picture is not the {kind.upper()} data that it claims to be")
    return picture


def _open(data: bytes, max_pixels: int = MAX_PICTURE_PIXELS) -> "Image":
    from PIL import Image, ImageFile

    ImageFile.LOAD_TRUNCATED_IMAGES = False  # importing WeasyPrint turns this on for the whole process
    too_large = Unreadable(f"the picture has more than the limit of {max_pixels:,} pixels")
    try:
        image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "WEBP"))
        if image.width * image.height <= max_pixels:
            image.load()
            return image
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise Unreadable("the picture is damaged, or is not a PNG, JPEG or WebP file") from None
    raise too_large


def _shrink(image: "Image") -> bytes:
    from PIL import ImageOps

    image = ImageOps.exif_transpose(image).convert("RGBA")
    side = STORED_PICTURE_SIDE
    while True:
        image.thumbnail((side, side))
        stored = io.BytesIO()
        image.save(stored, "WEBP", quality=85)
        if stored.tell() <= STORED_PICTURE_BYTES:
            return stored.getvalue()
        side = side * 3 // 4
