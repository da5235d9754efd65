"""The one description of a game, from which everything else is made."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Any, ClassVar, Generic, TypeVar

from kibitz.engine import clashes, editions, settings
from kibitz.engine.asks import Ask, Play
from kibitz.engine.caching import cached_property
from kibitz.engine.editions import Edition
from kibitz.engine.grids import Grid
from kibitz.engine.phrases import COMMON_EVENTS, COMMON_VERBS, Event, Face, Option, Phrase, Prompt, Seat, Verb
from kibitz.engine.settings import NoSettings, Setting
from kibitz.engine.state import State

S = TypeVar("S", bound=State[Any, Any])
P = TypeVar("P", bound=Phrase)

_instances: dict[type, "Game[Any]"] = {}


class Game(ABC, Generic[S]):
    """Subclass this in a game's package, and name one instance in the entry point group `kibitz.games`.

    A game holds no state of its own. Its `content/`, `editions/`, `locales/`, `rulebook/` and `table/`
    folders lie beside the module that defines it.
    """

    id: str
    players: range
    default_players: int
    state_type: type[S]
    settings_type: type = NoSettings
    languages: tuple[str, ...] = ("en",)  # English first, then the game's own
    content_files: ClassVar[Mapping[str, type]] = {}  # file name → row type, or `str` for a text
    words: Any = None  # a `kibitz.abilities.Vocabulary`, if cards have abilities
    rules_version = 1
    has_secrets = True  # False if all seats always see the same: a shared screen then has no hand-overs
    zero_sum = False  # True if the payoffs of every ending add up to zero

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        clashes.keep_apart(cls, Game)

    def __init__(self) -> None:
        _instances.setdefault(type(self), self)

    # The rules

    def prepare(self, tables: Any) -> Any:
        """Build `state.content` from a `kibitz.content.Tables`, once for each content. It must pickle."""
        return None

    def check_setup(self, players: int, settings: Any, content: Any) -> None:
        """Raise `BadSetup` if these cannot be played together, as with a first player who has no seat."""

    @abstractmethod
    def setup(self, s: S) -> None:
        """Make the zones and cards and set every attribute. Choices during set-up belong to `turn`."""

    @abstractmethod
    def turn(self, s: S) -> Play[None]:
        """Play the next short stretch of the game. It is called again and again, until `s.end`."""

    @abstractmethod
    def view(self, s: S, seat: Seat | None) -> dict[str, Any]:
        """What a seat sees, ready for JSON, built up from nothing. Seat None is a spectator.

        The match adds `seat`, `players`, `round`, `active`, `resigned`, `ask` and `result`.
        """

    @abstractmethod
    def all_options(self, s: S) -> Iterable[Option]:
        """Every option that can ever be offered with these players, settings and content."""

    def check(self, s: S) -> None:
        """Assert what holds at every ask, in real and imagined states: no piece appears or vanishes."""

    def plausible(self, s: S) -> bool:
        """Whether a deal of unseen cards and secrets fits the public facts that `rule_out` cannot state."""
        return True

    # For bots and the lab

    def strategy(self) -> Any:
        """A `kibitz.bots.Strategy`, or None to leave the bots to find their own way."""
        return None

    def scores(self, s: S) -> Sequence[float]:
        """How each seat stands, from public facts alone. The highest leads."""
        return [0] * s.players

    def features(self, s: S, seat: Seat) -> Mapping[str, float] | None:
        """How a seat stands, by what it has seen, for a model to learn from. With None its view is read."""
        return None

    def payoff_range(self, s: S) -> tuple[float, float] | None:
        """The least and most that `s.end` can pay a seat with this set-up; None if only winning counts."""
        return None

    def traits(self, s: S) -> Sequence[Mapping[str, Face]]:
        """What each seat began with, asked of a finished game, to count wins by: `{"side": "royal"}`."""
        return [{}] * s.players

    def backs(self, s: S) -> Mapping[Face, str]:
        """Each card's face, and the deck within which the lab compares it: by default, its backs."""
        backs: dict[Face, set[str]] = {}
        for zone in s.cards.zones:
            for card in zone:
                backs.setdefault(s.cards.face(card), set()).add(s.cards.back(card))
        return {face: " ".join(sorted(found)) for face, found in backs.items()}

    def goal_cards(self, s: S) -> Collection[Face]:
        """The cards that the way to win asks for. They are meant to be strong, so that is no finding."""
        return ()

    def passive_cards(self, s: S) -> Collection[Face]:
        """The cards that work just by being there. No log shows that, so they are never called dead."""
        return ()

    def measures(self) -> Sequence[Any]:
        """The game's own figures for a playtest's report, each a `kibitz.bots.Measure`."""
        return ()

    def action_kinds(self) -> Sequence[Any]:
        """What `playtest --worth` weighs, each a `kibitz.bots.ActionKind`. With none, it weighs each verb."""
        return ()

    def grid(self, content: Any) -> Grid | None:
        """The board, for a heat map. Without one, the squares that were visited are taken for all of it."""
        return None

    # For people; `t` is a `kibitz.text.Translator`

    def describe(self, content: Any, face: Face, t: Any) -> str:
        """A card's rules text, made from its row."""
        return ""

    def sketch(self, view: Mapping[str, Any], t: Any) -> str | None:
        """A view as text for a terminal, or None for the generic form."""
        return None

    def routine(self, s: S, ask: Ask) -> Option | None:
        """The table's answer for a person, if all else that the ask offers can wait at no loss."""
        return None

    def oracle(self, content: Any) -> Sequence[Face]:
        """Faces to draw from at the press of a button, for a table that plays with printed cards."""
        return ()

    # Worked out from the above

    @cached_property
    def settings(self) -> Mapping[str, Setting]:
        return MappingProxyType(settings.describe(self.settings_type))

    @cached_property
    def editions(self) -> Mapping[str, Edition]:
        """By id: `first`, which is `content/`, then the later ones in `editions/`, and last the scenarios."""
        return editions.discover(self)

    @cached_property
    def folder(self) -> Path:
        return Path(sys.modules[type(self).__module__].__file__ or "").parent

    @cached_property
    def package(self) -> str:
        """The name of the game's package, or of its one module."""
        return sys.modules[type(self).__module__].__package__ or type(self).__module__

    @cached_property
    def verbs(self) -> Mapping[str, Verb]:
        return self._phrases(Verb, COMMON_VERBS)

    @cached_property
    def prompts(self) -> Mapping[str, Prompt]:
        return self._phrases(Prompt, ())

    @cached_property
    def events(self) -> Mapping[str, Event]:
        return self._phrases(Event, COMMON_EVENTS)

    def _phrases(self, kind: type[P], common: Iterable[P]) -> dict[str, P]:
        """The phrases that the game's modules declare as constants."""
        found = {phrase.name: phrase for phrase in common}
        if self.words:
            found |= {phrase.name: phrase for phrase in self.words.phrases if isinstance(phrase, kind)}
        for name, module in sorted(sys.modules.copy().items()):
            if f"{name}.".startswith(f"{self.package}."):
                for value in vars(module).values():
                    if isinstance(value, kind) and found.setdefault(value.name, value).params != value.params:
                        raise TypeError(f"{self.id} declares {value!r} twice, with different parameters")
        return found

    def __reduce__(self) -> tuple[Any, ...]:
        return _instance, (type(self),)

    def __repr__(self) -> str:
        return f"<Game {self.id}>"


def _instance(cls: type[Game[Any]]) -> Game[Any]:
    return _instances.get(cls) or cls()
