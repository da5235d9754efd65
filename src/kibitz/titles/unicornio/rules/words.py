"""The game's part of the card language. `selectors`, `effects`, `events` and `quantities` add its words."""

from collections.abc import Sequence

from kibitz.abilities import Use, Vocabulary
from kibitz.engine import Seat
from kibitz.titles.unicornio.rules import vocabulary as say
from kibitz.titles.unicornio.rules.state import UnicornioState
from kibitz.titles.unicornio.schema.components import CATEGORIES

Seats = Sequence[Seat]


def in_play(s: UnicornioState, key: str, seats: Seats) -> list[Use]:
    """UN-9: each startup's permanent abilities, the CEO's and then the oldest first."""
    found = []
    for seat in seats:
        if key in (permanents := s.startups[seat].permanents):
            for ability, card in permanents[key]:
                found.append(Use(seat, ability, card))
    return found


HARMS = {"fired": ("fire",), "destroyed": ("destroy",), "stolen": ("take", "swap")}  # with their verbs

WORDS = Vocabulary(in_play, player_option=say.TARGET.__getitem__)
WORDS.terms("category", *CATEGORIES)
WORDS.terms("character", character="character", **{each: f"{each} [character]" for each in CATEGORIES})
WORDS.terms(
    "kind", **WORDS.term_sets["character"], action="action", infrastructure="infrastructure", any="card"
)
WORDS.terms("playable", **WORDS.term_sets["kind"], lightning="lightning")
WORDS.terms("harm", "fired", "destroyed", stolen="(stolen|taken|poached)")
WORDS.terms("deed", fired="fire", destroyed="destroy", stolen="(steal|take|poach)")
WORDS.terms("zone", "hand", "deck", discards="discard [pile]")
