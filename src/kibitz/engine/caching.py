"""Attributes that are worked out when they are first read, in objects that threads and processes share."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class cached_property(Generic[T]):
    """As in `functools`, but pickles leave it out, and it takes no lock.

    In Python 3.11 all instances share that lock, so one slow table would hold up the others. And a pickle
    of an object's own `__dict__` fails if another thread adds to it meanwhile.
    """

    def __init__(self, make: Callable[[Any], T]) -> None:
        self.make, self.__doc__ = make, make.__doc__

    def __set_name__(self, owner: Any, name: str) -> None:
        self.name = name
        if owner.__getstate__ is object.__getstate__:
            owner.__getstate__ = _without_caches

    def __get__(self, instance: object, owner: type | None = None) -> T:
        if instance is None:
            return self  # type: ignore[return-value]
        value: T = vars(instance).setdefault(self.name, self.make(instance))
        return value


def _without_caches(instance: object) -> dict[str, Any]:
    cls, state = type(instance), vars(instance).copy()
    return {name: state[name] for name in state if not isinstance(getattr(cls, name, None), cached_property)}
