"""What a piece of HTML holds, as told by the helpers that wrote it.

The frame needs to know which options a board has placed, and which cards it can enlarge. Helpers say so
at the moment that a template writes them, so a fragment's HTML is never searched.
"""

import json
import re
from collections.abc import Callable, Iterable
from contextvars import ContextVar
from functools import lru_cache, partial
from html import unescape
from typing import Literal, NamedTuple

from markupsafe import Markup

Kind = Literal["option", "card", "rule", "dialog", "panel", "slot"]
PROPS = {"card": "kibitz/props.html:card_face", "rule": "kibitz/props.html:rule"}
"""The kinds of mark for which a page needs a fragment of its own, with its template."""

_NAMING = re.compile('data-(option|zoom|rule)="([^"]+)"')
_KEYS = re.compile("data-keys='([^']+)'")
_OPEN_DIALOG = re.compile('data-dialog="([^"]+)" data-open="([^"]*)"')


class Mark(NamedTuple):
    kind: Kind
    name: str
    title: str = ""


_written: ContextVar[list[Mark] | None] = ContextVar("written", default=None)


class Marked(Markup):
    """HTML that hands its marks on to whatever it is written into."""

    __slots__ = ("marks",)
    marks: tuple[Mark, ...]

    def __html__(self) -> str:  # type: ignore[override]
        # What `Markup` makes of it, by `+` or `strip`, has no marks.
        if (marks := getattr(self, "marks", None)) and (written := _written.get()) is not None:
            written += marks
        return str.__str__(self)  # `Markup` would ask it for its HTML a second time.


def marked(html: str, marks: Iterable[Mark]) -> Marked:
    made = str.__new__(Marked, html)
    made.marks = tuple(marks)
    return made


def note(kind: Kind, name: object, title: object = "") -> Marked:
    """A mark with no HTML of its own, for the shared macros."""
    return marked("", [Mark(kind, str(name), str(title))])


def collected(draw: Callable[..., str], *args: object, **kwargs: object) -> Marked:
    """What a template or macro draws, with the marks of all that it wrote."""
    written: list[Mark] = []
    token = _written.set(written)
    try:
        return marked(draw(*args, **kwargs), dict.fromkeys(written))
    finally:
        _written.reset(token)


def searched(html: Marked) -> Marked:
    """With the marks that its attributes show too. A `table.html` may hold HTML from a cache of its own.

    A player's text cannot pose as an attribute, for its quotes are escaped.
    """
    text, kinds = str.__str__(html), dict[str, Kind](option="option", zoom="card", rule="rule")
    found = [Mark(kinds[name], unescape(value)) for name, value in _NAMING.findall(text)]
    found += [Mark("option", key) for keys in _KEYS.findall(text) for key in json.loads(keys)]
    found += [Mark("dialog", unescape(name), unescape(title)) for name, title in _OPEN_DIALOG.findall(text)]
    return marked(text, {(mark.kind, mark.name): mark for mark in (*html.marks, *found)}.values())


def each(macro: Callable[..., str], items: Iterable[object]) -> Marked:
    """A `remembered` macro for each item in turn. This is far quicker than a template's loop."""
    drawn = list(map(remembered(macro), items))
    return marked("".join(drawn), [mark for html in drawn for mark in html.marks])


def remembered(macro: Callable[..., str]) -> Callable[..., Marked]:
    """A macro that is drawn once for the same arguments. It must depend on nothing else."""
    known: dict[str, Callable[..., Marked]] = vars(macro)  # A template may ask each time that it calls it.
    if "remembered" not in known:
        known["remembered"] = lru_cache(maxsize=1024, typed=True)(partial(collected, macro))
    return known["remembered"]
