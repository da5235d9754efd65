"""The table of Traders. Nothing in the game is secret, so its fragments are made from the imagined state."""

from collections.abc import Iterator
from itertools import chain

from kibitz.engine import Seat
from kibitz.table import Fragment, Scene
from kibitz.text import percent
from kibitz.titles.traders.rules import machines, production
from kibitz.titles.traders.schema import terms
from kibitz.titles.traders.table import (
    actions,
    board,
    card_text,
    chart,
    dialogs,
    fleet,
    helm,
    pieces,
    refits,
    side,
    tips,
)
from kibitz.titles.traders.table.events import cues
from kibitz.titles.traders.table.painting import brushes
from kibitz.titles.traders.table.prompts import journey, option, prompt
from kibitz.titles.traders.table.warnings import warning

__all__ = ["HELPERS", "ONE_VIEW", "brushes", "cues", "fragments", "option", "prompt", "standing", "warning"]

ONE_VIEW = True
HELPERS = {
    "terms": terms,
    "DIE_COLOURS": pieces.DIE_COLOURS,
    "NUMBER_TOKENS": production.NUMBER_TOKENS,
    "build": machines.build,
    "segments": machines.segments,
    "counted": card_text.counted,
    "figures": card_text.figures,
    "frame_figures": card_text.frame_figures,
    "signed": card_text.signed,
    "fitting": card_text.fitting,
    "ability_text": card_text.ability_text,
    "goods_in_words": card_text.goods_in_words,
    "chart_of": pieces.chart_of,
    "bounds": pieces.bounds,
    "spot": pieces.spot,
    "track": pieces.track,
    "goods_names": pieces.goods_names,
    "ribbon": pieces.ribbon,
    "flag_shift": pieces.flag_shift,
    "likeness": pieces.likeness,
    "caption": pieces.caption,
    "step_costs": pieces.step_costs,
    "hexagons": chart.hexagons,
    "journey": journey,
    "about": tips.about,
    "percent": percent,
    "reading": tips.reading,
    "prospect": tips.prospect,
    "gauges": refits.gauges,
}


def fragments(scene: Scene) -> Iterator[Fragment]:
    s, actors = scene.shared("state", lambda: scene.imagined.state), actions.of(scene)
    parts = (board, fleet, side, helm, dialogs) if scene.asked else (board, fleet, side)
    return chain(*[part.fragments(scene, s, actors) for part in parts])


def standing(scene: Scene, seat: Seat) -> str:
    """Money is the score. Contracts are counted only where they break a tie (TR-36)."""
    traders = scene.view["traders"]
    trader = traders[seat]
    is_tied = sum(other["money"] == trader["money"] for other in traders) > 1
    if not (is_tied and scene.view["result"]):
        return scene.t("coins", count=trader["money"])
    return scene.t("standing", money=trader["money"], fulfilled=trader["fulfilled"])
