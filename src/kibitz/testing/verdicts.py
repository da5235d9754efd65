"""How the conformance suite says what is wrong."""

from collections.abc import Mapping

from kibitz.engine.errors import quoted


class Nonconformance(AssertionError):
    """A game breaks one of the engine's guarantees."""


def require(holds: object, fault: str) -> None:
    if not holds:
        raise Nonconformance(fault)


def require_same(one: object, other: object, fault: str) -> None:
    if one != other:
        raise Nonconformance(f"{fault}: {difference(one, other)}")


def difference(one: object, other: object, path: str = "") -> str:
    """The first place where two unequal values differ."""
    if isinstance(one, Mapping) and isinstance(other, Mapping) and one.keys() == other.keys():
        key = next(key for key in one if one[key] != other[key])
        return difference(one[key], other[key], f"{path}[{key!r}]")
    if (
        isinstance(one, list | tuple | str)
        and isinstance(other, list | tuple | str)
        and type(one) is type(other)
    ):
        pairs = enumerate(zip(one, other, strict=False))
        index = next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))
        if isinstance(one, str) or index == min(len(one), len(other)):
            start = max(0, index - 25) if isinstance(one, str) else index
            one, other = one[start:], other[start:]
        else:
            return difference(one[index], other[index], f"{path}[{index}]")
    return f"{path} {quoted(one)} against {quoted(other)}".strip()
