"""What an attack would roll, and what it can be expected to do. Every figure is the rules' own."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from kibitz.abilities import Use, common
from kibitz.engine import Face, Square
from kibitz.text import Translator, percent
from kibitz.titles.pocket_war.rules import aiming, effects, skills, words
from kibitz.titles.pocket_war.rules.odds import Chances, fields_of, odds, odds_before_flak, power_chances
from kibitz.titles.pocket_war.rules.state import Aim, PocketWarState, Ship
from kibitz.titles.pocket_war.rules.view import aim_view
from kibitz.titles.pocket_war.schema.components import AIR

if TYPE_CHECKING:
    from kibitz.table import Scene


class Volley(NamedTuple):
    weapon: Face
    power: int
    dice: int
    need: int


class Figures(NamedTuple):
    """An aim, as the report gives it."""

    salvos: tuple[Volley, ...]
    distance: int
    evasion: int
    flak: int
    steady: int  # the bonus for it
    changes: tuple[tuple[Face, str, int], ...]  # what each card adds to which figure
    ammunition: bool
    doubles: str | None
    halved: bool


def figures_of(aim: Mapping[str, Any]) -> Figures:
    """From an aim or an attack of the view."""
    return Figures(
        tuple([Volley(x["weapon"], x["power"], x["dice"], x["need"]) for x in aim["salvos"]]),
        aim["distance"],
        aim["evasion"],
        aim["flak"],
        aim["bonus"] - sum(aim["bonuses"].values()),
        tuple([(x["card"], x["figure"], x["amount"]) for x in aim["changes"]]),
        aim["ammunition"],
        aim["doubles"],
        aim["halved"],
    )


class Forecast(NamedTuple):
    """An attack, if the defender plays no card against it."""

    ship: Face
    target: Face
    square: Square  # the target's
    aim: Figures
    from_the_air: bool
    flak_to_come: bool
    damage: int  # on average
    hit: str  # percentages, empty if there is no chance
    finish: str

    def in_words(self, t: Translator) -> str:
        dice = ", ".join(t("tip-dice", dice=salvo.dice, need=salvo.need) for salvo in self.aim.salvos)
        return t("tip-shot", target=t.name(self.target), dice=dice, damage=self.damage)


def forecast(s: PocketWarState, ship: Face, target: Ship, aim: Aim, flak_to_come: bool) -> Forecast:
    found = (odds_before_flak if flak_to_come else odds)(s.content, aim)
    hit, finish = (percent(each) if each else "" for each in (found.hit, driven_off(s, target, found.tokens)))
    figures = round(found.damage), hit, finish
    return Forecast(
        ship, target.id, target.square, figures_of(aim_view(aim)), s.phase == AIR, flak_to_come, *figures
    )


def forecasts_of(
    s: PocketWarState, ship: Ship, known: dict[Any, Forecast] | None = None
) -> tuple[Forecast, ...]:
    """For each enemy that she could attack. `known` keeps them for her other squares."""
    found, known = [], {} if known is None else known
    for target in aiming.targets(s, ship):
        aim = aiming.take_aim(s, ship, target)
        if (key := (ship.id, target.id, *fields_of(aim))) not in known:
            known[key] = forecast(s, ship.id, target, aim, s.phase == AIR)
        found.append(known[key])
    return tuple(found)


def driven_off(s: PocketWarState, ship: Ship, tokens: Chances) -> float:
    """The chance that she withdraws."""
    if skills.reprieve(s, ship):
        return 0
    return sum(chance for worth, chance in tokens.items() if worth >= ship.endurance)


def damage_dealt(s: PocketWarState, use: Use) -> list[tuple[Ship, int]]:
    """The damage that a card is sure to deal, to its target and to its own ship, when it is used so."""
    found, steps = [], [use.ability.does, use.ability.cost]
    while steps:
        step = steps.pop(0)
        if step and step.word in (common.then, common.both):
            steps[:0] = step.args
        elif step and step.word in (effects.deal, effects.pay_damage) and isinstance(step.args[0], int):
            if step.word is effects.pay_damage or step.args[1].noun is words.her:
                found.append((s.ship(use.this), step.args[0]))
            elif use.target and use.ability.aim == (step, 1):
                found.append((s.ship(use.target), step.args[0]))
    return found


def pending(scene: "Scene", *, loaded: bool = False) -> Forecast | None:
    """The attack that has been announced and not yet rolled; `loaded`, as it would be with ammunition."""
    shown, ask = scene.view["attack"], scene.view["ask"]
    if not ask or not shown or shown["damage"] is not None or shown["stopped"] or shown["rolls"]:
        return None
    s: PocketWarState = scene.imagined.state
    assert s.attack
    aim = with_ammunition(s, s.attack.aim) if loaded else s.attack.aim
    target = s.ship(s.attack.target)
    return forecast(s, s.attack.ship, target, aim, s.phase == AIR and ask["prompt"] == "intercept")


def with_ammunition(s: PocketWarState, aim: Aim) -> Aim:
    loaded = replace(aim)
    aiming.load(s, loaded)
    return loaded


def ammunition_gain(s: PocketWarState) -> tuple[int, int]:
    """The least and the most that ammunition adds to the damage of the announced attack's hits."""
    assert s.attack
    aim, loaded = s.attack.aim, with_ammunition(s, s.attack.aim)
    powers = [power for power, chance in power_chances(loaded).items() if chance]
    gains = [aiming.damage(loaded, power) - aiming.damage(aim, power) for power in powers]
    return min(gains), max(gains)


def steady_gain(s: PocketWarState) -> int:
    """What holding steady adds to the damage of an attack in this phase."""
    steady, moved = (aiming.bare_aim((), 0, stance, 0) for stance in (True, False))
    for aim in (steady, moved):
        aiming.heed_the_phase(s, aim, s.phase)
    return aiming.damage(steady, 1) - aiming.damage(moved, 1)
