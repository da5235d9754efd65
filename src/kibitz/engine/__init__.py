"""All that a game's rules are written with. It uses the standard library alone."""

from kibitz.engine.asks import Ask, Play, choose, may_choose
from kibitz.engine.caching import cached_property
from kibitz.engine.cards import Cards
from kibitz.engine.chance import Chance
from kibitz.engine.content import Content
from kibitz.engine.editions import Edition
from kibitz.engine.errors import (
    BadRecord,
    BadSetup,
    ContentError,
    IllegalChoice,
    KibitzError,
    Message,
    Problem,
    RulesError,
)
from kibitz.engine.game import Game
from kibitz.engine.grids import Grid, HexGrid, SquareGrid, cheapest_routes, route_to
from kibitz.engine.match import Match
from kibitz.engine.phrases import (
    CARD,
    CARDS,
    DONE,
    FACE,
    FACES,
    NUMBER,
    NUMBERS,
    PASS,
    SEAT,
    SEATS,
    SECRET,
    SQUARE,
    SQUARES,
    Event,
    Face,
    Kind,
    Option,
    Prompt,
    Seat,
    Square,
    Verb,
)
from kibitz.engine.secret import Secret
from kibitz.engine.settings import NoSettings, Setting, setting
from kibitz.engine.state import Result, State
from kibitz.engine.zones import Card, Zone

__all__ = [
    "CARD",
    "CARDS",
    "DONE",
    "FACE",
    "FACES",
    "NUMBER",
    "NUMBERS",
    "PASS",
    "SEAT",
    "SEATS",
    "SECRET",
    "SQUARE",
    "SQUARES",
    "Ask",
    "BadRecord",
    "BadSetup",
    "Card",
    "Cards",
    "Chance",
    "Content",
    "ContentError",
    "Edition",
    "Event",
    "Face",
    "Game",
    "Grid",
    "HexGrid",
    "IllegalChoice",
    "KibitzError",
    "Kind",
    "Match",
    "Message",
    "NoSettings",
    "Option",
    "Play",
    "Problem",
    "Prompt",
    "Result",
    "RulesError",
    "Seat",
    "Secret",
    "Setting",
    "Square",
    "SquareGrid",
    "State",
    "Verb",
    "Zone",
    "cached_property",
    "cheapest_routes",
    "choose",
    "may_choose",
    "route_to",
    "setting",
]
