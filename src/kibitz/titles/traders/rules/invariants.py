"""What holds at every ask."""

from collections import Counter

from kibitz.titles.traders.rules.licences import printed
from kibitz.titles.traders.rules.machines import supported
from kibitz.titles.traders.rules.movement import ways_of
from kibitz.titles.traders.rules.quantities import capacity, crosses, reserved
from kibitz.titles.traders.rules.state import Machine, TradersState
from kibitz.titles.traders.schema.terms import EXTRA_CONTRACTS, MARKET_PLACES


def check(s: TradersState) -> None:
    assert all(min(stock) >= 0 for stock in s.stock.values()), "a city owes cubes"
    assert len(s.board) <= s.players + EXTRA_CONTRACTS, "the board overflows"
    assert len(s.market) <= MARKET_PLACES, "the market overflows"
    for trader in s.traders:
        assert trader.coins >= 0, "a player is in debt"
        assert len(trader.machines) <= s.settings.max_captains, "too many captains"
        for machine in trader.machines:
            _check_machine(s, machine)
    _check_cards(s)


def _check_machine(s: TradersState, machine: Machine) -> None:
    made, keys = machine.build, s.content.abilities.keys
    assert made == printed(s, made) or s.content.has_sentences, "a licence is out of date"
    assert machine.hex in ways_of(s, made).entry or crosses.name in keys, (
        f"a {made.kind} cannot stand on {machine.hex}"
    )
    assert len(made.modules) <= s.content.frames[made.kind].slots, "too many modules"
    assert all(made.kind in s.content.modules[module].fits for module in made.modules), "a misfit module"
    assert min(machine.cargo) >= 0, "a machine owes cubes"
    assert machine.lives or machine.truce, "a wreck can be attacked"
    if s.rebuild and machine.owner == s.active and machine.number in s.rebuild.numbers:
        return  # the rest is settled when the rebuild ends
    assert made.modules == supported(s.content, made.kind, made.modules), "a top or legs without a spine"
    assert sum(machine.cargo) <= made.capacity or {capacity.name, reserved.name} & keys, "a hold overflows"
    assert len(made.crew) <= made.berths, "crew without quarters"
    assert 0 <= machine.lives <= made.lives, "lives out of range"


def _check_cards(s: TradersState) -> None:
    """Cards may leave the game, but none is ever in two places."""
    cards = Counter([*s.board, *s.market])
    for deck in (*s.contract_decks.values(), *s.module_decks.values()):
        assert deck.shuffled <= len(deck.unseen), f"{deck.name} has more cards than there are"
        cards.update(deck.unseen + deck.under)
    for trader in s.traders:
        cards.update(trader.hand + trader.notes)
        for machine in trader.machines:
            cards.update(machine.build.modules)
    for face, count in cards.items():
        module = s.content.modules.get(face)
        assert count <= (module.copies if module else 1) or face in s.content.basics, f"too many of {face}"
