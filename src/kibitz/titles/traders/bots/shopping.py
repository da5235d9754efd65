"""What a bot does in a city besides loading: buy, hire and rebuild."""

from collections.abc import Iterator
from dataclasses import replace

from kibitz.engine import Face, Option
from kibitz.titles.traders.bots import investing, offers, retooling, routes
from kibitz.titles.traders.bots.investing import Investment, MarketShare
from kibitz.titles.traders.bots.routes import Job
from kibitz.titles.traders.bots.style import Style
from kibitz.titles.traders.rules import vocabulary as v
from kibitz.titles.traders.rules import workshop
from kibitz.titles.traders.rules.movement import kinds_at
from kibitz.titles.traders.rules.state import SETUP, Activation, Machine, Offer, Rebuild, TradersState
from kibitz.titles.traders.schema.terms import CREW_PRICE, PRICES, including, less

HASTE = 2.0  # a lost turn counts for more than its earnings, as a later stop may lose less
LEAST_PROFIT = 1.0
HOPE = 0.15  # what one more module may add to a machine's earnings


def errands(
    s: TradersState, machine: Machine, activation: Activation, job: Job | None, style: Style
) -> Iterator[Option]:
    """Whatever pays back here, in spite of the steps that a rebuild would cost."""
    seat, made, city = machine.owner, machine.build, s.city_of(machine)
    trader, money, decent = s.traders[seat], s.money(seat), retooling.is_decent(s, job)
    if not city or (decent and money < CREW_PRICE and not trader.hand):
        return
    share = investing.market_share(s, seat, style)
    if len(made.crew) < made.berths and (wage := investing.hiring(s, machine, share)):
        yield wage
    unspent = _unspent(machine, activation)
    delay = HASTE * unspent * job.value if job else 0.0
    plan = None
    if workshop.may_rebuild(s, machine, activation) and (
        not decent or _is_promising(s, machine, share, delay)
    ):
        plan = _plan(s, machine, unspent, job, share, style)
    if unspent < 1 and len(trader.machines) < s.settings.max_captains and money >= s.settings.captain_price:
        profit, recruit = investing.recruiting(s, machine, share, style)
        if profit > max(LEAST_PROFIT, plan.profit if plan else 0):
            yield recruit
    if plan and plan.profit > LEAST_PROFIT + delay:
        if not decent or retooling.has_work(s, machine, plan.design):
            yield from carry_out(s, machine, plan, style)
    elif plan and delay < 2 and not s.redealt and investing.wants_new_deal(s, machine, share, not job):
        yield v.REDEAL[()]


def _unspent(machine: Machine, activation: Activation) -> float:
    """The share of its move that a rebuild would cost it."""
    return max(0, machine.speed - activation.spent) / max(1, machine.speed)


def _plan(
    s: TradersState, machine: Machine, unspent: float, job: Job | None, share: MarketShare, style: Style
) -> Investment:
    """The best rebuild here. A machine that has work changes its type only when that costs little."""
    seat, kinds = machine.owner, kinds_at(s, machine.hex)
    if not retooling.is_decent(s, job) and retooling.is_idle(s, machine):
        sale = investing.for_sale(s, seat, style)
        return retooling.refit(s, machine, kinds, s.traders[seat].hand, sale, style)
    if job and (unspent >= 0.5 or s.money(seat) < 2 * PRICES[1] or _is_committed(s, machine)):
        kinds = [machine.build.kind]
    return investing.refit(s, machine, share, style, kinds)


def _is_promising(s: TradersState, machine: Machine, share: MarketShare, delay: float) -> bool:
    """Whether a rebuild might pay, if all that is in the hand or can be bought were as good as one hopes."""
    seat = machine.owner
    means = len(s.traders[seat].hand) + min(3, s.money(seat) // PRICES[1])
    hope = share.gain(HOPE * means * max(share.mine, share.others / (s.players - 1)))
    return hope > delay + (LEAST_PROFIT if s.traders[seat].hand else PRICES[1])


def _is_committed(s: TradersState, machine: Machine) -> bool:
    """Whether a change of type would lose it a module of this epoch."""
    rows = [s.content.modules[module] for module in machine.build.modules]
    return any(row.epoch >= s.epoch and len(row.fits) == 1 for row in rows)


def carry_out(s: TradersState, machine: Machine, plan: Investment, style: Style) -> Iterator[Option]:
    """Get each module, from a player who would sell it or else from the market, and then rebuild.

    Basic modules come last, as each other purchase turns up a card that may be better.
    """
    for module in sorted(plan.design.bought, key=lambda module: s.content.modules[module].basic):
        if not s.offers_made and (bid := _bid(s, module, style)):
            yield v.OFFER[bid.to]
        yield v.BUY[module]
    made, hand = machine.build, s.traders[machine.owner].hand
    if not plan.design.bought or investing.from_the_hand(s, made, [made.kind], hand).modules != made.modules:
        yield v.REBUILD[()]


def spare_modules(s: TradersState, item: Face, style: Style) -> tuple[Face, ...]:
    """The modules in hand that may go to pay for an item: older or unlike it, and no part of the plan."""
    rows, machine, activation = s.content.modules, s.acting, s.activation
    if item not in rows or not machine or not activation:
        return ()
    spare = tuple(
        module
        for module in s.traders[machine.owner].hand
        if rows[module].epoch < s.epoch or set(rows[module].fits).isdisjoint(rows[item].fits)
    )
    if spare:
        job = next(iter(routes.jobs(s, machine, routes.carrier(s, machine, activation.spent), style)), None)
        share = investing.market_share(s, machine.owner, style)
        design = _plan(s, machine, _unspent(machine, activation), job, share, style).design
        spare = less(spare, less(design.modules, machine.build.modules))
    return spare


def next_in_workshop(s: TradersState, machine: Machine, job: Rebuild, style: Style) -> list[Option]:
    """The choices that are left to reach the best design, which is the same at each step on the way."""
    hand = less(including(s.traders[machine.owner].hand, *machine.build.modules), job.before.modules)
    kinds = [machine.build.kind] if s.phase == SETUP or job.changed else kinds_at(s, machine.hex)
    if retooling.is_idle(s, before := replace(machine, build=job.before)):
        design = retooling.refit(s, before, kinds, hand, (), style).design
    else:
        design = investing.from_the_hand(s, job.before, kinds, hand)
    return workshop.steps_to(s.content, machine, design.kind, design.modules)


def _bid(s: TradersState, module: Face, style: Style) -> Offer | None:
    bids = (offers.bid_for_module(s, module, seat, style) for seat in s.seats if seat != s.active)
    return next(filter(None, bids), None)


def barter(s: TradersState, machine: Machine, style: Style) -> Iterator[Option]:
    """Once a turn, offer to buy cubes from a rival on the same hex."""
    if not s.offers_made:
        for trader in s.traders:
            for theirs in trader.machines:
                near = theirs.hex == machine.hex and theirs.owner != machine.owner
                if near and any(theirs.cargo) and offers.bid_for_cubes(s, machine, theirs, style):
                    yield v.BARTER[theirs.owner, theirs.number]


def next_term(s: TradersState, machine: Machine, draft: Offer, style: Style) -> Iterator[Option]:
    """Go on with the bid that a bot has begun, or withdraw one that it would not make."""
    if draft.number:
        bid = offers.bid_for_cubes(s, machine, s.machine(draft.to, draft.number), style)
    elif draft.wanted:
        bid = Offer(draft.to, None, wanted=draft.wanted, coins=investing.asking_price(s, draft.wanted[0]))
    else:
        bids = [offers.bid_for_module(s, module, draft.to, style) for module in s.traders[draft.to].hand]
        bid = max(filter(None, bids), key=lambda bid: offers.benefit(s, bid, s.active, style), default=None)
    if bid:
        yield offers.next_term(draft, bid)
    yield v.WITHDRAW[()]
