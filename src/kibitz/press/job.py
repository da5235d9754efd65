"""What is asked of the press, and what comes back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from kibitz.engine import KibitzError
from kibitz.engine.errors import quoted

T = TypeVar("T")


class PrintError(KibitzError):
    """Something cannot be printed as it was asked for."""


class Size(NamedTuple):
    """In millimetres, as every length in the press is."""

    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)


CARD = Size(63, 88)
PAPERS = {"a4": Size(210, 297), "letter": Size(215.9, 279.4)}
BLEED = 3


@dataclass(frozen=True)
class Job:
    lang: str = "en"
    paper: str = "a4"
    bleed: bool = False
    backs: bool = True  # each sheet of cards is followed by its backs, for printing on both sides
    low_ink: bool = False
    rulebook: bool = True
    only_changed: bool = False  # leave out the rulebook, and all that the game's own content prints alike

    def __post_init__(self) -> None:
        if self.paper not in PAPERS:
            raise PrintError(f"there is no paper {quoted(self.paper)}; choose {' or '.join(PAPERS)}")


@dataclass(frozen=True)
class Printed(Generic[T]):
    data: T
    notes: Sequence[str]  # what the designer should know, such as text that had to be made small
