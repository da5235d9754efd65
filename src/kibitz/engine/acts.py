"""Steps that are not choices. They are replayed as choices are, so that every fork repeats them."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any

from kibitz.engine.cards import Cards
from kibitz.engine.game import Game
from kibitz.engine.phrases import RESEEDED, RESIGNED, Seat
from kibitz.engine.state import State


class Act(ABC):
    @abstractmethod
    def apply(self, game: Game[Any], s: State[Any, Any]) -> None: ...


@dataclass(frozen=True)
class Resign(Act):
    """The seat can no longer win. It is still asked, unless only one other is left, who wins."""

    seat: Seat

    def apply(self, game: Game[Any], s: State[Any, Any]) -> None:
        s.resigned += (self.seat,)
        s.tell(RESIGNED, self.seat)
        if len(left := [seat for seat in s.seats if seat not in s.resigned]) <= 1:
            s.end(left, "resignation")


@dataclass(frozen=True)
class Reseed(Act):
    """New dice, and a new deal of what no one has seen, so that knowing a record foretells nothing."""

    seed: int

    def apply(self, game: Game[Any], s: State[Any, Any]) -> None:
        s.chance.reseed(self.seed)
        s.cards.reshuffle_unseen(lambda: game.plausible(s))
        s.tell(RESEEDED)


@dataclass
class Imagine(Act):
    """New dice, and a new deal of what one seat has not seen."""

    seat: Seat | None
    seed: int
    dealt: Cards | None = None  # kept, as every fork of the world repeats this step

    def apply(self, game: Game[Any], s: State[Any, Any]) -> None:
        if self.dealt:
            s.cards.adopt(self.dealt)
        else:
            draws = s.chance.draws
            s.chance.reseed(self.seed)
            s.cards.imagine(self.seat, lambda: game.plausible(s))
            s.chance.draws = draws  # nothing was rolled at the table
            self.dealt = s.cards.copy(s.chance.copy())
        if s.log is not None:
            s.log = [entry.known_only_to(s.cards.observer(self.seat), s.cards) for entry in s.log]


class BeginRollout(Act):
    """No one watches from here on, so no secret needs keeping."""

    def apply(self, game: Game[Any], s: State[Any, Any]) -> None:
        s.in_rollout = True
