"""Cities make cubes (TR-3 to TR-6)."""

from dataclasses import replace

from kibitz.abilities import notice, total
from kibitz.engine import Face
from kibitz.titles.traders.rules import events
from kibitz.titles.traders.rules import quantities as q
from kibitz.titles.traders.rules.state import Town, TradersState
from kibitz.titles.traders.rules.vocabulary import EXPANDED, MADE_EFFICIENT, PRODUCED, ROLLED
from kibitz.titles.traders.schema.terms import CITIES, EFFICIENCY, NO_GOODS, RESOURCES, Goods, plus

MOST_EXTRA = 10  # cubes that cards add to what a city makes
NUMBER_TOKENS: dict[str, list[tuple[str | None, int]]] = {
    "coloured": [(colour, number) for colour in ("blue", "red") for number in range(1, 7)],
    "sum": [(None, number) for number in (2, 3, 4, 5, 6, 7, 7, 8, 9, 10, 11, 12)],
}


def found_cities(s: TradersState) -> None:
    """TR-3 to TR-5: each city is dealt a resource and a number, and gets its starting stock."""
    resources = s.chance.shuffled("resources", RESOURCES * (CITIES // len(RESOURCES)))
    tokens = s.chance.shuffled("numbers", NUMBER_TOKENS[s.settings.production_dice])
    s.towns, s.stock = {}, {}
    for city, resource, (colour, number) in zip(s.content.cities, resources, tokens, strict=True):
        s.towns[city] = Town(colour, number, (resource,))
        s.stock[city] = plus(NO_GOODS, resource, s.settings.starting_stock)


def produce(s: TradersState) -> None:
    """TR-4, TR-5: the cities whose numbers are rolled gain a cube of all they make, or two if efficient."""
    s.dice_shown = blue, red = s.dice(s.active, 2)
    s.tell(ROLLED, s.active, blue, red)
    rolled = {"blue": blue, "red": red, None: blue + red}
    for city, town in s.towns.items():
        if town.number == rolled[town.colour] and (cubes := rate(s, city)):
            for resource in town.makes:
                s.stock[city] = plus(s.stock[city], resource, cubes)
                s.tell(PRODUCED, city, resource, cubes)
            notice(s, events.produces, city, many=cubes * len(town.makes))


def rate(s: TradersState, city: Face) -> int:
    """TR-5, TR-6: how many of each of its resources a city makes at a time, with the cards in force."""
    if total(s, q.idle, city):
        return 0
    return max(0, s.towns[city].cubes + min(total(s, q.output, city), MOST_EXTRA))


def output(s: TradersState, city: Face) -> Goods:
    cubes = rate(s, city)
    return tuple([cubes if resource in s.towns[city].makes else 0 for resource in RESOURCES])


def upgrade(s: TradersState, city: Face, kind: str) -> None:
    """TR-6: a city takes each upgrade once, and its second resource differs from its first."""
    town = s.towns[city]
    if kind == EFFICIENCY:
        if not town.efficient:
            s.towns[city] = replace(town, efficient=True)
            s.tell(MADE_EFFICIENT, city)
    elif not town.expanded:
        bag = [resource for resource in RESOURCES if resource not in town.makes]
        second = s.chance.pick("bag", bag)
        s.towns[city] = replace(town, makes=(*town.makes, second))
        s.tell(EXPANDED, city, second)
