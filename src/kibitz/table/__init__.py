"""The table in the browser: all that the games' pages share. `docs/tables.md` is its manual."""

from kibitz.table.assets import CSP, asset
from kibitz.table.components import Components, components
from kibitz.table.preferences import Preferences, after_ask, automatic, pause
from kibitz.table.regions import page, render, whole_log
from kibitz.table.scene import Scene
from kibitz.table.sitting import Player, Review, Said, Sitting

__all__ = [
    "CSP",
    "Components",
    "Player",
    "Preferences",
    "Review",
    "Said",
    "Scene",
    "Sitting",
    "after_ask",
    "asset",
    "automatic",
    "components",
    "page",
    "pause",
    "render",
    "whole_log",
]
