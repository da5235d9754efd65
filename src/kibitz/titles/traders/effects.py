"""What an event does to its city (TR-25). Each effect turns the city's stock into its new stock."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from kibitz.titles.traders.terms import RESOURCES, Goods, added, plus

if TYPE_CHECKING:
    from kibitz.titles.traders.rows import Happening


def windfall(event: "Happening", stock: Goods, output: Goods) -> Goods:
    """`amount` cubes of `resource` appear in the city."""
    assert event.resource is not None
    return plus(stock, event.resource, event.amount)


def overtime(event: "Happening", stock: Goods, output: Goods) -> Goods:
    """The city produces `amount` times, as if its number had been rolled."""
    return added(stock, output, event.amount)


def loss(event: "Happening", stock: Goods, output: Goods) -> Goods:
    """The city loses up to `amount` cubes, each of the resource that it then has most of."""
    for _ in range(min(event.amount, sum(stock))):
        stock = plus(stock, RESOURCES[stock.index(max(stock))], -1)
    return stock


EFFECTS: dict[str, Callable[["Happening", Goods, Goods], Goods]] = {
    "windfall": windfall,
    "overtime": overtime,
    "loss": loss,
}
