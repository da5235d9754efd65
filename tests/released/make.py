"""Notes what a release promises: its public names, and a record of each game.

    python -m tests.released.make

Run it once for each release. It replaces only the files of the installed version.
"""

import dataclasses
import json
from importlib.metadata import version
from pathlib import Path

import kibitz
from kibitz.testing import play_out
from tests.released.surface import MODULES, surface

FOLDER = Path(__file__).parent


def played(game):
    """A whole game with each kind of step in it."""
    match = play_out(kibitz.start(game, seed=1), "normal", steps=40)
    match.reseed(2)
    play_out(match, "normal", steps=80)
    if match.players > 2:
        match.resign(0)
    return play_out(match, "normal")


def outcome(match):
    result = dataclasses.asdict(match.result) | {"winners": list(match.result.winners)}
    return result | {"steps": match.step}


def main():
    folder = FOLDER / version("kibitz")
    folder.mkdir(exist_ok=True)
    names = {module: surface(module) for module in MODULES}
    matches = {game: played(game) for game in kibitz.games()}
    for game, match in matches.items():
        (folder / f"{game}.json").write_text(json.dumps(match.record()) + "\n")
    for file, data in (("names", names), ("outcomes", {game: outcome(m) for game, m in matches.items()})):
        (folder / f"{file}.json").write_text(json.dumps(data, indent=1) + "\n")


if __name__ == "__main__":
    main()
