"""Using a location or a perk: its target, its cost, and then its steps."""

from kibitz.abilities import (
    Ability,
    Offer,
    Use,
    can,
    candidates,
    common,
    notice,
    pay_and_resolve,
    resolve,
    spend,
    spent,
    usable,
)
from kibitz.engine import Ask, Face, Option, Play, Seat, Square
from kibitz.titles.detectives.rules import effects, events
from kibitz.titles.detectives.rules import vocabulary as v
from kibitz.titles.detectives.rules.city import uncover
from kibitz.titles.detectives.rules.costs import rule_of
from kibitz.titles.detectives.rules.powers import count_powers
from kibitz.titles.detectives.rules.state import DetectivesState
from kibitz.titles.detectives.rules.verbs import PROMPTS, target_prompt, verb
from kibitz.titles.detectives.rules.words import FACE_UP
from kibitz.titles.detectives.schema.components import CardSpec
from kibitz.titles.detectives.schema.rows import BLACK_JOKER, RED_JOKER

WHICH_TARGET = target_prompt("which-target")


def use_of(seat: Seat, card: CardSpec) -> Use | None:
    return Use(seat, card.activated, card.id) if card.activated else None


def can_use(s: DetectivesState, seat: Seat, card: CardSpec) -> bool:
    """DE-9 and DE-23: it needs its full cost and a legal target, and works once in a turn."""
    use = use_of(seat, card)
    return use is not None and not spent(s, use) and usable(s, use)


def has_warrant(s: DetectivesState, location: CardSpec) -> bool:
    """DE-10, our variant: a face-down location costs nothing, unless it wins or counts what was paid."""
    ability = location.activated
    if not (s.settings.warrants and ability and ability.cost):
        return False
    return not (ability.counting or ability.has(effects.win) or location in s.uncovered.values())


def can_activate(s: DetectivesState, seat: Seat, location: CardSpec) -> bool:
    """DE-9: a location with nothing to use can only be turned face up."""
    if location.activated is None:
        return s.detectives[seat].square not in s.uncovered and location.id not in s.content.open_on_sight
    use = Use(seat, location.activated, location.id)
    if spent(s, use):
        return False
    return can(s, use, use.ability.does) if has_warrant(s, location) else usable(s, use)


def activate(s: DetectivesState, seat: Seat) -> Play[None]:
    """DE-9 and DE-10."""
    square = s.detectives[seat].square
    card = s.card_at(square)
    location = s.content.locations[s.cards.face(card)]
    s.cards.reveal(card)
    s.tell(v.ACTIVATED, seat, card, square)
    if free := has_warrant(s, location):
        s.tell(v.SHOWED_WARRANT, seat)
    if square not in s.uncovered:
        yield from uncover(s, seat, square)
    if location.activated:
        yield from carry_out(s, seat, location.activated, free=free)
    notice(s, events.activates, seat, square)


def perks_to_use(s: DetectivesState, seat: Seat) -> list[Option]:
    """DE-23: a perk for once a turn or once a game is used in its owner's turn, and takes no action."""
    faces = s.cards.faces(s.detectives[seat].perks)
    return [v.USE[face] for face in faces if can_use(s, seat, s.content.perks[face])]


def use_perk(s: DetectivesState, seat: Seat, face: Face) -> Play[None]:
    ability = s.content.perks[face].activated
    assert ability
    s.tell(v.USED_PERK, seat, face)
    return carry_out(s, seat, ability)


def carry_out(s: DetectivesState, seat: Seat, ability: Ability, *, free: bool = False) -> Play[None]:
    """DE-9: the first target is chosen before the cost is paid."""
    use = Use(seat, ability, ability.face)
    spend(s, use)
    if ability.aim and (aims := targets(s, use)):
        step, _ = ability.aim
        prompt = PROMPTS.get((step.args[1] if step.word is common.subject else step).word, WHICH_TARGET)
        option = yield Ask(seat, prompt, aims, (ability.face,), rule=rule_of(s, ability.face))
        use = use.at(aims.meanings[option])
    yield from resolve(s, use) if free else pay_and_resolve(s, use)
    if s.abilities.lasting:
        count_powers(s, seat)


def targets(s: DetectivesState, use: Use) -> Offer:
    assert use.ability.aim
    step, at = use.ability.aim
    things = candidates(s, use, step, at)
    if step.word is effects.crater:
        things = sorted(things)
    return Offer(use, {s.content.abilities.option(step.args[at], thing): thing for thing in things}, step, at)


def _can_borrow(s: DetectivesState, use: Use, square: Square) -> bool:
    location = s.uncovered.get(square)
    if location is None or location.activated is None or location.id in (BLACK_JOKER, RED_JOKER):
        return False
    return not location.activated.has(borrow) and can_use(s, use.seat, location)


@verb("(activate|use|copy) {where:location}", suits=_can_borrow, wants={"where": FACE_UP})
def borrow(s: DetectivesState, use: Use, where: Square) -> Play[None]:
    """As the first step of a card that is activated: a face-up one but a joker, at its own cost."""
    if _can_borrow(s, use, where) and (ability := s.uncovered[where].activated):
        s.tell(v.ACTIVATED, use.seat, s.card_at(where), where)
        yield from carry_out(s, use.seat, ability)
