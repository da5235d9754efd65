"""Jinja as tables use it, with shortcuts: a page is rendered for every seat at every step."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from operator import call as call
from pathlib import Path
from typing import Any

import jinja2
import markupsafe
from jinja2 import nodes, runtime
from jinja2.bccache import Bucket
from jinja2.compiler import CodeGenerator, Frame
from jinja2.environment import TemplateModule
from markupsafe import Markup

from kibitz.engine import Option

SHARED = Path(__file__).parent / "templates"

_PLAIN = frozenset({str, Markup, int, float, bool, type(None)})
_escaped = lru_cache(maxsize=1 << 13)(markupsafe.escape)


def escape(value: Any) -> str:
    """What `{{ value }}` writes. Most values need no escaping, or have had it before."""
    kind = type(value)
    if kind is Markup:
        return value  # type: ignore[no-any-return]
    if kind is str:
        return _escaped(value)
    if kind is jinja2.Undefined:  # `a if b` with no `else`; an unknown name is a `StrictUndefined`
        return ""
    return str(value) if kind is int or kind is float else markupsafe.escape(value)


def markup_join(parts: tuple[Any, ...]) -> str:
    """What `a ~ b` gives."""
    return runtime.markup_join(parts) if Markup in map(type, parts) else "".join(map(str, parts))


def remembering(function: Callable[..., str]) -> Callable[..., str]:
    """Only for a function of its arguments alone: then no seat can be given what another was shown."""
    known = lru_cache(maxsize=1024, typed=True)(function)

    def recall(*args: Any, **kwargs: Any) -> str:
        is_plain = _PLAIN.issuperset(map(type, (*args, *kwargs.values()) if kwargs else args))
        return known(*args, **kwargs) if is_plain else function(*args, **kwargs)

    return recall


class _Generator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import call, escape, markup_join")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """A plain call, without asking each time whether the function wants Jinja's context."""
        self.write("call(")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")


class _Template(jinja2.Template):
    def make_module(
        self,
        vars: dict[str, Any] | None = None,
        shared: bool = False,
        locals: Mapping[str, Any] | None = None,
    ) -> TemplateModule:
        """Macros that are imported without a context see nothing of any match but their arguments."""
        module = super().make_module(vars, shared, locals)
        if vars is None and locals is None:
            for name, value in module.__dict__.items():
                if isinstance(value, runtime.Macro):
                    setattr(module, name, remembering(value))
        return module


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
    template_class = _Template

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
        try:
            return getattr(obj, attribute)
        except AttributeError:
            return super().getattr(obj, attribute)
