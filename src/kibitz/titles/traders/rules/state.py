"""Everything on the table. All of it is open to every player."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from kibitz.abilities import Ongoing
from kibitz.engine import Face, Option, Seat, Square, State
from kibitz.titles.traders.rules.decks import Deck
from kibitz.titles.traders.rules.machines import Build
from kibitz.titles.traders.rules.settings import Settings
from kibitz.titles.traders.schema.components import Components
from kibitz.titles.traders.schema.terms import NO_GOODS, SLOT, Goods, added

# Only an ability asks anything in production, or in the market phase.
SETUP, PRODUCTION, LOGISTICS, MARKET = "setup", "production", "logistics", "market"

MachineId: TypeAlias = tuple[Seat, int]  # its owner and its number


@dataclass(frozen=True, slots=True)
class Town:
    """The tokens on a city (TR-3, TR-4, TR-6)."""

    colour: str | None  # of its die; None if the dice are added up
    number: int
    makes: tuple[Face, ...]  # two after an expansion
    efficient: bool = False

    @property
    def expanded(self) -> bool:
        return len(self.makes) > 1

    @property
    def cubes(self) -> int:
        """TR-5, TR-6: how many of each of its resources it gains when its number is rolled."""
        return 2 if self.efficient else 1


@dataclass(slots=True)
class Machine:
    """A captain's machine and pilot licence (TR-11)."""

    owner: Seat
    number: int  # its captain's, from 1
    build: Build
    hex: Square
    lives: int  # with none it is in repair
    cargo: Goods = NO_GOODS
    waiting: bool = False  # it has yet to be activated in this turn
    activated: bool = False  # it has been, in this turn
    truce: int = 0  # how many of its owner's turns must end before it can be attacked
    moved_in: int = -1  # the latest turn in which it made a step
    set_out: Square = ""  # where it began that turn

    @property
    def id(self) -> MachineId:
        return self.owner, self.number

    @property
    def speed(self) -> int:
        """TR-9: power less load."""
        made, cargo = self.build, self.cargo
        speed = made.speed - sum(cargo)
        return speed + sum([cargo[slot] for slot in made.weightless]) if made.weightless else speed

    @property
    def room(self) -> int:
        """TR-10: how many more cubes it can take."""
        room = self.build.capacity - (self.stowed if self.build.reserved else sum(self.cargo))
        return room if room > 0 else 0

    @property
    def stowed(self) -> int:
        """The cubes that count against its capacity: those that have no room of their own."""
        return sum(self.cargo) - sum(map(min, self.cargo, self.build.reserved))

    def room_for(self, resource: Face) -> int:
        reserved, slot = self.build.reserved, SLOT[resource]
        return self.room + max(0, reserved[slot] - self.cargo[slot]) if reserved else self.room

    def can_hold(self, cargo: Goods) -> bool:
        """Whether it has room for this cargo in place of its own."""
        return replace(self, cargo=cargo).stowed <= self.stowed + self.room


@dataclass(slots=True)
class Trader:
    """A player's belongings."""

    coins: int
    machines: list[Machine]
    hand: tuple[Face, ...] = ()  # modules, sorted
    notes: tuple[Face, ...] = ()  # fulfilled contracts that are kept as banknotes
    fulfilled: int = 0
    home: Face | None = None
    began_with: Face | None = None  # the type of the first machine


@dataclass(slots=True)
class Activation:
    """What the acting machine has done so far (TR-18)."""

    number: int
    spent: int = 0
    arrivals: int = 0  # in cities
    acted: bool = False
    attacked: bool = False
    wreck: MachineId | None = None  # a machine that it may plunder
    barred: tuple[Option, ...] = ()  # TR-19: what would reverse its doings since its last step


@dataclass(slots=True)
class Purchase:
    """Something that is being paid for (TR-28)."""

    item: Face
    price: int
    owed: int


@dataclass(slots=True)
class Rebuild:
    """A rebuild in progress (TR-22)."""

    before: Build
    numbers: tuple[int, ...]  # the acting machine, then any that it has exchanged modules with
    barred: tuple[Option, ...] = ()  # what would reverse an earlier change
    changed: bool = False


@dataclass(slots=True)
class Offer:
    """The active player's offer (TR-30). Cubes and coins count what is given, and below 0 what is wanted."""

    to: Seat
    number: int | None  # the other player's machine, if cargo may change hands
    given: tuple[Face, ...] = ()
    wanted: tuple[Face, ...] = ()
    cubes: Goods = NO_GOODS
    coins: int = 0


@dataclass(frozen=True, slots=True)
class Battle:
    """The dice of an attack (TR-32)."""

    attacker: MachineId
    defender: MachineId
    attack_dice: tuple[int, ...]
    defence_dice: tuple[int, ...]
    attack: int
    defence: int
    damage: int


class TradersState(State[Settings, Components]):
    phase: str
    turns: int  # how many have begun
    dice_shown: tuple[int, ...]  # the latest production roll: blue, red
    towns: dict[Face, Town]
    stock: dict[Face, Goods]
    traders: list[Trader]

    epoch: int
    epoch_began: int  # the round
    last_posted: int | None  # the round in which deck III ran out
    contract_decks: dict[int, Deck]
    event_decks: dict[int, Deck]  # the events that are shuffled into each contract deck
    board: tuple[Face, ...]  # the oldest first
    last_taken: int  # the turn in which a contract last left the board
    returned: tuple[Face, ...]  # contracts that have gone back into their deck once
    event: Face | None  # the latest
    delayed: tuple[Face, ...]  # events from set-up that wait for the first turn

    module_decks: dict[int, Deck]
    market: tuple[Face, ...]
    redealt: bool
    offers_made: int

    activation: Activation | None
    purchase: Purchase | None
    rebuild: Rebuild | None
    offer: Offer | None
    battle: Battle | None  # the latest
    abilities: Ongoing

    def machine(self, owner: Seat, number: int) -> Machine:
        return self.traders[owner].machines[number - 1]

    @property
    def acting(self) -> Machine | None:
        """The machine that is being activated."""
        return self.machine(self.active, self.activation.number) if self.activation else None

    @property
    def wants(self) -> dict[Face, Goods]:
        """All that the contracts on the board ask for, in each city that has any."""
        wanted: dict[Face, Goods] = {}
        for contract in map(self.content.contracts.__getitem__, self.board):
            wanted[contract.city] = added(wanted.get(contract.city, NO_GOODS), contract.goods)
        return wanted

    def city_of(self, machine: Machine) -> Face | None:
        return self.content.world.city_at.get(machine.hex)

    def money(self, seat: Seat) -> int:
        """TR-28, TR-36: coins, and kept contracts at their reward."""
        trader, contracts = self.traders[seat], self.content.contracts
        money = trader.coins
        for note in trader.notes:
            money += contracts[note].reward
        return money
