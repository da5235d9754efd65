"""How a card's lines are sorted for the rules, and which words suit which lines."""

from collections.abc import Sequence
from dataclasses import replace

from kibitz.abilities import Ability, Library, Phrase, Word, common, phrases_in
from kibitz.engine import Message
from kibitz.titles.pocket_war.rules import effects as do
from kibitz.titles.pocket_war.rules import events, shorthand
from kibitz.titles.pocket_war.rules import quantities as q
from kibitz.titles.pocket_war.rules import words as w
from kibitz.titles.pocket_war.rules.using import Action, act
from kibitz.titles.pocket_war.schema import components as c

MOST = 40  # that a card may add to a figure at once

BEFORE_DICE = (events.attacks, events.is_attacked)
AFTER_DICE = (events.hits, events.is_hit, events.misses, events.has_attacked, events.was_attacked)
OF_ATTACK = (*BEFORE_DICE, events.rolls, *AFTER_DICE)
ONLY_AFTER: dict[Word, tuple[Sequence[Word], str]] = {
    do.cancel: (BEFORE_DICE, "is attacked"),
    do.step_in: ((events.is_attacked,), "a friend is attacked"),
    do.reroll_dice: ((events.rolls,), "rolls to hit"),
    do.cover: ((events.would_take_damage,), "a friend would take damage"),
    do.prevent: ((events.would_take_damage,), "would take damage"),
    do.reroll_table: ((events.would_take_tokens,), "would take tokens"),
    do.keep_afloat: ((events.would_withdraw,), "would withdraw"),
    events.this_attack: (BEFORE_DICE, "attacks"),
    w.scored: (AFTER_DICE, "hits"),
    w.the_attacker: (OF_ATTACK, "is attacked"),
    w.the_target: (OF_ATTACK, "attacks"),
}


class Reader:
    """What `schema/prepare.py` needs of the vocabulary."""

    def __init__(self, library: Library) -> None:
        self.library = library

    def spell_out(self, effect: str, amount: int, reach: int) -> Ability:
        return shorthand.spell_out(effect, amount, reach)

    def forbids(self, weapons: Sequence[c.Weapon], limited: bool, word: Word, line: Ability) -> str | None:
        """For a ship with these weapons. A `limited` row has a number of uses."""
        event = line.given.word if line.given else None
        if word in ONLY_AFTER and not (word is w.the_target and line.does.word in q.FIGURES):
            allowed, example = ONLY_AFTER[word]
            for_no_friend = word in (do.cover, do.step_in) and line.given and not _may_be_a_friend(line.given)
            if event not in allowed or for_no_friend:
                return Message("it can only follow an event such as {example!r}", example=example)
        if word is common.your_next_turn:
            return "ships have turns here, so say 'until her next activation'"
        if word is do.keep_afloat and not (
            limited or _in_a_game(line) or line.cost or line.has(common.roll_a_die)
        ):
            return "she could never be driven off; give it a number of uses in a game, a cost or a roll"
        if word is do.pay_supply and any(part.word is word for part in phrases_in(_peeled(line)[2])):
            return "a supply card that is named can only be the cost of the whole line"
        parts = [part for part in phrases_in((line.given, line.does)) if part.word is word]
        return next(filter(None, (_fault(part, weapons) for part in parts)), None)

    def finish(self, skill: c.Skill, uses: int | None) -> c.Skill:
        """With its lines as the rules play them."""
        written = [_limited(line, uses) for line in skill.written]
        fixed = {line: change for line in written if (change := _fixed(line))}
        lines = {line: self._working(line, bool(skill.effect)) for line in written if line not in fixed}
        counted = [line for line in lines if _in_a_game(line)]
        return replace(
            skill,
            written=tuple(written),
            lines=tuple(lines.values()),
            changes=tuple(fixed.values()),
            counted=tuple([lines[line] for line in counted or lines]),
            uses=sum(map(_in_a_game, counted)) or None,
            reprieve=sum([_reprieve(line) for line in written]),
        )

    def _working(self, line: Ability, is_shorthand: bool) -> Ability:
        if line.timing == "always":
            return self.library.add(line)
        condition, cost, step, optional = _peeled(line)
        inner = self.library.add(Ability(step, cost=cost, face=line.face, quiet=True))
        does = act(Action(inner, optional or bool(cost) or (bool(line.limit) and not is_shorthand)))
        does = common.if_(condition, does, None) if condition else does
        return self.library.add(replace(line, does=does, cost=None, quiet=True))

    def shifting(self, keys: Sequence[str]) -> dict[Word, bool]:
        return {word: defends for word, (_, defends) in q.FIGURES.items() if word.name in keys}


def _may_be_a_friend(event: Phrase) -> bool:
    return event.args[0].noun not in (w.her, w.enemy)


def _fault(phrase: Phrase, weapons: Sequence[c.Weapon]) -> str | None:
    slots = phrase.by_slot
    numbers = [arg for part in phrases_in(slots.get("by")) for arg in part.args]
    if phrase.word.role == "quantity" and any(
        type(n) is int and n > MOST for n in [*numbers, slots.get("n")]
    ):
        return Message("a figure can change by at most {limit}", limit=MOST)
    if slots.get("also") and slots["also"].word is slots["when"].word:
        return "two circumstances of one kind cannot both hold"
    attacking = (
        phrase.word in (events.attacks, events.rolls, events.hits, events.has_attacked)
        or not q.FIGURES.get(phrase.word, (0, 1))[1]
    )
    if phrase.word is do.attack or (attacking and phrase.args[0].noun is w.her):
        named = "aircraft" if phrase.word is q.self_sufficient else slots.get("weapons")
        if not any(weapon.kind in c.KINDS[named] for weapon in weapons):
            return "the ship has no such weapon"
    return None


def _peeled(line: Ability) -> tuple[Phrase | None, Phrase | None, Phrase, bool]:
    """The condition, the cost and the step of a line, and whether it says "may"."""
    condition, cost, step, optional = None, line.cost, line.does, False
    while True:
        if step.word is common.if_ and not (condition or step.args[2]):
            condition, step, _ = step.args
        elif step.word is common.subject and step.args[0].noun is common.you:
            step = step.args[1]
        elif step.word is common.may:
            step, optional = step.args[0], True
        elif step.word is common.pay and not cost:
            cost, step = step.args
        else:
            return condition, cost, step, optional


def _limited(line: Ability, uses: int | None) -> Ability:
    """With its limit as a phrase. A line with no timing can be used once in each activation."""
    if line.timing == "once-a-game" or uses:
        line = replace(line, limit=events.times(uses or 1, "game"))
    return line if line.permanent else replace(line, timing="once-a-turn")


def _in_a_game(line: Ability) -> int:
    """How often it can be used, if there is such a limit."""
    if not line.limit or line.limit.args[-1] != "game":
        return 0
    return int({events.once: 1, events.twice: 2}.get(line.limit.word) or line.limit.args[0])


def _fixed(line: Ability) -> c.Change | None:
    """A change to her own attacks, or to those on her, that never varies. Her card can carry it."""
    change = line.does
    if (
        line.timing != "always"
        or line.given
        or change.word not in q.FIGURES
        or change.args[0].noun is not w.her
    ):
        return None
    slots = change.by_slot
    amount, sign = slots.get("n", 1), 1
    if by := slots.get("by"):
        amount, sign = by.args[0], 1 if by.word is common.more else -1
    return q.as_change(line.face, change, sign * amount) if isinstance(amount, int) else None


def _reprieve(line: Ability) -> int:
    step = _peeled(line)[2]
    is_sure = step.word is do.keep_afloat and step.args[0].noun is w.her and isinstance(step.args[1], int)
    return int(step.args[1]) if is_sure else 0
