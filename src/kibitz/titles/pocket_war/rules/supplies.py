"""Supply cards: PW-25 and PW-26. What each card does is with the action that it strengthens."""

from kibitz.engine import PASS, Ask, Face, Play, Prompt, Seat
from kibitz.titles.pocket_war.rules import events
from kibitz.titles.pocket_war.rules import vocabulary as v
from kibitz.titles.pocket_war.rules.quantities import hand_limit
from kibitz.titles.pocket_war.rules.skills import noticed
from kibitz.titles.pocket_war.rules.state import PocketWarState, Ship


def draw(s: PocketWarState, seat: Seat) -> None:
    """PW-26: an empty deck is remade from the discards."""
    if not s.deck and s.discards:
        s.cards.shuffle_into(s.discards, s.deck)
        s.tell(v.RESHUFFLED)
    if s.deck:
        s.tell(v.DREW, seat, s.cards.draw(s.deck, s.hands[seat]))


def keep_hand_limit(s: PocketWarState, seat: Seat, moment: str) -> Play[None]:
    """PW-26: discard down, if this is the moment that the setting `discard_when` names."""
    while moment == s.settings.discard_when and len(s.hands[seat]) > hand_limit(s, seat):
        yield from discard_one(s, seat, v.ASK_DISCARD)


def discard_one(s: PocketWarState, seat: Seat, prompt: Prompt, *about: Face) -> Play[None]:
    hand = s.hands[seat]
    _, face = yield Ask(seat, prompt, [v.DISCARD[face] for face in s.cards.distinct(hand)], about)
    s.tell(v.DISCARDED, seat, s.cards.take(face, hand, s.discards))


def could_spend(s: PocketWarState, seat: Seat) -> bool:
    """PW-25: whether, for all that the rival knows, this seat might spend a card."""
    return bool(s.hands[seat]) and not (s.supplied[seat] and s.settings.supply_limit == "per-round")


def can_spend(s: PocketWarState, seat: Seat, supply: Face) -> bool:
    """PW-25. This is a secret: it may decide an ask's options, and nothing else."""
    return could_spend(s, seat) and supply in s.cards.faces(s.hands[seat])


def spend(s: PocketWarState, ship: Ship, supply: Face) -> None:
    """PW-25."""
    s.supplied[ship.seat] = True
    s.tell(v.SPENT, ship.seat, s.cards.take(supply, s.hands[ship.seat], s.discards), ship.id)
    s.overheard += noticed(s, events.spends, ship.seat, supply)


def may_spend(s: PocketWarState, ship: Ship, supply: Face, prompt: Prompt) -> Play[bool]:
    """PW-25: a player with any card is asked, so that the question gives nothing away."""
    seat = ship.seat
    if not could_spend(s, seat):
        return False
    refusal, threatens = (PASS, (seat,)) if prompt.window else (v.FORGO[supply], ())
    options = (v.SPEND[supply], refusal) if can_spend(s, seat, supply) else (refusal,)
    if (yield Ask(seat, prompt, options, (ship.id,), threatens)) == refusal:
        return False
    spend(s, ship, supply)
    return True
