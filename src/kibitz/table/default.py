"""The presenter of a game that has no `table.html`: it lays out whatever the view holds."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Mapping
from typing import Any, NamedTuple

from markupsafe import Markup

from kibitz.abilities import lasting_text
from kibitz.engine import CARD, FACE, Face, Match, Seat
from kibitz.table import log
from kibitz.table.cues import Cue, Roll, Show
from kibitz.table.fragments import Fragment
from kibitz.table.scene import Scene
from kibitz.text import Translator
from kibitz.text.translator import Said

ADDED_BY_THE_MATCH = ("seat", "players", "round", "active", "resigned", "ask", "result")
MOST_CARDS = 5  # a longer row of cards outside a seat's own place is shown as a pile
ONE_THROW = ("dice", "roll", "rolled", "cup")  # the last word of a key whose numbers are dice
DICE = (*ONE_THROW, "die", "rolls", "cups")


class Card(NamedTuple):
    face: Face | None  # None for a back
    click: Markup
    is_latest: bool


class Cards(NamedTuple):
    cards: tuple[Card, ...]
    beneath: int  # how many more lie under them


class Dice(NamedTuple):
    """A row of dice, of which None is a hidden one."""

    pips: tuple[int | None, ...]


class Facts(NamedTuple):
    named: tuple[tuple[str, Hashable], ...]


class Row(NamedTuple):
    parts: tuple[Hashable, ...]


class Area(NamedTuple):
    seat: Seat | None  # None for what is common
    round: int | None
    is_rival: bool
    facts: Facts


class Board(NamedTuple):
    rivals: tuple[Seat, ...]
    own: Seat | None


def own_part(view: Mapping[str, Any], t: Translator) -> dict[str, Any]:
    """What the game put in a view. Its lasting abilities are in words, and left out while there are none."""
    own = {name: value for name, value in view.items() if name not in ADDED_BY_THE_MATCH}
    if t.game and t.game.words and (lasting := own.pop("lasting", None)):
        own["lasting"] = Said(" ".join(lasting_text(each, t) for each in lasting))
    return own


def fragments(scene: Scene) -> Iterator[Fragment]:
    """A list with one item for each player is taken to belong to the seats; the rest is common."""
    view = own_part(scene.view, scene.t)
    pieces, plays = _Pieces(scene), _plays(scene)
    apart = {
        name: value
        for name, value in view.items()
        if isinstance(value, list) and len(value) == len(scene.seats) and not pieces.is_one_row(name, value)
    }
    own = [] if scene.seat is None else [value[scene.seat] for value in apart.values()]
    rows = [row if isinstance(row, list) else [row] for row in own]
    plays_own = any(face in plays for row in rows if pieces.is_cards(row) for face in row)

    for seat in scene.seats if apart else ():
        is_own = seat == scene.seat
        named = [
            (name, pieces.shown(name, each[seat], is_own, plays if is_own else {}))
            for name, each in apart.items()
        ]
        yield Fragment(
            f"seat-{seat}", "kibitz/table.html:area", Area(seat, None, not is_own, Facts(tuple(named)))
        )
    named = [
        (name, pieces.shown(name, value, value == pieces.own_hand, {} if plays_own else plays))
        for name, value in view.items()
        if name not in apart
    ]
    yield Fragment(
        "common", "kibitz/table.html:area", Area(None, scene.view["round"], False, Facts(tuple(named)))
    )
    rivals = tuple(seat for seat in scene.seats if apart and seat != scene.seat)
    yield Fragment("board", "kibitz/table.html:board", Board(rivals, scene.seat))


def cues(scene: Scene, line: Mapping[str, Any]) -> list[Cue] | None:
    """A card that the reader may see is held up, and dice are rolled."""
    seat = log.actor(line, scene.t)
    for face in _cards_in(scene, line)[:1]:
        return [Show(face, origin=None if seat is None else f"seat-{seat}")]
    for name, value in line["args"].items():
        pips = value if isinstance(value, list) else [value]
        if _last_word(name) in DICE and pips and all(pips) and _is_dice(pips):
            return [Roll(pips)]
    return None


def _cards_in(scene: Scene, line: Mapping[str, Any]) -> list[Face]:
    assert scene.t.game
    params = scene.t.game.events[line["event"]].params
    return [face for name, face in line["args"].items() if params[name] is CARD and face]


def standings(match: Match, t: Translator) -> list[str]:
    """Each seat's payoff or score once the game is over, unless the game has neither."""
    if match.result and match.result.payoffs:
        return [t("table-payoff", payoff=round(payoff, 2)) for payoff in match.result.payoffs]
    scores = match.game.scores(match.state) if match.result else ()
    if not any(scores):
        return [""] * match.players
    return [t("table-score", score=round(score, 2)) for score in scores]


class _Pieces:
    """Tells the cards and dice in a view from its other words and numbers."""

    def __init__(self, scene: Scene) -> None:
        cards = scene.imagined.state.cards
        self.faces = {face for zone in cards.zones for face in cards.faces(zone)}
        self.hands = [cards.seen_faces(zone, scene.seat) for zone in cards.zones if zone.place.is_hand]
        self.own_hand = max((hand for hand in self.hands if None not in hand), key=len, default=None)
        self.t = scene.t
        self.latest = next(filter(None, (_cards_in(scene, line) for line in reversed(scene.recent))), [])
        self.rows = {face: row for row, face in enumerate(scene.t.faces)}

    def is_one_row(self, name: str, value: list[Any]) -> bool:
        return self.is_cards(value) or (_last_word(name) in ONE_THROW and _is_dice(value))

    def is_cards(self, value: object) -> bool:
        if not isinstance(value, list) or not all(item is None or isinstance(item, str) for item in value):
            return False
        return self.faces.issuperset(filter(None, value)) and bool(self.faces or not value)

    def shown(self, name: str, value: Any, whole: bool, plays: Mapping[Face, Markup]) -> Hashable:
        row = value if isinstance(value, list) else [value]
        if value and _last_word(name) in DICE and _is_dice(row):
            return Dice(tuple(row))
        if value is not None and self.is_cards(row):
            row = sorted(row, key=self.rank) if row in self.hands else row
            top = row[-1:] if len(row) > MOST_CARDS and not whole else row
            latest = {face: number for number, face in enumerate(top) if face in self.latest}
            cards = [
                Card(face, plays.get(face, Markup()), latest.get(face) == n) for n, face in enumerate(top)
            ]
            return Cards(tuple(cards), len(row) - len(top))
        if isinstance(value, Mapping):
            return Facts(tuple((key, self.shown(key, item, whole, plays)) for key, item in value.items()))
        if isinstance(value, list):
            return Row(tuple(self.shown(name, item, whole, plays) for item in value))
        return self.words(value)

    def words(self, value: object) -> str:
        if isinstance(value, bool):
            return self.t("option-yes" if value else "option-no")
        if isinstance(value, str) and not isinstance(value, Said):
            return self.t.name(value)
        return "–" if value is None else str(value)

    def rank(self, face: Face | None) -> tuple[Any, ...]:
        """The order of the content's rows, or else of the faces with 2 before 10. Backs come last."""
        parts = re.split(r"(\d+)", face or "")
        natural = [int(part) if part.isdecimal() else part for part in parts]
        return face is None, self.rows.get(face or "", len(self.rows)), natural


def _last_word(name: object) -> str:
    return re.split("[-_ ]", str(name))[-1]


def _is_dice(row: list[Any]) -> bool:
    return all(item is None or (type(item) is int and item > 0) for item in row)


def _plays(scene: Scene) -> dict[Face, Markup]:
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
    return {face: scene.choose(option) for face, option in named if counts[face] == 1}
