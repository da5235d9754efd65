"""What its abilities add to a module, judged once, in an ordinary position of its epoch."""

from dataclasses import replace
from functools import lru_cache
from itertools import cycle
from typing import NamedTuple

from kibitz.abilities import Ongoing, Use, amount_of, price
from kibitz.engine import Cards, Chance, Face
from kibitz.titles.traders.bots.prices import Appraisal
from kibitz.titles.traders.rules import contracts, market, production, words
from kibitz.titles.traders.rules import quantities as q
from kibitz.titles.traders.rules.hiring import launch
from kibitz.titles.traders.rules.machines import build
from kibitz.titles.traders.rules.settings import Settings
from kibitz.titles.traders.rules.state import LOGISTICS, Trader, TradersState
from kibitz.titles.traders.schema.components import Components
from kibitz.titles.traders.schema.rows import Module
from kibitz.titles.traders.schema.terms import KINDS, NO_GOODS, RESOURCES, plus

PLAYERS, ROUNDS, COINS = 3, 10, 20  # of that position; a module serves for about so many rounds
USED = 0.7  # how often a module for once a turn has something to work on
WORST = -0.9


class Boon(NamedTuple):
    speed: int = 0
    capacity: int = 0
    edge: float = 0.0  # the share that all the rest adds to a machine's earnings


@lru_cache(maxsize=1024)
def boon(content: Components, face: Face, kind: Face) -> Boon:
    if face not in content.cards:
        return Boon()
    s = _ordinary(content, content.modules[face], kind)
    judge, speed, capacity, worth = Appraisal(s, 0, ROUNDS), 0, 0, 0.0
    for ability in content.cards[face]:
        use, does = Use(0, ability, words.Mount(0, 1, 1)), ability.does
        printed = ability.timing == "always" and not ability.given and does.args[0].noun is words.this_machine
        if printed and does.word in (q.speed, q.power):
            speed += amount_of(s, use, does)
        elif printed and does.word is q.capacity:
            capacity += amount_of(s, use, does)
        elif ability.permanent:
            worth += price(judge, use)
        else:
            worth += max(0, price(judge, use)) * (USED * ROUNDS if ability.timing == "once-a-turn" else 1)
    return Boon(speed, capacity, max(WORST, worth / judge.income))


def _ordinary(content: Components, module: Module, kind: Face) -> TradersState:
    """Seat 0 has the module. All the machines are in one port, dented and half full."""
    s = TradersState(PLAYERS, Settings(), content, Cards(PLAYERS, Chance(0)))
    s.phase, s.epoch, s.round, s.turns = LOGISTICS, module.epoch, ROUNDS, 1
    s.abilities, s.activation, s.market = Ongoing(), None, ()
    production.found_cities(s)
    market.shuffle_decks(s)
    contracts.shuffle_decks(s)
    s.board = tuple([row.id for row in content.contracts.values() if row.epoch == s.epoch][: PLAYERS + 2])
    world = content.world
    home = max(world.sites, key=lambda city: sum(world.sites[city] in world.ways(k).entry for k in KINDS))
    s.traders = [Trader(COINS, [], (module.id,), fulfilled=3 * s.epoch, home=home) for _ in s.seats]
    kinds = [kind, *[other for other in KINDS if other != kind]]
    for seat, own, resource in zip(s.seats, kinds, cycle(RESOURCES), strict=False):
        machine = launch(s, seat, own, world.sites[home])
        made = build(content, own, (module.id,) * (seat == 0))
        machine.build = replace(made, capacity=4, berths=1, attack=made.attack or (1, 1))
        machine.cargo, machine.lives = plus(NO_GOODS, resource, 2), max(1, made.lives - 2)
    return s
