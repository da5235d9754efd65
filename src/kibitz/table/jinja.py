"""Jinja as tables use it, with shortcuts: a page is rendered for every seat at every step."""

from pathlib import Path
from types import FunctionType, MethodType
from typing import Any

import jinja2
import markupsafe
from jinja2 import nodes
from jinja2.bccache import Bucket
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context, Macro

from kibitz.engine import Option

SHARED = Path(__file__).parent / "templates"


def escape(value: Any) -> str:
    """What `{{ value }}` writes. Numbers and markup need no escaping, and so no new object."""
    kind = type(value)
    if kind is markupsafe.Markup:
        return value  # type: ignore[no-any-return]
    return str(value) if kind is int or kind is float else markupsafe.escape(value)


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import escape")


class _Context(Context):
    def call(self, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        """Macros and plain functions are called without asking whether they want the context."""
        kind = type(function)
        plain = function.__func__ if kind is MethodType else function
        if kind is Macro or (type(plain) is FunctionType and "jinja_pass_arg" not in plain.__dict__):
            if kwargs:
                kwargs.pop("_loop_vars", None)
                kwargs.pop("_block_vars", None)
            return function(*args, **kwargs)
        return super().call(function, *args, **kwargs)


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


class Templates(jinja2.Environment):
    """The templates in a game's folder, and with the prefix `kibitz/` the shared ones."""

    code_generator_class = _Generator
    context_class = _Context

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

    def make_globals(self, d: Any) -> Any:
        """A plain dict, for Jinja's chain of two is slow to search and is copied for every `include`."""
        return {**self.globals, **(d or {})}

    def getattr(self, obj: Any, attribute: str) -> Any:
        """`view.items` is the view's key if it has one, and only otherwise the dict's method."""
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)
