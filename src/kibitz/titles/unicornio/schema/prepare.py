"""How rows become cards, and what cannot be played."""

from collections.abc import Callable
from functools import partial
from typing import Protocol

from kibitz.abilities import Ability, Library, Place, Word, both_filled
from kibitz.content import Tables
from kibitz.engine import Message
from kibitz.titles.unicornio.schema.components import (
    ACTION,
    CHARACTER,
    EVENT,
    INFRASTRUCTURE,
    CardSpec,
    Shorthand,
    UnicornioContent,
)
from kibitz.titles.unicornio.schema.effects import EFFECTS, PERMANENT, REACTIONS, TRIGGERABLE
from kibitz.titles.unicornio.schema.rows import (
    FILES,
    LARGEST_DECK,
    SMALLEST_DECK,
    ActionRow,
    CardRow,
    CharacterRow,
    EventRow,
    InfrastructureRow,
)


class Reader(Protocol):
    """The part of the work that needs the game's vocabulary, which is in `rules/`."""

    def spell_out(self, row: Shorthand) -> Ability: ...
    def forbids(self, spec: CardSpec, word: Word, ability: Ability) -> str | None: ...
    def finish(self, spec: CardSpec, abilities: list[Ability], powers: list[Ability]) -> CardSpec: ...


PARAMETERS = {
    "ability": ("effect", "amount", "group", "when", "burn"),
    "ceo_ability": ("power", "power_amount", "power_group", "power_when", "power_burn", "power_discard"),
}


def prepare(tables: Tables, library: Library, reader: Reader) -> UnicornioContent:
    tables.keep_ids_apart(FILES)
    rows = [row for file, row_type in FILES.items() for row in tables.rows(file, row_type)]
    files = {row_type: file for file, row_type in FILES.items()}
    specs = {row.id: read_card(row) for row in rows}
    unlike = {
        spec.face: spec for spec in {(each.category, each.value): each for each in specs.values()}.values()
    }

    def abilities(row: CardRow, column: str) -> list[Ability]:
        spec, short = specs[row.id], shorthand(row, column)
        for at, fault in faults(row, column, short):
            tables.error(files[type(row)], fault, line=row.line, column=at)
            short = None
        if short:
            return [reader.spell_out(short)]
        where = place(spec, column, partial(reader.forbids, spec))
        return (
            library.read(tables, files[type(row)], row, column, where, unlike) if hasattr(row, column) else []
        )

    for row in rows:
        specs[row.id] = spec = reader.finish(
            specs[row.id], abilities(row, "ability"), abilities(row, "ceo_ability")
        )
        for ability in (spec.played, *spec.in_startup.permanents, *spec.as_ceo.permanents):
            if ability:
                library.add(ability)
    faces = [row.id for row in rows for _ in range(row.copies)]
    content = UnicornioContent(
        specs=specs,
        deck=tuple([face for face in faces if specs[face].kind != EVENT]),
        characters=tuple([face for face in faces if specs[face].kind == CHARACTER]),
        events=tuple([face for face in faces if specs[face].kind == EVENT]),
        lightning=frozenset([face for face in faces if specs[face].lightning]),
        quips={row.id: row.quip for row in rows},
        abilities=library,
        has_shifting_guards=any(
            ability.key in ("untouchable", "decoy", "immune")
            and (ability.given is not None or ability.derived)
            for spec in specs.values()
            for ability in (*spec.abilities, *spec.powers)
        ),
        has_changes=not library.keys.isdisjoint(("worth", "card-worth")),
    )
    check_counts(content, tables)
    return content


def read_card(row: CardRow) -> CardSpec:
    """All but its abilities."""
    if isinstance(row, CharacterRow):
        return CardSpec(row.id, CHARACTER, row.category, row.value, text=row.text)
    if isinstance(row, InfrastructureRow):
        return CardSpec(row.id, INFRASTRUCTURE, INFRASTRUCTURE, row.value, text=row.text)
    if isinstance(row, ActionRow):
        return CardSpec(row.id, ACTION, ACTION, 0, lightning=row.lightning, text=row.text)
    assert isinstance(row, EventRow)
    return CardSpec(row.id, EVENT, EVENT, 0, strikes=row.strikes, text=row.text)


def place(spec: CardSpec, column: str, forbids: Callable[[Word, Ability], str | None]) -> Place:
    if column == "ceo_ability":
        return Place("a CEO", forbids=forbids)
    if spec.kind in (ACTION, EVENT):
        return Place(f"an {spec.kind}", ("played",), forbids=forbids)
    return Place(spec.kind, this="worker" if spec.kind == CHARACTER else INFRASTRUCTURE, forbids=forbids)


def shorthand(row: CardRow, column: str) -> Shorthand | None:
    effect, amount, group, when, *price = (getattr(row, name, None) for name in PARAMETERS[column])
    if not effect:
        return None
    burn, discard, *_ = (*(cards or 0 for cards in price), 0)
    in_play = column == "ability" and isinstance(row, InfrastructureRow)
    return Shorthand(row.id, effect, amount or 0, group or "", when or "", burn, discard, in_play)


def faults(row: CardRow, column: str, short: Shorthand | None) -> list[tuple[str, str]]:
    """The columns that would make a card say one thing and do another, and what is wrong with each."""
    filled = [name for name in PARAMETERS[column] if getattr(row, name, None)]
    if getattr(row, column, "") and filled:
        return [(filled[0], both_filled(column, filled[0]))]
    if short is None:
        idle = isinstance(row, ActionRow) and column == "ability" and not (row.ability or row.text)
        return [("ability", "an action needs an ability, an effect or a text")] * idle
    found = [("power_" * (column != "ability") + at, fault) for at, fault in parameter_faults(short)]
    if isinstance(row, ActionRow):
        if short.effect in REACTIONS and not row.lightning:
            found.append(
                (
                    "lightning",
                    Message("{effect} answers another card, so it must be lightning", effect=short.effect),
                )
            )
        if short.effect == "extra-play" and row.lightning:
            found.append(("lightning", "extra-play works only in one's own turn, so it cannot be lightning"))
    return found


def parameter_faults(ability: Shorthand) -> list[tuple[str, str]]:
    effect, found = ability.effect, list[tuple[str, str]]()
    groups, amount = EFFECTS[effect].groups, EFFECTS[effect].amount
    if ability.group not in groups:
        valid = ", ".join(group or "empty" for group in groups)
        found.append(
            (
                "group",
                Message(
                    "for {effect} the group must be {one_of}{valid}",
                    effect=effect,
                    one_of="one of " * (len(groups) > 1),
                    valid=valid,
                ),
            )
        )
    if amount == "needed" and not ability.amount:
        found.append(("amount", Message("{effect} needs an amount of 1 or more", effect=effect)))
    if amount == "none" and ability.amount:
        found.append(("amount", Message("{effect} takes no amount; leave it empty", effect=effect)))
    if ability.when and effect not in TRIGGERABLE:
        template = "{effect} cannot wait for a moment; only {others} can"
        found.append(("when", Message(template, effect=effect, others=", ".join(TRIGGERABLE))))
    if (effect in PERMANENT or ability.when) and (ability.burn or ability.discard):
        found.append(
            ("burn" if ability.burn else "discard", "a permanent power has no price; leave it empty")
        )
    return found


def check_counts(content: UnicornioContent, tables: Tables) -> None:
    if not content.characters:
        tables.error("characters.csv", "a deck needs at least one character, to be the CEO")
    if not content.events:
        tables.error("events.csv", "Awesómico mode needs at least one event")
    if not SMALLEST_DECK <= len(content.deck) <= LARGEST_DECK:
        template = "a deck must have from {low} to {high} cards, and these files make {count}"
        message = Message(template, low=SMALLEST_DECK, high=LARGEST_DECK, count=len(content.deck))
        tables.error("characters.csv", message)
