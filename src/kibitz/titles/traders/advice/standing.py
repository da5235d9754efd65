"""How an unfinished game stands."""

from math import exp

from kibitz.titles.traders.advice import investing, routes
from kibitz.titles.traders.advice.style import NORMAL
from kibitz.titles.traders.state import Machine, Table

LUCK = 0.1  # how much of the prize that is left may go either way
UNDER_WAY = 0.85  # how surely a machine's next job is its own
# In ordinary contracts: what a machine earns in a turn, what it loses with no job, and a cube aboard.
A_TURN, IDLE, CUBE = 0.35, 0.4, 0.03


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
    """The prize of a machine's job, less what it could earn in the turns that the job will still take."""
    worth = -IDLE * pay
    for job in routes.jobs(s, machine, routes.rider(s, machine), NORMAL):
        expected = job.value * (job.turns + routes.BETWEEN_JOBS)
        worth = max(worth, UNDER_WAY * expected - A_TURN * pay * job.turns)
    return worth + pay * (CUBE * sum(machine.cargo) - A_TURN * (not machine.lives))
