"""Paying with any mix of coins, kept contracts and modules (TR-28, TR-29)."""

from collections.abc import Iterable

from kibitz.abilities import total
from kibitz.engine import Ask, Face, Option, Play, Seat
from kibitz.titles.traders.rules import quantities as q
from kibitz.titles.traders.rules import vocabulary as v
from kibitz.titles.traders.rules.state import Purchase, TradersState
from kibitz.titles.traders.schema.terms import (
    CAPTAIN,
    CREW_PRICE,
    LAST_EPOCH,
    NEW_DEAL,
    REDEAL_PRICE,
    without,
)


def worth(s: TradersState, module: Face) -> int:
    """TR-28: a share of its price, rounded up. Basic modules never fetch it all, or swaps would not end."""
    row = s.content.modules[module]
    value = (row.cost * s.settings.trade_in + 99) // 100
    return value - 1 if row.basic and value == row.cost else value


def price_of(s: TradersState, seat: Seat, item: Face) -> int:
    """TR-12, TR-13, TR-26: what a module, a captain, crew or a new deal costs, with the cards in force."""
    if row := s.content.modules.get(item):
        wares, price = "modules", row.cost
    elif item in (CAPTAIN, NEW_DEAL):
        wares, price = item, s.settings.captain_price if item == CAPTAIN else REDEAL_PRICE
    else:
        wares, price = "crew", CREW_PRICE
    if change := total(s, q.prices, seat, wares):
        return max(price + change, worth(s, item) + 1 if row and row.basic else 1)
    return price


def funds(s: TradersState, seat: Seat) -> int:
    """The highest price that a player could pay."""
    means = s.money(seat)
    for module in s.traders[seat].hand:
        means += worth(s, module)
    return means


def may_return(s: TradersState, item: Face, note: Face) -> bool:
    """TR-29: spent on a module, once, while its epoch lasts, and never in epoch III."""
    current = s.content.contracts[note].epoch == s.epoch < LAST_EPOCH
    return current and item in s.content.modules and note not in s.returned


def pay(s: TradersState, item: Face) -> Play[int]:
    """TR-28: the active player hands in cards one at a time, and pays what is then owed in coins."""
    trader, price = s.traders[s.active], price_of(s, s.active, item)
    s.purchase = purchase = Purchase(item, price, owed=price)
    while True:
        match (yield Ask(s.active, v.ASK_PAY, _options(s, purchase), (item, purchase.owed))):
            case ("trade-in", module):
                _trade_in(s, purchase, module)
            case ("spend", note):
                _spend(s, purchase, note)
            case ("spend-return", note):
                _spend(s, purchase, note)
                _return_to_deck(s, note)
            case _:
                break
    trader.coins -= purchase.owed
    s.purchase = None
    return price


def _options(s: TradersState, purchase: Purchase) -> list[Option]:
    trader = s.traders[s.active]
    options = [v.PAY[()]] if trader.coins >= purchase.owed else []
    if purchase.owed:
        options += [v.TRADE_IN[module] for module in dict.fromkeys(trader.hand) if worth(s, module)]
        options += [v.SPEND[note] for note in trader.notes]
        options += [v.SPEND_RETURN[note] for note in trader.notes if may_return(s, purchase.item, note)]
    return options


def _trade_in(s: TradersState, purchase: Purchase, module: Face) -> None:
    """TR-28: the module leaves the game, and gives no change."""
    trader = s.traders[s.active]
    trader.hand = without(trader.hand, module)
    purchase.owed = max(0, purchase.owed - worth(s, module))
    s.tell(v.TRADED_IN, s.active, module, worth(s, module))


def _spend(s: TradersState, purchase: Purchase, note: Face) -> None:
    """TR-28: a banknote gives change in coins."""
    trader, reward = s.traders[s.active], s.content.contracts[note].reward
    change = max(0, reward - purchase.owed)
    trader.notes = without(trader.notes, note)
    trader.coins += change
    purchase.owed -= reward - change
    s.tell(v.SPENT, s.active, note, change)


def _return_to_deck(s: TradersState, note: Face) -> None:
    s.contract_decks[s.epoch].put_under(note)
    s.returned += (note,)
    s.tell(v.RETURNED, s.active, note)


def transfer(s: TradersState, payer: Seat, payee: Seat, coins: int) -> None:
    """TR-30: coins change hands."""
    _hand_over(s, payer, coins)
    s.traders[payee].coins += coins


def adjust(s: TradersState, seat: Seat, coins: int) -> int:
    """A card gives a player coins, or takes them as far as their money goes. The change that it made."""
    if coins := max(coins, -s.money(seat)):
        _hand_over(s, seat, -coins)
        s.tell(v.COINS_ROSE if coins > 0 else v.COINS_FELL, seat, abs(coins))
    return coins


def _hand_over(s: TradersState, payer: Seat, coins: int) -> None:
    """A payer who is short of coins changes their smallest banknotes first."""
    trader, rows = s.traders[payer], s.content.contracts
    while trader.coins < coins:
        note = min(trader.notes, key=lambda note: rows[note].reward)
        trader.notes = without(trader.notes, note)
        trader.coins += rows[note].reward
    trader.coins -= coins


def proposal(s: TradersState, seat: Seat, price: int, spare: Iterable[Face] = ()) -> list[Option]:
    """The choices that pay a price, which must be within the player's funds.

    `spare` modules go first, as far as none of their worth is lost. Then come coins, the smallest
    banknotes, and only if all that falls short, other modules, the cheapest first.
    """
    trader, rows = s.traders[seat], s.content.contracts
    hand, money, steps = trader.hand, s.money(seat), []
    for module in sorted(spare, key=lambda module: -worth(s, module)):
        if 0 < worth(s, module) <= price:
            steps.append(v.TRADE_IN[module])
            hand, price = without(hand, module), price - worth(s, module)
    for module in sorted(hand, key=lambda module: worth(s, module)):
        if price > money and worth(s, module):
            steps.append(v.TRADE_IN[module])
            price -= worth(s, module)
    for note in sorted(trader.notes, key=lambda note: rows[note].reward):
        if price > trader.coins:
            steps.append(v.SPEND[note])
            price -= rows[note].reward
    return [*steps, v.PAY[()]]
