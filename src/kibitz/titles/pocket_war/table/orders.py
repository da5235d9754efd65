"""Everything that the asked player can click, with its consequences.

A ship is chosen in the browser, and the click on her square or target then sends her whole order. So an
activation takes as few clicks as it has decisions, and the player can look at each ship before committing.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple

from kibitz.abilities import Offer, Use
from kibitz.engine import Face, Option, Square, cached_property
from kibitz.titles.pocket_war.rules import aiming, effects, events, movement, using
from kibitz.titles.pocket_war.rules.odds import token_chances
from kibitz.titles.pocket_war.rules.quantities import speed_of
from kibitz.titles.pocket_war.rules.setup import berths
from kibitz.titles.pocket_war.rules.skills import noticed
from kibitz.titles.pocket_war.rules.state import PocketWarState, Ship
from kibitz.titles.pocket_war.rules.supplies import can_spend, could_spend
from kibitz.titles.pocket_war.rules.vocabulary import ANCHOR, FIRE, FORGO, HOLD_FIRE, MOVE, SPEND, STAY
from kibitz.titles.pocket_war.schema import components as c
from kibitz.titles.pocket_war.table.forecasts import (
    Forecast,
    damage_dealt,
    forecasts_of,
    pending,
    steady_gain,
)
from kibitz.titles.pocket_war.table.prompts import card_offer, holding_fire, risking

if TYPE_CHECKING:
    from kibitz.table import Scene

Keys = tuple[Option, ...]


class Click(NamedTuple):
    keys: Keys
    label: str
    tip: str = ""  # a finger's first tap shows it, and chooses nothing
    notes: tuple[str, ...] = ()  # its consequences
    confirm: str | None = None
    afterwards: Option | None = None  # what follows a card that the keys reveal

    @property
    def spoken(self) -> str:
        return ". ".join([self.label, *self.notes])


class Spot(NamedTuple):
    """A square of the chart that can be clicked."""

    ship: Face  # whose order it is
    kind: str  # berth, course, fuel, stay, hold, shot, or card for a ship that an effect card may be used on
    square: Square
    click: Click
    route: tuple[Square, ...] = ()
    forecasts: tuple[Forecast, ...] = ()

    @property
    def name(self) -> str:
        return f"{'aim' if self.kind == 'card' else 'spot'}:{self.ship}:{self.square}"


@dataclass
class ShipOrders:
    """What one ship may do. While the ship is still to be chosen, it is shown only when she is selected."""

    ship: Ship
    opening: Keys
    spots: list[Spot] = field(default_factory=list)
    cards: dict[Face, Click] = field(default_factory=dict)
    skills: dict[Face, list[Spot]] = field(default_factory=dict)  # her own, that she may use first


def routes_from(
    origin: Square, blocked: Collection[Square], to: Collection[Square]
) -> dict[Square, tuple[Square, ...]]:
    """A shortest way to each of some squares, round the enemy."""
    routes: dict[Square, tuple[Square, ...]] = {origin: (origin,)}
    edge = [origin]
    while edge and not routes.keys() >= set(to):
        reached = {onward: at for at in edge for onward in c.SEA.neighbours[at] if onward not in blocked}
        edge = [square for square in reached if square not in routes]
        routes |= {square: (*routes[reached[square]], square) for square in edge}
    return routes


class Orders:
    def __init__(self, scene: "Scene") -> None:
        self.plans: dict[Face, ShipOrders] = {}
        self.ships: dict[Face, Click] = {}  # ships whose counter or card is itself the choice
        self.cards: dict[Face, Click] = {}
        self.loaded: Forecast | None = None  # the announced attack, were ammunition spent on it
        self.reasons: defaultdict[Face, str] = defaultdict(str)  # why a ship or card cannot be clicked
        if scene.asked is None or scene.seat is None:
            return
        self.scene, self.t, self.seat = scene, scene.t, scene.seat
        self._forecasts: dict[Any, Forecast] = {}
        self._words: dict[Forecast, str] = {}
        self._explain(scene.asked)
        for option in scene.options:
            self._offer(option, scene.asked)
        if scene.asked in ("anchor", "move", "target", "air-target", "bauxite"):
            self._go_on(scene, self._plan(self.s.acting))
        elif scene.view["ask"]["rule"] == "PW-30" and (offer := card_offer(scene)):
            self._answer_card(scene, offer)
        if scene.asked == "ammunition" and c.AMMUNITION in self.cards:
            self.loaded = pending(scene, loaded=True)

    @cached_property
    def s(self) -> PocketWarState:
        state: PocketWarState = self.scene.imagined.state
        return state

    def _offer(self, option: Option, asked: str) -> None:
        match option:
            case ("pick" | "flag" | "choose", ship):
                self.ships[ship] = self._card_click((option,), ship)
            case ("spend" | "discard", supply) if asked != "sabotage":
                self.cards[supply] = self._card_click((option,), supply)
            case ("intercept", _):
                self.cards.setdefault(c.BAUXITE, self._card_click((option,), c.BAUXITE))
            case ("place", ship):
                self._berths(self._plan(ship, option))
            case ("strike", ship):
                self._strike(self._plan(ship, option))
            case ("activate", ship) if self._is_interrupted(ship):
                self.ships[ship] = self._card_click((option,), ship)
            case ("activate", ship) if self.s.phase == c.TORPEDO:
                self._torpedoes(self._plan(ship, option))
            case ("activate", ship):
                self._manoeuvres(self._plan(ship, option))

    def _go_on(self, scene: "Scene", plan: ShipOrders) -> None:
        """The rest of the orders of a ship that is already acting."""
        match scene.asked:
            case "anchor":
                self._berths(plan)
            case "move" if not self.s.fuelled:
                self._manoeuvres(plan)
            case "move":
                self._courses(plan, [square for (square,) in scene.offered("move")], firing=True)
            case "bauxite":
                self._shots(plan, (FORGO[c.BAUXITE],))
            case _:
                self._shots(plan, ())
                if scene.asked == "target":
                    self._skills(plan)

    def _is_interrupted(self, ship: Face) -> bool:
        """Whether a card may come between choosing her and her orders, so that they cannot be sent as one."""
        s = self.s
        ends = any(
            x.duration is events.her_next_activation and x.use.this == ship for x in s.abilities.lasting
        )
        wakes = events.activation_starts.name in s.content.abilities_at and noticed(
            s.copy(), events.activation_starts, ship
        )
        return s.phase != c.TORPEDO and (ends or bool(wakes))

    def _answer_card(self, scene: "Scene", offer: Offer) -> None:
        """The squares that an effect card offers, or the ships that it may be aimed at."""
        if squares := [square for (square,) in scene.offered("move")]:
            name = scene.view["ask"]["args"]["ship"] if scene.asked == "shift" else offer.use.this
            evasion = effects.evasion_after_shift(self.s, offer.use, self.s.ship(name))
            self._courses(self._plan(name), squares, firing=False, evasion=evasion)
        elif aimed := {key: use for key, use in offer.meanings.items() if key[0] == "use" and use.aimed}:
            plan = self._plan(offer.use.this)
            plan.spots += self._card_spots(plan, aimed)

    def _skills(self, plan: ShipOrders) -> None:
        for option, use in using.offers(self.s, plan.ship).items():
            plan.skills.setdefault(option[1], []).extend(self._card_spots(plan, {option: use}))

    def _plan(self, ship: Face, *opening: Option) -> ShipOrders:
        self.plans[ship] = ShipOrders(self.s.ship(ship), opening)
        return self.plans[ship]

    def _click(self, keys: Keys, *notes: str) -> Click:
        label = self.t.option(keys[-1])
        return Click(keys, label, label, tuple(filter(None, notes)))

    def _card_click(self, keys: Keys, face: Face) -> Click:
        label = self.t.option(keys[-1])
        return Click(keys, label, f"{label}\n{self.t.describe(face)}")

    def _berths(self, plan: ShipOrders) -> None:
        for square in berths(self.s, self.seat):
            click = Click((*plan.opening, ANCHOR[square]), self.t.option(ANCHOR[square]))
            plan.spots.append(Spot(plan.ship.id, "berth", square, click))

    def _rehearsal(self, plan: ShipOrders) -> tuple[PocketWarState, Ship]:
        """A copy of the imagined state, on which a rule can be played, and the plan's ship in it."""
        s = self.s.copy()
        return s, s.ship(plan.ship.id)

    def _manoeuvres(self, plan: ShipOrders) -> None:
        s, ship = self._rehearsal(plan)
        movement.stay(s, ship)
        staying, seen = (*plan.opening, STAY[()]), forecasts_of(s, ship, self._forecasts)
        tip = self.t("tip-stay", more=steady_gain(s), evasion=aiming.net_evasion(s, ship))
        click = self._click(staying, tip, *self._prospects(s, ship, seen))
        plan.spots.append(Spot(plan.ship.id, "stay", ship.square, click, forecasts=seen))
        if not noticed(s, events.holds_steady, ship.id):
            self._shots(plan, staying, seen)
        self._skills(plan)
        near = movement.destinations(s, ship, speed := speed_of(s, ship))
        self._courses(plan, near, firing=True)
        if can_spend(s, self.seat, c.FUEL) and (far := movement.destinations(s, ship, speed + 1)):
            plan.cards[c.FUEL] = self._card_click((*plan.opening, SPEND[c.FUEL]), c.FUEL)
            self._courses(plan, [square for square in far if square not in near], firing=True, fuel=True)

    def _courses(
        self,
        plan: ShipOrders,
        squares: list[Square],
        firing: bool,
        fuel: bool = False,
        evasion: int | None = None,
    ) -> None:
        t, origin = self.t, plan.ship.square
        s, ship = self._rehearsal(plan)
        blocked = {enemy.square for enemy in s.fleets[1 - ship.seat].values()}
        routes = routes_from(origin, blocked, squares)
        evasion = movement.evasion_after_move(s, ship, s.fuelled or fuel) if evasion is None else evasion
        tips: dict[int, str] = {}
        for square in squares:
            movement.move(s, ship, square, evasion)
            seen = forecasts_of(s, ship, self._forecasts) if firing else ()
            # Spending a card shows it, so the move has to be sent after it, as a choice of its own.
            keys = (*plan.opening, SPEND[c.FUEL] if fuel else MOVE[square])
            if (dodging := aiming.net_evasion(s, ship)) not in tips:
                tips[dodging] = t("tip-fuel" if fuel else "tip-move", evasion=dodging)
            click = self._click(keys, *(self._prospects(s, ship, seen) if firing else ()), tips[dodging])
            if fuel:
                label = t("move-with-fuel", square=square)
                click = click._replace(label=label, tip=label, afterwards=MOVE[square])
            plan.spots.append(
                Spot(plan.ship.id, "fuel" if fuel else "course", square, click, routes[square], seen)
            )

    def _torpedoes(self, plan: ShipOrders) -> None:
        self._shots(plan, plan.opening)
        self._skills(plan)
        holding = self._click((*plan.opening, HOLD_FIRE[()]))
        confirm = holding_fire(self.s, plan.ship, self.t)
        plan.spots.append(Spot(plan.ship.id, "hold", plan.ship.square, holding._replace(confirm=confirm)))

    def _strike(self, plan: ShipOrders) -> None:
        asked = (FORGO[c.BAUXITE],) if could_spend(self.s, self.seat) else ()
        self._shots(plan, (*plan.opening, *asked))
        if can_spend(self.s, self.seat, c.BAUXITE):
            plan.cards[c.BAUXITE] = self._card_click((*plan.opening, SPEND[c.BAUXITE]), c.BAUXITE)

    def _shots(self, plan: ShipOrders, before: Keys, forecasts: tuple[Forecast, ...] | None = None) -> None:
        t = self.t
        for seen in forecasts_of(self.s, plan.ship) if forecasts is None else forecasts:
            halved = t("tip-halved") if seen.aim.halved else ""
            click = self._click((*before, FIRE[seen.target]), seen.in_words(t), halved)
            if STAY[()] in before:
                label = t("stay-and-fire", target=t.name(seen.target))
                click = click._replace(label=label, tip=label)
            plan.spots.append(Spot(plan.ship.id, "shot", seen.square, click, forecasts=(seen,)))

    def _card_spots(self, plan: ShipOrders, ways: Mapping[Option, Use]) -> list[Spot]:
        def tokens(damage: int) -> float:
            chances = token_chances(self.s.content, damage)
            return round(sum(worth * chance for worth, chance in chances.items()), 1)

        t, spots = self.t, []
        for option, use in ways.items():
            dealt = [
                t("tip-damage", ship=t.name(ship.id), tokens=tokens(n))
                for ship, n in damage_dealt(self.s, use)
            ]
            click = self._click((*plan.opening, option), *dealt or [t.describe(option[1])])
            click = click._replace(confirm=risking(self.s, use, t))
            spots.append(
                Spot(plan.ship.id, "card" if use.aimed else "own-card", self.s.ship(option[2]).square, click)
            )
        return spots

    def _prospects(self, s: PocketWarState, ship: Ship, seen: tuple[Forecast, ...]) -> list[str]:
        """Whom she could fire at in a rehearsal, now and in the torpedo phase."""
        t = self.t
        self._words |= {each: each.in_words(t) for each in seen if each not in self._words}
        lines = [self._words[each] for each in seen]
        if s.phase == c.GUNNERY and c.TORPEDO in ship.card.batteries:
            later = [t.name(enemy.id) for enemy in aiming.targets(s, ship, c.TORPEDO)]
            lines += [t("tip-torpedoes-later", targets=t.join(later))] if later else []
        return lines or [t("tip-no-target")]

    def _explain(self, asked: str) -> None:
        t, view = self.t, self.scene.view
        limited = view["supplied"][self.seat] and self.scene.settings.supply_limit == "per-round"
        for supply in view["hands"][self.seat]:
            self.reasons[supply] = t("why-supplied") if limited else t("why-not-now", text=t.describe(supply))
        if asked == "activate" and not limited:
            self.reasons[c.FUEL] = t("why-choose-a-ship")
        if asked in ("activate", "torpedo"):
            s = self.s
            for ship in s.fleets[self.seat].values():
                why = (
                    "acted" if ship.acted else "no-target" if s.phase in ship.card.batteries else "no-weapon"
                )
                self.reasons[ship.id] = t(f"why-{why}")
        if asked == "target":
            s = self.s
            distance = c.DISTANCE[s.ship(s.acting).square]
            for enemy in s.fleets[1 - self.seat].values():
                self.reasons[enemy.id] = t(
                    "why-out-of-range", distance=distance[enemy.square], ship=t.name(s.acting)
                )
