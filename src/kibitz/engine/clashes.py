"""A game may have used a name for something of its own before a later release gave that name a meaning."""

import inspect
import sys
import warnings
from collections.abc import Mapping
from functools import cache
from typing import Any

from kibitz.engine.content import FIRST
from kibitz.engine.editions import Edition, discover

LATER_MEMBERS = (
    *("words", "editions", "features", "payoff_range", "routine"),
    *("goal_cards", "passive_cards", "measures", "action_kinds"),
)
"""Those that `Game` has gained since the first release, and that Kibitz calls or looks into."""


def takes(function: Any, count: int) -> bool:
    """Whether it can be called with so many arguments."""
    try:
        inspect.signature(function).bind(*range(count))
    except (TypeError, ValueError):
        return False
    return True


def keep_apart(game: type, base: type) -> None:
    """Where a game's member cannot be what `Game` means by that name, each of the two keeps its own."""
    for name in LATER_MEMBERS:
        ours, theirs = vars(base)[name], inspect.getattr_static(game, name)
        if theirs is not ours and not isinstance(theirs, _TwoMeanings) and not _fits(game, name, ours):
            setattr(
                game, name, _TwoMeanings(property(cache(discover)) if name == "editions" else ours, theirs)
            )
            message = f"{game.__name__}.{name} does not fit Game.{name}, so Kibitz passes over it"
            warnings.warn(message, stacklevel=4)


def _fits(game: type, name: str, ours: Any) -> bool:
    theirs = getattr(game, name)
    if name == "words":
        return theirs is None or hasattr(theirs, "phrases")
    if name == "editions":
        return isinstance(theirs, Mapping) and isinstance(theirs.get(FIRST), Edition)
    with_self = ours.__code__.co_argcount
    is_static = isinstance(inspect.getattr_static(game, name), (staticmethod, classmethod))
    return takes(theirs, with_self - is_static)


class _TwoMeanings:
    """Kibitz and its templates read one value, and all other code reads the other."""

    def __init__(self, ours: Any, theirs: Any) -> None:
        self.ours, self.theirs = ours, theirs

    def __get__(self, game: object, owner: type) -> Any:
        reader = sys._getframe(1).f_globals.get("__name__") or ""
        member = self.ours if reader.startswith(("kibitz.", "jinja2.")) else self.theirs
        return member.__get__(game, owner) if hasattr(member, "__get__") else member

    def __set__(self, game: object, value: object) -> None:
        """Without this, a cached property's value would hide both."""
        self.theirs = value
