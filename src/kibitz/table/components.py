"""A game's templates, and what is drawn from them only once: its cards and its art."""

import importlib
import zlib
from collections.abc import Callable, Mapping
from functools import cache, cached_property, lru_cache
from pathlib import Path
from types import ModuleType
from typing import Any

import jinja2
from jinja2.bccache import Bucket
from markupsafe import Markup

from kibitz.engine import Content, Face, Game, Option
from kibitz.table import attributes
from kibitz.text import Translator

SHARED = Path(__file__).parent / "templates"


class Components:
    """One game's templates, bound to a content, settings and a language. Made by `components`."""

    def __init__(self, game: Game[Any], content: Content, settings: Any, lang: str) -> None:
        self.game, self.folder = game, game.folder / "table"
        self.t = Translator(game, lang, content)
        self.presenter = _presenter(game)
        rows = [row for rows in content.rows.values() if not isinstance(rows, str) for row in rows]
        self._pictures = {row["id"]: row["picture"] for row in rows if row.get("picture")}
        self.uploads = {
            f"data:,picture-{number}.": picture
            for number, picture in enumerate(dict.fromkeys(self._pictures.values()))
            if picture.startswith("data:")
        }
        """The pictures that came with the content, by the short address that stands for each in a page."""
        self.card: Callable[[Face], Markup] = cache(self._card_macro("card"))
        self.back: Callable[[str], Markup] = cache(self._card_macro("back"))
        self._jinja = _environment(self.folder)
        self._jinja.globals |= attributes.HELPERS | {
            "t": self.t,
            "lang": self.t.lang,
            "content": content.built,
            "settings": settings,
            "card": self.card,
            "back": lambda kind="": self.back(kind),
            "describe": cache(self.t.describe),
            "picture": self.picture,
            "drawing": self.drawing,
            "attributes": attributes.attributes,
            "emblem": _emblem,
        }
        self._jinja.globals["ui"] = self.template("kibitz/ui.html").make_module()
        self._jinja.globals |= getattr(self.presenter, "HELPERS", {})

    def has(self, file: str) -> bool:
        """Whether the game has a file of its own by this name."""
        return (self.folder / file).is_file()

    def template(self, name: str) -> jinja2.Template:
        """One of the game's templates, or with the prefix `kibitz/` a shared one."""
        return self._jinja.get_template(name)

    def picture(self, face: Face) -> str | None:
        """The address of the picture that a designer supplied for a row."""
        own = self._pictures.get(face)
        return next((address for address, picture in self.uploads.items() if picture == own), None)

    def drawing(self, face: Face) -> str | None:
        """The name of the game's own drawing that a row asks for."""
        return None if self.picture(face) else self._pictures.get(face)

    def with_pictures(self, html: str) -> str:
        """HTML in which each picture's short address is replaced by its data."""
        for address, picture in self.uploads.items():
            html = html.replace(address, picture)
        return html

    @cached_property
    def art(self) -> Markup:
        """The definitions that `<use>` refers to."""
        drawn = Markup(self.template("art.html").render() if self.has("art.html") else "")
        return Markup('<svg class="kb-art"><defs>{}</defs></svg>').format(drawn)

    def _card_macro(self, name: str) -> Callable[[str], Markup]:
        def draw(argument: str) -> Markup:
            own = self.template("cards.html").module if self.has("cards.html") else None
            macro = getattr(own, name, None) or getattr(self.template("kibitz/cards.html").module, name)
            return Markup(macro(argument).strip())

        return draw


@lru_cache(maxsize=64)
def components(game: Game[Any], content: Content, settings: Any, lang: str) -> Components:
    return Components(game, content, settings, lang)


def _presenter(game: Game[Any]) -> ModuleType | None:
    exists = (game.folder / "table" / "__init__.py").is_file()
    return importlib.import_module(f"{game.package}.table") if exists else None


def _emblem(face: Face) -> tuple[int, int]:
    """A hue and a number of spokes, which tell apart cards that have no picture."""
    number = zlib.crc32(face.encode())
    return number % 360, 3 + number // 360 % 6


class _Compiled(jinja2.BytecodeCache):
    """Lets every language and content share the work of compiling a template."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key in self._code:
            bucket.bytecode_from_string(self._code[bucket.key])

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()
_TESTS: Mapping[str, Callable[[object], bool]] = {"option": lambda value: isinstance(value, Option)}


def _environment(folder: Path) -> jinja2.Environment:
    shared = jinja2.PrefixLoader({"kibitz": jinja2.FileSystemLoader(SHARED)})
    environment = jinja2.Environment(
        loader=jinja2.ChoiceLoader([shared, jinja2.FileSystemLoader(folder)]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        bytecode_cache=_COMPILED,
        extensions=["jinja2.ext.loopcontrols", "jinja2.ext.do"],
    )
    environment.tests.update(_TESTS)
    return environment
