"""What can follow "pay"."""

from collections.abc import Callable, Container
from typing import Any

from kibitz.abilities import Ability, Phrase, Selector, Use, Word, phrases_in
from kibitz.engine import Face, Message, Play, Seat
from kibitz.titles.detectives.rules import hand, powers
from kibitz.titles.detectives.rules import vocabulary as v
from kibitz.titles.detectives.rules.prices import ACE_AND_PICTURE, Price
from kibitz.titles.detectives.rules.words import WORDS, Shield, State, this_perk
from kibitz.titles.detectives.schema import perks
from kibitz.titles.detectives.schema.components import CardSpec
from kibitz.titles.detectives.schema.rows import BLACK_JOKER

MOST_CARDS = 6
PRICES: dict[Word, Callable[..., Price]] = {}
"""The costs that are paid from the hand. Each gets the size of that hand, and its slots."""

WORDS.terms("likeness", "rank", "suit", colour="(colour|color)")


def _priced(face: Face, held: int, powers: Container[str], cost: Word, *slots: Any) -> Price:
    """DE-P-2H lets a joker pay for the black joker."""
    price = PRICES[cost](held, *slots)
    return (
        price._replace(instead=Price("jokers", 1))
        if face == BLACK_JOKER and perks.JOKER_WINS in powers
        else price
    )


def price_in(s: State, seat: Seat, ability: Ability, cost: Word, *slots: Any) -> Price:
    me = s.detectives[seat]
    return _priced(ability.face, len(me.hand), me.powers, cost, *slots)


def in_cards(cost: Phrase | None) -> list[Phrase]:
    if cost is None or cost.word in PRICES:
        return [cost] if cost else []
    return [part for part in phrases_in(cost) if part.word in PRICES]


def price_for(card: CardSpec, held: int, powers: Container[str]) -> Price | None:
    """The cards that it costs to activate a location, with a hand of this size and these powers."""
    for cost in in_cards(card.activated.cost) if card.activated else ():
        return _priced(card.id, held, powers, cost.word, *cost.args)
    return None


def price_of(s: State, seat: Seat, card: CardSpec) -> Price | None:
    return price_for(card, len(s.detectives[seat].hand), s.detectives[seat].powers)


def rule_of(s: State, face: Face) -> str:
    return (s.content.locations.get(face) or s.content.perks[face]).rule


def _so_many(content: object, n: object = 1, *_: object) -> str | None:
    fixed = n is None or (isinstance(n, int) and n <= MOST_CARDS)
    return None if fixed else Message("a cost is a plain number of cards, {n} at most", n=MOST_CARDS)


def cards(*patterns: str, check: Any = _so_many) -> Callable[[Callable[..., Price]], Word]:
    """Declares a cost by its price. "That many" is then the number of cards paid."""

    def declare(price_for: Callable[..., Price]) -> Word:
        def legal(s: State, use: Use, *slots: Any) -> bool:
            return hand.can_pay(s, use.seat, price_in(s, use.seat, use.ability, word, *slots))

        def pay(s: State, use: Use, *slots: Any) -> Play[int]:
            if not legal(s, use, *slots):  # another cost has taken the cards
                return 0
            face, price = use.ability.face, price_in(s, use.seat, use.ability, word, *slots)
            paid = yield from hand.pay(s, use.seat, price, v.PAY_FOR, face, rule=rule_of(s, face))
            if price.instead and len(paid) < price.amount:
                hand.announce_perk(s, use.seat, perks.JOKER_WINS)
            return len(paid)

        def counts(s: State, use: Use, *slots: Any) -> int:
            price = price_in(s, use.seat, use.ability, word, *slots)
            return 2 if price.kind == "points" else price.amount

        pay.__name__, pay.__doc__ = price_for.__name__, price_for.__doc__
        spellings = [f"[discard] {pattern}" for pattern in patterns]
        word = WORDS.cost(*spellings, legal=legal, counts=counts, check=check)(pay)
        PRICES[word] = price_for
        return word

    return declare


@cards("{n:term} {group}")
def pay_cards(held: int, n: int, group: str) -> Price:
    """So many cards, or so many of one kind."""
    return Price(group, n)


def _of_one(content: object, n: object, one: int | None, likeness: str) -> str | None:
    return _so_many(content, n) or (
        None if one in (None, 1) else Message("say 'of one {likeness}'", likeness=likeness)
    )


@cards("{n:term} card of ({one:number}|the same) {likeness}", check=_of_one)
def pay_alike(held: int, n: int, one: int | None, likeness: str) -> Price:
    """Cards that have something in common."""
    return Price(f"one-{likeness}", n)


@cards("{n:term} card of different suit")
def pay_unlike(held: int, n: int) -> Price:
    """No two from one deck."""
    return Price("different-suits", n)


@cards("(at least {n:number}|{n:number} or more|any number of) card")
def pay_at_least(held: int, n: int | None) -> Price:
    """As many as the player likes, and one at least."""
    return Price("at-least", n or 1)


@cards("card worth [at least] {n:number}", check=None)
def pay_points(held: int, n: int) -> Price:
    """As for a step."""
    return Price("points", n)


@cards("a ace and a picture card of (its|the same) suit")
def pay_pair(held: int) -> Price:
    """The winning pair."""
    return ACE_AND_PICTURE


@cards("your [whole] hand [of at least {n:number} [card]]")
def pay_hand(held: int, n: int | None) -> Price:
    """All of it, and one card at least."""
    return Price("cards", max(n or 1, held))


def _own(content: object, what: Selector) -> str | None:
    foreign = what.whose is not None and not what.is_yours
    return (
        "you can pay only with what is yours"
        if foreign or (what.how == "each" and what.noun is not this_perk)
        else None
    )


@WORDS.cost(
    "[discard] {what:shield}",
    legal=lambda *_: True,
    suits=lambda s, use, what: what[0] == use.seat,
    check=_own,
)
def pay_shield(s: State, use: Use, what: Shield) -> None:
    """One of your own."""
    hand.lose_shield(s, *what)


def _has_perk(s: State, use: Use, what: Face) -> bool:
    return what in s.cards.faces(s.detectives[use.seat].perks)


@WORDS.cost("[(discard|remove)] {what:perk}", legal=_has_perk, suits=_has_perk, check=_own)
def pay_perk(s: State, use: Use, what: Face) -> Play[None]:
    """One of your own. It leaves the game."""
    return powers.lose_perk(s, use.seat, what)


@WORDS.cost("(a|your) move", legal=lambda s, use: use.seat == s.active and s.moves_left() > 0)
def pay_move(s: State, use: Use) -> None:
    """In your own turn."""
    s.turn.moves_spent += 1


def _may_interact(s: State, use: Use) -> bool:
    return use.seat == s.active and not (s.turn.looked or s.turn.gathered)


@WORDS.cost("(a|your) interaction", legal=_may_interact)
def pay_interaction(s: State, use: Use) -> None:
    """On a perk, in your own turn."""
    s.turn.looked = s.turn.gathered = True
