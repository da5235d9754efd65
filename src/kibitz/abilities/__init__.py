"""The card language: a designer's sentence becomes rules, text in each language, and a price for bots.

    a cell ─► parser ─► checker ─► Ability ─┬─► running, ongoing    what happens
                ▲                           ├─► wording             what is printed
             grammar ◄─ a game's Vocabulary └─► pricing             what bots make of it

A game names its `Vocabulary` as `Game.words`, keeps a `Library` in its content and an `Ongoing` in its
state, both as `abilities`, and calls `resolve`, `notice`, `settle`, `total` and `new_turn` from its rules.
"""

from kibitz.abilities import common
from kibitz.abilities.checker import Place
from kibitz.abilities.grammar import sequence
from kibitz.abilities.library import AbilityRow, Library, ability_column, both_filled
from kibitz.abilities.ongoing import (
    NEVER,
    Ongoing,
    affected,
    amount_of,
    contributions,
    end_lasting,
    lasting_view,
    new_turn,
    notice,
    spend,
    spent,
    standing,
    total,
)
from kibitz.abilities.pricing import Judge, price, rate
from kibitz.abilities.running import Offer, pay_and_resolve, resolve, run, settle
from kibitz.abilities.selecting import can, candidates, find, targets, usable
from kibitz.abilities.sentences import (
    Ability,
    Bound,
    Phrase,
    Selector,
    Sort,
    Use,
    Word,
    phrases_in,
    selectors_in,
    walk,
)
from kibitz.abilities.traits import OTHER, OWN, RIVALS, THIS
from kibitz.abilities.vocabulary import PLAYER, TRIGGERED, Vocabulary
from kibitz.abilities.wording import card_text, describe, lasting_text, step_text

__all__ = [
    "NEVER",
    "OTHER",
    "OWN",
    "PLAYER",
    "RIVALS",
    "THIS",
    "TRIGGERED",
    "Ability",
    "AbilityRow",
    "Bound",
    "Judge",
    "Library",
    "Offer",
    "Ongoing",
    "Phrase",
    "Place",
    "Selector",
    "Sort",
    "Use",
    "Vocabulary",
    "Word",
    "ability_column",
    "affected",
    "amount_of",
    "both_filled",
    "can",
    "candidates",
    "card_text",
    "common",
    "contributions",
    "describe",
    "end_lasting",
    "find",
    "lasting_text",
    "lasting_view",
    "new_turn",
    "notice",
    "pay_and_resolve",
    "phrases_in",
    "price",
    "rate",
    "resolve",
    "run",
    "selectors_in",
    "sequence",
    "settle",
    "spend",
    "spent",
    "standing",
    "step_text",
    "targets",
    "total",
    "usable",
    "walk",
]
