"""Programs written against each release keep working, and its records replay. `make.py` notes a release."""

import json

import pytest

import kibitz
from tests.released.make import FOLDER, outcome
from tests.released.surface import MODULES, still_callable, surface
from tests.support import require_module

RELEASES = sorted(path.parent for path in FOLDER.glob("*/names.json"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def test_the_first_release_is_kept():
    assert RELEASES[0].name == "0.1.0"


@each_release
@pytest.mark.parametrize("module", MODULES)
def test_every_public_name_can_be_used_as_before(release, module):
    if "adapters" in module:
        require_module("pettingzoo" if "pettingzoo" in module else "pyspiel")
    then, now = json.loads((release / "names.json").read_text())[module], surface(module)
    assert [name for name, old in then.items() if name not in now or not still_callable(old, now[name])] == []


@pytest.mark.parametrize(
    ("new", "compatible"),
    [
        ("game, seed=, *, steps=", True),
        ("game=, seed=, players=, *, lang=, steps=", True),
        ("game, players=, seed=, *, steps=", False),
        ("game, seed, *, steps=", False),
        ("title, seed=, *, steps=", False),
        ("game, seed=, *, steps=, lang", False),
        ("game, seed=", False),
        (None, False),
    ],
)
def test_a_break_is_noticed(new, compatible):
    assert still_callable("game, seed=, *, steps=", new) is compatible


@each_release
@pytest.mark.parametrize("game", ["detectives", "pocket-war", "traders", "unicornio"])
def test_a_record_replays_to_the_same_end(release, game):
    match = kibitz.replay((release / f"{game}.json").read_bytes())
    assert outcome(match) == json.loads((release / "outcomes.json").read_text())[game]
