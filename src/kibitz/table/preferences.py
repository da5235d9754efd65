"""What a player lets the table answer for them, and how fast they like the bots."""

from dataclasses import dataclass, replace

from kibitz.engine import PASS, Match, Option

PAUSES = {"normal": 0.9, "fast": 0.3, "instant": 0.0}
CHOICES: dict[str, tuple[object, ...]] = {
    "ask_always": (False, True),
    "react": ("always", "targeted", "not-until-my-turn"),
    "pace": tuple(PAUSES),
}


@dataclass(frozen=True)
class Preferences:
    ask_always: bool = False  # even with one option, so that a pause tells the others nothing
    react: str = "always"
    pace: str = "normal"

    def changed(self, name: object, value: object) -> "Preferences":
        """These preferences with one changed, or `ValueError` with the valid choices."""
        if not isinstance(name, str) or name not in CHOICES:
            raise ValueError(f"there is no such preference; the preferences are {', '.join(CHOICES)}")
        if not any(type(value) is type(choice) and value == choice for choice in CHOICES[name]):
            raise ValueError(f"{name} must be one of {', '.join(map(str, CHOICES[name]))}")
        return replace(self, **{name: value})  # type: ignore[arg-type]


def automatic(match: Match, preferences: Preferences, passed_ahead: bool = False) -> Option | None:
    """What the table answers for the person who is asked, or None if they must answer themselves."""
    ask = match.ask
    if ask is None:
        return None
    if ask.prompt.window and passed_ahead:
        return PASS
    if ask.prompt.confirm:
        return None
    unconcerned = preferences.react == "targeted" and ask.seat not in ask.threatens
    if ask.prompt.window and (unconcerned or preferences.react == "not-until-my-turn"):
        return PASS
    if len(match.options) == 1 and not preferences.ask_always:
        return match.options[0]
    return None


def after_ask(match: Match, preferences: Preferences) -> Preferences:
    """The asked seat's preferences from now on: passing until one's turn ends when that turn comes."""
    ask = match.ask
    own_turn = ask is not None and not ask.prompt.window and ask.seat == match.state.active
    if own_turn and preferences.react == "not-until-my-turn":
        return replace(preferences, react="always")
    return preferences


def pause(preferences: Preferences) -> float:
    """Seconds that a bot waits before a move, so that this player can follow it."""
    return PAUSES[preferences.pace]
