"""A machine that has no work worth doing is rebuilt for the contracts that are posted now."""

from kibitz.engine import Face
from kibitz.titles.traders.bots import designs, investing, routes
from kibitz.titles.traders.bots.designs import Design
from kibitz.titles.traders.bots.investing import Investment, Sale
from kibitz.titles.traders.bots.prices import ordinary_pay
from kibitz.titles.traders.bots.routes import Job
from kibitz.titles.traders.bots.style import RASH, Style
from kibitz.titles.traders.rules.machines import Build
from kibitz.titles.traders.rules.state import Machine, TradersState

PITTANCE = 0.12  # a job that pays less in a turn, in ordinary contracts, is as good as none
TURNS = 3  # for which a design is judged by its first job
LATER = 4  # the most rounds after that, for which it is judged by its merit


def is_decent(s: TradersState, job: Job | None) -> bool:
    return job is not None and job.value >= PITTANCE * ordinary_pay(s.content)[s.epoch]


def first_job(s: TradersState, machine: Machine, design: Build | Design, style: Style) -> Job | None:
    """The decent job that a machine would have if it were built so, and set out from where it is."""
    speed, capacity, _ = designs.figures(s.content, design.kind, design.modules)
    who = routes.carrier(s, machine)._replace(speed=speed, capacity=capacity)
    if design.kind != machine.build.kind:
        who = who._replace(ways=s.content.world.ways(design.kind, ocean=s.settings.ships_cross_ocean))
    return next((job for job in routes.jobs(s, machine, who, style) if is_decent(s, job)), None)


def has_work(s: TradersState, machine: Machine, design: Build | Design) -> bool:
    """Whether the board suits a design. A rival's lead in one race is no reason to rebuild."""
    return first_job(s, machine, design, RASH) is not None


def is_idle(s: TradersState, machine: Machine) -> bool:
    """A new machine is not: it has yet to be fitted out."""
    return bool(machine.build.modules) and not has_work(s, machine, machine.build)


def refit(
    s: TradersState, machine: Machine, kinds: list[Face], hand: tuple[Face, ...], sale: Sale, style: Style
) -> Investment:
    """The rebuild whose first job and later earnings do most to repay it."""
    made, mix, pay = machine.build, investing.mix_of(s), ordinary_pay(s.content)[s.epoch]
    rounds = min(LATER, sum(map(len, s.contract_decks.values())) / s.players)

    def earned(design: Build | Design) -> float:
        job = first_job(s, machine, design, style)
        merit = designs.merit(investing.earnings_of(s, design.kind, mix), design.modules)
        return rounds * merit * pay + (min(job.pay, TURNS * job.value) if job else 0)

    now, budget = earned(made), investing.budget(s, machine.owner)
    plans = [
        Investment(earned(design) - now - investing.outlay(s, machine.owner, design), design)
        for kind in kinds
        for design in investing.ladder(s, made, kind, hand, sale, budget, among=s.board)
    ]
    return max(plans, key=lambda plan: plan.profit)
