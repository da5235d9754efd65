"""A seat's page, as named regions of HTML that a server can send one by one."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from html import unescape
from itertools import groupby
from typing import Any, NamedTuple

from markupsafe import Markup

from kibitz.engine import SEAT, Match, Seat
from kibitz.table import assets, default
from kibitz.table.attributes import attributes
from kibitz.table.components import Components, components
from kibitz.table.preferences import CHOICES
from kibitz.table.scene import Scene
from kibitz.table.sitting import Player, Sitting
from kibitz.text import LANGUAGES, Translator, rulebook

LONGEST_CHAT = 500
ALONE = Sitting()


class Line(NamedTuple):
    """A line of the log in words, and whose doing it tells."""

    n: int
    text: str
    seat: Seat | None
    private: bool


def render(match: Match, seat: Seat | None, lang: str = "en", sitting: Sitting = ALONE) -> dict[str, str]:
    """Every region of a seat's page, from that seat's view, options and log alone."""
    return _Page(match, seat, lang, sitting).regions()


def page(match: Match, seat: Seat | None, lang: str = "en", sitting: Sitting = ALONE) -> str:
    """The whole document, with its regions filled in."""
    built = _Page(match, seat, lang, sitting)
    parts = built.parts
    regions = {
        name: Markup(html if name == "art" else parts.with_pictures(html))
        for name, html in built.regions().items()
    }
    return parts.template("kibitz/page.html").render(
        game=match.game,
        sitting=sitting,
        over=match.over and not sitting.review,
        regions=regions,
        longest_chat=LONGEST_CHAT,
        shared=assets.shared_address(),
        stylesheet=parts.has("table.css") and f"{assets.game_address(match.game)}/table.css",
    )


def whole_log(match: Match, seat: Seat | None, lang: str = "en", sitting: Sitting = ALONE) -> str:
    """The region `history`, which is sent only when asked for: `log` holds just the latest lines."""
    built = _Page(match, seat, lang, sitting)
    return str(built.frame.log(built.lines(match.log(seat, all_cards=built.all_cards))))


class _Page:
    def __init__(self, match: Match, seat: Seat | None, lang: str, sitting: Sitting) -> None:
        self.game = match.game
        self.parts = parts = components(match.game, match.content, match.opening.settings, lang)
        self.all_cards = bool(sitting.review and sitting.review.reveal)
        people = sitting.players or [Player()] * match.players
        names = tuple(person.name or parts.t.seat(n) for n, person in enumerate(people))
        playing = seat is not None and _is_playing(match, seat, people[seat], sitting)
        t = _translator(parts, names)
        self.scene = scene = Scene(match, seat, t, names, playing=playing, all_cards=self.all_cards)
        self.context = scene.exposed() | {"ui": _ui(parts, names)}
        standing = getattr(parts.presenter, "standing", None)
        self.frame: Any = parts.template("kibitz/frame.html").make_module(
            self.context
            | {
                "game": match.game,
                "sitting": sitting,
                "people": people,
                "playing": playing,
                "waited_for": match.seat,
                "hints": [option for option in sitting.hint if scene.can(option)],
                "standings": [standing(scene, n) if standing else "" for n in range(match.players)],
                "ranking": _ranking(match),
                "send": _send,
            }
        )

    def regions(self) -> dict[str, str]:
        board, lines = self.board(), self.lines(self.scene.recent)
        placed = {*_values("option", board), *_keys_in_forms(board)}
        unplaced = [option for option in self.scene.options if str(option) not in placed]
        dialogs = [(unescape(name), unescape(title)) for name, title in _OPEN_DIALOG.findall(board)]
        prompt = self.frame.prompt(unplaced, dialogs, lines[-1].text if lines else "")
        regions = {
            "art": _art(self.parts),
            "cards": self.enlargements(board),
            "rules": self.rules(board + str(prompt)),
            "players": self.frame.players(),
            "board": board,
            "prompt": prompt,
            "log": self.frame.log(lines),
            "chat": self.frame.chat(),
            "guide": self.frame.guide(self.topics()),
            "menu": self.menu(),
            "notice": self.frame.notice(),
        }
        return {name: str.__str__(html) for name, html in regions.items()}

    def board(self) -> str:
        parts = self.parts
        if not parts.has("table.html"):
            return parts.template("kibitz/table.html").render(self.context | default.present(self.scene))
        present = getattr(parts.presenter, "present", None)
        return parts.template("table.html").render(self.context | (present(self.scene) if present else {}))

    def lines(self, log: Iterable[Mapping[str, Any]]) -> list[Line]:
        """The log in words. A run of equal lines is told once, with its length."""
        t, lines = self.scene.t, []
        for (text, seat, private), run in groupby(
            log,
            lambda line: (*_told(t, line["event"], line["hidden"], _frozen(line["args"])), line["private"]),
        ):
            first, *more = run
            lines.append(Line(first["n"], f"{text} ×{len(more) + 1}" if more else text, seat, private))
        return lines

    def enlargements(self, board: str) -> str:
        """The full card for each face that the board offers to enlarge."""
        return "".join(
            Markup('<template data-face="{}">{}</template>').format(face, self.parts.card(face))
            for face in sorted(set(_values("zoom", board)))
        )

    def rules(self, html: str) -> str:
        """The text of each rule that the page links to."""
        return "".join(_rule(self.parts, id) for id in sorted(set(_values("rule", html))))

    def topics(self) -> list[str]:
        """What a guided game could explain now, most pressing first."""
        scene = self.scene
        if scene.seat is None or scene.view["result"]:
            return []
        events = [line["event"] for line in scene.recent[-12:]]
        topics = dict.fromkeys(["start", scene.asked or "start", *events])
        return [topic for topic in topics if scene.t.has(f"guide-{topic}")]

    def menu(self) -> Markup:
        languages = {code: LANGUAGES.get(code, code) for code in self.game.languages}
        has_windows = any(prompt.window for prompt in self.game.prompts.values())
        return Markup(self.frame.menu(CHOICES, languages, has_windows))


_OPEN_DIALOG = re.compile(r'data-dialog="([^"]+)" data-open="([^"]*)"')


def _values(attribute: str, html: str) -> list[str]:
    """The values of a `data-` attribute. A player's text cannot pose as one, for its quotes are escaped."""
    return [unescape(value) for value in re.findall(f'data-{attribute}="([^"]+)"', html)]


def _keys_in_forms(html: str) -> list[str]:
    return [key for keys in re.findall("data-keys='([^']+)'", html) for key in json.loads(keys)]


def _is_playing(match: Match, seat: Seat, person: Player, sitting: Sitting) -> bool:
    return not (sitting.review or sitting.stopped or person.stand_in or seat in match.state.resigned)


def _ranking(match: Match) -> Sequence[Seat]:
    """The seats of a finished game, winners first."""
    if not match.result:
        return ()
    winners, scores = match.result.winners, match.game.scores(match.state)
    return sorted(range(match.players), key=lambda seat: (seat not in winners, -scores[seat]))


def _send(do: str, **fields: object) -> Markup:
    """The attribute of a control that sends this frame to the server."""
    return attributes(send=json.dumps({"do": do, **fields}))


@lru_cache(maxsize=1024)
def _translator(parts: Components, names: tuple[str, ...]) -> Translator:
    return Translator(parts.game, parts.t.lang, parts.t.content, names)


@lru_cache(maxsize=1024)
def _ui(parts: Components, names: tuple[str, ...]) -> object:
    return parts.template("kibitz/ui.html").make_module({"names": names})


def _frozen(args: Mapping[str, Any]) -> tuple[tuple[str, Any], ...]:
    return tuple([(name, tuple(arg) if isinstance(arg, list) else arg) for name, arg in args.items()])


@lru_cache(maxsize=1 << 15)
def _told(t: Translator, event: str, hidden: bool, args: Any) -> tuple[str, Seat | None]:
    """A line's sentence and first seat. Each line is on many pages in a row, and is translated once."""
    assert t.game
    params = t.game.events[event].params
    seat = next((arg for name, arg in args if params[name] is SEAT), None)
    return t.line({"event": event, "hidden": hidden, "args": dict(args)}), seat


@lru_cache(maxsize=64)
def _art(parts: Components) -> str:
    uploads = Markup('<data data-picture="{}" value="{}"></data>')
    return str.__str__(parts.art + Markup().join(uploads.format(*pair) for pair in parts.uploads.items()))


@lru_cache(maxsize=1024)
def _rule(parts: Components, id: str) -> str:
    t = parts.t
    text = rulebook(parts.game, t.lang).rule(id) or Markup("<p>{}</p>").format(t("table-rule", id=id))
    link = Markup('<a href="/games/{}/rules?lang={}#{}" target="_blank">{}</a>')
    whole = link.format(parts.game.id, t.lang, id, t("table-whole-rulebook"))
    return Markup('<template data-text="{}">{}{}</template>').format(id, text, whole)
