"""How `kibitz playtest` scales: two jobs against one, and memory for ten times the games.

    uv run --extra lab --group bench python benchmarks/lab.py [GAME] [--games 2000]

It times the whole command, start-up and report included, so it wants an otherwise idle machine. Memory is
the peak of the resident sizes of the command and its workers, added up.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil


def playtest(game: str, games: int, jobs: int) -> tuple[float, float]:
    """Seconds and megabytes."""
    with tempfile.TemporaryDirectory() as out:
        command = [Path(sys.executable).with_name("kibitz"), "playtest", game, "--out", out]
        start, peak = time.monotonic(), 0
        process = psutil.Popen([*command, f"--games={games}", f"--jobs={jobs}"], stdout=subprocess.DEVNULL)
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, sum(each.memory_info().rss for each in [process, *process.children(True)]))
            time.sleep(0.25)
        if process.returncode:
            sys.exit("the playtest failed")
        return time.monotonic() - start, peak / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game", nargs="?", default="unicornio")
    parser.add_argument("--games", type=int, default=2000)
    args = parser.parse_args()
    one, _ = playtest(args.game, args.games, 1)
    two, large = playtest(args.game, args.games, 2)
    _, small = playtest(args.game, args.games // 10, 2)
    print(f"{args.games:,} games: {one:.1f} s with one job, {two:.1f} s with two, ratio {one / two:.2f}")
    print(f"{large:.0f} MB, and {small:.0f} MB for a tenth of the games, ratio {large / small:.2f}")


if __name__ == "__main__":
    main()
