"""Offers: what a bot proposes, and what it accepts."""

from dataclasses import replace

from kibitz.engine import Face, Option, Seat
from kibitz.titles.traders.bots import investing, routes
from kibitz.titles.traders.bots.prices import ROUNDS_A_CONTRACT, ordinary_pay
from kibitz.titles.traders.bots.style import Style
from kibitz.titles.traders.rules import market, payment
from kibitz.titles.traders.rules.state import Machine, Offer, TradersState
from kibitz.titles.traders.rules.vocabulary import GIVE_COIN, SEND, WANT_CUBE, WANT_MODULE
from kibitz.titles.traders.schema.terms import NO_GOODS, RESOURCES, Goods, added, including, less

CUBE_PRICE = 2  # in epoch I; it rises with the epoch
JOBS = 3  # that a cargo is tried for


def hand_value(s: TradersState, seat: Seat, hand: tuple[Face, ...], style: Style) -> float:
    """The best machine to be had with these modules and the market, less its cost; and their trade-in."""
    share, money, gains = investing.market_share(s, seat, style), s.money(seat), [0.0]
    sale = tuple(sorted(market.price_list(s, seat)))
    for machine in s.traders[seat].machines:
        rungs = investing.ladder(s, machine.build, machine.build.kind, hand, sale, money)
        gains += [share.gain(rung.merit - rungs[0].merit) - rung.cost for rung in rungs]
    may_still_buy = min(1.0, share.stake / (4 * share.pay))
    return max(gains) + may_still_buy * sum([payment.worth(s, module) for module in hand])


def cargo_value(s: TradersState, machine: Machine, cargo: Goods, style: Style) -> float:
    """What its best job pays beyond the time that it takes. Elsewhere cubes cost nothing but time."""
    laden, wage = replace(machine, cargo=cargo), ordinary_pay(s.content)[s.epoch] / ROUNDS_A_CONTRACT
    found = routes.jobs(s, laden, routes.carrier(s, laden), style, JOBS)
    return max([0.0, *[job.pay - wage * job.turns for job in found]])


def benefit(s: TradersState, offer: Offer, seat: Seat, style: Style) -> float:
    """What an offer is worth in money to one of its two sides.

    No module is worth more than its price, as the market has others like it, or soon will.
    """
    proposing = seat == s.active
    gives, gets = (offer.given, offer.wanted) if proposing else (offer.wanted, offer.given)
    sign, hand = -1 if proposing else 1, s.traders[seat].hand
    worth: float = sign * offer.coins
    if gives or gets:
        kept = less(hand, gives)
        bare = hand_value(s, seat, kept, style)
        if gives:
            worth -= hand_value(s, seat, hand, style) - bare
        if gets:
            price = sum([s.content.modules[module].cost for module in gets])
            worth += min(price, hand_value(s, seat, including(kept, *gets), style) - bare)
    if offer.number and s.acting and offer.cubes != NO_GOODS:
        machine = s.acting if proposing else s.machine(seat, offer.number)
        cargo = added(machine.cargo, offer.cubes, sign)
        worth += cargo_value(s, machine, cargo, style) - cargo_value(s, machine, machine.cargo, style)
    return worth


def acceptable(s: TradersState, offer: Offer, style: Style) -> bool:
    """An offer must help the one who takes it, and not hand the proposer far more.

    Whoever is asked to pay wants at least half of the gain, or a seller would raise the price to the limit.
    """
    mine, share = benefit(s, offer, offer.to, style), 1 if offer.coins < 0 else 0.5 / (s.players - 1)
    return mine > 0 and mine > share * benefit(s, offer, s.active, style)


def bid_for_module(s: TradersState, module: Face, to: Seat, style: Style) -> Offer | None:
    """Coins for a module in a player's hand, if that player would do well to agree."""
    offer = Offer(to, None, wanted=(module,), coins=investing.asking_price(s, module))
    possible = module in s.traders[to].hand and offer.coins <= s.money(s.active)
    return offer if possible and acceptable(s, offer, style) else None


def bid_for_cubes(s: TradersState, machine: Machine, theirs: Machine, style: Style) -> Offer | None:
    """Coins for the cubes aboard another machine that the acting one's job lacks, if both would gain."""
    who = routes.carrier(s, machine)
    for job in routes.jobs(s, machine, who, style):
        lacking = [
            max(0, wanted - held) for wanted, held in zip(job.contract.goods, who.at_hand, strict=True)
        ]
        cubes = tuple([-min(pair) for pair in zip(lacking, theirs.cargo, strict=True)])
        offer = Offer(theirs.owner, theirs.number, cubes=cubes, coins=-sum(cubes) * CUBE_PRICE * s.epoch)
        possible = 0 < -sum(cubes) <= machine.room and offer.coins <= s.money(s.active)
        if possible and benefit(s, offer, s.active, style) > 0 and acceptable(s, offer, style):
            return offer
    return None


def next_term(draft: Offer, bid: Offer) -> Option:
    """The next choice that turns the offer on the table into a bid."""
    for module in less(bid.wanted, draft.wanted):
        return WANT_MODULE[module]
    for resource, named, wanted in zip(RESOURCES, draft.cubes, bid.cubes, strict=True):
        if named > wanted:
            return WANT_CUBE[resource]
    return GIVE_COIN[()] if draft.coins < bid.coins else SEND[()]
