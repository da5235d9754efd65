"""Setting up, and a turn from its start to the next player's."""

from kibitz.engine import PASS, Ask, Option, Play, Seat
from kibitz.titles.unicornio import ending, moves
from kibitz.titles.unicornio import vocabulary as say
from kibitz.titles.unicornio.playing import play_card, plays, power_ready, usable, use_power, window
from kibitz.titles.unicornio.specs import EACH_TURN, Ability
from kibitz.titles.unicornio.startups import Startup
from kibitz.titles.unicornio.state import Table

BURIED, OPENING_HAND = 4, 5


def set_up(s: Table) -> None:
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
        for card in cards.deal(s.decks[seat], s.hands[seat], OPENING_HAND):
            s.tell(say.DEALT, seat, card, to=(seat,))
    named = s.settings.first_player
    s.active = s.first = named if isinstance(named, int) else s.chance.below("first", s.players)
    s.round, s.solvent, s.passed = 1, tuple(s.seats), [False] * s.players
    s.announced, s.event = [], None
    clear_turn(s)


def found_startup(s: Table, seat: Seat) -> Startup:
    """UN-2: one character of the deck, at random, is the CEO."""
    characters = s.content.characters
    ceo = s.content.specs[characters[s.chance.below("ceo", len(characters))]]
    s.cards.take(ceo.face, s.decks[seat], s.in_play)
    s.tell(say.FOUNDED, seat, ceo.face)
    return Startup.founded(ceo, s.settings.ceo_counts)


def clear_turn(s: Table) -> None:
    s.flashed = [False] * s.players
    s.acted = s.power_used = s.extra_granted = s.extra_play = s.closing = False


def take_turn(s: Table) -> Play[None]:
    """UN-6, UN-7: play or draw, announce the end of the turn, and draw."""
    seat = s.active
    s.tell(say.BEGAN, seat)
    moves.trigger(s, seat, EACH_TURN)
    while (power := power_ready(s, seat)) or not s.acted or s.extra_play:
        prompt = say.ACTION if not s.acted else say.EXTRA_PLAY if s.extra_play else say.LAST_WORD
        option = yield Ask(seat, prompt, turn_options(s, seat, power))
        if option[0] == "play":
            if option[1] not in s.content.lightning:
                spend_play(s, seat)
            yield from play_card(s, seat, option[1])
        elif option == say.DRAW:
            spend_play(s, seat)
            moves.draw_cards(s, seat)
        elif option == PASS:
            s.acted = s.passed[seat] = True
            s.tell(say.PASSED, seat)
        elif option == say.POWER and power:
            yield from use_power(s, seat, power)
        else:
            break
    s.closing, s.extra_play = True, False
    yield from window(s, seat)
    moves.draw_cards(s, seat)
    if s.settings.awesomic:
        yield from ending.awesomic_events(s)
    ending.check_for_winner(s)
    next_turn(s)


def turn_options(s: Table, seat: Seat, power: Ability | None) -> list[Option]:
    """UN-6, UN-14, UN-15: lightning may come before the turn's action, the CEO's power before or after."""
    options = []
    if not s.acted or s.extra_play:
        faces = s.cards.distinct(s.hands[seat])
        if s.acted or s.flashed[seat]:
            faces = [face for face in faces if face not in s.content.lightning]
        options = plays(s, seat, faces)
    if power and usable(s, seat, power):
        options.append(say.POWER)
    options.append(say.END_TURN if s.acted else say.DRAW if s.decks[seat] else PASS)
    return options


def spend_play(s: Table, seat: Seat) -> None:
    if s.acted:
        s.extra_play = False
    s.acted, s.passed[seat] = True, False


def next_turn(s: Table) -> None:
    """UN-5: play goes clockwise."""
    if ending.ends_round(s):
        s.round += 1
    s.active = (s.active + 1) % s.players
    clear_turn(s)
