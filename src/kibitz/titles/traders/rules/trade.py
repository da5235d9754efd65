"""Offers between players (TR-30)."""

from kibitz.engine import Ask, Option, Play, Seat
from kibitz.titles.traders.rules import vocabulary as v
from kibitz.titles.traders.rules.payment import transfer
from kibitz.titles.traders.rules.state import Machine, Offer, TradersState
from kibitz.titles.traders.schema.terms import NO_GOODS, RESOURCES, added, cubes_of, including, less, plus


def options(s: TradersState, machine: Machine | None) -> list[Option]:
    """TR-30: modules in hand can be exchanged with anyone, and cargo on the acting machine's hex."""
    found: list[Option] = []
    if s.offers_made >= s.settings.offers_per_turn:
        return found
    hand = s.traders[s.active].hand
    for seat, other in enumerate(s.traders):
        if seat != s.active:
            if hand or other.hand:
                found.append(v.OFFER[seat])
            for theirs in other.machines:
                if machine and machine.hex == theirs.hex and not machine.cargo == theirs.cargo == NO_GOODS:
                    found.append(v.BARTER[seat, theirs.number])
    return found


def negotiate(s: TradersState, to: Seat, number: int | None = None) -> Play[None]:
    """TR-30: the active player names terms, and the other accepts or declines them."""
    s.offers_made += 1
    s.offer = offer = Offer(to, number)
    if (yield from _compose(s, offer)):
        gives = [*offer.given, *cubes_of(offer.cubes)]
        wants = [*offer.wanted, *cubes_of(added(NO_GOODS, offer.cubes, -1))]
        s.tell(v.OFFERED, s.active, to, gives, max(0, offer.coins), wants, max(0, -offer.coins))
        if (yield Ask(to, v.ASK_ANSWER, (v.ACCEPT[()], v.DECLINE[()]), (s.active,))) == v.ACCEPT[()]:
            _exchange(s, offer)
            s.tell(v.ACCEPTED, to, s.active)
        else:
            s.tell(v.DECLINED, to, s.active)
    s.offer = None


def _compose(s: TradersState, offer: Offer) -> Play[bool]:
    """Add one item at a time, and say whether the offer was sent."""
    while True:
        match (yield Ask(s.active, v.ASK_TERMS, _terms(s, offer), (offer.to,))):
            case ("give-coin",):
                offer.coins += 1
            case ("want-coin",):
                offer.coins -= 1
            case ("give-module", module):
                offer.given = including(offer.given, module)
            case ("want-module", module):
                offer.wanted = including(offer.wanted, module)
            case ("give-cube", resource):
                offer.cubes = plus(offer.cubes, resource)
            case ("want-cube", resource):
                offer.cubes = plus(offer.cubes, resource, -1)
            case last:
                return last == v.SEND[()]


def _holds(s: TradersState, offer: Offer) -> tuple[Machine, Machine] | None:
    """The two machines whose cargo is on the table."""
    mine = s.acting
    return (mine, s.machine(offer.to, offer.number)) if mine and offer.number else None


def _terms(s: TradersState, offer: Offer) -> list[Option]:
    """What can be added. Nothing is both given and wanted, and an offer is sent only if the cubes fit."""
    terms = [v.WITHDRAW[()]]
    for module in dict.fromkeys(less(s.traders[s.active].hand, offer.given)):
        if module not in offer.wanted:
            terms.append(v.GIVE_MODULE[module])
    for module in dict.fromkeys(less(s.traders[offer.to].hand, offer.wanted)):
        if module not in offer.given:
            terms.append(v.WANT_MODULE[module])
    if 0 <= offer.coins < s.money(s.active):
        terms.append(v.GIVE_COIN[()])
    if 0 <= -offer.coins < s.money(offer.to):
        terms.append(v.WANT_COIN[()])
    fits = True
    if holds := _holds(s, offer):
        mine, theirs = holds
        for slot, resource in enumerate(RESOURCES):
            if 0 <= offer.cubes[slot] < mine.cargo[slot]:
                terms.append(v.GIVE_CUBE[resource])
            if 0 <= -offer.cubes[slot] < theirs.cargo[slot]:
                terms.append(v.WANT_CUBE[resource])
        kept, got = added(mine.cargo, offer.cubes, -1), added(theirs.cargo, offer.cubes)
        fits = mine.can_hold(kept) and theirs.can_hold(got)
    if fits and (offer.given or offer.wanted or offer.cubes != NO_GOODS):
        terms.append(v.SEND[()])
    return terms


def _exchange(s: TradersState, offer: Offer) -> None:
    proposer, partner = s.traders[s.active], s.traders[offer.to]
    proposer.hand = including(less(proposer.hand, offer.given), *offer.wanted)
    partner.hand = including(less(partner.hand, offer.wanted), *offer.given)
    payer, payee = (s.active, offer.to) if offer.coins > 0 else (offer.to, s.active)
    transfer(s, payer, payee, abs(offer.coins))
    if offer.cubes != NO_GOODS and s.activation and (holds := _holds(s, offer)):
        mine, theirs = holds
        mine.cargo, theirs.cargo = added(mine.cargo, offer.cubes, -1), added(theirs.cargo, offer.cubes)
        s.activation.acted = True
