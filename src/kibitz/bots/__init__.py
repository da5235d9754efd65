"""Players that know no game by name. `kibitz.bot` makes one, and a game advises it through a `Strategy`."""

from kibitz.bots.levels import LEVELS, Advice, Bot
from kibitz.bots.strategy import Plan, Strategy

__all__ = ["LEVELS", "Advice", "Bot", "Plan", "Strategy"]
