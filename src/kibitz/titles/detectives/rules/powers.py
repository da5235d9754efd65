"""Perks coming and going, and what all the abilities in force add up to for each detective."""

from collections import defaultdict
from collections.abc import Sequence

from kibitz.abilities import Phrase, Use, Word, affected, notice, settle, standing, total
from kibitz.engine import Card, Face, Play, Seat, choose
from kibitz.titles.detectives.rules import events, quantities
from kibitz.titles.detectives.rules import vocabulary as v
from kibitz.titles.detectives.rules.hand import discard_all, discard_down, lose_shield
from kibitz.titles.detectives.rules.settings import Settings
from kibitz.titles.detectives.rules.state import DetectivesState, Power
from kibitz.titles.detectives.rules.words import WORDS
from kibitz.titles.detectives.schema import perks
from kibitz.titles.detectives.schema.resources import CardValues, card_values


def gain_levels(s: DetectivesState, seat: Seat, count: int) -> None:
    """DE-5 and DE-19: draw perks, while there are any."""
    for _ in range(count):
        if not s.perk_deck:
            s.tell(v.RAN_OUT, v.PERK_DECK)
            break
        gain_perk(s, seat, s.perk_deck[-1])


def gain_perk(s: DetectivesState, seat: Seat, card: Card) -> None:
    """DE-5 and DE-23: it works at once, and its lines with no timing happen."""
    notice(s, events.gains_a_perk, seat)
    s.cards.move(card, s.perk_deck, s.detectives[seat].perks)
    s.tell(v.GAINED_PERK, seat, card)
    perk = s.content.perks[s.cards.face(card)]
    s.abilities.woken += tuple(
        [Use(seat, each, perk.id) for each in perk.abilities if each.timing == "played"]
    )
    count_powers(s, seat)


def lose_perk(s: DetectivesState, seat: Seat, perk: Face) -> Play[None]:
    """DE-L-6S and DE-21: a perk leaves the game, and so does whatever only it allowed."""
    s.tell(v.LOST_PERK, seat, perk)
    s.cards.take(perk, s.detectives[seat].perks, s.removed_perks)
    count_powers(s, seat)
    yield from give_up_extras(s, seat)


def give_up_extras(s: DetectivesState, seat: Seat) -> Play[None]:
    """DE-21: whatever a detective's powers no longer allow."""
    me = s.detectives[seat]
    if seat == s.active and perks.SPLIT_INTERACTION not in me.powers:
        s.turn.gathered = s.turn.looked = s.turn.gathered or s.turn.looked
    if perks.STASH not in me.powers:
        discard_all(s, seat, me.stash)
    while len(me.shields) > 1 and perks.MANY_SHIELDS not in me.powers:
        lose_shield(s, seat, (yield from choose(seat, v.DROP_SHIELD, v.LOWER, s.cards.distinct(me.shields))))
    if seat not in s.turn.overdrawn:
        yield from discard_down(s, seat)


def catch_up(s: DetectivesState) -> Play[None]:
    """DE-23: after an action or a step of an ability, powers are counted anew, and what was woken happens."""
    while s.content.has_sentences:
        s.closed = tuple(affected(s, quantities.closed))
        s.surcharges = {square: total(s, quantities.toll, square) for square in affected(s, quantities.toll)}
        count_powers(s, *s.seats)
        for seat in s.living():
            yield from give_up_extras(s, seat)
        if not s.abilities.woken:
            break
        yield from settle(s)


def count_powers(s: DetectivesState, *seats: Seat) -> None:
    """The one place where quantities are worked out. Rules read the sums at every step."""
    concerns = _concerns(s)
    for seat in seats:
        me = s.detectives[seat]
        me.sources = sources_of(s, seat, [word for word, whom in concerns.items() if seat in whom])
        powers: dict[str, int] = {}
        me.powers = powers
        for _, name, amount, _ in me.sources:
            powers[name] = (
                max(powers.get(name, 0), amount) if name in perks.LONGEST else powers.get(name, 0) + amount
            )
        if perks.PROTECTED in powers and not me.protected:
            s.tell(v.PROTECTED, seat)
        me.protected = perks.PROTECTED in powers
        me.values = values_from(me.sources, s.settings)


def _concerns(s: DetectivesState) -> dict[Word, list[Seat]]:
    """The quantities that perks and face-up locations speak of, each with the seats that it may concern."""
    found: dict[str, list[Seat]] = defaultdict(list)
    for seat, each in enumerate(s.detectives):
        for face in s.cards.faces(each.perks):
            for name in s.content.perks[face].permanents:
                found[name] += [seat] if s.content.abilities.about_you.get(name) else s.seats
    for name in [name for location in s.uncovered.values() for name in location.permanents]:
        found[name] += s.seats
    return {WORDS.words[name]: whom for name, whom in found.items() if WORDS.words[name].role == "quantity"}


def values_from(sources: Sequence[Power], settings: Settings) -> CardValues:
    """DE-12 and DE-17: what cards count as for a detective with these powers."""
    names = [each.name for each in sources]
    return card_values(
        settings.joker_wild == "any",
        perks.JOKERS_BOTH_COLOURS in names,
        perks.MORE_PICTURES in names,
        tuple([(each.terms[0], each.amount) for each in sources if each.name == perks.WORTH]),
        tuple([(each.terms[0], each.terms[1]) for each in sources if each.name == perks.COUNTS_AS]),
    )


def sources_of(s: DetectivesState, seat: Seat, changed: Sequence[Word]) -> tuple[Power, ...]:
    """What each card now adds to these powers of a detective, and what lasts."""
    found: list[tuple[Face, Phrase, int]] = [
        (ability.face, ability.does, amount)
        for quantity in changed
        for ability, amount in standing(s, quantity, seat)
    ]
    found += [
        (each.use.ability.face, each.change, each.amount)
        for each in s.abilities.lasting
        if each.subject == seat
    ]
    return tuple(
        [
            Power(
                face,
                change.word.name,
                amount,
                tuple([term for term in change.terms if isinstance(term, str)]),
            )
            for face, change, amount in found
        ]
    )
