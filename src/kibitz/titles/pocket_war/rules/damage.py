"""Taking damage: PW-23, PW-24 and PW-29."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from kibitz.engine import Face, Play
from kibitz.titles.pocket_war.rules import events
from kibitz.titles.pocket_war.rules import vocabulary as v
from kibitz.titles.pocket_war.rules.ending import check_victory
from kibitz.titles.pocket_war.rules.skills import end_effects_of, heard, noticed, wake
from kibitz.titles.pocket_war.rules.state import Blow, PocketWarState, Ship
from kibitz.titles.pocket_war.rules.supplies import may_spend
from kibitz.titles.pocket_war.schema.components import ROW_WIDTH, ROWS, STEEL, tokens_of, worth_of

OFF_THE_TABLE = ("heavy", "heavy")


def row_of(damage: int) -> int:
    """PW-23: rows are 1–5, 6–10 and so on, up to 36 and over."""
    return min((max(1, damage) - 1) // ROW_WIDTH, ROWS - 1)


@contextmanager
def interrupting(s: PocketWarState) -> Iterator[None]:
    """Around a card's own damage. A blow that is under way goes on after it, and old dice are cleared."""
    outer = s.blow
    if s.attack and s.attack.over:
        s.attack = None
    yield
    if outer and not outer.over:
        s.blow = outer


def suffer(s: PocketWarState, target: Ship, damage: int, by: Face) -> Play[None]:
    """PW-23: damage becomes tokens."""
    blow = s.blow = Blow(target.id, damage, by)
    yield from wake(s, events.would_take_damage, target.id, many=damage)
    ship = s.ship(blow.ship)
    if blow.damage and not ship.left_from:
        roll_on_table(s, blow)
    if blow.tokens:
        yield from wake(s, events.would_take_tokens, ship.id)
    if blow.tokens and not ship.left_from:
        yield from take_tokens(s, ship, blow.tokens, by)
    blow.over = True


def roll_on_table(s: PocketWarState, blow: Blow) -> None:
    """PW-23: the other player rolls. A 6 moves up a row and rolls again."""
    table, roller = s.content.damage_table, 1 - s.ship(blow.ship).seat
    blow.row, blow.rolls = row_of(blow.damage), (s.roll(roller),)
    while blow.rolls[-1] == 6 and blow.row < ROWS - 1:
        blow.row += 1
        blow.rolls += (s.roll(roller),)
    die = blow.rolls[-1]
    blow.tokens = OFF_THE_TABLE if die == 6 else table[blow.row].results[die - 1]
    s.tell(v.DAMAGED, blow.ship, blow.damage, blow.rolls, table[blow.row].id, blow.tokens)


def take_tokens(s: PocketWarState, ship: Ship, new: Sequence[Face], by: Face) -> Play[None]:
    """PW-24: the new tokens join the old, and are exchanged for heavier ones."""
    tokens, s.incoming = [*tokens_of(ship.damage), *new], tuple(new)
    yield from may_use_steel(s, ship, tokens)
    ship.damage, s.incoming = worth_of(tokens), ()
    if len(exchanged := tokens_of(ship.damage)) < len(tokens):
        s.tell(v.EXCHANGED, ship.id, exchanged)
    if ship.endurance <= 0:
        yield from wake(s, events.would_withdraw, ship.id)
    if ship.endurance > 0:
        yield from wake(s, events.takes_tokens, ship.id)
    elif not ship.left_from:
        yield from withdraw(s, ship, by)


def may_use_steel(s: PocketWarState, ship: Ship, tokens: list[Face]) -> Play[None]:
    """PW-29: steel removes a light token, old or new, before any are exchanged."""
    if "light" in tokens and (yield from may_spend(s, ship, STEEL, v.ASK_STEEL)):
        tokens.remove("light")


def withdraw(s: PocketWarState, ship: Ship, by: Face) -> Play[None]:
    """PW-24: she leaves the sea."""
    woken = noticed(s, events.withdraws, ship.id) + noticed(s, events.drives_off, by, ship.id)
    s.withdrawn.append(s.fleets[ship.seat].pop(ship.id))
    ship.left_from, ship.square, ship.steady, ship.evasion = ship.square, "", False, 0
    end_effects_of(s, ship)
    s.tell(v.WITHDREW, ship.seat, ship.id)
    check_victory(s, ship)
    yield from heard(s, woken)
