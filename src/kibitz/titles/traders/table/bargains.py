"""A proposed payment (TR-28), and what an offer to each other player could hold (TR-30)."""

from collections import Counter
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from kibitz.engine import Face, Option, Seat
from kibitz.titles.traders import payment
from kibitz.titles.traders import vocabulary as v
from kibitz.titles.traders.state import Machine, Table
from kibitz.titles.traders.table.helms import Helm
from kibitz.titles.traders.terms import RESOURCES

if TYPE_CHECKING:
    from kibitz.table import Scene


class Payment(NamedTuple):
    keys: list[Option]
    modules: list[Face]
    notes: list[Face]
    coins: int
    change: int
    left: int  # the buyer's money afterwards


class Ware(NamedTuple):
    """One thing that could change hands: how many each side has, and the options that add one."""

    sort: str  # module, cube or coin
    face: Face
    mine: int
    theirs: int
    give: Option
    want: Option


class Partner(NamedTuple):
    seat: Seat
    first: list[Option]
    wares: list[Ware]
    holds: tuple[Machine, Machine] | None  # the reader's machine and the partner's, if they share a hex


def proposed_payment(s: Table) -> Payment:
    """For what is still owed. It keeps modules while money lasts, as they are worth more on a machine."""
    assert s.purchase
    keys = payment.proposal(s, s.active, s.purchase.owed)
    modules, notes = ([key[1] for key in keys if key[0] == verb.name] for verb in (v.TRADE_IN, v.SPEND))
    owed = max(0, s.purchase.owed - sum(payment.worth(s, module) for module in modules))
    left = s.money(s.active) - owed
    owed -= sum(s.content.contracts[note].reward for note in notes)
    return Payment(keys, modules, notes, coins=max(0, owed), change=max(0, -owed), left=left)


def partners(scene: "Scene", helms: Iterable[Helm]) -> list[Partner]:
    """Machines that share a hex with one of the reader's, and then everyone else who can be made an offer."""
    s: Table = scene.imagined.state
    found = []
    for helm in helms:
        for option in helm.options:
            if option[0] == v.BARTER.name:
                holds = helm.machine, s.machine(*option[1:])
                found.append(Partner(option[1], helm.keys(*option), _wares(s, option[1], holds), holds))
    for (seat,) in scene.offered(v.OFFER.name):
        found.append(Partner(seat, [v.OFFER[seat]], _wares(s, seat, None), None))
    return found


def _wares(s: Table, partner: Seat, holds: tuple[Machine, Machine] | None) -> list[Ware]:
    mine, theirs = Counter(s.traders[s.active].hand), Counter(s.traders[partner].hand)
    wares = [
        Ware("module", face, mine[face], theirs[face], v.GIVE_MODULE[face], v.WANT_MODULE[face])
        for face in mine | theirs
    ]
    if holds:
        wares += [
            Ware("cube", face, held, wanted, v.GIVE_CUBE[face], v.WANT_CUBE[face])
            for face, held, wanted in zip(RESOURCES, holds[0].cargo, holds[1].cargo, strict=True)
        ]
    return [
        *wares,
        Ware("coin", "coin", s.money(s.active), s.money(partner), v.GIVE_COIN[()], v.WANT_COIN[()]),
    ]
