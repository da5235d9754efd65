"""The prompt line and its buttons, where the position allows more exact words than the ask's own."""

from typing import TYPE_CHECKING

from kibitz.engine import PASS, Option
from kibitz.titles.detectives.schema.rows import BLACK_JOKER

if TYPE_CHECKING:
    from kibitz.table import Scene

HELPED = ("pierce", "hot-tip", "keyhole", "make-room")  # questions whose only button says no


def prompt(scene: "Scene") -> str | None:
    if scene.asked == "under-fire" and scene.seat is not None:
        safe = scene.preview([PASS]).state.detectives[scene.seat].square
        outcome = scene.t("de-pass-is-safe" if safe else "de-pass-is-fatal")
        ways = [scene.t(f"de-click-to-{verb}") for verb in ("block", "parry") if scene.offered(verb)]
        return " ".join([scene.t.prompt(scene.view["ask"]), *ways, outcome])
    if scene.asked in HELPED:
        return f"{scene.t.prompt(scene.view['ask'])} {scene.t(f'de-how-to-{scene.asked}')}"
    if scene.asked == "visit" and not scene.can("activate"):
        here = scene.view["detectives"][scene.seat]["square"]
        face = next(cell["face"] for cell in scene.view["city"] if cell["square"] == here)
        return scene.t("de-joker-must-wait" if face == BLACK_JOKER else "de-cannot-activate")
    if scene.asked == "which-bet":
        return f"{scene.t.prompt(scene.view['ask'])} {scene.t.describe(scene.view['ask']['args']['source'])}"
    if scene.asked != "action" or scene.can("gather"):
        return None
    if scene.offered("use"):
        return scene.t("de-still-a-perk")
    if any(map(scene.offered, ("look", "activate", "ride", "shoot"))):
        return scene.t("de-only-a-square")
    return scene.t("de-only-a-step" if scene.offered("move") else "de-turn-done")


def option(scene: "Scene", chosen: Option) -> str | None:
    return scene.t("de-take-nothing") if chosen == PASS and scene.asked in ("loot", "change") else None
