"""One ship's turn: PW-14 to PW-17, PW-20 and PW-27."""

from kibitz.abilities import new_turn
from kibitz.engine import Ask, Option, Play
from kibitz.titles.pocket_war.rules import effects, events, using
from kibitz.titles.pocket_war.rules import vocabulary as v
from kibitz.titles.pocket_war.rules.aiming import targets
from kibitz.titles.pocket_war.rules.combat import fire
from kibitz.titles.pocket_war.rules.movement import destinations, evasion_after_move, moves, sail, stay
from kibitz.titles.pocket_war.rules.quantities import reach, speed_of
from kibitz.titles.pocket_war.rules.skills import heard, lift, wake
from kibitz.titles.pocket_war.rules.state import PocketWarState, Ship
from kibitz.titles.pocket_war.rules.supplies import can_spend, spend
from kibitz.titles.pocket_war.schema.components import FUEL, TORPEDO


def take_turn(s: PocketWarState, ship: Ship) -> Play[None]:
    """PW-14 to PW-16: she may move, unless this is the torpedo phase, and then may attack."""
    if s.phase == TORPEDO:
        yield from may_attack(s, ship)
    else:
        lift(s, events.her_next_activation, ship.id)
        yield from wake(s, events.activation_starts, ship.id)
        yield from may_move(s, ship)
        yield from may_attack(s, ship)
        yield from wake(s, events.activation_ends, ship.id)
    yield from end_turn(s, ship)


def end_turn(s: PocketWarState, ship: Ship) -> Play[None]:
    while woken := s.overheard:
        s.overheard = ()
        yield from heard(s, woken)
    ship.acted, s.acting = ship.encore != "due", ""
    ship.encore = ship.encore and "taken"
    new_turn(s)


def may_move(s: PocketWarState, ship: Ship) -> Play[None]:
    """PW-17 and PW-27: stay, move, or spend fuel and then move. First she may use a card (PW-30)."""
    while ship.square:
        seat, speed = ship.seat, speed_of(s, ship)
        options = moves(s, ship, speed)
        if can_spend(s, seat, FUEL) and (options or destinations(s, ship, speed + 1)):
            options.append(v.SPEND[FUEL])
        if ship.card.activated:
            options += using.offers(s, ship)
        option = yield Ask(seat, v.ASK_MOVE, [*options, v.STAY[()]], (ship.id, speed))
        if option[0] == "use":
            yield from using.activate(s, ship, option)
            continue
        if option[0] == "stay":
            stay(s, ship)
            yield from wake(s, events.holds_steady, ship.id)
            return
        if option[0] == "spend":
            spend(s, ship, FUEL)
            s.fuelled = True
            option = yield Ask(
                seat, v.ASK_MOVE, moves(s, ship, speed + 1), (ship.id, speed + 1), rule="PW-27"
            )
        evasion, s.fuelled = evasion_after_move(s, ship, s.fuelled), False
        yield from sail(s, ship, option[1], evasion)
        return


def may_attack(s: PocketWarState, ship: Ship) -> Play[None]:
    """PW-20: she fires at one target, or holds her fire. First she may use a card (PW-30)."""
    while ship.square:
        options = [v.FIRE[target.id] for target in targets(s, ship)]
        if ship.card.activated and any(using.ready_cards(s, ship)):
            options += using.offers(s, ship)
        elif not options:
            return
        option = yield Ask(ship.seat, v.ASK_TARGET, [*options, v.HOLD_FIRE[()]], (ship.id,))
        if option[0] == "use":
            yield from using.activate(s, ship, option)
            continue
        if option[0] == "fire":
            yield from fire(s, ship, s.fleets[1 - ship.seat][option[1]], s.phase)
        else:
            s.tell(v.HELD_FIRE, ship.seat, ship.id)
        return


def routine(s: PocketWarState, ask: Ask) -> Option | None:
    """With no target she holds her fire, unless a card could hurt an enemy or bring one into range."""
    if ask.prompt is not v.ASK_TARGET or targets(s, ship := s.ship(s.acting)):
        return None
    for option, use in using.offers(s, ship).items():
        keeps = s.content.skills[option[1]].uses is not None  # One for each turn is lost if it is not used.
        is_apt = option[2] not in s.fleets[ship.seat] or use.ability.has(effects.move, effects.swap, reach)
        if is_apt or not keeps:
            return None
    return v.HOLD_FIRE[()]
