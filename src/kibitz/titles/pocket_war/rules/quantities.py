"""PW-30: the figures that effect cards change, and what each comes to.

Those of an attack become `Change`s, which `aiming` applies without looking at the state.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from kibitz.abilities import Bound, Phrase, Selector, Use, Word, common, find, standing, total
from kibitz.engine import Face, Seat
from kibitz.titles.pocket_war.rules.state import PocketWarState as State
from kibitz.titles.pocket_war.rules.state import Ship
from kibitz.titles.pocket_war.rules.words import WORDS
from kibitz.titles.pocket_war.schema import components as c

FIGURES: dict[Word, tuple[str, bool]] = {}
"""For each quantity of an attack: the figure that it changes, and whether its subject is the target."""


def quantity(*patterns: str, **more: Any) -> Callable[[Callable[..., Any]], Word]:
    """PW-30: a card does not lie under one ship twice, unless it is there for the rest of the game."""

    def declare(does: Callable[..., Any]) -> Word:
        def is_new(s: State, use: Use, subject: Any, *terms: Any) -> bool:
            return not any(
                (each.use.ability, each.change.word, each.subject) == (use.ability, word, subject)
                and each.duration is not common.for_good
                for each in s.abilities.lasting
            )

        word = WORDS.quantity(*patterns, suits=is_new, **more)(does)
        return word

    return declare


def of_attack(figure: str, *patterns: str, defends: bool = False) -> Callable[[Callable[..., Any]], Word]:
    def declare(does: Callable[..., Any]) -> Word:
        word = quantity(*[f"({each}) [{{when:circumstance}} [{{also:circumstance}}]]" for each in patterns])(
            does
        )
        FIGURES[word] = figure, defends
        return word

    return declare


HERS = "({who:ship} ['s] {weapons}|{who:ship} ['s] attack with {weapons}|the {weapons} of {who:ship})"
ON_HER = "(attack on {who:ship} [with {weapons}]|{weapons} (attack on|against) {who:ship})"


@of_attack("damage", f"({HERS}|{{who:ship}}) deal {{by:change}} damage")
def damage_dealt() -> None:
    """Once for an attack that has such weapons, beside the bonus for being steady."""


@of_attack("damage", f"{ON_HER} deal {{by:change}} damage", defends=True)
def damage_taken() -> None:
    """Once for an attack that has such weapons."""


@of_attack("shots", f"{HERS} (has|roll) {{by:change}} (shot|die|dice)")
def shots() -> None:
    """For each such weapon."""


@of_attack("shots", f"{ON_HER} (has|roll) {{by:change}} (shot|die|dice)", defends=True)
def shots_against() -> None:
    """For each such weapon."""


@of_attack("need", f"({HERS}|{{who:ship}}) need {{by:change}} to hit")
def need() -> None:
    """What each die must show."""


@of_attack("need", f"{ON_HER} need {{by:change}} to hit", defends=True)
def need_against() -> None:
    """What each die must show."""


@of_attack("power", f"{HERS} has {{by:change}} power")
def power() -> None:
    """The damage of each hit. It is never less than 1."""


@of_attack("range", f"{HERS} has {{by:change}} range")
def reach() -> None:
    """With more, the squares just beyond a weapon's longest range are long range. Less comes off that end."""


@of_attack("piercing", f"({HERS}|{{who:ship}}) ignore {{n:amount}} evasion")
def piercing() -> None:
    """For the whole of an attack that has such weapons."""


@of_attack("evasion", "{who:ship} has {by:change} evasion [against {weapons}]", defends=True)
def evasion() -> None:
    """Beside what she has from moving."""


@of_attack("exposure", "{who:ship} has no evasion [against {weapons}]", defends=True)
def no_evasion() -> None:
    """Whatever her move and other cards give her."""


@of_attack("bauxite", "{who:ship} ['s] [air] strike need no bauxite")
def self_sufficient() -> None:
    """They deal full damage without it."""


@WORDS.word("circumstance", "at {band} range")
def at_band(band: str) -> dict[str, Any]:
    """It ends a change to an attack, as the other circumstances do. There can be two."""
    return {"band": band}


@WORDS.word("circumstance", "at a distance of {bound}")
def at_distance(bound: Bound) -> dict[str, Any]:
    """Between the attacker and her target."""
    return {"distance": bound}


@WORDS.word("circumstance", "{during}")
def in_phase(during: str) -> dict[str, Any]:
    """The phase of the attack."""
    return {"during": during}


@WORDS.word("circumstance", "(against|from) [a|the] {what:things}")
def against(what: Selector) -> dict[str, Any]:
    """The other ship in the attack."""
    return {"other": what}


@lru_cache(maxsize=512)
def as_change(face: Face, phrase: Phrase, amount: int) -> c.Change:
    terms: dict[str, Any] = {"weapons": phrase.by_slot.get("weapons")}
    for circumstance in filter(None, phrase.args[-2:]):
        terms |= circumstance.word.does(*circumstance.args)
    return c.Change(face, amount, *FIGURES[phrase.word], **terms)


def laid_under(s: State, ship: Ship) -> tuple[c.Change, ...]:
    """What the cards that lie under her change in an attack."""
    return tuple(
        [
            as_change(each.use.ability.face, each.change, each.amount)
            for each in s.abilities.lasting
            if each.subject == ship.id and each.change.word in FIGURES
        ]
    )


def changes(s: State, ship: Ship, other: Ship | None, defends: bool) -> list[c.Change]:
    """All that bears on her as the attacker of another ship, or as its target."""
    found = ship.card.changes + laid_under(s, ship) if s.abilities.lasting else ship.card.changes
    for holder in s.content.shifters:
        if holder in s.fleets[0] or holder in s.fleets[1]:
            found += _varying(s, ship, other, defends)
            break
    if not found:
        return []
    return [each for each in found if each.defends == defends and (not each.other or _means(s, each, other))]


def _varying(s: State, ship: Ship, other: Ship | None, defends: bool) -> tuple[c.Change, ...]:
    return tuple(
        as_change(ability.face, ability.does, amount)
        for word, of_target in s.content.shifting.items()
        if of_target == defends
        for ability, amount in standing(s, word, ship.id, other and (ship.id if defends else other.id))
        if amount
    )


def _means(s: State, change: c.Change, other: Ship | None) -> bool:
    assert change.other
    skill = s.content.skills[change.face]
    use = Use(s.ship(skill.ship).seat, skill.written[0], skill.ship)
    return other is not None and other.id in find(s, use, change.other)


@quantity("{who:ship} has {by:change} speed")
def speed() -> None:
    """And so her evasion, when she next moves."""


@quantity("{who:ship} cannot move", harms=True)
def halted() -> None:
    """Not with fuel, nor by a card."""


@quantity("{who:ship} cannot (attack|fire)", harms=True)
def silenced() -> None:
    """In any phase."""


@quantity("{who:ship} cannot be attacked")
def hidden() -> None:
    """In any phase. A card's own damage still reaches her."""


@quantity("{who:whose} hand hold {by:change} [card]")
def hand_size() -> None:
    """The hand limit."""


def speed_of(s: State, ship: Ship) -> int:
    """PW-17."""
    if not s.content.changes_speed:
        return ship.card.speed
    return (
        0
        if total(s, halted, ship.id)
        else min(max(0, ship.card.speed + total(s, speed, ship.id)), c.FARTHEST)
    )


def hand_limit(s: State, seat: Seat) -> int:
    """PW-26."""
    return max(0, c.HAND_LIMIT + total(s, hand_size, seat))
