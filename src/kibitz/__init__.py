"""Kibitz: tabletop games from one description of their rules.

>>> import kibitz
>>> match = kibitz.start("unicornio", players=4, seed=7)
>>> player = kibitz.bot("normal", seed=1)
>>> while not match.over:
...     match.choose(player.choose(match))

Games are written with `kibitz.engine`, `kibitz.content` and `kibitz.testing`.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from kibitz.api import replay, start
    from kibitz.bots.levels import bot
    from kibitz.engine import (
        BadRecord,
        BadSetup,
        ContentError,
        Game,
        IllegalChoice,
        KibitzError,
        Match,
        Option,
        Result,
        RulesError,
    )
    from kibitz.engine.registry import games

__all__ = [
    "BadRecord",
    "BadSetup",
    "ContentError",
    "Game",
    "IllegalChoice",
    "KibitzError",
    "Match",
    "Option",
    "Result",
    "RulesError",
    "bot",
    "games",
    "replay",
    "start",
]

_HOMES = {"bot": "bots.levels", "games": "engine.registry", "replay": "api", "start": "api"}


def __getattr__(name: str) -> Any:
    """Import on first use, so that `kibitz --help` stays quick."""
    if name not in __all__:
        raise AttributeError(f"module 'kibitz' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"kibitz.{_HOMES.get(name, 'engine')}"), name)
    return value


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
