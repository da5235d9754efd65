"""`kibitz --help` against an empty Typer app's, in CPU time. The target is at most 1.5 times."""

import resource
import statistics
import subprocess
import sys

RUNS = 15
TARGET = 1.5
PROGRAMS = {
    "empty Typer app": "import typer; app = typer.Typer(); app.command()(lambda: None); app()",
    "kibitz": "from kibitz.cli import main; main()",
}


def cpu_seconds(program: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([sys.executable, "-c", program, "--help"], check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> int:
    # The two take turns, so that a busy moment weighs on both.
    runs = [[cpu_seconds(program) for program in PROGRAMS.values()] for _ in range(RUNS)]
    empty, ours = map(statistics.median, zip(*runs, strict=True))
    for name, seconds in zip(PROGRAMS, (empty, ours), strict=True):
        print(f"{name:<16}{seconds * 1000:6.0f} ms")
    print(f"{'ratio':<16}{ours / empty:6.2f}    (median of {RUNS}; target {TARGET})")
    return int(ours / empty > TARGET)


if __name__ == "__main__":
    sys.exit(main())
