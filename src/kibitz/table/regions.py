"""One seat's page at one moment: the game's fragments, and the frame's around them."""

from collections.abc import Iterable
from functools import lru_cache, partial
from typing import Any

from markupsafe import Markup

from kibitz.engine import Face, Match, Seat
from kibitz.table import assets, default, frame, log
from kibitz.table.components import components
from kibitz.table.fragments import Fragment, filled
from kibitz.table.marks import PROPS, Mark, collected, searched
from kibitz.table.menu import menu
from kibitz.table.painter import Painted
from kibitz.table.scene import RECENT, Scene
from kibitz.table.sitting import CHAT_LENGTH, CHOICES_AT_ONCE, Player, Sitting
from kibitz.text import negotiate

Layouts = dict[str, tuple[Mark, ...]]

ALONE = Sitting()
REGIONS = ("players", "board", "prompt", "tabs", "recall", "chat", "notes", "menu", "notice")
"""The fragments that `page.html` has a place for, besides the log."""
FROM_THE_SCENE = (
    *("view", "seat", "seats", "asked", "options", "recent"),
    *("can", "offered", "last", "choose", "choose_all"),
)


def render(match: Match, seat: Seat | None, lang: str = "en", sitting: Sitting = ALONE) -> dict[str, str]:
    """Every region of a seat's page, from nothing that the seat has not seen."""
    drawing = Drawing(match, seat, lang, sitting)
    props = props_of(drawing.painted.values())
    return drawing.regions() | {prop.id: drawing.painter.paint(prop).html for prop in props}


def page(match: Match, seat: Seat | None, lang: str = "en", sitting: Sitting = ALONE) -> str:
    """The whole document, with its regions filled in."""
    drawing = Drawing(match, seat, lang, sitting)
    parts = drawing.painter.parts
    return parts.template("kibitz/page.html").render(
        game=match.game,
        game_lang=negotiate(match.game.languages, parts.t.lang),
        sitting=sitting,
        over=match.over and not sitting.review,
        regions={name: Markup(html) for name, html in drawing.regions().items()},
        longest_chat=CHAT_LENGTH,
        choices_at_once=CHOICES_AT_ONCE,
        shared=assets.shared_address(),
        build=assets.build(match.game),
        stylesheet=parts.has("table.css") and f"{assets.game_address(match.game)}/table.css",
    )


def whole_log(match: Match, seat: Seat | None, lang: str = "en", sitting: Sitting = ALONE) -> str:
    """The region `history`, which is sent only when asked for: `log` holds just the latest lines."""
    drawing = Drawing(match, seat, lang, sitting)
    return log.region(drawing.told(match.log(seat, all_cards=drawing.all_cards)), drawing.painter)


def props_of(fragments: Iterable[Painted]) -> list[Fragment]:
    """The cards that these can enlarge, and the rules that they link to."""
    return [_prop(mark) for mark in {mark: None for each in fragments for mark in each.props}]


def card_prop(face: Face) -> Fragment:
    return _prop(Mark("card", face))


@lru_cache(maxsize=1024)
def _prop(mark: Mark) -> Fragment:
    return Fragment(f"{mark.kind}:{mark.name}", PROPS[mark.kind], mark.name)


class Drawing:
    """`before` is the same page's last drawing. What has not changed since is taken from it."""

    def __init__(
        self, match: Match, seat: Seat | None, lang: str, sitting: Sitting, before: "Drawing | None" = None
    ) -> None:
        parts = components(match.game, match.content, match.opening.settings, lang)
        self.match, self.sitting = match, sitting
        self.all_cards = bool(sitting.review and sitting.review.reveal)
        self.reader = seat, self.all_cards
        self.people = people = sitting.players or [Player()] * match.players
        self.painter = parts.painter(tuple(person.name or parts.t.seat(n) for n, person in enumerate(people)))
        self.playing = seat is not None and _is_playing(match, seat, people[seat], sitting)
        t, names = self.painter.t, self.painter.names
        shares = before and parts.has_one_view and not self.all_cards
        moment = self.painter.moment(match) if shares else None
        self.scene = Scene(
            match, seat, t, names, playing=self.playing, all_cards=self.all_cards, moment=moment
        )
        self.painted: dict[str, Painted] = {}
        """Each fragment, with its slots empty."""
        if before and self._goes_on_from(before):
            self._take_log(before.scene.recent)
            self.scene._kept = dict(before.scene._kept)

        held = before.painted if before and before.painter is self.painter else {}
        self._draw(self.presented("fragments") or (), held)
        if "board" not in self.painted:
            self.painted["board"] = Painted.of(searched(collected(self._whole_board)))
        self._layouts: Layouts = {id: each.layout for id, each in self.painted.items() if each.layout}
        if before and before._layouts == self._layouts:
            self._marks: list[Mark] = before._marks
        else:
            self._marks = list(dict.fromkeys(_marks("board", self._layouts)))
        own_menu = menu(match, sitting, names, seat if self.playing else None)
        self._draw([*frame.fragments(self, self._marks), own_menu], held)

    def presented(self, name: str, *args: object) -> Any:
        """What the presenter's function of this name gives, or None if there is none."""
        return self.presented_in(name, self.scene, *args)

    def presented_in(self, name: str, scene: Scene, *args: object) -> Any:
        parts = self.painter.parts
        function = getattr(parts.presenter, name, None)
        if function is None and not parts.has_board and name in ("fragments", "cues"):
            function = getattr(default, name)
        return function(scene, *args) if function else None

    def regions(self) -> dict[str, str]:
        fragments = {id: each.html for id, each in self.painted.items()}
        return {name: filled(name, fragments) for name in REGIONS} | {
            "log": log.region(self.told(self.scene.recent), self.painter),
            "art": str.__str__(self.painter.parts.art),
        }

    def told(self, lines: list[dict[str, Any]]) -> list[log.Line]:
        timeouts = self.sitting.timeouts
        return log.with_timeouts(lines, timeouts, self.match.step) if timeouts else list(lines)

    def lines_since(self, before: "Drawing | None") -> list[dict[str, Any]] | None:
        """The lines that the log has gained, or None if it is not that drawing's log gone on."""
        if before is None or not self._goes_on_from(before):
            return None
        old, new = before.scene.recent, self.scene.recent
        known = old[-1]["n"] + 1 - (new[0]["n"] if new else 0) if old else 0
        return new[known:] if known >= 0 and new[:known][-1:] == old[-1:] else None

    def _goes_on_from(self, before: "Drawing") -> bool:
        same = before.reader == self.reader and before.sitting.rewinds == self.sitting.rewinds
        return same and before.painter is self.painter

    def _take_log(self, old: list[dict[str, Any]]) -> None:
        """Reading a line costs more than keeping it."""
        if old:
            read = partial(self.match.log, self.scene.seat, old[-1]["n"], all_cards=self.all_cards)
            lines = self.scene.shared(f"log {old[-1]['n']}", read)
            if lines[:1] == old[-1:]:
                self.scene.recent = (old + lines[1:])[-RECENT:]

    def _draw(self, fragments: Iterable[Fragment], held: dict[str, Painted]) -> None:
        for fragment in fragments:
            if (id := fragment.id) in self.painted:
                raise ValueError(f"two fragments have the id {id!r}")
            old = held.get(id)
            self.painted[id] = old if old and old.fragment == fragment else self.painter.paint(fragment)

    def _whole_board(self) -> str:
        """A `table.html` reads the scene itself. It has no model, so it is drawn at every step."""
        context = self.painter.context | {name: getattr(self.scene, name) for name in FROM_THE_SCENE}
        template = self.painter.parts.template("table.html")
        return template.render(context | (self.presented("present") or {}))


def _marks(id: str, layouts: Layouts) -> list[Mark]:
    """The options, dialogs and panels of a fragment, and of all that is in its slots."""
    found = []
    for mark in layouts.get(id, ()):
        if mark.kind != "slot":
            found.append(mark)
        elif mark.name in layouts:
            found += _marks(mark.name, layouts)
    return found


def _is_playing(match: Match, seat: Seat, person: Player, sitting: Sitting) -> bool:
    watching = sitting.review or sitting.stopped or sitting.reading
    return not (watching or person.stand_in or seat in match.state.resigned)
