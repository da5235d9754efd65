"""A game's templates, and what is drawn from them only once: its cards and its art."""

import importlib
import warnings
import zlib
from collections.abc import Callable
from functools import cache, lru_cache
from types import ModuleType, SimpleNamespace
from typing import TYPE_CHECKING, Any
from weakref import WeakValueDictionary

from markupsafe import Markup

from kibitz.engine import Content, Face, Game, cached_property
from kibitz.engine.clashes import takes
from kibitz.table import attributes
from kibitz.table.marks import collected
from kibitz.table.painter import Painter
from kibitz.table.pictures import Pictures
from kibitz.text import Translator, rulebook
from kibitz.text.editions import changed_settings

if TYPE_CHECKING:
    import jinja2

SUITS = {"♠": "spades", "♥": "hearts", "♦": "diamonds", "♣": "clubs"}
LATER_HOOKS = {"fragments": 1, "cues": 2, "warning": 2, "brushes": 2}
"""The functions that a presenter has gained since the first release, and how many arguments each gets."""


class Components:
    """One game's templates, bound to a content, settings and a language. Made by `components`."""

    def __init__(self, game: Game[Any], content: Content, settings: Any, lang: str) -> None:
        from kibitz.table.jinja import Templates  # so that a game may import this package, and load no Jinja

        self.game, self.folder = game, game.folder / "table"
        self.t = Translator(game, lang, content)
        self.edition = game.editions[content.edition]
        self.presenter = _presenter(game)
        self.has_board = self.has("table.html") or hasattr(self.presenter, "fragments")
        self.has_one_view = not game.has_secrets and getattr(self.presenter, "ONE_VIEW", False)
        pictures = content.derived(Pictures)
        self.with_pictures = pictures.embedded
        self._painters = WeakValueDictionary[tuple[str, ...], Painter]()
        self.painter: Callable[[tuple[str, ...]], Painter] = lru_cache(maxsize=4)(self._painter)
        """One for each set of players' names. But for the latest few, it goes with the pages that use it."""
        self.personal: set[str] = set()
        """The templates that have been found to show players' names."""
        self.card: Callable[[Face], Markup] = cache(self._card_macro("card"))
        self.back: Callable[[str], Markup] = cache(self._card_macro("back"))
        chosen = {name: getattr(settings, name) for name in game.settings}
        self._jinja = Templates(self.folder)
        rules = cache(lambda: rulebook(game, self.t.lang, content, chosen))
        self._jinja.own = attributes.HELPERS | {
            "edition": self.edition,
            "guide_text": lambda topic: self.t(f"guide-{topic}", **chosen | {"edition": self.edition.id}),
            "rulebook_address": self.rulebook_address,
            "rule_text": lambda id: rules().rule(id),
            "rule_settings": lambda id: [
                words for rule, words in changed_settings(game, chosen, self.t) if rule == id
            ],
            "suit": _suit,
        }
        self._jinja.globals |= self._jinja.own | {
            "t": self.t,
            "lang": self.t.lang,
            "content": content.built,
            "settings": settings,
            "card": self.card,
            "back": lambda kind="": self.back(kind),
            "describe": cache(self.t.describe),
            "picture": pictures.address,
            "drawing": pictures.drawing,
            "emblem": _emblem,
        }
        self._jinja.globals |= getattr(self.presenter, "HELPERS", {})
        self._jinja.globals["ui"] = self.template("kibitz/ui.html").make_module()

    def has(self, file: str) -> bool:
        """Whether the game has a file of its own by this name."""
        return (self.folder / file).is_file()

    @property
    def rulebook_address(self) -> str:
        edition = f"&edition={self.edition.id}" if len(self.game.editions) > 1 else ""
        return f"/games/{self.game.id}/rules?lang={self.t.lang}{edition}"

    def template(self, name: str) -> "jinja2.Template":
        """One of the game's templates, or with the prefix `kibitz/` a shared one."""
        return self._jinja.get_template(name)

    @cached_property
    def guides(self) -> frozenset[str]:
        """The prompts and events that the guide explains, and `start`."""
        topics = "start", *self.game.prompts, *self.game.events
        return frozenset(topic for topic in topics if self.t.has(f"guide-{topic}"))

    @cached_property
    def common_painter(self) -> Painter:
        return Painter(self)

    @cached_property
    def art(self) -> Markup:
        """The definitions that `<use>` refers to."""
        drawn = Markup(self.template("art.html").render() if self.has("art.html") else "")
        return Markup('<svg class="kb-art"><defs>{}</defs></svg>').format(drawn)

    def _painter(self, names: tuple[str, ...]) -> Painter:
        return self._painters.get(names) or self._painters.setdefault(names, Painter(self, names))

    def _card_macro(self, name: str) -> Callable[[str], Markup]:
        def draw(argument: str) -> Markup:
            own = self.template("cards.html").module if self.has("cards.html") else None
            macro = getattr(own, name, None) or getattr(self.template("kibitz/cards.html").module, name)
            return collected(lambda: macro(argument).strip())

        return draw


def components(game: Game[Any], content: Content, settings: Any, lang: str) -> Components:
    return content.derived(_shelf)(game, settings, lang)


def _shelf(content: Content) -> Callable[[Game[Any], Any, str], Components]:
    """A content holds all that was drawn from it, so that both leave memory together."""
    return lru_cache(maxsize=32)(lambda game, settings, lang: Components(game, content, settings, lang))


def _presenter(game: Game[Any]) -> object:
    """The game's `table/__init__.py`, less any helper of its own that only shares a later hook's name."""
    if not (game.folder / "table" / "__init__.py").is_file():
        return None
    module = importlib.import_module(f"{game.package}.table")
    names = dict(vars(module))
    misfits = [name for name, count in LATER_HOOKS.items() if name in names and not takes(names[name], count)]
    for name in misfits:
        if not isinstance(names.pop(name), ModuleType):
            warnings.warn(f"{module.__name__}.{name} does not fit, so Kibitz passes over it", stacklevel=1)
    return SimpleNamespace(**names) if misfits else module


def _emblem(face: Face) -> tuple[int, int]:
    """A hue and a number of spokes, which tell apart cards that have no picture."""
    number = zlib.crc32(face.encode())
    return number % 360, 5 + number // 360 % 5


def _suit(face: Face, name: str) -> tuple[str, str]:
    """The French suit that a card's name shows or its id names, if any, and its colour."""
    sign = next((sign for sign, word in SUITS.items() if sign in name or word in face), "")
    return sign, "#b3121f" if sign in ("♥", "♦") else "#1c1c1c"
