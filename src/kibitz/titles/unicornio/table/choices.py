"""What each card and ability would do, and to what."""

from dataclasses import dataclass, field
from typing import NamedTuple

from kibitz.abilities import Ability, Offer, describe
from kibitz.engine import PASS, Face, Option, Seat, cached_property
from kibitz.table import Scene
from kibitz.titles.unicornio.rules import vocabulary as say
from kibitz.titles.unicornio.rules.aiming import TargetOptions
from kibitz.titles.unicornio.rules.requirements import ready
from kibitz.titles.unicornio.rules.startups import Target
from kibitz.titles.unicornio.table.outcomes import Outcome, outcome
from kibitz.titles.unicornio.table.reasons import OWN_TURN, WINDOWS, why_not


class Click(NamedTuple):
    """One click: the options that it sends, and what would come of them if nobody answered."""

    options: tuple[Option, ...]
    label: str
    tip: str
    change: int  # in the valuation of whoever's card is clicked
    source: str = ""  # what must be selected first, if anything
    confirm: str | None = None


class Handle(NamedTuple):
    """A card or an ability. It is played by a click, or selected and then aimed, or says why it cannot be."""

    source: str  # its name while it is selected
    face: Face
    click: Click | None = None
    is_aimed: bool = False
    why: str = ""
    words: str = ""  # an ability's


@dataclass
class Choices:
    hand: dict[Face, Handle] = field(default_factory=dict)
    powers: list[Handle] = field(default_factory=list)  # the CEO's
    uses: dict[str, list[Handle]] = field(default_factory=dict)  # of the cards in play, by `spot`
    on_target: dict[str, list[Click]] = field(default_factory=dict)  # by `spot`
    picks: dict[Face, Click] = field(default_factory=dict)  # cards that would join the startup unplayed
    aiming: Face | None = None  # the card that is chosen, and waits for its target

    def aim(self, target: Target, click: Click) -> None:
        self.on_target.setdefault(spot(target), []).append(click)


def choices_of(scene: Scene) -> Choices:
    choices, seat = Choices(), scene.seat
    if seat is None or scene.view["result"]:
        return choices
    clicks = Clicks(scene, seat)
    ask = scene.imagined.ask if scene.asked not in (None, *OWN_TURN, *WINDOWS) else None
    if ask and isinstance(ask.options, TargetOptions):
        aims = [(target, clicks.click([aim], target.seat)) for aim, target in ask.options.targets.items()]
        # Some target has to be chosen, so a warning is of use only if there is a harmless one.
        forced = all(click.confirm for _, click in aims)
        for target, click in aims:
            choices.aim(target, click._replace(confirm=None) if forced else click)
        choices.aiming = ask.options.use.ability.face if scene.asked == "aim" else None
        return choices
    if ask and isinstance(ask.options, Offer) and ask.options.step:
        for option, thing in ask.options.meanings.items():
            if option != PASS:
                target = thing if isinstance(thing, Target) else Target(thing)
                choices.aim(target, clicks.click([option], target.seat)._replace(confirm=None))
        choices.aiming = ask.options.use.ability.face
        return choices
    offer_hand(clicks, choices)
    offer_abilities(clicks, choices)
    if scene.asked in ("search", "replace", "enlist"):
        choices.picks = {face: clicks.click([say.PICK[face]], seat) for (face,) in scene.offered("pick")}
    return choices


def spot(target: Target) -> str:
    """Where on the table a target is clicked."""
    if target.face is None:
        return f"player-{target.seat}"
    return f"{'card' if target.asset else 'stage'}-{target.seat}-{target.face}"


def offer_hand(clicks: "Clicks", choices: Choices) -> None:
    scene = clicks.scene
    for face in dict.fromkeys(scene.view["startups"][clicks.seat]["hand"]):
        ability = scene.content.specs[face].ability
        choices.hand[face] = handle(clicks, choices, f"play:{face}", say.PLAY[face], face, ability)


def offer_abilities(clicks: "Clicks", choices: Choices) -> None:
    """The CEO's power, and whatever else can be used once in a turn or a game."""
    scene, seat = clicks.scene, clicks.seat

    def of(ability: Ability, option: Option, source: str) -> Handle:
        found = handle(clicks, choices, source, option, ability.face, ability)
        return found._replace(words=describe([ability], scene.t)) if others else found

    others = ready(scene.imagined.state, seat) if scene.offered("use") else {}
    power = scene.content.specs[scene.view["startups"][seat]["ceo"]].power
    if power and not power.permanent:
        choices.powers.append(of(power, say.POWER, "play:ceo"))
    for option, use in others.items():
        if option != say.POWER and scene.can(option):
            handles = choices.uses.setdefault(spot(use.this), []) if use.this.asset else choices.powers
            handles.append(of(use.ability, option, f"play:{option[1]}:{option[2]}"))


def handle(
    clicks: "Clicks", choices: Choices, source: str, option: Option, face: Face, ability: Ability | None
) -> Handle:
    """Its targets, if it has a choice of them, join `choices`."""
    scene, seat = clicks.scene, clicks.seat
    if not scene.can(option):
        return Handle(source, face, why=why_not(scene, seat, face, ability))
    targets = targets_after(scene, option) if ability and ability.aim else {}
    if len(targets) <= 1:
        return Handle(source, face, clicks.click([option, *targets], seat))
    for aim, target in targets.items():
        choices.aim(target, clicks.click([option, aim], target.seat, source))
    return Handle(source, face, is_aimed=True)


def targets_after(scene: Scene, option: Option) -> dict[Option, Target]:
    """What the rules would ask the player to aim this card, or the power, at."""
    ask = scene.preview([option]).ask
    aims = ask.options if ask and ask.prompt is say.AIM else None
    return aims.targets if isinstance(aims, TargetOptions) else {}


class Clicks:
    """Puts into words how a choice's outcome differs from doing nothing."""

    def __init__(self, scene: Scene, seat: Seat) -> None:
        self.scene, self.seat = scene, seat
        self.now: list[int] = [startup["valuation"] for startup in scene.view["startups"]]

    @cached_property
    def otherwise(self) -> list[int]:
        """While a card is announced, to do nothing is to let it happen."""
        waiting = self.scene.view["announced"] and self.scene.can(PASS)
        after = outcome(self.scene.imagined, [PASS]) if waiting else None
        return after.worth if after and not after.rolled else self.now

    def click(self, options: list[Option], at: Seat, source: str = "") -> Click:
        scene, after = self.scene, outcome(self.scene.imagined, options)
        if after.rolled:
            lines = [*map(scene.t.option, options), scene.t("forecast-by-chance")]
            return Click(tuple(options), ". ".join(lines), "\n".join(lines), 0, source)
        before = self.otherwise if after.settled else self.now
        lines = [scene.t.option(option) for option in options] + [
            scene.t(
                "forecast" if before[seat] == self.now[seat] else "forecast-instead",
                who=scene.names[seat],
                before=before[seat],
                after=after.worth[seat],
            )
            for seat in scene.seats
            if before[seat] != after.worth[seat]
        ]
        change, warning = after.worth[at] - before[at], self.warning(before, after)
        return Click(tuple(options), ". ".join(lines), "\n".join(lines), change, source, warning)

    def warning(self, before: list[int], after: Outcome) -> str | None:
        scene, seat, worth = self.scene, self.seat, after.worth
        rivals, goal = scene.seats[1:], scene.view["goal"]
        if worth[seat] >= goal:
            return None
        if helped := [scene.names[rival] for rival in rivals if before[rival] < goal <= worth[rival]]:
            return scene.t("warning-rival-at-goal", who=scene.t.join(helped))
        if after.settled and worth[seat] < before[seat] and all(worth[n] >= before[n] for n in rivals):
            return scene.t("warning-own-loss", loss=before[seat] - worth[seat])
        # The draw that ends every turn takes a last card anyway.
        if not after.decks[seat] and scene.view["startups"][seat]["deck"] > 1:
            return scene.t("warning-empty-deck")
        return None
