"""A proposed payment (TR-28), and what an offer to each other player could hold (TR-30)."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from kibitz.engine import Face, Option, Seat
from kibitz.table import Scene
from kibitz.titles.traders.rules import payment
from kibitz.titles.traders.rules import vocabulary as v
from kibitz.titles.traders.rules.state import Machine, TradersState
from kibitz.titles.traders.schema.terms import RESOURCES
from kibitz.titles.traders.table.actions import Keys, MachineActions


class Payment(NamedTuple):
    keys: Keys
    modules: tuple[Face, ...]
    notes: tuple[Face, ...]
    coins: int
    change: int
    left: int  # the buyer's money afterwards


class Ware(NamedTuple):
    """One thing that could change hands: how many each side has, and the options that add one."""

    face: Face
    mine: int
    theirs: int
    give: Option
    want: Option


class Hold(NamedTuple):
    number: int
    room: int  # with that which is kept for one resource


class Deal(NamedTuple):
    """What an offer that begins with the options `first` could hold."""

    partner: Seat
    first: Keys
    holds: tuple[Hold, ...]  # the reader's machine and the partner's, if they share a hex
    modules: tuple[Ware, ...]
    amounts: tuple[Ware, ...]  # cubes and coins

    @property
    def name(self) -> str:
        return "-".join(str(word) for option in self.first for word in option)


def proposed_payment(scene: Scene) -> Payment:
    """For what is still owed. It keeps modules while money lasts, as they are worth more on a machine."""
    s: TradersState = scene.imagined.state
    assert s.purchase
    seat, keys = s.active, tuple(payment.proposal(s, s.active, s.purchase.owed))
    modules, notes = (
        tuple([key[1] for key in keys if key[0] == verb.name]) for verb in (v.TRADE_IN, v.SPEND)
    )
    with_cards, with_coins = scene.preview(keys[:-1]).state, scene.preview(keys).state
    had, changed, has = (each.traders[seat].coins for each in (s, with_cards, with_coins))
    return Payment(keys, modules, notes, changed - has, change=changed - had, left=with_coins.money(seat))


def partners(scene: Scene, actors: Iterable[MachineActions]) -> dict[Seat, list[Deal]]:
    """The deals that each player can be offered. Last come those that would activate another machine."""
    s: TradersState = scene.imagined.state
    deals = [
        _deal(s, which[0], (*actor.first, v.BARTER[which]), actor.machine, s.machine(*which))
        for actor in actors
        for which in actor.offered(v.BARTER.name)
    ]
    deals += [_deal(s, seat, (v.OFFER[seat],)) for (seat,) in scene.offered(v.OFFER.name)]
    found: dict[Seat, list[Deal]] = {}
    for deal in sorted(deals, key=lambda deal: len(deal.first)):
        found.setdefault(deal.partner, []).append(deal)
    return found


def _deal(s: TradersState, partner: Seat, first: Keys, *machines: Machine) -> Deal:
    mine, theirs = Counter(s.traders[s.active].hand), Counter(s.traders[partner].hand)
    modules = [
        Ware(face, mine[face], theirs[face], v.GIVE_MODULE[face], v.WANT_MODULE[face])
        for face in mine | theirs
    ]
    cargo = zip(RESOURCES, machines[0].cargo, machines[1].cargo, strict=True) if machines else ()
    amounts = [Ware(face, own, other, v.GIVE_CUBE[face], v.WANT_CUBE[face]) for face, own, other in cargo]
    amounts.append(Ware("coin", s.money(s.active), s.money(partner), v.GIVE_COIN[()], v.WANT_COIN[()]))
    holds = tuple(
        Hold(each.number, each.room + sum(each.room_for(face) - each.room for face in RESOURCES))
        for each in machines
    )
    owned = tuple(ware for ware in amounts if ware.mine or ware.theirs)
    return Deal(partner, first, holds, tuple(modules), owned)
