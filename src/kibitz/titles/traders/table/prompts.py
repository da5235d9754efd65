"""The prompt line. One ask covers a whole turn, so the table says what is left of it."""

from typing import TYPE_CHECKING

from kibitz.titles.traders.vocabulary import ACTIVATE, DELIVER, MOVE, PLUNDER

if TYPE_CHECKING:
    from kibitz.table import Scene


def prompt(scene: "Scene") -> str | None:
    if scene.asked != "action":
        return None
    t, acting = scene.t, scene.view["activation"]
    fleet = scene.view["traders"][scene.seat]["machines"]
    if scene.offered(DELIVER.name):
        return t("prompt-deliver")
    if scene.offered(PLUNDER.name):
        return t("prompt-plunder")
    if scene.offered(MOVE.name):
        return t("prompt-go-on") if acting["spent"] else None
    if scene.offered(ACTIVATE.name):
        return t("prompt-choose-machine")
    if all(machine["in_repair"] for machine in fleet):
        return t("prompt-in-repair", count=len(fleet))
    if not acting:
        return t("prompt-finished")
    is_stuck = not acting["spent"] and fleet[acting["number"] - 1]["speed"] <= 0
    return t("prompt-stuck" if is_stuck else "prompt-no-steps")
