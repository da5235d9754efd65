"""Whether modules, crew and captains will pay back.

The contracts that are left are a prize of fixed size, which the players share by how much their machines
can earn. An investment is worth the share that it adds, and so less and less as the game goes on.
"""

from math import inf
from typing import NamedTuple, TypeAlias

from kibitz.engine import Face, Option, Seat
from kibitz.titles.traders.bots import designs
from kibitz.titles.traders.bots.designs import Design, Earnings, Mix
from kibitz.titles.traders.bots.prices import ATTACK, DEFENCE, ordinary_pay
from kibitz.titles.traders.bots.style import Style
from kibitz.titles.traders.rules import market, payment
from kibitz.titles.traders.rules.machines import Build, build, carried_over, supported
from kibitz.titles.traders.rules.movement import kinds_at
from kibitz.titles.traders.rules.state import SETUP, Machine, TradersState
from kibitz.titles.traders.rules.vocabulary import HIRE, RECRUIT
from kibitz.titles.traders.schema import terms

#: Modules that can be bought, with their prices.
Sale: TypeAlias = tuple[tuple[Face, int], ...]

#: By epoch: in the first half of its deck, and in the second.
MIXES: dict[int, tuple[Mix, Mix]] = {
    1: ((0.7, 0.3, 0.0), (0.4, 0.6, 0.0)),
    2: ((0.15, 0.7, 0.15), (0.0, 0.55, 0.45)),
    3: ((0.0, 0.2, 0.8), (0.0, 0.05, 0.95)),
}
LATER = 0.25  # how much of the next epoch's prize is won with what is bought now
SPOKEN_FOR = 0.8  # contracts for each player that are under way, and that no purchase will affect
GAMBLE = 2.0  # how many times its price a module must return, to be worth a new deal in hope of it
MOST_BUDGET = 40
OUTFIT = 20  # about what a new machine needs in modules, to be of use


class MarketShare(NamedTuple):
    """A player's part in the race."""

    mix: Mix
    stake: float  # the money still to be won, as far as it counts for investing
    mine: float  # the merit of the player's machines
    others: float
    pay: float  # of an ordinary contract

    def gain(self, merit: float) -> float:
        """The money that so much more merit is worth."""
        total = self.mine + self.others
        return self.stake * ((self.mine + merit) / (total + merit) - self.mine / total)


class Investment(NamedTuple):
    profit: float
    design: Design


def mix_of(s: TradersState) -> Mix:
    return MIXES[s.epoch][2 * len(s.contract_decks[s.epoch]) < s.players * s.settings.contracts_per_player]


def earnings_of(s: TradersState, kind: Face, mix: Mix, among: tuple[Face, ...] = ()) -> Earnings:
    ocean = s.settings.ships_cross_ocean
    lacking = designs.out_of_reach(s.content, kind, ocean, tuple([town.makes for town in s.towns.values()]))
    return designs.earnings(s.content, kind, ocean, mix, among, lacking)


def fleet_merit(s: TradersState, seat: Seat, mix: Mix, style: Style) -> float:
    """Further machines count for less, as they are after the same cubes and contracts."""
    merits = [
        designs.merit(earnings_of(s, m.build.kind, mix), m.build.modules) for m in s.traders[seat].machines
    ]
    best = max(merits, default=0.0)
    return best + style.captains * (sum(merits) - best)


def prize_left(s: TradersState, later: float) -> float:
    pay, rows = ordinary_pay(s.content), s.content.contracts
    prize = sum([rows[face].reward for face in s.board]) + len(s.contract_decks[s.epoch]) * pay[s.epoch]
    for epoch in terms.EPOCHS[s.epoch :]:
        prize += len(s.contract_decks[epoch]) * pay[epoch] * later ** (epoch - s.epoch)
    return prize


def market_share(s: TradersState, seat: Seat, style: Style) -> MarketShare:
    mix = mix_of(s)
    merits = [fleet_merit(s, each, mix, style) for each in s.seats]
    mine = merits.pop(seat)
    others = sum([max(merit, mine, 0.2) for merit in merits])  # those behind will catch up
    at_their_cost = s.players / (s.players - 1)
    pay = ordinary_pay(s.content)[s.epoch]
    open_prize = max(pay / 2, prize_left(s, LATER) - SPOKEN_FOR * s.players * pay)
    return MarketShare(mix, open_prize * style.payback * at_their_cost, mine, others, pay)


def asking_price(s: TradersState, module: Face) -> int:
    """What a bot offers for a module in another's hand: less than its price, more than its trade-in."""
    return (4 * s.content.modules[module].cost + 4) // 5


def scrap(s: TradersState, seat: Seat, needed: tuple[Face, ...] = ()) -> int:
    """What the modules of past epochs in a hand would fetch, but for those that are needed."""
    rows, hand = s.content.modules, terms.less(s.traders[seat].hand, needed)
    return sum([payment.worth(s, module) for module in hand if rows[module].epoch < s.epoch])


def budget(s: TradersState, seat: Seat) -> int:
    return s.money(seat) + scrap(s, seat)


def outlay(s: TradersState, seat: Seat, design: Design) -> float:
    """What a design costs after trade-ins. It cannot be paid for with its own modules."""
    owed = design.cost and design.cost - scrap(s, seat, design.modules)
    return max(0.5 * design.cost, owed) if owed <= s.money(seat) else inf


def for_sale(s: TradersState, seat: Seat, style: Style) -> Sale:
    """The market, and while no offer has been made in this turn, the other players' hands."""
    rows = s.content.modules
    sale = market.price_list(s, seat)
    if style.haggles and s.phase != SETUP and s.offers_made == 0 < s.settings.offers_per_turn:
        for other, trader in enumerate(s.traders):
            if other != seat:
                sale += [
                    (module, asking_price(s, module)) for module in trader.hand if not rows[module].basic
                ]
    return tuple(sorted(sale if style.fights else [each for each in sale if not rows[each[0]].attack]))


def ladder(
    s: TradersState,
    made: Build,
    kind: Face,
    hand: tuple[Face, ...],
    sale: Sale,
    budget: int,
    among: tuple[Face, ...] = (),
) -> tuple[Design, ...]:
    """The designs of one type that a machine could be rebuilt to: for any work, or `among` some contracts."""
    fitted = made.modules
    if kind != made.kind:
        fitted = supported(s.content, kind, carried_over(s.content, kind, fitted))
        hand = terms.including(hand, *terms.less(made.modules, fitted))
    rows, budget = s.content.modules, min(MOST_BUDGET, budget - budget % (5 if budget < 20 else 10))
    hand = tuple([module for module in hand if kind in rows[module].fits])
    sale = tuple([offer for offer in sale if offer[1] <= budget and kind in rows[offer[0]].fits])
    earnings = earnings_of(s, kind, mix_of(s), among)
    return designs.in_work(earnings, designs.ladder(earnings, fitted, hand, sale, budget), s.board)


def refit(
    s: TradersState, machine: Machine, share: MarketShare, style: Style, kinds: list[Face]
) -> Investment:
    """The most profitable rebuild of a machine, buying what it takes."""
    seat, made = machine.owner, machine.build
    trader, earnings = s.traders[seat], earnings_of(s, made.kind, share.mix)
    as_it_is = Design(made.kind, made.modules, designs.merit(earnings, made.modules), 0, ())
    now = designs.in_work(earnings, (as_it_is,), s.board)[0].merit
    weight = 1 if len(trader.machines) == 1 else (1 + style.captains) / 2
    sale, means = for_sale(s, seat, style), budget(s, seat)
    best = Investment(0.0, as_it_is)
    for kind in kinds:
        for design in ladder(s, made, kind, trader.hand, sale, means):
            gain = share.gain(weight * (design.merit - now))
            if gain > best.profit and (profit := gain - outlay(s, seat, design)) > best.profit:
                best = Investment(profit, design)
    return best


def from_the_hand(s: TradersState, made: Build, kinds: list[Face], hand: tuple[Face, ...]) -> Design:
    """The best design that needs no purchase."""
    rungs = [design for kind in kinds for design in ladder(s, made, kind, hand, (), 0)]
    return max(rungs, key=lambda design: design.merit)


def hiring(s: TradersState, machine: Machine, share: MarketShare) -> Option | None:
    """A mechanic or a soldier for a free berth, whichever earns more than the wage."""
    made = machine.build
    earnings, free = earnings_of(s, made.kind, share.mix), made.berths - len(made.crew)
    now = designs.merit(earnings, made.modules, -free)
    fighting = DEFENCE + (2 * ATTACK if made.attack else 0)
    merits = {
        terms.MECHANIC: designs.merit(earnings, made.modules, 1 - free),
        terms.SOLDIER: designs.merit(earnings, made.modules, -free, fighting),
    }
    role = max(merits, key=merits.__getitem__)
    return HIRE[role] if share.gain(merits[role] - now) > payment.price_of(s, machine.owner, role) else None


def recruiting(s: TradersState, machine: Machine, share: MarketShare, style: Style) -> tuple[float, Option]:
    """The profit of the best new machine, fitted out with what money and modules are left."""
    seat, price = machine.owner, payment.price_of(s, machine.owner, terms.CAPTAIN)
    trader, sale = s.traders[seat], for_sale(s, seat, style)
    weight = style.captains ** len(trader.machines)
    budget, best = max(0, s.money(seat) - price), (0.0, RECRUIT[machine.build.kind])
    if share.gain(weight * share.mine / len(trader.machines)) < price + OUTFIT or budget < OUTFIT // 2:
        return best
    for kind in kinds_at(s, machine.hex):
        for design in ladder(s, build(s.content, kind), kind, trader.hand, sale, budget):
            if (profit := share.gain(weight * design.merit) - price - design.cost) > best[0]:
                best = profit, RECRUIT[kind]
    return best


def wants_new_deal(s: TradersState, machine: Machine, share: MarketShare, jobless: bool) -> bool:
    """With nothing worth buying on sale: whether it has no work, or a good drive would pay twice over."""
    made, price = machine.build, terms.PRICES[s.epoch]
    outdated = any(s.content.modules[module].epoch < s.epoch for module in made.modules)
    has_place = outdated or len(made.modules) < s.content.frames[made.kind].slots
    if not has_place or s.money(machine.owner) < price + terms.REDEAL_PRICE or not market.supplying_epoch(s):
        return False
    earnings = earnings_of(s, made.kind, share.mix)
    speed, capacity, _ = designs.figures(s.content, made.kind, made.modules)
    hope = max(earnings[speed + s.epoch + 1, capacity], earnings[speed, capacity + s.epoch])
    return jobless or share.gain(hope - earnings[speed, capacity]) > GAMBLE * price + terms.REDEAL_PRICE


def favours_a_long_game(s: TradersState, seat: Seat, style: Style) -> bool:
    """Whether a spent contract should go back into its deck: the best fleet is likeliest to get it."""
    mix = mix_of(s)
    merits = [fleet_merit(s, each, mix, style) for each in s.seats]
    return s.epoch < terms.LAST_EPOCH and merits[seat] == max(merits)
