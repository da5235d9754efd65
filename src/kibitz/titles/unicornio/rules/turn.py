"""A turn, from its start to the next player's."""

from kibitz.abilities import Use, can, new_turn, notice, settle, total
from kibitz.engine import PASS, Ask, Option, Play, Seat
from kibitz.titles.unicornio.rules import ending, events, moving, quantities
from kibitz.titles.unicornio.rules import vocabulary as say
from kibitz.titles.unicornio.rules.playing import play_card, use_power, window
from kibitz.titles.unicornio.rules.requirements import plays, ready
from kibitz.titles.unicornio.rules.state import UnicornioState

CLOSE, FEW_CARDS = 0.75, 2  # of the target; in a deck


def play(s: UnicornioState) -> Play[None]:
    return skip_turn(s, s.active) if s.active in s.skipping else take_turn(s, s.active)


def skip_turn(s: UnicornioState, seat: Seat) -> Play[None]:
    s.skipping -= {seat}
    s.tell(say.SKIPPED, seat)
    return hand_on(s)


def hand_on(s: UnicornioState) -> Play[None]:
    """UN-5: the events, and then the next player's turn unless someone has won."""
    if s.settings.awesomic:
        yield from ending.awesomic_events(s)
    ending.check_for_winner(s)
    s.pass_turn()
    s.clear_turn()
    new_turn(s)


def take_turn(s: UnicornioState, seat: Seat) -> Play[None]:
    """UN-6, UN-7: play or draw, announce the end of the turn, and draw."""
    s.tell(say.BEGAN, seat)
    if seat in s.stalled:
        s.stalled, s.acted = s.stalled - {seat}, True
    notice(s, events.turn_starts, seat)
    if s.abilities.woken:
        yield from settle(s)
    while (powers := ready(s, seat) if s.startups[seat].activated else {}) or not s.acted or s.extra_play:
        prompt = say.ACTION if not s.acted else say.EXTRA_PLAY if s.extra_play else say.LAST_WORD
        option = yield Ask(seat, prompt, turn_options(s, seat, powers))
        if option[0] == "play":
            if option[1] not in s.content.lightning:
                spend_play(s, seat)
            yield from play_card(s, seat, option[1])
        elif option == say.DRAW:
            spend_play(s, seat)
            moving.draw_cards(s, seat)
            yield from settle(s)
        elif option == PASS:
            s.acted = s.passed[seat] = True
            s.tell(say.PASSED, seat)
        elif option in powers:
            yield from use_power(s, powers[option], option == say.POWER)
        else:
            break
    s.closing, s.extra_play = True, False
    yield from window(s, seat)
    moving.draw_cards(s, seat, 1 + total(s, quantities.closing_draw, seat))
    notice(s, events.turn_ends, seat)
    if s.abilities.woken:
        yield from settle(s)
    yield from hand_on(s)


def turn_options(s: UnicornioState, seat: Seat, powers: dict[Option, Use]) -> list[Option]:
    """UN-6, UN-14, UN-15: lightning may come before the turn's action, the CEO's power before or after."""
    options = []
    if not s.acted or s.extra_play:
        faces = s.cards.distinct(s.hands[seat])
        if s.acted or s.played_lightning[seat]:
            faces = [face for face in faces if face not in s.content.lightning]
        options = plays(s, seat, faces)
    for option, use in powers.items():
        if can(s, use, use.ability.does):
            options.append(option)
    options.append(say.END_TURN if s.acted else say.DRAW if s.decks[seat] else PASS)
    return options


def routine(s: UnicornioState, ask: Ask) -> Option | None:
    """A power for once a game is offered before the next card too. Near the end there may be no next card."""
    if ask.prompt is not say.LAST_WORD or max(quantities.valuations(s)) >= CLOSE * s.settings.target:
        return None
    can_wait = all(use.ability.timing == "once-a-game" for use in ready(s, ask.seat).values())
    return say.END_TURN if can_wait and len(s.decks[ask.seat]) > FEW_CARDS else None


def spend_play(s: UnicornioState, seat: Seat) -> None:
    if s.acted:
        s.extra_play = False
    s.acted, s.passed[seat] = True, False
