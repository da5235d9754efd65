"""What a playtester says of a game: three questions, and a mark on any card.

Answers travel as one more field of the game's record, `answers`, which its checksum leaves out. So the file
still replays, and a page with no server can write it. `docs/studio.md` describes the field, and the
questions' texts are the messages `answers-…`.
"""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from kibitz.engine import BadRecord, Face, Match, Message, Seat
from kibitz.engine.errors import quoted

SCALE = range(1, 6)
QUESTIONS = ("enjoyed", "best", "confusing")
MARKS = ("fun", "dull", "unclear")
TEXT_LENGTH, NAME_LENGTH = 1000, 24


@dataclass(frozen=True)
class Answers:
    """One seat's. Every question may be left out."""

    seat: Seat
    name: str = ""
    enjoyed: int | None = None  # on the `SCALE`
    best: str = ""
    confusing: str = ""
    cards: Mapping[Face, str] = field(default_factory=dict)  # one of the `MARKS` each


def with_answers(record: Mapping[str, Any], given: Sequence[Answers]) -> dict[str, Any]:
    """The file that a playtester hands in, ready for JSON."""
    return {**record, "answers": [asdict(each) for each in given]}


def read(record: Mapping[str, Any], match: Match) -> list[Answers]:
    """The answers in a record, which replays as `match`. Raises `BadRecord`."""
    given = record.get("answers")
    if not isinstance(given, list) or not 0 < len(given) <= match.players:
        raise BadRecord("this file holds a game, but no playtester's answers")
    return [checked(each, match) for each in given]


def checked(fields: object, match: Match) -> Answers:
    """Someone's input as `Answers`. A field that a later Kibitz adds is passed over. Raises `BadRecord`."""
    given = {**asdict(Answers(-1)), **(fields if isinstance(fields, dict) else {})}
    faces = {row["id"] for row in match.content.all_rows}
    enjoyed, cards = given["enjoyed"], given["cards"]
    sound = {
        "seat": type(given["seat"]) is int and given["seat"] in range(match.players),
        "name": _is_text(given["name"], NAME_LENGTH),
        "enjoyed": enjoyed is None or (type(enjoyed) is int and enjoyed in SCALE),
        "best": _is_text(given["best"], TEXT_LENGTH),
        "confusing": _is_text(given["confusing"], TEXT_LENGTH),
        "cards": isinstance(cards, dict) and all(face in faces and cards[face] in MARKS for face in cards),
    }
    if bad := next((name for name in sound if not sound[name]), None):
        raise BadRecord(Message("the answer {name!r} cannot be {value}", name=bad, value=quoted(given[bad])))
    return Answers(**{name: given[name] for name in sound})


def cards_met(match: Match, seat: Seat) -> list[Face]:
    """The rows of the content that this seat's log or its last view names: those to offer for a mark."""
    named = set(texts_in([[line["args"] for line in match.log(seat)], match.view(seat)]))
    return [face for face in dict.fromkeys(row["id"] for row in match.content.all_rows) if face in named]


def texts_in(data: object) -> Iterator[str]:
    """Every string in a view or a log, among them the ids of the cards that it shows."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list | tuple):
        for each in data.items() if isinstance(data, dict) else data:
            yield from texts_in(each)


def _is_text(value: object, limit: int) -> bool:
    if not isinstance(value, str) or len(value) > limit:
        return False
    return not any(unicodedata.category(letter) in ("Cc", "Cs") for letter in value if letter not in "\n\t")
