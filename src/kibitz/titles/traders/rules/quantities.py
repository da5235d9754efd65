"""What abilities can change, and for how long."""

from kibitz.abilities import NEVER, Use
from kibitz.engine import Face
from kibitz.titles.traders.rules.words import WORDS, State
from kibitz.titles.traders.schema.terms import (
    ANY,
)

# What a pilot licence shows. `licences.recount` reads these.


@WORDS.quantity("{what:machine} has {by:change} speed")
def speed() -> None:
    """TR-9: its steps in a turn. On one machine, cards change each figure by at most 30."""


@WORDS.quantity("{what:machine} has {by:change} power")
def power() -> None:
    """TR-9: each point is one of speed."""


@WORDS.quantity("{what:machine} (has {by:change} capacity|hold {by:change} cube)")
def capacity() -> None:
    """TR-10. A machine that is left with too many cubes keeps them, and takes no more."""


@WORDS.quantity("{what:machine} has {by:change} attack")
def attack() -> None:
    """TR-31. Like a soldier, it does not arm a machine."""


@WORDS.quantity("{what:machine} has {by:change} (defence|defense)")
def defence() -> None:
    """TR-32. It can fall below 0."""


@WORDS.quantity("{what:machine} has {by:change} range")
def reach() -> None:
    """TR-31: for each of its weapons, down to range 0."""


@WORDS.quantity("{what:machine} carries {goods} for free", "{goods} aboard {what:machine} weighs nothing")
def weightless(s: State, use: Use, goods: str, resource: Face) -> bool:
    """TR-9: such cubes take room, but no speed."""
    return goods in (ANY, resource)


@WORDS.quantity("{what:machine} (can|may) (cross|enter) [the] {terrain}")
def crosses(s: State, use: Use, terrain: str, asked: str) -> bool:
    """TR-2: for one step a hex. When this ends, a machine that stands there can still get out."""
    return terrain == asked


@WORDS.quantity("{what:machine} cannot enter [the] {terrain}", harms=True)
def shuns(s: State, use: Use, terrain: str, asked: str) -> bool:
    """It may leave such a hex, but not for another."""
    return terrain == asked


@WORDS.quantity("{what:machine} has room for {by:change} {resource}")
def reserved(s: State, use: Use, resource: Face, asked: Face) -> bool:
    """TR-10: besides its capacity, and for nothing else."""
    return resource == asked


@WORDS.quantity("{what:machine} (can|may) load and unload within {n:amount} [hex]")
def crane() -> None:
    """TR-19: at the nearest city, as the crow flies. Two such cards add up."""


@WORDS.quantity("{what:machine} cannot move", harms=True)
def grounded() -> None:
    """It may do everything else."""


@WORDS.quantity("{what:machine} cannot attack", harms=True)
def disarmed() -> None:
    """With any weapon."""


@WORDS.quantity("{what:machine} cannot fire this (weapon|module)", harms=True)
def silent() -> None:
    """Its other weapons still fire."""


@WORDS.quantity("{where:city} is closed", "no machine (can|may) enter or leave {where:city}", harms=True)
def closed() -> None:
    """No machine enters, passes through or leaves it."""


# Other quantities


@WORDS.quantity("{what:machine} cannot be attacked")
def safe() -> None:
    """TR-31. It may still attack."""


@WORDS.quantity("{what:machine} hide {by:change} cube [from plunder]")
def hidden() -> None:
    """TR-33: a plunderer must leave so many aboard."""


@WORDS.quantity("{what:machine} (can|may) be rebuilt anywhere")
def own_workshop() -> None:
    """TR-22. Outside a city, cubes that no longer fit are dumped."""


@WORDS.quantity("{where:city} produces {by:change} [cube]")
def output() -> None:
    """TR-5: of each resource that it makes, after any efficiency, and at most 10 more."""


@WORDS.quantity("{where:city} produces nothing", harms=True)
def idle() -> None:
    """TR-5: neither by the dice nor by a card."""


@WORDS.quantity("{who:player} pay {by:change} [coin] for {wares}")
def prices(s: State, use: Use, wares: str, asked: str) -> bool:
    """Nothing costs less than 1, and a basic module always costs more than it fetches."""
    return wares == asked


@WORDS.quantity("{what:contract} pay {by:change} [coin]")
def bounty() -> None:
    """The difference is settled in coins, as it is fulfilled. It never pays less than nothing."""


@WORDS.quantity("{where:city} pay {by:change} [coin] for (a|each) delivery")
def premium() -> None:
    """As if each of its contracts did, also those that are posted later."""


@WORDS.word("duration", "until its next delivery")
def next_delivery(s: State, use: Use) -> tuple[int, int]:
    """Until a contract has been fulfilled in that city, or by that machine or player."""
    return NEVER, 0
