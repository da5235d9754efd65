"""A row's own picture: one of the game's drawings by name, or raster data that travels with the row."""

import base64
import binascii
import io
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING

from kibitz.content.cells import called, suggest, tidy
from kibitz.content.files import PICTURES, Files
from kibitz.content.limits import (
    MAX_PICTURE_BYTES,
    MAX_PICTURE_PIXELS,
    STORED_PICTURE_BYTES,
    STORED_PICTURE_SIDE,
    Unreadable,
    check_size,
)
from kibitz.engine import Message

if TYPE_CHECKING:
    from PIL.Image import Image

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
_OTHER_SUFFIXES = (".avif", ".bmp", ".gif", ".heic", ".pdf", ".psd", ".tif", ".tiff")
_PLAIN_MODES = ("1", "L", "LA", "P", "RGB", "RGBA")  # Those that browsers and the press draw alike.
_EMBEDDED = re.compile(r"data:image/(png|jpeg|webp);base64,([A-Za-z0-9+/=]+)")


@cache
def drawings(folder: Path) -> frozenset[str]:
    """The names of a game's own art: its SVG files, and the symbols in them."""
    files = [*(folder / "table").rglob("*.svg"), *(folder / "table").rglob("*.html")]
    symbols = (re.findall(r'<symbol[^>]*\sid="([\w-]+)"', file.read_text("utf-8")) for file in files)
    return frozenset(file.stem for file in files if file.suffix == ".svg").union(*symbols)


class Gallery:
    """Finds the pictures that cells name: in the designer's files first, and then in the game's."""

    def __init__(self, sources: Sequence[Files], art: frozenset[str]) -> None:
        self._sources, self._art = sources, art
        self._stored: dict[str, str] = {}
        self._first_paths: dict[tuple[str, str], str] = {}

    def stored(self, cell: str, warn: Callable[[str], None]) -> str:
        """What a row stores for the picture that its cell names."""
        if (cell := tidy(cell)) in self._art:
            return cell
        if cell not in self._stored:
            path = PureWindowsPath(cell)
            self._stored[cell] = stored = embed(self._find(path)())
            first = self._first_paths.setdefault((path.name, stored), cell)
            if PureWindowsPath(first) != path:
                message = Message(
                    "{first!r} and {cell!r} are read as one picture; if they are two, name them apart",
                    first=first,
                    cell=cell,
                )
                warn(message)
        return self._stored[cell]

    def _find(self, path: PureWindowsPath) -> Callable[[], bytes]:
        suffix = path.suffix.lower()
        if suffix == ".svg":
            raise Unreadable("an SVG file can hold scripts, so it cannot be a picture; save it as PNG")
        if suffix in _OTHER_SUFFIXES:
            raise Unreadable(
                Message("a {suffix} file cannot be a picture; save it as PNG, JPEG or WebP", suffix=suffix)
            )
        near: list[str] = []
        for place in (place for files in self._sources for place in files.places_for(path)):
            names = [name for name in place if name.lower().endswith(SUFFIXES)]
            if len(found := called(path.name, names)) > 1:
                template, either = "{name!r} may be {either}; spell it exactly", " or ".join(map(repr, found))
                raise Unreadable(Message(template, name=path.name, either=either, choices=", ".join(found)))
            if found:
                return place[found[0]]
            near += names
        if suffix not in SUFFIXES and self._art:
            hint = suggest(path.name, [*near, *sorted(self._art)])
            message = Message("the game has no drawing called {name!r}; {hint}", name=str(path), hint=hint)
            raise Unreadable(message)
        advice = Message("choose it together with the spreadsheet")
        if self._sources[0].folder:
            template = (
                "put it beside the spreadsheet, in a folder {folder!r} there, or at its path from there"
            )
            advice = Message(template, folder=PICTURES)
        if near:
            advice = Message("{advice}; {hint}", advice=advice, hint=suggest(path.name, near))
        raise Unreadable(
            Message(
                "no picture called {name!r} came with the spreadsheet: {advice}",
                name=path.name,
                advice=advice,
            )
        )


def embed(data: bytes) -> str:
    """A `data:` address for a picture, made smaller if it is larger than a card needs."""
    check_size(len(data), MAX_PICTURE_BYTES, "the picture")
    if not find_spec("PIL"):  # On a published page, which reads only a game's own files.
        kind = {b"\x89P": "png", b"RI": "webp"}.get(data[:2], "jpeg")
        return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
    image = _open(data)
    kind = (image.format or "").lower()
    fits = len(data) <= STORED_PICTURE_BYTES and max(image.size) <= STORED_PICTURE_SIDE
    # A photograph's EXIF data can say where it was taken, and records are passed around.
    if not fits or image.getexif() or kind not in ("png", "jpeg", "webp") or image.mode not in _PLAIN_MODES:
        kind, data = "webp", _shrink(image)
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def unpack(picture: str) -> tuple[str, bytes] | None:
    """The format and bytes of an embedded picture; None for the name of a drawing."""
    embedded = _EMBEDDED.fullmatch(picture)
    return (embedded[1], base64.b64decode(embedded[2])) if embedded else None


def verify(picture: str, art: frozenset[str]) -> str:
    """Accept a stored picture only if `embed` could have made it."""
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
    # A published page has no Pillow, and holds only pictures that were checked when it was made.
    if find_spec("PIL") and (_open(data, STORED_PICTURE_SIDE**2).format or "").lower() != kind:
        message = Message("the picture is not the {kind} data that it claims to be", kind=kind.upper())
        raise Unreadable(message)
    return picture


def _open(data: bytes, max_pixels: int = MAX_PICTURE_PIXELS) -> "Image":
    from PIL import Image, ImageFile

    ImageFile.LOAD_TRUNCATED_IMAGES = False  # importing WeasyPrint turns this on for the whole process
    too_large = Unreadable(
        Message("the picture has more than the limit of {limit:,} pixels", limit=max_pixels)
    )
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

    image = _in_srgb(ImageOps.exif_transpose(image))
    side = STORED_PICTURE_SIDE
    while True:
        image.thumbnail((side, side))
        stored = io.BytesIO()
        image.save(stored, "WEBP", quality=85)
        if stored.tell() <= STORED_PICTURE_BYTES:
            return stored.getvalue()
        side = side * 3 // 4


def _in_srgb(image: "Image") -> "Image":
    """The picture as it looks, in RGBA. Pillow's `convert` clips 16 bits and ignores colour profiles."""
    from PIL import Image, ImageCms, ImageMath

    profile, clear = image.info.get("icc_profile"), image.info.get("transparency")
    if image.mode.startswith("I"):
        deep = image.convert("I")
        image = deep.point(lambda level: level / 257 + 0.5).convert("L")
        image.info.pop("transparency", None)
        if clear is not None:
            opaque = ImageMath.lambda_eval(lambda given: (given["deep"] != clear) * 255, deep=deep)
            image = Image.merge("LA", (image, opaque.convert("L")))
    result = image.convert("RGBA")
    if profile:
        inks = image.convert({"CMYK": "CMYK", "L": "L", "LA": "L"}.get(image.mode, "RGB"))
        with suppress(ImageCms.PyCMSError):  # A viewer ignores a broken profile too.
            srgb = ImageCms.createProfile("sRGB")
            if seen := ImageCms.profileToProfile(inks, io.BytesIO(profile), srgb, outputMode="RGB"):
                result = Image.merge("RGBA", (*seen.split(), result.getchannel("A")))
    return result
