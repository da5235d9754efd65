"""The pictures that came with a designer's content, each at an address that a browser may keep for ever."""

from collections.abc import Mapping
from typing import Any
from weakref import WeakValueDictionary

from kibitz.content.pictures import unpack
from kibitz.engine import Content, Face

FOLDER = "/table/pictures"

_shown: WeakValueDictionary[str, "Pictures"] = WeakValueDictionary()


class Pictures:
    """What the `picture` column of each row holds. Get it with `content.derived(Pictures)`."""

    def __init__(self, content: Content) -> None:
        self._named = _column(content.rows)
        self.addresses = {
            data: f"{FOLDER}/{content.digest}/{number}.img"
            for number, data in enumerate(uploads(content.rows))
        }
        if self.addresses:
            _shown[content.digest] = self

    def address(self, face: Face) -> str | None:
        """The address of the picture that a designer supplied for a row."""
        return self.addresses.get(self._named.get(face, ""))

    def drawing(self, face: Face) -> str | None:
        """The name of the game's own drawing that a row asks for."""
        return None if self.address(face) else self._named.get(face)

    def embedded(self, html: str) -> str:
        """HTML in which each address is replaced by its picture's data, for where nothing can be fetched."""
        for data, address in self.addresses.items():
            html = html.replace(address, data)
        return html


def uploads(rows: Mapping[str, Any]) -> list[str]:
    """The `data:` addresses in a content's rows, in the order in which they are numbered."""
    return sorted({picture for picture in _column(rows).values() if picture.startswith("data:")})


def shown(digest: str) -> list[str] | None:
    """The uploads of a content that this process is drawing."""
    pictures = _shown.get(digest)
    return list(pictures.addresses) if pictures else None


def file(uploaded: list[str], name: str) -> tuple[bytes, str] | None:
    """The bytes and media type of the upload whose address ends in this name."""
    found = unpack({f"{number}.img": data for number, data in enumerate(uploaded)}.get(name, ""))
    return (found[1], f"image/{found[0]}") if found else None


def _column(rows: Mapping[str, Any]) -> dict[Face, str]:
    sheets = [sheet for sheet in rows.values() if not isinstance(sheet, str)]
    return {row["id"]: row["picture"] for sheet in sheets for row in sheet if row.get("picture")}
