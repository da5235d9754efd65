"""What modules would do for a machine, before they are bought or a rebuild is confirmed (TR-22)."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kibitz.engine import DONE, Face, Match, Option, Seat, cached_property
from kibitz.titles.traders.rules import workshop
from kibitz.titles.traders.rules.machines import Build, build, has_room, supported
from kibitz.titles.traders.rules.state import SETUP, Machine, TradersState
from kibitz.titles.traders.rules.vocabulary import DISMISS, FIT
from kibitz.titles.traders.schema.components import Components
from kibitz.titles.traders.schema.terms import SPINE, including, less


class Span(NamedTuple):
    """A figure, which may still depend on who of the crew is dismissed."""

    low: int
    high: int


@dataclass(frozen=True)
class Bench:
    """A machine in the workshop of an imagined match."""

    world: Match
    number: int

    @property
    def s(self) -> TradersState:
        s: TradersState = self.world.state
        return s

    @property
    def machine(self) -> Machine:
        return self.s.machine(self.s.active, self.number)

    @property
    def before(self) -> list[Build]:
        """As it came in, which is known of the acting machine only."""
        return [self.s.rebuild.before] if self.s.rebuild and self.machine is self.s.acting else self.after

    @cached_property
    def outcomes(self) -> list[Machine]:
        """As it would leave now, in each way that the rebuild could be finished."""
        return [s.machine(self.s.active, self.number) for s in _finished(self.world)]

    @property
    def after(self) -> list[Build]:
        return [machine.build for machine in self.outcomes]

    @property
    def loose(self) -> tuple[Face, ...]:
        """Tops and legs without a spine, which would go to the hand."""
        return less(self.machine.build.modules, self.after[0].modules)

    @property
    def hazards(self) -> dict[str, int]:
        """What a player should know before it leaves like this, each with a number."""
        now, best = self.machine, max(self.outcomes, key=lambda machine: machine.speed)
        design = best.build
        found = {
            "cubes-left": sum(now.cargo) - sum(best.cargo),
            "crew-left": len(now.build.crew) - len(design.crew),
        }
        found = {name: count for name, count in found.items() if count}
        if design.speed <= 0:
            return {"immobile": design.speed} | found
        if best.speed <= 0:
            return {"overloaded": sum(best.cargo)} | found
        return {"stalls": design.speed} | found if design.speed <= design.capacity else found

    @cached_property
    def fit_all(self) -> list[Option]:
        """The choices that fit as much of the hand as it takes."""
        world, chosen = self.world.fork(), []
        for module in _spines_first(self.s.content, self.s.traders[self.s.active].hand):
            if (option := FIT[self.number, module]) in world.options:
                world.choose(option)
                chosen.append(option)
        return chosen

    def then(self, option: Option) -> "Bench":
        world = self.world.fork()
        world.choose(option)
        return Bench(world, self.number)


def benches(world: Match) -> list[Bench]:
    """The acting machine, and then those that it may exchange modules with."""
    s: TradersState = world.state
    assert s.acting
    return [Bench(world, machine.number) for machine in (s.acting, *workshop.partners(s, s.acting))]


def _finished(world: Match) -> Iterator[TradersState]:
    """Confirm a rebuild and answer what it then asks. Which cubes stay behind changes no figure."""
    if not world.state.rebuild:
        yield world.state
        return
    answers = [DONE] if DONE in world.options else world.options
    for answer in answers if answers[0][0] == DISMISS.name else answers[:1]:
        branch = world.fork()
        branch.choose(answer)
        yield from _finished(branch)


def tried_on(content: Components, old: Build, modules: Iterable[Face]) -> Build:
    """A machine with as many of these modules added as it has room for."""
    fitted = old.modules
    for module in _spines_first(content, modules):
        if has_room(content, old.kind, fitted, module):
            fitted = including(fitted, module)
    return build(content, old.kind, fitted, old.crew)


def swapped(content: Components, old: Build, face: Face) -> tuple[Face, Build] | None:
    """The module that would make way for this one, and the result: the cheapest, of its own trade if any."""

    def trade(module: Face) -> int:
        row = content.modules[module]
        gifts = [row.attack * 3, row.berths * 3, row.defence * 2, row.capacity, row.power]
        return gifts.index(max(gifts))

    for out in sorted(old.modules, key=lambda out: (trade(out) != trade(face), content.modules[out].cost)):
        rest = less(old.modules, (out,))
        fitted = including(rest, face)
        new = build(content, old.kind, fitted, old.crew)
        loses_nothing = supported(content, old.kind, fitted) == fitted and new.berths >= len(new.crew)
        if has_room(content, old.kind, rest, face) and loses_nothing:
            return out, new
    return None


def planned_builds(s: TradersState, seat: Seat) -> tuple[Build, ...]:
    """A player's machines, to judge a purchase by. In set-up the hand is as good as fitted."""
    trader = s.traders[seat]
    pending = trader.hand if s.phase == SETUP else ()
    return tuple(tried_on(s.content, machine.build, pending) for machine in trader.machines)


def gauges(old: Sequence[Build], new: Sequence[Build]) -> list[tuple[str, Span, Span]]:
    """Each figure by name, before and after. Arms and berths are left out if it has none either way."""

    def read(design: Build) -> dict[str, int]:
        return {
            "speed": design.speed,
            "full-speed": design.speed - design.capacity,
            "capacity": design.capacity,
            "lives": design.lives,
            "attack": max(design.attack, default=0),
            "defence": design.defence,
            "crew": design.berths,
        }

    def spans(designs: Sequence[Build]) -> dict[str, Span]:
        rows = [read(design) for design in designs]
        return {n: Span(min(row[n] for row in rows), max(row[n] for row in rows)) for n in rows[0]}

    before, after = spans(old), spans(new)
    optional = ("attack", "defence", "crew")
    return [(n, before[n], after[n]) for n in before if n not in optional or any(before[n] + after[n])]


def _spines_first(content: Components, modules: Iterable[Face]) -> list[Face]:
    """TR-8: a walker's tops and legs need spines to hang on."""
    return sorted(modules, key=lambda module: content.modules[module].layer != SPINE)
