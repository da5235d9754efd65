"""What is in the box, in the form that the rules read."""

from dataclasses import dataclass

from kibitz.abilities import Ability, Library
from kibitz.engine import Face, cached_property
from kibitz.titles.traders.schema.rows import City, Contract, EventCard, Frame, Module
from kibitz.titles.traders.schema.world import World


@dataclass(frozen=True, eq=False)
class Components:
    """Rows by id, in the order of their files."""

    world: World
    cities: dict[Face, City]
    frames: dict[Face, Frame]
    modules: dict[Face, Module]
    contracts: dict[Face, Contract]
    events: dict[Face, EventCard]
    basics: tuple[Face, ...]  # the modules that are always on sale
    abilities: Library
    cards: dict[Face, tuple[Ability, ...]]  # the abilities of the cards that have any

    @cached_property
    def modules_by_key(self) -> dict[str, dict[Face, list[Ability]]]:
        """The modules' abilities, by what each waits for or changes."""
        found: dict[str, dict[Face, list[Ability]]] = {}
        for module in self.modules:
            for ability in self.cards.get(module, ()):
                found.setdefault(ability.key, {}).setdefault(module, []).append(ability)
        return found

    @cached_property
    def has_sentences(self) -> bool:
        """Whether any card says more than the `effect` column can."""
        return any(
            row.ability for row in (*self.modules.values(), *self.events.values(), *self.contracts.values())
        )
