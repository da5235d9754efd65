"""What a worker process runs. It imports no more of the server, so that a new worker starts quickly."""

from typing import Any

from kibitz import KibitzError, Match, bot


def choice(match: Match, level: str, seconds: float) -> list[str]:
    """The bot's option, and those with which it means to follow it."""
    player = bot(level, seconds=seconds)
    first = player.choose(match)
    return [str(option) for option in (first, *player.plan)]


def advice(match: Match, level: str, seconds: float) -> list[str]:
    return [str(advised.option) for advised in bot(level, seed=0, seconds=seconds).advise(match)]


def pdf(match: Match, job: dict[str, Any]) -> bytes | str:
    """The print-and-play PDF, or why there is none."""
    try:
        from kibitz import press

        return press.pdf(match, press.Job(**job)).data
    except ModuleNotFoundError:
        return "the server needs the extra 'print': pip install 'kibitz[print]'"
    except (KibitzError, OSError) as error:  # OSError: WeasyPrint lacks a system library.
        return str(error)
