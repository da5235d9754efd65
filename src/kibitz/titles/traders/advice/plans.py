"""Whole journeys for the search to compare, each rehearsed on a copy of the table."""

from collections.abc import Iterator
from itertools import chain

from kibitz.bots.strategy import Plan
from kibitz.engine import Ask, Option
from kibitz.titles.traders import turn
from kibitz.titles.traders import vocabulary as v
from kibitz.titles.traders.advice import driving, routes
from kibitz.titles.traders.advice.style import HOARDING, NORMAL, RASH, TRAVELLING_LIGHT, Style
from kibitz.titles.traders.advice.wishes import decide
from kibitz.titles.traders.rows import Contract
from kibitz.titles.traders.state import Machine, Table

HAULING = {verb.name for verb in (v.LOAD, v.UNLOAD, v.DUMP, v.MOVE)}
JOBS = 4
WORTH_A_TRY = 0.3  # the least value of a job that is searched, as a share of the best one's


def journeys(s: Table, ask: Ask) -> list[Plan]:
    """What `normal` would do now; and if that is to haul, the ways to its other jobs and with other loads."""
    machine, activation, usual = s.acting, s.activation, decide(s, ask, NORMAL)
    if not (machine and activation and ask.prompt is v.ASK_ACTION and usual[0] in HAULING):
        return [(usual,)]
    found = routes.jobs(s, machine, routes.rider(s, machine, activation.spent), RASH, JOBS)
    trials = [(job, NORMAL) for job in found if job.value >= WORTH_A_TRY * found[0].value]
    trials += [(job, style) for job in found[:1] for style in (HOARDING, TRAVELLING_LIGHT, RASH)]
    plans = {}
    for contract, style in [(None, NORMAL), *[(job.contract, style) for job, style in trials]]:
        rehearsal = s.copy()
        rehearsal.log = None
        if plan := tuple(_haul(rehearsal, contract, style)):
            plans[plan] = True
    first = next(iter(plans))
    return [first, *[plan for plan in plans if plan[: len(first)] != first]]


def _haul(s: Table, contract: Contract | None, style: Style) -> Iterator[Option]:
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


def _for_contract(s: Table, machine: Machine, contract: Contract, style: Style) -> Iterator[Option]:
    assert s.activation
    who = routes.rider(s, machine, s.activation.spent)
    (job,) = routes.jobs(s, machine, who, style, among=(contract.id,))
    return chain(
        [v.DELIVER[contract.id]],
        driving.handling(s, machine, who, job, style),
        driving.travel(s, machine, s.activation, who, job, style),
    )
