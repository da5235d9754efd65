"""The fragments around a game's own board: players, prompt, notes, chat and notices."""

import json
from collections.abc import Iterator, Sequence
from functools import cache, partial
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from kibitz.engine import Face, Match, Option, Seat
from kibitz.review import words
from kibitz.session.preferences import UNTIL_MY_TURN
from kibitz.table import default, findings
from kibitz.table.attributes import attributes, send
from kibitz.table.fragments import Fragment
from kibitz.table.hints import Hint, hints
from kibitz.table.marks import Mark
from kibitz.table.sitting import Player, Review, Said
from kibitz.text import Translator

if TYPE_CHECKING:
    from kibitz.table.regions import Drawing

_THE_END = 10**9  # past the last step of any game; a page is not told how many there were


class Chip(NamedTuple):
    seat: Seat
    player: Player
    standing: str
    resigned: bool
    own: bool
    waited_for: bool
    clock: int | None  # the step at which it was set, which restarts one that is set to the same time again


class Strip(NamedTuple):
    players: int
    spectators: int
    label: tuple[str, str] | None


class Button(NamedTuple):
    label: str
    does: Markup  # its attributes; with none it is only words
    style: str = ""


class Prompt(NamedTuple):
    words: str
    mine: bool
    finished: bool
    viewer: str | None  # whose view a shared screen shows
    buttons: tuple[Button, ...]
    warnings: tuple[tuple[str, str], ...]
    review: Review | None
    seat: Seat | None


class Tools(NamedTuple):
    undo: bool
    hint: bool
    rule: str


class Chat(NamedTuple):
    online: bool
    lines: tuple[Said, ...]


class Notes(NamedTuple):
    hints: tuple[Button, ...]
    topics: tuple[str, ...]
    reason: str
    chance: str


class Reviewing(NamedTuple):
    review: Review
    seat: Seat | None
    players: int
    over: bool


class Ending(NamedTuple):
    verdict: str
    why: str
    rounds: int
    winners: tuple[Seat, ...]
    ranking: tuple[tuple[Seat, str], ...]
    table: str
    may_rematch: bool
    rematch: str | None
    seat: Seat | None
    reviews: tuple[Button, ...]
    suggestion: tuple[str, str] | None
    label: tuple[str, str] | None
    onward: tuple[str, str] | None


def _fragment(id: str, macro: str, model: object) -> Fragment:
    return Fragment(id, f"kibitz/frame.html:{macro}", model)


def fragments(page: "Drawing", marks: Sequence[Mark]) -> Iterator[Fragment]:
    """`marks` are those of the board."""
    scene, sitting, ask = page.scene, page.sitting, page.scene.view["ask"]
    standings = _standings(page)
    yield _fragment("players", "players", Strip(len(page.people), sitting.spectators, sitting.label))
    for n, person in enumerate(page.people):
        clock = None if person.seconds is None else sitting.step
        resigned = n in scene.view["resigned"]
        chip = Chip(n, person, standings[n], resigned, n == scene.seat, n == page.match.seat, clock)
        yield _fragment(f"kb-player-{n}", "player", chip)
    yield _fragment("prompt", "prompt", _prompt(page, marks))
    may_hint = len(scene.options) > 1 and not sitting.no_hints
    tools = Tools(sitting.can_undo and not sitting.review, may_hint, ask["rule"] if ask else "")
    yield _fragment("kb-tools", "tools", tools)
    panels = tuple(mark for mark in marks if mark.kind == "panel")
    yield _fragment("tabs", "tabs", panels)
    yield _fragment("recall", "recall", page.playing and not page.match.over)
    yield _fragment("chat", "chat", Chat(sitting.online, tuple(sitting.chat)))
    yield from _notes(page)
    yield from _notice(page, standings)


def _standings(page: "Drawing") -> list[str]:
    if not (standing := getattr(page.painter.parts.presenter, "standing", None)):
        return default.standings(page.match, page.scene.t)
    return [standing(page.scene, n) or "" for n in range(page.match.players)]


def _prompt(page: "Drawing", marks: Sequence[Mark]) -> Prompt:
    scene, sitting = page.scene, page.sitting
    reopeners = [
        Button(mark.title, attributes(opens=mark.name) + Markup(" hidden"), "kb-reopen")
        for mark in marks
        if mark.kind == "dialog"
    ]
    placed = {mark.name for mark in marks if mark.kind == "option"}
    warning = getattr(page.painter.parts.presenter, "warning", None)
    calls = sitting.reading or sitting.anyone_reacts or sitting.hand_over is not None
    return Prompt(
        _words(page),
        mine=bool(scene.asked or (calls and not sitting.review)),
        finished=bool(scene.view["result"]) and not sitting.review,
        viewer=str(scene.seat) if sitting.shared and (not sitting.review or sitting.review.own) else None,
        buttons=(*reopeners, *(() if sitting.review else _buttons(page, placed))),
        warnings=tuple(
            [(str(o), text) for o in scene.options if (text := warning(scene, o))] if warning else ()
        ),
        review=sitting.review,
        seat=scene.seat if sitting.review else None,
    )


def _words(page: "Drawing") -> str:
    scene, sitting, t, view = page.scene, page.sitting, page.scene.t, page.scene.view
    if sitting.stopped:
        return sitting.stopped
    if view["result"]:
        return f"{_verdict(page)} {t.ending(view['result'])}"
    if sitting.review and sitting.review.own:
        return t("table-looking-back", number=view["round"])
    if sitting.reading and scene.seat is not None:
        return t("table-read-first", who=scene.names[scene.seat])
    if sitting.anyone_reacts:
        latest = t.line(scene.recent[-1]) if scene.recent else ""
        return f"{t.occasion(view['ask']) or latest} {t('table-anyone-reacts')}"
    if sitting.hand_over is not None:
        return t("table-hand-over", who=scene.names[sitting.hand_over])
    return (scene.asked and page.presented("prompt")) or t.prompt(view["ask"], bool(scene.asked), scene.seat)


def _buttons(page: "Drawing", placed: set[str]) -> Iterator[Button]:
    scene, sitting, t, seat, ask = page.scene, page.sitting, page.scene.t, page.scene.seat, page.match.ask
    if ask is None:
        yield Button(t("table-result"), attributes(opens="kb-end") + Markup(" hidden"), "primary kb-reopen")
        return
    may_sit_out = ask.prompt.window and not ask.prompt.confirm
    if sitting.hand_over is not None:
        does = Markup('data-opens="kb-hand-over" {} hidden').format(send("reveal", seat=sitting.hand_over))
        yield Button(t("table-i-am", who=scene.names[sitting.hand_over]), does, "kb-reopen")
    elif sitting.reading:
        yield Button(t("table-put-down"), send("put-down"), "primary")
    elif sitting.anyone_reacts:
        for n in sitting.anyone_reacts:
            yield Button(page.painter.ui.seat(n), send("reveal", seat=n))  # type: ignore[attr-defined]
        yield Button(t("table-no-one"), send("no-one"))
    elif scene.asked:
        yield from (_option(page, option) for option in scene.options if str(option) not in placed)
        if may_sit_out and not sitting.shared:
            unconcerned = sitting.preferences.react == "always" and seat not in ask.threatens
            for value in [UNTIL_MY_TURN, *["targeted"] * unconcerned]:
                yield Button(t(f"table-react-{value}"), send("prefer", name="react", value=value), "kb-quiet")
    elif seat is not None and page.people[seat].stand_in:
        yield Button(t("table-take-back"), send("stand-in", seat=seat, on=False), "primary")
    elif seat is None and not sitting.shared:
        yield Button(t("table-watching"), Markup())
    elif page.playing and sitting.passed_ahead:
        yield Button(t("table-passed-ahead"), Markup())
    elif page.playing and may_sit_out and sitting.online and not sitting.answered:
        yield Button(t("table-pass-ahead"), send("pass-ahead"))


def _option(page: "Drawing", option: Option) -> Button:
    return Button(page.presented("option", option) or page.scene.t.option(option), attributes(option=option))


def _verdict(page: "Drawing") -> str:
    scene = page.scene
    has_won = scene.view["result"]["winners"] == [scene.seat] and not page.sitting.shared
    return scene.t("table-you-win") if has_won else scene.t.verdict(scene.view["result"])


def _notes(page: "Drawing") -> Iterator[Fragment]:
    scene, past, why = page.scene, page.sitting.review, page.sitting.reason
    if past and past.of is not None and page.sitting.findings:
        yield from findings.fragments(page, past, page.sitting.findings)
    if page.all_cards or (past and past.of is not None):
        yield _fragment("notes", "hands", _hands(page.match) if page.all_cards else ())
        return
    guided = scene.seat is not None and not scene.view["result"]
    events = page.painter.parts.guides.intersection(map(itemgetter("event"), scene.recent))
    notes = partial(_guides_and_hints, page, guided, events)
    yield from (
        notes() if page.sitting.hint or why else scene.kept("kb-notes", (guided, events, scene.asked), notes)
    )


def _guides_and_hints(page: "Drawing", guided: bool, events: frozenset[str]) -> Iterator[Fragment]:
    scene, why, parts = page.scene, page.sitting.reason, page.painter.parts
    guides, edition = parts.guides, parts.edition
    plans = [_plan(hint, scene.t) for hint in hints(scene, page.sitting.hint, page.presented_in)]
    # The most pressing first. The events are sorted so that the list stays the same as the log moves on.
    topics = dict.fromkeys(["start", scene.asked or "start", *sorted(events)] if guided else [])
    story = [f"story:{edition.id}"] if guided and edition.is_scenario else []
    explained = (*story, *[topic for topic in topics if topic in guides])
    reason, chance = (words.sentence(why, scene.t), words.prospect(why, scene.t)) if why else ("", "")
    yield _fragment("notes", "notes", Notes(tuple(plans), explained, reason, chance))
    yield from map(_guide, explained)


@cache
def _guide(topic: str) -> Fragment:
    return _fragment(f"guide:{topic}", "guide", topic)


def _plan(hint: Hint, t: Translator) -> Button:
    later = Markup(" <small>{}</small>").format(t("table-hint-later", steps=" → ".join(hint.later)))
    label = Markup(" → ").join(hint.now) + (later if hint.later else "")
    first, *rest = hint.keys
    does = attributes(option=first, then=json.dumps(rest), confirm="\n".join(hint.warnings) or None)
    return Button(label, does + " " + findings.drawn(hint))


def _hands(match: Match) -> tuple[tuple[Seat, tuple[Face, ...]], ...]:
    """What each seat holds, for a finished game's review: its own table may only count a rival's cards."""
    cards = match.state.cards
    held = [zone for zone in cards.zones if zone.place.is_hand and zone]
    return tuple((zone.place.viewers.bit_length() - 1, tuple(sorted(cards.faces(zone)))) for zone in held)


def _notice(page: "Drawing", standings: Sequence[str]) -> Iterator[Fragment]:
    sitting, match = page.sitting, page.match
    if (review := sitting.review) and not review.own:
        yield _fragment("notice", "review", Reviewing(review, page.scene.seat, match.players, match.over))
    elif match.over and not review:
        yield _fragment("notice", "ending", _ending(page, standings))
    elif sitting.hand_over is not None and not review:
        yield _fragment("notice", "hand_over", sitting.hand_over)


def _ending(page: "Drawing", standings: Sequence[str]) -> Ending:
    match, sitting, t, result = page.match, page.sitting, page.scene.t, page.scene.view["result"]
    winners, scores = tuple(result["winners"]), result.get("payoffs") or match.game.scores(match.state)

    def remarks(seat: Seat) -> str:
        won, resigned = seat in winners, seat in match.state.resigned
        hinted = page.people[seat].hints and t("table-hints-taken", count=page.people[seat].hints)
        facts = [t("table-winner") * won, t("table-resigned") * resigned, standings[seat], hinted or ""]
        return " · ".join(filter(None, facts))

    def review(seat: Seat) -> Button:
        label = t("review-title.open") if seat == own else t("review-title.of", who=t.seat(seat))
        return Button(label, send("review", at=_THE_END, seat=seat, reveal=False, of=seat))

    own = None if sitting.shared else page.scene.seat
    reviewed = (sitting.shared or range(match.players)) if own is None else [own]
    ranking = sorted(range(match.players), key=lambda seat: (seat not in winners, -scores[seat]))
    return Ending(
        _verdict(page),
        t.ending(result),
        result["rounds"],
        winners,
        tuple((seat, remarks(seat)) for seat in ranking),
        sitting.table,
        may_rematch=page.scene.seat is not None or bool(sitting.shared) or sitting.host,
        rematch=sitting.rematch,
        label=sitting.label,
        onward=sitting.onward,
        seat=page.scene.seat,
        reviews=tuple(review(seat) for seat in reviewed if sitting.findings),
        suggestion=sitting.suggestion,
    )
