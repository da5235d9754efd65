"""The naval chart, in a browser."""

import json
import random

import pytest

import kibitz
from kibitz.table import Scene, render
from kibitz.table.display import Display
from kibitz.testing import play, play_out
from kibitz.text import Translator
from kibitz.titles.pocket_war import GAME
from kibitz.titles.pocket_war.table.orders import Orders
from kibitz.titles.pocket_war.table.text_fit import name_lines
from tests.browser import *  # noqa: F403
from tests.browser import PHONE, SIZES
from tests.titles.pocket_war.helpers import battle

SEVEN = {"royal_ships": 7, "german_ships": 7}


def counter(visitor, name):
    return visitor.page.locator(f".counter[data-piece={name}] .handle")


def spot(visitor, ship, square):
    return visitor.page.locator(f".spot[data-point='spot:{ship}:{square}']")


def report(visitor):
    return " ".join(visitor.page.locator(".report .sheet >> visible=true").last.inner_text().split())


def test_a_whole_game_by_clicking(visitor):
    visitor.sit("pocket-war", settings={"royal_ships": 2, "german_ships": 4}, bots="normal")
    rng = random.Random(1)
    clicks = visitor.play_to_the_end(
        lambda keys: rng.choice([key for key in keys if key != "hold-fire"] or keys)
    )
    assert clicks > 10
    assert "drove off the enemy flagship" in visitor.page.inner_text(".kb-prompt")


def test_selecting_a_ship_shows_her_squares_and_whom_she_could_fire_at(visitor):
    match = battle("warspite d9, glowworm a10, prinz-eugen d3 evasion=2", dice=[5, 1, 4])
    visitor.show(match)
    assert not visitor.page.locator(".spot >> visible=true").count()
    counter(visitor, "warspite").click()
    assert visitor.page.locator(".spot.course >> visible=true").count() == 4
    spot(visitor, "warspite", "d8").hover()
    # Two dice on 5 or more, for 7 each.
    assert "Prinz Eugen: 2 dice on 5+, about 5 damage" in report(visitor)
    assert visitor.page.locator(".preview.kb-peek use").get_attribute("href") == "#rings-gunnery-warspite"
    spot(visitor, "warspite", "d8").click()
    visitor.ready()
    counter(visitor, "warspite").hover(force=True)
    assert visitor.page.is_visible(".own-rings.standing")
    spot(visitor, "warspite", "d3").hover()
    assert "About 5 damage 56% to hit" in report(visitor)
    spot(visitor, "warspite", "d3").click()
    visitor.ready()
    assert visitor.sent == [["activate warspite", "move d8"], ["fire prinz-eugen"]]
    assert "1×7 Evasion 2 7 damage Prinz Eugen: row 6–10" in report(visitor)
    assert visitor.page.locator(".report .die").count() == 3
    assert visitor.page.inner_text(".results [aria-current] .damage-token") == "light"


def test_on_a_phone_the_first_tap_shows_the_odds_and_the_second_fires(visitors):
    visitor = visitors(size=PHONE, touch=True)
    visitor.show(battle("warspite d8, belfast a10, scharnhorst d4", dice=[1] * 4))
    counter(visitor, "warspite").tap()
    target = spot(visitor, "warspite", "d4")
    assert min(target.bounding_box()["width"], target.bounding_box()["height"]) >= 40
    target.tap()
    assert "About 24 damage" in report(visitor) and not visitor.sent
    target.tap()
    visitor.ready()
    assert visitor.sent == [["activate warspite", "stay", "fire scharnhorst"]]


def test_on_a_phone_a_counter_shows_its_weapons(visitors):
    visitor = visitors(size=PHONE)
    visitor.show(battle("warspite d8, belfast a10, scharnhorst d4"))
    counter(visitor, "scharnhorst").hover()
    assert "Scharnhorst Speed 2 4×6 2/3/5" in report(visitor)


def test_a_card_is_chosen_and_then_aimed_on_the_chart(visitor):
    cards = {"hood": "once a game: a friend within 2 has 2 more evasion this round"}
    visitor.show(battle("hood d8, exeter d7, z23 d1", cards=cards))
    counter(visitor, "hood").click()
    visitor.page.click("[data-select='skill:card-hood']")
    visitor.page.click(".spot.aim")
    visitor.ready()
    assert visitor.sent == [["activate hood", "use card-hood exeter"]]


def test_a_move_a_salvo_its_dice_and_the_damage_play_in_order():
    match, display = battle("hood d10, scharnhorst d4, z10 d9"), Display()
    display.frame(match, 1)
    events = display.frame(play(match, "move c9"), 1)["events"]
    assert [list(cue["path"]) for cue in events[0]["beats"][0] if cue["cue"] == "move"] == [
        ["at-c10", "at-c9"]
    ]
    match = battle("hood d9, scharnhorst d4", dice=[6, 1, 1, 1, 2])
    display = Display()
    display.frame(match, 1)
    events = display.frame(play(match, "stay", "fire scharnhorst"), 1)["events"]
    cues = [cue for event in events[1:4] for beat in event["beats"] for cue in beat]
    shown = [
        cue.get("text") or cue.get("values") or cue["to"]
        for cue in cues
        if cue["cue"] in ("shot", "roll", "float")
    ]
    assert json.loads(json.dumps(shown)) == [
        "scharnhorst",
        [6, 1, 1, 1],
        "1 hit",
        "12 damage",
        [2],
        "+ light",
    ]


def test_each_player_has_their_own_side_at_the_bottom(visitor):
    for seat, (own, other) in enumerate([("warspite", "z23"), ("z23", "warspite")]):
        visitor.show(battle("warspite a10, z23 a1"), seat)
        assert counter(visitor, own).bounding_box()["y"] > counter(visitor, other).bounding_box()["y"]


def test_seven_ships_a_side_fit_every_screen_and_pass_axe(visitor):
    match = play_out(kibitz.start("pocket-war", seed=3, settings=SEVEN), "normal", steps=250)
    bot = kibitz.bot("normal", seed=3)
    while match.ask.prompt.name != "target":
        match.choose(bot.choose(match))
    visitor.check_sizes(match, match.seat)
    visitor.show(match, match.seat, "ja")
    visitor.check_accessibility()


@pytest.mark.browser
def test_a_whole_navy_is_in_sight_to_pick_from_and_a_phone_shows_both_goals(visitor):
    visitor.page.set_viewport_size(SIZES["laptop"])
    visitor.show(kibitz.start("pocket-war", seed=1, edition="second"))
    assert visitor.page.eval_on_selector(".near ul", "list => list.scrollHeight <= list.clientHeight")
    visitor.page.set_viewport_size(SIZES["phone"])
    visitor.show(kibitz.start("pocket-war", seed=1, edition="channel-dash"))
    assert visitor.page.locator(".goal >> visible=true").count() == 2


@pytest.mark.parametrize(
    "settings", [{"night": True, "fleets": "pick"}, SEVEN | {"air_strikes": "per-carrier"}]
)
def test_every_click_on_the_chart_is_legal_and_every_move_and_target_has_one(settings):
    match, bot, t = (
        kibitz.start("pocket-war", seed=5, settings=settings),
        kibitz.bot("easy", seed=5),
        Translator(GAME),
    )
    while not match.over and match.state.round < 4:
        orders = Orders(Scene(match, match.seat, t, ["A", "B"]))
        clicks = [*orders.ships.values(), *orders.cards.values()]
        for plan in orders.plans.values():
            clicks += [*plan.cards.values(), *[each.click for each in plan.spots]]
        unplaced = {option[0] for option in set(match.options) - {click.keys[0] for click in clicks}}
        assert unplaced <= {"pass", "forgo", "hold-fire", "go", "use"}
        for click in clicks[::3]:
            match.fork().choose_all(click.keys)
        match.choose(bot.choose(match))


def test_what_cannot_be_played_says_why():
    match = play(battle("warspite d8, z23 d4, bismarck d1", hands=("steel", "")), "stay")
    page = "".join(render(match, 0, "en").values())
    assert "The distance is 7, which is not one of the ranges of Warspite." in page
    assert "Not now. As your ship takes tokens" in page


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("Scharnhorst", ("Scharnhorst",)),
        ("Graf Zeppelin", ("Graf", "Zeppelin")),
        ("アーク・ロイヤル", ("アーク", "ロイヤル")),
        ("ビスマルク", ("ビスマルク",)),
        ("グローウォーム", ("グロー", "ウォーム")),
        ("シャルンホルスト", ("シャルン", "ホルスト")),
    ],
)
def test_a_name_on_a_counter_breaks_between_words_or_syllables(name, lines):
    assert name_lines(name) == lines


@pytest.mark.parametrize(
    ("fleets", "keys", "words"),
    [
        ("warspite d8, z23 d4", ["activate warspite"], "Move Warspite up to 1 square, or hold her steady."),
        ("warspite d8, z23 d4", ["stay", "fire z23", "pass"], "could not miss. To do so, click the card."),
        (
            "warspite d8, z23 d4",
            ["stay", "fire z23"],
            "it has 1 more evasion this round. Uses left: 2.",
        ),
        (
            "warspite d8, prinz-eugen d4",
            ["stay", "fire prinz-eugen", "forgo ammunition"],
            "Damage to Prinz Eugen: heavy",
        ),
    ],
)
def test_a_prompt_says_how_to_answer_and_what_is_at_stake(fleets, keys, words):
    match = play(battle(fleets, hands=("ammunition", ""), dice=[5] * 8), *keys)
    assert words in render(match, match.seat, "en")["prompt"]


def test_a_ship_with_a_card_and_no_target_is_not_asked_for_one():
    match = play(battle("hood d10, z23 d1", cards={"hood": "once a game: move her 2"}), "stay")
    assert "Hood has no enemy in range." in render(match, match.seat, "en")["prompt"]


def test_a_carrier_chosen_for_a_strike_shows_no_gun_rings():
    board = render(battle("ark-royal d8, z23 d4", phase="air"), 0, "en")["board"]
    assert 'data-select="ship:ark-royal"' in board and 'data-peek="ship:ark-royal"' not in board


def test_a_move_with_fuel_is_one_gesture_and_a_phone_shows_its_odds_under_the_chart(visitors):
    visitor = visitors(size=PHONE, touch=True)
    visitor.show(battle("warspite d9, glowworm a10, prinz-eugen d3", hands=("fuel", "")))
    counter(visitor, "warspite").tap()
    spot(visitor, "warspite", "d7").tap()
    assert "Prinz Eugen: 4 dice on 4+" in report(visitor)
    spot(visitor, "warspite", "d7").tap()
    visitor.page.wait_for_selector("#kb-table[data-step='2']")
    assert visitor.sent == [["activate warspite", "spend fuel"], ["move d7"]]


def test_a_double_click_on_a_ship_only_selects_her(visitor):
    visitor.show(battle("warspite d9, glowworm a10, prinz-eugen d3"))
    box = counter(visitor, "warspite").bounding_box()
    visitor.page.mouse.dblclick(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    visitor.update()
    assert spot(visitor, "warspite", "d9").is_visible() and not visitor.sent


def test_a_first_tap_on_a_ship_in_port_tells_of_her_and_the_second_picks_her(visitors):
    visitor = visitors(size=PHONE, touch=True)
    visitor.show(kibitz.start("pocket-war", seed=1, settings={"fleets": "pick"}))
    visitor.page.tap("[data-option='pick hood']")
    assert "Pride of the Fleet" in visitor.page.inner_text("#kb-tip") and not visitor.sent
    visitor.page.tap("[data-option='pick hood']")
    visitor.ready()
    assert visitor.sent == [["pick hood"]]


def long_report():
    fleets = "warspite d5, hood c5, belfast e4, bismarck d3 evasion=1"
    match = battle(fleets, phase="night", night=True, hands=("ammunition", "steel"), dice=[4] * 9)
    return play(match, "activate warspite", "stay", "fire bismarck", "spend ammunition")


def test_on_a_phone_a_long_report_is_shown_whole(visitor):
    visitor.show(long_report())
    measure = "sheet => [sheet.scrollHeight, sheet.clientHeight]"
    for size in ("phone", "sideways"):
        visitor.resize(size)
        needed, given = visitor.page.eval_on_selector(".report .sheet", measure)
        assert 46 < needed <= given
        assert visitor.flaws() == []


def test_a_chart_that_a_hint_has_made_small_still_shows_the_ships_names(visitors):
    visitor = visitors(size=PHONE | {"height": 560})
    match = battle("warspite d9, glowworm a10, prinz-eugen d3")
    visitor.show(play(match, "activate glowworm", "move a8"), match.seat)
    assert visitor.page.locator(".counter").first.bounding_box()["width"] < 34
    stance = visitor.page.locator(".counter:has(.stance)").first
    badge, name = (stance.locator(part).bounding_box() for part in (".stance", ".name.short"))
    assert badge["y"] + badge["height"] <= name["y"]
