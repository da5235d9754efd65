"""Where cards lie."""

from dataclasses import dataclass
from typing import TypeAlias

from kibitz.engine.phrases import Face

Card: TypeAlias = int
"""An opaque handle. It never appears in a view, a key or a page, and says nothing of the face."""


@dataclass(frozen=True, slots=True)
class Place:
    """What never changes about a zone."""

    index: int
    name: str
    viewers: int  # a bit for each observer who sees what arrives here
    is_hand: bool  # others cannot tell its cards apart by position


class Zone(list[Card]):
    """Cards in order, the top one last. Read it as a list; move cards through `Cards`.

    Rules may reorder a zone that is not a hand, as when two locations change places. They never
    iterate over a zone across a `yield`, or let the order of a hand matter.
    """

    __slots__ = ("faces", "place")
    place: Place
    faces: list[Face] | None  # a hand's true faces, for rules to read at no cost; None for other zones
