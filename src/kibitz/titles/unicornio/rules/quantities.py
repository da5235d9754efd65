"""What abilities can change, and what each of those things comes to."""

from kibitz.abilities import Selector, Use, Word, affected, contributions, total
from kibitz.engine import Face, Seat
from kibitz.titles.unicornio.rules.startups import Target
from kibitz.titles.unicornio.rules.state import Exposure, UnicornioState
from kibitz.titles.unicornio.rules.words import HARMS, WORDS
from kibitz.titles.unicornio.schema.components import CardSpec


def at_work(s: UnicornioState, quantity: Word) -> bool:
    """A quick test of whether anything may be changing a quantity."""
    for startup in s.startups:
        if quantity.name in startup.permanents:
            return True
    return bool(s.abilities.lasting)


# What a startup is worth


@WORDS.quantity("{who:player} is worth {by:change}")
def worth() -> None:
    """A startup's valuation, in millions."""


@WORDS.quantity("{what:card} is worth {by:change}")
def card_worth() -> None:
    """What a card adds to its startup. The figure on it, by which it is selected, stays the same."""


def changes(s: UnicornioState, seat: Seat, asked_by: Use | None = None) -> list[tuple[Face, int]]:
    """What each card adds to a valuation, other than by a `Rate`."""
    found = contributions(s, worth, seat, asked_by=asked_by)
    if card_worth.name in s.content.abilities.keys:
        for target in s.startups[seat].cards[""]:
            found += contributions(s, card_worth, target, asked_by=asked_by)
    return found


def valuations(s: UnicornioState, asked_by: Use | None = None) -> list[int]:
    """UN-17: workers, infrastructure and all modifiers in play, never less than 0."""
    startups = s.startups
    totals = [startup.worth for startup in startups]
    for taxman in startups:
        for rate in taxman.taxes:
            for seat, rival in enumerate(startups):
                if rival is not taxman:
                    totals[seat] += rival.rated(rate)
    if s.content.has_changes and (at_work(s, worth) or at_work(s, card_worth)):
        for seat in s.seats:
            totals[seat] += sum([by for _, by in changes(s, seat, asked_by)])
    return totals if min(totals) >= 0 else [max(each, 0) for each in totals]


# What can be touched


def _not_itself(content: object, what: Selector) -> str | None:
    return "a shield never covers itself" if what.noun.name == "this" else None


@WORDS.quantity("rival cannot touch {what:card}", "{what:card} cannot be touched", check=_not_itself)
def untouchable() -> None:
    """A shield. It does not cover a card that is always a shield itself."""


@WORDS.quantity("{what:card} cannot be {harm} [or {other:harm}]")
def immune(s: UnicornioState, use: Use, harm: str, other: str | None, asked: str) -> bool:
    """By anyone. It can still be lost as a drawback, or given up as a cost."""
    return asked in (harm, other)


@WORDS.quantity("(attack|rival) must target {what:card}")
def decoy() -> None:
    """A rival who could choose such a card cannot choose any other in its startup."""


@WORDS.quantity("{who:whose} card cannot be (cancelled|canceled) [or redirected]")
def unstoppable() -> None:
    """Nor can they be redirected."""


def exposed(s: UnicornioState, use: Use, cards: list[Target], chosen: bool) -> list[Target]:
    """UN-13: a shield keeps rivals off, and one who chooses in a startup with a decoy must choose that."""
    now = exposure(s)
    if now.immune:
        cards = [card for card in cards if card not in now.immune.get(use.verb.name, ())]
    if now.shielded:
        cards = [card for card in cards if card.seat == use.you or card not in now.shielded]
    for lure in now.decoys if chosen else ():
        if lure.seat != use.you and lure in cards:
            cards = [card for card in cards if card.seat != lure.seat or card in now.decoys]
    return cards


def exposure(s: UnicornioState) -> Exposure:
    """The shielded cards, and the decoys. No shield covers another."""
    shifting = s.abilities.lasting or s.content.has_shifting_guards
    if not shifting and s.exposure.startups == s.startups:
        return s.exposure
    now = Exposure(s.startups.copy(), [], [])
    if at_work(s, untouchable):
        now.shielded = [card for card in affected(s, untouchable) if not card.asset.spec.is_shield]
    if at_work(s, decoy):
        now.decoys = affected(s, decoy)
    if immune.name in s.content.abilities.keys and at_work(s, immune):
        cards = affected(s, immune)
        for harm, verbs in HARMS.items():
            now.immune |= {verb: [card for card in cards if total(s, immune, card, harm)] for verb in verbs}
    if not shifting:
        s.exposure = now
    return now


def stoppable(s: UnicornioState, use: Use, cards: list[Target], chosen: bool) -> list[Target]:
    if not at_work(s, unstoppable):
        return cards
    immune = affected(s, unstoppable)
    return [card for card in cards if card.seat not in immune]


# What can be done in a turn


@WORDS.quantity("{who:player} cannot play {playable} [card]", harms=True)
def barred(s: UnicornioState, use: Use, playable: str, spec: CardSpec) -> bool:
    """They may still draw."""
    return spec.lightning if playable == "lightning" else playable == "any" or spec.is_a(playable)


@WORDS.quantity("{who:player} cannot use [your|their] ceo ['s] power", harms=True)
def powerless() -> None:
    """A permanent power goes on working."""


@WORDS.quantity("{who:player} draw {by:change} [card] at the end of (your|their|each) turn")
def closing_draw() -> None:
    """UN-7: the card that ends a turn."""
