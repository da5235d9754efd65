"""A game's cards and maps, once they have been read."""

import hashlib
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from kibitz.engine.caching import cached_property

T = TypeVar("T")

FIRST = "first"


def checksum(data: object) -> str:
    """SHA-256 of JSON-ready data, whatever the order of its keys."""
    return hashlib.sha256(json.dumps(data, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


@dataclass(frozen=True, eq=False)
class Content:
    rows: Mapping[str, Any]  # JSON-ready, by file name: a list of rows, or a text. Records hold these.
    built: Any  # what `Game.prepare` made of them: the rules' `state.content`
    edition: str = FIRST  # the game's edition that this is, or is based on
    settings: Mapping[str, Any] = field(default_factory=dict)  # those that come with it, in place of defaults

    @cached_property
    def digest(self) -> str:
        return checksum(dict(self.rows))

    @property
    def sheets(self) -> dict[str, list[dict[str, Any]]]:
        """`rows` without the maps and other texts."""
        return {file: rows for file, rows in self.rows.items() if not isinstance(rows, str)}

    @property
    def all_rows(self) -> list[dict[str, Any]]:
        return [row for rows in self.sheets.values() for row in rows]

    def derived(self, make: "Callable[[Content], T]") -> T:
        """`make(self)`, worked out once. Unlike a cache elsewhere, this does not keep the content alive."""
        made: dict[object, T] = vars(self).setdefault("_derived", {})
        if make not in made:
            made[make] = make(self)
        return made[make]

    def __getstate__(self) -> dict[str, Any]:
        """It keeps the digest, which a worker process may have been asked to work out."""
        return {name: value for name, value in vars(self).copy().items() if name != "_derived"}
