"""Event cards happen (TR-25), and so does a contract's text."""

from kibitz.abilities import Phrase, Selector, Use, resolve, walk
from kibitz.engine import Face, Play
from kibitz.titles.traders.rules.licences import recount
from kibitz.titles.traders.rules.state import MARKET, SETUP, TradersState
from kibitz.titles.traders.rules.vocabulary import HAPPENED
from kibitz.titles.traders.rules.words import CITY


def happen(s: TradersState, face: Face) -> Play[None]:
    """TR-25, TR-37: an event, or a contract that is posted, does what it says, for the active player."""
    abilities, event = s.content.cards.get(face, ()), s.content.events.get(face)
    parts = walk(abilities)
    if s.phase == SETUP and not all(map(_is_of_cities, parts)):
        s.delayed += (face,)
        return
    if event:
        s.event = face
        s.tell(HAPPENED, face, event.city)
    phase = s.phase
    s.phase = SETUP if phase == SETUP else MARKET
    for ability in abilities:
        recount(s)
        yield from resolve(s, Use(s.active, ability, event.city if event else face), paid=False)
    s.phase = phase


def catch_up(s: TradersState) -> Play[None]:
    """TR-25: the events that were drawn in set-up and had to wait for the first turn."""
    while s.delayed:
        face, s.delayed = s.delayed[0], s.delayed[1:]
        yield from happen(s, face)


def _is_of_cities(part: Phrase | Selector) -> bool:
    """Whether it needs no player, machine, choice or round, so that it can happen in set-up."""
    if isinstance(part, Selector):
        return part.sort is CITY and not part.chosen and part.noun.name != "home"
    return part.word.name in ("then", "windfall", "overtime", "loss", "ruin", "upgrade", "making")
