"""The rows of the spreadsheets in `content/`."""

from dataclasses import dataclass

from kibitz.abilities import AbilityRow
from kibitz.content import Row, column
from kibitz.engine import cached_property
from kibitz.titles.traders.schema.terms import EFFECTS, KINDS, LAYERS, PRICES, RESOURCES, UPGRADES, Goods


@dataclass(frozen=True, kw_only=True)
class City(Row):
    """One of the twelve cities (TR-3)."""

    code: str = column(doc="Two capital letters that stand for the city in map.txt.")


@dataclass(frozen=True, kw_only=True)
class Frame(Row):
    """A bare machine: the bow, the cabin and the stern together (TR-7). Its id is its type."""

    slots: int = column(low=1, high=12, doc="How many modules it takes.")
    power: int = column(low=1, high=30, doc="Speed is power less weight and cubes.")
    weight: int = column(0, low=0, high=30, doc="What the bare machine weighs.")
    capacity: int = column(0, low=0, high=20, doc="How many cubes it holds.")
    lives: int = column(low=1, high=30, doc="How much damage it takes before it needs repair.")


@dataclass(frozen=True, kw_only=True)
class Module(AbilityRow):
    """A card that a machine grows by (TR-7)."""

    epoch: int = column(low=1, high=3, doc="The deck that it belongs to.")
    copies: int = column(1, low=0, doc="How many of it are in that deck.")
    basic: bool = column(False, doc="Always on sale beside the market, and in no deck.")
    price: int | None = column(None, low=1, high=99, doc="If empty, 5, 10 or 20 by epoch.")
    fits: tuple[str, ...] = column(among=KINDS, doc="The types of machine that can take it.")
    layer: str | None = column(None, among=LAYERS, doc="Its place on a walker, if it fits one.")
    weight: int = column(0, low=0, high=30, doc="Each point takes 1 off the speed.")
    power: int = column(0, low=0, high=30, doc="Each point adds 1 to the speed.")
    capacity: int = column(0, low=0, high=20, doc="How many more cubes the machine holds.")
    attack: int = column(0, low=0, high=20, doc="Added to the attacker's roll. Above 0, it is a weapon.")
    range: int = column(1, low=0, high=5, doc="How many hexes away the weapon reaches; 0 is its own hex.")
    defence: int = column(0, low=0, high=20, doc="Added to the defender's roll.")
    lives: int = column(0, low=0, high=30, doc="Added to the machine's lives.")
    berths: int = column(0, low=0, high=5, doc="How many more crew members the machine takes.")
    desert: bool = column(False, doc="A walker with it crosses the desert at no extra cost.")

    @cached_property
    def cost(self) -> int:
        """TR-26: its price on the market."""
        return self.price or PRICES[self.epoch]


@dataclass(frozen=True, kw_only=True)
class Contract(AbilityRow):
    """A city's order for cubes (TR-20, TR-21)."""

    epoch: int = column(low=1, high=3, doc="The deck that it belongs to.")
    city: str = column(doc="The id of the city where it is fulfilled.")
    coal: int = column(0, low=0, high=12, doc="Cubes of coal asked for.")
    ore: int = column(0, low=0, high=12, doc="Cubes of ore asked for.")
    parts: int = column(0, low=0, high=12, doc="Cubes of parts asked for.")
    grain: int = column(0, low=0, high=12, doc="Cubes of grain asked for.")
    reward: int = column(low=1, high=999, doc="The money that it pays.")
    module: bool = column(False, doc="It also pays the top card of the market's deck.")
    upgrade: str | None = column(None, among=UPGRADES, doc="What an infrastructure contract gives its city.")

    @cached_property
    def goods(self) -> Goods:
        return (self.coal, self.ore, self.parts, self.grain)

    @cached_property
    def cubes(self) -> int:
        return sum(self.goods)


@dataclass(frozen=True, kw_only=True)
class EventCard(AbilityRow):
    """An event card: what has happened in a city (TR-25)."""

    epoch: int = column(low=1, high=3, doc="The contract deck that it is shuffled into.")
    city: str = column(doc="The id of the city where it happens.")
    effect: str | None = column(None, among=EFFECTS, doc="What happens, for short, in place of an ability.")
    resource: str | None = column(None, among=RESOURCES, doc="The resource of a windfall.")
    amount: int = column(1, low=1, high=20, doc="How many cubes, or how many times.")


FILES: dict[str, type] = {
    "map.txt": str,
    "cities.csv": City,
    "machines.csv": Frame,
    "modules.csv": Module,
    "contracts.csv": Contract,
    "events.csv": EventCard,
}
