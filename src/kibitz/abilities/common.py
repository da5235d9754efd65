"""The words that every game has, declared as a game declares its own."""

from collections.abc import Sequence
from typing import Any

from kibitz.abilities.ongoing import NEVER, Lasting, amount_of, ongoing, place_in_round
from kibitz.abilities.pricing import UNLIKELY, Judge, best, price_change, price_step
from kibitz.abilities.running import branch, offer_to_pay, run, select
from kibitz.abilities.selecting import AnyState, arguments, can, candidates, find, name, roll
from kibitz.abilities.sentences import Bound, Phrase, Selector, Use
from kibitz.abilities.traits import OWN, RIVALS
from kibitz.abilities.vocabulary import EITHER, LASTS, PLAYER, SHARED, WHETHER
from kibitz.engine import Play, Seat

MAX_AMOUNT = 100_000  # what an amount can come to, however it is multiplied

# Players


@SHARED.pronoun(PLAYER, "(you|yourself)", traits=OWN)
def you(s: AnyState, use: Use, owners: Sequence[Seat]) -> Sequence[Seat]:
    """Whoever has the ability."""
    return (use.you,)


@SHARED.pronoun(PLAYER, "(they|them|that player|that rival)", needs="they")
def they(s: AnyState, use: Use, owners: Sequence[Seat]) -> Sequence[Seat]:
    """The player who was named last, or whose piece was."""
    return () if use.they is None else (use.they,)


@SHARED.noun(PLAYER, "player")
def player(s: AnyState, use: Use, owners: Sequence[Seat]) -> Sequence[Seat]:
    """Anyone, yourself included."""
    return owners


@SHARED.noun(PLAYER, "(rival|opponent|other player)", traits=RIVALS)
def rival(s: AnyState, use: Use, owners: Sequence[Seat]) -> Sequence[Seat]:
    """Any player but you."""
    return s.rivals(use.you)


# Steps that are made of steps


@SHARED.word("form", "{first:step} [and] then {second:steps}", "{first:step} and {second:steps}")
def then(s: AnyState, use: Use, first: Phrase, second: Phrase) -> Play[None]:
    """One step after another. The second happens even if the first could not."""
    yield from run(s, use, first)
    yield from run(s, use, second)


then.legal = lambda s, use, first, second: can(s, use, first) or (not use.ability.aim and can(s, use, second))
then.price = lambda judge, use, first, second: price_step(judge, use, first) + price_step(judge, use, second)


def _as(use: Use, seat: Seat) -> Use:
    other = use.copy()
    other.seat = seat
    return other


def _can_act(s: AnyState, use: Use, who: Seat, does: Phrase) -> bool:
    acting = _as(use, who)
    acting.they = who if who != use.you else use.they
    return can(s, acting, does)


@SHARED.word("form", "{who:player} {does:verb}", suits=_can_act)
def subject(s: AnyState, use: Use, who: Seat, does: Phrase) -> Play[None]:
    """Someone else does it, and makes its choices: a rival discards 2."""
    before, use.seat = use.seat, who
    yield from run(s, use, does)
    use.seat = before


@subject.priced
def _(judge: Judge, use: Use, who: Seat, does: Phrase) -> float:
    before, use.seat = use.seat, who
    worth = price_step(judge, use, does)
    use.seat = before
    return worth


@SHARED.word(
    "form", "[for] {who:each-player} : {does:step}", legal=lambda s, use, who, does: can(s, use, does)
)
def each(s: AnyState, use: Use, who: Seat, does: Phrase) -> Play[None]:
    """The rest of the line, once for each of these players, who is "they" in it."""
    return run(s, use, does)


each.price = lambda judge, use, who, does: price_step(judge, use, does)


def _has_work(s: AnyState, use: Use, step: Phrase) -> bool:
    """A drawback `can` be used with nothing to work on, but that is no choice to offer."""
    return can(s, use, step) and all(candidates(s, use, step, at) for at in step.selectors)


@SHARED.verb("may {does:step}", legal=can)
def may(s: AnyState, use: Use, does: Phrase) -> Play[None]:
    """A step that can be declined: you may draw 1."""
    if (yield from branch(s, use, WHETHER, [(does,)] * _has_work(s, use, does), optional=True)):
        yield from run(s, use, does)


may.price = lambda judge, use, does: best(judge, use, [price_step(judge, use, does), 0])


@SHARED.verb("either {first:step} or {second:step}")
def either(s: AnyState, use: Use, first: Phrase, second: Phrase) -> Play[None]:
    """A choice of two steps. One that has nothing to work on is not offered, unless neither has."""
    ways = [(step,) for step in (first, second) if _has_work(s, use, step)] or [(first,), (second,)]
    (chosen,) = yield from branch(s, use, EITHER, ways)
    yield from run(s, use, chosen)


either.legal = lambda s, use, *steps: any(can(s, use, step) for step in steps)
either.price = lambda judge, use, *steps: best(
    judge, use, [price_step(judge, use.copy(), step) for step in steps if _has_work(judge.s, use, step)]
)


@SHARED.word("form", "if {condition} : {does:step} [[;] (otherwise|else) [:] {other:step}]")
def if_(s: AnyState, use: Use, holds: bool, does: Phrase, other: Phrase | None) -> Play[None]:
    """One step if the condition holds, and perhaps another if not."""
    if step := does if holds else other:
        yield from run(s, use, step)


if_.legal = lambda s, use, holds, does, other: (step := does if holds else other) and can(s, use, step)


@if_.priced
def _(judge: Judge, use: Use, holds: bool, does: Phrase, other: Phrase | None) -> float:
    doubt = UNLIKELY if use.ability.permanent else 0
    weights = (1 - doubt, doubt) if holds else (doubt, 1 - doubt)
    pairs = zip(weights, (does, other), strict=True)
    return sum(weight * price_step(judge, use.copy(), step) for weight, step in pairs if weight and step)


Ranges = tuple[tuple[int, int, Phrase], ...]


@SHARED.word("form", "roll a (die|dice) : {ranges}")
def roll_a_die(s: AnyState, use: Use, ranges: Ranges) -> Play[None]:
    """roll a die: 1-3 draw 1; 4-5 draw 2. Nothing happens on a number that is left out."""
    use.many = rolled = roll(s, use)
    for low, high, step in ranges:
        if low <= rolled <= high:
            yield from run(s, use, step)


@roll_a_die.priced
def _(judge: Judge, use: Use, ranges: Ranges) -> float:
    worth = 0.0
    for low, high, step in ranges:
        use.many = (low + high) // 2
        worth += (high - low + 1) * price_step(judge, use.copy(), step)
    return worth / int(judge.s.content.abilities.die)


@SHARED.word("form", "[you may] pay {cost:costs} : {does:step}")
def pay(s: AnyState, use: Use, cost: Phrase, does: Phrase) -> Play[None]:
    """The rest of the line has a price. It is the card's own if the line begins so, and else an offer."""
    return offer_to_pay(s, use, cost, does)


pay.legal = lambda s, use, cost, does: can(s, use, cost) and can(s, use, does)
pay.price = lambda judge, use, *steps: best(
    judge, use, [sum(price_step(judge, use, one) for one in steps), 0]
)


@SHARED.word("costs", "{first:cost} [and] {second:costs}")
def both(s: AnyState, use: Use, first: Phrase, second: Phrase) -> Play[None]:
    """Two costs."""
    yield from run(s, use, first)
    yield from run(s, use, second)


both.legal = lambda s, use, first, second: can(s, use, first) and can(s, use, second)
both.price = then.price

# Changes that last


@SHARED.word("form", "{change:quantity} {duration}", legal=lambda s, use, change, _: can(s, use, change))
def lasting(s: AnyState, use: Use, change: Phrase, duration: Phrase) -> Play[None]:
    """A quantity changes for a while. Whom it affects, and by how much, is fixed as it begins."""
    subjects = yield from select(s, use, change, 0)
    ends = duration.word.does(s, use, *arguments(s, use, duration))
    for thing in subjects:
        name(s, use, change.args[0], thing)
        amount = amount_of(s, use, change, rolling=True)
        ongoing(s).lasting += (Lasting(use.copy(), change, thing, amount, ends, duration.word),)
    if subjects and not use.ability.quiet:
        s.tell(LASTS, use.you, use.ability.face)


@lasting.priced
def _(judge: Judge, use: Use, change: Phrase, duration: Phrase) -> float:
    s, selector = judge.s, change.args[0]
    aimed = use.aimed and use.ability.aim == (change, 0)
    things = [use.target] * (use.target is not None) if aimed else candidates(s, use, change, 0)
    rounds = max(0.5, duration.word.does(s, use, *arguments(s, use, duration))[0] - s.round)
    passing = change.word.passing_price is not None and rounds < max(judge.rounds_left, 3)
    prices = [price_change(judge, use, change, thing, passing) for thing in things]
    if selector.chosen:
        prices = sorted(prices, reverse=use.seat == judge.me)[: selector.count]
    share = selector.count / max(len(prices), selector.count) if selector.how == "random" else 1
    return float(sum(prices) * share * (1 if passing else min(1, rounds / max(judge.rounds_left, 1))))


@SHARED.word("duration", "(this turn|until [the] end of (the|this) turn|until end of turn)")
def this_turn(s: AnyState, use: Use) -> tuple[int, int]:
    """Until the present turn is over."""
    return 0, 0


@SHARED.word("duration", "(this round|until [the] end of (the|this) round)")
def this_round(s: AnyState, use: Use) -> tuple[int, int]:
    """Until the present round is over."""
    return s.round + 1, 0


@SHARED.word("duration", "until [the] end of [the] next round")
def next_round(s: AnyState, use: Use) -> tuple[int, int]:
    """Until the round after this one is over."""
    return s.round + 2, 0


@SHARED.word("duration", "until [the start of] your next turn")
def your_next_turn(s: AnyState, use: Use) -> tuple[int, int]:
    """Until your next turn begins."""
    place = place_in_round(s, use.you)
    return s.round + (place <= place_in_round(s, s.active)), place


@SHARED.word("duration", "(for the rest of the game|until the end of the game)")
def for_good(s: AnyState, use: Use) -> tuple[int, int]:
    """It never ends."""
    return NEVER, 0


@SHARED.word("duration", "for {n:number} round")
def for_rounds(s: AnyState, use: Use, n: int) -> tuple[int, int]:
    """Until the present player's turn begins, so many rounds on."""
    return s.round + n, place_in_round(s, s.active)


# Amounts


@SHARED.word("amount", "a (die|dice) [roll]")
def die(s: AnyState, use: Use) -> int:
    """The roll of a die."""
    return roll(s, use)


@SHARED.word("amount", "that (many|much)", needs="many")
def that_many(s: AnyState, use: Use) -> int:
    """As many as the step before, or the event, was about."""
    return use.many


@SHARED.word("amount", "{n:term} (for each|per) {what:count}")
def for_each(s: AnyState, use: Use, n: int, what: int) -> int:
    """So many times a count. It may also end its step: draw 1 card for each rival."""
    return min(n * what, MAX_AMOUNT)


@SHARED.word("amount", "{first:amount} (+|plus) {second:addend}")
def plus(s: AnyState, use: Use, first: int, second: int) -> int:
    """A sum."""
    return first + second


@SHARED.word("change", "{n:amount} (more|extra|higher)")
def more(s: AnyState, use: Use, n: int) -> int:
    """A rise."""
    return n


@SHARED.word("change", "{n:amount} (less|fewer|lower)")
def less(s: AnyState, use: Use, n: int) -> int:
    """A fall."""
    return -n


@SHARED.count("[of] {what:counted}")
def number_of(s: AnyState, use: Use, what: Selector) -> int:
    """How many things there are: for each of your ships, for each rival."""
    return len(find(s, use, what))


# Conditions


@SHARED.filter(PLAYER, "(with|who has) {bound} {what:things}")
def owning(s: AnyState, use: Use, who: Seat, bound: Bound, what: Selector) -> bool:
    """Players by how many of something they have."""
    return bound.allows(len(find(s, use, what, (who,))))


@SHARED.condition("{who:player} has {bound} {what:things}")
def owns(s: AnyState, use: Use, who: Seat, bound: Bound, what: Selector) -> Any:
    """Whether a player has so many of something."""
    return owning.does(s, use, who, bound, what)


@SHARED.condition("it is round {n:number} or later")
def from_round(s: AnyState, use: Use, n: int) -> bool:
    """Whether the game has gone on so long."""
    return s.round >= n


@SHARED.word("conditions", "{first:one-condition} and {second:condition}")
def and_(s: AnyState, use: Use, first: bool, second: bool) -> bool:
    """Both conditions."""
    return first and second
