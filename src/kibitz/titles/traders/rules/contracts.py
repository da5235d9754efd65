"""Contracts, their board, the events among them, and the epochs (TR-14, TR-15, TR-20 to TR-25)."""

from kibitz.abilities import end_lasting, notice, settle, total
from kibitz.engine import Face, Option, Play
from kibitz.titles.traders.rules import ending, events, market, payment, production
from kibitz.titles.traders.rules import quantities as q
from kibitz.titles.traders.rules import vocabulary as v
from kibitz.titles.traders.rules.decks import Deck
from kibitz.titles.traders.rules.event_cards import happen
from kibitz.titles.traders.rules.state import Machine, TradersState
from kibitz.titles.traders.schema import terms


def shuffle_decks(s: TradersState) -> None:
    """TR-14, TR-25: each epoch's deck takes so many of its contracts for each player, and 4 of its events."""
    s.contract_decks, s.event_decks = {}, {}
    for epoch in terms.EPOCHS:
        contracts = tuple(sorted([row.id for row in s.content.contracts.values() if row.epoch == epoch]))
        events = tuple(sorted([row.id for row in s.content.events.values() if row.epoch == epoch]))
        count = s.players * s.settings.contracts_per_player
        s.contract_decks[epoch] = Deck(f"contracts-{epoch}", contracts, count)
        s.event_decks[epoch] = Deck(f"events-{epoch}", events, min(terms.EVENTS_IN_DECK, len(events)))


def lay_out_board(s: TradersState) -> Play[None]:
    """TR-15: one contract for each player and two more, which may be previews of epochs II and III."""
    if s.settings.contract_board == "preview":
        for _ in s.seats:
            yield from _draw(s)
        for epoch in terms.EPOCHS[1:]:
            yield from _post(
                s, epoch
            )  # a preview is its deck's first contract; the events wait for their epoch
    yield from _fill_board(s)


def deliveries(s: TradersState, machine: Machine, city: Face) -> list[Option]:
    """TR-20: the contracts of this city whose cubes are all in the machine's own hold."""
    rows = s.content.contracts
    return [
        v.DELIVER[c] for c in s.board if rows[c].city == city and terms.covers(machine.cargo, rows[c].goods)
    ]


def deliver(s: TradersState, machine: Machine, face: Face) -> Play[None]:
    """TR-20, TR-21: hand in the cubes, keep the contract as a banknote, and take whatever else it gives."""
    contract, trader = s.content.contracts[face], s.traders[machine.owner]
    bounty = max(total(s, q.bounty, face) + total(s, q.premium, contract.city), -contract.reward)
    machine.cargo = terms.added(machine.cargo, contract.goods, -1)
    _take_off_board(s, face)
    trader.notes += (face,)
    trader.fulfilled += 1
    s.tell(v.DELIVERED, machine.owner, face, contract.city, contract.reward)
    payment.adjust(s, machine.owner, bounty)
    served = face, contract.city, machine.id, machine.owner
    end_lasting(s, lambda each: each.duration is q.next_delivery and each.subject in served)
    if contract.module:
        market.reward(s, machine.owner)
    if contract.upgrade:
        production.upgrade(s, contract.city, contract.upgrade)
    notice(s, events.delivers, machine.id, many=contract.cubes)
    yield from settle(s)
    ending.after_contract_taken(s)


def turns_to_expiry(s: TradersState) -> int:
    """TR-24: how many turns after this one may still pass with no contract taken."""
    return s.last_taken + terms.IDLE_ROUNDS * s.players - s.turns


def refill_board(s: TradersState) -> Play[None]:
    """TR-24: the market phase. After three idle rounds the oldest contract leaves the game."""
    if turns_to_expiry(s) <= 0:
        s.tell(v.EXPIRED, s.board[0])
        withdraw(s, s.board[0])
    yield from _fill_board(s)


def withdraw(s: TradersState, face: Face) -> None:
    """TR-24: a contract leaves the game unfulfilled, and counts as taken."""
    _take_off_board(s, face)
    ending.after_contract_taken(s)


def _take_off_board(s: TradersState, face: Face) -> None:
    s.board = terms.without(s.board, face)
    s.last_taken = s.turns


def _fill_board(s: TradersState) -> Play[None]:
    while len(s.board) < s.players + terms.EXTRA_CONTRACTS and s.contract_decks[s.epoch]:
        yield from _draw(s)


def _draw(s: TradersState) -> Play[None]:
    """TR-25: draw until a contract comes up. Each card is an event in proportion to those shuffled in."""
    deck, events = s.contract_decks[s.epoch], s.event_decks[s.epoch]
    while events and s.chance.below("mix", len(events) + deck.shuffled) < len(events):
        yield from happen(s, events.draw(s.chance))
    yield from _post(s, s.epoch)


def _post(s: TradersState, epoch: int) -> Play[None]:
    """TR-24: a deck's next contract goes on the board. With its last one, its epoch is over."""
    deck, events = s.contract_decks[epoch], s.event_decks[epoch]
    face = deck.draw(s.chance)
    s.board += (face,)
    s.tell(v.POSTED, face, s.content.contracts[face].city)
    if not deck:
        events.shuffled, events.under = 0, ()
        if epoch == terms.LAST_EPOCH:
            ending.after_last_contract_drawn(s)
        else:
            _begin_epoch(s, epoch + 1)
    if face in s.content.cards:
        yield from happen(s, face)


def _begin_epoch(s: TradersState, epoch: int) -> None:
    s.epoch, s.epoch_began = epoch, s.round
    s.tell(v.EPOCH_BEGAN, epoch)
    market.renew(s)
    notice(s, events.epoch_begins)
