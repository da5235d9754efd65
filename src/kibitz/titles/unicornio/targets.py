"""What an ability can be aimed at. Only public facts decide it."""

from collections.abc import Iterator

from kibitz.engine import Seat
from kibitz.titles.unicornio.specs import CHARACTER, INFRASTRUCTURE, Ability
from kibitz.titles.unicornio.startups import Asset, Startup, Target, decoy, shield, unstoppable
from kibitz.titles.unicornio.state import Table


def exposed(startup: Startup, group: str, most: int = 0) -> list[Asset]:
    """UN-11: the cards of a group that a rival can touch, if they are worth at most `most`."""
    found = [
        asset
        for asset in startup.assets
        if (asset.spec.category == group or asset.spec.kind == group) and not 0 < most < asset.spec.value
    ]
    if "shield" in startup.permanents:
        return [asset for asset in found if not shield(startup, asset)]
    return found


def _rival_cards(s: Table, seat: Seat, group: str, most: int) -> Iterator[Target]:
    for rival, startup in enumerate(s.startups):
        if rival != seat and startup.heads[group]:
            if (found := startup.targets.get((group, most))) is None:
                assets = exposed(startup, group, most)
                if "decoy" in startup.permanents:
                    assets = [asset for asset in assets if decoy(asset)] or assets
                found = startup.targets[group, most] = [
                    Target(rival, each.spec.face, each) for each in assets
                ]
            yield from found


def rival_workers(s: Table, seat: Seat, ability: Ability) -> Iterator[Target]:
    return _rival_cards(s, seat, ability.group or CHARACTER, ability.amount)


def rival_infrastructure(s: Table, seat: Seat, ability: Ability) -> Iterator[Target]:
    return _rival_cards(s, seat, INFRASTRUCTURE, ability.amount)


def own_workers(s: Table, seat: Seat, ability: Ability) -> Iterator[Target]:
    for asset in s.startups[seat].assets:
        if asset.spec.kind == CHARACTER:
            yield Target(seat, asset.spec.face, asset)


def any_workers(s: Table, seat: Seat, ability: Ability) -> Iterator[Target]:
    yield from own_workers(s, seat, ability)
    yield from rival_workers(s, seat, ability)


def workers_to_swap(s: Table, seat: Seat, ability: Ability) -> Iterator[Target]:
    if s.startups[seat].heads[CHARACTER]:
        yield from rival_workers(s, seat, ability)


def rival_decks(s: Table, seat: Seat, ability: Ability) -> Iterator[Target]:
    return (Target(rival) for rival in s.seats if rival != seat and s.decks[rival])


def rival_hands(s: Table, seat: Seat, ability: Ability) -> Iterator[Target]:
    return (Target(rival) for rival in s.seats if rival != seat and s.hands[rival])


def announced_cards(s: Table, seat: Seat, ability: Ability) -> Iterator[Target]:
    for each in s.announced:
        stoppable = each.seat != seat and not unstoppable(s.startups[each.seat])
        if stoppable and s.content.specs[each.face].is_a(ability.group):
            yield Target(each.seat, each.face)
