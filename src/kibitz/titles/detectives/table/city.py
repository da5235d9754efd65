"""The city as it lies: each square's card, and who stands on it."""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from kibitz.engine import Face, Seat, Square
from kibitz.table import Fragment, Scene

ARRIVALS = ("moved", "rode", "carried")
MARKED = ("looked", "activated", "fired", "returned", "swapped", "blasted", "covered", *ARRIVALS)


# A square's card: its face if the reader knows it, whether it is face up, whether it is the crater, and who
# has seen it, each with whether that was their latest look. It is a plain tuple, as each page makes them all.
Lot: TypeAlias = tuple[Face | None, bool, bool, tuple[tuple[Seat, bool], ...]]


class Pawn(NamedTuple):
    seat: Seat
    is_guarded: bool
    is_affected: bool  # by a lasting effect, or a turn to miss


class Traffic(NamedTuple):
    """What lies on top of a square's card."""

    pawns: tuple[Pawn, ...] = ()
    latest: str = ""  # the event that last happened here
    left_by: Seat | None = None  # whose tracks lead away
    is_closed: bool = False
    is_cleared: bool = False  # everyone knows that the black joker is not here


def fragments(scene: Scene) -> Iterator[Fragment]:
    view = scene.view
    side, leads = view["side"], [them["lead"] for them in view["detectives"]]
    lots: list[Lot] = [
        (
            cell["face"],
            cell["face_up"],
            cell["crater"],
            tuple([(seat, leads[seat] == cell["square"]) for seat in cell["seen_by"]])
            if cell["seen_by"]
            else (),
        )
        for cell in view["city"]
    ]
    for row in range(1, side + 1):
        yield Fragment(f"row:{row}", "city.html:row", (row, tuple(lots[(row - 1) * side : row * side])))
    for square, traffic in _traffic(scene).items():
        yield Fragment(f"on:{square}", "city.html:traffic", traffic)


def _traffic(scene: Scene) -> dict[Square, Traffic]:
    view, empty = scene.view, Traffic()
    # On the squares to start from, a cross would seem to forbid them.
    cleared = () if scene.asked == "start" else view.get("cleared", ())
    found = dict.fromkeys(cleared, Traffic(is_cleared=True))
    for square in view.get("closed", ()):
        found[square] = found.get(square, empty)._replace(is_closed=True)
    affected = [each["owner"] for each in view.get("lasting", ())]
    for seat, them in enumerate(view["detectives"]):
        if square := them["square"]:
            old = found.get(square, empty)
            found[square] = Traffic(
                (
                    *old.pawns,
                    Pawn(
                        seat, bool(them["shields"] or them["protected"]), them["detained"] or seat in affected
                    ),
                ),
                *old[1:],
            )
    if line := scene.last(*MARKED):
        args = line["args"]
        found[args["square"]] = found.get(args["square"], empty)._replace(latest=line["event"])
        if line["event"] in ARRIVALS:
            found[args["start"]] = found.get(args["start"], empty)._replace(left_by=args["who"])
    return found
