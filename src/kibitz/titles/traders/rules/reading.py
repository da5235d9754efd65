"""From the cells of modules, events and contracts to their abilities."""

from dataclasses import replace
from functools import partial

from kibitz.abilities import Ability, Library, Place, Selector, Word, common, phrases_in, selectors_in
from kibitz.content import Tables
from kibitz.engine import Face
from kibitz.titles.traders.rules import effects as do
from kibitz.titles.traders.rules import quantities as q
from kibitz.titles.traders.rules import words as w
from kibitz.titles.traders.schema import terms
from kibitz.titles.traders.schema.rows import Contract, EventCard, Module

Cards = dict[Face, tuple[Ability, ...]]
NO_CONTRACT = "this card is not a contract"

#: The `effect` column of events, as the sentences that it is short for.
SHORTHAND = {
    terms.WINDFALL: lambda row: do.windfall(Selector(w.this_city), row.amount, row.resource),
    terms.OVERTIME: lambda row: do.overtime(Selector(w.this_city), row.amount),
    terms.LOSS: lambda row: do.loss(Selector(w.this_city), row.amount, terms.ANY),
}
#: What speaks of the machine that a module is fitted to.
OF_THE_HOLDER = (w.this_machine, do.pay_cubes, do.seize, do.fetch, do.drop)


def read(tables: Tables, library: Library) -> Cards:
    """The abilities of each card that has any."""
    cards: Cards = {}
    for module in tables.rows("modules.csv", Module):
        place = Place("a module", this="machine", forbids=partial(_not_on_module, module))
        cards[module.id] = tuple(
            # A module is never played, so a line with no timing is one that its captain may use.
            library.add(replace(ability, timing="once-a-turn")) if ability.timing == "played" else ability
            for ability in library.read(tables, "modules.csv", module, "ability", place, None)
        )
    place = Place("an event", ("played",), this="city", forbids=_not_on_event)
    for event in tables.rows("events.csv", EventCard):
        if event.effect:
            cards[event.id] = (library.add(Ability(SHORTHAND[event.effect](event), face=event.id)),)
        else:
            cards[event.id] = tuple(library.read(tables, "events.csv", event, "ability", place, None))
    place = Place("a contract", ("played",), this="contract", forbids=_not_when_drawn)
    for contract in tables.rows("contracts.csv", Contract):
        cards[contract.id] = tuple(library.read(tables, "contracts.csv", contract, "ability", place, None))
    return {face: abilities for face, abilities in cards.items() if abilities}


def _not_anywhere(word: Word, ability: Ability) -> str | None:
    owners = [one.whose for one in selectors_in(ability) if one.noun is word]
    if word in (w.city, w.contract) and any(owners):
        return "a city belongs to no one" if word is w.city else "a contract belongs to no one"
    return "say whose home it is" if word is w.home and not all(owners) else None


def _not_on_module(row: Module, word: Word, ability: Ability) -> str | None:
    if word is q.silent and not row.attack:
        return "this module is not a weapon"
    if word is q.silent and any(
        part.word is word and part.args[0].noun is not w.this_machine for part in phrases_in(ability)
    ):
        return "only this machine has this weapon"
    return NO_CONTRACT if word is w.this_contract else _not_anywhere(word, ability)


def _not_on_event(word: Word, ability: Ability) -> str | None:
    return NO_CONTRACT if word is w.this_contract else _not_when_drawn(word, ability)


def _not_when_drawn(word: Word, ability: Ability) -> str | None:
    if word in (*OF_THE_HOLDER, w.other, q.silent):
        return "this speaks of the machine that a module is fitted to, and this card has none"
    if word is common.this_turn:
        return "this card is drawn as a turn ends, so this would be over at once"
    return _not_anywhere(word, ability)
