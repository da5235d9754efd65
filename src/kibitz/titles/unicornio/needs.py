"""UN-6: whether an action or a power has its price, a target, and something to work on.

Every card in a hand is tested in every turn, so these stop at the first target rather than list them all.
"""

from collections.abc import Callable

from kibitz.engine import Seat
from kibitz.titles.unicornio.components import CHARACTER, Ability
from kibitz.titles.unicornio.startups import shield
from kibitz.titles.unicornio.state import Table


def price_and(more: Callable[[Table, Seat, Ability], object], s: Table, seat: Seat, ability: Ability) -> bool:
    return len(s.decks[seat]) >= ability.burn and bool(more(s, seat, ability))


def rival_card(s: Table, seat: Seat, ability: Ability) -> bool:
    own, hits = s.startups[seat], ability.hits
    for startup in s.startups:
        if startup is not own:
            for asset in startup.assets:
                if asset.spec.face in hits and not (startup.shields and shield(startup, asset)):
                    return True
    return False


def any_worker(s: Table, seat: Seat, ability: Ability) -> bool:
    return s.startups[seat].heads[CHARACTER] > 0 or rival_card(s, seat, ability)


def worker_and_rival_worker(s: Table, seat: Seat, ability: Ability) -> bool:
    return s.startups[seat].heads[CHARACTER] > 0 and rival_card(s, seat, ability)


def worker_and_character(s: Table, seat: Seat, ability: Ability) -> bool:
    return s.startups[seat].heads[CHARACTER] > 0 and bool(
        s.cards.among(s.hands[seat], s.content.fitting(CHARACTER))
    )


def worker_and_deck(s: Table, seat: Seat, ability: Ability) -> bool:
    return s.startups[seat].heads[CHARACTER] > 0 and deck(s, seat, ability)


def deck(s: Table, seat: Seat, ability: Ability) -> bool:
    return len(s.decks[seat]) > ability.burn


def discards(s: Table, seat: Seat, ability: Ability) -> bool:
    return bool(ability.burn or s.cards.among(s.discards[seat], s.content.fitting(ability.group)))


def spare_play(s: Table, seat: Seat, ability: Ability) -> bool:
    return bool(ability.amount) or not s.extra_granted
