"""What all of the game's verbs have in common."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from kibitz.abilities import Use, Word
from kibitz.engine import FACE, Play, Prompt, Seat
from kibitz.titles.detectives.rules.hand import react_when_named
from kibitz.titles.detectives.rules.powers import catch_up
from kibitz.titles.detectives.rules.words import WORDS, State, square_of

PROMPTS: dict[Word, Prompt] = {}
"""What a verb asks, when its target is the first choice of a card that is activated."""

POSTHUMOUS: set[Word] = set()
"""DE-18: the verbs that the dead can still do."""


def target_prompt(name: str) -> Prompt:
    """Its rule is that of the card which asks."""
    return Prompt(name, "DE-9", source=FACE)


def verb(
    *patterns: str, asks: Prompt | None = None, legal: Any = None, posthumous: bool = False, **more: Any
) -> Callable[[Callable[..., Play[Any] | None]], Word]:
    """As `Vocabulary.verb`, with three rules.

    DE-18: the dead do only what is `posthumous`. DE-7: whoever is made to harm themselves may react first.
    DE-23: powers are counted anew afterwards.
    """

    def declare(does: Callable[..., Play[Any] | None]) -> Word:
        def able(s: State, use: Use, *slots: Any) -> bool:
            return bool(posthumous or square_of(s, use.seat)) and (legal is None or legal(s, use, *slots))

        @wraps(does)
        def act(s: State, use: Use, *slots: Any) -> Play[Any]:
            if not (posthumous or square_of(s, use.seat)):
                return 0
            if word.harms and not word.slots.keys() & {"who", "what"}:
                yield from react_when_named(s, use.seat, use.you, use.ability.face)
            many = None if (play := does(s, use, *slots)) is None else (yield from play)
            yield from catch_up(s)
            return many

        word = WORDS.verb(*patterns, legal=able, **more)(act)
        if asks:
            PROMPTS[word] = asks
        if posthumous:
            POSTHUMOUS.add(word)
        return word

    return declare


def names(s: State, use: Use, who: Seat) -> Play[bool]:
    """DE-7: the window of a player whom a verb names, and whether they are still alive to be touched."""
    yield from react_when_named(s, who, use.seat, use.ability.face)
    return bool(square_of(s, who))


def is_rival(s: State, use: Use, who: Seat, *_: object) -> bool:
    """Another player than the one who acts, and a living one."""
    return who != use.seat and bool(square_of(s, who))
