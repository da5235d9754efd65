"""What a publication offers of one game."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from kibitz.api import opening
from kibitz.content import from_rows, load
from kibitz.content.loader import is_own
from kibitz.engine import Content, Game
from kibitz.engine.registry import find
from kibitz.site import editions


@dataclass(frozen=True)
class Listing:
    game: Game[Any]
    contents: Mapping[str, Content]
    """By edition, each with the settings that it is offered with. A quick start takes the first."""

    @staticmethod
    def of(
        game: Game[Any], content: Content | None = None, settings: Mapping[str, object] | None = None
    ) -> "Listing":
        """That content alone, or else every edition, as a server offers them. Raises `BadSetup`."""

        def with_settings(each: Content) -> Content:
            checked = opening(game, None, 0, settings, each, None).settings
            changed = {name: getattr(checked, name) for name in settings or ()}
            return replace(each, settings={**each.settings, **changed})

        every = dict.fromkeys([editions.asked_for(game, None).id, *game.editions])
        contents = [content] if content else [load(game, edition=id) for id in every]
        return Listing(game, {each.edition: with_settings(each) for each in contents})

    @property
    def usual(self) -> str:
        return next(iter(self.contents))

    def as_json(self) -> dict[str, Any]:
        """The game's own rows are left out, as they travel in its package."""
        return {
            id: {"rows": None if is_own(self.game, each) else each.rows, "settings": dict(each.settings)}
            for id, each in self.contents.items()
        }


def listed_content(game_id: str, edition: str, listed: Mapping[str, Any]) -> Content:
    """One of the contents in `Listing.as_json`. A browser reads no more of them than it plays."""
    game, rows = find(game_id), listed[edition]["rows"]
    content = from_rows(game, rows, edition) if rows else load(game, edition=edition)
    return replace(content, settings=listed[edition]["settings"])
