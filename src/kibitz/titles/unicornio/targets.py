"""What an ability can be aimed at. Only public facts decide it."""

from kibitz.engine import Seat
from kibitz.titles.unicornio.components import CHARACTER, INFRASTRUCTURE, Ability
from kibitz.titles.unicornio.startups import Asset, Startup, Target, decoy, shield, unstoppable
from kibitz.titles.unicornio.state import Table


def exposed(startup: Startup, group: str, most: int = 0) -> list[Asset]:
    """UN-11: the cards of a group that a rival can touch, if they are worth at most `most`."""
    if (found := startup.exposed.get((group, most))) is None:
        found = [each for each in startup.assets if group == each.spec.kind or group == each.spec.category]
        if most:
            found = [asset for asset in found if asset.spec.value <= most]
        if "shield" in startup.permanents:
            found = [asset for asset in found if not shield(startup, asset)]
        startup.exposed[group, most] = found
    return found


def _rival_cards(s: Table, seat: Seat, group: str, most: int) -> list[Target]:
    found = []
    for rival, startup in enumerate(s.startups):
        if rival != seat and startup.heads[group]:
            assets = exposed(startup, group, most)
            if "decoy" in startup.permanents:
                assets = [asset for asset in assets if decoy(asset)] or assets
            for asset in assets:
                found.append(Target(rival, asset.spec.face, asset))
    return found


def rival_workers(s: Table, seat: Seat, ability: Ability) -> list[Target]:
    return _rival_cards(s, seat, ability.group or CHARACTER, ability.amount)


def rival_infrastructure(s: Table, seat: Seat, ability: Ability) -> list[Target]:
    return _rival_cards(s, seat, INFRASTRUCTURE, ability.amount)


def own_workers(s: Table, seat: Seat, ability: Ability) -> list[Target]:
    return [
        Target(seat, each.spec.face, each) for each in s.startups[seat].assets if each.spec.kind == CHARACTER
    ]


def any_workers(s: Table, seat: Seat, ability: Ability) -> list[Target]:
    return own_workers(s, seat, ability) + rival_workers(s, seat, ability)


def workers_to_swap(s: Table, seat: Seat, ability: Ability) -> list[Target]:
    return rival_workers(s, seat, ability) if s.startups[seat].heads[CHARACTER] else []


def rival_decks(s: Table, seat: Seat, ability: Ability) -> list[Target]:
    return [Target(rival) for rival in s.seats if rival != seat and s.decks[rival]]


def rival_hands(s: Table, seat: Seat, ability: Ability) -> list[Target]:
    return [Target(rival) for rival in s.seats if rival != seat and s.hands[rival]]


def announced_cards(s: Table, seat: Seat, ability: Ability) -> list[Target]:
    found = []
    for each in s.announced:
        fits = each.seat != seat and s.content.specs[each.face].is_a(ability.group)
        if fits and not unstoppable(s.startups[each.seat]):
            found.append(Target(each.seat, each.face))
    return found
