"""What a worker process runs. It imports no more of the server, so that a new worker starts quickly."""

from kibitz import Match, bot


def choice(match: Match, level: str, seconds: float) -> list[str]:
    """The bot's option, and those with which it means to follow it."""
    player = bot(level, seconds=seconds)
    first = player.choose(match)
    return [str(option) for option in (first, *player.plan)]


def advice(match: Match, level: str, seconds: float) -> list[str]:
    return [str(advised.option) for advised in bot(level, seed=0, seconds=seconds).advise(match)]
