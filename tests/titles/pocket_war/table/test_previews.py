"""What the table promises is what the rules then do."""

import re
from html import unescape
from math import sqrt
from random import Random

import pytest

import kibitz
from kibitz.table import Scene, render
from kibitz.testing import play
from kibitz.text import Translator
from kibitz.titles.pocket_war import GAME
from kibitz.titles.pocket_war.table.forecasts import figures_of
from kibitz.titles.pocket_war.table.orders import Orders
from tests.titles.pocket_war.helpers import battle, damages, ship

SEVEN = {"royal_ships": 7, "german_ships": 7}


def orders(match):
    return Orders(Scene(match, match.seat, Translator(GAME, "en", match.content), ["A", "B"]))


def spots(match):
    return [(plan.ship.id, spot) for plan in orders(match).plans.values() for spot in plan.spots]


def words(match, region="board", seat=0):
    return " ".join(unescape(re.sub("<[^>]*>", " ", render(match, seat)[region])).split())


def clicked(match, click):
    world = match.fork()
    world.choose_all(click.keys)
    if click.afterwards:
        world.choose(click.afterwards)
    return world


def assert_attack_is_as_forecast(world, seen):
    """Flak is the only thing that is rolled before the attack's own dice."""
    attack = world.view(None)["attack"]
    assert (attack["ship"], attack["target"]) == (seen.ship, seen.target)
    assert seen.flak_to_come or not attack["flak"]
    thinned = tuple(salvo._replace(dice=max(0, salvo.dice - attack["flak"])) for salvo in seen.aim.salvos)
    assert figures_of(attack) == seen.aim._replace(flak=attack["flak"], salvos=thinned)


@pytest.mark.parametrize(
    "settings",
    [SEVEN | {"night": True}, SEVEN | {"fuel_evasion": True, "turning": False, "supply_limit": "per-round"}],
)
def test_every_square_and_target_gives_what_it_showed(settings):
    match = kibitz.start("pocket-war", seed=2, settings=settings)
    bot, rng, checked = kibitz.bot("normal", seed=2), Random(2), set()
    while not match.over and match.state.round < 4:
        offered = spots(match)
        for name, spot in rng.sample(offered, min(5, len(offered))):
            world = clicked(match, spot.click)
            checked.add(spot.kind)
            if spot.kind == "shot":
                assert_attack_is_as_forecast(world, spot.forecasts[0])
            elif spot.kind in ("berth", "course", "fuel", "stay"):
                assert ship(world, name).square == spot.square
                firing = world.state.acting == name and world.ask.prompt.name == "target"
                targets = [option[1] for option in world.options if firing and option[0] == "fire"]
                assert [seen.target for seen in spot.forecasts] == targets
                for seen in spot.forecasts:
                    assert_attack_is_as_forecast(play(world.fork(), f"fire {seen.target}"), seen)
        match.choose(bot.choose(match))
    assert checked >= {"berth", "course", "fuel", "stay", "shot"}


@pytest.mark.parametrize(
    ("fleets", "phase"),
    [
        ("warspite d8, hood d9, bismarck d4 damage=9 evasion=1", "gunnery"),
        ("belfast d7, graf-spee d4 damage=4 evasion=2", "night"),
        ("ark-royal d8, z10 d1 damage=2", "air"),
    ],
)
def test_the_odds_are_those_of_the_dice(fleets, phase):
    match, tries = battle(fleets, phase=phase, night=True), 500
    spot = next(spot for _, spot in spots(match) if spot.kind == "shot")
    (seen,), dealt, withdrawn = spot.forecasts, [], 0
    for seed in range(tries):
        world = match.imagine(0, seed)
        world.choose_all(spot.click.keys)
        dealt.append(world.state.attack.damage or 0)
        withdrawn += not ship(world, seen.target).square
    mean = sum(dealt) / tries
    error = sqrt(sum((each - mean) ** 2 for each in dealt)) / tries
    assert seen.damage == pytest.approx(mean, abs=0.5 + 3 * error)
    assert int(seen.hit) == pytest.approx(100 * sum(map(bool, dealt)) / tries, abs=6)
    assert int(seen.finish) == pytest.approx(100 * withdrawn / tries, abs=6)


@pytest.mark.parametrize(
    ("fleets", "how", "keys", "promise"),
    [
        ("warspite d8, scharnhorst d4", {}, ["stay"], [5]),
        ("belfast d7, scharnhorst d4", {"phase": "night"}, ["stay"], [10]),
        ("belfast d7, scharnhorst d4", {"phase": "night", "night_doubles": "power"}, ["stay"], [5]),
        ("ark-royal d8, scharnhorst d4", {"phase": "air"}, ["strike ark-royal", "forgo bauxite"], [2]),
        ("r-deck d8, g-gun d4", {"phase": "air"}, ["strike r-deck", "forgo bauxite"], [2, 3]),
    ],
)
def test_ammunition_gives_what_it_promises(fleets, how, keys, promise):
    def asked(dice):
        match = battle(fleets, hands=("ammunition", ""), dice=dice, night=True, **how)
        return play(match, *keys, f"fire {fleets.split()[-2]}")

    assert f"deal {' to '.join(map(str, promise))} more damage" in words(asked([1]), "prompt")
    for sixes in (1, 2):
        dice = [1] + [6] * sixes + [1] * 12
        spent, kept = (damages(play(asked(dice), f"{verb} ammunition"))[0] for verb in ("spend", "forgo"))
        assert spent - kept in promise


def test_holding_steady_promises_double_at_night():
    match = battle("belfast d7, scharnhorst d4", phase="night", night=True)
    assert "deals 10 more. Her evasion will be 0." in words(match)


def test_each_modifier_is_named():
    match = play(battle("warspite d8, hood d9, bismarck d4 evasion=1"), "activate warspite", "stay")
    assert "Evasion 1 · Steady +5 · Pride of the Fleet +4 · Turtleback Armour −3" in words(match)


@pytest.mark.parametrize(("change", "left"), [("2 less", 1), ("1 more", 4)])
def test_evasion_is_what_the_effects_leave(change, left):
    cards = {"warspite": f"when she holds steady: each enemy has {change} evasion this round"}
    match = play(battle("warspite d8, z10 d4 evasion=3", cards=cards), "stay")
    assert set(re.findall(r"Evasion (\d)", words(match))) == {str(left)}
    assert f"she has {change} evasion until round 3" in words(match)
    assert f"Evasion {left}" in GAME.sketch(match.view(0), Translator(GAME, "en", match.content))
    (spot,) = [spot for _, spot in spots(match)]
    assert spot.forecasts[0].aim.salvos[0].dice == 4 - left


def test_a_miss_does_not_call_a_damaged_ship_unharmed():
    match = play(battle("warspite d8, scharnhorst d4 damage=3", dice=[1] * 8), "stay", "fire scharnhorst")
    assert "Scharnhorst takes no damage." in words(match, "log")


def test_a_rams_report_has_both_ships():
    match = battle("warspite a10 acted, glowworm d5, scharnhorst d4", dice=[2, 1])
    play(match, "stay", "hold-fire", "use ramming-speed scharnhorst")
    assert "Glowworm → Scharnhorst Ramming Speed Scharnhorst: row 26–30 heavy Glowworm: row 11–15" in words(
        match
    )


@pytest.mark.parametrize(
    ("victory", "goal"), [("flagship", "their flagship"), ("annihilation", "all their ships")]
)
def test_the_table_gives_the_goal(victory, goal):
    match = battle("warspite d8, z23 d4", victory=victory)
    assert f"Goal: {goal}" in words(match)


def test_giving_up_a_free_attack_or_risking_the_game_asks_first():
    def warnings(match):
        return "".join(re.findall("data-warnings='([^']*)'", render(match, 0)["prompt"]))

    assert "Warspite could attack Z23 at no cost" in warnings(play(battle("warspite d8, z23 d4"), "stay"))
    assert not warnings(play(battle("warspite d8, z23 d4 evasion=4"), "stay"))
    for fleets, fatal in [("glowworm d5", True), ("warspite a10 acted, glowworm d5", False)]:
        match = play(battle(f"{fleets}, scharnhorst d4"), "stay", "hold-fire")
        assert match.ask.prompt.name == "ram" and ("without her you lose" in warnings(match)) == fatal
