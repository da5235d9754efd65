"""The presenter: the names that the templates get from Python."""

from pathlib import Path

from kibitz.engine import Seat
from kibitz.table import Scene
from kibitz.titles.unicornio import words
from kibitz.titles.unicornio.table.choices import choices_of
from kibitz.titles.unicornio.table.prompts import prompt

__all__ = ["HELPERS", "present", "prompt", "standing"]

DRAWINGS = sorted(file.stem for file in (Path(__file__).parent / "art").glob("*.svg"))
HELPERS = {"DRAWINGS": DRAWINGS, "ability_text": words.ability_text, "power_text": words.power_text}


def present(scene: Scene) -> dict[str, object]:
    return {"choices": choices_of(scene)}


def standing(scene: Scene, seat: Seat) -> str:
    return scene.t("millions", amount=scene.view["startups"][seat]["valuation"])
