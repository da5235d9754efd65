"""UN-6: which cards can be played, and which powers used."""

from kibitz.abilities import Ability, Use, can, spent, total, usable
from kibitz.engine import Face, Option, Seat
from kibitz.titles.unicornio.rules import quantities
from kibitz.titles.unicornio.rules import vocabulary as say
from kibitz.titles.unicornio.rules.state import UnicornioState
from kibitz.titles.unicornio.schema.components import ACTION, CardSpec


def plays(s: UnicornioState, seat: Seat, faces: list[Face]) -> list[Option]:
    """UN-6, UN-12: a character or infrastructure can always be played, and an action if it can be used."""
    options, content = [], s.content
    barring = quantities.barred.name in content.abilities.keys
    for face in faces:
        spec = content.specs[face]
        if (spec.answers and not s.announced) or (barring and total(s, quantities.barred, seat, spec)):
            continue
        if spec.kind != ACTION or spec.played is None or usable(s, Use(seat, spec.played)):
            options.append(say.PLAY[face])
    return options


def ready(s: UnicornioState, seat: Seat) -> dict[Option, Use]:
    """UN-2: the powers and abilities for once a turn or a game that are unused, and can be paid for."""
    found: dict[Option, Use] = {}
    startup = s.startups[seat]
    for ability, card in startup.activated:
        is_power = card.asset is None and ability is startup.ceo.power
        if (is_power and s.power_used) or (card.asset is None and total(s, quantities.powerless, seat)):
            continue
        use = Use(seat, ability, card)
        if not spent(s, use) and (ability.cost is None or can(s, use, ability.cost)):
            found.setdefault(
                say.POWER if is_power else use_option(s.content.specs[ability.face], ability), use
            )
    return found


def use_option(spec: CardSpec, ability: Ability) -> Option:
    return say.USE[spec.face, (*spec.abilities, *spec.powers).index(ability) + 1]
