"""UN-1 to UN-5: the decks, the CEOs and the first hands."""

from kibitz.abilities import Ongoing
from kibitz.engine import Seat
from kibitz.titles.unicornio.rules import vocabulary as say
from kibitz.titles.unicornio.rules.startups import Startup
from kibitz.titles.unicornio.rules.state import Exposure, UnicornioState
from kibitz.titles.unicornio.schema.components import BURIED, OPENING_HAND


def set_up(s: UnicornioState) -> None:
    """UN-1 to UN-5."""
    cards = s.cards
    s.decks = tuple([cards.pile(f"deck-{seat}", s.content.deck) for seat in s.seats])
    s.hands = tuple([cards.hand(f"hand-{seat}", seat) for seat in s.seats])
    s.discards = tuple([cards.spread(f"discards-{seat}") for seat in s.seats])
    s.buried = tuple([cards.pile(f"buried-{seat}") for seat in s.seats])
    s.in_play = cards.spread("in-play")
    s.startups = [found_startup(s, seat) for seat in s.seats]
    for seat in s.seats:
        cards.deal(s.decks[seat], s.buried[seat], BURIED)
        deal(s, seat, OPENING_HAND)
    named = s.settings.first_player
    s.active = s.first = named if isinstance(named, int) else s.chance.below("first", s.players)
    make_up_to_latecomers(s)
    s.round, s.still_in, s.passed = 1, tuple(s.seats), [False] * s.players
    s.announced, s.event = [], None
    s.arriving, s.abilities = (), Ongoing()
    s.skipping = s.stalled = frozenset()
    s.exposure = Exposure([], [], [])
    s.clear_turn()


def make_up_to_latecomers(s: UnicornioState) -> None:
    """UN-5, our variant: more cards for the last player, and half as many for those in between."""
    *between, last = s.rivals(s.first)
    for seat in between:
        deal(s, seat, s.settings.latecomer_cards // 2)
    deal(s, last, s.settings.latecomer_cards)


def deal(s: UnicornioState, seat: Seat, count: int) -> None:
    for card in s.cards.deal(s.decks[seat], s.hands[seat], count):
        s.tell(say.DEALT, seat, card, to=(seat,))


def found_startup(s: UnicornioState, seat: Seat) -> Startup:
    """UN-2: one character of the deck, at random, is the CEO."""
    ceo = s.content.specs[s.chance.pick("ceo", s.content.characters)]
    s.cards.take(ceo.face, s.decks[seat], s.in_play)
    s.tell(say.FOUNDED, seat, ceo.face)
    return Startup.founded(seat, ceo, s.settings.ceo_counts)
