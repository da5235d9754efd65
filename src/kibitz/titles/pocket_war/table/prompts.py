"""The prompt line, where the table can say more than the ask itself does, and the warnings."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from kibitz.abilities import Offer, Use
from kibitz.engine import Option
from kibitz.text import Translator, percent
from kibitz.titles.pocket_war.rules import using
from kibitz.titles.pocket_war.rules.ending import ends_with, needs_flagship
from kibitz.titles.pocket_war.rules.odds import token_chances
from kibitz.titles.pocket_war.rules.state import PocketWarState, Ship
from kibitz.titles.pocket_war.table.forecasts import (
    ammunition_gain,
    damage_dealt,
    driven_off,
    forecasts_of,
)

if TYPE_CHECKING:
    from kibitz.table import Scene


PAID_BY_CARD = ("ammunition", "bauxite", "intercept", "steel")
ANSWERED_BY_SKILL = ("cover", "luck", "smoke", "skill", "reaction")


def prompt(scene: "Scene") -> str | None:
    t, ask = scene.t, scene.view["ask"]
    if scene.asked == "move" and scene.can("stay"):
        return t("prompt-move-or-stay", ship=t.name(ask["args"]["ship"]), speed=ask["args"]["speed"])
    if scene.asked == "target" and not scene.offered("fire"):
        return t("prompt-no-target", ship=t.name(ask["args"]["ship"]))
    if scene.asked == "flagship" and not needs_flagship(scene.imagined.state, ask["seat"]):
        return t("prompt-honorary-flagship")
    # The only button beside such a question says no.
    if scene.asked in PAID_BY_CARD and len(scene.options) > 1:
        return t("prompt-click-the-card", question=offer_of_a_card(scene))
    if scene.asked in ANSWERED_BY_SKILL:
        skill = scene.content.skills[ask["args"]["skill"]]
        question: str = t.prompt(ask)
        if scene.asked == "luck":
            tokens = t.join(map(t.name, scene.view["blow"]["tokens"]))
            question = t("prompt-luck", ship=t.name(ask["args"]["ship"]), tokens=tokens)
        elif scene.asked != "cover":
            question = t("prompt-card", question=question, text=t.describe(skill.id))
        if skill.uses is None:
            return question
        left = skill.uses - scene.view["ships"][skill.ship]["used"][skill.id]
        return t("prompt-uses-left", question=question, left=left)
    return None


def offer_of_a_card(scene: "Scene") -> str:
    t, ask = scene.t, scene.view["ask"]
    if scene.asked != "ammunition":
        return t.prompt(ask)
    least, most = ammunition_gain(scene.imagined.state)
    more = str(most) if least == most else t("from-to", least=least, most=most)
    ship = t.name(ask["args"]["ship"])
    return t(f"prompt-ammunition-{scene.settings.ammunition_hits}", ship=ship, more=more)


def warning(scene: "Scene", option: Option) -> str | None:
    if option[0] == "use":
        return risking(scene.imagined.state, uses(scene)[option], scene.t)
    if (scene.asked, option[0]) != ("target", "hold-fire"):
        return None
    s: PocketWarState = scene.imagined.state
    return holding_fire(s, s.ship(s.acting), scene.t)


def uses(scene: "Scene") -> Mapping[Option, Use]:
    """What each option that uses an effect card would do."""
    s, offer = scene.imagined.state, card_offer(scene)
    return offer.meanings if offer else using.offers(s, s.ship(s.acting))


def card_offer(scene: "Scene") -> Offer | None:
    """The options, if it is an effect card that asks."""
    ask = scene.imagined.ask
    return ask.options if ask and isinstance(ask.options, Offer) else None


def holding_fire(s: PocketWarState, ship: Ship, t: Translator) -> str | None:
    """An attack costs nothing, so to give up one that could hit is a plain loss."""
    targets = [t.name(seen.target) for seen in forecasts_of(s, ship) if seen.hit]
    return t("warning-hold-fire", ship=t.name(ship.id), targets=t.join(targets)) if targets else None


def risking(s: PocketWarState, use: Use, t: Translator) -> str | None:
    """For a card that damages her own side, as a ram does, and so may lose the game."""
    for ship, damage in damage_dealt(s, use):
        risk = driven_off(s, ship, token_chances(s.content, damage))
        if risk and ship.seat == use.you and ends_with(s, ship):
            return t(
                "warning-ram", skill=t.name(use.ability.face), ship=t.name(ship.id), percent=percent(risk)
            )
    return None
