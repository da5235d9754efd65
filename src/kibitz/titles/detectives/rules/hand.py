"""A hand: gaining cards, paying with them, and all that may be done "at any time"."""

from kibitz.abilities import notice
from kibitz.engine import DONE, PASS, Ask, Card, Face, Option, Play, Prompt, Seat, Zone, choose, may_choose
from kibitz.titles.detectives.rules import events
from kibitz.titles.detectives.rules import vocabulary as v
from kibitz.titles.detectives.rules.prices import ONE_CARD, Price
from kibitz.titles.detectives.rules.state import DetectivesState
from kibitz.titles.detectives.schema import perks
from kibitz.titles.detectives.schema.resources import BACK, JOKERS, ORDER, SUITS, Suit, in_order

# Perks and the die


def perk_with(s: DetectivesState, seat: Seat, power: str) -> Face:
    """The card that gives a seat one of its powers."""
    return next(each.face for each in s.detectives[seat].sources if each.name == power)


def announce_perk(s: DetectivesState, seat: Seat, power: str) -> None:
    """Tell the table which card is about to bend a rule, if any does."""
    if power in s.detectives[seat].powers:
        s.tell(v.USED_PERK, seat, perk_with(s, seat, power))


def roll(s: DetectivesState, seat: Seat, purpose: Face, wanted: Suit | None = None) -> Play[Suit]:
    """DE-3 and DE-P-10D: the four-sided die, read as a suit."""
    if perks.TWO_DICE in s.detectives[seat].powers:
        s.rolled = s.dice(seat, 2, len(SUITS))
        number = yield from choose(seat, v.PICK_DIE, v.DIE, sorted(set(s.rolled)), purpose, wanted)
        announce_perk(s, seat, perks.TWO_DICE)
    else:
        s.rolled = s.dice(seat, 1, len(SUITS))
        number = s.rolled[0]
    s.tell(v.ROLLED, seat, s.rolled, number, SUITS[number - 1])
    notice(s, events.rolls, seat, SUITS[number - 1])
    return SUITS[number - 1]


# Gaining cards


def in_stock(s: DetectivesState, suit: Suit) -> bool:
    return bool(s.decks[suit] or s.discards[suit])


def make_room(s: DetectivesState, seat: Seat, back: str) -> Play[bool]:
    """DE-6 and DE-7: whether one more card fits, once its taker has had the chance to discard."""
    me = s.detectives[seat]
    while len(me.hand) >= me.limit:
        option = yield Ask(seat, v.MAKE_ROOM, [*at_any_time(s, seat), v.DECLINE[()]], (back,))
        if option == v.DECLINE[()]:
            s.tell(v.DECLINED, seat)
            return False
        yield from do_at_any_time(s, seat, option)
    return True


def draw(s: DetectivesState, seat: Seat, suit: Suit, count: int = 1) -> Play[None]:
    """DE-3: draw one card at a time, for as long as they fit."""
    for _ in range(count):
        if in_stock(s, suit) and not (yield from make_room(s, seat, suit)):
            return
        if not deal(s, seat, suit):
            return


def draw_by_die(s: DetectivesState, seat: Seat, count: int) -> Play[None]:
    """DE-3: roll for the suit of each card."""
    for _ in range(count):
        yield from draw(s, seat, (yield from roll(s, seat, "for-a-card")))


def deal(s: DetectivesState, seat: Seat, suit: Suit) -> bool:
    """DE-3: hand over a deck's top card, whatever the limit. An empty deck is remade from its discards."""
    deck = s.decks[suit]
    if not deck:
        if not s.discards[suit]:
            s.tell(v.RAN_OUT, suit)
            return False
        s.cards.shuffle_into(s.discards[suit], deck)
        s.tell(v.RESHUFFLED, suit)
    card = s.cards.draw(deck, s.detectives[seat].hand)
    s.turn.gained += (card,)
    s.tell(v.DREW, seat, card, suit)
    notice(s, events.draws, seat, suit)
    return True


def take(s: DetectivesState, seat: Seat, face: Face) -> Play[None]:
    """Take a card from its discard pile or supply, even if making room for it has covered it."""
    pile = pile_of(s, face)
    if (yield from make_room(s, seat, BACK[face])) and face in (faces := s.cards.faces(pile)):
        card = pile[len(faces) - 1 - faces[::-1].index(face)]
        gain(s, seat, card, pile)
        s.tell(v.TOOK, seat, card)


def gain(s: DetectivesState, seat: Seat, card: Card, source: Zone) -> None:
    """DE-22: put a card into a hand, among this turn's new ones."""
    s.cards.move(card, source, s.detectives[seat].hand)
    s.turn.gained += (card,)


def new_cards(s: DetectivesState, seat: Seat) -> list[Card]:
    """DE-22."""
    return [card for card in s.detectives[seat].hand if card in s.turn.gained]


def show(s: DetectivesState, seat: Seat, cards: list[Card]) -> None:
    """Let one seat look at some cards. Only that seat's log lists them."""
    s.cards.show_all(cards, seat)
    if cards:
        listed = sorted(cards, key=lambda card: ORDER.get(s.cards.face(card), len(ORDER)))  # a perk last
        s.tell(v.SAW, seat, listed, to=[seat])


# Parting with cards


def pile_of(s: DetectivesState, face: Face) -> Zone:
    return s.discards[BACK[face]]


def put_away(s: DetectivesState, face: Face, source: Zone) -> Card:
    """DE-3 and DE-4: a card goes to its suit's discards, and a joker back to the supply."""
    return s.cards.take(face, source, pile_of(s, face))


def discard(s: DetectivesState, seat: Seat, face: Face) -> None:
    s.tell(v.DISCARDED, seat, [put_away(s, face, s.detectives[seat].hand)])


def discard_all(s: DetectivesState, seat: Seat, zone: Zone) -> None:
    if zone:
        s.tell(v.DISCARDED, seat, [put_away(s, face, zone) for face in in_order(s.cards.faces(zone))])


def lose_shield(s: DetectivesState, seat: Seat, face: Face) -> None:
    s.tell(v.LOST_SHIELD, seat, put_away(s, face, s.detectives[seat].shields))


def discard_down(s: DetectivesState, seat: Seat) -> Play[None]:
    """DE-21 and DE-L-7S: a hand over its limit is discarded down."""
    me = s.detectives[seat]
    while len(me.hand) > me.limit:
        option = yield Ask(seat, v.DISCARD_DOWN, at_any_time(s, seat), (me.limit,))
        yield from do_at_any_time(s, seat, option)


def can_pay(s: DetectivesState, seat: Seat, price: Price) -> bool:
    return price.within_reach([], s.held(seat), s.detectives[seat].values)


def pay(
    s: DetectivesState, seat: Seat, price: Price, prompt: Prompt, *args: object, rule: str = ""
) -> Play[list[Face]]:
    """Pick cards from the highest down, and discard them together. No one sees a pick until `done`."""
    me = s.detectives[seat]
    picked: list[Face] = []
    rest = price.usable(in_order(s.held(seat)), me.values)
    s.price = price
    while True:
        options = [v.PAY[face] for face in price.next_picks(picked, rest, me.values)]
        if price.met_by(picked, me.values):
            options.append(DONE)
        option = yield Ask(seat, prompt, options, args, rule=rule)
        if option == DONE:
            break
        face = option[1]
        s.picked += (next(card for card in me.hand if s.cards.face(card) == face and card not in s.picked),)
        picked.append(face)
        rest = rest[rest.index(face) + 1 :]
    s.price, s.picked = None, ()
    s.tell(v.PAID, seat, [put_away(s, face, me.hand) for face in picked])
    notice(s, events.pays, seat, many=len(picked))
    return picked


# At any time


def at_any_time(s: DetectivesState, seat: Seat, *, discards: bool = True) -> list[Option]:
    """DE-7: the discards, queens and perks that cost no action."""
    me = s.detectives[seat]
    options: list[Option] = []
    faces = s.cards.distinct(me.hand) if me.hand else []
    for face in faces:
        if discards:
            options.append(v.DISCARD[face])
        if face in me.values.queens:
            options += (v.SCAN[face], v.FETCH[face])
    if discards and me.shields:
        options += [v.LOWER[face] for face in s.cards.distinct(me.shields)]
    if perks.STASH in me.powers and seat not in s.turn.stashed:
        if not me.stash:
            options += [v.HIDE[face] for face in faces]
        elif len(me.hand) < me.limit:
            options.append(v.RETRIEVE[()])
    if perks.SHUFFLE_DECK in me.powers and faces:
        options.append(v.SHUFFLE[()])
    return options


def do_at_any_time(s: DetectivesState, seat: Seat, option: Option) -> Play[None]:
    match option:
        case ("discard", face):
            discard(s, seat, face)
        case ("lower", face):
            lose_shield(s, seat, face)
        case ("scan", queen):
            yield from scan(s, seat, queen)
        case ("fetch", queen):
            yield from fetch(s, seat, queen)
        case ("hide", face):
            hide(s, seat, face)
        case ("retrieve",):
            retrieve(s, seat)
        case ("shuffle",):
            yield from shuffle_deck(s, seat)


def react_when_named(s: DetectivesState, seat: Seat, by: Seat, source: Face) -> Play[None]:
    """DE-7: a living player whom another's effect names may first use queens and perks."""
    while seat != by and s.detectives[seat].square:
        options = [*at_any_time(s, seat, discards=False), PASS]
        option = yield Ask(seat, v.NAMED, options, (by, source), threatens=(seat,))
        if option == PASS:
            return
        yield from do_at_any_time(s, seat, option)


def fetch(s: DetectivesState, seat: Seat, queen: Face) -> Play[None]:
    """DE-16: a queen takes the top card of any suit."""
    suit = yield from choose(seat, v.QUEEN_SUIT, v.DECK, SUITS)
    s.tell(v.FETCHED, seat, s.cards.take(queen, s.detectives[seat].hand, s.spent_queens))
    notice(s, events.uses_a_queen, seat)
    yield from draw(s, seat, suit)


def scan(s: DetectivesState, seat: Seat, queen: Face) -> Play[None]:
    """DE-16: a queen shows the top of each suit's deck. DE-P-7C draws before that, and DE-P-JC after."""
    me = s.detectives[seat]
    s.tell(v.SCANNED, seat, s.cards.take(queen, me.hand, s.spent_queens))
    notice(s, events.uses_a_queen, seat)
    if count := me.powers.get(perks.DRAW_BEFORE_SCAN):
        announce_perk(s, seat, perks.DRAW_BEFORE_SCAN)
        yield from draw(s, seat, (yield from suit_of(s, seat, queen)), count)
    show(s, seat, [deck[-1] for deck in s.decks.values() if deck])
    if perks.SWAP_AFTER_SCAN in me.powers and me.hand:
        face = yield from may_choose(seat, v.HOT_TIP, v.GIVE, s.cards.distinct(me.hand))
        if face is not None:
            announce_perk(s, seat, perks.SWAP_AFTER_SCAN)
            discard(s, seat, face)
            yield from draw(s, seat, (yield from suit_of(s, seat, face)))


def suit_of(s: DetectivesState, seat: Seat, face: Face) -> Play[Suit]:
    """DE-17: a joker's owner says which of its suits counts."""
    if face not in JOKERS:
        return BACK[face]
    suits = [suit for suit in SUITS if suit in s.detectives[seat].values.suits[face]]
    return (yield from choose(seat, v.JOKER_SUIT, v.DECK, suits))


def hide(s: DetectivesState, seat: Seat, face: Face) -> None:
    """DE-P-8D: lay a card on the perk."""
    me = s.detectives[seat]
    s.turn.stashed += (seat,)
    announce_perk(s, seat, perks.STASH)
    s.tell(v.HID, seat, s.cards.take(face, me.hand, me.stash), BACK[face])


def retrieve(s: DetectivesState, seat: Seat) -> None:
    """DE-P-8D: take it back."""
    me = s.detectives[seat]
    s.turn.stashed += (seat,)
    s.tell(v.RETRIEVED, seat, *s.cards.move_all(me.stash, me.hand))


def shuffle_deck(s: DetectivesState, seat: Seat) -> Play[None]:
    """DE-P-2C."""
    deck = yield from choose(seat, v.SHUFFLE_WHICH, v.DECK, (*SUITS, v.PERK_DECK))
    yield from pay(s, seat, ONE_CARD, v.PAY_FOR, perk_with(s, seat, perks.SHUFFLE_DECK), rule="DE-P-2C")
    announce_perk(s, seat, perks.SHUFFLE_DECK)
    s.cards.shuffle(s.perk_deck if deck == v.PERK_DECK else s.decks[deck])
    s.tell(v.SHUFFLED, seat, deck)
