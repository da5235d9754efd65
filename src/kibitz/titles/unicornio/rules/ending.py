"""After a turn's last draw: events, and the three ways to win."""

from collections.abc import Sequence

from kibitz.abilities import Use, resolve
from kibitz.engine import Play, Seat
from kibitz.titles.unicornio.rules import vocabulary as say
from kibitz.titles.unicornio.rules.quantities import valuations
from kibitz.titles.unicornio.rules.state import UnicornioState


def awesomic_events(s: UnicornioState) -> Play[None]:
    """UN-19: an event if the turn ends a round, and then one if anyone would now win on valuation."""
    if s.ends_round:
        yield from random_event(s)
    if at_target(s):
        yield from random_event(s)


def random_event(s: UnicornioState) -> Play[None]:
    """UN-19: a random event strikes everyone, or all who are first or last, from the active player on."""
    s.event = s.chance.pick("events", s.content.events)
    event, worth = s.content.specs[s.event], valuations(s)
    place = {"leader": max(worth), "last": min(worth)}.get(event.strikes)
    victims = [seat for seat in s.seats_from(s.active) if place in (None, worth[seat])]
    s.tell(say.STRUCK, s.event, victims)
    if event.played:
        for seat in victims:
            yield from resolve(s, Use(seat, event.played), paid=False)


def at_target(s: UnicornioState) -> list[Seat]:
    """UN-17: the startups that would win if the turn ended now, in turn order."""
    goal = s.settings.target
    for startup in s.startups:  # where taxes only take away, most turns need no more reckoning than this
        if startup.worth >= goal or s.content.has_changes:
            worth = valuations(s)
            checked = s.seats_from(s.active) if s.settings.win_check == "any-turn" else [s.active]
            return [seat for seat in checked if worth[seat] >= goal]
    return []


def has_run_out(s: UnicornioState, seat: Seat) -> bool:
    """UN-18: no deck is left and, where the setting asks for it, no card that they will play."""
    if s.decks[seat]:
        return False
    return s.settings.run_out == "deck" or not s.hands[seat] or s.passed[seat]


def most_valuable(s: UnicornioState, seats: Sequence[Seat]) -> list[Seat]:
    return s.leaders(valuations(s), seats)


def check_for_winner(s: UnicornioState) -> None:
    """UN-17, then UN-18, then UN-20."""
    if qualified := at_target(s):
        s.end(most_valuable(s, qualified)[:1], "unicorn")
    check_who_ran_out(s)
    if s.round >= s.settings.round_limit and s.ends_round:
        s.end(most_valuable(s, s.seats), "round-limit")


def check_who_ran_out(s: UnicornioState) -> None:
    """UN-18: the last player left wins, or the most valuable of those who ran out together."""
    if all(s.decks) and len(s.still_in) == s.players:
        return
    before, s.still_in = s.still_in, tuple([seat for seat in s.seats if not has_run_out(s, seat)])
    for seat in before:
        if seat not in s.still_in:
            s.tell(say.RAN_OUT, seat)
    if len(s.still_in) <= 1:
        s.end(s.still_in or most_valuable(s, before), "last-standing" if s.still_in else "all-ran-out")
