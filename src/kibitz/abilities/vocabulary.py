"""How a game declares its words."""

import re
from collections.abc import Callable, Iterator, Sequence
from inspect import signature
from typing import Any, TypeAlias

from kibitz.abilities.sentences import DECLARED, Function, Sort, Use, Word
from kibitz.engine import FACE, NUMBER, SEAT, Event, Option, Prompt, Seat, Verb

SLOT = re.compile(r"\{([\w-]+)(?::([\w-]+))?\}")


class _Branch(Verb):
    """A way to go after "may" or "either", by its number in the content. Its label is its own text."""

    def label(self, t: Any, step: int) -> str:
        return str(t.content.built.abilities.label(step, t))


DO = _Branch("do", step=NUMBER)
CHOOSE_PLAYER = Verb("choose-player", who=SEAT)
WHICH = Prompt("ability-target", source=FACE)
WHETHER = Prompt("ability-may", source=FACE)
EITHER = Prompt("ability-either", source=FACE)
TRIGGERED = Event("triggered", who=SEAT, card=FACE, tally="played")
FIZZLED = Event("fizzled", who=SEAT, card=FACE)
ROLLED = Event("ability-rolled", who=SEAT, card=FACE, roll=NUMBER)
DECLINED = Event("ability-declined", who=SEAT, card=FACE)
LASTS = Event("ability-lasts", who=SEAT, card=FACE)
EXPIRED = Event("ability-expired", card=FACE)

PLAYER = Sort("player", CHOOSE_PLAYER.__getitem__, owner=lambda s, seat: seat)

Declaration: TypeAlias = Callable[[Function], Word]
InPlay: TypeAlias = Callable[[Any, str, Sequence[Seat]], list[Use]]


class Vocabulary:
    """The words of one game. Each is a function under a decorator that gives its patterns:

        @WORDS.verb("draw {n:amount} [card]")
        def draw(s, use, n): ...

    A pattern has words, `(either|or)`, `[optional parts]` and `{name:type}` slots. A slot's type is a sort of
    thing, a set of `terms`, `number`, `amount`, `change` (2 more), `bound` (at least 2), `whose` (a rival's),
    `condition` or `step`. The function's name is the word's, its docstring goes into the designer's
    reference, and its text is the message `word-<name>`. `Word` lists the keywords that any of them takes.

    `in_play(s, key, seats)` gives, seat by seat, a new `Use(seat, ability, this)` for each working ability
    that has this `Ability.key`. `die` is how many sides its die has, and `player_option` is the option by
    which a player is chosen.
    """

    phrases = (
        DO,
        CHOOSE_PLAYER,
        WHICH,
        WHETHER,
        EITHER,
        TRIGGERED,
        FIZZLED,
        ROLLED,
        DECLINED,
        LASTS,
        EXPIRED,
    )

    def __init__(
        self,
        in_play: InPlay = lambda s, key, seats: [],
        die: int = 6,
        player_option: Callable[[Seat], Option] = PLAYER.option,
    ) -> None:
        self.in_play, self.die, self.player_option = in_play, die, player_option
        self.words: dict[str, Word] = {}
        self.term_sets: dict[str, dict[str, str]] = {}

    def noun(self, sorts: Sort | tuple[Sort, ...], *patterns: str, **more: Any) -> Declaration:
        """`(s, use, owners)`: the things of these seats. It suits a slot of any of its sorts."""
        return self.word("noun", *patterns, sorts=sorts if isinstance(sorts, tuple) else (sorts,), **more)

    def pronoun(self, sorts: Sort | tuple[Sort, ...], *patterns: str, **more: Any) -> Declaration:
        """A noun that stands alone: "her", "this machine". It reads `use.this` or `use.it`."""
        return self.word("pronoun", *patterns, sorts=sorts if isinstance(sorts, tuple) else (sorts,), **more)

    def adjective(self, sort: Sort, *patterns: str, **more: Any) -> Declaration:
        """`(s, use, thing, *slots)`: a test that stands before its noun."""
        return self.word("adjective", *patterns, sorts=(sort,), **more)

    def filter(self, sort: Sort, *patterns: str, **more: Any) -> Declaration:
        """`(s, use, thing, *slots)`: a test that stands after its noun."""
        return self.word("filter", *patterns, sorts=(sort,), **more)

    def order(self, sort: Sort, *patterns: str, **more: Any) -> Declaration:
        """`(s, use, thing)`: a key. The thing with the lowest is meant, and in a tie the first."""
        return self.word("order", *patterns, sorts=(sort,), **more)

    def verb(self, *patterns: str, **more: Any) -> Declaration:
        """`(s, use, *slots)`, once for each thing selected. It acts for `use.seat`, and may yield asks.

        If the answers decide what "that many" means after it, it returns that number.
        """
        return self.word("verb", *patterns, **more)

    def cost(self, *patterns: str, legal: Function, **more: Any) -> Declaration:
        """As a verb, after "pay". It is `legal` if it can be paid in full."""
        return self.word("cost", *patterns, legal=legal, **more)

    def condition(self, *patterns: str, **more: Any) -> Declaration:
        """`(s, use, *slots)`: whether it is so. It may read only what everyone knows."""
        return self.word("condition", *patterns, **more)

    def secret(self, *patterns: str) -> Declaration:
        """A condition that designers will try. It is refused, as its outcome would tell a secret."""
        return self.condition(*patterns, check=tells_a_secret)

    def count(self, *patterns: str, **more: Any) -> Declaration:
        """`(s, use, *slots)`: a public number that can follow "for each"."""
        return self.word("count", *patterns, **more)

    def event(self, *patterns: str, **more: Any) -> Declaration:
        """What can follow "when". The rules `notice` it, with a thing for each selector and then any facts.

        `(s, use, *other slots, *facts)`: whether it is the event that the card means. If its selectors
        settle that, the function has no parameters and no body but its docstring.
        """
        return self.word("event", *patterns, **more)

    def moment(self, *patterns: str, **more: Any) -> Declaration:
        """As an event, after "at"."""
        return self.word("moment", *patterns, **more)

    def quantity(self, *patterns: str, **more: Any) -> Declaration:
        """What can follow "always", or be given a duration. The rules read it with `contributions`.

        Its first slot selects its subject. A slot of the type `change` says by how much, and with none it
        counts 1. `(s, use, *other slots, *facts)`: whether it applies; or no parameters, as for an event.
        """
        return self.word("quantity", *patterns, **more)

    def limit(self, *patterns: str, **more: Any) -> Declaration:
        """What can begin a line, as in "twice a game, when …". Its message gets the rest as `$does`.

        `(s, use, *slots)`: whether the ability may still work. The game counts its uses.
        """
        return self.word("limit", *patterns, **more)

    def terms(self, type: str, *names: str, **patterns: str) -> None:
        """A type of slot that takes one of some names. Functions and messages get the name as text."""
        self.term_sets[type] = {name: name for name in names} | patterns

    def word(self, role: str, *patterns: str, **more: Any) -> Declaration:
        def declare(does: Function) -> Word:
            name = does.__name__.strip("_").replace("_", "-")
            if name in self.words:
                raise TypeError(f"the word {name} is declared twice")
            slots = {slot: type or slot for each in patterns for slot, type in SLOT.findall(each)}
            word = Word(name, role, patterns, slots, does, bare=not signature(does).parameters, **more)
            self.words[name] = DECLARED[does.__module__, name] = word
            return word

        return declare

    def reference(self) -> Iterator[tuple[str, str, str]]:
        """For a designer: each word's role, how it is written, and what it means."""
        yield from LEGEND
        for word in sorted([*SHARED.words.values(), *self.words.values()], key=lambda word: word.role):
            if word.patterns and word.check is not tells_a_secret:
                written = " / ".join(SLOT.sub(_slot_name, one) for one in word.patterns)
                yield _PLAIN.get(word.role, word.role), written.replace(" 's", "'s"), word.doc
        for type, terms in self.term_sets.items():
            yield type, " / ".join(terms.values()), f"What can stand for <{type}>."


_PLAIN = {  # what the grammar tells apart, and a designer need not
    **dict.fromkeys(("term", "addend"), "amount"),
    **dict.fromkeys(("one-condition", "conditions"), "condition"),
    **dict.fromkeys(("steps", "form"), "step"),
    "costs": "cost",
    "counted": "things",
    "each-player": "player",
}
LEGEND = (
    (
        "key",
        "(a|b) [c] <d> /",
        "Write a or b; c or nothing; any word of the kind d. A / parts two spellings.",
    ),
    ("line", "<step>", "It happens as the card is played. Any verb is a step."),
    ("line", "once a (turn|game): <step>", "Its owner chooses when."),
    ("line", "when <event>: <step> / at <moment>: <step>", "A card in play waits for this."),
    ("line", "always: <quantity> / while <condition>: <quantity>", "A standing change."),
    (
        "things",
        "[a|2|up to 2|a random|each] [<whose>] [<order>] [<adjective>] <noun> [<filter>]",
        "Or a pronoun. It can stand wherever a kind of thing is named, such as <player>.",
    ),
    ("whose", "your / their / a rival's / each rival's", "Or the same with any other noun for a player."),
    (
        "bound",
        "(at least|at most|more than|fewer than|exactly) 2 / 2 or (more|less) / no",
        "How many, or much.",
    ),
)


def _slot_name(slot: re.Match[str]) -> str:
    type = slot[2] or slot[1]
    return f"<{_PLAIN.get(type, type)}>"


def tells_a_secret(*_: Any) -> str:
    return "not everyone knows this, so what came of it would tell a secret"


SHARED = Vocabulary()
"""The words of every game, which `common` declares."""
