"""Writes a state's `copy()` from its type annotations, as `dataclasses` writes `__init__`.

Lists, dicts, sets, zones, secrets and mutable dataclasses are copied as deep as their types say. Everything
else (numbers, text, tuples of those, frozen dataclasses, content) is shared, and so must never be changed.
A mutable object may be held in one place only: refer to it elsewhere by an index or a name.
"""

import dataclasses
from collections import deque
from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Any, ClassVar, Union, get_args, get_origin, get_type_hints

from kibitz.engine.cards import Cards
from kibitz.engine.secret import Secret
from kibitz.engine.zones import Zone

Copier = Callable[[Any, Cards | None], Any]


def attributes(cls: type) -> dict[str, Any]:
    return {name: hint for name, hint in get_type_hints(cls).items() if get_origin(hint) is not ClassVar}


@cache
def copier(cls: type) -> Copier:
    """A function that copies an instance, given the cards of the copy if it holds any."""
    names: dict[str, Any] = {"new": object.__new__, "cls": cls}
    lines = [f"twin.{name} = {_copy(f'self.{name}', hint, names)}" for name, hint in attributes(cls).items()]
    exec("\n    ".join(["def copy(self, cards):", "twin = new(cls)", *lines, "return twin"]), names)
    function: Copier = names["copy"]
    return function


def _copy(value: str, hint: Any, names: dict[str, Any]) -> str:
    """An expression for a copy of `value`: the value itself where it can be shared."""
    origin, args = get_origin(hint) or hint, get_args(hint)
    if origin is Zone:
        return f"cards.zones[{value}.place.index]"
    if origin is Secret:
        return f"cards.secrets[{value}._index]"
    if origin in (Union, UnionType):
        kinds = [arg for arg in args if arg is not NoneType]
        copies = {_copy(value, kind, names) for kind in kinds}
        if len(copies) > 1:
            raise TypeError(f"cannot copy a {hint}: give the attribute one mutable type")
        return value if value in copies else f"(None if {value} is None else {copies.pop()})"
    if not isinstance(origin, type):
        return value
    if issubclass(origin, list | dict | set | bytearray | deque):
        item = _copy("item", args[-1], names) if args else "item"
        if item == "item":
            return f"{value}.copy()"
        if origin is dict:
            return f"{{key: {item} for key, item in {value}.items()}}"
        if origin is list:
            return f"[{item} for item in {value}]"
        raise TypeError(f"cannot copy a {hint}: use a list or a dict")
    if origin is tuple and args[-1:] == (...,):
        item = _copy("item", args[0], names)
        return value if item == "item" else f"tuple([{item} for item in {value}])"
    if origin is tuple:
        parts = [_copy(f"{value}[{index}]", arg, names) for index, arg in enumerate(args)]
        shared = all(part == f"{value}[{index}]" for index, part in enumerate(parts))
        return value if shared else f"({', '.join(parts)},)"
    if dataclasses.is_dataclass(origin) and not origin.__dataclass_params__.frozen:  # type: ignore[attr-defined]
        name = f"copy_{len(names)}"
        names[name] = copier(origin)
        return f"{name}({value}, cards)"
    return value
