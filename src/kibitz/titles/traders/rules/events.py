"""What abilities can wait for. Event cards are in `event_cards`."""

from kibitz.abilities import Use
from kibitz.engine import Face
from kibitz.titles.traders.rules.words import WORDS, State, standing_on
from kibitz.titles.traders.schema import world
from kibitz.titles.traders.schema.terms import (
    ANY,
)


@WORDS.moment("the (start|beginning) of {who:whose} turn")
def turn_starts() -> None:
    """After the production roll."""


@WORDS.moment("the end of {who:whose} turn", "{who:whose} maintenance [phase]")
def turn_ends() -> None:
    """As maintenance begins."""


@WORDS.event(
    "{what:machine} (deliver|fulfil|fulfill) a contract", often=0.33, wants={"what": standing_on(world.CITY)}
)
def delivers() -> None:
    """After the reward. That many is the number of its cubes."""


@WORDS.event(
    "{what:machine} (arrive in|arrive at|enter) {where:city} [{first}]",
    often=0.9,
    wants={"what": standing_on(world.CITY)},
)
def arrives(s: State, use: Use, first: str | None, arrivals: int) -> bool:
    """It stops there, having moved."""
    return not first or arrivals == 1


@WORDS.event("{what:machine} load [a] {goods}", often=0.6)
def loads(s: State, use: Use, goods: str, resource: Face) -> bool:
    """For each cube that it takes from a city."""
    return goods in (ANY, resource)


@WORDS.event("{what:machine} attack {whom:machine}", often=0.15, elsewhere=True)
def attacks() -> None:
    """After the dice, hit or miss."""


@WORDS.event("{what:machine} (damage|hit) {whom:machine}", often=0.1, elsewhere=True)
def damages() -> None:
    """Its attack takes lives. That many is their number."""


@WORDS.event("{what:machine} is attacked", often=0.15)
def is_attacked() -> None:
    """After the dice, hit or miss. To speak of the attacker, say: when a machine attacks this machine."""


@WORDS.event("{what:machine} is wrecked", often=0.05)
def is_wrecked() -> None:
    """It loses its last life, in any way."""


@WORDS.event("{what:machine} is rebuilt", often=0.15)
def is_rebuilt() -> None:
    """As it leaves the workshop, but not in set-up."""


@WORDS.event("{who:player} buy a module", often=0.25)
def buys() -> None:
    """From the market, but not in set-up."""


@WORDS.event("{where:city} produces", often=0.5)
def produces() -> None:
    """Its number is rolled, and it gains cubes. That many is their number."""


@WORDS.event("(a|a new) epoch begins", often=0.06)
def epoch_begins() -> None:
    """The second or the third."""
