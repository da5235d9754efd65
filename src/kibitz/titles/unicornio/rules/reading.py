"""How a card's abilities are sorted for the rules, and which words suit which cards."""

from dataclasses import replace
from functools import reduce

from kibitz.abilities import Ability, Phrase, Word, common, phrases_in, selectors_in, walk
from kibitz.titles.unicornio.rules import effects, events, quantities, selectors, shorthand
from kibitz.titles.unicornio.rules.startups import TRIO, WIDEST
from kibitz.titles.unicornio.schema.components import (
    CHARACTER,
    EVENT,
    IDLE,
    INFRASTRUCTURE,
    CardSpec,
    Rate,
    Shorthand,
    Working,
)


class Reader:
    """What `schema/prepare.py` needs of the vocabulary."""

    def spell_out(self, row: Shorthand) -> Ability:
        return shorthand.spell_out(row)

    def forbids(self, spec: CardSpec, word: Word, ability: Ability) -> str | None:
        if word in (effects.cancel, effects.redirect) and not spec.lightning:
            return "it answers another card, so it must be on a lightning action"
        if word is effects.extra_play and (spec.lightning or spec.kind == EVENT):
            return "it works only in one's own turn, so it cannot be lightning or an event"
        if word is effects.extra_play and ability.given and ability.given.word is events.turn_ends:
            return "nothing more can be played as a turn ends"
        if word is events.loses and ability.given and ability.given.args[1].noun is selectors.this:
            return "a card does not see itself go; say 'when this leaves play'"
        return None

    def finish(self, spec: CardSpec, abilities: list[Ability], powers: list[Ability]) -> CardSpec:
        one_offs = [ability for ability in abilities if ability.timing == "played"]
        played = reduce(_and_then, one_offs) if one_offs else None
        powers = [replace(each, timing="once-a-turn") if each.timing == "played" else each for each in powers]
        return replace(
            spec,
            abilities=tuple(abilities),
            powers=tuple(powers),
            played=played,
            power=min(powers, key=lambda power: power.permanent, default=None),
            in_startup=_working(abilities),
            as_ceo=_working(powers),
            is_shield=any(ability.key == quantities.untouchable.name for ability in abilities),
            answers=bool(played and played.aim and played.aim[0].word in (effects.cancel, effects.redirect)),
            menaces=bool(played and _menaces(played)),
        )


def _and_then(first: Ability, second: Ability) -> Ability:
    does = common.pay(second.cost, second.does) if second.cost else second.does
    return replace(first, does=common.then(first.does, does))


def _working(abilities: list[Ability]) -> Working:
    if all(ability.timing == "played" for ability in abilities):
        return IDLE
    rates = {ability: rate for ability in abilities if (rate := as_rate(ability))}
    return Working(
        rates=tuple([rate for rate in rates.values() if not rate.on_rivals]),
        taxes=tuple([rate for rate in rates.values() if rate.on_rivals]),
        permanents=tuple([each for each in abilities if each.permanent and each not in rates]),
        activated=tuple([each for each in abilities if each.timing.startswith("once")]),
    )


def as_rate(ability: Ability) -> Rate | None:
    """A change to a valuation that reads only that startup's own counts, which the startup can keep."""
    if ability.key != quantities.worth.name or ability.given:
        return None
    who, change = ability.does.args
    amount = change.args[0]
    if who.filters or who.order or who.noun not in (common.you, common.rival):
        return None
    if not (
        isinstance(amount, Phrase) and amount.word is common.for_each and isinstance(amount.args[0], int)
    ):
        return None
    n, count = amount.args
    whose, group = count.args[-1], {selectors.trios: TRIO, selectors.largest_category: WIDEST}.get(count.word)
    if count.word is selectors.members:
        group = count.args[0]
    elif count.word is common.number_of and not whose.filters:
        whose, group = (
            whose.whose,
            {selectors.worker: CHARACTER, selectors.infrastructure: INFRASTRUCTURE}.get(whose.noun),
        )
    on_rivals = who.noun is common.rival
    if on_rivals and change.word is common.more:
        return None
    if group is None or whose is None or whose.noun is not (common.they if on_rivals else common.you):
        return None
    return Rate(ability.face, n if change.word is common.more else -n, group, on_rivals)


def _menaces(ability: Ability) -> bool:
    """Whether it can hurt a rival whom it does not name as it is announced."""
    if ability.has(effects.win) or (ability.has(quantities.worth) and ability.has(common.more)):
        return True  # It may win the game.
    named = list(walk(ability.aim[0].args[ability.aim[1]])) if ability.aim else []
    said = [part.word for part in phrases_in(ability.does) if part not in named]
    hurts = any((word.harms or word is common.less) and not word.forced for word in said)
    return (hurts or common.subject in said) and any(
        part.noun.role == "noun" and not part.is_yours and not (part.whose and part.whose.noun is common.they)
        for part in selectors_in(ability.does)
        if part not in named
    )
