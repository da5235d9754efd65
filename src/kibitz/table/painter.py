"""Draws fragments, and lets equal models share the work: between seats, and between tables too."""

import threading
import weakref
from collections import OrderedDict
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, NoReturn

from kibitz.engine import Match
from kibitz.table.fragments import Fragment
from kibitz.table.marks import PROPS, Mark, Marked, collected
from kibitz.table.scene import Moment, sends
from kibitz.text import Translator

if TYPE_CHECKING:
    from kibitz.table.components import Components

KEPT_FOR_A_TABLE, KEPT_FOR_ALL = 64_000, 1_000_000
"""Characters of HTML."""


class Painted(NamedTuple):
    html: str
    props: tuple[Mark, ...]  # the cards and rules that it names
    layout: tuple[Mark, ...]  # its other marks: slots, options, dialogs and panels
    fragment: Fragment | None  # that it was drawn from

    @staticmethod
    def of(html: Marked, fragment: Fragment | None = None) -> "Painted":
        props = tuple([mark for mark in html.marks if mark.kind in PROPS])
        layout = tuple([mark for mark in html.marks if mark.kind not in PROPS])
        return Painted(str.__str__(html), props, layout, fragment)


class _NeedsNames(Exception):
    pass


class _NoNames(Sequence[str]):
    """The names of the painter that all tables share. It cannot draw one table's names for another."""

    def __len__(self) -> NoReturn:
        raise _NeedsNames

    def __getitem__(self, seat: object) -> NoReturn:
        raise _NeedsNames

    def __bool__(self) -> bool:
        return True


class Painter:
    """Without `names` it draws for any table, and fails at a fragment that shows a player's name."""

    def __init__(self, parts: "Components", names: tuple[str, ...] | None = None) -> None:
        self.parts, self.names = parts, _NoNames() if names is None else names
        self.t = Translator(parts.game, parts.t.lang, parts.t.content, self.names)
        self.ui = parts.template("kibitz/ui.html").make_module({"names": self.names})
        self.context: dict[str, Any] = {"t": self.t, "names": self.names, "ui": self.ui}
        self.context["sends"] = partial(sends, self.t)
        self.said: dict[str | None, tuple[object, str]] = {}
        """The latest line of the log about each event, with its HTML."""
        self._modules: dict[str, object] = {}
        self._drawn: OrderedDict[int, Painted] = OrderedDict()
        self._room = KEPT_FOR_ALL if names is None else KEPT_FOR_A_TABLE
        self._keeping = threading.Lock()
        self._moment: Callable[[], Moment | None] = lambda: None

    def paint(self, fragment: Fragment) -> Painted:
        if fragment.template not in self.parts.personal:
            try:
                return self.parts.common_painter._paint(fragment)
            except _NeedsNames:
                self.parts.personal.add(fragment.template)
        return self._paint(fragment)

    def moment(self, match: Match) -> Moment:
        """What the table's pages have worked out about this step. It lasts while one of them shows it."""
        moment = self._moment()
        if moment is None or moment.state is not match.state or moment.step != match.step:
            self._moment = weakref.ref(moment := Moment(match.state, match.step))
        return moment

    def _paint(self, fragment: Fragment) -> Painted:
        try:
            key = hash(fragment)  # once, as a model may be large
        except TypeError as error:
            raise TypeError(f"the model of the fragment {fragment.id!r} is not frozen: {error}") from None
        if (known := self._drawn.get(key)) and known.fragment == fragment:
            return known
        painted = Painted.of(collected(self._render, fragment), fragment)
        with self._keeping:
            if key not in self._drawn:
                self._drawn[key] = painted
                self._room -= _size(painted)
            while self._room < 0:
                self._room += _size(self._drawn.popitem(last=False)[1])
        return painted

    def _render(self, fragment: Fragment) -> str:
        file, _, macro = fragment.template.partition(":")
        if not macro:
            return self.parts.template(file).render(self.context, model=fragment.model)
        if file not in self._modules:
            self._modules[file] = self.parts.template(file).make_module(self.context)
        html: str = getattr(self._modules[file], macro)(fragment.model)
        return html


def _size(painted: Painted) -> int:
    return len(painted.html) + 200  # so that empty fragments are not kept without end
