"""A round and its phases: PW-8 to PW-10 and PW-14 to PW-16."""

from kibitz.abilities import new_turn
from kibitz.engine import Ask, Play, Seat
from kibitz.titles.pocket_war.rules import events
from kibitz.titles.pocket_war.rules import vocabulary as v
from kibitz.titles.pocket_war.rules.activation import take_turn
from kibitz.titles.pocket_war.rules.aiming import targets
from kibitz.titles.pocket_war.rules.air import may_strike
from kibitz.titles.pocket_war.rules.ending import end_at_round_limit
from kibitz.titles.pocket_war.rules.settings import Settings
from kibitz.titles.pocket_war.rules.setup import deploy
from kibitz.titles.pocket_war.rules.skills import lift, wake
from kibitz.titles.pocket_war.rules.state import PocketWarState, Ship
from kibitz.titles.pocket_war.rules.supplies import draw, keep_hand_limit
from kibitz.titles.pocket_war.schema.components import AIR, GUNNERY, NIGHT, SET_UP, TORPEDO


def play(s: PocketWarState) -> Play[None]:
    """PW-14: the players alternate, and one goes on alone when the other has no ship left."""
    if s.phase == SET_UP:
        return first_round(s)
    if s.phase == AIR:
        return air_phase(s)
    for seat in (s.active, 1 - s.active):
        if ships := ready(s, seat):
            return activate(s, seat, ships)
    return next_phase(s)


def first_round(s: PocketWarState) -> Play[None]:
    """PW-8: round 1 has no air phase."""
    yield from deploy(s)
    s.round = 1
    yield from begin_phase(s, GUNNERY)


def air_phase(s: PocketWarState) -> Play[None]:
    """PW-11."""
    for seat in s.order:
        s.active = seat
        yield from may_strike(s, seat)
    yield from next_phase(s)


def ready(s: PocketWarState, seat: Seat) -> list[Ship]:
    """PW-10 and PW-15: the ships yet to act that have a weapon for the phase, and for torpedoes a target."""
    ships = [ship for ship in s.fleets[seat].values() if not ship.acted and s.phase in ship.card.batteries]
    return [ship for ship in ships if targets(s, ship)] if s.phase == TORPEDO else ships


def activate(s: PocketWarState, seat: Seat, ships: list[Ship]) -> Play[None]:
    """PW-14 to PW-16."""
    s.active, sailing = seat, s.phase != TORPEDO
    _, s.acting = yield Ask(
        seat, v.ASK_ACTIVATE if sailing else v.ASK_TORPEDO, [v.ACTIVATE[ship.id] for ship in ships]
    )
    yield from take_turn(s, s.fleets[seat][s.acting])
    s.active = 1 - seat


def phases(settings: Settings) -> tuple[str, ...]:
    """PW-8."""
    return (AIR, GUNNERY, TORPEDO, NIGHT) if settings.night else (AIR, GUNNERY, TORPEDO)


def next_phase(s: PocketWarState) -> Play[None]:
    """PW-8, and PW-26 for those who discard at the end of a phase."""
    for seat in s.order:
        yield from keep_hand_limit(s, seat, "end-of-phase")
    played = phases(s.settings)
    if s.phase == played[-1]:
        yield from wake(s, events.round_ends)
        end_round(s)
    yield from begin_phase(s, played[(played.index(s.phase) + 1) % len(played)])


def begin_phase(s: PocketWarState, phase: str) -> Play[None]:
    """PW-9: both players draw, first player first."""
    s.phase, s.active = phase, s.order[0]
    for ship in s.afloat():
        ship.acted, ship.under_fire, ship.encore = False, False, ""
    new_turn(s)
    lift(s, events.this_phase)
    s.tell(v.PHASE_BEGAN, s.round, phase)
    for seat in s.order:
        draw(s, seat)
        yield from keep_hand_limit(s, seat, "at-once")
    if (s.round, phase) == (1, GUNNERY):
        yield from wake(s, events.game_starts)
    if phase == (GUNNERY if s.round == 1 else AIR):
        yield from wake(s, events.round_starts)
    yield from wake(s, events.phase_starts)


def end_round(s: PocketWarState) -> None:
    """PW-31."""
    if s.round >= s.settings.round_limit:
        end_at_round_limit(s)
    s.round += 1
    s.supplied = [False, False]
