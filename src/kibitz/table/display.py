"""One open page: what it holds already, and so what it has to be sent."""

from itertools import takewhile
from typing import Any

from kibitz.engine import Match, Seat
from kibitz.table import events, log
from kibitz.table.fragments import Fragment
from kibitz.table.painter import Painted
from kibitz.table.regions import ALONE, REGIONS, Drawing, props_of
from kibitz.table.scene import RECENT
from kibitz.table.sitting import Sitting

MOST_EVENTS = 40  # a page that is further behind than this just jumps


class Display:
    """Gives the frames for one page. It needs no server: anything may carry them to `table.js`."""

    def __init__(self) -> None:
        self._before: Drawing | None = None
        self._step = 0
        self._sent: dict[str, Painted] = {}
        self._props: set[str] = set()
        self._run: list[log.Line] = []  # the equal lines that the log ends with

    @property
    def is_begun(self) -> bool:
        return self._before is not None

    def frame(
        self,
        match: Match,
        seat: Seat | None,
        lang: str = "en",
        sitting: Sitting = ALONE,
        alike: dict[tuple[Seat | None, str], Drawing] | None = None,
    ) -> dict[str, Any]:
        """What brings the page up to date, ready for JSON.

        `regions` has the fragments that changed, with "" for one that has gone, and `events` what is to be
        played before they are shown. With `cut`, nothing that the page holds may be shown any longer.
        Pages that pass the same `alike` for the same match share one drawing where they look the same.
        """
        before = self._before
        alike = {} if alike is None else alike
        drawing = alike.get((seat, lang))
        if drawing is None or drawing.sitting != sitting:
            drawing = alike[seat, lang] = Drawing(match, seat, lang, sitting, before)
        cut = before is None or (before.reader != drawing.reader and match.game.has_secrets)
        if cut:
            self._sent, self._props = {}, set()
        sent = self._sent
        fresh = {id: each for id, each in drawing.painted.items() if sent.get(id) is not each}
        regions = {
            id: each.html for id, each in fresh.items() if id not in sent or sent[id].html != each.html
        }
        # After a cut the page must also empty the regions for which there is no fragment.
        regions |= dict.fromkeys((REGIONS if cut else sent) - drawing.painted.keys(), "")

        recent, props = drawing.told(drawing.scene.recent), props_of(fresh.values())
        added = drawing.lines_since(before)
        news = self._news(drawing, recent)
        # After a cut the events play over the new table, and the old one was another reader's.
        shown = drawing if cut or before is None else before
        lines = [line for line in news if line["event"]]
        scene = drawing.scene.since(shown.scene, lines)
        played = [events.played(drawing, scene, line, props) for line in news]
        if not cut and added == lines:
            for event, line in zip(played, news, strict=True):
                event["line"] = self._append(line, drawing)
        else:
            regions["log"] = log.region(recent, drawing.painter)
            self._run = [*takewhile(lambda line: log.gist(line) == log.gist(recent[-1]), recent[::-1])][::-1]
            for event, line in zip(played, news, strict=True):
                event["text"] = log.words(line, drawing.scene.t)
        regions |= self._new_props(props, drawing)

        drawing.scene.let_go()
        self._before, self._step, self._sent = drawing, match.step, drawing.painted
        frame = {"step": sitting.step, "regions": regions, "events": played, "cut": cut}
        return {name: value for name, value in frame.items() if value or name in ("step", "regions")}

    def _news(self, drawing: Drawing, recent: list[log.Line]) -> list[log.Line]:
        """The lines of steps that this page has not shown. Coming back from the past is no news."""
        if self._before is None or bool(self._before.sitting.review) != bool(drawing.sitting.review):
            return []
        news = [*takewhile(lambda line: line["step"] > self._step, reversed(recent))]
        return [*reversed(news)] if len(news) <= min(MOST_EVENTS, RECENT - 1) else []

    def _append(self, line: log.Line, drawing: Drawing) -> str:
        """The log's next item. One that goes on with a run has that run's key, and replaces it."""
        goes_on = self._run and log.gist(self._run[0]) == log.gist(line)
        self._run = [*self._run, line] if goes_on else [line]
        return log.item(self._run, drawing.painter)

    def _new_props(self, props: list[Fragment], drawing: Drawing) -> dict[str, str]:
        new = {prop.id: drawing.painter.paint(prop).html for prop in props if prop.id not in self._props}
        self._props.update(new)
        return new
