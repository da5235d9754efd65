"""What a table's page may ask for. A shell says how a change is stored, and where long work is done."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, Literal, TypeVar

from kibitz.engine import Match, Seat
from kibitz.session import acts
from kibitz.session.refusal import forbidden, invalid, require_seat
from kibitz.site.jobs import Advised, S
from kibitz.site.table_page import Page, Reviewing
from kibitz.table import past
from kibitz.table.sitting import Review

T = TypeVar("T")
Reply = dict[str, Any]


@dataclass(frozen=True)
class Frame:
    do: Literal[
        "choose", "undo", "hint", "resign", "chat", "prefer", "stand-in", "pass-ahead", "reveal", "no-one",
        "put-down", "history", "review", "look-back", "replay", "play-on", "rematch", "ping", "allow-hints",
    ]  # fmt: skip
    step: int = -1
    options: Sequence[str] = ()
    seat: int | None = None
    at: int | None = None
    name: str = ""
    value: bool | str = ""
    text: str = ""
    on: bool = True
    reveal: bool = False
    of: int | None = None
    resume: bool = False


class PageCommands(ABC, Generic[S]):
    """One method for each `Frame.do`. What it returns is sent along with the regions that changed."""

    def __init__(self, page: Page[S]) -> None:
        self.page, self.screen = page, page.screen

    @property
    @abstractmethod
    def session(self) -> S: ...

    @abstractmethod
    async def change(self, edit: Callable[[S], object]) -> None:
        """Apply an act and store it. If it is refused, the table is as it was."""

    @abstractmethod
    async def work(self, function: Callable[..., T], *arguments: Any) -> T:
        """Call a function that plays a whole game again."""

    @abstractmethod
    async def advise(self, seat: Seat, step: int) -> list[Advised]: ...

    @abstractmethod
    async def want_review(self, seat: Seat) -> None: ...

    @abstractmethod
    async def read_log(self) -> str: ...

    async def obey(self, frame: Frame) -> Reply:
        return await getattr(self, frame.do.replace("-", "_"))(frame) or {}

    async def move(self, edit: Callable[[S], object], choices: int) -> None:
        """A change that only answers so many asks."""
        await self.change(edit)

    async def replayed(self, at: int, near: Match | None = None) -> Match:
        return await self.work(past.replayed, self.session.match, at, near)

    async def choose(self, frame: Frame) -> None:
        if not frame.options:
            raise invalid("illegal")
        edit = partial(acts.choose, seat=self._seat(), step=frame.step, keys=frame.options)
        await self.move(edit, len(frame.options))

    async def undo(self, frame: Frame) -> None:
        await self.change(partial(acts.undo, seat=self._seat(), step=frame.step))

    async def hint(self, frame: Frame) -> None:
        if frame.on:
            plans = await self.advise(self._seat(), frame.step)
            self.page.hint = frame.step, plans
        else:
            self.page.hint = None

    async def allow_hints(self, frame: Frame) -> None:
        if not self.page.hosts(self.session):
            raise forbidden("not-host")
        await self.change(partial(acts.allow_hints, on=frame.on))

    async def resign(self, frame: Frame) -> None:
        await self.change(partial(acts.resign, seat=self._seat()))

    async def prefer(self, frame: Frame) -> None:
        """The bots' pace is the whole screen's. Any other preference is one person's own."""
        seats = (frame.name == "pace" and self.page.paces(self.session)) or (self._seat(),)
        await self.change(partial(acts.prefer, seats=seats, changes={frame.name: frame.value}))

    async def pass_ahead(self, frame: Frame) -> None:
        await self.change(partial(acts.pass_in_advance, seats=[self._seat()], step=frame.step))

    async def no_one(self, frame: Frame) -> None:
        await self.change(partial(acts.pass_in_advance, seats=self._seats(), step=frame.step))

    async def reveal(self, frame: Frame) -> None:
        """On a shared screen: this player has taken it, or wants to react."""
        seats, facing = self._seats(), self.screen.facing(self.session)
        if frame.seat is None or frame.seat not in seats:
            raise forbidden("not-your-seat")
        if facing.anyone_reacts:
            await self.change(partial(acts.react, seats=seats, seat=frame.seat, step=frame.step))
        else:
            self.screen.take(self.session, frame.seat)

    async def put_down(self, frame: Frame) -> None:
        self.screen.put_down()

    async def history(self, frame: Frame) -> Reply:
        log = await self.read_log()
        return {"regions": {"history": log}}

    async def review(self, frame: Frame) -> None:
        session, before = self.session, self.page.reviewing
        before = None if before and before.review.own else before
        if frame.at is None:
            self.page.reviewing = None
            return
        if frame.seat is not None:
            require_seat(frame.seat, session.match.players)
        # A review that has stopped is not begun again by each step through the game.
        if frame.of is not None and (frame.resume or not before or before.review.of != frame.of):
            await self.want_review(frame.of)
        session.require_finished()
        match = await self.replayed(frame.at, before.match if before else None)
        stops = before.review.stops if before else await self.work(past.eventful_steps, session.match)
        review = Review(match.step, session.match.step, frame.reveal, stops, of=frame.of)
        self.page.reviewing = Reviewing(match, frame.seat, review)

    async def look_back(self, frame: Frame) -> None:
        """The table after `at` steps, as it looked from the seat that has the screen now."""
        before = self.page.reviewing
        if before and not before.review.own:
            await self.review(
                replace(frame, seat=before.seat, reveal=before.review.reveal, of=before.review.of)
            )
        elif frame.at is None:
            self.page.reviewing = None
        else:
            await self._look_back(frame.at, playing=False)

    async def replay(self, frame: Frame) -> None:
        """All that happened since the seat's last turn. The page asks for each later step `at` in turn."""
        match, before = self.session.match, self.page.reviewing
        if frame.at is None:
            at = await self.work(past.last_turn, match, self._seat())
            await self._look_back(at, playing=True)
        elif before and before.review.playing and frame.at > before.review.at:
            await self._look_back(frame.at, playing=True)
        elif before and before.review.playing:
            self.page.reviewing = None

    async def _look_back(self, at: int, playing: bool) -> None:
        session, before = self.session, self.page.reviewing
        seat, rewinds = self.screen.facing(session).seat, session.table.rewinds
        goes_on = before and before.review.own and (before.seat, before.rewinds) == (seat, rewinds)
        match = await self.replayed(at, before.match if before and goes_on else None)
        stops = await self.work(past.stops, session.match, seat)
        review = Review(match.step, session.match.step, stops=stops, own=True, playing=playing)
        self.page.reviewing = Reviewing(match, seat, review, rewinds)

    def _seats(self) -> tuple[int, ...]:
        return self.screen.seats(self.session)

    def _seat(self) -> int:
        return self.screen.actor(self.session)
