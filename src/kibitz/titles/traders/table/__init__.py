"""The table of Traders. Nothing in the game is secret, so templates read the imagined state, as `s`."""

from typing import TYPE_CHECKING

from kibitz.engine import Seat
from kibitz.titles.traders import machines, movement, payment, terms
from kibitz.titles.traders.state import Machine, Table
from kibitz.titles.traders.table import bargains, chart, helms, pieces, refits, words

if TYPE_CHECKING:
    from kibitz.table import Scene

HELPERS = {
    "terms": terms,
    "build": machines.build,
    "segments": machines.segments,
    "kinds_at": movement.kinds_at,
    "worth": payment.worth,
    "counted": words.counted,
    "figures": words.figures,
    "frame_figures": words.frame_figures,
    "names_of": words.names_of,
    "fitting": words.fitting,
    "goods_in_words": words.goods_in_words,
    "chart_of": pieces.chart_of,
    "spot": pieces.spot,
    "track": pieces.track,
    "key_of": pieces.key_of,
    "likeness": pieces.likeness,
    "caption": pieces.caption,
    "step_costs": pieces.step_costs,
    "hexagons": chart.hexagons,
    "hazards": refits.hazards,
    "tried_on": refits.tried_on,
}


def present(scene: "Scene") -> dict[str, object]:
    s: Table = scene.imagined.state
    at_the_helm = helms.of(scene)
    board = [s.content.contracts[face] for face in s.board]
    return {
        "s": s,
        "customers": {city: [f"contract:{c.id}" for c in board if c.city == city] for city in s.stock},
        "suppliers": {
            city: [f"contract:{c.id}" for c in board if any(map(min, c.goods, stock))]
            for city, stock in s.stock.items()
        },
        "tokens": pieces.tokens(s),
        "wake": pieces.wake(s, scene.last("moved")),
        "helms": at_the_helm,
        "foremost": _foremost(s, scene.seat),
        "partners": bargains.partners(scene, at_the_helm),
        "proposed": bargains.proposed_payment(s) if scene.asked == "pay" else None,
        "plunderer": helms.acting(scene.imagined) if scene.asked == "plunder" else None,
        "benches": refits.benches(scene) if scene.asked == "workshop" else [],
    }


def standing(scene: "Scene", seat: Seat) -> str:
    trader = scene.view["traders"][seat]
    return scene.t("standing", money=trader["money"], fulfilled=trader["fulfilled"])


def _foremost(s: Table, seat: Seat | None) -> Machine | None:
    """The machine on show until another is selected: the reader's that acts now or next, if there is one."""
    owner = s.active if seat is None else seat
    if owner == s.active and s.acting:
        return s.acting
    fleet = sorted(s.traders[owner].machines, key=lambda machine: not machine.waiting)
    return next(iter(fleet), s.acting)
