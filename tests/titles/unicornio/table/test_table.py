"""The table in a browser, and in a terminal."""

import re

import pytest

import kibitz
from kibitz.content import load
from kibitz.table import render
from kibitz.table.sitting import Sitting
from kibitz.testing import play, play_out
from kibitz.text import Translator
from kibitz.titles.unicornio import GAME
from tests.browser import *  # noqa: F403
from tests.browser import PHONE
from tests.titles.unicornio.helpers import changed, table, turn, worth


def test_a_whole_game_by_clicking(visitor):
    visitor.sit("unicornio", players=3, settings={"awesomic": True, "target": 800}, lang="es")
    assert visitor.play_to_the_end() > 0
    assert "Ada" in visitor.page.inner_text(".kb-standings")
    visitor.check_accessibility()


def test_an_attack_takes_two_clicks_and_shows_its_damage_first(visitor):
    match = table(
        {"hand": "layoff garage"},
        {"cards": "rockstar foosball intern nap-pods uncle octopus"},
        {"cards": "hacker"},
    )
    visitor.show(match)
    assert not visitor.page.locator(".aim:visible").count()
    visitor.page.click("[data-select='play:layoff']")
    assert visitor.page.locator(".aim:visible").all_inner_texts() == ["−130", "−60"]
    visitor.page.click(".aim:visible >> nth=1")
    visitor.ready()
    assert visitor.sent == [["play layoff", "target 2 hacker"]]
    assert worth(turn(match))[2] == 0


@pytest.mark.parametrize(
    ("mine", "steps", "face", "reason"),
    [
        ({"hand": "layoff"}, [], "layoff", "nothing to work on"),
        ({"hand": "ghosting"}, [], "ghosting", "No rival is playing"),
        ({"hand": "bridge-round", "deck": 1}, [], "bridge-round", "burns 2 cards"),
        ({"hand": "garage uncle"}, ["play garage"], "uncle", "Only a lightning card"),
        ({"ceo": "agile-shaman"}, ["power"], "agile-shaman", "done enough"),
    ],
)
def test_what_cannot_be_played_says_why(mine, steps, face, reason):
    corner = render(play(table(mine), *steps), 0)["board"].partition('class="corner')[2]
    card = re.search(f'<[^<]*data-zoom="{face}"[^>]*>', corner)[0]
    assert reason in re.search('data-why="(.*?)"', card)[1]


def test_searching_and_redirecting_are_done_on_the_table(visitor):
    match = table(
        {"hand": "hackathon my-machine", "cards": "uncle", "top": "rockstar hacker"}, {"hand": "layoff"}
    )
    visitor.show(turn(match, "play hackathon"))
    assert visitor.page.locator(".idle[data-option='pick hacker']").is_visible()
    visitor.page.click("[data-dialog=pick] [data-option='pick rockstar']")
    visitor.ready()
    turn(match, "play layoff", "target 0 rockstar", "play my-machine", "target 1 layoff")
    visitor.update()
    visitor.page.click(".asset [data-option='target 0 uncle']")
    visitor.ready()
    assert worth(turn(match))[0] == 200


def test_every_card_of_a_large_hand_can_be_clicked(visitor):
    held = "cloud coffee-machine crypto-bro foosball garage intern monolith octopus patent rockstar sysadmin"
    for face, neighbour in (("intern", "garage"), ("sysadmin", "rockstar"), ("cloud", "coffee-machine")):
        visitor.show(table({"hand": held + " uncle spreadsheet nap-pods blockchain ai-sticker"}))
        visitor.page.hover(f"[data-option='play {neighbour}']", position={"x": 8, "y": 60})
        visitor.click_option(f"play {face}")
        assert visitor.sent[-1] == [f"play {face}"]


CROWD = {"cards": "rockstar foosball intern uncle octopus garage patent cloud"}


def test_six_players_in_mid_game_fit_every_screen(visitor):
    match = play_out(kibitz.start("unicornio", 6, 3, {"awesomic": True}), "normal", steps=500)
    while match.ask.prompt.name != "action":
        play_out(match, "normal", steps=1)
    visitor.check_sizes(match, match.seat)
    visitor.check_accessibility()


def test_an_answer_to_an_answer_fits_the_small_screens(visitor):
    hands = ["layoff", "my-machine", "cease-and-desist ghosting monolith hacker", "", "", ""]
    match = table(*[CROWD | {"hand": hand} for hand in hands], target=2000)
    play(match, "play layoff", "target 1 intern", "play my-machine", "target 0 layoff")
    visitor.check_sizes(match, 2, "es", sizes=["laptop", "phone", "sideways"])


def test_a_phone_shows_six_startups_at_a_glance_and_a_readable_hand(visitors):
    phone = visitors(size=PHONE, touch=True)
    phone.show(table(CROWD | {"hand": "layoff spreadsheet crypto-bro"}, *[CROWD] * 5), lang="es")
    last, corner = (phone.page.locator(part).bounding_box() for part in (".startup.mine", ".corner"))
    assert phone.overflow() == (0, 0) and last["y"] + last["height"] <= corner["y"]
    assert corner["y"] + corner["height"] <= phone.page.locator(".kb-bar").bounding_box()["y"] + 1
    assert phone.page.eval_on_selector(".assets", "row => row.scrollWidth <= row.clientWidth")
    sizes = "all => all.filter(e => e.offsetWidth).map(e => parseFloat(getComputedStyle(e).fontSize))"
    assert min(phone.page.eval_on_selector_all(".hand :is(.card-name b, p)", sizes)) >= 12
    phone.page.tap("[data-select='play:layoff']")
    widths = phone.page.eval_on_selector_all(".aim.kb-when", "all => all.map(e => e.offsetWidth)")
    assert min(widths) >= 40


def test_a_card_on_the_stage_shows_its_long_rules_whole(visitor):
    match = table(
        {"ceo": "uncle", "hand": "due-diligence"},
        {"ceo": "uncle", "hand": "garage"},
        content=load(GAME, edition="second"),
    )
    visitor.show(play(match, "play due-diligence"), lang="es")
    hidden = visitor.page.eval_on_selector(".turn-up .card-text", "e => e.scrollHeight - e.clientHeight")
    assert hidden == 0


def test_an_ability_for_once_a_turn_is_used_by_clicking_its_card(visitor):
    content = changed(
        garage={"ability": "once a turn: draw 1"},
        monolith={"ability": "once a turn: draw 2\nonce a game: fire a rival's worker", "effect": None},
    )
    match = table({"cards": "garage monolith"}, {"cards": "uncle hacker"}, content=content)
    visitor.show(match)
    assert not visitor.page.locator(".kb-choices [data-option^=use]").count()
    visitor.page.click("[data-piece='card-0-garage']")
    visitor.ready()
    visitor.page.click("[data-piece='card-0-monolith']")
    visitor.page.click(".abilities :text('Once a game')")
    visitor.page.click("[data-piece='card-1-hacker'] .aim")
    visitor.ready()
    assert visitor.sent == [["use garage 1"], ["use monolith 2", "target 1 hacker"]]


def test_only_the_copy_that_has_just_arrived_is_marked():
    board = render(turn(table({"hand": "garage", "cards": "garage"}), "play garage"), 0)["board"]
    assert board.count("last-move") == 1 and board.index("card-0-garage") < board.index("last-move")


def test_a_lasting_effect_lies_in_its_victims_startup():
    content = changed(layoff={"effect": None, "ability": "a rival is worth 100 less until your next turn"})
    match = turn(table({"hand": "layoff"}, {"cards": "uncle"}, content=content), "play layoff", "target 1")
    slide = render(match, 0)["board"].split("</section>")[0]
    assert 'data-tip="Fired by Voice Note: Player 2 is worth 100 less' in slide and "effect-layoff" in slide


def test_a_window_brings_the_lightning_card_into_sight_on_a_phone(visitors):
    phone = visitors(size=PHONE, touch=True)
    match = table(
        {"hand": "layoff"},
        {"hand": "blockchain cloud garage intern patent cease-and-desist", "cards": "hacker"},
    )
    phone.show(match, 1)
    phone.page.eval_on_selector(".hand", "hand => hand.scrollTo(999, 0)")
    play(match, "play layoff", "target 1 hacker")
    phone.update()
    assert 0 < phone.page.locator("[data-option='play cease-and-desist']").bounding_box()["x"] < 100


def test_the_prompt_tells_of_an_empty_deck_and_of_a_rival_at_the_goal():
    assert "Your deck is empty" in render(table({"hand": "garage", "deck": 0}), 0)["prompt"]
    match = table({"cards": "rockstar cloud monolith uncle"}, {"hand": "cease-and-desist"}, target=500)
    play(match, "draw")
    assert "Player 1 has reached the goal!" in render(match, 1)["prompt"]
    assert "Player 1 has reached the goal!" in render(match, None, "en", Sitting(anyone_reacts=[1]))["prompt"]
    assert "goal" not in render(play(table({}, {"hand": "garage"}), "draw"), 0)["prompt"]


def test_the_prompt_speaks_to_a_player_of_their_own_card_turn_and_goal():
    match = table(
        {"cards": "rockstar cloud monolith", "hand": "uncle ghosting"}, {"hand": "ghosting"}, target=500
    )
    assert (
        "You play Know-It-All Uncle. Player 2 may answer." in render(play(match, "play uncle"), 0)["prompt"]
    )
    assert "Player 1 plays Know-It-All Uncle." in render(match, None)["prompt"]
    match.choose("pass")
    assert "You play Know-It-All Uncle. Add lightning" in render(match, 0)["prompt"]
    match.choose("pass")
    assert "The turn is ending, and you have reached the goal! Player 2" in render(match, 0)["prompt"]
    match.choose("pass")
    assert "¡Se acaba el turno y has llegado a la meta! ¿Un último" in render(match, 0, "es")["prompt"]


def test_the_terminal_shows_startups_the_announced_card_and_only_ones_own_hand():
    match = table({"hand": "layoff coffee-machine"}, {"hand": "ghosting", "cards": "uncle"})
    sketch = GAME.sketch(
        play(match, "play layoff", "target 1 uncle").view(1), Translator(GAME, "en", match.content)
    )
    assert "130/1000" in sketch and "Know-It-All Uncle (Bisnes 130)" in sketch
    assert "Fired by Voice Note: Fire a rival’s worker. → Player 2, Know-It-All Uncle" in sketch
    assert "Ghosted (Lightning)" in sketch and "Coffee" not in sketch


def test_a_shared_screen_says_what_a_window_is_about():
    match = play(table({"hand": "bridge-round"}, {"hand": "uncle"}), "play bridge-round")
    prompt = render(match, None, sitting=Sitting(shared=(0, 1), anyone_reacts=(0, 1)))["prompt"]
    assert "plays Bridge Round. Does anyone react?" in prompt
