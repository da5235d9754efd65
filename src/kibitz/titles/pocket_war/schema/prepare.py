"""How rows become the content, and what cannot be played."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Protocol

from kibitz.abilities import Ability, Library, Place, Word, both_filled
from kibitz.content import Tables
from kibitz.engine import Face, Message
from kibitz.titles.pocket_war.schema import components as c
from kibitz.titles.pocket_war.schema.effects import ALWAYS_ON, READERS
from kibitz.titles.pocket_war.schema.rows import (
    FILES,
    MOST_WEAPONS,
    DamageTableRow,
    ShipRow,
    SkillRow,
    SupplyRow,
    WeaponRow,
)

FEWEST_SUPPLIES = 2 * (c.HAND_LIMIT + 1)


class Reader(Protocol):
    """The game's words, which are among its rules."""

    library: Library

    def spell_out(self, effect: str, amount: int, reach: int) -> Ability: ...
    def forbids(
        self, weapons: Sequence[c.Weapon], limited: bool, word: Word, line: Ability
    ) -> str | None: ...
    def finish(self, skill: c.Skill, uses: int | None) -> c.Skill: ...
    def shifting(self, keys: Sequence[str]) -> dict[Word, bool]: ...


def prepare(tables: Tables, reader: Reader) -> c.PocketWarContent:
    words = (*c.SIDES, *c.WEAPONS_OF_PHASE, *c.TOKENS, "first", "second")
    tables.keep_ids_apart(sorted(FILES, key=lambda file: file != "supplies.csv"), words)
    weapons = {row.id: build_weapon(tables, row) for row in tables.rows("weapons.csv", WeaponRow)}
    rows = tables.rows("ships.csv", ShipRow)
    ships = {row.id: build_ship(tables, row, weapons) for row in rows}
    skills = build_skills(tables, ships, reader)
    ships = {name: with_skills(card, list(skills.values())) for name, card in ships.items()}
    navies = {side: tuple(card for card in ships.values() if card.side == side) for side in c.SIDES}
    for side, navy in navies.items():
        if not navy:
            tables.error("ships.csv", Message("the {side} side has no ship", side=side), column="side")
    at: dict[str, list[tuple[Ability, c.Skill]]] = {}
    for skill in (skill for card in ships.values() for skill in card.skills):
        for line in skill.lines:
            at.setdefault(line.key, []).append((line, skill))
    shifting = reader.shifting(list(at))
    keys, fixed = reader.library.keys, [change for card in ships.values() for change in card.changes]
    return c.PocketWarContent(
        ships,
        navies,
        skills,
        build_damage_table(tables),
        build_supplies(tables),
        reader.library,
        at,
        shifting,
        tuple({skill.ship: 0 for word in shifting for _, skill in at[word.name]}),
        changes_speed=bool(keys & {"speed", "halted"}),
        changes_targets=bool(keys & {"reach", "silenced", "hidden"})
        or any(x.figure == "range" for x in fixed),
    )


def build_weapon(tables: Tables, row: WeaponRow) -> c.Weapon:
    ranges = (row.short, row.medium, row.long)
    given = [(band, distance) for band, distance in zip(c.BANDS, ranges, strict=True) if distance]
    for (nearer, near), (band, distance) in pairwise(given):
        if distance <= near:
            message = Message("it must be beyond {nearer} range, {near}", nearer=nearer, near=near)
            tables.error("weapons.csv", message, line=row.line, column=band)
    if not given and row.kind not in ("aircraft", "fighter"):
        tables.error("weapons.csv", "it needs at least one range", line=row.line, column="short")
    if not row.power and row.kind != "fighter":
        tables.error("weapons.csv", "only a fighter can have no power", line=row.line, column="power")
    return c.Weapon(
        row.id, row.kind, row.power, row.shots, ranges, (row.hit_short, row.hit_medium, row.hit_long)
    )


def build_skills(tables: Tables, ships: Mapping[Face, c.ShipCard], reader: Reader) -> dict[Face, c.Skill]:
    skills, hulls = {}, {name: card.hull for name, card in ships.items()}
    for row in tables.rows("skills.csv", SkillRow):
        if row.ship not in ships:
            # So that a designer can try a fleet of their own by replacing ships.csv alone.
            message = Message("there is no ship {ship!r} to have it", ship=row.ship)
            tables.warn("skills.csv", message, line=row.line, column="ship")
            continue
        if row.effect:
            lines = [replace(reader.spell_out(row.effect, row.amount or 0, row.reach or 0), face=row.id)]
        else:
            forbids = partial(reader.forbids, ships[row.ship].weapons, bool(row.uses))
            place = Place("an effect card", this="ship", forbids=forbids)
            lines = reader.library.read(tables, "skills.csv", row, "ability", place, hulls)
        for column, fault in skill_faults(row, lines):
            tables.error("skills.csv", fault, line=row.line, column=column)
        for column, effects in READERS.items():  # Stored content may have these, and must still open.
            if getattr(row, column) is not None and row.effect not in effects and not row.ability:
                tables.ignored("skills.csv", line=row.line, column=column)
        if row.effect == "last-stand" and not row.uses:
            tables.warn(
                "skills.csv", "with no limit she can never be driven off", line=row.line, column="uses"
            )
        skill = c.Skill(row.id, row.ship, row.kind, row.effect or "", row.text, tuple(lines))
        skills[row.id] = reader.finish(skill, row.uses)
    return skills


def skill_faults(row: SkillRow, lines: Sequence[Ability]) -> list[tuple[str, str]]:
    """The columns that would make a card say one thing and do another, and what is wrong with each."""
    if row.ability and (filled := [x for x in ("effect", "amount", "reach") if getattr(row, x) is not None]):
        return [(filled[0], both_filled("ability", filled[0]))]
    if row.effect:
        empty = [name for name in READERS if row.effect in READERS[name] and getattr(row, name) is None]
        found: list[tuple[str, str]] = [
            (name, Message("{effect} needs a number here", effect=row.effect)) for name in empty
        ]
        if row.uses and row.effect in ALWAYS_ON:
            found.append(("uses", Message("{effect} is always at work", effect=row.effect)))
        return found
    if not (row.ability or row.text):
        return [("ability", "an effect card needs an ability, an effect or a text")]
    if row.uses and (len(lines) > 1 or any(x.limit or x.timing in ("always", "once-a-game") for x in lines)):
        return [("uses", "this column suits only a single line that has no limit and does not always hold")]
    if sum(not line.permanent for line in lines) > 1:
        return [("ability", "only one line of a card can be used at will; join them with 'either'")]
    return []


def with_skills(card: c.ShipCard, skills: Sequence[c.Skill]) -> c.ShipCard:
    own = tuple(skill for skill in skills if skill.ship == card.id)
    return replace(
        card,
        skills=own,
        changes=tuple(change for skill in own for change in skill.changes),
        activated=tuple(line for skill in own for line in skill.lines if not line.permanent),
    )


def build_ship(tables: Tables, row: ShipRow, known: Mapping[str, c.Weapon]) -> c.ShipCard:
    for name in row.weapons:
        if name not in known:
            tables.unknown("ships.csv", name, known, line=row.line, column="weapons")
    if len(row.weapons) > MOST_WEAPONS:
        message = Message("a ship has at most {limit} weapons", limit=MOST_WEAPONS)
        tables.error("ships.csv", message, line=row.line, column="weapons")
    weapons = tuple(known[name] for name in row.weapons if name in known)
    batteries = {
        phase: tuple(c.battery(weapons, phase, distance, {}) for distance in range(c.FARTHEST + 1))
        for phase, kinds in c.WEAPONS_OF_PHASE.items()
        if any(weapon.kind in kinds for weapon in weapons)
    }
    if c.GUNNERY not in batteries:
        tables.warn(
            "ships.csv", "with no gun or aircraft she cannot move by day", line=row.line, column="weapons"
        )
    return c.ShipCard(
        id=row.id,
        side=row.side,
        hull=row.hull,
        picture=row.picture,
        speed=row.speed,
        durability=row.durability,
        weapons=weapons,
        batteries=batteries,
        skills=(),
        changes=(),
        activated=(),
        has_fighter=any(weapon.kind == "fighter" for weapon in weapons),
        full_endurance=row.durability * c.HEAVY,
    )


def build_damage_table(tables: Tables) -> tuple[c.DamageRow, ...]:
    rows = tables.rows("damage.csv", DamageTableRow)
    if len(rows) != c.ROWS:
        message = Message(
            "the table needs {needed} rows, from 1–5 to 36 and over, and has {count}",
            needed=c.ROWS,
            count=len(rows),
        )
        tables.error("damage.csv", message)
    above = [0] * 5
    for row in rows:
        worths = [c.worth_of(tokens) for tokens in row.results]
        for index, worth in enumerate(worths):
            if worth < max([above[index], *worths[:index]]):
                message = Message("this is milder than the result for less damage or a lower roll")
                tables.warn("damage.csv", message, line=row.line, column=f"roll_{index + 1}")
        above = worths
    return tuple(c.DamageRow(row.id, row.results) for row in rows)


def build_supplies(tables: Tables) -> tuple[str, ...]:
    rows = tables.rows("supplies.csv", SupplyRow)
    for row in rows:
        if row.id not in c.SUPPLIES:
            tables.unknown("supplies.csv", row.id, c.SUPPLIES, line=row.line, column="id")
    supplies = tuple(row.id for row in rows for _ in range(row.copies))
    if len(supplies) < FEWEST_SUPPLIES:
        message = Message(
            "two players need at least {needed} cards, and there are {count}",
            needed=FEWEST_SUPPLIES,
            count=len(supplies),
        )
        tables.error("supplies.csv", message, column="copies")
    return supplies
