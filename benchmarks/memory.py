"""Whether memory stays flat over many random games, none of which may crash or hang.

    uv run --group bench python benchmarks/memory.py [GAME ...] [--games 1000]

It plays so many of each edition and scenario, at every player count. Every other game has settings drawn
at random. Each is imagined once on the way, which must not change the view.
"""

import argparse
import gc
from random import Random

import psutil

import kibitz
from kibitz.testing import play_out


def play(game: kibitz.Game, edition: str, seed: int) -> None:
    rng, counts, own = Random(seed), game.editions[edition].players, game.editions[edition].settings
    players = counts[seed // 2 % len(counts)]
    match = None if seed % 2 else kibitz.start(game, players, seed, edition=edition)
    while match is None:
        settings = {
            name: rng.choice([own.get(name, each.default), *each.alternatives])
            for name, each in game.settings.items()
        }
        try:
            match = kibitz.start(game, players, seed, settings, edition=edition)
        except kibitz.BadSetup:
            continue  # such as a first player who has no seat
    play_out(match, seed=seed, steps=rng.randrange(200))
    seat = rng.randrange(players)
    assert match.imagine(seat, seed).view(seat) == match.view(seat), f"{edition} leaks with seed {seed}"
    assert play_out(match, seed=seed).over, f"{edition} does not end with seed {seed}"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", nargs="*", metavar="GAME")
    parser.add_argument("--games", type=int, default=1000)
    args = parser.parse_args()
    for name in args.names or kibitz.games():
        game = kibitz.games()[name]
        for edition in game.editions:
            sizes = []
            for seed in range(1, args.games + 1):
                play(game, edition, seed)
                if seed in (args.games // 10, args.games):
                    gc.collect()
                    sizes.append(psutil.Process().memory_info().rss / 1e6)
            print(f"{name}, {edition}: {sizes[0]:.1f} MB after a tenth, then {sizes[1]:.1f} MB", flush=True)


if __name__ == "__main__":
    main()
