"""How often a review is right, by rollouts to the end of the game, and how long it takes."""

import statistics
import time
from collections.abc import Iterable, Iterator
from itertools import chain, count, repeat
from random import Random

import typer

import kibitz
from kibitz.bots import Plan
from kibitz.bots.chances import plan_values
from kibitz.bots.levels import strategy_for
from kibitz.bots.search import credible_world
from kibitz.bots.tree import follow, outcome
from kibitz.cli import options
from kibitz.engine import Match
from kibitz.lab.estimates import rate
from kibitz.review import review
from kibitz.review.findings import Mistake
from kibitz.review.judging import judge, move_of

app = typer.Typer(help=__doc__, add_completion=False)

BLUNDER = 0.15
SIEVES = (8, 24)  # worlds in which a planted move must seem a blunder before it is measured
WORLDS = 120


def long_loss(match: Match, played: Plan, better: Plan, worlds: int, rng: Random) -> float:
    """What one move loses against another, when the bots' quick advice plays both on to the end."""
    strategy, seat = strategy_for(match), match.seat
    assert seat is not None

    def result(world: Match, plan: Plan, own: Random) -> float:
        world.begin_rollout()
        follow(world, plan)
        while ask := world.ask:
            only = len(ask.options) == 1
            world.choose(ask.options[0] if only else strategy.choose_quickly(world.state, ask, own))
        return outcome(world, strategy)[seat]

    tries = (credible_world(match, seat, strategy, rng) for _ in range(worlds))
    return statistics.fmean(
        result(world.fork(), better, Random(seed)) - result(world, played, Random(seed))
        for seed, world in tries
    )


def move_by(match: Match, first: kibitz.bots.Bot, rest: kibitz.bots.Bot) -> Plan:
    fork = match.fork()
    return move_of(fork, (player.choose(fork) for player in chain([first], repeat(rest))))


def positions(game: str, players: int | None, rng: Random) -> Iterator[Match]:
    """One real choice in twelve, from games between `normal` bots."""
    while True:
        match, normal = (
            kibitz.start(game, players, rng.getrandbits(32)),
            kibitz.bot("normal", rng.getrandbits(32)),
        )
        while not match.over:
            if len(match.options) > 1 and rng.random() < 1 / 12:
                yield match.fork()
            match.choose(normal.choose(match))


def played_out(
    game: str, players: int | None, level: str, seed: int, edition: str | None = None
) -> tuple[Match, int, int]:
    """A game with one seat at this level and the others `normal`; that seat; and its real choices."""
    match, own, others = (
        kibitz.start(game, players, seed, edition=edition),
        kibitz.bot(level, seed),
        kibitz.bot("normal", seed),
    )
    seat, choices = seed % match.players, 0
    while not match.over:
        choices += match.seat == seat and len(match.options) > 1
        match.choose((own if match.seat == seat else others).choose(match))
    return match, seat, choices


def losses_of(match: Match, mistakes: Iterable[Mistake]) -> Iterator[tuple[float, float]]:
    """What each is said to lose, and what it loses in long rollouts."""
    for mistake in mistakes:
        then = kibitz.replay(match.record(), steps=mistake.step)
        played, better = (move_of(then.fork(), iter(keys)) for keys in (mistake.played, mistake.plan))
        yield mistake.loss, long_loss(then, played, better, WORLDS, Random(mistake.step))


def print_losses(losses: list[tuple[float, float]]) -> None:
    if losses:
        told, true = (100 * statistics.fmean(each) for each in zip(*losses, strict=True))
        agreed = sum(loss > 0 for _, loss in losses)
        print(f"{len(losses)} mistakes of {told:.0f} points; in long rollouts {true:.0f}, and {agreed} lose")


@app.command()
def planted(game: str, players: options.Players = 2, seconds: float = 150, seed: int = 0) -> None:
    """Of random moves that lose at least 15 points against `normal`'s, how many are called mistakes.

    Half are random throughout, and in half `normal` finishes what a random choice began.
    """
    rng, normal, careless = Random(seed), kibitz.bot("normal", seed), kibitz.bot("random", seed)
    tried, found, deadline = 0, [], time.process_time() + seconds
    for match in positions(game, players, rng):
        if time.process_time() > deadline:
            break
        usual, move = move_by(match, normal, normal), move_by(match, careless, rng.choice([careless, normal]))
        tried += move != usual
        if move != usual and all(long_loss(match, move, usual, n, rng) >= BLUNDER for n in (*SIEVES, WORLDS)):
            found.append(judge(match, move) is not None)
            if not found[-1]:
                print(f"Missed in round {match.state.round}:", *move, "instead of", *usual, sep=" | ")
    share = rate(sum(found), len(found)).percent() if found else "none"
    print(f"{game}: {len(found)} blunders among {tried} planted moves; {sum(found)} found: {share}")


@app.command()
def strong(game: str, players: options.Players = None, seconds: float = 60, seed: int = 0) -> None:
    """How many of `strong`'s own moves are called mistakes, and what those lose in long rollouts."""
    moves = choices = games = 0
    losses, deadline = list[tuple[float, float]](), time.process_time() + seconds
    while time.process_time() < deadline:
        match, seat, made = played_out(game, players, "strong", seed + games)
        found = review(match, seat)
        moves, choices, games = moves + found.moves, choices + made, games + 1
        losses += losses_of(match, found.faults)
    share = rate(len(losses), moves).percent()
    print(f"{game}: {len(losses)} of {moves} moves ({choices} choices) in {games} games: {share}")
    print_losses(losses)


@app.command()
def easy(
    game: str,
    players: options.Players = None,
    edition: options.Edition = None,
    seconds: float = 50,
    seed: int = 0,
    check: bool = True,
) -> None:
    """How long reviews of `easy`'s games take, and what the mistakes shown lose in long rollouts."""
    times, losses, deadline = [], [], time.process_time() + seconds
    for deal in count(seed):
        match, seat, _ = played_out(game, players, "easy", deal, edition)
        began = time.process_time()
        found = review(match, seat)
        times.append(time.process_time() - began)
        losses += losses_of(match, found.mistakes if check else ())
        if time.process_time() > deadline:
            break
    median = statistics.median(times)
    print(f"{game}: {len(times)} reviews, {median:.0f} s of CPU at the median, {max(times):.0f} at most")
    print_losses(losses)


@app.command()
def small(game: str, players: options.Players = 2, seconds: float = 70, seed: int = 1) -> None:
    """What the inaccuracies among random moves lose when measured afresh, and in long rollouts."""
    rng, normal, careless = Random(seed), kibitz.bot("normal", seed), kibitz.bot("random", seed)
    losses, deadline = [], time.process_time() + seconds
    for match in positions(game, players, rng):
        if time.process_time() > deadline:
            break
        move = move_by(match, careless, normal)
        found = judge(match, move) if move != move_by(match, normal, normal) else None
        if found and found.grade == "inaccuracy":
            for option in move[: found.step - match.step]:
                match.choose(option)
            played, better = (move_of(match.fork(), iter(keys)) for keys in (found.played, found.plan))
            afresh = plan_values(match, [played, better], worlds=96, seed=7)[1].gain
            losses.append((found.loss, afresh, long_loss(match, played, better, 300, rng)))
    for name, column in zip(("shown", "afresh", "in long rollouts"), zip(*losses, strict=True), strict=False):
        mean, spread = 100 * statistics.fmean(column), 100 * statistics.pstdev(column)
        lose = sum(loss > 0 for loss in column)
        print(f"{name}: {mean:.1f} points, with a spread of {spread:.1f}; {lose} of {len(column)} lose")


if __name__ == "__main__":
    app()
