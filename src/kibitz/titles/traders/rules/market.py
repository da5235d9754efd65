"""The market for modules (TR-26, TR-27)."""

from functools import lru_cache

from kibitz.abilities import notice
from kibitz.engine import Face, Option, Play, Seat
from kibitz.titles.traders.rules import events
from kibitz.titles.traders.rules import quantities as q
from kibitz.titles.traders.rules.decks import Deck
from kibitz.titles.traders.rules.payment import pay, price_of
from kibitz.titles.traders.rules.state import SETUP, TradersState
from kibitz.titles.traders.rules.vocabulary import BOUGHT, BUY, MARKET_DEALT, REDEAL, REDEALT, REWARDED
from kibitz.titles.traders.schema import terms
from kibitz.titles.traders.schema.components import Components


def shuffle_decks(s: TradersState) -> None:
    """TR-14: a deck of modules for each epoch."""
    s.module_decks = {}
    for epoch in terms.EPOCHS:
        rows = [row for row in s.content.modules.values() if row.epoch == epoch and not row.basic]
        cards = tuple(sorted([row.id for row in rows for _ in range(row.copies)]))
        s.module_decks[epoch] = Deck(f"modules-{epoch}", cards, len(cards))


def supplying_epoch(s: TradersState) -> int | None:
    """TR-27: the earliest deck that has cards and is not older than the contracts; in set-up, the first."""
    for epoch in terms.EPOCHS[:1] if s.phase == SETUP else terms.EPOCHS[s.epoch - 1 :]:
        if s.module_decks[epoch]:
            return epoch
    return None


def refill(s: TradersState) -> None:
    """TR-26: six modules lie face up, while there are any to draw."""
    while len(s.market) < terms.MARKET_PLACES and (epoch := supplying_epoch(s)):
        s.market += (s.module_decks[epoch].draw(s.chance),)


def renew(s: TradersState) -> None:
    """TR-27: face-up modules that are older than the contracts' epoch leave the game."""
    if s.phase != SETUP:
        s.market = tuple([module for module in s.market if s.content.modules[module].epoch >= s.epoch])
        refill(s)


def price_list(s: TradersState, seat: Seat) -> list[tuple[Face, int]]:
    """TR-26: what is on sale, and what it costs this player."""
    printed = _on_sale(s.content, s.market)
    if q.prices.name in s.content.abilities.keys:
        return [(module, price_of(s, seat, module)) for module, _ in printed]
    return list(printed)


@lru_cache(maxsize=256)
def _on_sale(content: Components, market: tuple[Face, ...]) -> tuple[tuple[Face, int], ...]:
    """TR-26: each face-up module once, and the basic ones, with their printed prices."""
    return tuple(
        [(module, content.modules[module].cost) for module in (*dict.fromkeys(market), *content.basics)]
    )


def options(s: TradersState, funds: int) -> list[Option]:
    """What a player with these funds can buy, and once a turn a new deal."""
    if not funds:
        return []
    found = [BUY[module] for module, price in price_list(s, s.active) if price <= funds]
    if s.market and not s.redealt and s.phase != SETUP and funds >= price_of(s, s.active, terms.NEW_DEAL):
        found.append(REDEAL[()])
    return found


def buy(s: TradersState, module: Face) -> Play[None]:
    """TR-26: from anywhere, into the hand. Its place is refilled at once."""
    row, trader = s.content.modules[module], s.traders[s.active]
    price = yield from pay(s, module)
    trader.hand = terms.including(trader.hand, module)
    s.tell(BOUGHT, s.active, module, price)
    if s.phase != SETUP:
        notice(s, events.buys, s.active)
    if not row.basic:
        s.market = terms.without(s.market, module)
        refill(s)


def redeal(s: TradersState) -> Play[None]:
    """TR-26: pay 2 to put the face-up modules under their decks and deal anew."""
    price = yield from pay(s, terms.NEW_DEAL)
    s.redealt = True
    s.tell(REDEALT, s.active, price)
    deal_anew(s)


def deal_anew(s: TradersState) -> None:
    for module in s.market:
        s.module_decks[s.content.modules[module].epoch].put_under(module)
    s.market = ()
    refill(s)


def reshuffle(s: TradersState) -> None:
    """TR-16, our variant: no one has to build a first machine from what the others have passed over."""
    s.module_decks[1].shuffle_in(s.market)
    s.market = ()
    s.tell(MARKET_DEALT)
    refill(s)


def reward(s: TradersState, seat: Seat) -> None:
    """TR-21: the top card of the market's deck, if there is one."""
    if epoch := supplying_epoch(s):
        module = s.module_decks[epoch].draw(s.chance)
        s.traders[seat].hand = terms.including(s.traders[seat].hand, module)
        s.tell(REWARDED, seat, module)
