"""The `effect` column, as the sentences that it is short for."""

from dataclasses import replace

from kibitz.abilities import Ability, Bound, Phrase, Selector, common
from kibitz.titles.pocket_war.rules import effects as do
from kibitz.titles.pocket_war.rules import events
from kibitz.titles.pocket_war.rules import quantities as q
from kibitz.titles.pocket_war.rules import words as w

HER, IT, AN_ENEMY = Selector(w.her), Selector(w.it), Selector(w.enemy, "a")


def spell_out(effect: str, n: int, reach: int) -> Ability:
    more, less, within = common.more(n), common.less(n), (w.within(reach),)

    def always(change: Phrase) -> Ability:
        return Ability(change, "always")

    def when(event: Phrase, step: Phrase) -> Ability:
        return Ability(step, "when", event)

    def this_round(change: Phrase) -> Phrase:
        return common.lasting(change, common.this_round())

    match effect:
        case "point-blank":
            return always(q.shots(HER, "attacks", more, q.at_distance(Bound(0, reach)), None))
        case "dive":
            return always(q.piercing(HER, "aircraft", n, None, None))
        case "armour":
            return always(q.damage_taken(HER, "alone", less, None, None))
        case "inspire":
            return always(q.damage_dealt(Selector(w.friend, filters=within), None, more, None, None))
        case "pincer":
            friends = common.number_of(Selector(w.friend, filters=(w.near(reach, Selector(w.the_target)),)))
            return always(q.damage_dealt(HER, None, common.more(common.for_each(n, friends)), None, None))
        case "plot":
            return when(
                events.hits(HER, None, None, AN_ENEMY), this_round(q.need_against(IT, None, less, None, None))
            )
        case "jam":
            return when(
                events.hits(HER, "aircraft", None, AN_ENEMY),
                this_round(q.evasion(IT, less, None, None, None)),
            )
        case "smoke":
            attacked = events.is_attacked(
                Selector(w.ship, "a", filters=(w.friendly(), *within)), None, None, None
            )
            return when(attacked, common.may(this_round(q.evasion(IT, more, None, None, None))))
        case "cover":
            return when(
                events.would_take_damage(Selector(w.friend, "a", filters=within)), common.may(do.cover())
            )
        case "luck":
            return when(events.would_take_tokens(HER), common.may(do.reroll_table()))
        case "last-stand":
            return when(events.would_withdraw(HER), do.keep_afloat(HER, n))
        case "break-off":
            return when(events.has_attacked(HER, None, "sailing", None), common.may(do.move(HER, n)))
        case "plunder":
            return when(events.has_attacked(HER, None, None, "hit"), do.plunder(1))
    ram = do.deal(n, replace(AN_ENEMY, filters=within))
    return when(
        events.activation_ends(HER), common.may(common.then(ram, do.deal(n // 2, HER)) if n > 1 else ram)
    )
