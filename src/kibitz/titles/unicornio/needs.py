"""UN-6: whether an action or a power has a target, and something to work on.

Every card in a hand is tested in every turn, so these stop at the first target rather than list them all.
"""

from kibitz.engine import Seat
from kibitz.titles.unicornio.components import CHARACTER, INFRASTRUCTURE, Ability
from kibitz.titles.unicornio.state import Table
from kibitz.titles.unicornio.targets import exposed


def _rival_card(s: Table, seat: Seat, group: str, most: int) -> bool:
    own = s.startups[seat]
    for startup in s.startups:
        if startup is not own and startup.heads[group] and exposed(startup, group, most):
            return True
    return False


def rival_worker(s: Table, seat: Seat, ability: Ability) -> bool:
    return _rival_card(s, seat, ability.group or CHARACTER, ability.amount)


def rival_infrastructure(s: Table, seat: Seat, ability: Ability) -> bool:
    return _rival_card(s, seat, INFRASTRUCTURE, ability.amount)


def rival_card(s: Table, seat: Seat, ability: Ability) -> bool:
    return _rival_card(s, seat, ability.group, 0)


def any_worker(s: Table, seat: Seat, ability: Ability) -> bool:
    return s.startups[seat].heads[CHARACTER] > 0 or rival_worker(s, seat, ability)


def worker_and_rival_worker(s: Table, seat: Seat, ability: Ability) -> bool:
    return s.startups[seat].heads[CHARACTER] > 0 and rival_worker(s, seat, ability)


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
