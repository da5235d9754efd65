"""The four spreadsheets, and how their rows become cards."""

from dataclasses import dataclass
from typing import Literal

from kibitz.content import Row, Tables, Words, column
from kibitz.engine import Face
from kibitz.titles.unicornio.effects import ANY_IN_PLAY, EFFECTS, IN_PLAY
from kibitz.titles.unicornio.moves import AUTOMATIC
from kibitz.titles.unicornio.specs import (
    ACTION,
    CHARACTER,
    EVENT,
    INFRASTRUCTURE,
    TRIGGERS,
    Ability,
    Catalogue,
    Spec,
)
from kibitz.titles.unicornio.startups import PERMANENTS
from kibitz.titles.unicornio.turn import BURIED, OPENING_HAND

SMALLEST_DECK, LARGEST_DECK = 1 + BURIED + OPENING_HAND + 1, 300

ONE_OFF = {name: effect.apply for name, effect in EFFECTS.items()}
IN_STARTUP = {name: ONE_OFF[name] for name, effect in EFFECTS.items() if not effect.reacts} | PERMANENTS
OF_CEO = {name: function for name, function in IN_STARTUP.items() if name != "decoy"}
OF_EVENT = {name: ONE_OFF[name] for name in EFFECTS if not EFFECTS[name].targets and name != "extra-play"}
GROUPS = (*IN_PLAY, ACTION)

# What `group` may be, and whether `amount` is needed.
PARAMETERS = {name: (effect.groups, effect.amount) for name, effect in EFFECTS.items()} | {
    "bonus": (IN_PLAY, "needed"),
    "penalty": (IN_PLAY, "needed"),
    "tax": (IN_PLAY, "needed"),
    "focus": (("",), "needed"),
    "variety": (("",), "needed"),
    "shield": (ANY_IN_PLAY, "none"),
    "decoy": (("",), "none"),
    "unstoppable": (("",), "none"),
}

WHEN = f"Makes the effect permanent: it happens at each such moment. Only for {', '.join(AUTOMATIC)}."
BURN = "Its price: so many cards are discarded from the top of the player's own deck."


@dataclass(frozen=True, kw_only=True)
class CardRow(Row):
    copies: int = column(1, doc="How many are in each deck; for an event, how likely it is.")
    amount: int = column(
        0, low=0, high=5000, doc="The effect's number: cards, millions, or a limit on value."
    )
    group: str | None = column(
        None, among=GROUPS, doc="The category or kind of card that the effect is about."
    )
    quip: Words = column(Words(), doc="The joke at the foot of the card.")


@dataclass(frozen=True, kw_only=True)
class InfrastructureRow(CardRow):
    value: int = column(low=0, high=5000, doc="What it adds to a startup, in millions.")
    effect: str | None = column(None, among=IN_STARTUP, doc="Its ability.")
    when: str | None = column(None, among=TRIGGERS, doc=WHEN)


@dataclass(frozen=True, kw_only=True)
class CharacterRow(InfrastructureRow):
    category: Literal["bisnes", "tech", "ops", "unicorn"] = column(
        doc="A unicorn is whichever suits its owner."
    )
    power: str | None = column(None, among=OF_CEO, doc="Its effect as CEO: permanent, or once in each turn.")
    power_amount: int = column(0, low=0, high=5000, doc="The power's `amount`.")
    power_group: str | None = column(None, among=GROUPS, doc="The power's `group`.")
    power_when: str | None = column(None, among=TRIGGERS, doc=WHEN)
    power_burn: int = column(0, low=0, high=LARGEST_DECK, doc=BURN)
    power_discard: int = column(0, low=0, high=9, doc="Its price in cards discarded from the hand.")


@dataclass(frozen=True, kw_only=True)
class ActionRow(CardRow):
    effect: str = column(among=ONE_OFF, doc="What it does.")
    lightning: bool = column(False, doc="Whether it may be played in anyone's turn.")
    burn: int = column(0, low=0, high=LARGEST_DECK, doc=BURN)


@dataclass(frozen=True, kw_only=True)
class EventRow(CardRow):
    effect: str | None = column(None, among=OF_EVENT, doc="What happens to each player whom it strikes.")
    strikes: Literal["everyone", "leader", "last"] = column("everyone", doc="By valuation; ties share it.")


FILES: dict[str, type[CardRow]] = {
    "characters.csv": CharacterRow,
    "actions.csv": ActionRow,
    "infrastructure.csv": InfrastructureRow,
    "events.csv": EventRow,
}


def prepare(tables: Tables) -> Catalogue:
    specs: dict[Face, Spec] = {}
    rows: list[CardRow] = []
    for file, row_type in FILES.items():
        for row in tables.rows(file, row_type):
            if row.id in specs:
                tables.error(file, f"another file also has a card {row.id!r}", line=row.line, column="id")
            specs[row.id] = spec = read_card(row)
            rows.append(row)
            for at, fault in faults(spec):
                tables.error(file, fault, line=row.line, column=at)
    faces = [row.id for row in rows for _ in range(row.copies)]
    effects = {face: EFFECTS[a.effect] for face in faces if (a := specs[face].ability) and not a.permanent}
    lightning = frozenset([face for face in faces if specs[face].lightning])
    catalogue = Catalogue(
        specs=specs,
        deck=tuple([face for face in faces if specs[face].kind != EVENT]),
        characters=tuple([face for face in faces if specs[face].kind == CHARACTER]),
        events=tuple([face for face in faces if specs[face].kind == EVENT]),
        actions={face: spec.ability for face, spec in specs.items() if spec.kind == ACTION and spec.ability},
        lightning=lightning,
        unprovoked=frozenset([face for face in lightning if not effects[face].reacts]),
        sweeping=frozenset([face for face, effect in effects.items() if effect.hits_all]),
        quips={row.id: row.quip for row in rows},
    )
    check_counts(catalogue, tables)
    return catalogue


def read_card(row: CardRow) -> Spec:
    if isinstance(row, InfrastructureRow):
        own = read_ability(row.id, row.effect, row.amount, row.group, row.when)
        if isinstance(row, CharacterRow):
            price = {"burn": row.power_burn, "discard": row.power_discard}
            power = read_ability(
                row.id, row.power, row.power_amount, row.power_group, row.power_when, **price
            )
            return Spec(row.id, CHARACTER, row.category, row.value, own, power)
        return Spec(row.id, INFRASTRUCTURE, INFRASTRUCTURE, row.value, own)
    if isinstance(row, ActionRow):
        own = read_ability(row.id, row.effect, row.amount, row.group, None, burn=row.burn)
        return Spec(row.id, ACTION, ACTION, 0, own, lightning=row.lightning)
    assert isinstance(row, EventRow)
    own = read_ability(row.id, row.effect, row.amount, row.group, None)
    return Spec(row.id, EVENT, EVENT, 0, own, strikes=row.strikes)


def read_ability(
    face: Face, effect: str | None, amount: int, group: str | None, when: str | None, **price: int
) -> Ability | None:
    permanent = effect in PERMANENTS or when is not None
    return Ability(face, effect, amount, group or "", when or "", permanent, **price) if effect else None


def faults(spec: Spec) -> list[tuple[str, str]]:
    """The columns that would make a card say one thing and do another, and what is wrong with each."""
    found = []
    for prefix, ability in (("", spec.ability), ("power_", spec.power)):
        if ability:
            found += [(prefix + at, fault) for at, fault in parameter_faults(ability)]
    if spec.kind == ACTION and spec.ability:
        effect = spec.ability.effect
        if EFFECTS[effect].reacts and not spec.lightning:
            found.append(("lightning", f"{effect} answers another card, so it must be lightning"))
        if effect == "extra-play" and spec.lightning:
            found.append(("lightning", "extra-play works only in one's own turn, so it cannot be lightning"))
    return found


def parameter_faults(ability: Ability) -> list[tuple[str, str]]:
    effect, found = ability.effect, []
    groups, amount = PARAMETERS[effect]
    if ability.group not in groups:
        valid = ", ".join(group or "empty" for group in groups)
        found.append(("group", f"for {effect} the group must be {'one of ' * (len(groups) > 1)}{valid}"))
    if amount == "needed" and not ability.amount:
        found.append(("amount", f"{effect} needs an amount of 1 or more"))
    if amount == "none" and ability.amount:
        found.append(("amount", f"{effect} takes no amount; leave it empty"))
    if ability.when and effect not in AUTOMATIC:
        found.append(("when", f"{effect} cannot wait for a moment; only {', '.join(AUTOMATIC)} can"))
    if ability.permanent and (ability.burn or ability.discard):
        found.append(
            ("burn" if ability.burn else "discard", "a permanent power has no price; leave it empty")
        )
    return found


def check_counts(catalogue: Catalogue, tables: Tables) -> None:
    if not catalogue.characters:
        tables.error("characters.csv", "a deck needs at least one character, to be the CEO")
    if not catalogue.events:
        tables.error("events.csv", "Awesómico mode needs at least one event")
    if not SMALLEST_DECK <= len(catalogue.deck) <= LARGEST_DECK:
        size = f"from {SMALLEST_DECK} to {LARGEST_DECK} cards"
        tables.error("characters.csv", f"a deck must have {size}, and these files make {len(catalogue.deck)}")
