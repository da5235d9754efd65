"""How a match can be copied although a generator cannot: a snapshot, and the steps since."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from kibitz.engine.acts import Act
from kibitz.engine.opening import Opening
from kibitz.engine.phrases import Option
from kibitz.engine.state import State

Step: TypeAlias = Option | Act


class Past(NamedTuple):
    """Steps in a chain, which forks share."""

    earlier: "Past | None"
    steps: Sequence[Step]


class Snapshot(NamedTuple):
    """The state between two calls of `turn`, never changed, and the steps that led to it."""

    state: State[Any, Any] | None = None  # None stands for the opening
    past: Past | None = None

    def thaw(self, opening: Opening, narrate: bool) -> State[Any, Any]:
        """A state to play on."""
        if self.state is None:
            return opening.lay_out(narrate)
        state = self.state.copy()
        if not narrate:
            state.log = None
        return state

    def after(self, opening: Opening, steps: Sequence[Step], calls: int, narrate: bool) -> "Snapshot":
        """The snapshot once `calls` calls have finished, which takes exactly these steps."""
        state, coming = self.thaw(opening, narrate), iter(steps)
        while state.calls < calls:
            play = opening.turn(state)
            try:
                next(play)
                for step in coming:
                    state.steps += 1
                    if isinstance(step, Option):
                        play.send(step)
                    else:
                        step.apply(opening.game, state)
            except StopIteration:
                state.calls += 1
            else:
                raise RuntimeError("the rules played differently when the same steps were replayed")
        return Snapshot(state, Past(self.past, steps))

    def steps(self) -> list[Step]:
        chunks, past = [], self.past
        while past:
            chunks.append(past.steps)
            past = past.earlier
        return [step for chunk in reversed(chunks) for step in chunk]
