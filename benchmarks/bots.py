"""What the `strong` bot's search adds in any game, and how good its chances are.

`gain` plays it against a bot that takes the strategy's first candidate unsearched, each deal from both seats.
`chances` sets the win chances at each round's end against the results, in fresh games between `normal` bots.
"""

import time
from random import Random

import typer

import kibitz
from kibitz.bots.chances import win_chances
from kibitz.bots.levels import strategy_of
from kibitz.bots.tree import follow
from kibitz.cli import options
from kibitz.lab.estimates import rate
from kibitz.lab.forecasts import Accuracy

app = typer.Typer(help=__doc__, add_completion=False)


def search_wins(game: str, deal: int, seat: int, effort: int | None) -> bool | None:
    """Whether the searching seat wins this deal; None is a draw."""
    match, strong, rng = kibitz.start(game, 2, deal), kibitz.bot("strong", deal, effort=effort), Random(deal)
    while ask := match.ask:
        if ask.seat == seat or len(ask.options) == 1:
            match.choose(strong.choose(match) if ask.seat == seat else ask.options[0])
        else:
            follow(match, strategy_of(match.game).candidates(match.state, ask, rng)[0])
    assert match.result
    return seat in match.result.winners if len(match.result.winners) == 1 else None


@app.command()
def gain(game: str, games: int = 200, effort: int | None = None, seed: int = 0) -> None:
    """The search against its own first candidate, at two players."""
    began = time.process_time()
    results = [search_wins(game, seed + number // 2, number % 2, effort) for number in range(games)]
    wins, draws = results.count(True), results.count(None)
    print(f"The search wins {wins} and draws {draws} of {games} games: {rate(wins, games).percent()}")
    print(f"{time.process_time() - began:.0f} s of CPU")


def foretold(
    game: str, players: int, deal: int, edition: str | None
) -> tuple[list[list[float]], list[float]]:
    match, normal = kibitz.start(game, players, deal, edition=edition), kibitz.bot("normal", deal)
    forecasts, latest = [], 1
    while not match.over:
        if match.state.round > latest:
            latest = match.state.round
            forecasts.append(win_chances(match))
        match.choose(normal.choose(match))
    return forecasts, win_chances(match)


@app.command()
def chances(
    game: str,
    games: int = 1000,
    players: options.Players = None,
    edition: options.Edition = None,
    seed: int = 0,
) -> None:
    """How good the win chances are, at one number of players or at each."""
    for count in [players] if players else kibitz.games()[game].editions[edition or "first"].players:
        found = Accuracy.of(foretold(game, count, deal, edition) for deal in range(seed, seed + games))
        print(
            f"{count} players: Brier score {found.brier:.4f}; the worst tenth is "
            f"{100 * found.worst_tenth:.1f} points out, and luck explains up to {200 * found.luck:.1f}"
        )


if __name__ == "__main__":
    app()
