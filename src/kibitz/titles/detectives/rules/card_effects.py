"""What abilities do to decks and hands."""

from kibitz.abilities import Selector, Use
from kibitz.engine import (
    CARD,
    CARDS,
    FACE,
    PASS,
    SEAT,
    Ask,
    Card,
    Event,
    Face,
    Play,
    Prompt,
    Seat,
    Zone,
    choose,
    may_choose,
)
from kibitz.titles.detectives.rules import city, hand
from kibitz.titles.detectives.rules import vocabulary as v
from kibitz.titles.detectives.rules.verbs import is_rival, names, target_prompt, verb
from kibitz.titles.detectives.rules.words import OF_THE_LIVING, State
from kibitz.titles.detectives.schema.resources import BACK, CARD_OF, JOKER_OF, SUITS, SUITS_OF, Suit, in_order

WHICH_JOKER, WHICH_ACE = target_prompt("which-joker"), target_prompt("which-ace")
WHICH_DECK, WHICH_PILE = target_prompt("which-deck"), target_prompt("which-pile")
WHICH_BET, WHICH_SEARCH = target_prompt("which-bet"), target_prompt("which-search")
WHICH_SPARE, WHICH_RESTACK = target_prompt("which-spare"), target_prompt("which-restack")
WHOM_TO_SWAP, WHOM_TO_SPY = target_prompt("whom-to-swap"), target_prompt("whom-to-spy")
WHOM_TO_ROB = target_prompt("whom-to-rob")
WHAT_TO_KEEP, WHAT_TO_DISCARD = target_prompt("what-to-keep"), target_prompt("what-to-discard")
WHAT_TO_GIVE = Prompt("what-to-give", "DE-L-QS", target=SEAT)

GAVE = Event("gave", who=SEAT, card=CARD, target=SEAT, back=FACE)
STOLE = Event("stole", who=SEAT, card=CARD, victim=SEAT, back=FACE, tally="picked")
BET = Event("bet", who=SEAT, suit=FACE)
PEEKED = Event("peeked", who=SEAT, deck=FACE)
SEARCHED = Event("searched", who=SEAT, deck=FACE)
RESTACKED = Event("restacked", who=SEAT, deck=FACE)
ADDED_ACE = Event("added-ace", who=SEAT, ace=FACE)
SHOWED = Event("showed", who=SEAT, cards=CARDS)
BURNED = Event("burned", who=SEAT, cards=CARDS)

MOST = 13  # times that a verb repeats, whatever its amount comes to


def _in_stock(s: State, use: Use, suit: Suit, *_: object) -> bool:
    return hand.in_stock(s, suit)


def _has_deck(s: State, use: Use, suit: Suit, *_: object) -> bool:
    return bool(s.decks[suit])


def _has_discards(s: State, use: Use, suit: Suit, *_: object) -> bool:
    return bool(s.discards[suit])


def _has_hand(s: State, use: Use, *_: object) -> bool:
    return bool(s.detectives[use.seat].hand)


def _another_hand(s: State, use: Use, who: Seat, *_: object) -> bool:
    return who != use.seat and bool(s.detectives[who].hand)


# Drawing


@verb("draw {n:amount} [card] (from|of) {deck}", asks=WHICH_DECK, suits=_in_stock)
def draw(s: State, use: Use, n: int, deck: Suit) -> Play[None]:
    """DE-L-JC, DE-L-10S, DE-L-10H: one at a time, for as long as they fit."""
    return hand.draw(s, use.seat, deck, min(n, MOST))


@verb("draw {n:amount} {suits} [card]")
def draw_suit(s: State, use: Use, n: int, suits: str) -> Play[None]:
    """For a colour, you choose one of its two decks."""
    suit = yield from choose(use.seat, WHICH_DECK, v.DECK, SUITS_OF[suits], use.ability.face)
    yield from hand.draw(s, use.seat, suit, min(n, MOST))


@verb("draw {n:amount} [card]")
def draw_by_die(s: State, use: Use, n: int) -> Play[None]:
    """Roll for the suit of each."""
    return hand.draw_by_die(s, use.seat, min(n, MOST))


@verb("draw from {deck} until (you|they) (has|hold) {n:number} card", asks=WHICH_DECK, suits=_in_stock)
def draw_up(s: State, use: Use, deck: Suit, n: int) -> Play[None]:
    """Nothing happens to a hand that has so many already."""
    return hand.draw(s, use.seat, deck, min(n, MOST) - len(s.detectives[use.seat].hand))


def _room(s: State, use: Use) -> int:
    return max(0, s.detectives[use.seat].limit - len(s.detectives[use.seat].hand))


@verb("(draw until (your|their) hand is full|(fill|refill) (your|their) hand)", counts=_room)
def fill_hand(s: State, use: Use) -> Play[None]:
    """Roll for the suit of each."""
    return hand.draw_by_die(s, use.seat, min(_room(s, use), MOST))


@verb("roll and draw {n:amount} [card] [of that suit]")
def roll_and_draw(s: State, use: Use, n: int) -> Play[None]:
    """DE-L-KC: one roll for all of them."""
    yield from hand.draw(s, use.seat, (yield from hand.roll(s, use.seat, "for-a-card")), min(n, MOST))


@verb("roll twice and draw")
def roll_twice(s: State, use: Use) -> Play[None]:
    """DE-L-9C: as many cards as the lower roll, from the suit of the higher."""
    first = SUITS.index((yield from hand.roll(s, use.seat, "for-the-races")))
    second = SUITS.index((yield from hand.roll(s, use.seat, "for-the-races")))
    yield from hand.draw(s, use.seat, SUITS[max(first, second)], min(first, second) + 1)


@verb("bet on {deck} for {n:amount} [card]", asks=WHICH_BET, suits=_in_stock)
def gamble(s: State, use: Use, deck: Suit, n: int) -> Play[None]:
    """DE-L-7S: roll, and on a match draw them, past the hand limit until the turn ends."""
    s.tell(BET, use.seat, deck)
    if (yield from hand.roll(s, use.seat, "for-a-match", deck)) == deck:
        s.turn.overdrawn += (use.seat,)
        for _ in range(min(n, MOST)):
            if not hand.deal(s, use.seat, deck):
                break


@verb("gather [information] [{n:amount} time]", counts=lambda s, use, n: 1 if n is None else n)
def gather(s: State, use: Use, n: int | None) -> Play[None]:
    """DE-L-2C: as with an Interaction, so perks for gathering apply."""
    for _ in range(1 if n is None else min(n, MOST)):
        yield from city.gather(s, use.seat)


@verb(
    "take the top {n:amount} card (of|from) {pile}",
    "take the top card (of|from) {pile}",
    asks=WHICH_PILE,
    suits=_has_discards,
    counts=lambda s, use, n, pile: 1 if n is None else n,
)
def take_discard(s: State, use: Use, n: int | None, pile: Suit) -> Play[None]:
    """DE-L-10C, DE-L-10D."""
    for face in s.cards.faces(s.discards[pile])[::-1][: 1 if n is None else n]:
        yield from hand.take(s, use.seat, face)


@verb("take (a|any) card from {pile}", asks=WHICH_PILE, suits=_has_discards)
def take_any_discard(s: State, use: Use, pile: Suit) -> Play[None]:
    """Of your choice, however deep it lies."""
    if faces := in_order(s.cards.distinct(s.discards[pile])):
        face = yield from choose(use.seat, WHAT_TO_KEEP, v.TAKE, faces, use.ability.face)
        yield from hand.take(s, use.seat, face)


@verb("(take|gain) {joker}", asks=WHICH_JOKER)
def take_joker(s: State, use: Use, joker: Face) -> Play[None]:
    """DE-L-RJ: from the supply."""
    return hand.take(s, use.seat, joker)


def _one_ace(content: object, ace: Selector) -> str | None:
    return None if ace.how == "a" and ace.count == 1 else "one ace is traded at a time"


@verb(
    "trade {ace} for a joker [of its (colour|color)]",
    asks=WHICH_ACE,
    suits=lambda s, use, ace: s.discards[JOKER_OF[BACK[ace]]],
    check=_one_ace,
)
def trade_ace(s: State, use: Use, ace: Face) -> Play[None]:
    """DE-L-9H: as the first step of a card that is activated."""
    if ace in s.held(use.seat):  # it may have paid the card's cost
        hand.discard(s, use.seat, ace)
        yield from hand.take(s, use.seat, JOKER_OF[BACK[ace]])


# Looking into decks, and changing them


@verb("scan [the deck]")
def scan(s: State, use: Use) -> None:
    """See the top card of each suit's deck, as with a queen."""
    hand.show(s, use.seat, [deck[-1] for deck in s.decks.values() if deck])


@verb("scan the deck and the perk")
def see_tops(s: State, use: Use) -> None:
    """DE-L-7C."""
    hand.show(s, use.seat, [deck[-1] for deck in (*s.decks.values(), s.perk_deck) if deck])


def _peek(s: State, use: Use, n: int, suit: Suit) -> list[Card]:
    s.tell(PEEKED, use.seat, suit)
    hand.show(s, use.seat, top := s.decks[suit][-n:])
    return top


@verb("look at the top [{n:number}] card of {deck}", asks=WHICH_SEARCH, suits=_has_deck)
def peek(s: State, use: Use, n: int | None, deck: Suit) -> None:
    """They stay as they lie."""
    _peek(s, use, n or 1, deck)


def _keep(
    s: State, use: Use, suit: Suit, seen: list[Card], wanted: frozenset[Face] | None = None
) -> Play[bool]:
    """Take one of the cards that were seen in a deck. Making room for it may have drawn or shuffled some."""
    seat, deck = use.seat, s.decks[suit]
    if not (yield from hand.make_room(s, seat, suit)):
        return False
    seen = [card for card in seen if card in deck and s.cards.seen_face(card, seat)]
    faces = in_order({face for face in s.cards.faces(seen) if wanted is None or face in wanted})
    face = yield from may_choose(seat, WHAT_TO_KEEP, v.TAKE, faces, use.ability.face)
    if face is not None:
        hand.gain(s, seat, card := next(card for card in seen if s.cards.face(card) == face), deck)
        s.tell(v.DREW, seat, card, suit)
    return face is not None


def keeps_some(content: object, n: int, *rest: object) -> str | None:
    return None if isinstance(rest[-2], int) and rest[-2] < n else "it must keep fewer cards than it looks at"


def bury(s: State, cards: list[Card], deck: Zone) -> None:
    for card in reversed([card for card in deck if card in cards]):
        s.cards.move(card, deck, deck, bottom=True)


@verb(
    "look at the top {n:number} [card] of {deck} [and|then] keep {kept:number} [card] [[and] {rest}]",
    asks=WHICH_DECK,
    suits=_has_deck,
    check=keeps_some,
)
def dig(s: State, use: Use, n: int, deck: Suit, kept: int, rest: str | None) -> Play[None]:
    """The rest stay on top, unless it says otherwise."""
    top = _peek(s, use, n, deck)
    for _ in range(min(kept, len(top))):
        if not (yield from _keep(s, use, deck, top)):
            break
    if rest:
        bury(s, top, s.decks[deck])


@verb("search {deck} for a {group}", asks=WHICH_SEARCH, suits=_has_deck)
def fetch(s: State, use: Use, deck: Suit, group: str) -> Play[None]:
    """Take one if it is there, and shuffle the deck."""
    wanted = s.detectives[use.seat].values.of(group)
    yield from _keep(s, use, deck, _peek(s, use, len(s.decks[deck]), deck), wanted)
    s.cards.shuffle(s.decks[deck])
    s.tell(v.SHUFFLED, use.seat, deck)


@verb("look through {deck} and shuffle in its discard", asks=WHICH_SEARCH, suits=_in_stock)
def search_suit(s: State, use: Use, deck: Suit) -> None:
    """DE-L-7D."""
    s.tell(SEARCHED, use.seat, deck)
    hand.show(s, use.seat, list(s.decks[deck]))
    s.cards.shuffle_into(s.discards[deck], s.decks[deck])


def _has_spare_ace(s: State, use: Use, suit: Suit) -> bool:
    return CARD_OF["A", suit] in s.cards.faces(s.spare_aces)


@verb("shuffle a spare ace into {deck}", asks=WHICH_SPARE, suits=_has_spare_ace)
def add_ace(s: State, use: Use, deck: Suit) -> None:
    """DE-L-2S: the ace of that suit, if it is still aside."""
    if _has_spare_ace(s, use, deck):
        s.cards.take(CARD_OF["A", deck], s.spare_aces, s.decks[deck])
        s.cards.shuffle(s.decks[deck])
        s.tell(ADDED_ACE, use.seat, CARD_OF["A", deck])


@verb("shuffle {pile} onto its deck", asks=WHICH_RESTACK, suits=_has_discards)
def restack(s: State, use: Use, pile: Suit) -> None:
    """DE-L-2D: they go on top."""
    s.cards.shuffle_into(s.discards[pile], s.tray)
    s.cards.move_all(s.tray, s.decks[pile])
    s.tell(RESTACKED, use.seat, pile)


@verb("shuffle {deck}", suits=_has_deck)
def shuffle(s: State, use: Use, deck: Suit) -> None:
    """Its discards stay where they are."""
    s.cards.shuffle(s.decks[deck])
    s.tell(v.SHUFFLED, use.seat, deck)


@verb("(discard|burn) the top {n:amount} card of {deck}", suits=_has_deck)
def burn(s: State, use: Use, n: int, deck: Suit) -> None:
    """As many as it has."""
    if cards := s.cards.deal(s.decks[deck], s.discards[deck], n):
        s.tell(BURNED, use.seat, cards)


# Hands


def _from_hand(s: State, use: Use, n: int, *_: object) -> int:
    return min(n, len(s.detectives[use.seat].hand))


@verb("discard {n:amount} [card]", legal=_has_hand, counts=_from_hand, harms=True)
def discard(s: State, use: Use, n: int) -> Play[None]:
    """As their holder chooses."""
    for _ in range(_from_hand(s, use, n)):
        faces = s.cards.distinct(s.detectives[use.seat].hand)
        face = yield from choose(use.seat, WHAT_TO_DISCARD, v.DISCARD, faces, use.ability.face)
        hand.discard(s, use.seat, face)


@verb(
    "discard {n:amount} (random card|[card] at random)",
    asks=WHOM_TO_ROB,
    legal=_has_hand,
    counts=_from_hand,
    harms=True,
)
def discard_at_random(s: State, use: Use, n: int) -> None:
    """DE-L-JS."""
    for _ in range(_from_hand(s, use, n)):
        hand.discard(s, use.seat, s.cards.face(s.cards.at_random(s.detectives[use.seat].hand, use.you)))


@verb(
    "discard (your|their) hand",
    legal=_has_hand,
    counts=lambda s, use: len(s.detectives[use.seat].hand),
    harms=True,
)
def discard_hand(s: State, use: Use) -> None:
    """All of it."""
    hand.discard_all(s, use.seat, s.detectives[use.seat].hand)


@verb("discard {n:amount} {group:kind}", legal=_has_hand, harms=True)
def discard_kind(s: State, use: Use, n: int, group: str) -> Play[int]:
    """As many as the hand has. Its holder is asked even if it has none."""
    me = s.detectives[use.seat]
    for count in range(min(n, MOST)):
        options = [v.DISCARD[face] for face in s.cards.among(me.hand, me.values.of(group))] or [PASS]
        if (option := (yield Ask(use.seat, WHAT_TO_DISCARD, options, (use.ability.face,)))) == PASS:
            return count
        hand.discard(s, use.seat, option[1])
    return min(n, MOST)


@verb("(show|reveal) (your|their) hand", legal=_has_hand, harms=True)
def show_hand(s: State, use: Use) -> None:
    """To everyone."""
    if cards := sorted(s.detectives[use.seat].hand, key=s.cards.face):
        for card in cards:
            s.cards.reveal(card)
        s.tell(SHOWED, use.seat, cards)


@verb(
    "(look at|see) {who:whose} hand",
    asks=WHOM_TO_SPY,
    suits=_another_hand,
    elsewhere=True,
    wants=OF_THE_LIVING,
)
def see_hand(s: State, use: Use, who: Seat) -> Play[None]:
    """DE-L-QD."""
    if (yield from names(s, use, who)):
        s.tell(v.SPIED, use.seat, who)
        hand.show(s, use.seat, list(s.detectives[who].hand))


def _steal(s: State, seat: Seat, card: Card, victim: Seat) -> None:
    hand.gain(s, seat, card, s.detectives[victim].hand)
    s.tell(STOLE, seat, card, victim, s.cards.back(card))


@verb(
    "(take|steal) {n:amount} (random card|card at random) from {who:player}",
    suits=_another_hand,
    harms=True,
    elsewhere=True,
    wants=OF_THE_LIVING,
)
def steal(s: State, use: Use, n: int, who: Seat) -> Play[None]:
    """For as long as they fit."""
    yield from names(s, use, who)
    theirs = s.detectives[who].hand
    for _ in range(min(n, len(theirs))):
        if not (yield from hand.make_room(s, use.seat, v.ANY_SUIT)):
            break
        _steal(s, use.seat, s.cards.at_random(theirs, use.seat), who)


@verb(
    "(look at|see) {who:whose} hand and take a card [from it]",
    "take a card of your choice from {who:player}",
    suits=_another_hand,
    harms=True,
    elsewhere=True,
    wants=OF_THE_LIVING,
)
def pickpocket(s: State, use: Use, who: Seat) -> Play[None]:
    """You see the hand, and choose."""
    yield from names(s, use, who)
    if theirs := s.detectives[who].hand:
        s.tell(v.SPIED, use.seat, who)
        hand.show(s, use.seat, list(theirs))
        face = yield from may_choose(
            use.seat, WHAT_TO_KEEP, v.TAKE, s.cards.distinct(theirs), use.ability.face
        )
        if face is not None and (yield from hand.make_room(s, use.seat, BACK[face])):
            _steal(s, use.seat, s.cards.find(theirs, face), who)


def _hand_over(s: State, giver: Seat, card: Card, taker: Seat) -> None:
    hand.gain(s, taker, card, s.detectives[giver].hand)
    s.tell(GAVE, giver, card, taker, s.cards.back(card))


@verb(
    "give {n:amount} card to {who:player}",
    "give {who:player} {n:amount} card",
    legal=_has_hand,
    suits=is_rival,
    counts=_from_hand,
    elsewhere=True,
    wants=OF_THE_LIVING,
)
def give(s: State, use: Use, n: int, who: Seat) -> Play[None]:
    """Of the giver's choice. A hand that is then too large is discarded down."""
    mine = s.detectives[use.seat].hand
    for _ in range(min(n, len(mine)) * is_rival(s, use, who)):
        face = yield from choose(use.seat, WHAT_TO_GIVE, v.GIVE, s.cards.distinct(mine), who)
        _hand_over(s, use.seat, s.cards.find(mine, face), who)


@verb(
    "(swap|trade) a card with {who:player}",
    asks=WHOM_TO_SWAP,
    legal=_has_hand,
    suits=_another_hand,
    elsewhere=True,
    wants=OF_THE_LIVING,
)
def swap_cards(s: State, use: Use, who: Seat) -> Play[None]:
    """DE-L-QS: one of your choice for a random one of theirs."""
    yield from names(s, use, who)
    mine, theirs = s.detectives[use.seat].hand, s.detectives[who].hand
    if mine and theirs:
        face = yield from choose(use.seat, WHAT_TO_GIVE, v.GIVE, s.cards.distinct(mine), who)
        given, taken = s.cards.find(mine, face), s.cards.at_random(theirs, use.seat)
        _hand_over(s, use.seat, given, who)
        _hand_over(s, who, taken, use.seat)


@verb("(swap|trade) hand with {who:player}", suits=is_rival, elsewhere=True, wants=OF_THE_LIVING)
def swap_hands(s: State, use: Use, who: Seat) -> Play[None]:
    """A hand that is then too large is discarded down."""
    if (yield from names(s, use, who)):
        mine, theirs = (sorted(s.detectives[seat].hand, key=s.cards.back) for seat in (use.seat, who))
        for giver, cards, taker in ((use.seat, mine, who), (who, theirs, use.seat)):
            for card in cards:
                _hand_over(s, giver, card, taker)
