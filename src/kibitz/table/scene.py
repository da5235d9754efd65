"""One seat's sight of a match, which is all that a game's templates and presenter are given."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from markupsafe import Markup

from kibitz.engine import Match, Option, Seat, cached_property
from kibitz.table.attributes import attributes
from kibitz.table.fragments import Fragment
from kibitz.table.marks import Mark, marked
from kibitz.text import Translator

T = TypeVar("T")

RECENT = 60  # lines of the log; a fixed number, so that a page costs the same however long the game


@dataclass(eq=False)
class Moment:
    """One step of a game that all seats see alike, and what has been made for any of its pages."""

    state: object
    step: int
    made: dict[str, Any] = field(default_factory=dict)


class Scene:
    def __init__(
        self,
        match: Match,
        seat: Seat | None,
        t: Translator,
        names: Sequence[str],
        *,
        playing: bool = True,
        all_cards: bool = False,
        moment: Moment | None = None,
    ) -> None:
        self._match, self._all_cards, self._shared = match, all_cards, moment
        self.seat, self.t, self.names = seat, t, names
        self.lang: str = t.lang
        self.content: Any = match.content.built
        self.settings: Any = match.opening.settings
        view = self.shared("view", lambda: match.view(seat, all_cards=all_cards))
        self.view: dict[str, Any] = view | {"seat": seat}
        self.seats: list[Seat] = [*range(seat or 0, match.players), *range(seat or 0)]
        self.before: dict[str, Any] = self.view
        """For cues: the view on which the events play."""
        self.news: Sequence[Mapping[str, Any]] = ()
        """For cues: all the lines that play between that view and this one."""
        self._kept: dict[str, tuple[object, list[Fragment]]] = {}
        self._face(match, playing)

    def _face(self, match: Match, playing: bool) -> None:
        is_asked = playing and not match.over and match.seat == self.seat
        self.asked: str | None = self.view["ask"]["prompt"] if is_asked else None
        self.options: Sequence[Option] = match.options if is_asked else ()
        self._by_key: Mapping[str, Option] = {str(option): option for option in self.options}

    @cached_property
    def recent(self) -> list[dict[str, Any]]:
        """The latest lines of this seat's log."""
        return self._match.log(self.seat, -RECENT, all_cards=self._all_cards)

    @cached_property
    def imagined(self) -> Match:
        """The match with all that this seat has not seen dealt afresh: safe to read the state of."""
        return self._match.imagine(self.seat, 0)

    def preview(self, options: Iterable[Option | str]) -> Match:
        """The imagined match after these consecutive options of this seat."""
        world = self.imagined.fork()
        world.choose_all(options)
        return world

    def after(self, option: Option) -> "Scene":
        """The scene of `preview([option])`, but with today's `recent`."""
        later = self._copy()
        later._match = later.imagined = world = self.preview([option])
        later.view, later._shared = world.view(self.seat), None
        later._face(world, playing=True)
        return later

    def kept(self, name: str, inputs: object, make: Callable[[], Iterable[Fragment]]) -> list[Fragment]:
        """What `make` gives. It is not called if this page's last drawing had equal `inputs` by this name."""
        old = self._kept.get(name)
        if old is None or old[0] != inputs:
            old = self._kept[name] = inputs, list(make())
        return old[1]

    def shared(self, name: str, make: Callable[[], T]) -> T:
        """What `make` gives. If the presenter has `ONE_VIEW`, a step's first page makes it for the others."""
        made = self._shared.made if self._shared else {}
        found: T = made[name] if name in made else made.setdefault(name, make())
        return found

    def since(self, before: "Scene", news: Sequence[Mapping[str, Any]]) -> "Scene":
        """This scene, for a page that shows an earlier one."""
        told = self._copy()
        told.before, told.news = before.view, news
        return told

    def let_go(self) -> None:
        """Once it is drawn. A page keeps its scene until the next step, and need not keep a second match."""
        vars(self).pop("imagined", None)

    def _copy(self) -> "Scene":
        twin = Scene.__new__(Scene)
        vars(twin).update(vars(self))
        return twin

    def can(self, *words: object) -> bool:
        return _key(words) in self._by_key

    def offered(self, verb: str) -> list[tuple[Any, ...]]:
        """The arguments of the legal options with this verb."""
        return [option[1:] for option in self.options if option[0] == verb]

    def last(self, *events: str) -> dict[str, Any] | None:
        """The newest recent line of the log with one of these events."""
        return next((line for line in reversed(self.recent) if line["event"] in events), None)

    def choose(
        self, *words: object, label: str | None = None, tip: str | None = None, confirm: str | None = None
    ) -> Markup:
        """The attributes of an element that chooses this option, or nothing if it is not legal."""
        return self.choose_all([_key(words)], label=label, tip=tip, confirm=confirm)

    def choose_all(
        self,
        options: Iterable[Option | str],
        label: str | None = None,
        tip: str | None = None,
        confirm: str | None = None,
    ) -> Markup:
        """The attributes of an element that chooses these in a row, or nothing if the first is not legal."""
        first, *rest = [_key([option]) for option in options] or [""]
        if first not in self._by_key:
            return Markup()
        return sends(self.t, [self._by_key[first], *rest], label, tip, confirm)


def sends(
    t: Translator,
    options: Option | str | Sequence[Option | str] | None,
    label: str | None = None,
    tip: str | None = None,
    confirm: str | None = None,
) -> Markup:
    """As `Scene.choose_all`, for options that are known to be legal. It gives nothing for none."""
    if not options:
        return Markup()
    first, *rest = [options] if isinstance(options, (str, Option)) else options
    then = json.dumps([str(option) for option in rest]) if rest else None
    html = attributes(
        label or t.option(first), option=first, then=then, tip=tip or None, confirm=confirm or None
    )
    return marked(html, [Mark("option", str(first))])


def _key(words: Iterable[object]) -> str:
    return " ".join([_key(word) if isinstance(word, (tuple, list)) else str(word) for word in words])
