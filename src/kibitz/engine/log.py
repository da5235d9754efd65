"""What happened, and how each reader is told it."""

from typing import Any, NamedTuple

from kibitz.engine.knowledge import Knowledge
from kibitz.engine.phrases import CARD, CARDS, SECRET, Event


class Glimpse(NamedTuple):
    """A card or a secret in an event, and a bit for each observer who had seen it by then."""

    face: Any  # or the secret's value
    audience: int


class Entry(NamedTuple):
    event: Event
    args: dict[str, Any]
    audience: int
    step: int
    round: int

    def line(self, reader: int, spectator: int) -> dict[str, Any]:
        """The entry for readers with these bits. A `private` line says more than a spectator's does."""
        args = self._read(reader)
        cards = [
            card
            for name, kind in self.event.unusual
            if kind in (CARD, CARDS, SECRET)
            for card in _glimpses(self.args[name])
        ]
        return {
            "event": self.event.name,
            "args": args,
            "step": self.step,
            "round": self.round,
            "hidden": any(not card.audience & reader for card in cards),
            "private": not self.audience & spectator or (bool(cards) and args != self._read(spectator)),
        }

    def _read(self, reader: int) -> dict[str, Any]:
        args = self.args.copy()
        for name, _ in self.event.unusual:
            args[name] = _as_read(args[name], reader)
        return args

    def known_only_to(self, observer: int, cards: Knowledge) -> "Entry":
        """The entry as an imagined match may keep it: others get no more than a spectator."""

        def narrow(audience: int) -> int:
            return cards.everyone if audience >> cards.players & 1 else audience & 1 << observer

        def hide(arg: Any) -> Any:
            if isinstance(arg, Glimpse):
                return Glimpse(arg.face if narrow(arg.audience) else "", narrow(arg.audience))
            return [hide(item) for item in arg] if isinstance(arg, list) else arg

        args = self.args | {name: hide(self.args[name]) for name, _ in self.event.unusual}
        return Entry(self.event, args, narrow(self.audience), self.step, self.round)


class Excerpt:
    """One reader's part of a log, which is gone through only once as it grows."""

    def __init__(self, log: list[Entry], reader: int) -> None:
        self.log, self._reader = log, reader
        self._entries: list[Entry] = []
        self._passed = 0, 0  # entries of the excerpt, and of the log

    def entries(self) -> list[Entry]:
        # Written so that two threads may read one match's log at once.
        kept, passed = self._passed
        self._entries[kept:] = [entry for entry in self.log[passed:] if entry.audience & self._reader]
        self._passed = len(self._entries), len(self.log)
        return self._entries


def _as_read(arg: Any, reader: int) -> Any:
    if isinstance(arg, Glimpse):
        return _as_read(arg.face, reader) if arg.audience & reader else None
    if not isinstance(arg, list):
        return arg
    if arg and isinstance(arg[0], Glimpse):  # the order among unseen cards could tell what they are
        arg = sorted(arg, key=lambda card: not card.audience & reader)
    return [_as_read(item, reader) for item in arg]


def _glimpses(arg: Glimpse | list[Glimpse] | None) -> list[Glimpse]:
    return arg if isinstance(arg, list) else [arg] if arg else []


def capture(event: Event, args: tuple[Any, ...], cards: Knowledge) -> dict[str, Any]:
    """An event's arguments by name, with no handles left in them."""
    bound = dict(zip(event.params, args, strict=True))
    for name, kind in event.unusual:
        if (arg := bound[name]) is None:
            continue
        if kind is CARD:
            bound[name] = Glimpse(cards.face(arg), cards.audience(arg))
        elif kind is CARDS:
            bound[name] = [Glimpse(cards.face(card), cards.audience(card)) for card in arg]
        elif kind is SECRET:
            bound[name] = Glimpse(
                list(arg.value) if isinstance(arg.value, tuple) else arg.value, arg.audience
            )
        elif isinstance(arg, (tuple, list)):
            bound[name] = list(arg)
    return bound
