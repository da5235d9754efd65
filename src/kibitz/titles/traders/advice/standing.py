"""How an unfinished game stands."""

from math import exp

from kibitz.titles.traders.advice import investing, routes
from kibitz.titles.traders.advice.style import NORMAL
from kibitz.titles.traders.state import Machine, Table

LUCK = 0.1  # how much of the prize that is left may go either way
UNDER_WAY = 0.7  # how surely a machine's next job is its own
CUBE = 0.06  # what a cube aboard is worth besides, in ordinary contracts


def chances(s: Table) -> list[float]:
    """Each seat's chance to win: by its money, its jobs under way, and its fleet's share of what is left."""
    mix, prize = investing.mix_of(s), investing.prize_left(s, later=1.0)
    merits = [investing.fleet_merit(s, seat, mix, NORMAL) + 0.1 for seat in s.seats]
    pay = investing.ordinary_pay(s.content)[s.epoch]
    hopes = [
        s.money(seat)
        + sum([_under_way(s, machine, pay) for machine in trader.machines])
        + prize * merits[seat] / sum(merits)
        for seat, trader in enumerate(s.traders)
    ]
    weights = [exp((hope - max(hopes)) / (pay / 2 + LUCK * prize)) for hope in hopes]
    return [weight / sum(weights) for weight in weights]


def _under_way(s: Table, machine: Machine, pay: float) -> float:
    """What a machine earns in its next turns: its job's prize if it is near, and less the further it is."""
    worth = CUBE * pay * sum(machine.cargo)
    for job in routes.jobs(s, machine, routes.rider(s, machine), NORMAL):
        turns = job.turns + routes.BETWEEN_JOBS
        worth += UNDER_WAY * job.value * turns * 0.7 ** (job.turns + (not machine.lives))
    return worth
