"""What is drawn on a card."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from markupsafe import Markup

from kibitz.abilities import Phrase, walk
from kibitz.engine import Face
from kibitz.titles.detectives.schema.components import DetectivesContent
from kibitz.titles.detectives.schema.resources import BACK, RANK

BORROWED = {
    "metro": "metro",
    "L-JC": "draw draw-suit draw-up dig fetch",
    "L-KC": "roll-and-draw draw-by-die fill-hand",
    "L-2C": "gather gather-more",
    "L-10D": "take-discard take-any-discard",
    "L-JS": "steal pickpocket discard discard-kind discard-at-random discard-hand",
    "L-QS": "swap-cards swap-hands give",
    "L-QD": "see-hand show-hand",
    "L-KD": "look sight clue turn-up",
    "L-7C": "scan see-tops peek",
    "L-4H": "go swap-places",
    "L-JH": "push send",
    "L-5H": "level pick-perk",
    "L-6S": "remove-perk take-perk",
    "L-KS": "kill shoot reach straight-reach",
    "L-8S": "protected out-of-sight",
    "L-8H": "miss-turn barred closed",
    "P-QH": "raise-shield salvage-shield light-shields quick-shields",
    "P-4H": "gain-moves more-moves",
    "P-4C": "step-cost diagonal-cost",
    "P-4D": "gain-interactions more-interactions extra-turn",
    "P-6H": "hand-limit",
}


@cache
def drawings() -> Mapping[str, Markup]:
    """The inside of each picture in `art/`, by name."""
    files = sorted((Path(__file__).parent / "art").glob("*.svg"))
    return {file.stem: Markup("".join(file.read_text("utf-8").splitlines()[1:-1])) for file in files}


def drawing_of(content: DetectivesContent, face: Face) -> str:
    """A card with no picture of its own borrows one for the first of its words that has any."""
    if face in drawings():
        return face
    card = content.locations.get(face) or content.perks[face]
    words = [
        part.word.name for each in card.abilities for part in walk(each.does) if isinstance(part, Phrase)
    ]
    plain = "perk" if face in content.perks else "street"
    return next((name for word in words for name, alike in BORROWED.items() if word in alike.split()), plain)


def corner(face: Face) -> tuple[str, str]:
    """The rank and the suit, or the joker, in a card's corner. A designer's own card may have neither."""
    card = face.rpartition("-")[2]
    return (RANK[card], BACK[card]) if card in RANK else ("", "")


def width_of(name: str) -> float:
    """About how many ems a name needs on a square, where it may take two lines."""
    words = name.split()
    halves = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(len(words) + 1)]
    return round(min(max(sum(map(_letter_width, line)) for line in lines) for lines in halves), 1)


def _letter_width(letter: str) -> float:
    if letter in "mwMWжмфшщыюЖМФШЩЮ":
        return 0.92
    return 0.36 if letter in "fijlrtI '-" else 0.7 if letter.isupper() else 0.6
