"""What each word of the card language is worth to a bot, in coins. `kibitz.abilities` adds them up."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from statistics import fmean

from kibitz.abilities import Phrase, Use, walk
from kibitz.engine import Face, Seat
from kibitz.titles.traders.bots import routes
from kibitz.titles.traders.bots.style import NORMAL
from kibitz.titles.traders.rules import effects as do
from kibitz.titles.traders.rules import events, production
from kibitz.titles.traders.rules import quantities as q
from kibitz.titles.traders.rules.state import Machine, MachineId, TradersState
from kibitz.titles.traders.schema import terms
from kibitz.titles.traders.schema.components import Components

ROUNDS_A_CONTRACT = 3  # what an ordinary machine takes
CUBE = 0.12  # what a cube aboard is worth, in ordinary contracts
# What a point of each adds to a machine's earnings, or takes from its rivals'.
ATTACK, RANGE, DEFENCE, LIFE, SPEED, CAPACITY = 0.035, 0.03, 0.018, 0.01, 0.15, 0.1
NEAR = 0.15  # the chance that a cube in a city goes to a machine that stands there


@lru_cache(maxsize=16)
def ordinary_pay(content: Components) -> dict[int, float]:
    rows = content.contracts.values()
    return {epoch: fmean(row.reward for row in rows if row.epoch == epoch) for epoch in terms.EPOCHS}


class Appraisal:
    """One seat's opinion of a position."""

    def __init__(self, s: TradersState, me: Seat, rounds_left: float | None = None) -> None:
        self.s, self.me, self.pay = s, me, ordinary_pay(s.content)[s.epoch]
        contracts = len(s.board) + sum(map(len, s.contract_decks.values()))
        self.rounds_left = rounds_left or max(1.0, contracts * ROUNDS_A_CONTRACT / s.players)
        self.income = self.pay / ROUNDS_A_CONTRACT * self.rounds_left  # of a machine, from now on

    def stake(self, seat: Seat) -> float:
        """What a coin of this player's is to the judge."""
        return 1.0 if seat == self.me else -1 / (self.s.players - 1)

    def cube(self, goods: str) -> float:
        """More if a contract on the board asks for it."""
        wanted = any(terms.count_of(self.s.content.contracts[face].goods, goods) for face in self.s.board)
        return CUBE * self.pay * (1.5 if wanted else 0.5)

    def interest(self, city: Face) -> float:
        """How much nearer the judge's machines are to a city than the rivals' are, from -1 to 1."""
        world = self.s.content.world
        away = world.grid.distance[world.sites[city]]
        nearest = [min([away[each.hex] for each in one.machines], default=99) for one in self.s.traders]
        return sum([self.stake(seat) / (1 + far / 2) for seat, far in enumerate(nearest)])


def _says(use: Use, term: str) -> bool:
    """A quantity's price is not given its terms."""
    return any(isinstance(part, Phrase) and term in part.terms for part in walk(use.ability.does))


# Money and modules


@do.gain.priced
def gain(judge: Appraisal, use: Use, n: int) -> float:
    return judge.stake(use.seat) * n


@do.lose.priced
@do.pay_coins.priced
def lose(judge: Appraisal, use: Use, n: int) -> float:
    return -judge.stake(use.seat) * min(n, judge.s.money(use.seat))


def _paid(judge: Appraisal, payer: Seat, payee: Seat, n: int) -> float:
    return (judge.stake(payee) - judge.stake(payer)) * min(n, judge.s.money(payer))


def _module(judge: Appraisal, seat: Seat) -> float:
    return judge.stake(seat) * 0.6 * terms.PRICES[judge.s.epoch]


do.take_coins.price = lambda judge, use, n, who: _paid(judge, who, use.seat, n)
do.give_coins.price = lambda judge, use, n, who: _paid(judge, use.seat, who, n)
do.gain_module.price = lambda judge, use: _module(judge, use.seat)
do.discard_module.price = do.pay_module.price = lambda judge, use: (
    -_module(judge, use.seat) * bool(judge.s.traders[use.seat].hand)
)
do.new_market.price = lambda judge, use: 0


@q.prices.priced
def prices(judge: Appraisal, use: Use, who: Seat, by: int) -> float:
    purchases = events.buys.often if _says(use, "modules") else 0.05
    return -judge.stake(who) * max(by, -terms.PRICES[judge.s.epoch]) * purchases * judge.rounds_left


# Contracts


def _claim_on(judge: Appraisal, face: Face) -> float:
    """A contract is likeliest to go to those who carry its cubes."""
    contract = judge.s.content.contracts[face]
    aboard = [
        max([sum(map(min, machine.cargo, contract.goods)) for machine in trader.machines], default=0)
        for trader in judge.s.traders
    ]
    return 0.5 * sum([judge.stake(seat) * cubes for seat, cubes in enumerate(aboard)]) / contract.cubes


do.withdraw.price = lambda judge, use, what: -_claim_on(judge, what) * judge.s.content.contracts[what].reward
q.bounty.price = lambda judge, use, what, by: _claim_on(judge, what) * by

q.premium.price = lambda judge, use, where, by: 0.5 * judge.interest(where) * by

# Cities


def _stocked(judge: Appraisal, where: Face, cubes: float, goods: str = terms.ANY) -> float:
    return judge.interest(where) * NEAR * min(cubes, do.MOST_CUBES) * judge.cube(goods)


@do.loss.priced
def loss(judge: Appraisal, use: Use, where: Face, n: int, goods: str) -> float:
    return -_stocked(judge, where, min(n, terms.count_of(judge.s.stock[where], goods)), goods)


@q.output.priced
def output(judge: Appraisal, use: Use, where: Face, by: int) -> float:
    return _stocked(judge, where, max(by, -1) * events.produces.often * judge.rounds_left)


do.windfall.price = lambda judge, use, where, n, resource: _stocked(judge, where, n, resource)
do.overtime.price = lambda judge, use, where, n: _stocked(
    judge, where, (n or 1) * sum(production.output(judge.s, where))
)
do.ruin.price = lambda judge, use, where, goods: loss(judge, use, where, do.MOST_CUBES, goods)
do.upgrade.price = lambda judge, use, where, upgrade: output(judge, use, where, 1)
q.idle.price = lambda judge, use, where, _: output(judge, use, where, -1)
q.closed.price = lambda judge, use, where, _: -0.5 * judge.interest(where) * judge.income

# Cargo


def _laden(judge: Appraisal, seat: Seat, cubes: int, goods: str) -> float:
    return judge.stake(seat) * cubes * judge.cube(goods)


@do.stow.priced
def stow(judge: Appraisal, use: Use, what: MachineId, n: int, resource: Face) -> float:
    return _laden(judge, what[0], min(n, judge.s.machine(*what).room_for(resource)), resource)


@do.spill.priced
def spill(judge: Appraisal, use: Use, what: MachineId, n: int, goods: str) -> float:
    return -_laden(judge, what[0], do.aboard(judge.s, use, what, n, goods), goods)


@do.seize.priced
def seize(judge: Appraisal, use: Use, n: int, goods: str, what: MachineId) -> float:
    cubes = do.seizable(judge.s, use, n, goods, what)
    return _laden(judge, use.you, cubes, goods) - _laden(judge, what[0], cubes, goods)


do.pay_cubes.price = lambda judge, use, n, resource: -_laden(judge, use.you, n, resource)
do.fetch.price = lambda judge, use, n, goods, where: _laden(
    judge, use.you, do.fetchable(judge.s, use, n, goods, where), goods
)
do.drop.price = lambda judge, use, n, goods, where: (
    -_laden(judge, use.you, do.droppable(judge.s, use, n, goods, where), goods)
)

# Machines


@do.hurt.priced
def hurt(judge: Appraisal, use: Use, what: MachineId, n: int) -> float:
    """A wreck loses a round, and a dent brings that nearer."""
    machine = judge.s.machine(*what)
    share = 0 if machine.truce else 1 if n >= machine.lives else 0.6 * n / machine.lives
    return -judge.stake(what[0]) * share * judge.pay / ROUNDS_A_CONTRACT


@do.mend.priced
def mend(judge: Appraisal, use: Use, what: MachineId, n: int) -> float:
    share = min(n, do.wounds(judge.s, use, what)) / judge.s.machine(*what).build.lives
    return judge.stake(what[0]) * 0.3 * share * judge.pay / ROUNDS_A_CONTRACT


@do.relocate.priced
def relocate(judge: Appraisal, use: Use, what: MachineId, where: Face) -> float:
    s, machine = judge.s, judge.s.machine(*what)

    def prospect(placed: Machine) -> float:
        return sum([job.value for job in routes.jobs(s, placed, routes.carrier(s, placed), NORMAL)])

    if not do.can_be_moved(s, use, what, where):
        return 0
    moved = replace(machine, hex=s.content.world.sites[where])
    return judge.stake(what[0]) * (prospect(moved) - prospect(machine))


do.enlist.price = lambda judge, use, what, role: judge.stake(what[0]) * terms.CREW_PRICE


def _share(each: float, armed: bool = False) -> Callable[[Appraisal, Use, MachineId, int], float]:
    """The price of a quantity of which each point adds this share to a machine's earnings."""

    def price(judge: Appraisal, use: Use, what: MachineId, by: int) -> float:
        machine = judge.s.machine(*what)
        # What lasts for a turn is taken for half a round, but its own turn is all of a machine's round.
        whole = 2 if machine is judge.s.acting and not use.ability.permanent else 1
        share = max(-1.0, min(1.0, each * by)) * (bool(machine.build.attack) or not armed)
        return judge.stake(what[0]) * share * whole * judge.income

    return price


q.speed.price = q.power.price = _share(SPEED)
q.capacity.price = _share(CAPACITY)
q.attack.price, q.reach.price = _share(ATTACK, armed=True), _share(RANGE, armed=True)
q.defence.price = q.hidden.price = _share(DEFENCE)
q.disarmed.price = q.silent.price = _share(-0.15, armed=True)
q.grounded.price, q.shuns.price = _share(-1), _share(-0.06)
q.reserved.price = _share(CAPACITY / len(terms.RESOURCES))
q.crane.price = _share(0.02)  # a bot loads with it on the way, but plans no short cut
q.safe.price, q.own_workshop.price, q.crosses.price = _share(0.12), _share(0.03), _share(0.06)


@q.weightless.priced
def weightless(judge: Appraisal, use: Use, what: MachineId, by: int) -> float:
    """An ordinary load grows with the epoch, and is aboard for half of the way."""
    cubes = (judge.s.epoch + 1) / (1 if _says(use, terms.ANY) else len(terms.RESOURCES))
    return _share(SPEED * 0.6 * cubes)(judge, use, what, by)
