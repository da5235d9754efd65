"""What abilities can wait for. The rules `notice` each."""

from kibitz.abilities import Use
from kibitz.titles.unicornio.rules.quantities import barred
from kibitz.titles.unicornio.rules.state import UnicornioState
from kibitz.titles.unicornio.rules.words import WORDS
from kibitz.titles.unicornio.schema.components import CardSpec


@WORDS.moment("the (start|beginning) of {who:whose} turn")
def turn_starts() -> None:
    """Before anything is played."""


@WORDS.moment("the end of {who:whose} turn")
def turn_ends() -> None:
    """After the turn's last draw, and before anyone wins."""


@WORDS.event("{who:player} play a {kind:playable} [card]", often=0.4)
def plays(s: UnicornioState, use: Use, kind: str, spec: CardSpec) -> bool:
    """From the hand, and not cancelled. It comes before what the card itself does."""
    return bool(barred.does(s, use, kind, spec))


@WORDS.event("{who:player} hire {what:worker}", often=0.45)
def hires() -> None:
    """A character joins a startup: played, picked or as a replacement, but not stolen."""


@WORDS.event("{who:player} build {what:infrastructure}", often=0.3)
def builds() -> None:
    """Infrastructure joins a startup: played or picked, but not stolen."""


@WORDS.event("{who:player} lose {what:card}", often=0.4)
def loses() -> None:
    """A card leaves a startup in any way. A card does not see itself go: for that, see "leaves play"."""


@WORDS.event("{what:card} (leave play|is lost)", often=0.1)
def leaves() -> None:
    """A card is fired, destroyed, sent home or taken: when this leaves play."""


@WORDS.event("{who:player} draw [a card]", often=1.2)
def draws() -> None:
    """Once, however many cards are drawn. That many is their number."""


@WORDS.event("{who:player} discard [a card]", often=0.15)
def discards() -> None:
    """For each card that is discarded from a hand."""


@WORDS.event("{who:player} burn [[a] card]", often=0.3)
def burns() -> None:
    """Once, however many cards are burned. That many is their number."""


@WORDS.event("{who:player} use (a|your|their) ceo ['s] power", often=0.2)
def uses_power() -> None:
    """After it has happened."""
