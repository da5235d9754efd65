"""This checkout's bots beside another's, in first editions.

    uv run python benchmarks/against_bots.py PATH_OR_COMMIT [GAME ...]

Both sides' `strong` bots decide the same positions, from games between the other side's `normal` bots, and
are timed in CPU time. With `--duels`, the two `normal` bots also play each other, each deal from both seats.
"""

import time
from concurrent.futures import Executor
from functools import lru_cache
from importlib import import_module
from statistics import fmean
from typing import Any

from against import ROOT, checkout_of, parser_for, process_for

Deal = tuple[str, int | None, int]  # a game, its players and its seed


def some_positions(deal: Deal, every: int) -> list[list[str]]:
    """The choices that lead to every few real decisions of a game."""
    kibitz = import_module("kibitz")
    match, normal, made, found = kibitz.start(*deal), kibitz.bot("normal", deal[2]), list[str](), []
    while not match.over:
        if len(match.options) > 1:
            found.append(made.copy())
        made.append(str(normal.choose(match)))
        match.choose(made[-1])
    return found[deal[2] % every :: every]


def thinking_time(deal: Deal, choices: list[str]) -> float:
    kibitz = import_module("kibitz")
    match, strong = kibitz.start(*deal), kibitz.bot("strong", deal[2])
    for choice in choices:
        match.choose(choice)
    began = time.process_time()
    strong.choose(match)
    return time.process_time() - began


@lru_cache(maxsize=1)
def seated(deal: Deal, seat: int) -> tuple[Any, Any]:
    kibitz = import_module("kibitz")
    return kibitz.start(*deal), kibitz.bot("normal", deal[2])


def reply(deal: Deal, seat: int, choices: list[str]) -> tuple[list[str], tuple[int, ...] | None]:
    """A seat's choices after its rival's, and the winners if that is the end."""
    (match, normal), made = seated(deal, seat), []
    for choice in choices:
        match.choose(choice)
    while not match.over and match.seat == seat:
        made.append(str(normal.choose(match)))
        match.choose(made[-1])
    return made, tuple(match.result.winners) if match.over else None


def duel(deal: Deal, sides: list[Executor]) -> tuple[int, ...]:
    """The winners, with each seat played by its own side. A draw is both seats' win."""
    seat, choices, winners = 1, list[str](), None
    while winners is None:
        seat = 1 - seat
        choices, winners = sides[seat].submit(reply, deal, seat, choices).result()
    return winners or (0, 1)


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--games", type=int, default=3, help="from which positions are taken")
    parser.add_argument("--every", type=int, default=5)
    parser.add_argument("--players", type=int)
    parser.add_argument("--duels", type=int, default=0, help="games between the two normal bots")
    args = parser.parse_args()
    with checkout_of(args.other) as other, process_for(ROOT) as ours, process_for(other) as theirs:
        for game in args.titles or import_module("kibitz").games():
            times: dict[Executor, list[float]] = {ours: [], theirs: []}
            for deal in [(game, args.players, seed) for seed in range(args.games)]:
                for choices in theirs.submit(some_positions, deal, args.every).result():
                    for side, taken in times.items():
                        taken.append(side.submit(thinking_time, deal, choices).result())
            for name, measure in [("mean", fmean), ("slowest", max)] if args.games else []:
                now, then = map(measure, times.values())
                count = len(times[ours])
                print(f"{game:12}{name:8}{now:5.2f} s, {now / then:4.0%} of {then:.2f} ({count} decisions)")
            wins = []
            for number in range(args.duels):
                seat = number % 2
                winners = duel((game, 2, number // 2), [theirs, ours] if seat else [ours, theirs])
                wins.append((seat in winners) / len(winners))
            if wins:
                print(f"{game:12}normal wins {fmean(wins):.1%} of {len(wins)}", flush=True)


if __name__ == "__main__":
    main()
