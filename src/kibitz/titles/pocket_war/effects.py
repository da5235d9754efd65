"""What skills and unique equipment do: PW-30. A row of `skills.csv` names one of these.

An effect's timing says when it is played, and with what after the state `s` and its own card `skill`:

- attacking, defending: the aim of each attack by, or on, her (these alone get no state)
- supporting: the attacker, target and aim of each attack by her side
- targeted: one of her side has been named as a target; that ship, and the aim
- struck: one of her side is about to roll on the damage table; that ship, and the blow
- rolled: the table has given her tokens; she, the blow, and who rolled
- withdrawing: she has as many heavy tokens as her durability; she
- hit: her attack has hit a ship that is still there; she, the target and the aim
- attacked: her attack is over; she and the attack
- acted: her activation in gunnery or at night is ending; she
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from kibitz.engine import PASS, Ask, Play, Seat
from kibitz.titles.pocket_war.components import DISTANCE, GUNNERY, HEAVY, NIGHT, Skill, Timing
from kibitz.titles.pocket_war.damage import roll_on_table, suffer
from kibitz.titles.pocket_war.movement import move, moves
from kibitz.titles.pocket_war.skills import may_use, use
from kibitz.titles.pocket_war.state import Aim, Attack, Blow, Exercise, Ship
from kibitz.titles.pocket_war.supplies import keep_hand_limit
from kibitz.titles.pocket_war.vocabulary import (
    ASK_BREAK_OFF,
    ASK_COVER,
    ASK_LUCK,
    ASK_RAM,
    ASK_SMOKE,
    PLUNDERED,
    USE,
)

F = TypeVar("F", bound=Callable[..., Any])
Adjustment = Callable[[Skill, Aim], None]


class Terms(NamedTuple):
    timing: Timing
    columns: tuple[str, ...]  # those of `amount` and `reach` that its row must fill
    lying: Adjustment | None


EFFECTS: dict[str, Callable[..., Any]] = {}
TERMS: dict[str, Terms] = {}
ALWAYS_ON: tuple[Timing, ...] = ("attacking", "defending", "supporting")


def effect(timing: Timing, *columns: str, lying: Adjustment | None = None) -> Callable[[F], F]:
    """Register an effect. With `lying`, its card stays under a ship until the end of the round."""

    def register(play: F) -> F:
        name = play.__name__.replace("_", "-")
        EFFECTS[name], TERMS[name] = play, Terms(timing, columns, lying)
        return play

    return register


def reaches(s: Exercise, skill: Skill, seat: Seat, ship: Ship) -> bool:
    """Whether a ship is within reach of the owner of one of this seat's cards."""
    return DISTANCE[s.fleets[seat][skill.ship].square][ship.square] <= skill.reach


# Always at work


@effect("attacking", "amount", "reach")
def point_blank(skill: Skill, aim: Aim) -> None:
    """At a distance of `reach` or less, each of her weapons has `amount` more shots."""
    if aim.distance <= skill.reach:
        aim.extra_shots += skill.amount


@effect("attacking", "amount")
def dive(skill: Skill, aim: Aim) -> None:
    """Her attacks with aircraft ignore `amount` evasion."""
    if "aircraft" in aim.battery.kinds:
        aim.evasion -= skill.amount


@effect("defending", "amount")
def armour(skill: Skill, aim: Aim) -> None:
    """An attack on her with guns alone deals `amount` less damage."""
    if aim.battery.kinds <= {"main", "secondary"}:
        aim.bonus -= skill.amount


@effect("supporting", "amount", "reach")
def inspire(s: Exercise, skill: Skill, attacker: Ship, target: Ship, aim: Aim) -> None:
    """Other friends within `reach` of her deal `amount` more damage."""
    if attacker.id != skill.ship and reaches(s, skill, attacker.seat, attacker):
        aim.bonus += skill.amount


@effect("supporting", "amount", "reach")
def pincer(s: Exercise, skill: Skill, attacker: Ship, target: Ship, aim: Aim) -> None:
    """She deals `amount` more damage for each other friend within `reach` of the target."""
    if attacker.id == skill.ship:
        distance = DISTANCE[target.square]
        for friend in s.fleets[attacker.seat].values():
            if friend is not attacker and distance[friend.square] <= skill.reach:
                aim.bonus += skill.amount


# Cards that lie under a ship


def plotted(skill: Skill, aim: Aim) -> None:
    aim.ease += skill.amount


def jammed(skill: Skill, aim: Aim) -> None:
    aim.evasion -= skill.amount


def screened(skill: Skill, aim: Aim) -> None:
    aim.evasion += skill.amount


@effect("hit", "amount", lying=plotted)
def plot(s: Exercise, skill: Skill, ship: Ship, target: Ship, aim: Aim) -> None:
    """For the rest of the round, dice need `amount` less against a ship that she has hit."""
    if skill not in target.under:
        use(s, ship.seat, skill, target)


@effect("hit", "amount", lying=jammed)
def jam(s: Exercise, skill: Skill, ship: Ship, target: Ship, aim: Aim) -> None:
    """For the rest of the round, a ship that her aircraft have hit has `amount` less evasion."""
    if "aircraft" in aim.battery.kinds and skill not in target.under:
        use(s, ship.seat, skill, target)


@effect("targeted", "amount", "reach", lying=screened)
def smoke(s: Exercise, skill: Skill, target: Ship, aim: Aim) -> Play[None]:
    """When she or a friend within `reach` is attacked, it may have `amount` more evasion for the round."""
    exposed = skill not in target.under and reaches(s, skill, target.seat, target)
    if exposed and (yield from may_use(s, skill, target, ASK_SMOKE)):
        screened(skill, aim)


# Against damage


@effect("struck", "reach")
def cover(s: Exercise, skill: Skill, target: Ship, blow: Blow) -> Play[None]:
    """She may take the damage meant for a friend within `reach`."""
    exposed = blow.ship == target.id != skill.ship and reaches(s, skill, target.seat, target)
    if exposed and (yield from may_use(s, skill, target, ASK_COVER)):
        blow.ship = skill.ship


@effect("rolled")
def luck(s: Exercise, skill: Skill, ship: Ship, blow: Blow, roller: Seat) -> Play[None]:
    """She may have a roll on the damage table made again, from the start. The second result stands."""
    if (yield from may_use(s, skill, ship, ASK_LUCK)):
        roll_on_table(s, blow, roller)


@effect("withdrawing", "amount")
def last_stand(s: Exercise, skill: Skill, ship: Ship) -> None:
    """When she would withdraw she stays instead, `amount` light tokens short of her durability."""
    use(s, ship.seat, skill, ship)
    ship.damage = max(0, ship.card.durability * HEAVY - skill.amount)


# After she has acted


@effect("attacked", "amount")
def break_off(s: Exercise, skill: Skill, ship: Ship, attack: Attack) -> Play[None]:
    """After she attacks in gunnery or at night, she may move up to `amount` squares, as any move."""
    if s.phase in (GUNNERY, NIGHT) and (options := moves(s, ship, skill.amount)):
        option = yield Ask(ship.seat, ASK_BREAK_OFF, [*options, PASS], (skill.id, ship.id))
        if option != PASS:
            use(s, ship.seat, skill, ship)
            move(s, ship, option[1], ship.card.speed)


@effect("attacked")
def plunder(s: Exercise, skill: Skill, ship: Ship, attack: Attack) -> Play[None]:
    """When her attack hits, her player takes a supply card at random from the rival's hand."""
    seat, hand = ship.seat, s.hands[1 - ship.seat]
    if any(attack.hits) and hand:
        use(s, seat, skill, ship)
        card = s.cards.at_random(hand, seat)
        s.cards.move(card, hand, s.hands[seat])
        s.tell(PLUNDERED, seat, 1 - seat, card)
        if s.settings.discard_when == "at-once":
            yield from keep_hand_limit(s, seat)


@effect("acted", "amount", "reach")
def ram(s: Exercise, skill: Skill, ship: Ship) -> Play[None]:
    """As her activation ends she may deal `amount` damage to an enemy within `reach`, and then take half."""
    seat, enemies = ship.seat, s.fleets[1 - ship.seat]
    if options := [USE[skill.id, enemy.id] for enemy in enemies.values() if reaches(s, skill, seat, enemy)]:
        option = yield Ask(seat, ASK_RAM, [*options, PASS], (skill.id, ship.id))
        if option != PASS:
            s.attack = None
            use(s, seat, skill, enemies[option[2]])
            yield from suffer(s, enemies[option[2]], skill.amount, seat)
            if recoil := skill.amount // 2:
                yield from suffer(s, ship, recoil, 1 - seat)
