"""A turn (TR-17, TR-18). The engine's calls are short: each is one action, or one change of turn."""

from kibitz.abilities import new_turn, notice, settle
from kibitz.engine import Ask, Option, Play
from kibitz.titles.traders.rules import (
    cargo,
    combat,
    contracts,
    ending,
    event_cards,
    events,
    hiring,
    market,
    movement,
    payment,
    powers,
    production,
    setup,
    trade,
    workshop,
)
from kibitz.titles.traders.rules.licences import recount
from kibitz.titles.traders.rules.state import (
    LOGISTICS,
    MARKET,
    PRODUCTION,
    SETUP,
    Activation,
    Machine,
    TradersState,
)
from kibitz.titles.traders.rules.vocabulary import ACTIVATE, ASK_ACTION, END_TURN, REBUILD


def play(s: TradersState) -> Play[None]:
    """The next stretch of the game."""
    if s.phase == SETUP:
        return setup.outfit(s, s.activation) if s.activation else setup.settle(s)
    return take_action(s)


def begin_turn(s: TradersState) -> Play[None]:
    """TR-17: production, and then logistics begins. A machine in repair misses it (TR-34)."""
    s.turns += 1
    s.redealt, s.offers_made = False, 0
    s.phase = PRODUCTION
    new_turn(s)
    if s.delayed:
        yield from event_cards.catch_up(s)
    recount(s)
    production.produce(s)
    notice(s, events.turn_starts, s.active)
    if s.abilities.woken:
        yield from settle(s)
    s.phase = LOGISTICS
    for machine in s.traders[s.active].machines:
        machine.waiting, machine.activated = machine.lives > 0, False
    _activate_lone_machine(s)


def end_turn(s: TradersState) -> Play[None]:
    """TR-17: maintenance and the market, and then the next player's turn."""
    s.activation = None
    for machine in s.traders[s.active].machines:
        machine.waiting = False
    notice(s, events.turn_ends, s.active)
    if s.abilities.woken:
        yield from settle(s)
    combat.maintain(s)
    yield from contracts.refill_board(s)
    if s.abilities.woken:
        s.phase = MARKET
        yield from settle(s)
    if s.ends_round:
        ending.after_round(s)
    s.pass_turn()
    yield from begin_turn(s)


def activate(s: TradersState, machine: Machine) -> None:
    """TR-18: each machine once, in any order. The one before it is finished for this turn."""
    machine.waiting, machine.activated = False, True
    s.activation = Activation(machine.number)


def _activate_lone_machine(s: TradersState) -> None:
    """With one machine left there is no order to choose."""
    waiting = [machine for machine in s.traders[s.active].machines if machine.waiting]
    if len(waiting) == 1:
        activate(s, waiting[0])


def actions(s: TradersState, machine: Machine | None) -> list[Option]:
    """All that the active player may do now, with the acting machine and without it."""
    funds, activation = payment.funds(s, s.active), s.activation
    options = [END_TURN[()]]
    if machine and activation:
        city = s.city_of(machine)
        if city:
            options += contracts.deliveries(s, machine, city)
            options += hiring.options(s, machine, funds)
        if workshop.may_rebuild(s, machine, activation):
            options.append(REBUILD[()])
        if s.content.has_sentences:
            options += powers.ready(s, machine)
        if machine.build.attack or activation.wreck:
            options += combat.options(s, machine, activation)
        options += cargo.options(s, machine, activation)
        options += movement.moves(s, machine, activation)
    for other in s.traders[s.active].machines:
        if other.waiting:
            options.append(ACTIVATE[other.number])
    options += market.options(s, funds)
    options += trade.options(s, machine)
    return options


def take_action(s: TradersState) -> Play[None]:
    """TR-18, TR-26, TR-30: one action of the logistics phase."""
    if s.phase == PRODUCTION:
        yield from begin_turn(s)
    recount(s)
    machine, activation = s.acting, s.activation
    option = yield Ask(s.active, ASK_ACTION, actions(s, machine))
    match option:
        case ("end-turn",):
            yield from end_turn(s)
        case ("activate", number):
            activate(s, s.machine(s.active, number))
        case ("buy", module):
            yield from market.buy(s, module)
        case ("redeal",):
            yield from market.redeal(s)
        case ("offer" | "barter", *partner):
            yield from trade.negotiate(s, *partner)
        case _:
            assert machine and activation
            yield from operate(s, machine, activation, option)
    if s.abilities.woken:
        recount(s)
        yield from settle(s)
    if (machine := s.acting) and not machine.lives:
        s.activation = None


def operate(s: TradersState, machine: Machine, activation: Activation, option: Option) -> Play[None]:
    """An action of the acting machine."""
    activation.acted = True
    match option:
        case ("move", goal):
            movement.move(s, machine, activation, goal)
        case ("load", resource):
            cargo.load(s, machine, activation, resource)
        case ("unload", resource):
            cargo.unload(s, machine, activation, resource)
        case ("dump", resource):
            cargo.dump(s, machine, activation, resource)
        case ("hand-over", number, resource):
            cargo.hand_over(s, machine, activation, number, resource)
        case ("take-over", number, resource):
            cargo.take_over(s, machine, activation, number, resource)
        case ("deliver", contract):
            yield from contracts.deliver(s, machine, contract)
        case ("attack", owner, number):
            combat.attack(s, machine, activation, s.machine(owner, number))
        case ("plunder",):
            yield from combat.plunder(s, machine, activation)
        case ("hire", role):
            yield from hiring.hire(s, machine, role)
        case ("recruit", kind):
            yield from hiring.recruit(s, machine, kind)
        case ("use", *_):
            yield from powers.use_power(s, machine, option)
        case ("rebuild",):
            yield from workshop.rebuild(s, machine, activation)
            _activate_lone_machine(s)
