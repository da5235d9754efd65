"""The presenter: what each square offers, the payments to propose, and how near a seat is to the win."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from markupsafe import Markup

from kibitz.engine import Face, Seat, Square
from kibitz.table import Scene
from kibitz.titles.detectives import perks
from kibitz.titles.detectives.activation import price_of
from kibitz.titles.detectives.advice.hands import outs
from kibitz.titles.detectives.hand import can_pay
from kibitz.titles.detectives.movement import step_costs
from kibitz.titles.detectives.prices import Price
from kibitz.titles.detectives.resources import BACK, CARD_OF, JOKERS, RANK, RANKS, SUITS, in_order
from kibitz.titles.detectives.rows import BLACK_JOKER, EFFECTS, Packs
from kibitz.titles.detectives.shooting import shot_price
from kibitz.titles.detectives.state import Case
from kibitz.titles.detectives.words import cost_text

CARD_VERBS = ("shield", "fetch", "scan", "hide", "give", "discard")  # what a card in the hand can do


@dataclass
class Bill:
    """A price, the cards that could go towards it, and the cheapest choice of them."""

    amount: int
    paid: int  # by picks that were sent already
    cards: list[tuple[Face, int, bool]]  # each with what it adds, and whether it is proposed
    exact: bool
    breaks_pair: bool


@dataclass
class Offer:
    """What the asked seat can do with one square."""

    step: Bill | None = None
    shots: list[tuple[Seat, list[Face]]] = field(default_factory=list)
    why: str | None = None


def present(scene: Scene) -> dict[str, object]:
    t, detectives = scene.t, scene.view["detectives"]
    pawns: dict[Square, list[Seat]] = {}
    for seat, detective in enumerate(detectives):
        pawns.setdefault(detective["square"], []).append(seat)
    shared = {
        "pawns": pawns,
        "owners": {perk: seat for seat, detective in enumerate(detectives) for perk in detective["perks"]},
        "named": lambda seats: t.join(scene.names[seat] for seat in seats),
        "faces": lambda faces: t.join(map(t.name, faces)),
        "offers": {},
        "bill": None,
        "sets": [],
        "case": None,
    }
    return shared if scene.seat is None else shared | for_a_player(scene, scene.imagined.state, scene.seat)


def for_a_player(scene: Scene, s: Case, seat: Seat) -> dict[str, object]:
    me = s.detectives[seat]
    price = s.price if scene.asked else None
    counted = price is not None and price.kind in ("points", "cards", "at-least")
    return {
        "offers": offers(scene, s, seat) if scene.asked == "action" else {},
        "bill": bill(s, seat, price) if price and counted else None,
        "sets": ways_to_pay(s, seat, price) if price and not counted else [],
        "case": case(scene, s, seat),
        "uses": {
            face: [verb for verb in CARD_VERBS if scene.can(verb, face)] for face in in_order(s.held(seat))
        },
        "points": me.eye.points(s.held(seat)),
        "split": perks.SPLIT_INTERACTION in me.powers,
        "in_slums": seat == s.active and s.effect_at(me.square) == "slums",
    }


def standing(scene: Scene, seat: Seat) -> str:
    if scene.view["detectives"][seat]["dead"]:
        return scene.t("de-standing-dead")
    cells = [cell for cell in scene.view["city"] if not cell["crater"]]
    public = sum(cell["face"] is not None and not cell["seen_by"] for cell in cells)
    if public == len(cells):  # as in a review with every card shown
        return ""
    return scene.t("de-standing", count=public + sum(seat in cell["seen_by"] for cell in cells))


def unpicked(s: Case, seat: Seat) -> tuple[list[Face], list[Face]]:
    """The picks so far, and the cards that may still follow them."""
    picked, rest = s.cards.faces(s.picked), in_order(s.held(seat))
    for face in picked:
        rest = rest[rest.index(face) + 1 :]
    return picked, rest


def ways_to_pay(s: Case, seat: Seat, price: Price) -> list[list[Face]]:
    picked, rest = unpicked(s, seat)
    return price.payments(rest, s.detectives[seat].eye, picked)


def bill(s: Case, seat: Seat, price: Price) -> Bill:
    """It proposes the fewest points, then the fewest cards, but spares the winning pair if it can."""
    eye, hand = s.detectives[seat].eye, s.held(seat)
    picked, rest = unpicked(s, seat)
    goal = price_of(s, seat, s.content.locations[BLACK_JOKER])

    def breaks_pair(paid: Sequence[Face]) -> bool:
        left = list(hand)
        for face in paid:
            left.remove(face)
        return bool(goal and goal.within_reach([], hand, eye) and not goal.within_reach([], left, eye))

    def expense(paid: Sequence[Face]) -> tuple[int, ...]:
        precious = sum(face in eye.aces or face in eye.pictures for face in paid)
        return breaks_pair(paid), precious * (price.kind != "points"), eye.points(paid), len(paid)

    def adds(face: Face) -> int:
        return eye.worth[face] if price.kind == "points" else 1

    proposal = min(ways_to_pay(s, seat, price), key=expense)
    usable = price.usable(rest, eye) if price.amount else []
    to_tick = proposal[len(picked) :]
    return Bill(
        amount=price.amount,
        paid=sum(map(adds, picked)),
        cards=[
            (face, adds(face), usable[:n].count(face) < to_tick.count(face)) for n, face in enumerate(usable)
        ],
        exact=price.kind == "cards",
        breaks_pair=breaks_pair(proposal),
    )


def offers(scene: Scene, s: Case, seat: Seat) -> dict[Square, Offer]:
    me, t = s.detectives[seat], scene.t
    found = {square: Offer(why=t("why-too-far")) for square in s.streets.squares}
    found[me.square].why = why_not_here(scene, s, seat)
    for square, cost in step_costs(s, seat).items():
        if scene.can("move", square):
            found[square] = Offer(step=bill(s, seat, Price("points", cost)))
        elif s.moves_left() > 0:
            found[square].why = t("why-too-poor", cost=cost, points=me.eye.points(s.held(seat)))
        else:
            found[square].why = t("why-no-move")
    for (target,) in scene.offered("shoot"):
        square = s.detectives[target].square
        if price := shot_price(s, seat, square):
            found[square].shots += [(target, paid) for paid in ways_to_pay(s, seat, price)]
    return found


def why_not_here(scene: Scene, s: Case, seat: Seat) -> str:
    """Why the location underfoot cannot be activated."""
    location = s.known_at(s.detectives[seat].square, seat)
    if location is None or (s.turn.looked and scene.asked == "action"):
        return scene.t("why-no-interaction")
    if location.effect is None or EFFECTS[location.effect].act is None:
        return scene.t("why-passive")
    price = price_of(s, seat, location)
    return scene.t("why-cannot-pay" if price and not can_pay(s, seat, price) else "why-no-target")


def case(scene: Scene, s: Case, seat: Seat) -> dict[str, Any]:
    """Where the black joker is, as far as a seat knows, and what its hand lacks to pay him."""
    me, joker = s.detectives[seat], s.content.locations[BLACK_JOKER]
    cells = scene.view["city"]
    square = next((cell["square"] for cell in cells if cell["face"] == BLACK_JOKER), None)
    xy = s.streets.grid.xy
    hand = in_order([*s.held(seat), *s.cards.faces(me.stash)])
    price = price_of(s, seat, joker)
    missing = outs(tuple(hand), price, me.eye)
    return {
        "square": square,
        "steps": square
        and me.square
        and max(abs(a - b) for a, b in zip(xy[square], xy[me.square], strict=True)),
        "unseen": sum(cell["face"] is None and not cell["crater"] for cell in cells),
        "asks": cost_text(joker, scene.t),
        "pair": price.payments(hand, me.eye)[0] if price and missing is None else [],
        "missing": in_order(missing or ()),
        "why_not_here": why_not_here(scene, s, seat) if scene.asked == "visit" else None,
    }


@cache
def drawings() -> Mapping[str, Markup]:
    """The inside of each picture in `art/`, by name."""
    files = sorted((Path(__file__).parent / "art").glob("*.svg"))
    return {file.stem: Markup("".join(file.read_text("utf-8").splitlines()[1:-1])) for file in files}


def drawing_of(content: Packs, face: Face) -> str:
    """A card with no picture of its own borrows that of its effect, or a plain one."""
    if face in drawings():
        return face
    if face in content.perks:
        return "perk"
    return "metro" if face in content.metros else "street"


def corner(face: Face) -> tuple[str, str]:
    """The rank and the suit, or the joker, in a card's corner."""
    card = face.rpartition("-")[2]
    return RANK[card], BACK[card]


HELPERS = {
    "drawings": drawings,
    "drawing_of": drawing_of,
    "corner": corner,
    "paying": lambda faces: [*[f"pay {face}" for face in faces], "done"],
    "SUITS": SUITS,
    "JOKERS": tuple(JOKERS),
    "PACK": {suit: [CARD_OF[rank, suit] for rank in RANKS] for suit in SUITS},
}
