"""How rows and the map become the components, and what cannot be played."""

import re
from collections.abc import Sequence

from kibitz.abilities import Ability, Library, both_filled
from kibitz.content import Tables
from kibitz.engine import Face, Message
from kibitz.titles.traders.schema import terms
from kibitz.titles.traders.schema.components import Components
from kibitz.titles.traders.schema.map_file import read_map
from kibitz.titles.traders.schema.rows import FILES, City, Contract, EventCard, Frame, Module
from kibitz.titles.traders.schema.terms import EPOCHS, KINDS, WALKER


def prepare(tables: Tables, library: Library, cards: dict[Face, tuple[Ability, ...]]) -> Components | None:
    """The components, or None once errors have been reported."""
    cities, frames = tables.by_id("cities.csv", City), tables.by_id("machines.csv", Frame)
    modules, contracts = tables.by_id("modules.csv", Module), tables.by_id("contracts.csv", Contract)
    events = tables.by_id("events.csv", EventCard)
    words = (*terms.RESOURCES, *terms.ROLES, *terms.UPGRADES, *terms.LAYERS, terms.CAPTAIN, terms.NEW_DEAL)
    tables.keep_ids_apart([file for file, kind in FILES.items() if kind is not str], words)
    _check_frames(tables, frames)
    _check_modules(tables, list(modules.values()))
    _check_contracts(tables, list(contracts.values()), cities)
    _check_events(tables, list(events.values()), cities)
    codes = _check_cities(tables, list(cities.values()))
    world = read_map(tables, codes) if len(codes) == terms.CITIES else None
    if world is None:
        return None
    basics = tuple(module.id for module in modules.values() if module.basic)
    return Components(world, cities, frames, modules, contracts, events, basics, library, cards)


def _check_cities(tables: Tables, cities: Sequence[City]) -> dict[str, Face]:
    """The cities by their codes."""
    if len(cities) != terms.CITIES:
        message = Message(
            "the dice need exactly {needed} cities, not {count}", needed=terms.CITIES, count=len(cities)
        )
        tables.error("cities.csv", message)
    codes: dict[str, Face] = {}
    for city in cities:
        if not re.fullmatch("[A-Z]{2}", city.code):
            message = Message("a code is two capital letters from A to Z, not {code!r}", code=city.code)
            tables.error("cities.csv", message, line=city.line, column="code")
        elif (owner := codes.setdefault(city.code, city.id)) != city.id:
            message = Message("{code} is the code of {owner}", code=city.code, owner=owner)
            tables.error("cities.csv", message, line=city.line, column="code")
    return codes


def _check_frames(tables: Tables, frames: dict[Face, Frame]) -> None:
    for kind in KINDS:
        if kind not in frames:
            tables.error("machines.csv", Message("a row with the id {kind} is missing", kind=kind))
    for frame in frames.values():
        if frame.id not in KINDS:
            tables.unknown("machines.csv", frame.id, KINDS, line=frame.line, column="id")
        elif frame.power <= frame.weight:
            message = Message("a bare {id} cannot move", id=frame.id)
            tables.warn("machines.csv", message, line=frame.line, column="power")


def _check_modules(tables: Tables, modules: Sequence[Module]) -> None:
    file = "modules.csv"
    for module in modules:
        if not module.fits:
            tables.error(file, "it must fit some type of machine", line=module.line, column="fits")
        if WALKER in module.fits and module.layer is None:
            message = Message(
                "a module that fits a walker needs a layer: {choices}", choices=", ".join(terms.LAYERS)
            )
            tables.error(file, message, line=module.line, column="layer")
        if module.range != 1 and not module.attack:
            tables.ignored(file, line=module.line, column="range")
        if module.desert and WALKER not in module.fits:
            tables.ignored(file, line=module.line, column="desert")
    for epoch in EPOCHS:
        copies = sum(module.copies for module in modules if module.epoch == epoch and not module.basic)
        if copies < terms.MARKET_PLACES:
            message = Message(
                "epoch {epoch} has {copies} module cards, too few to fill the market",
                epoch=epoch,
                copies=copies,
            )
            tables.warn(file, message)
    universal = [module for module in modules if module.basic and set(module.fits) == set(KINDS)]
    if not any(row.power > row.weight for row in universal) or not any(row.capacity for row in universal):
        tables.warn(file, "without a basic drive and hold that fit every type, a player may be stranded")


def _check_contracts(tables: Tables, contracts: Sequence[Contract], cities: dict[Face, City]) -> None:
    file, each = "contracts.csv", terms.CONTRACTS_PER_PLAYER
    for contract in contracts:
        if contract.city not in cities:
            tables.unknown(file, contract.city, cities, line=contract.line, column="city")
        if not contract.cubes:
            tables.error(file, "a contract must ask for at least one cube", line=contract.line, column="coal")
    for epoch in EPOCHS:
        count = sum(contract.epoch == epoch for contract in contracts)
        if count < 2 * each:
            message = Message(
                "epoch {epoch} has {count} contracts, and two players need {needed}",
                epoch=epoch,
                count=count,
                needed=2 * each,
            )
            tables.error(file, message)
        elif count < terms.MOST_PLAYERS * each:
            message = Message(
                "epoch {epoch} has {count} contracts, enough for {players} players only",
                epoch=epoch,
                count=count,
                players=count // each,
            )
            tables.warn(file, message)


def _check_shorthand(tables: Tables, event: EventCard) -> None:
    """No column may be filled that the event would ignore."""
    file, line = "events.csv", event.line
    filled = {"effect": event.effect, "resource": event.resource, "amount": event.amount != 1}
    column = next((name for name, value in filled.items() if value), None)
    if event.ability and column:
        tables.error(file, both_filled("ability", column), line=line, column=column)
    elif not (event.effect or event.ability or event.text):
        tables.error(file, "an event needs an ability, an effect or a text", line=line, column="ability")
    elif event.resource and event.effect != terms.WINDFALL:
        # Stored content may have this, and must still open.
        tables.warn(
            file, "only a windfall has a resource, so this one is ignored", line=line, column="resource"
        )
    elif event.amount != 1 and not event.effect:
        tables.ignored(file, line=line, column="amount")


def _check_events(tables: Tables, events: Sequence[EventCard], cities: dict[Face, City]) -> None:
    file = "events.csv"
    for event in events:
        if event.city not in cities:
            tables.unknown(file, event.city, cities, line=event.line, column="city")
        if event.effect == terms.WINDFALL and event.resource is None:
            tables.error(file, "a windfall needs a resource", line=event.line, column="resource")
        _check_shorthand(tables, event)
    for epoch in EPOCHS:
        if (count := sum(event.epoch == epoch for event in events)) < terms.EVENTS_IN_DECK:
            message = Message(
                "epoch {epoch} has {count} events, where a deck takes {needed}",
                epoch=epoch,
                count=count,
                needed=terms.EVENTS_IN_DECK,
            )
            tables.warn(file, message)
