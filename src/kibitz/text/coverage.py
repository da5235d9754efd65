"""Finds the texts that a game lacks."""

from collections.abc import Iterator
from typing import Any

from kibitz.engine import Game
from kibitz.text import catalogue


def missing(game: Game[Any]) -> list[str]:
    """One line for each message that one of the game's languages lacks, such as `es: log-drew`.

    A message is needed if a setting, verb, prompt or event calls for it, or if another language has it.
    One that Fluent cannot parse, or that is defined twice, is listed too.
    """
    folder = game.folder / "locales"
    needed = set(_needed(game))
    for lang in game.languages:
        for file in catalogue.files(folder, lang):
            # Attributes are left out, as a language may keep its own there, such as grammatical cases.
            ids = {id for id in catalogue.ids(catalogue.parse(file)) if "." not in id}
            # So are the parts from which it builds the card language's words.
            needed |= {id for id in ids if not (file.name == "words.ftl" and id.startswith("part-"))}
    # These have their English in the code.
    needed = {id for id in needed if not id.startswith(("problem-", "studio-"))}
    found = []
    for lang in game.languages:
        found += [f"{lang}: {id}" for id in sorted(needed) if not catalogue.catalogue(folder, lang).has(id)]
        found += [f"{lang}: {fault}" for fault in catalogue.faults(catalogue.files(folder, lang))]
    return found


def _needed(game: Game[Any]) -> Iterator[str]:
    yield from ("title", "tagline", "credits")
    for name, setting in game.settings.items():
        yield from (f"setting-{name}", f"setting-{name}.help")
        named = [choice for choice in setting.choices if isinstance(choice, str) and choice[:1].isalpha()]
        yield from (f"setting-{name}.{choice}" for choice in named)
    yield from (f"option-{name}" for name in game.verbs)
    yield from (f"ask-{name}" for name in game.prompts)
    yield from (f"log-{name}" for name in game.events)
