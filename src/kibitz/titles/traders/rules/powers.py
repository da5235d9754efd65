"""Modules that a captain may use once a turn, or once a game (TR-37)."""

from kibitz.abilities import Use, pay_and_resolve, spend, spent, usable
from kibitz.engine import Option, Play
from kibitz.titles.traders.rules.state import Machine, TradersState
from kibitz.titles.traders.rules.vocabulary import USE, USED
from kibitz.titles.traders.rules.words import in_play

TIMINGS = ("once-a-turn", "once-a-game")


def ready(s: TradersState, machine: Machine) -> dict[Option, Use]:
    """What the acting machine's modules could do now. An option names a module and its line, from 1."""
    found: dict[Option, Use] = {}
    for timing in TIMINGS:
        for use in in_play(s, timing, (machine.owner,)) if timing in s.content.abilities.keys else ():
            aboard = (use.you, use.this.number) == machine.id
            if aboard and not spent(s, use) and usable(s, use.copy()):
                module = use.ability.face
                found.setdefault(USE[module, s.content.cards[module].index(use.ability) + 1], use)
    return found


def use_power(s: TradersState, machine: Machine, option: Option) -> Play[None]:
    use = ready(s, machine)[option]
    spend(s, use)
    s.tell(USED, machine.owner, use.ability.face)
    yield from pay_and_resolve(s, use)
