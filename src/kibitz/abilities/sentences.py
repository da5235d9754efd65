"""An ability once it has been read: a tree of words, which never changes and can be pickled."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from kibitz.engine import Face, Option, Seat

Function: TypeAlias = Callable[..., Any]
F = TypeVar("F", bound=Function)
Traits: TypeAlias = Mapping[str, Collection[Any]] | Function  # the function is given a word's terms
How: TypeAlias = Literal["a", "up-to", "random", "each"]
Timing: TypeAlias = Literal["played", "once-a-turn", "once-a-game", "when", "always"]

DECLARED: dict[tuple[str, str], "Word"] = {}


@dataclass(eq=False, slots=True)
class Word:
    """One entry of a vocabulary. `Vocabulary` says what `does` is given in each role."""

    name: str
    role: str
    patterns: tuple[str, ...]
    slots: dict[str, str]  # the type of each, by name, in the order in which `does` gets them
    does: Function
    sorts: tuple["Sort", ...] = ()  # a noun's, the narrowest first; or the one that a filter or order suits
    legal: Function | None = None  # whether it has anything to work on, from the same arguments as `does`
    suits: Function | None = None  # (s, use, thing, *terms): whether a thing may be chosen for it
    counts: Function | None = None  # what "that many" means after it, from the same arguments as `does`
    check: Function | None = None  # (content, *arguments as written): why it can never happen, if so
    traits: Traits = field(default_factory=dict)  # of all that a noun, a pronoun or a filter can mean
    wants: Mapping[str, Traits] = field(default_factory=dict)  # by slot: those of all that it can be about
    price: Function | None = None  # (judge, use, *arguments): what it is worth to a bot
    # (judge, use, subject, amount): a quantity's price for a while, if that is not a share of its `price`
    passing_price: Function | None = None
    harms: bool = False  # it is bad for whatever it names or counts
    steady: bool = False  # an order, or a verb's `suits`, that cannot change while a `memory` is kept
    elsewhere: bool = False  # it cannot be done to its actor's own things; an event is between two players
    forced: bool = False  # a drawback: it may be used although its selectors find nothing
    printed: bool = False  # a filter that reads only what is printed on a card; its state may be None
    derived: bool = False  # it reads a quantity
    mass: bool = False  # a noun with no plural: "your infrastructure" is all of it
    definite: bool = False  # a noun that is not chosen, as "the leader"; a pronoun that never becomes "it"
    bare: bool = False  # its function has no parameters: an event or a quantity with no test of its own
    needs: str = ""  # what must have been named before it: "they", "it", "many" or "this"
    often: float = 1.0  # how many times in a round an event happens to one subject

    @property
    def doc(self) -> str:
        return " ".join((self.does.__doc__ or "").split())

    def __call__(self, *args: Any) -> "Phrase":
        """The word with its slots filled, as if a designer had written it."""
        return Phrase(self, args)

    def priced(self, price: F) -> F:
        """Decorates the function that tells bots what this word is worth."""
        self.price = price
        return price

    def __reduce__(self) -> tuple[Any, ...]:
        return _declared, (self.does.__module__, self.name)

    def __repr__(self) -> str:
        return f"<Word {self.name}>"


def _declared(module: str, name: str) -> Word:
    import_module(module)
    return DECLARED[module, name]


@dataclass(eq=False, frozen=True)
class Sort:
    """A kind of thing that abilities name: players, ships, cards in play.

    Things are kept in the state, so they must never change: use ids or tuples.
    """

    name: str
    option: Callable[[Any], Option]  # by which a player chooses one
    owner: Callable[[Any, Any], Seat | None] = lambda s, thing: None
    present: Callable[[Any, Any], bool] = lambda s, thing: True  # whether one that was chosen is still there
    reach: Function | None = None  # (s, use, things, chosen): those that a verb can touch
    printed: Callable[[Any, str], Iterable[Any]] | None = None  # (content, noun): all that there could be
    countable: bool = True  # whether it can follow "for each" and "has at least 2"
    # (s): where selections of these things are remembered. The game gives an empty one as soon as what its
    # nouns and `reach` come to may have changed.
    memory: Callable[[Any], dict[Any, list[Any]]] | None = None


class Bound(NamedTuple):
    """`at least 2`, `80 or less`, `exactly 1`."""

    low: int = 0
    high: int | None = None

    def allows(self, number: int) -> bool:
        return self.low <= number and (self.high is None or number <= self.high)


@dataclass(eq=False, slots=True)
class Selector:
    """`a rival's cheapest tech worker worth at most 80`."""

    noun: Word
    how: How = "each"
    whose: "Selector | None" = None
    filters: tuple["Phrase", ...] = ()
    order: Word | None = None
    count: int = 1
    at: str = ""  # the word as it was typed, for errors
    sort: Sort = field(init=False)
    chosen: bool = field(init=False)
    is_yours: bool = field(init=False)
    among_all: bool = field(init=False)  # whether it must be told the seats: "a rival's" knows its own
    becomes_it: bool = field(init=False)  # whether "it" then means what it has selected
    becomes_they: bool = field(init=False)  # and "they" the owner of that
    steady: bool = field(init=False)  # whether its sort's `memory` can keep what it matches

    def __post_init__(self) -> None:
        self.sort, self.chosen = self.noun.sorts[-1], self.how in ("a", "up-to")
        self.is_yours = (self.whose or self).noun.name == "you"
        whose, is_named = self.whose, not (self.noun.definite and self.noun.role == "pronoun")
        self.among_all = (whose or self).noun.name not in ("you", "they", "rival")
        self.becomes_it = is_named and self.sort.name != "player"
        self.becomes_they = is_named and not self.is_yours
        self.steady = (
            self.sort.memory is not None
            and self.noun.role == "noun"
            and (self.order is None or self.order.steady)
            and all(test.word.printed and not (test.selectors or test.worked_out) for test in self.filters)
            and (whose is None or (whose.noun.name in ("you", "rival", "player") and not whose.filters))
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return Selector, (self.noun, self.how, self.whose, self.filters, self.order, self.count, self.at)


@dataclass(eq=False, slots=True)
class Phrase:
    """A word with an argument for each of its slots."""

    word: Word
    args: tuple[Any, ...] = ()
    at: str = ""
    says: tuple[str, ...] = ()  # "your" or "their", where its pattern takes either for the actor's own
    selectors: tuple[int, ...] = field(init=False)  # which arguments name things to work on
    worked_out: tuple[int, ...] = field(init=False)  # and which are amounts or conditions
    terms: tuple[Any, ...] = field(init=False)  # the arguments that are neither things nor a change

    def __post_init__(self) -> None:
        typed = list(enumerate(zip(self.word.slots.values(), self.args, strict=True)))
        self.selectors = tuple(
            at for at, (type, arg) in typed if isinstance(arg, Selector) and type not in ("things", "counted")
        )
        self.worked_out = tuple(
            at for at, (_, arg) in typed if isinstance(arg, Phrase) and arg.word.role in VALUES
        )
        self.terms = tuple(arg for at, (type, arg) in typed if at not in self.selectors and type != "change")

    @property
    def by_slot(self) -> dict[str, Any]:
        return dict(zip(self.word.slots, self.args, strict=True))


VALUES = ("amount", "count", "change", "condition", "conditions")


def walk(part: Any) -> Iterator[Phrase | Selector]:
    """Every phrase and selector in an ability or a part of one, as they are read."""
    if isinstance(part, Phrase):
        yield part
        yield from walk(part.args)
    elif isinstance(part, Selector):
        yield part
        yield from walk((part.whose, part.filters))
    elif isinstance(part, Ability):
        yield from walk((part.given, part.cost, part.does))
    elif isinstance(part, tuple):
        for each in part:
            yield from walk(each)


def phrases_in(part: Any) -> list[Phrase]:
    return [each for each in walk(part) if isinstance(each, Phrase)]


def selectors_in(part: Any) -> list[Selector]:
    return [each for each in walk(part) if isinstance(each, Selector)]


def words_in(part: Any) -> Iterator[Word]:
    for each in walk(part):
        yield from [each.word] if isinstance(each, Phrase) else filter(None, (each.noun, each.order))


@dataclass(eq=False, slots=True)
class Ability:
    """One line of a cell."""

    does: Phrase  # a step; or, if it is `always`, a change to a quantity
    timing: Timing = "played"
    given: Phrase | None = None  # the event that it waits for, or the condition after "while"
    cost: Phrase | None = None
    face: Face = ""  # the card that it is printed on
    limit: Phrase | None = None  # how often it may work, in a game that has words for that
    quiet: bool = False  # the game logs its use itself, so waking, lasting and expiring are not told
    key: str = field(init=False)  # its event or quantity, or else its timing: what the rules look it up by
    aim: tuple[Phrase, int] | None = field(init=False)  # the first choice, if it is sure to be made
    derived: bool = field(init=False)
    permanent: bool = field(init=False)
    counting: bool = field(init=False)  # whether it says "that many"
    about_you: bool = field(init=False)  # whether its event or quantity is its owner's alone

    def __post_init__(self) -> None:
        named = self.does if self.timing == "always" else self.given
        self.key = named.word.name if named else self.timing
        first = named.args[named.selectors[0]] if named and named.selectors else None
        self.about_you = first is not None and first.noun.name == "you"
        self.derived = any(word.derived for word in words_in((self.does, self.given)))
        self.counting = any(word.needs == "many" for word in words_in(self.does))
        self.permanent = self.timing in ("when", "always")
        self.aim = None if self.permanent else _first_choice(self.does)

    def has(self, *words: Word) -> bool:
        """Whether it speaks of any of these."""
        return any(word in words for word in words_in(self.does))


def _first_choice(step: Phrase) -> tuple[Phrase, int] | None:
    if step.word.name in ("then", "lasting"):
        return _first_choice(step.args[0])
    if step.word.name == "subject" and step.args[0].is_yours:
        return _first_choice(step.args[1])
    return next(((step, at) for at in step.selectors if step.args[at].how == "a"), None)


@dataclass(slots=True, init=False)
class Use:
    """An ability at work, with what its pronouns mean."""

    seat: Seat  # who acts and chooses: in "a rival discards 2", the rival
    ability: Ability
    this: Any  # the thing that it is printed on
    target: Any  # what was chosen for `ability.aim`, if the game asks for that beforehand
    aimed: bool  # whether it did, although there may have been nothing to choose
    you: Seat  # whose ability it is; at first, `seat`
    they: Seat | None
    it: Any
    many: int
    verb: Word = field(compare=False, repr=False)  # for a sort's `reach`: whose slot is being filled
    harms: bool  # whether the word being worked out is bad for what it names or counts

    def __init__(self, seat: Seat, ability: Ability, this: Any = None) -> None:
        self.seat = self.you = seat
        self.ability, self.this = ability, this
        self.target = self.they = self.it = None
        self.aimed = self.harms = False
        self.many = 0

    def copy(self) -> "Use":
        twin = Use(self.seat, self.ability, self.this)
        twin.you, twin.target, twin.aimed = self.you, self.target, self.aimed
        twin.they, twin.it, twin.many = self.they, self.it, self.many
        return twin

    def at(self, target: Any) -> "Use":
        """The same, aimed beforehand."""
        twin = self.copy()
        twin.target, twin.aimed = target, True
        return twin
