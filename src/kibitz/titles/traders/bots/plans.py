"""Whole journeys and refits for the search to compare, each rehearsed on a copy of the table."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from kibitz.bots import Plan
from kibitz.engine import Ask, Face, Option
from kibitz.titles.traders.bots import designs, driving, investing, routes
from kibitz.titles.traders.bots.policy import decide
from kibitz.titles.traders.bots.style import HOARDING, NORMAL, RASH, TRAVELLING_LIGHT, Style
from kibitz.titles.traders.rules import market, payment, turn, workshop
from kibitz.titles.traders.rules import vocabulary as v
from kibitz.titles.traders.rules.state import Activation, Machine, TradersState
from kibitz.titles.traders.schema.rows import Contract

HAULING = {verb.name for verb in (v.LOAD, v.UNLOAD, v.DUMP, v.MOVE)}
JOBS, REFITS = 4, 2
WORTH_A_TRY = 0.3  # the least value of a job that is searched, as a share of the best one's


def candidates(s: TradersState, ask: Ask, style: Style = NORMAL) -> list[Plan]:
    """What the style would do now; and if that is to travel on or to stop, other journeys and refits."""
    machine, activation, usual = s.acting, s.activation, decide(s, ask, style)
    plans: list[Plan] = [(usual,)]
    if machine and activation and ask.prompt is v.ASK_ACTION:
        hauling = usual[0] in HAULING
        if hauling:
            plans = _journeys(s, machine, activation, style)
        if (hauling or usual == v.END_TURN[()]) and v.REBUILD[()] in ask.options:
            plans += _refits(s, machine)
    return plans


def _copy(s: TradersState) -> TradersState:
    rehearsal = s.copy()
    rehearsal.log = None
    return rehearsal


def _journeys(s: TradersState, machine: Machine, activation: Activation, usual: Style) -> list[Plan]:
    """The usual way first, then the ways to other jobs, and to the best one with other loads."""
    found = routes.jobs(s, machine, routes.carrier(s, machine, activation.spent), RASH, JOBS)
    trials = [(job, usual) for job in found if job.value >= WORTH_A_TRY * found[0].value]
    trials += [(job, style) for job in found[:1] for style in (HOARDING, TRAVELLING_LIGHT, RASH)]
    plans = {}
    for contract, style in [(None, usual), *[(job.contract, style) for job, style in trials]]:
        if plan := tuple(_haul(_copy(s), contract, style)):
            plans[plan] = True
    first = next(iter(plans))
    return [first, *[plan for plan in plans if plan[: len(first)] != first]]


def _haul(s: TradersState, contract: Contract | None, style: Style) -> Iterator[Option]:
    """Load and move for a contract, or with none as the bot likes, until something else is to be done."""
    machine, activation = s.acting, s.activation
    assert machine and activation
    while True:
        options = turn.actions(s, machine)
        if contract is None:
            option = decide(s, Ask(s.active, v.ASK_ACTION, options), style)
        else:
            wanted = _for_contract(s, machine, contract, style)
            option = next((wish for wish in wanted if wish in options), v.END_TURN[()])
        if option[0] not in HAULING:
            return
        yield option
        next(turn.operate(s, machine, activation, option), None)


def _for_contract(s: TradersState, machine: Machine, contract: Contract, style: Style) -> Iterator[Option]:
    assert s.activation
    who = routes.carrier(s, machine, s.activation.spent)
    job = next(iter(routes.jobs(s, machine, who, style, among=(contract.id,))), None)
    return chain(
        [v.DELIVER[contract.id]],
        driving.handling(s, machine, who, job, style),
        driving.travel(s, machine, s.activation, who, job, style),
    )


def _refits(s: TradersState, machine: Machine) -> list[Plan]:
    """Rebuilds for the contracts that are posted now, where `normal` builds for an epoch's usual ones."""
    made, rows, who = machine.build, s.content.modules, routes.carrier(s, machine)
    posted = [s.content.contracts[face] for face in s.board]

    def within_reach(speed: int, capacity: int) -> int:
        refitted = who._replace(speed=speed, capacity=capacity)
        return sum([row.reward for row in posted if routes.can_fulfil(s.content, refitted, row)])

    reached = within_reach(made.speed, made.capacity)
    if reached == within_reach(99, 99):
        return []
    earnings = investing.earnings_of(s, made.kind, investing.mix_of(s), s.board)
    hand = tuple([module for module in s.traders[machine.owner].hand if made.kind in rows[module].fits])
    budget = min(investing.MOST_BUDGET, s.money(machine.owner))
    priced = market.price_list(s, machine.owner)
    sale = tuple(
        [(face, price) for face, price in priced if price <= budget and made.kind in rows[face].fits]
    )
    plans = []
    for design in designs.ladder(earnings, made.modules, hand, sale, budget):
        speed, capacity, _ = designs.figures(s.content, made.kind, design.modules)
        if within_reach(speed - 1, capacity) > reached:  # and not at a crawl
            reached = within_reach(speed - 1, capacity)
            steps = workshop.steps_to(s.content, machine, made.kind, design.modules)
            plans.append((*_purchases(_copy(s), design.bought), v.REBUILD[()], *steps))
    return plans[:REFITS]


def _purchases(s: TradersState, modules: tuple[Face, ...]) -> Iterator[Option]:
    """The choices that buy these modules with money. Nothing is drawn, so the decks tell nothing."""
    for module in modules:
        price = payment.price_of(s, s.active, module)
        steps, paying = payment.proposal(s, s.active, price), payment.pay(s, module)
        yield from (v.BUY[module], *steps)
        next(paying)
        with suppress(StopIteration):
            for step in steps:
                paying.send(step)
