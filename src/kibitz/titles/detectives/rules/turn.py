"""A turn: its actions, its end, and whose turn is next."""

from kibitz.abilities import common, end_lasting, new_turn, notice
from kibitz.engine import PASS, Ask, Option, Play, Seat, Square, choose, may_choose
from kibitz.titles.detectives.rules import events, hand, movement
from kibitz.titles.detectives.rules import vocabulary as v
from kibitz.titles.detectives.rules.activation import activate, can_activate, perks_to_use, use_perk
from kibitz.titles.detectives.rules.city import gather, in_sight, look_at, worth_a_look
from kibitz.titles.detectives.rules.powers import catch_up, count_powers
from kibitz.titles.detectives.rules.prices import ONE_CARD
from kibitz.titles.detectives.rules.setup import choose_starting_squares
from kibitz.titles.detectives.rules.shooting import come_back, raise_shield, shields, shoot, shots
from kibitz.titles.detectives.rules.state import DetectivesState, Turn
from kibitz.titles.detectives.schema import perks


def actions(s: DetectivesState, seat: Seat) -> list[Option]:
    """DE-8: all that the active detective can still do."""
    me = s.detectives[seat]
    held = s.cards.faces(me.hand) if me.hand else []
    options: list[Option] = []
    if not s.turn.looked:
        options += [v.LOOK[square] for square in worth_a_look(s, seat, in_sight(s, me.square, seat))]
        options += activations(s, seat)
    if not s.turn.gathered:
        options.append(v.GATHER[()])
    if s.moves_left() > 0:
        options += movement.steps(s, seat, me.values.points(held) if held else 0)
    if me.square in s.uncovered and s.effect_at(me.square) == "metro":
        options += movement.rides(s, seat)
    if not me.values.aces.isdisjoint(held):
        options += shots(s, seat)
    if not me.values.kings.isdisjoint(held):
        options += shields(s, seat)
    if s.content.has_sentences:
        barred = me.barred
        options = [option for option in options if option[0] not in barred] + perks_to_use(s, seat)
    return [*options, *hand.at_any_time(s, seat), v.END_TURN[()]]


def activations(s: DetectivesState, seat: Seat) -> list[Option]:
    """DE-9: only one's own location, once it is known."""
    me = s.detectives[seat]
    location = s.known_at(me.square, seat)
    able = location and can_activate(s, seat, location) and not (me.sources and v.ACTIVATE.name in me.barred)
    return [v.ACTIVATE[()]] if able else []


def play(s: DetectivesState) -> Play[None]:
    return take_action(s) if s.round else choose_starting_squares(s)


def take_action(s: DetectivesState) -> Play[None]:
    """One action of the active detective. Ending the turn is one too, and all that the dead can do."""
    seat = s.active
    option = (yield Ask(seat, v.ACTION, actions(s, seat))) if s.detectives[seat].square else v.END_TURN[()]
    match option:
        case ("end-turn",):
            yield from end_turn(s, seat)
            yield from next_turn(s)
        case ("gather",):
            movement.spend_interaction(s, movement.A_GATHERING)
            yield from gather(s, seat)
        case ("look", square):
            yield from visit(s, seat, square)
        case ("activate",):
            movement.spend_interaction(s, movement.A_LOOK)
            yield from activate(s, seat)
        case ("move", square):
            yield from movement.step(s, seat, square)
        case ("ride", square):
            yield from movement.ride(s, seat, square)
        case ("shoot", target):
            yield from shoot(s, seat, target)
        case ("shield", king):
            raise_shield(s, seat, king)
        case ("use", perk):
            yield from use_perk(s, seat, perk)
        case _:
            yield from hand.do_at_any_time(s, seat, option)
    if s.content.has_sentences:
        yield from catch_up(s)
        movement.renew_interaction(s)


def visit(s: DetectivesState, seat: Seat, square: Square) -> Play[None]:
    """DE-9: look, and on one's own square decide whether to activate. Those who cannot are asked too."""
    movement.spend_interaction(s, movement.A_LOOK)
    yield from look_at(s, seat, square)
    while square == s.detectives[seat].square and square not in s.uncovered:
        option = yield Ask(seat, v.VISIT, [*activations(s, seat), *hand.at_any_time(s, seat), v.LEAVE[()]])
        if option == v.ACTIVATE[()]:
            yield from activate(s, seat)
        if option in (v.ACTIVATE[()], v.LEAVE[()]):
            return
        yield from hand.do_at_any_time(s, seat, option)


def end_turn(s: DetectivesState, seat: Seat) -> Play[None]:
    """All that happens as a turn ends, in order. Spent queens reach the discards last (DE-16)."""
    me, turn = s.detectives[seat], s.turn
    me.idle += 1
    if not (turn.moves_spent or turn.looked or turn.gathered or turn.free_rides or turn.shot or turn.renewed):
        s.tell(v.WAITED, seat)
    turn.over = True
    if s.content.has_sentences and me.square:
        notice(s, events.turn_ends, seat)
        yield from catch_up(s)
    if me.hand:
        rob_in_slums(s, seat)
        yield from hand.discard_down(s, seat)
    if me.stash:
        yield from roll_for_stash(s, seat)
    if turn.gained:
        for spy in s.living():
            if perks.SEE_GAINED in s.detectives[spy].powers:
                yield from see_gained_card(s, spy)
    if s.settings.open_windows:
        yield from open_windows(s)
    if s.content.has_sentences:
        turn.overdrawn = ()
        yield from catch_up(s)
    for queen in s.cards.faces(s.spent_queens):
        hand.put_away(s, queen, s.spent_queens)


def rob_in_slums(s: DetectivesState, seat: Seat) -> None:
    """DE-L-4D: ending a turn there discards the hand."""
    me = s.detectives[seat]
    if s.effect_at(me.square) == "slums":
        s.tell(v.ROBBED, seat)
        hand.discard_all(s, seat, me.hand)


def open_windows(s: DetectivesState) -> Play[None]:
    """DE-7: each of the others may do what can be done at any time."""
    for seat in [seat for seat in s.living() if seat != s.active]:
        while (option := (yield Ask(seat, v.BETWEEN_TURNS, [*hand.at_any_time(s, seat), PASS]))) != PASS:
            yield from hand.do_at_any_time(s, seat, option)


def roll_for_stash(s: DetectivesState, seat: Seat) -> Play[None]:
    """DE-P-8D. A joker there matches each of its suits."""
    me = s.detectives[seat]
    card = me.stash[0]
    suit = yield from hand.roll(s, seat, "for-a-match", s.cards.back(card))
    if suit in me.values.suits[s.cards.face(card)]:
        yield from hand.draw(s, seat, suit)


def see_gained_card(s: DetectivesState, spy: Seat) -> Play[None]:
    """DE-P-JD: discard a card to see one that a rival gained this turn."""
    rivals = [seat for seat in s.living() if seat != spy and hand.new_cards(s, seat)]
    if not rivals or not s.detectives[spy].hand:
        return
    target = yield from may_choose(spy, v.KEYHOLE, v.PLAYER, rivals)
    if target is not None:
        perk = hand.perk_with(s, spy, perks.SEE_GAINED)
        yield from hand.pay(s, spy, ONE_CARD, v.PAY_FOR, perk, rule="DE-P-JD")
        hand.announce_perk(s, spy, perks.SEE_GAINED)
        yield from hand.react_when_named(s, target, spy, perk)
        if cards := hand.new_cards(s, target):
            s.tell(v.SPIED, spy, target)
            hand.show(s, spy, [s.cards.at_random(cards, spy)])


def next_turn(s: DetectivesState) -> Play[None]:
    """Pass the turn on, over those who must miss theirs: DE-18, DE-20 and DE-21."""
    if s.turn.again and s.detectives[s.active].square:
        s.turn, s.abilities.this_turn = Turn(is_extra=True), {}
        end_lasting(s, lambda each: each.duration is common.this_turn)
        notice(s, events.turn_starts, s.active)
        return
    while True:
        if s.ends_round and s.round == s.settings.round_limit:
            s.end([], "round-limit")
        s.pass_turn()
        seat, s.turn = s.active, Turn()
        me = s.detectives[seat]
        lasting = s.abilities.lasting
        new_turn(s)
        if len(lasting) > len(s.abilities.lasting):
            count_powers(s, *s.seats)
        if not me.square and 0 < s.settings.respawn_after <= me.turns_dead:
            square = yield from choose(seat, v.RETURN, v.PLACE, s.vacant(s.city_map.edge))
            yield from come_back(s, seat, square)
        me.missed_last = me.detained or not me.square
        if not me.missed_last:
            notice(s, events.turn_starts, seat)
            return
        me.detained = False
        me.turns_dead += not me.square
        if me.square or s.settings.respawn_after:
            s.tell(v.MISSED, seat)
