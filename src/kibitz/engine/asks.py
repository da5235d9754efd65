"""How rules put a question: `option = yield Ask(seat, PROMPT, options)`."""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

from kibitz.engine.phrases import PASS, Option, Prompt, Seat, Verb

T = TypeVar("T")


@dataclass(slots=True)
class Ask:
    """One seat, one prompt, and every legal option. Only the options are secret."""

    seat: Seat
    prompt: Prompt
    options: Sequence[Option]
    args: tuple[Any, ...] = ()
    threatens: tuple[Seat, ...] = ()
    rule: str = ""  # where it is more exact than the prompt's own

    def public(self) -> dict[str, Any]:
        """What everyone at the table knows of this ask."""
        return {
            "seat": self.seat,
            "prompt": self.prompt.name,
            "args": self.prompt.bind(self.args),
            "rule": self.rule or self.prompt.rule,
            "window": self.prompt.window,
            "threatens": list(self.threatens),
        }


Play: TypeAlias = Generator[Ask, Option, T]
"""A rule in play: it asks, gets an answer, goes on, and returns a T."""


def choose(seat: Seat, prompt: Prompt, verb: Verb, values: Iterable[T], *args: Any) -> Play[T]:
    """Have a seat pick one of some distinct values. `args` are the prompt's."""
    option = yield Ask(seat, prompt, [verb[value] for value in values], args)
    value: T = option[1]
    return value


def may_choose(seat: Seat, prompt: Prompt, verb: Verb, values: Iterable[T], *args: Any) -> Play[T | None]:
    """Have a seat pick a value or pass. It is asked even if there are none, which keeps that secret."""
    option = yield Ask(seat, prompt, [*[verb[value] for value in values], PASS], args)
    value: T | None = None if option == PASS else option[1]
    return value
