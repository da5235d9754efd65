"""The presenter of a game that has no `table.html`: it lays out whatever the view holds."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, NamedTuple

from kibitz.engine import FACE, Face, Option, Seat
from kibitz.table.scene import Scene

ADDED_BY_THE_MATCH = ("seat", "players", "round", "active", "resigned", "ask", "result")
MOST_CARDS = 5  # a longer row of cards outside a seat's own place is shown as a pile


class Cards(NamedTuple):
    """A row of cards, of which None is a back."""

    faces: list[Face | None]
    beneath: int  # how many more lie under them


def present(scene: Scene) -> dict[str, Any]:
    """A list with one item for each player is taken to belong to the seats; the rest is common."""
    view = {name: value for name, value in scene.view.items() if name not in ADDED_BY_THE_MATCH}
    faces = _faces(scene)
    common: dict[str, Any] = {}
    places: dict[Seat, dict[str, Any]] = {seat: {} for seat in scene.seats}
    for name, value in view.items():
        if isinstance(value, list) and len(value) == len(places) and not _is_cards(value, faces):
            for seat, place in places.items():
                place[name] = _shown(value[seat], faces, whole=seat == scene.seat)
        else:
            common[name] = _shown(value, faces, whole=False)
    plays = _plays(scene)
    own = places[scene.seat].values() if scene.seat is not None else ()
    own_plays = any(face in plays for row in own if isinstance(row, Cards) for face in row.faces)
    return {"common": common, "places": places, "plays": plays, "own_plays": own_plays}


def _faces(scene: Scene) -> set[Face]:
    cards = scene.imagined.state.cards
    return {face for zone in cards.zones for face in cards.faces(zone)}


def _is_cards(value: object, faces: set[Face]) -> bool:
    return isinstance(value, list) and all(
        item is None or (isinstance(item, str) and item in faces) for item in value
    )


def _shown(value: Any, faces: set[Face], whole: bool) -> Any:
    if isinstance(value, str) and value in faces:
        return Cards([value], 0)
    if _is_cards(value, faces):
        as_pile = len(value) > MOST_CARDS and not whole
        return Cards(value[-1:], len(value) - 1) if as_pile else Cards(value, 0)
    if isinstance(value, Mapping):
        return {name: _shown(item, faces, whole) for name, item in value.items()}
    return [_shown(item, faces, whole) for item in value] if isinstance(value, list) else value


def _plays(scene: Scene) -> dict[Face, Option]:
    """The faces that only one legal option names, so that a click on the card can mean nothing else."""
    assert scene.t.game
    verbs = scene.t.game.verbs
    named = [
        (arg, option)
        for option in scene.options
        for kind, arg in zip(verbs[option[0]].params.values(), option[1:], strict=False)
        if kind is FACE
    ]
    counts = Counter(face for face, _ in named)
    return {face: option for face, option in named if counts[face] == 1}
