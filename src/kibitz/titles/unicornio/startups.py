"""A startup, the permanent effects that work in it, and what it is worth."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from kibitz.engine import Card, Face, Seat
from kibitz.titles.unicornio.specs import (
    BISNES,
    CATEGORIES,
    CHARACTER,
    INFRASTRUCTURE,
    OPS,
    TECH,
    UNICORN,
    Ability,
    Spec,
)

_NOBODY = dict.fromkeys((*CATEGORIES, UNICORN, INFRASTRUCTURE), 0)


class Asset(NamedTuple):
    """A worker or a piece of infrastructure in play."""

    card: Card
    spec: Spec
    owner: Seat  # whose deck it came from
    awake: bool = True  # UN-10: whether its permanent ability works


class Startup:
    """The cards in front of one player. It never changes: `plus` and `minus` make a new one.

    So copies of the state share it, and bots and previews can ask "what if?" at no risk.
    """

    __slots__ = ("assets", "ceo", "ceo_value", "heads", "permanents", "what_if", "worth")

    def __init__(self, ceo: Spec, ceo_value: int, assets: tuple[Asset, ...] = ()) -> None:
        self.ceo, self.ceo_value, self.assets = ceo, ceo_value, assets
        self.heads = heads = _NOBODY.copy()
        heads[ceo.category] = 1
        permanents = [ceo.power] if ceo.power and ceo.power.permanent else []
        worth = ceo_value
        for _, spec, _, awake in assets:
            worth += spec.value
            heads[spec.category] += 1
            if (ability := spec.ability) and ability.permanent and awake:
                permanents.append(ability)
        heads[CHARACTER] = len(assets) - heads[INFRASTRUCTURE]
        self.permanents: dict[str, list[Ability]] = {}  # by trigger, or else by effect
        for ability in permanents:
            self.permanents.setdefault(ability.when or ability.effect, []).append(ability)
            if ability.effect in MODIFIERS:
                worth += MODIFIERS[ability.effect](self, ability)
        self.worth = worth  # before the rivals' taxes
        self.what_if: dict[Face | Card, int] = {}

    def plus(self, asset: Asset) -> "Startup":
        return Startup(self.ceo, self.ceo_value, (*self.assets, asset))

    def minus(self, asset: Asset) -> "Startup":
        at = self.assets.index(asset)
        return Startup(self.ceo, self.ceo_value, self.assets[:at] + self.assets[at + 1 :])

    def rise_with(self, spec: Spec) -> int:
        """How much more it would be worth with this card. Bots ask often, so the answers are kept."""
        if spec.face not in self.what_if:
            self.what_if[spec.face] = self.plus(Asset(-1, spec, -1)).worth - self.worth
        return self.what_if[spec.face]

    def fall_without(self, asset: Asset) -> int:
        if asset.card not in self.what_if:
            self.what_if[asset.card] = self.worth - self.minus(asset).worth
        return self.what_if[asset.card]

    def count_helpfully(self, group: str) -> int:
        """UN-2, UN-11: a category takes in the CEO and, when that helps, every Unicorn."""
        return self.heads[group] + (self.heads[UNICORN] if group in CATEGORIES else 0)


def valuation(startups: Sequence[Startup], seat: Seat) -> int:
    """UN-17: its workers, its infrastructure and all permanent modifiers in play, never less than 0."""
    startup = startups[seat]
    worth = startup.worth
    for other, rival in enumerate(startups):
        if "tax" in rival.permanents and other != seat:
            for ability in rival.permanents["tax"]:
                worth += tax(startup, ability)
    return max(worth, 0)


def valuations(startups: Sequence[Startup]) -> list[int]:
    return [valuation(startups, seat) for seat in range(len(startups))]


def bonus(startup: Startup, ability: Ability) -> int:
    """Permanent: your startup is worth `amount` more for each of its cards of `group`."""
    return ability.amount * startup.count_helpfully(ability.group)


def penalty(startup: Startup, ability: Ability) -> int:
    """Permanent: your startup is worth `amount` less for each of its cards of `group`."""
    return -ability.amount * startup.heads[ability.group]


def tax(rival: Startup, ability: Ability) -> int:
    """Permanent: each rival's startup is worth `amount` less for each of its cards of `group`."""
    return penalty(rival, ability)


def focus(startup: Startup, ability: Ability) -> int:
    """Permanent: your startup is worth `amount` more for each member of its largest category."""
    heads = startup.heads
    return ability.amount * (max(heads[BISNES], heads[TECH], heads[OPS]) + heads[UNICORN])


def variety(startup: Startup, ability: Ability) -> int:
    """Permanent: your startup is worth `amount` more for each trio of a Bisnes, a Tech and an Ops."""
    heads = startup.heads
    fewest, middle, most = sorted((heads[BISNES], heads[TECH], heads[OPS]))
    # Unicorns fill the gaps: in the smallest category, in the two smallest, or in all three.
    wild = fewest + heads[UNICORN]
    return ability.amount * min(wild, (wild + middle) // 2, (wild + middle + most) // 3)


def shield(startup: Startup, asset: Asset) -> bool:
    """Permanent: rivals cannot touch your cards of `group`, except cards that are shields themselves."""
    own = asset.spec.ability
    if own and own.effect == "shield":
        return False
    return any(asset.spec.passes_for(ability.group) for ability in startup.permanents.get("shield", ()))


def decoy(asset: Asset) -> bool:
    """Permanent: a rival who could target this card cannot target any other in your startup."""
    ability = asset.spec.ability
    return ability is not None and ability.effect == "decoy" and asset.awake


def unstoppable(startup: Startup) -> bool:
    """Permanent: the cards that you play cannot be cancelled or redirected."""
    return "unstoppable" in startup.permanents


MODIFIERS = {"bonus": bonus, "penalty": penalty, "focus": focus, "variety": variety}
PERMANENTS: dict[str, Callable[..., object]] = {
    **MODIFIERS,
    "tax": tax,
    "shield": shield,
    "decoy": decoy,
    "unstoppable": unstoppable,
}
