"""PW-30: an effect card is offered to its owner, counted, and carried out."""

from collections.abc import Iterable
from dataclasses import dataclass

from kibitz.abilities import Ability, Offer, Phrase, Use, can, pay_and_resolve, spend, spent, targets, usable
from kibitz.engine import PASS, Ask, Option, Play
from kibitz.titles.pocket_war.rules import effects, events, words
from kibitz.titles.pocket_war.rules import vocabulary as v
from kibitz.titles.pocket_war.rules.movement import moves
from kibitz.titles.pocket_war.rules.state import PocketWarState as State
from kibitz.titles.pocket_war.rules.state import Ship, Usage

PROMPTS = {each.name: each for each in (v.ASK_SMOKE, v.ASK_COVER, v.ASK_LUCK, v.ASK_RAM, v.ASK_BREAK_OFF)}


@dataclass(frozen=True, eq=False)
class Action:
    """What a line of a card does once its timing and its condition are met."""

    ability: Ability  # with its cost, and the ship that it is aimed at
    optional: bool


def _inner(use: Use, action: Action) -> Use:
    inner = Use(use.seat, action.ability, use.this)
    inner.they, inner.it, inner.many = use.they, use.it, use.many
    return inner


def _has_effect(s: State, use: Use, action: Action) -> bool:
    """For all that the rival knows: whether its cost can be paid may be a secret."""
    present = use.this in s.fleets[use.you] or use.ability.key == events.withdraws.name
    return present and can(s, _inner(use, action), action.ability.does)


@words.WORDS.word("form", legal=_has_effect)
def act(s: State, use: Use, action: Action) -> Play[None]:
    """The step of each woken ability. `reading` puts it there."""
    if not _has_effect(s, use, action):
        return
    if not action.optional:
        yield from carry_out(s, use.ability, _inner(use, action))
        return
    offer = Offer(use, {**ways(s, use, action), PASS: None})
    skill, own_turn = s.content.skills[use.ability.face], use.seat == s.active
    prompt = PROMPTS.get(skill.effect, v.ASK_SKILL if own_turn else v.ASK_REACTION)
    about = use.it if use.it and prompt.window else use.this
    option = yield Ask(use.seat, prompt, offer, (skill.id, about), (use.seat,) * prompt.window)
    if option != PASS:
        yield from carry_out(s, use.ability, offer.meanings[option], option)


act.slots = {"action": "action"}


def ways(s: State, use: Use, action: Action) -> dict[Option, Use]:
    """To use a card is to name the ship that it is about; or, if it only moves her, her square."""
    inner, ability = _inner(use, action), action.ability
    if ability.cost and not can(s, inner, ability.cost):
        return {}
    if ability.aim and ability.aim[0].args[ability.aim[1]].sort is words.SHIP:
        return {v.USE[ability.face, ship]: inner.at(ship) for ship in targets(s, inner)}
    if use.ability.permanent and _only_moves_her(ability):
        return dict.fromkeys(moves(s, s.ship(use.this), ability.does.args[1]), inner)
    return {v.USE[ability.face, use.it or use.this]: inner}


def _only_moves_her(ability: Ability) -> bool:
    step: Phrase = ability.does
    is_hers = step.word is effects.move and step.args[0].noun is words.her
    return is_hers and isinstance(step.args[1], int) and not ability.cost


def carry_out(s: State, line: Ability, use: Use, option: Option = PASS) -> Play[None]:
    skill, before = s.content.skills[line.face], s.abilities.lasting
    s.used += (Usage(line, s.round, s.phase),)
    about = use.this if option[0] == "move" else use.target or use.it or use.this
    s.tell(v.USED, use.seat, skill.id, about, skill.effect or "ability")
    if option[0] == "move":
        yield from effects.shift(s, use, s.ship(use.this), option[1])
        return
    yield from pay_and_resolve(s, use)
    if not skill.effect:  # the line of each effect says this itself
        new = [each for each in s.abilities.lasting if id(each) not in map(id, before)]
        for ship in dict.fromkeys(each.subject for each in new if each.use.ability is use.ability):
            if ship in s.content.ships:
                s.tell(v.LAID, skill.id, ship)


# Cards that wait for no event


def ready_cards(s: State, ship: Ship) -> Iterable[tuple[Use, Action]]:
    """Those that she might use now, in her activation."""
    for line in ship.card.activated:
        if not spent(s, use := Use(ship.seat, line, ship.id)) and usable(s, use):
            yield use, action_of(line)


def action_of(line: Ability) -> Action:
    action: Action = (line.does if line.does.word is act else line.does.args[1]).args[0]
    return action


def offers(s: State, ship: Ship) -> dict[Option, Use]:
    return {key: way for use, action in ready_cards(s, ship) for key, way in ways(s, use, action).items()}


def activate(s: State, ship: Ship, option: Option) -> Play[None]:
    use, action = next(pair for pair in ready_cards(s, ship) if pair[0].ability.face == option[1])
    spend(s, use)
    yield from carry_out(s, use.ability, ways(s, use, action)[option], option)
