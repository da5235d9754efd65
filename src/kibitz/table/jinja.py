"""Jinja as tables use it."""

from contextlib import suppress
from functools import cache
from pathlib import Path
from types import CodeType
from typing import Any

import jinja2
from jinja2.bccache import Bucket

from kibitz.engine import Option

SHARED = Path(__file__).parent / "templates"


class _Compiled(jinja2.BytecodeCache):
    """Lets every language and content share a template's code."""

    def __init__(self) -> None:
        self._code: dict[tuple[str, str], CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key, bucket.checksum] = bucket.code


_COMPILED = _Compiled()


class Templates(jinja2.Environment):
    """The templates in a game's folder, and with the prefix `kibitz/` the shared ones."""

    def __init__(self, folder: Path) -> None:
        shared = jinja2.PrefixLoader({"kibitz": jinja2.FileSystemLoader(SHARED)})
        super().__init__(
            loader=jinja2.ChoiceLoader([shared, jinja2.FileSystemLoader(folder)]),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=_COMPILED,
            extensions=["jinja2.ext.loopcontrols", "jinja2.ext.do"],
        )
        self.tests["option"] = lambda value: isinstance(value, Option)
        self.own: dict[str, Any] = {}
        """Globals that the shared templates keep, whatever a game's helpers are called."""

    def get_template(self, name: Any, parent: str | None = None, globals: Any = None) -> jinja2.Template:
        is_shared = isinstance(name, str) and name.startswith("kibitz/")
        return super().get_template(name, parent, self.own if is_shared else globals)

    def make_globals(self, d: Any) -> Any:
        """A plain dict, for Jinja's chain of two is slow to search and is copied for every `include`."""
        return {**self.globals, **(d or {})}

    def getattr(self, obj: Any, attribute: str) -> Any:
        """`view.items` is the view's key if it has one, and only otherwise the dict's method."""
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        try:
            return getattr(obj, attribute)
        except AttributeError:
            return super().getattr(obj, attribute)


@cache
def compile_all(folder: Path) -> None:
    """A template takes up to 30 ms to compile, which would otherwise hold up the step that first needs it."""
    templates = Templates(folder)
    for name in templates.list_templates(["html"]):
        with suppress(jinja2.TemplateError):  # It is raised again where the template is used.
            templates.get_template(name)
