"""DE-1 to DE-5: laying out the city and the decks, and the facts about them that everyone knows."""

from kibitz.abilities import Ongoing
from kibitz.engine import Face, Play, Seat, choose
from kibitz.titles.detectives.rules import vocabulary as v
from kibitz.titles.detectives.rules.card_effects import bury
from kibitz.titles.detectives.rules.city_map import map_of, starting_squares
from kibitz.titles.detectives.rules.hand import deal, show
from kibitz.titles.detectives.rules.powers import catch_up, gain_perk
from kibitz.titles.detectives.rules.state import Detective, DetectivesState, Turn
from kibitz.titles.detectives.schema.resources import CARD_OF, JOKER_COPIES, JOKERS, RANKS, SUITS, card_values
from kibitz.titles.detectives.schema.rows import BLACK_JOKER, METROS_IN_A_CITY, RED_JOKER


def set_up(s: DetectivesState) -> None:
    s.first = s.active = s.chance.below("first", s.players)
    s.turn, s.rolled, s.price, s.picked = Turn(), (), None, ()
    s.abilities, s.closed, s.surcharges = Ongoing(), (), {}
    lay_out_city(s)
    lay_out_decks(s)
    s.detectives = tuple(
        Detective(
            hand=s.cards.hand(f"hand-{seat}", seat),
            shields=s.cards.spread(f"shields-{seat}"),
            perks=s.cards.spread(f"perks-{seat}"),
            stash=s.cards.hand(f"stash-{seat}", seat),
            powers={},
            values=card_values(s.settings.joker_wild == "any", False, False),
        )
        for seat in s.seats
    )
    s.tell(v.BEGINS, s.first)
    for seat in s.seats_from(s.first):
        for number in s.dice(seat, s.settings.starting_cards, len(SUITS)):
            deal(s, seat, SUITS[number - 1])
    s.turn = Turn()


def lay_out_city(s: DetectivesState) -> None:
    """DE-2."""
    side, rows = s.settings.city, s.content.locations
    s.city_map, s.uncovered, s.crater, s.metro_found = map_of(side), {}, None, False
    metros = s.chance.shuffled("metros", s.content.metros)[:METROS_IN_A_CITY]
    certain = list(dict.fromkeys([BLACK_JOKER, RED_JOKER, *metros]))
    with_text = [face for face, row in rows.items() if not row.is_blank and face not in certain]
    # Blank cards are all alike, so which of them fill the city need be neither random nor secret.
    blanks = [face for face, row in rows.items() if row.is_blank and face not in certain]
    needed = side * side - len(certain)
    rest = s.chance.shuffled("city", with_text) + blanks[: max(0, needed - len(with_text))]

    s.box = s.cards.pile("box", certain + rest, back="location")
    s.city = s.cards.pile("city")
    for face in certain + rest[:needed]:
        s.cards.take(face, s.box, s.city)
    for card in s.box:
        s.cards.rule_out(card, BLACK_JOKER, RED_JOKER)
    for square in starting_squares(side, s.players):
        s.cards.rule_out(s.card_at(square), BLACK_JOKER)
    s.cards.scramble(s.city)


def has_two_metros(s: DetectivesState) -> bool:
    """DE-2: the one public fact about the city that is a count."""
    left_out = sum(face in s.content.metros for face in s.cards.faces(s.box))
    return len(s.content.metros) - left_out >= METROS_IN_A_CITY


def lay_out_decks(s: DetectivesState) -> None:
    """DE-3, DE-4 and DE-5."""
    s.decks, s.discards = {}, {}
    s.spare_aces = s.cards.spread("spare-aces")
    for suit in SUITS:
        faces: list[Face] = [CARD_OF[rank, suit] for rank in RANKS]
        s.decks[suit] = s.cards.pile(suit, faces, back=suit)
        # A spare ace is made here, since once it is shuffled in it must pass for a card of its suit.
        s.discards[suit] = s.cards.spread(f"{suit}-discards", [CARD_OF["A", suit]], back=suit)
        s.cards.move_all(s.discards[suit], s.spare_aces)
    for joker in JOKERS:
        s.discards[joker] = s.cards.spread(f"{joker}-supply", [joker] * JOKER_COPIES, back=joker)
    s.spent_queens = s.cards.spread("spent-queens")
    s.tray = s.cards.pile("tray")
    earned = s.content.earned if s.settings.perk_choice else ()
    dealt = [face for face in s.content.perks if face not in earned]
    s.perk_deck = s.cards.pile(v.PERK_DECK, dealt, back="perk")
    s.removed_perks = s.cards.spread("removed-perks")
    s.earned_perks = s.cards.spread("earned-perks", earned, back="perk")


def choose_starting_squares(s: DetectivesState) -> Play[None]:
    """DE-2: in reverse turn order."""
    squares = tuple(starting_squares(s.settings.city, s.players))
    for seat in reversed(s.seats_from(s.first)):
        s.active = seat
        me = s.detectives[seat]
        me.square = me.start = yield from choose(seat, v.START, v.PLACE, s.vacant(squares))
        s.tell(v.STARTED, seat, me.square)
    for seat in reversed(s.seats_from(s.first)):
        s.active = seat
        yield from choose_first_perk(s, seat)
    if s.earned_perks:
        s.cards.shuffle_into(s.earned_perks, s.perk_deck)
    s.round = 1
    yield from catch_up(s)


def choose_first_perk(s: DetectivesState, seat: Seat) -> Play[None]:
    """DE-5, our variant: one of the top perks, and the rest go under the deck."""
    if s.settings.perk_choice and (top := s.perk_deck[-s.settings.perk_choice :]):
        show(s, seat, top)
        face = yield from choose(seat, v.FIRST_PERK, v.KEEP, sorted(s.cards.faces(top)))
        gain_perk(s, seat, s.cards.find(s.perk_deck, face))
        bury(s, top, s.perk_deck)
