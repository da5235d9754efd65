"""Whether memory stays flat over many random games, none of which may crash or hang.

    uv run --group bench python benchmarks/memory.py [GAME ...] [--games 10000]

The games cycle through every player count, with settings drawn at random. Each is imagined once
on the way, which must not change the view.
"""

import argparse
import gc
from random import Random

import psutil

import kibitz
from kibitz.testing import play_out


def play(game: kibitz.Game, seed: int) -> None:
    rng = Random(seed)
    players = game.players[seed % len(game.players)]
    match = None
    while match is None:
        settings = {
            name: rng.choice([each.default, *each.alternatives]) for name, each in game.settings.items()
        }
        try:
            match = kibitz.start(game, players, seed, settings)
        except kibitz.BadSetup:
            continue  # such as a first player who has no seat
    play_out(match, seed=seed, steps=rng.randrange(200))
    seat = rng.randrange(players)
    assert match.imagine(seat, seed).view(seat) == match.view(seat), f"{game.id} leaks with seed {seed}"
    assert play_out(match, seed=seed).over, f"{game.id} does not end with seed {seed}"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", nargs="*", metavar="GAME")
    parser.add_argument("--games", type=int, default=10_000)
    args = parser.parse_args()
    for name in args.names or kibitz.games():
        game, sizes = kibitz.games()[name], []
        for seed in range(1, args.games + 1):
            play(game, seed)
            if seed in (args.games // 10, args.games):
                gc.collect()
                sizes.append(psutil.Process().memory_info().rss / 1e6)
        print(
            f"{name}: {sizes[0]:.1f} MB after a tenth, {sizes[1]:.1f} MB after {args.games:,} games",
            flush=True,
        )


if __name__ == "__main__":
    main()
