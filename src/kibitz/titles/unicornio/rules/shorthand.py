"""The `effect` columns, as the sentences that they are short for."""

from dataclasses import replace

from kibitz.abilities import Ability, Bound, Phrase, Selector, common
from kibitz.titles.unicornio.rules import effects as do
from kibitz.titles.unicornio.rules import events, quantities
from kibitz.titles.unicornio.rules import selectors as w
from kibitz.titles.unicornio.schema.components import ACTION, CATEGORIES, CHARACTER, INFRASTRUCTURE, Shorthand
from kibitz.titles.unicornio.schema.effects import PERMANENT

YOU, THEY = Selector(common.you), Selector(common.they)
A_RIVAL, EACH_RIVAL = Selector(common.rival, "a"), Selector(common.rival)
A_WORKER = Selector(w.worker, "a")
MOMENTS = {
    "each-turn": events.turn_starts(YOU),
    "on-hire": events.plays(YOU, CHARACTER),
    "on-loss": events.loses(YOU, A_WORKER),
}
ANNOUNCED = {"": w.announced_card, ACTION: w.announced_action, INFRASTRUCTURE: w.announced_infrastructure}


def spell_out(row: Shorthand) -> Ability:
    if row.effect in PERMANENT:
        return Ability(change(row), "always", face=row.face)
    if row.when:
        return Ability(step(row), "when", MOMENTS[row.when], face=row.face)
    costs = [pay(n) for pay, n in ((do.pay_burn, row.burn), (do.pay_discard, row.discard)) if n]
    cost = common.both(*costs) if len(costs) > 1 else next(iter(costs), None)
    return Ability(step(row), cost=cost, face=row.face)


def cards(group: str, whose: Selector | None, *filters: Phrase) -> Selector:
    noun = w.infrastructure if group == INFRASTRUCTURE else w.worker
    return Selector(noun, "each", whose, (w.of_category(group),) * (group in CATEGORIES) + filters)


def for_each(amount: int, group: str, whose: Selector) -> Phrase | int:
    if not group:
        return amount
    return common.for_each(
        amount, w.members(group, whose) if group in CATEGORIES else common.number_of(cards(group, whose))
    )


def step(row: Shorthand) -> Phrase:
    n, group = row.amount, row.group
    limit = Bound(0, n) if n else None
    kind = INFRASTRUCTURE if row.effect == "destroy" else group
    theirs = replace(cards(kind, EACH_RIVAL, *[w.valued(limit)] * bool(n)), how="a")
    mine, one_of_mine = cards(group, YOU, *[w.other()] * row.in_play), replace(A_WORKER, whose=YOU)
    category = (w.announced_category(group),) * (group in CATEGORIES)
    answered = Selector(ANNOUNCED.get(group, w.announced_character), "a", filters=category)
    match row.effect:
        case "fire":
            return do.fire(theirs)
        case "poach":
            return do.take(theirs)
        case "destroy":
            return do.destroy(theirs)
        case "swap":
            return do.swap(replace(cards("", YOU), order=w.cheapest), theirs)
        case "send-home":
            return do.send_home(A_WORKER)
        case "purge":
            verb = do.destroy if group == INFRASTRUCTURE else do.fire
            return verb(replace(cards(group, EACH_RIVAL), order=w.cheapest))
        case "drain":
            return common.subject(A_RIVAL, do.burn(for_each(n, group, THEY)))
        case "drain-all":
            return common.subject(EACH_RIVAL, do.burn(for_each(n, group, THEY)))
        case "spy":
            return do.spy(A_RIVAL)
        case "draw":
            return do.draw(for_each(n, group, YOU))
        case "recruit":
            return do.hire(group or CHARACTER, limit, "deck")
        case "install":
            return do.build(limit, "deck")
        case "replace":
            return do.replace(one_of_mine, CHARACTER, None)
        case "replace-from-deck":
            return do.replace_from_deck(one_of_mine, group or CHARACTER, limit)
        case "recover":
            return do.recover(group or "any")
        case "refill":
            return do.refill(n)
        case "extra-play":
            return common.then(do.draw(n), do.extra_play()) if n else do.extra_play()
        case "burn":
            return do.burn(n)
        case "discard":
            return do.discard(n)
        case "lose-cheapest":
            return do.lose(replace(mine, order=w.cheapest))
        case "lose-best":
            return do.lose(replace(mine, order=w.dearest))
        case "defect":
            return do.give(replace(cards("", YOU), order=w.dearest), replace(EACH_RIVAL, order=w.poorest))
        case "cancel":
            return do.cancel(answered)
    return do.redirect(answered)


def change(row: Shorthand) -> Phrase:
    n, group = row.amount, row.group
    match row.effect:
        case "bonus":
            return quantities.worth(YOU, common.more(for_each(n, group, YOU)))
        case "penalty":
            return quantities.worth(YOU, common.less(for_each(n, group, YOU)))
        case "tax":
            return quantities.worth(EACH_RIVAL, common.less(for_each(n, group, THEY)))
        case "focus":
            return quantities.worth(YOU, common.more(common.for_each(n, w.largest_category(YOU))))
        case "variety":
            return quantities.worth(YOU, common.more(common.for_each(n, w.trios(YOU))))
        case "shield":
            return quantities.untouchable(cards(group, YOU) if group else Selector(w.card, whose=YOU))
        case "decoy":
            return quantities.decoy(Selector(w.this))
    return quantities.unstoppable(YOU)
