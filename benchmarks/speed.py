"""Random play, forking and search in every installed game, beside OpenSpiel and Catanatron.

    uv run --group bench python benchmarks/speed.py [GAME ...]

All are measured alike, in CPU time through their public Python APIs, one after another in each round. A
figure or a ratio is the median of the rounds. A decision is a choice among two or more options.
"""

import argparse
import json
import math
import random
import statistics
import time
from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

import kibitz
from kibitz.bots.search import search
from kibitz.bots.strategy import Unadvised

SIMULATIONS = 100  # in a search, each with one random rollout to the end
SEARCHED = ("unicornio", "gin_rummy")

Play = Callable[[float], tuple[Any, int]]  # plays a new game up to that many decisions: (state, decisions)


class Subject(NamedTuple):
    play: Play
    clone: Callable[[Any], object]
    search: Callable[[Any], int] | None = None  # gives the number of simulations


def ours(game: str) -> Subject:
    def play(limit: float) -> tuple[Any, int]:
        match, decisions = kibitz.start(game, seed=random.getrandbits(64)), 0
        while not match.over:
            options = match.options
            if (decisions := decisions + (len(options) > 1)) >= limit:
                break
            match.choose(random.choice(options))
        return match, decisions

    def strong(match: kibitz.Match) -> int:
        """The strong bot's search, with no advice from the game."""
        plans = [(option,) for option in match.options]
        trials = search(match, match.seat, plans, Unadvised(), random.Random(1), effort=SIMULATIONS)
        return sum(len(trial.shares) for trial in trials)

    return Subject(play, lambda match: match.fork(), strong)


def open_spiel(name: str) -> Subject:
    game = import_module("pyspiel").load_game(name)
    evaluator = import_module("open_spiel.python.algorithms.mcts").RandomRolloutEvaluator(1)
    bot = import_module("open_spiel.python.algorithms.ismcts").ISMCTSBot(
        game, evaluator, uct_c=2.0, max_simulations=SIMULATIONS
    )

    def play(limit: float) -> tuple[Any, int]:
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            if state.is_chance_node():
                draw = random.random()
                for action, probability in state.chance_outcomes():  # noqa: B007
                    if (draw := draw - probability) < 0:
                        break
            else:
                legal = state.legal_actions()
                if (decisions := decisions + (len(legal) > 1)) >= limit:
                    break
                action = random.choice(legal)
            state.apply_action(action)
        return state, decisions

    def ismcts(state: Any) -> int:
        bot.step(state)
        return SIMULATIONS

    return Subject(play, lambda state: state.clone(), ismcts)


def catanatron() -> Subject:
    catan, people = import_module("catanatron.game"), import_module("catanatron.models.player")

    def play(limit: float) -> tuple[Any, int]:
        game, decisions = catan.Game([people.RandomPlayer(color) for color in people.Color]), 0
        while game.winning_color() is None and game.state.num_turns < catan.TURNS_LIMIT:
            legal = game.state.playable_actions
            if (decisions := decisions + (len(legal) > 1)) >= limit:
                break
            game.execute(random.choice(legal), validate_action=False)
        return game, decisions

    return Subject(play, lambda game: game.copy())


def rate(work: Callable[[], int], seconds: float) -> float:
    """What `work` counts, for each second of CPU time."""
    done, start = 0, time.process_time()
    while (elapsed := time.process_time() - start) < seconds:
        done += work()
    return done / elapsed


def mid_games(subject: Subject) -> list[Any]:
    """Ten states half-way through a game of average length. Finding them doubles as the warm-up."""
    random.seed(1)
    half = sum(subject.play(math.inf)[1] for _ in range(20)) // 40
    states: list[Any] = []
    while len(states) < 10:
        state, decisions = subject.play(half + 1)
        if decisions > half:
            states.append(subject.clone(state))
    return states


def measure(name: str, subject: Subject, states: list[Any], seconds: float) -> dict[str, float]:
    batch = states * 10  # keeps reading the clock out of the cost of fast copies
    row = {
        "decisions/s": rate(lambda: subject.play(math.inf)[1], seconds),
        "copy µs": 1e6 / rate(lambda: sum(subject.clone(state) is not state for state in batch), seconds / 2),
    }
    if name in SEARCHED and subject.search:
        row["simulations/s"] = rate(lambda: sum(map(subject.search, states)), seconds)
    return row


def ratios(figures: dict[str, dict[str, float]], game: str) -> dict[str, float]:
    found = {}
    for column, peers in {
        "decisions/s": ("gin_rummy", "catanatron", "hearts"),
        "copy µs": ("catanatron",),
        "simulations/s": ("gin_rummy",),
    }.items():
        for peer in peers:
            if peer in figures and column in figures[game]:
                found[f"{column} ÷ {peer}"] = figures[game][column] / figures[peer][column]
    return found


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--seconds", type=float, default=1.5, help="CPU time for one measurement")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--no-peers", action="store_true")
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    games = args.games or list(kibitz.games())
    subjects = {game: ours(game) for game in games}
    if not args.no_peers:
        subjects |= {
            "gin_rummy": open_spiel("gin_rummy"),
            "hearts": open_spiel("hearts"),
            "catanatron": catanatron(),
        }
    states = {name: mid_games(subject) for name, subject in subjects.items()}
    rounds = []
    for _ in range(args.rounds):
        figures = {
            name: measure(name, subject, states[name], args.seconds) for name, subject in subjects.items()
        }
        rounds.append(figures | {game: figures[game] | ratios(figures, game) for game in games})
    medians = {
        name: {column: round(statistics.median(each[name][column] for each in rounds), 2) for column in row}
        for name, row in rounds[0].items()
    }
    if args.json:
        print(json.dumps(medians, indent=2, ensure_ascii=False))
        return
    for name, row in medians.items():
        print(name, *(f"  {column:28}{figure:12,.2f}" for column, figure in row.items()), sep="\n")


if __name__ == "__main__":
    main()
