"""PW-30: when effect cards are heard, and when they leave a ship. `using` offers one to its owner."""

from collections.abc import Iterable
from typing import Any

from kibitz.abilities import Ability, Use, Word, end_lasting, notice, settle
from kibitz.engine import Ask, Face, Play
from kibitz.titles.pocket_war.rules.state import PocketWarState, Ship
from kibitz.titles.pocket_war.rules.words import her
from kibitz.titles.pocket_war.schema.components import Skill


def noticed(s: PocketWarState, event: Word, *given: Any, many: int = 1) -> tuple[Use, ...]:
    """The abilities that an event wakes as things stand now, to be `heard` when its consequences are over."""
    for line, skill in s.content.abilities_at.get(event.name, ()):  # a quick look for any that could wake
        subject = line.given.args[0] if given and line.given else None
        if subject and subject.noun is her and skill.ship != given[0]:
            continue
        if (skill.ship in s.fleets[0] or skill.ship in s.fleets[1]) and not _is_used_up(s, skill, line):
            break
    else:
        return ()
    notice(s, event, *given, many=many)
    woken, s.abilities.woken = s.abilities.woken, ()
    return woken


def _is_used_up(s: PocketWarState, skill: Skill, line: Ability) -> bool:
    return skill.uses is not None and line in skill.counted and times_used(s, skill) >= skill.uses


def heard(s: PocketWarState, woken: tuple[Use, ...]) -> Play[None]:
    s.abilities.woken = woken
    return settle(s)


def wake(s: PocketWarState, event: Word, *given: Any, many: int = 1) -> Iterable[Ask]:
    """Play the cards that wait for an event. Most often there are none, and no generator is made."""
    woken = event.name in s.content.abilities_at and noticed(s, event, *given, many=many)
    return heard(s, woken) if woken else ()


def uses_left(s: PocketWarState, skill: Skill) -> int | None:
    """In this game, if the card has such a limit."""
    return None if skill.uses is None else skill.uses - times_used(s, skill)


def reprieve(s: PocketWarState, ship: Ship) -> int:
    """The light tokens that her own cards would leave her, were she about to withdraw."""
    return sum([skill.reprieve for skill in ship.card.skills if skill.reprieve and uses_left(s, skill) != 0])


def times_used(s: PocketWarState, skill: Skill) -> int:
    return len([each for each in s.used if each.line in skill.counted])


def under(s: PocketWarState, ship: Face) -> list[Face]:
    """The cards that lie under a ship."""
    return list({each.use.ability.face: 0 for each in s.abilities.lasting if each.subject == ship})


def lift(s: PocketWarState, duration: Word, laid_by: Face | None = None) -> None:
    """Take away the changes that last so long: all of them, or those of one ship's cards."""
    if s.abilities.lasting:
        end_lasting(s, lambda each: each.duration is duration and laid_by in (None, each.use.this))


def end_effects_of(s: PocketWarState, ship: Ship) -> None:
    """PW-30: a card's effect ends when its own ship withdraws."""
    end_lasting(s, lambda each: ship.id in (each.use.this, each.subject))
