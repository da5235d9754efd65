"""What the table says of a city or a module that is pointed at. All of it is plain text."""

from collections.abc import Sequence

from kibitz.engine import Face, Option
from kibitz.text import Translator, cached_by_translator
from kibitz.titles.traders.rules.machines import Build
from kibitz.titles.traders.schema.components import Components
from kibitz.titles.traders.schema.terms import less
from kibitz.titles.traders.table.card_text import ability_text, goods_in_words, signed
from kibitz.titles.traders.table.pieces import City
from kibitz.titles.traders.table.refits import Bench, Span, gauges, swapped, tried_on


@cached_by_translator
def about(city: City, t: Translator) -> str:
    town = city.town
    traits = [t.name(city.face), city.is_port and t("port"), not city.has_workshop and t("no-workshop")]
    facts = t(
        "city-facts",
        number=t("die-number", colour=town.colour, number=town.number),
        makes=t.join(map(t.name, town.makes)) + (" ×2" if town.efficient else ""),
        stock=goods_in_words(city.stock, t) or t("nothing"),
    )
    wants = " " + t("city-wants", goods=goods_in_words(city.wants, t)) if any(city.wants) else ""
    return "\n".join([" · ".join(trait for trait in traits if trait), facts + wants, *city.in_force])


def reading(span: Span) -> str:
    return "–".join(map(signed, dict.fromkeys(span)))


def change(old: Sequence[Build], new: Sequence[Build], t: Translator) -> str:
    """`speed 4 → 3, capacity 1 → 3`: only the figures that differ."""
    differences = [
        f"{t(f'figure-{name}').lower()} {reading(was)}\xa0→\xa0{reading(now)}"
        for name, was, now in gauges(old, new)
        if was != now
    ]
    if old[0].desert != new[0].desert:
        differences.append(t("figure-desert" if new[0].desert else "desert-lost").lower())
    return ", ".join(differences)


def refit(bench: Bench, option: Option, t: Translator) -> str:
    """What a choice in the workshop does to the machine that would leave it: figures, cards and hazards."""
    then = bench.then(option)
    falling = less(less(bench.after[0].modules, then.after[0].modules), option[2:])
    lines = [
        change(bench.after, then.after, t),
        t("falls-off", modules=t.join(map(t.name, falling))) if falling else "",
        *(t(f"hazard-{name}", count=n) for name, n in then.hazards.items() if bench.hazards.get(name) != n),
    ]
    return "\n".join(filter(None, lines))


@cached_by_translator
def prospect(content: Components, designs: tuple[Build, ...], face: Face, t: Translator) -> str:
    """What a module would do on each of a player's machines, a line for each."""
    lines = [ability_text(content, content.modules[face], t)]
    for number, old in enumerate(designs, 1):
        new = tried_on(content, old, [face])
        if old.kind not in content.modules[face].fits:
            effect = t("why-misfit")
        elif new != old:
            effect = change([old], [new], t) or t("has-room")
        elif (swap := swapped(content, old, face)) and (difference := change([old], [swap[1]], t)):
            effect = t("in-place-of", module=t.name(swap[0]), change=difference)
        else:
            effect = t("why-no-place")
        lines.append(f"{t.name(old.kind)}{f' {number}' if len(designs) > 1 else ''}: {effect}")
    return "\n".join(filter(None, lines))
