"""How the card lists become the content, and what cannot be played."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Protocol

from kibitz.abilities import Ability, Library, Place, Word, both_filled
from kibitz.content import Tables
from kibitz.engine import Face, Message
from kibitz.titles.detectives.schema.components import TERRAINS, CardSpec, DetectivesContent
from kibitz.titles.detectives.schema.effects import READERS
from kibitz.titles.detectives.schema.perks import WITH_AMOUNT
from kibitz.titles.detectives.schema.rows import (
    BLACK_JOKER,
    BLANKS,
    LARGEST_CITY,
    METROS_IN_A_CITY,
    RED_JOKER,
    SMALLEST_CITY,
    Location,
    Perk,
)


class Reader(Protocol):
    """The part of the work that needs the game's vocabulary, which is in `rules/`."""

    def spell_out(self, row: Location | Perk) -> Ability: ...
    def forbids(self, row: Location | Perk, word: Word, ability: Ability) -> str | None: ...
    def finish(self, row: Location | Perk, abilities: list[Ability]) -> CardSpec: ...
    def opens_on_sight(self, location: CardSpec) -> bool: ...


def prepare(tables: Tables, library: Library, reader: Reader) -> DetectivesContent:
    def read(file: str, row: Location | Perk, kind: str) -> CardSpec:
        for column in _ignored(row):  # Stored content may have these, and must still open.
            tables.ignored(file, line=row.line, column=column)
        if row.effect and not row.ability:
            return reader.finish(row, [library.add(reader.spell_out(row))])
        place = Place(f"a {kind}", this=kind, forbids=partial(reader.forbids, row))
        abilities = library.read(tables, file, row, "ability", place, None)
        for column, fault in _faults(row, abilities):
            tables.error(file, fault, line=row.line, column=column)
        return reader.finish(row, abilities)

    rows, perk_rows = tables.by_id("locations.csv", Location), tables.rows("perks.csv", Perk)
    locations = {face: read("locations.csv", row, "location") for face, row in rows.items()}
    perks = {row.id: perk for row in perk_rows if not (perk := read("perks.csv", row, "perk")).is_blank}
    content = DetectivesContent(
        locations=locations,
        perks=perks,
        earned=tuple(row.id for row in perk_rows if row.earned and row.id in perks),
        metros=tuple(face for face, location in locations.items() if location.effect == "metro"),
        open_on_sight=tuple(face for face, location in locations.items() if reader.opens_on_sight(location)),
        abilities=library,
        filled_in=tuple(
            face for face, card in (locations | perks).items() if face in BLANKS and not card.is_blank
        ),
        has_sentences=any(row.ability for row in rows.values()) or any(row.ability for row in perk_rows),
    )
    _check_locations(tables, rows, content)
    if not perks:
        tables.warn("perks.csv", "no perk has an effect, so shots and levels will give nothing")
    return content


def _ignored(row: Location | Perk) -> Iterator[str]:
    """The filled columns that the card's effect and cost do not read."""
    if row.amount != 1 and row.effect not in (*READERS["amount"], *WITH_AMOUNT):
        yield "amount"
    if isinstance(row, Location):
        if row.colour and not row.ability and row.effect not in READERS["colour"]:
            yield "colour"
        if row.cards != 1 and row.cost in (None, "ace-and-picture"):
            yield "cards"


def _faults(row: Location | Perk, abilities: list[Ability]) -> Iterator[tuple[str, str]]:
    """The columns that would make a card with a sentence say one thing and do another."""
    for name in ("effect", "cost", "colour") if row.ability else ():
        if getattr(row, name, None):
            yield name, both_filled("ability", name)
    if sum(row.activates(ability.timing) for ability in abilities) > 1:
        yield "ability", "a player can choose to use only one line of a card; join the steps with 'then'"
    if sum(ability.key in TERRAINS for ability in abilities) > 1:
        yield "ability", "a location can be only one of a metro, a crossroads and slums"


def _check_locations(tables: Tables, rows: Mapping[Face, Location], content: DetectivesContent) -> None:
    file, count = "locations.csv", len(content.locations)
    for joker in (BLACK_JOKER, RED_JOKER):
        if joker not in content.locations and joker not in tables.dropped:
            tables.error(file, Message("every city needs the joker {joker}", joker=joker))
    for row in rows.values():
        location = content.locations[row.id]
        unread = row.ability and (row.id != BLACK_JOKER or not location.abilities)
        if (location.effect == "win") != (row.id == BLACK_JOKER) and not unread:
            message = Message(
                "the effect 'win' belongs to {black_joker} and to no other card", black_joker=BLACK_JOKER
            )
            tables.error(file, message, line=row.line, column="ability" if row.ability else "effect")
        if row.cost and row.effect in (None, *TERRAINS) and not row.ability:
            message = Message("streets, metros, crossroads and slums cannot have a cost")
            tables.error(file, message, line=row.line, column="cost")
    if tables.dropped:  # the counts would only repeat the errors of those rows
        return
    if len(content.metros) < METROS_IN_A_CITY:
        message = Message(
            "every city needs {needed} metros, and there are {count}",
            needed=METROS_IN_A_CITY,
            count=len(content.metros),
        )
        tables.error(file, message)
    if count < SMALLEST_CITY:
        message = Message(
            "the smallest city needs {needed} locations, and there are {count}",
            needed=SMALLEST_CITY,
            count=count,
        )
        tables.error(file, message)
    elif count < LARGEST_CITY:
        message = Message(
            "the largest city needs {needed} locations, and there are {count}",
            needed=LARGEST_CITY,
            count=count,
        )
        tables.warn(file, message)
