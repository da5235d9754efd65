"""Rebuilding a machine (TR-22)."""

from kibitz.abilities import notice, total
from kibitz.engine import DONE, Ask, Face, Option, Play, choose
from kibitz.titles.traders.rules import cargo, events
from kibitz.titles.traders.rules import quantities as q
from kibitz.titles.traders.rules import vocabulary as v
from kibitz.titles.traders.rules.licences import recount
from kibitz.titles.traders.rules.machines import build, carried_over, has_room, supported
from kibitz.titles.traders.rules.movement import kinds_at
from kibitz.titles.traders.rules.state import SETUP, Activation, Machine, Rebuild, TradersState
from kibitz.titles.traders.schema.components import Components
from kibitz.titles.traders.schema.terms import SPINE, including, less, without


def may_rebuild(s: TradersState, machine: Machine, activation: Activation) -> bool:
    """TR-22: in a city with a workshop, and in one reading only instead of everything else."""
    in_time = not activation.acted or s.settings.rebuild == "ends-activation"
    anywhere = total(s, q.own_workshop, machine.id) > 0
    return in_time and (anywhere or s.city_of(machine) in s.content.world.workshops)


def partners(s: TradersState, machine: Machine) -> list[Machine]:
    """TR-22: its owner's other machines of its type here, if they could be rebuilt in this turn."""
    return [
        other
        for other in s.traders[machine.owner].machines
        if other is not machine
        and (other.hex, other.build.kind) == (machine.hex, machine.build.kind)
        and (other.waiting or (other.activated and s.settings.rebuild == "ends-activation"))
    ]


def rebuild(s: TradersState, machine: Machine, activation: Activation) -> Play[None]:
    """TR-22: perhaps choose a new type, then move modules through the hand. It ends the activation."""
    s.rebuild = job = Rebuild(machine.build, (machine.number,))
    while (option := (yield Ask(machine.owner, v.ASK_WORKSHOP, _options(s, machine, job)))) != DONE:
        job.changed = True
        if option[0] == v.FRAME.name:
            _change_type(s, machine, option[1])
        else:
            verb, number, module = option
            (_fit if verb == v.FIT.name else _strip)(s, s.machine(machine.owner, number), module)
            job.barred += ((v.STRIP if verb == v.FIT.name else v.FIT)[number, module],)
            if number not in job.numbers:
                job.numbers += (number,)
        recount(s)
    for number in job.numbers:
        yield from _finish(s, s.machine(machine.owner, number), activation)
    s.rebuild = s.activation = None
    for number in job.numbers if s.phase != SETUP else ():
        notice(s, events.is_rebuilt, (machine.owner, number))


def _options(s: TradersState, machine: Machine, job: Rebuild) -> list[Option]:
    options = [DONE]
    if not job.changed and s.phase != SETUP:
        options += [v.FRAME[kind] for kind in kinds_at(s, machine.hex) if kind != machine.build.kind]
    hand = dict.fromkeys(s.traders[machine.owner].hand)
    for each in (machine, *partners(s, machine)):
        kind, fitted = each.build.kind, each.build.modules
        for module in dict.fromkeys(fitted):
            options.append(v.STRIP[each.number, module])
        for module in hand:
            if has_room(s.content, kind, fitted, module):
                options.append(v.FIT[each.number, module])
    return [option for option in options if option not in job.barred] if job.barred else options


def _change_type(s: TradersState, machine: Machine, kind: Face) -> None:
    """TR-22: a new machine is free, and modules that do not fit it go to the hand."""
    for module in less(machine.build.modules, carried_over(s.content, kind, machine.build.modules)):
        _strip(s, machine, module)
    machine.build = build(s.content, kind, machine.build.modules, machine.build.crew)


def _fit(s: TradersState, machine: Machine, module: Face) -> None:
    trader, old = s.traders[machine.owner], machine.build
    trader.hand = without(trader.hand, module)
    machine.build = build(s.content, old.kind, including(old.modules, module), old.crew)
    s.tell(v.FITTED, machine.owner, module, machine.number)


def _strip(s: TradersState, machine: Machine, module: Face) -> None:
    trader, old = s.traders[machine.owner], machine.build
    trader.hand = including(trader.hand, module)
    machine.build = build(s.content, old.kind, without(old.modules, module), old.crew)
    s.tell(v.STRIPPED, machine.owner, module, machine.number)


def _finish(s: TradersState, machine: Machine, activation: Activation) -> Play[None]:
    """TR-8, TR-11, TR-22: what no longer fits is left behind, and the licence is counted anew."""
    seat, modules = machine.owner, machine.build.modules
    for module in less(modules, supported(s.content, machine.build.kind, modules)):
        _strip(s, machine, module)
    while (old := machine.build).berths < len(old.crew):
        extra = len(old.crew) - old.berths
        role = yield from choose(
            seat, v.ASK_DISMISS, v.DISMISS, dict.fromkeys(old.crew), machine.number, extra
        )
        machine.build = build(s.content, old.kind, old.modules, without(old.crew, role))
        s.tell(v.DISMISSED, seat, role)
    recount(s)
    verb, leave = (v.UNLOAD, cargo.unload) if s.city_of(machine) else (v.DUMP, cargo.dump)
    while (extra := machine.stowed - machine.build.capacity) > 0:
        aboard = cargo.present(machine.cargo)
        resource = yield from choose(seat, v.ASK_LEAVE, verb, aboard, machine.number, extra)
        leave(s, machine, activation, resource)
        recount(s)
    new = machine.build
    machine.lives, machine.waiting, machine.activated = new.lives, False, True
    s.tell(v.REBUILT, seat, machine.number, new.kind, new.speed, new.capacity, new.lives)


def steps_to(content: Components, machine: Machine, kind: Face, modules: tuple[Face, ...]) -> list[Option]:
    """The workshop's choices that turn a machine into a sound design, made of its modules and the hand."""
    steps, fitted = [], machine.build.modules
    if kind != machine.build.kind:
        steps, fitted = [v.FRAME[kind]], carried_over(content, kind, fitted)
    spines_first = sorted(less(modules, fitted), key=lambda module: content.modules[module].layer != SPINE)
    steps += [v.STRIP[machine.number, module] for module in less(fitted, modules)]
    steps += [v.FIT[machine.number, module] for module in spines_first]
    return [*steps, DONE]
