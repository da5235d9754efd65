"""How cards move between decks, hands, startups and discard piles."""

from kibitz.abilities import notice
from kibitz.engine import Card, Face, Seat
from kibitz.titles.unicornio.rules import events
from kibitz.titles.unicornio.rules import vocabulary as say
from kibitz.titles.unicornio.rules.startups import Asset, Target
from kibitz.titles.unicornio.rules.state import UnicornioState
from kibitz.titles.unicornio.schema.components import CHARACTER, CardSpec


def draw_cards(s: UnicornioState, seat: Seat, count: int = 1) -> None:
    """UN-10: a draw takes as many cards as remain."""
    deck, hand, drawn = s.decks[seat], s.hands[seat], 0
    while drawn < count and deck:
        s.tell(say.DREW, seat, s.cards.draw(deck, hand))
        drawn += 1
    if drawn:
        notice(s, events.draws, seat, many=drawn)


def burn_cards(s: UnicornioState, seat: Seat, count: int) -> None:
    """UN-10: a drain takes as many cards as remain. They go face up to the discard pile."""
    if cards := s.cards.deal(s.decks[seat], s.discards[seat], count):
        s.tell(say.BURNED, seat, cards, len(s.decks[seat]))
        notice(s, events.burns, seat, many=len(cards))


def discard_card(s: UnicornioState, seat: Seat, face: Face) -> None:
    s.cards.take(face, s.hands[seat], s.discards[seat])
    s.tell(say.DISCARDED, seat, face)
    notice(s, events.discards, seat)


def join(s: UnicornioState, seat: Seat, asset: Asset) -> None:
    """UN-8, UN-12: it stays in the startup, and adds its value, until it is removed."""
    s.startups[seat] = s.startups[seat].plus(asset)
    is_worker = asset.spec.kind == CHARACTER
    s.tell(say.JOINED if is_worker else say.BUILT, seat, asset.spec.face)
    notice(s, events.hires if is_worker else events.builds, seat, Target(seat, asset.spec.face, asset))


def arrival(s: UnicornioState, card: Card, spec: CardSpec, owner: Seat) -> Asset:
    """UN-10: a card that comes to a startup without being played. A worker's ability may stay asleep."""
    return Asset(card, spec, owner, s.settings.permanent_on_arrival or spec.kind != CHARACTER)


def remove(s: UnicornioState, seat: Seat, asset: Asset) -> None:
    """UN-16: a removed or destroyed card goes face up to the discard pile of its deck's owner."""
    s.cards.move(asset.card, s.in_play, s.discards[asset.owner])
    s.tell(say.FIRED if asset.spec.kind == CHARACTER else say.DESTROYED, seat, asset.spec.face)
    leave(s, seat, asset)


def transfer(s: UnicornioState, seat: Seat, asset: Asset, to: Seat) -> None:
    """UN-10: a stolen worker does not trigger its ability."""
    if to != seat:
        s.tell(say.MOVED, seat, asset.spec.face, to)
        leave(s, seat, asset)
        s.startups[to] = s.startups[to].plus(arrival(s, asset.card, asset.spec, asset.owner))


def leave(s: UnicornioState, seat: Seat, asset: Asset) -> None:
    gone = Target(seat, asset.spec.face, asset)
    notice(s, events.leaves, gone)
    notice(s, events.loses, seat, gone, unseen_by=gone)
    s.startups[seat] = s.startups[seat].minus(asset)
