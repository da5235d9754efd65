"""The real ships one by one, and what a designer is told of content that cannot be played."""

from collections import Counter
from itertools import pairwise

import pytest

import kibitz
from kibitz.content import from_rows, load
from kibitz.testing import play
from kibitz.text import Translator
from kibitz.titles.pocket_war import GAME
from kibitz.titles.pocket_war.rules.shorthand import spell_out
from kibitz.titles.pocket_war.schema.components import worth_of
from kibitz.titles.pocket_war.schema.effects import EFFECTS, READERS
from tests.titles.pocket_war.helpers import battle, damages, drill_rows, salvos, ship, told

CONTENT = load(GAME).built

# Speed, durability, then the damage when every die hits after a move: in gunnery and with torpedoes,
# at each distance from 1 to 6.
SHIPS = {
    "warspite": (1, 3, [15, 15, 43, 28, 28, 0], [0] * 6),
    "belfast": (2, 2, [0, 25, 25, 25, 0, 0], [20, 20, 0, 0, 0, 0]),
    "glowworm": (3, 1, [16, 16, 16, 0, 0, 0], [28, 28, 28, 0, 0, 0]),
    "ark-royal": (1, 2, [8, 8, 20, 20, 0, 0], [0] * 6),
    "hood": (2, 3, [8, 8, 28, 28, 28, 0], [0] * 6),
    "exeter": (2, 2, [0, 24, 24, 24, 0, 0], [20, 20, 0, 0, 0, 0]),
    "cossack": (3, 1, [24, 16, 16, 0, 0, 0], [42, 28, 28, 0, 0, 0]),
    "bismarck": (1, 3, [15, 43, 15, 28, 0, 28], [0] * 6),
    "prinz-eugen": (2, 2, [24, 0, 24, 24, 0, 0], [16, 16, 0, 0, 0, 0]),
    "z23": (3, 1, [20, 20, 20, 0, 0, 0], [28, 28, 28, 0, 0, 0]),
    "graf-zeppelin": (1, 2, [8, 8, 20, 20, 0, 0], [0] * 6),
    "scharnhorst": (2, 2, [15, 39, 39, 0, 24, 0], [0] * 6),
    "graf-spee": (2, 2, [0, 24, 24, 0, 24, 0], [16, 16, 0, 0, 0, 0]),
    "z10": (3, 1, [16, 16, 16, 0, 0, 0], [28, 28, 28, 0, 0, 0]),
}


@pytest.mark.parametrize("name", CONTENT.ships)
def test_each_ship(name):
    speed, durability, guns, torpedoes = SHIPS[name]
    seat = int(CONTENT.ships[name].side == "german")
    target = ("scharnhorst", "hood")[seat]

    def broadside(distance, phase):
        start, orders = ("b10", ["move a10"]) if phase == "gunnery" else ("a10", [])
        match = battle(f"{name} {start}, {target} a{10 - distance}", phase=phase, first=seat, dice=[5] * 12)
        play(match, *orders)
        if orders:
            assert ship(match, name).evasion == speed
        elif match.ask.prompt.name == "torpedo" and match.seat == seat:
            play(match, f"activate {name}")
        return damages(play(match, f"fire {target}"))[0] if match.ask.prompt.name == "target" else 0

    assert [broadside(distance, "gunnery") for distance in range(1, 7)] == guns
    assert [broadside(distance, "torpedo") for distance in range(1, 7)] == torpedoes
    assert CONTENT.ships[name].durability == durability


def test_the_rulebooks_example():
    match = battle("warspite c8, prinz-eugen d6 evasion=2 damage=2", dice=[1, 4, 2, 3, 5, 6, 2])
    play(match, "stay", "fire prinz-eugen", "pass")
    assert salvos(match) == [("main-15in", 2, 2, 1), ("secondary-6in", 3, 4, 1)]
    assert told(match, "damaged") == [
        {"ship": "prinz-eugen", "damage": 15, "dice": [6, 2], "row": "damage-16", "tokens": ["medium"]}
    ]
    assert match.view(None)["ships"]["prinz-eugen"]["tokens"] == ["heavy"]


@pytest.mark.parametrize("side", ["royal", "german"])
def test_each_navy_is_complete_and_its_preset_fleet_can_use_bauxite(side):
    navy = CONTENT.navies[side]
    assert len(navy) >= 7 and {card.hull for card in navy} >= {
        "battleship",
        "cruiser",
        "destroyer",
        "carrier",
    }
    assert all(card.skills and "gunnery" in card.batteries and 1 <= card.speed <= 3 for card in navy)
    assert all(weapon.shots >= 4 for card in navy for weapon in card.weapons)
    assert any("air" in card.batteries and card.has_fighter for card in navy[:4])


def test_every_effect_is_on_a_ship():
    assert sorted(skill.effect for skill in CONTENT.skills.values()) == sorted(EFFECTS)


@pytest.mark.parametrize("effect", EFFECTS)
def test_an_effect_reads_the_columns_that_it_is_said_to_and_that_its_help_names(effect):
    for column, numbers in {"amount": (6, 2), "reach": (4, 3)}.items():
        reads = repr(spell_out(effect, *numbers)) != repr(spell_out(effect, 4, 2))
        assert reads == (effect in READERS[column]) == (f"`{column}`" in EFFECTS[effect])


def test_the_supply_deck():
    assert Counter(CONTENT.supplies) == {"fuel": 8, "ammunition": 10, "steel": 8, "bauxite": 6}


def test_the_damage_table_is_never_milder_for_more_damage_or_a_higher_roll():
    worths = [[worth_of(tokens) for tokens in row.results] for row in CONTENT.damage_table]
    assert all(a <= b for line in (*worths, *zip(*worths, strict=True)) for a, b in pairwise(line))
    assert worths[-1][-1] <= 8


def test_card_texts_come_from_the_rows():
    t = Translator(GAME, "en", strict=True)
    assert t.describe("z23") == (
        "Destroyer, speed 3, durability 1. 15 cm guns: power 5, 4 shots, ranges 1/2/3. "
        "G7a torpedoes: power 7, 4 shots, ranges 1/2/3. Smoke Generator: Twice a game, when a friendly "
        "ship within 2 is attacked, if you wish, it has 1 more evasion this round."
    )


@pytest.mark.parametrize(
    ("file", "change", "message"),
    [
        ("ships.csv", {"weapons": ["bigg"]}, "'bigg' is not known.*big"),
        ("ships.csv", {"weapons": ["big"] * 7}, "at most 6 weapons"),
        ("weapons.csv", {"medium": 2}, "column medium: it must be beyond short range, 2"),
        ("weapons.csv", {"short": None, "medium": None, "long": None}, "at least one range"),
        ("weapons.csv", {"power": 0}, "only a fighter"),
        ("supplies.csv", {"id": "rum"}, "rum"),
        ("skills.csv", {"id": "big"}, "already an id in weapons.csv"),
        ("ships.csv", {"id": "night"}, "already a word of the rules"),
        ("skills.csv", {"effect": "ram", "reach": 1}, "column amount: ram needs a number"),
        ("skills.csv", {"effect": "armour", "amount": 1, "uses": 1}, "column uses: armour is always at work"),
    ],
)
def test_a_bad_row_is_refused_with_its_place(file, change, message):
    rows = drill_rows()
    rows["skills.csv"] = [{"id": "knack", "ship": "r-gun", "effect": "luck"}]
    rows[file][0] |= change
    with pytest.raises(kibitz.ContentError, match=f"{file}.*{message}"):
        from_rows(GAME, rows)


@pytest.mark.parametrize(
    ("file", "kept", "message"),
    [
        ("ships.csv", 7, "german side has no ship"),
        ("damage.csv", 7, "needs 8 rows"),
        ("supplies.csv", 1, "at least 8"),
    ],
)
def test_too_few_rows_are_refused(file, kept, message):
    rows = drill_rows()
    del rows[file][kept:]
    with pytest.raises(kibitz.ContentError, match=message):
        from_rows(GAME, rows)


def test_a_fleet_cannot_be_larger_than_its_navy():
    rows = drill_rows()
    del rows["ships.csv"][9:]
    with pytest.raises(kibitz.BadSetup, match="german_ships cannot be 4; the content has 2"):
        kibitz.start("pocket-war", content=from_rows(GAME, rows))
