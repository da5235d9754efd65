"""A startup, the permanent effects that work in it, and what it is worth."""

from collections.abc import Callable
from operator import attrgetter
from typing import NamedTuple, TypeAlias, TypeVar

from kibitz.abilities import Ability
from kibitz.engine import Card, Face, Seat
from kibitz.titles.unicornio.schema.components import (
    BISNES,
    CATEGORIES,
    CHARACTER,
    IDLE,
    INFRASTRUCTURE,
    OPS,
    TECH,
    UNICORN,
    CardSpec,
    Rate,
    Working,
)

T = TypeVar("T")
WIDEST, TRIO = "largest-category", "trio"  # what a startup can tally, besides the groups of cards


class Asset(NamedTuple):
    """A worker or a piece of infrastructure in play."""

    card: Card
    spec: CardSpec
    owner: Seat  # whose deck it came from
    awake: bool = True  # UN-10: whether its permanent ability works


class Target(NamedTuple):
    """A player, a card in their startup, or a card that they have announced."""

    seat: Seat
    face: Face | None = None
    asset: Asset | None = None


asset_of: Callable[[Target], Asset] = attrgetter("asset")  # of a card in a startup, which has one
Printed: TypeAlias = tuple[tuple[Ability, Target], ...]  # abilities with their cards; a CEO has no asset


class Startup:
    """The cards in front of one player. It never changes: `plus` and `minus` make a new one.

    So copies of the state share it, and bots and previews can ask "what if?" at no risk.
    """

    __slots__ = (
        *("activated", "assets", "cards", "ceo", "counts", "permanents"),
        *("printed", "rates", "seat", "taxes", "what_if", "worth"),
    )
    seat: Seat
    ceo: CardSpec
    assets: tuple[Asset, ...]
    cards: dict[str, tuple[Target, ...]]  # the same, the oldest first: of each kind, and under "" all
    printed: int  # the sum of the figures on its cards
    counts: dict[str, int]  # how many cards it has of each group
    rates: tuple[Rate, ...]
    taxes: tuple[Rate, ...]  # the rates that it sets on the rivals
    permanents: dict[str, Printed]  # by `Ability.key`
    activated: Printed
    worth: int  # with its own rates, and before anything else that changes it
    what_if: dict[Face | Card, int]  # answers that are kept, since the startup never changes

    @classmethod
    def founded(cls, seat: Seat, ceo: CardSpec, ceo_counts: bool) -> "Startup":
        """UN-2: a CEO is no worker, but counts for a category."""
        new = cls()
        new.seat, new.ceo, new.assets, new.printed = seat, ceo, (), ceo.value if ceo_counts else 0
        new.cards = dict.fromkeys(("", CHARACTER, INFRASTRUCTURE), ())
        new.counts = dict.fromkeys((*CATEGORIES, UNICORN, CHARACTER, INFRASTRUCTURE), 0) | {ceo.category: 1}
        return new._finished(None)

    def plus(self, asset: Asset) -> "Startup":
        new, kind = self._after(asset.spec, 1), asset.spec.kind
        card = Target(self.seat, asset.spec.face, asset)
        new.assets = (*self.assets, asset)
        new.cards = {**self.cards, "": (*self.cards[""], card), kind: (*self.cards[kind], card)}
        return new._finished(self if asset.spec.in_startup is IDLE else None)

    def minus(self, asset: Asset) -> "Startup":
        new, kind = self._after(asset.spec, -1), asset.spec.kind
        card = self.cards[""][self.assets.index(asset)]
        new.assets = _without(self.assets, asset)
        new.cards = self.cards | {each: _without(self.cards[each], card) for each in ("", kind)}
        return new._finished(self if asset.spec.in_startup is IDLE else None)

    def _after(self, spec: CardSpec, change: int) -> "Startup":
        new = Startup()
        new.seat, new.ceo = self.seat, self.ceo
        new.printed, new.counts = self.printed + change * spec.value, self._counts_with(spec, change)
        return new

    def _finished(self, alike: "Startup | None") -> "Startup":
        """`alike` has the same cards at work, which saves going through them."""
        if alike:
            self.rates, self.taxes, self.permanents = alike.rates, alike.taxes, alike.permanents
            self.activated = alike.activated
        else:
            self.rates, self.taxes, self.permanents, self.activated = (), (), {}, ()
            self._put_to_work(self.ceo.as_ceo, Target(self.seat, self.ceo.face))
            for asset, card in zip(self.assets, self.cards[""], strict=True):
                if asset.spec.in_startup is not IDLE and asset.awake:
                    self._put_to_work(asset.spec.in_startup, card)
        self.worth, self.what_if = self.printed + (_earned(self.counts, self.rates) if self.rates else 0), {}
        return self

    def _put_to_work(self, working: Working, card: Target) -> None:
        self.rates += working.rates
        self.taxes += working.taxes
        for ability in working.activated:
            self.activated += ((ability, card),)
        for ability in working.permanents:
            self.permanents[ability.key] = (*self.permanents.get(ability.key, ()), (ability, card))

    def _counts_with(self, spec: CardSpec, change: int) -> dict[str, int]:
        counts = self.counts.copy()
        counts[spec.category] += change
        if spec.kind == CHARACTER:
            counts[CHARACTER] += change
        return counts

    def rise_with(self, spec: CardSpec) -> int:
        """How much more it would be worth with this card."""
        if spec.face not in self.what_if:
            self.what_if[spec.face] = self._change(spec, 1, spec.in_startup.rates)
        return self.what_if[spec.face]

    def fall_without(self, asset: Asset) -> int:
        if asset.card not in self.what_if:
            self.what_if[asset.card] = -self._change(
                asset.spec, -1, asset.spec.in_startup.rates * asset.awake
            )
        return self.what_if[asset.card]

    def _change(self, spec: CardSpec, sign: int, own: tuple[Rate, ...]) -> int:
        """In its worth, as a card with these rates comes or goes."""
        if not (self.rates or own):
            return sign * spec.value
        counts = self._counts_with(spec, sign)
        earned = _earned(counts, self.rates) + (sign * _earned(counts, own) if own else 0)
        return self.printed + sign * spec.value + earned - self.worth

    def rated(self, rate: Rate) -> int:
        return _earned(self.counts, (rate,))

    def tally(self, group: str, harms: bool = False) -> int:
        return _tally(self.counts, group, harms)


def _earned(counts: dict[str, int], rates: tuple[Rate, ...]) -> int:
    earned = 0
    for rate in rates:
        earned += rate.amount * _tally(counts, rate.group, rate.amount < 0)
    return earned


def _tally(counts: dict[str, int], group: str, harms: bool) -> int:
    """UN-2, UN-11: a category takes in the CEO and, when that helps, every Unicorn."""
    if group in counts:
        return counts[group] if harms or group not in CATEGORIES else counts[group] + counts[UNICORN]
    fewest, middle, most = sorted((counts[BISNES], counts[TECH], counts[OPS]))
    if group == WIDEST:
        return most + counts[UNICORN]
    # Unicorns fill the gaps: in the smallest category, in the two smallest, or in all three.
    wild = fewest + counts[UNICORN]
    return min(wild, (wild + middle) // 2, (wild + middle + most) // 3)


def _without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    at = items.index(item)
    return items[:at] + items[at + 1 :]
