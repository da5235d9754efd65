"""What abilities can do: the verbs and costs of the card language. A docstring is a designer's reference."""

from collections.abc import Callable

from kibitz.abilities import OTHER, Selector, Use
from kibitz.engine import Face, Message, Play, Seat, Verb, choose
from kibitz.titles.traders.rules import combat, contracts, market, payment, production
from kibitz.titles.traders.rules import vocabulary as v
from kibitz.titles.traders.rules.cargo import present
from kibitz.titles.traders.rules.licences import recount
from kibitz.titles.traders.rules.machines import build
from kibitz.titles.traders.rules.movement import ways_of
from kibitz.titles.traders.rules.state import Machine, MachineId
from kibitz.titles.traders.rules.words import WORDS, State
from kibitz.titles.traders.schema import terms
from kibitz.titles.traders.schema.terms import ANY, RESOURCES, Goods, count_of, plus

MOST_CUBES = 20  # of a resource, or times that a city produces, in one step


def holder(s: State, use: Use) -> Machine:
    """The machine that a module is fitted to."""
    return s.machine(use.this.owner, use.this.number)


def room_in(machine: Machine, goods: str) -> int:
    return machine.room if goods == ANY else machine.room_for(goods)


# Money


@WORDS.verb("(gain|earn|receive) {n:amount} coin")
def gain(s: State, use: Use, n: int) -> None:
    """From the bank."""
    payment.adjust(s, use.seat, n)


@WORDS.verb("lose {n:amount} coin", harms=True)
def lose(s: State, use: Use, n: int) -> None:
    """To the bank, as far as the money goes. Kept contracts are changed if need be."""
    payment.adjust(s, use.seat, -n)


@WORDS.cost("{n:number} coin", legal=lambda s, use, n: s.money(use.seat) >= n, counts=lambda s, use, n: n)
def pay_coins(s: State, use: Use, n: int) -> None:
    """To the bank. Kept contracts are changed if need be."""
    payment.adjust(s, use.seat, -n)


def _someone_else(s: State, use: Use, who: Seat, *_: object) -> bool:
    return who != use.seat


@WORDS.verb("(take|steal) {n:amount} coin from {who:player}", harms=True, suits=_someone_else, elsewhere=True)
def take_coins(s: State, use: Use, n: int, who: Seat) -> None:
    """As far as their money goes."""
    payment.adjust(s, use.seat, -payment.adjust(s, who, -n))


@WORDS.verb("give {n:amount} coin to {who:player}", suits=_someone_else, elsewhere=True)
def give_coins(s: State, use: Use, n: int, who: Seat) -> None:
    """As far as your money goes."""
    payment.adjust(s, who, -payment.adjust(s, use.seat, -n))


# Cities


def _restock(s: State, city: Face, after: Goods) -> None:
    before, s.stock[city] = s.stock[city], after
    for resource, change in zip(RESOURCES, terms.added(after, before, -1), strict=True):
        if change:
            s.tell(v.STOCK_ROSE if change > 0 else v.STOCK_FELL, city, resource, abs(change))


def _few_enough(content: object, where: Selector, n: object, *_: object) -> str | None:
    return Message("the most is {n}", n=MOST_CUBES) if isinstance(n, int) and n > MOST_CUBES else None


@WORDS.verb("{where:city} gains {n:amount} {resource}", check=_few_enough)
def windfall(s: State, use: Use, where: Face, n: int, resource: Face) -> None:
    """Cubes appear in the city, 20 at most."""
    _restock(s, where, plus(s.stock[where], resource, min(n, MOST_CUBES)))


@WORDS.verb("{where:city} produces [{n:amount} time]", check=_few_enough, counts=lambda s, use, _, n: n or 1)
def overtime(s: State, use: Use, where: Face, n: int | None) -> None:
    """The city produces as if its number had been rolled, 20 times at most."""
    times = 1 if n is None else min(n, MOST_CUBES)
    _restock(s, where, terms.added(s.stock[where], production.output(s, where), times))


@WORDS.verb(
    "{where:city} loses {n:amount} {goods}",
    harms=True,
    counts=lambda s, use, where, n, goods: min(n, count_of(s.stock[where], goods)),
)
def loss(s: State, use: Use, where: Face, n: int, goods: str) -> None:
    """The city loses cubes, as far as it has them. If none is named, each is of what it then has most of."""
    stock = s.stock[where]
    for _ in range(min(n, count_of(stock, goods))):
        stock = plus(stock, RESOURCES[stock.index(max(stock))] if goods == ANY else goods, -1)
    _restock(s, where, stock)


@WORDS.verb(
    "{where:city} loses all [of] [its] {goods}",
    harms=True,
    counts=lambda s, use, where, goods: count_of(s.stock[where], goods),
)
def ruin(s: State, use: Use, where: Face, goods: str) -> None:
    """They go to the bank."""
    loss.does(s, use, where, sum(s.stock[where]), goods)


@WORDS.verb("{where:city} gains [a|the] {upgrade} [upgrade]")
def upgrade(s: State, use: Use, where: Face, upgrade: str) -> None:
    """TR-6: unless it has it."""
    production.upgrade(s, where, upgrade)


# Cargo


def _shift(s: State, machine: Machine, resource: Face, count: int) -> None:
    if count:
        machine.cargo = plus(machine.cargo, resource, count)
        told = v.CARGO_ROSE if count > 0 else v.CARGO_FELL
        s.tell(told, machine.owner, machine.number, machine.build.kind, resource, abs(count))


def _pick_cubes(
    use: Use, seat: Seat, verb: Verb, held: Goods, n: int, goods: str, move: Callable[[Face], None]
) -> Play[None]:
    """Move so many of these cubes, one by one. The seat is asked only where it makes a difference."""
    for left in range(min(n, count_of(held, goods)), 0, -1):
        kinds = present(held) if goods == ANY else (goods,)
        resource = kinds[0]
        if len(kinds) > 1 and left < sum(held):
            resource = yield from choose(seat, v.ASK_CUBE, verb, kinds, use.ability.face)
        held = plus(held, resource, -1)
        move(resource)


def aboard(s: State, use: Use, what: MachineId, n: int, goods: str) -> int:
    return min(n, count_of(s.machine(*what).cargo, goods))


@WORDS.cost(
    "(burn|dump|discard) {n:number} {resource}",
    "{n:number} {resource}",
    legal=lambda s, use, n, resource: count_of(holder(s, use).cargo, resource) >= n,
    counts=lambda s, use, n, resource: n,
)
def pay_cubes(s: State, use: Use, n: int, resource: Face) -> None:
    """From the hold of the module's machine."""
    machine = holder(s, use)
    _shift(s, machine, resource, -min(n, count_of(machine.cargo, resource)))


@WORDS.verb("{what:machine} gains {n:amount} {resource}")
def stow(s: State, use: Use, what: MachineId, n: int, resource: Face) -> None:
    """Cubes from the bank, as far as it has room."""
    recount(s)  # an earlier step may have changed the licence
    _shift(s, s.machine(*what), resource, min(n, s.machine(*what).room_for(resource)))


@WORDS.verb("{what:machine} loses {n:amount} {goods}", harms=True, legal=aboard, counts=aboard)
def spill(s: State, use: Use, what: MachineId, n: int, goods: str) -> Play[None]:
    """To the bank. Its owner chooses which."""
    machine = s.machine(*what)
    return _pick_cubes(
        use, machine.owner, v.DUMP, machine.cargo, n, goods, lambda resource: _shift(s, machine, resource, -1)
    )


def seizable(s: State, use: Use, n: int, goods: str, what: MachineId) -> int:
    mine = holder(s, use)
    return 0 if what == mine.id else min(room_in(mine, goods), aboard(s, use, what, n, goods))


@WORDS.verb(
    "(take|steal) {n:amount} {goods} from {what:machine}",
    harms=True,
    legal=seizable,
    counts=seizable,
    wants={"what": OTHER},
)
def seize(s: State, use: Use, n: int, goods: str, what: MachineId) -> Play[None]:
    """Into the hold of the module's machine, as far as it has room."""
    mine, theirs = holder(s, use), s.machine(*what)

    def move(resource: Face) -> None:
        _shift(s, theirs, resource, -1)
        _shift(s, mine, resource, 1)

    recount(s)
    return _pick_cubes(use, use.seat, v.SEIZE, theirs.cargo, seizable(s, use, n, goods, what), goods, move)


def fetchable(s: State, use: Use, n: int, goods: str, where: Face) -> int:
    return min(n, room_in(holder(s, use), goods), count_of(s.stock[where], goods))


@WORDS.verb("(take|load) {n:amount} {goods} from {where:city}", legal=fetchable, counts=fetchable)
def fetch(s: State, use: Use, n: int, goods: str, where: Face) -> Play[None]:
    """Into the hold of the module's machine, as far as it has room: from a city within 1."""

    def move(resource: Face) -> None:
        _restock(s, where, plus(s.stock[where], resource, -1))
        _shift(s, holder(s, use), resource, 1)

    recount(s)
    return _pick_cubes(
        use, use.seat, v.SEIZE, s.stock[where], fetchable(s, use, n, goods, where), goods, move
    )


def droppable(s: State, use: Use, n: int, goods: str, where: Face) -> int:
    return aboard(s, use, holder(s, use).id, n, goods)


@WORDS.verb("unload {n:amount} {goods} (in|into|at) {where:city}", legal=droppable, counts=droppable)
def drop(s: State, use: Use, n: int, goods: str, where: Face) -> Play[None]:
    """From the hold of the module's machine."""
    machine = holder(s, use)

    def move(resource: Face) -> None:
        _shift(s, machine, resource, -1)
        _restock(s, where, plus(s.stock[where], resource))

    return _pick_cubes(use, use.seat, v.UNLOAD, machine.cargo, n, goods, move)


# Machines


def wounds(s: State, use: Use, what: MachineId, *_: object) -> int:
    machine = s.machine(*what)
    return machine.build.lives - machine.lives if machine.lives else 0


@WORDS.verb("{what:machine} (regains|gains) {n:amount} (life|lives)", suits=wounds)
def mend(s: State, use: Use, what: MachineId, n: int) -> None:
    """Up to its full lives. A machine in repair must wait for its maintenance."""
    machine = s.machine(*what)
    if healed := min(n, wounds(s, use, what)):
        machine.lives += healed
        s.tell(v.MENDED, machine.owner, machine.number, machine.build.kind, healed)


@WORDS.verb(
    "{what:machine} loses {n:amount} (life|lives)",
    harms=True,
    suits=lambda s, use, what, n: not s.machine(*what).truce,
)
def hurt(s: State, use: Use, what: MachineId, n: int) -> None:
    """With its last life it goes into repair. One that is in repair, or just out of it, is spared."""
    machine = s.machine(*what)
    if not machine.truce and (lost := min(n, machine.lives)):
        s.tell(v.HURT, machine.owner, machine.number, machine.build.kind, lost)
        combat.wound(s, machine, lost)


def has_berth(s: State, use: Use, what: MachineId, *_: object) -> bool:
    made = s.machine(*what).build
    return len(made.crew) < made.berths


@WORDS.verb("{what:machine} gains a {role}", suits=has_berth)
def enlist(s: State, use: Use, what: MachineId, role: Face) -> None:
    """TR-13: for nothing, if it has a free berth."""
    machine = s.machine(*what)
    old = machine.build
    machine.build = build(s.content, old.kind, old.modules, terms.including(old.crew, role))
    recount(s)
    s.tell(v.HIRED, machine.owner, role, 0)


def can_be_moved(s: State, use: Use, what: MachineId, where: Face) -> bool:
    machine, site = s.machine(*what), s.content.world.sites[where]
    return site != machine.hex and not machine.build.grounded and site in ways_of(s, machine.build).entry


@WORDS.verb("move {what:machine} to {where:city}", legal=can_be_moved)
def relocate(s: State, use: Use, what: MachineId, where: Face) -> None:
    """At once and for no steps, if it is free to move and can stand there. This is not arriving."""
    recount(s)
    if can_be_moved(s, use, what, where):
        machine = s.machine(*what)
        machine.hex = s.content.world.sites[where]
        s.tell(v.RELOCATED, machine.owner, machine.number, machine.build.kind, where)


# The market and the board


@WORDS.verb("(gain|draw) a module", legal=lambda s, use: market.supplying_epoch(s))
def gain_module(s: State, use: Use) -> None:
    """The top card of the market's deck goes to your hand."""
    market.reward(s, use.seat)


def _holds_module(s: State, use: Use) -> bool:
    return bool(s.traders[use.seat].hand)


@WORDS.verb("(discard|lose) a module", legal=_holds_module, harms=True)
def discard_module(s: State, use: Use) -> Play[None]:
    """One of your choice from your hand leaves the game."""
    trader = s.traders[use.seat]
    if trader.hand:
        modules = dict.fromkeys(trader.hand)
        module = yield from choose(use.seat, v.ASK_MODULE, v.DISCARD, modules, use.ability.face)
        trader.hand = terms.without(trader.hand, module)
        s.tell(v.DISCARDED, use.seat, module)


@WORDS.cost("[discard] a module", legal=_holds_module)
def pay_module(s: State, use: Use) -> Play[None]:
    """One of your choice from your hand leaves the game."""
    asks: Play[None] = discard_module.does(s, use)
    return asks


@WORDS.verb("deal a new [module] market")
def new_market(s: State, use: Use) -> None:
    """TR-26: the face-up modules go under their decks."""
    s.tell(v.MARKET_DEALT)
    market.deal_anew(s)


@WORDS.verb("(withdraw|discard) {what:contract}")
def withdraw(s: State, use: Use, what: Face) -> None:
    """It leaves the game, and counts as taken (TR-24, TR-35)."""
    s.tell(v.WITHDRAWN, what)
    contracts.withdraw(s, what)
