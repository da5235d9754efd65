"""Shots, shields, death and coming back."""

from kibitz.abilities import notice
from kibitz.engine import PASS, Ask, Face, Option, Play, Seat, Square, Zone, may_choose
from kibitz.titles.detectives.rules import events, hand
from kibitz.titles.detectives.rules import vocabulary as v
from kibitz.titles.detectives.rules.movement import gain_slums_move, spend_all_interactions
from kibitz.titles.detectives.rules.powers import catch_up, gain_levels
from kibitz.titles.detectives.rules.prices import ACE_AND_PICTURE, Price
from kibitz.titles.detectives.rules.state import NOWHERE, DetectivesState
from kibitz.titles.detectives.rules.words import distance
from kibitz.titles.detectives.schema import perks
from kibitz.titles.detectives.schema.resources import BACK


def shot_price(s: DetectivesState, seat: Seat, square: Square) -> Price | None:
    """DE-13 and DE-P-KS: what a shot at a square costs, if it is in range."""
    me, xy = s.detectives[seat], s.city_map.grid.xy
    if not square:
        return None
    short, long = sorted([abs(xy[square][0] - xy[me.square][0]), abs(xy[square][1] - xy[me.square][1])])
    reach = max(1, me.powers.get(perks.REACH, 1), 0 if short else me.powers.get(perks.STRAIGHT_REACH, 1))
    if not 0 < long <= reach or short not in (0, long):
        return None
    return (
        Price("aces", 2, ACE_AND_PICTURE if perks.RICOCHET in me.powers else None)
        if short
        else Price("aces", 1)
    )


def ready_to_shoot(s: DetectivesState, seat: Seat) -> bool:
    """DE-13: nothing has been spent, but for what DE-P-KC and DE-P-KH spare."""
    turn, powers = s.turn, s.detectives[seat].powers
    return (
        not turn.shot
        and (not turn.moves_spent or perks.SHOT_KEEPS_MOVES in powers)
        and (not (turn.looked or turn.gathered or turn.renewed) or perks.SHOT_KEEPS_INTERACTIONS in powers)
    )


def shots(s: DetectivesState, seat: Seat) -> list[Option]:
    """DE-13: the rivals in range whose price can be paid."""
    if not ready_to_shoot(s, seat):
        return []
    prices = [
        None if perks.OUT_OF_SIGHT in rival.powers else shot_price(s, seat, rival.square)
        for rival in s.detectives
    ]
    return [v.SHOOT[target] for target, price in enumerate(prices) if price and hand.can_pay(s, seat, price)]


def shoot(s: DetectivesState, seat: Seat, target: Seat) -> Play[None]:
    """DE-13: a shot as an action."""
    me, rival = s.detectives[seat], s.detectives[target]
    price = shot_price(s, seat, rival.square)
    assert price is not None
    paid = yield from hand.pay(s, seat, price, v.PAY_SHOT, target)
    if not me.values.aces.issuperset(paid):
        hand.announce_perk(s, seat, perks.RICOCHET)
    if distance(s, me.square, rival.square) > 1:
        hand.announce_perk(s, seat, perks.REACH if perks.REACH in me.powers else perks.STRAIGHT_REACH)
    spend_on_shot(s, seat)
    keeps_moves = perks.SHOT_KEEPS_MOVES in me.powers
    yield from fire(s, seat, target)
    if not keeps_moves:  # all Moves are spent, even one that a new perk brings
        s.turn.moves_spent += max(0, s.moves_left())


def fire(s: DetectivesState, seat: Seat, target: Seat) -> Play[None]:
    """DE-14 and DE-23: a shot that is paid for, with DE-P-QS, DE-P-JS and DE-P-KD in their places."""
    me, rival = s.detectives[seat], s.detectives[target]
    square = rival.square
    s.tell(v.FIRED, seat, target, me.square, square)
    notice(s, events.shoots, seat)
    notice(s, events.shoots_at, seat, target)
    notice(s, events.is_shot, target)
    yield from catch_up(s)
    if survives := rival.square != square:
        s.tell(v.DODGED, target)
    else:
        s.turn.under_fire = target
        yield from pierce(s, seat, target)
        survives = yield from take_cover(s, target, seat)
        s.turn.under_fire = None
    levels = 1
    if not survives:
        yield from kill(s, seat, target)
        if more := me.powers.get(perks.PERK_FOR_KILL):
            hand.announce_perk(s, seat, perks.PERK_FOR_KILL)
            levels += more
    elif rival.square:
        notice(s, events.survives, target)
        if perks.STUN in me.powers:
            hand.announce_perk(s, seat, perks.STUN)
            detain(s, target)
    gain_levels(s, seat, levels)


def spend_on_shot(s: DetectivesState, seat: Seat) -> None:
    """DE-13, DE-P-KC and DE-P-KH."""
    turn, powers = s.turn, s.detectives[seat].powers
    turn.shot = True
    if perks.SHOT_KEEPS_MOVES in powers:
        hand.announce_perk(s, seat, perks.SHOT_KEEPS_MOVES)
    else:
        turn.moves_spent += max(0, s.moves_left())
    if perks.SHOT_KEEPS_INTERACTIONS in powers:
        hand.announce_perk(s, seat, perks.SHOT_KEEPS_INTERACTIONS)
    else:
        spend_all_interactions(s)


def pierce(s: DetectivesState, seat: Seat, target: Seat) -> Play[None]:
    """DE-P-QS."""
    me, rival = s.detectives[seat], s.detectives[target]
    if perks.PIERCE in me.powers and me.shields and rival.shields:
        face = yield from may_choose(seat, v.PIERCING, v.SACRIFICE, s.cards.distinct(me.shields), target)
        if face is not None:
            hand.announce_perk(s, seat, perks.PIERCE)
            hand.lose_shield(s, seat, face)
            hand.lose_shield(s, target, s.cards.face(rival.shields[0]))


def take_cover(s: DetectivesState, seat: Seat, shooter: Seat) -> Play[bool]:
    """DE-14: the target's window, and whether they live through it: DE-15, DE-P-QC or DE-L-8S."""
    me = s.detectives[seat]
    blocks = not me.protected and perks.UNBLOCKABLE not in s.detectives[shooter].powers
    while True:
        options = [v.BLOCK[face] for face in s.cards.distinct(me.shields) if blocks]
        if perks.BLOCK_FROM_HAND in me.powers and blocks:
            options += [v.PARRY[face] for face in s.cards.distinct(me.hand) if face in me.values.kings]
        options += [*hand.at_any_time(s, seat, discards=False), PASS]
        match option := (yield Ask(seat, v.UNDER_FIRE, options, (shooter,), threatens=(seat,))):
            case ("block", face):
                s.tell(v.BLOCKED, seat, hand.put_away(s, face, me.shields))
                return True
            case ("parry", face):
                hand.announce_perk(s, seat, perks.BLOCK_FROM_HAND)
                s.tell(v.BLOCKED, seat, hand.put_away(s, face, me.hand))
                return True
            case ("pass",):
                if me.protected:
                    s.tell(v.SHELTERED, seat)
                return me.protected
        yield from hand.do_at_any_time(s, seat, option)


def has_room_for_shield(s: DetectivesState, seat: Seat) -> bool:
    """DE-15 and DE-P-QH."""
    return not s.detectives[seat].shields or perks.MANY_SHIELDS in s.detectives[seat].powers


def shields(s: DetectivesState, seat: Seat) -> list[Option]:
    """DE-15: the kings that can be laid down, while nothing has been spent."""
    me, turn = s.detectives[seat], s.turn
    spent = turn.moves_spent or turn.looked or turn.gathered or turn.renewed
    if (spent and perks.QUICK_SHIELDS not in me.powers) or not has_room_for_shield(s, seat):
        return []
    return [v.SHIELD[face] for face in s.cards.among(me.hand, me.values.kings)]


def raise_shield(s: DetectivesState, seat: Seat, king: Face) -> None:
    """DE-15."""
    if perks.QUICK_SHIELDS in s.detectives[seat].powers:
        hand.announce_perk(s, seat, perks.QUICK_SHIELDS)
    else:
        s.turn.moves_spent += max(0, s.moves_left())
        spend_all_interactions(s)
    lay_shield(s, seat, king)


def lay_shield(s: DetectivesState, seat: Seat, king: Face, source: Zone | None = None) -> None:
    me = s.detectives[seat]
    if me.shields:
        hand.announce_perk(s, seat, perks.MANY_SHIELDS)
    s.tell(v.SHIELDED, seat, s.cards.take(king, source or me.hand, me.shields))
    notice(s, events.raises_a_shield, seat)


def detain(s: DetectivesState, seat: Seat) -> None:
    """DE-21: one missed turn is owed, however many are handed out."""
    s.detectives[seat].detained = True
    s.tell(v.DETAINED, seat)


def kill(s: DetectivesState, killer: Seat, victim: Seat) -> Play[None]:
    """DE-18 and DE-20."""
    body = s.detectives[victim]
    body.square, body.detained, body.turns_dead = NOWHERE, False, 0
    s.turn.body = victim
    s.tell(v.KILLED, victim, killer)
    if not s.settings.respawn_after and len(s.living()) < 2:
        s.end(s.living(), "last-alive")
    if s.detectives[killer].square:
        yield from search_body(s, killer, victim)
    for zone in (body.hand, body.shields, body.stash):
        hand.discard_all(s, victim, zone)
    s.turn.body = None
    notice(s, events.kills, killer, victim)
    notice(s, events.dies, victim)


def search_body(s: DetectivesState, killer: Seat, victim: Seat) -> Play[None]:
    """DE-18: the killer takes what they like of a hand. DE-P-QD watches."""
    loot = s.detectives[victim].hand
    coroners = [
        seat for seat in s.living() if perks.SEE_VICTIMS in s.detectives[seat].powers and seat != killer
    ]
    hand.show(s, killer, list(loot))
    for coroner in coroners:
        hand.announce_perk(s, coroner, perks.SEE_VICTIMS)
        hand.show(s, coroner, list(loot))
    while loot:
        face = yield from may_choose(killer, v.LOOT, v.TAKE, s.cards.distinct(loot), victim)
        if face is None or not (yield from hand.make_room(s, killer, BACK[face])):
            return
        card = s.cards.find(loot, face)
        hand.gain(s, killer, card, loot)
        for coroner in coroners:  # a card that leaves face down makes everyone else lose track
            s.cards.show_all((card, *loot), coroner)
        s.tell(v.LOOTED, killer, card, victim, BACK[face])


def come_back(s: DetectivesState, seat: Seat, square: Square) -> Play[None]:
    """DE-18: a dead detective returns, and draws a starting hand."""
    s.detectives[seat].square = square
    s.tell(v.RETURNED, seat, square)
    gain_slums_move(s, seat)
    yield from hand.draw_by_die(s, seat, s.settings.starting_cards)
    notice(s, events.returns, seat)
