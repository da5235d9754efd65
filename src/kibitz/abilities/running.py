"""The interpreter: it asks for an ability's choices, and calls its verbs."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import Any

from kibitz.abilities.ongoing import ongoing
from kibitz.abilities.selecting import AnyState, bind, can, candidates, how_many, in_order, value
from kibitz.abilities.sentences import Phrase, Selector, Use, words_in
from kibitz.abilities.vocabulary import DECLINED, DO, FIZZLED, TRIGGERED, WHETHER, WHICH
from kibitz.engine import PASS, Ask, Option, Play, Prompt


class Offer(list[Option]):
    """The options of an ability's ask, with what each means, for bots and the table.

    With a `step`, each option is a thing for its slot `at`. Otherwise each is some steps to take.
    """

    def __init__(
        self, use: Use, meanings: dict[Option, Any], step: Phrase | None = None, at: int = 0
    ) -> None:
        super().__init__(meanings)
        self.use, self.meanings, self.step, self.at = use.copy(), meanings, step, at


def resolve(s: AnyState, use: Use, paid: bool = True) -> Play[None]:
    """Carry out an ability. If its cost is not `paid` yet, its owner may pay or decline."""
    ability = use.ability
    if ability.cost and not paid:
        return offer_to_pay(s, use, ability.cost, ability.does)
    return run(s, use, ability.does)


def pay_and_resolve(s: AnyState, use: Use) -> Play[None]:
    """Carry out an ability that its owner has chosen to use, so that its cost is no longer an offer."""
    if use.ability.cost:
        yield from run(s, use, use.ability.cost)
    yield from run(s, use, use.ability.does)


def offer_to_pay(s: AnyState, use: Use, cost: Phrase, does: Phrase) -> Play[None]:
    if (yield from branch(s, use, WHETHER, [(cost, does)] * can(s, use, cost), optional=True)):
        yield from run(s, use, cost)
        yield from run(s, use, does)


def settle(s: AnyState) -> Play[None]:
    """Resolve the abilities that have been woken. The rules call it after whatever they `notice`."""
    state = ongoing(s)
    woken, state.woken = state.woken, ()
    for use in woken:
        if use.ability.limit and not value(s, use, use.ability.limit):  # it may have been woken twice
            continue
        if _stops_at_if(s, use):
            continue
        if not use.ability.quiet:
            s.tell(TRIGGERED, use.you, use.ability.face)
        state.running += ((use.ability, use.this),)
        yield from resolve(s, use.copy(), paid=False)
        state.running = state.running[:-1]


def _stops_at_if(s: AnyState, use: Use) -> bool:
    """Whether it is all one "if" that does not hold, so that the log must not say that it takes effect."""
    step = use.ability.does
    if step.word.name != "if" or use.ability.cost:
        return False
    condition, _, otherwise = step.args
    if otherwise or any(word.name == "die" for word in words_in(condition)):
        return False
    return not bind(s, use.copy(), step, ())[0]


def run(s: AnyState, use: Use, step: Phrase) -> Play[None]:
    """One step: its verb happens once for each thing that is selected, and is still there."""
    selected, many = [], None
    for at in step.selectors:
        selected.append(things := (yield from select(s, use, step, at)))
        if not things:
            if use.aimed and (aim := use.ability.aim) and aim[0] is step and aim[1] > at:
                s.tell(FIZZLED, use.you, use.ability.face)
            use.many = 0
            return
    for chosen in product(*selected):
        if not chosen or _present(s, step, chosen):
            args = bind(s, use, step, chosen, rolling=True)
            counted = how_many(s, use, step, args) if use.ability.counting else None
            if (asks := step.word.does(s, use, *args)) is not None:
                returned = yield from asks
                counted = counted if counted is None or returned is None else returned
            if counted is not None:
                many = (many or 0) + counted
            if ongoing(s).woken:
                yield from settle(s)
    if many is not None:
        use.many = many


def _present(s: AnyState, step: Phrase, things: Sequence[Any]) -> bool:
    return all(step.args[at].sort.present(s, things[index]) for index, at in enumerate(step.selectors))


def select(s: AnyState, use: Use, step: Phrase, at: int) -> Play[list[Any]]:
    """The things for one slot. Several that are a player's are all one player's."""
    selector: Selector = step.args[at]
    sort = selector.sort
    picked: list[Any] = []
    if use.aimed and use.ability.aim == (step, at):
        if use.target is None or not sort.present(s, use.target):
            s.tell(FIZZLED, use.you, use.ability.face)
            return []
        picked.append(use.target)
    elif selector.how == "each":
        return candidates(s, use, step, at)
    while len(picked) < selector.count:
        things = [thing for thing in candidates(s, use, step, at) if thing not in picked]
        if picked and selector.whose:
            things = [thing for thing in things if sort.owner(s, thing) == sort.owner(s, picked[0])]
        if not things:
            break
        if selector.how == "random":
            picked.append(s.chance.pick(use.seat, things))
            continue
        meanings: dict[Option, Any] = {}
        for thing in in_order(s, use, selector, things):
            meanings.setdefault(s.content.abilities.option(selector, thing), thing)
        if selector.how == "up-to":
            meanings[PASS] = None
        option = yield Ask(use.seat, WHICH, Offer(use, meanings, step, at), (use.ability.face,))
        if option == PASS:
            break
        picked.append(meanings[option])
    return picked


def branch(
    s: AnyState, use: Use, prompt: Prompt, ways: Iterable[Sequence[Phrase]], optional: bool = False
) -> Play[Sequence[Phrase]]:
    """Ask which way to go. The seat is asked even if there is none, since why not may be its secret."""
    meanings = {DO[s.content.abilities.numbers[steps[0]]]: steps for steps in ways}
    if optional:
        meanings[PASS] = ()
    option = yield Ask(use.seat, prompt, Offer(use, meanings), (use.ability.face,))
    if option == PASS:
        s.tell(DECLINED, use.seat, use.ability.face)
    return meanings[option]
