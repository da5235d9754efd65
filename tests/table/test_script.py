"""The page's script, as a player meets it."""

import pytest
from PIL import Image

import kibitz
from kibitz.table.sitting import Player, Review, Said, Sitting
from kibitz.testing import play
from tests.browser import *  # noqa: F403
from tests.browser import PHONE
from tests.sample import GAME as MAGPIES
from tests.table.helpers import ferry, redesigned

OPEN = "[data-dialog]:popover-open"


@pytest.fixture
def page(visitor):
    visitor.show(ferry())
    return visitor.page


def test_selecting_reveals_pointing_marks_and_a_route_is_sent_as_one(visitor, page):
    assert not page.is_visible("#to-4")
    page.click("#boat-0")
    page.hover("#to-4")
    assert [page.is_visible(f"#wake-{to}") for to in (3, 4)] == [False, True]
    assert page.is_visible("#goal.marked")
    assert page.inner_text("#kb-tip") == "Strokes: 4"
    page.dblclick("#to-2")
    visitor.ready()
    assert visitor.sent == [["row b1", "row c1"]]
    page.hover("#boat-1")
    assert page.inner_text("#kb-tip") == "Not yours"


def test_a_form_composes_a_payment_and_will_not_send_too_little(visitor, page):
    page.click("[data-opens=shop]")
    page.click(".kb-tick")
    assert page.inner_text(".kb-total") == "2" and page.is_disabled(".kb-form [type=submit]")
    page.click("[data-nudge='1']")
    visitor.check_accessibility()
    visitor.click_option("buy")
    assert visitor.sent == [["buy", "pay groat", "pay penny", "done"]]
    assert page.locator(".die").count() == 2 and not page.is_visible(OPEN)


def test_a_dialog_that_opens_by_itself_can_be_put_aside_and_leaves_the_prompt_free(visitor):
    visitor.show(play(ferry("crown"), "buy", "pay crown"))
    page = visitor.page
    assert not page.is_visible("[data-undoes]")
    visitor.update(can_undo=True)
    assert page.is_visible("[data-undoes]")
    page.keyboard.press("Escape")
    visitor.update()
    assert not page.is_visible(OPEN)
    page.click(".kb-reopen")
    assert page.inner_text(f"{OPEN} h2") == "Receipt"
    visitor.click_option("done")
    assert visitor.sent == [["done"]]


def test_the_keyboard_alone_plays(visitor, page):
    for key in ("ArrowRight", "Enter", "ArrowRight", "ArrowRight", "Space"):
        page.keyboard.press(key)
    visitor.ready()
    assert visitor.sent == [["row b1", "row c1"]]
    assert page.evaluate("document.activeElement.id") == "boat-0"
    page.keyboard.press("r")
    assert "Row as far as you like." in page.inner_text(OPEN)


def test_a_finger_sees_the_consequence_before_it_chooses(visitors):
    visitor = visitors(size=PHONE, touch=True)
    visitor.show(ferry())
    page = visitor.page
    page.tap("#boat-0")
    page.tap("#to-3")
    assert page.inner_text("#kb-tip") == "Strokes: 3\nTap again to choose." and visitor.sent == []
    page.tap("#to-3")
    visitor.ready()
    assert visitor.sent == [["row b1", "row c1", "row d1"]]
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
    buttons = [button.bounding_box() for button in page.locator(".button >> visible=true").all()]
    assert min(min(box["width"], box["height"]) for box in buttons) >= 40


def test_two_fingers_zoom_and_a_long_press_enlarges(visitors):
    visitor = visitors(size=PHONE, touch=True)
    visitor.show(ferry())
    page = visitor.page
    screen = page.context.new_cdp_session(page)

    def touch(kind, *points):
        fingers = [{"x": x, "y": y} for x, y in points]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})

    touch("Start", (180, 120), (220, 120))
    for spread in (40, 60, 80):
        touch("Move", (200 - spread, 120), (200 + spread, 120))
    touch("End")
    page.wait_for_function("() => document.querySelector('.kb-canvas').offsetWidth > 500")
    card = page.locator("[data-zoom=groat]").bounding_box()
    touch("Start", (card["x"] + 20, card["y"] + 20), (card["x"] + 40, card["y"] + 40))
    page.wait_for_timeout(700)
    touch("End")
    assert not page.is_visible("#kb-enlarged .card"), "a slow pinch is not a long press"
    touch("Start", (card["x"] + 20, card["y"] + 20))
    page.wait_for_selector("#kb-enlarged .card")
    touch("End")
    assert page.is_visible("#kb-enlarged .card")


def test_a_card_is_enlarged_and_the_board_zooms(visitor, page):
    page.click("[data-zoom=groat]")
    assert page.locator("#kb-enlarged .card").bounding_box()["width"] == pytest.approx(340, abs=1)
    page.keyboard.press("Escape")
    before = page.locator("#boat-0").bounding_box()["width"]
    page.click("[data-magnify='1.5']")
    visitor.update()
    assert page.locator("#boat-0").bounding_box()["width"] == pytest.approx(1.5 * before, abs=2)
    scrolled = page.eval_on_selector(".kb-scroller", "each => each.scrollLeft")
    page.mouse.move(600, 200)
    page.mouse.down()
    page.mouse.move(500, 200, steps=2)
    page.mouse.up()
    assert page.eval_on_selector(".kb-scroller", "each => each.scrollLeft") == pytest.approx(
        scrolled + 100, abs=2
    )


def test_a_piece_glides_from_where_it_was(visitors):
    visitor = visitors(motion=True)
    visitor.show(match := ferry())
    page = visitor.page
    where = "() => document.querySelector('#boat-0').getBoundingClientRect().x"
    start = page.evaluate(where)
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    play(match, "row b1", "buy", "pay groat", "pay penny", "done")
    visitor.update()
    assert page.evaluate(where) == pytest.approx(start, abs=1)
    assert page.is_visible(".dice.fresh") and page.locator(".kb-ghost").count() >= 1
    page.evaluate("document.getAnimations().forEach(each => each.finish())")
    assert page.evaluate(where) > start + 100


def test_the_title_the_hint_the_clock_and_chat(visitor, page):
    assert page.title() == "● Your turn · Ferry"
    people = [Player("Ada", seconds=3600.0 * 30), Player("Bo", connected=False)]
    visitor.update(hint=["pass", "buy"], players=people, online=True, chat=[Said("Bo", "<b>hi</b>", 1)])
    assert page.locator(".kb-hint [data-option]").all_inner_texts() == ["Pass", "Buy a coin"]
    assert page.inner_text(".kb-clock").startswith(("30:00", "29:5"))
    assert page.inner_text("#kb-chat") == "Bo <b>hi</b>"
    page.fill("#kb-say input", "hello")
    page.keyboard.press("Enter")
    page.click("[data-opens=kb-menu]")
    visitor.check_accessibility()
    page.click("[data-opens=kb-resign]")
    page.click("[data-send*=resign]")
    visitor.click_option("pass")
    assert [frame["do"] for frame in visitor.frames] == ["chat", "resign", "choose"]
    assert (page.title(), page.text_content("#kb-announcer")) == ("Ferry", "Waiting for Bo")


def test_a_hint_marks_the_way_to_the_option_that_is_pointed_at(visitor, page):
    page.mouse.move(0, 0)
    visitor.update(hint=["row b1", "buy"])
    assert page.is_visible("#boat-0.kb-hinted")
    page.hover(".kb-hint [data-option=buy]")
    assert page.is_visible("[data-opens=shop].kb-hinted") and not page.is_visible("#boat-0.kb-hinted")


def test_a_clock_that_is_set_to_the_same_time_again_starts_again(visitor, page):
    page.clock.install()
    visitor.update(players=[Player(seconds=600), Player()])
    page.clock.fast_forward(300_000)
    visitor.update()
    assert page.inner_text(".kb-clock").startswith(("10:", "9:"))


def test_a_phone_shows_every_player_and_new_chat_and_keeps_its_buttons_off_the_board(visitors):
    visitor = visitors(size=PHONE, touch=True)
    people = [Player("Maximiliana de la Torre", bot="easy"), Player("Bo")]
    visitor.show(ferry(), sitting=Sitting(players=people, spectators=3, online=True))
    page = visitor.page
    assert page.eval_on_selector(".kb-players", "strip => strip.scrollWidth - strip.clientWidth") == 0
    page.tap(".kb-player")
    assert page.inner_text("#kb-tip") == "Maximiliana de la Torre\nBot: Easy\nat a1"
    board, buttons = (page.locator(part).bounding_box() for part in (".kb-scroller", ".kb-magnifiers"))
    assert buttons["y"] >= board["y"] + board["height"]
    page.set_viewport_size(PHONE | {"height": 300})
    visitor.update(chat=[Said("Bo", "hello", 1)])
    assert page.inner_text("#kb-toast") == "Bo: hello"


def test_on_a_phone_a_hint_takes_the_guides_place_and_the_log_shows_that_it_has_the_chat(visitors):
    visitor = visitors(size=PHONE, guide=True)
    visitor.show(ferry())
    parts = [visitor.page.locator(each) for each in (".kb-guide:not([hidden])", ".kb-chat-icon")]
    assert [part.is_visible() for part in parts] == [True, False]
    visitor.update(hint=[["row b1"]], online=True)
    assert [part.is_visible() for part in parts] == [False, True]
    visitor.show(ferry(), seat=None)
    assert "You are watching" in visitor.page.inner_text(".kb-prompt")


def test_the_guide_explains_each_thing_once(visitors):
    visitor = visitors(guide=True)
    visitor.show(match := ferry("crown"))
    note = visitor.page.locator(".kb-guide:not([hidden]) p")
    assert note.all_inner_texts() == ["Get across first."]
    visitor.page.click("[data-guiding=next]")
    assert note.count() == 0
    visitor.show(play(match, "buy", "pay crown", "done"))
    assert note.all_inner_texts() == ["The dice are only for luck."]


def test_a_lost_connection_comes_back(visitor, page):
    visitor.socket.close()
    page.wait_for_selector("#kb-offline")
    page.wait_for_selector("#kb-offline", state="hidden")
    visitor.click_option("pass")
    assert visitor.sent == [["pass"]]


def test_a_whole_game_and_its_review(visitor, page):
    assert visitor.play_to_the_end(pick=max) == 4
    assert page.inner_text(f"{OPEN} h2") == "You win!"
    visitor.check_accessibility()
    visitor.update(review=Review(2, 4, stops=(1, 3)))
    assert page.get_attribute("#kb-table", "data-over") is None
    page.click("[aria-label=Forward]")
    page.fill("[type=range]", "1")
    visitor.update()
    assert [frame["at"] for frame in visitor.frames[-2:]] == [3, 1]


def test_the_default_table_and_the_hand_over_are_accessible(visitor):
    visitor.show(kibitz.start(MAGPIES, seed=1), None, sitting=Sitting(shared=(0, 1, 2), hand_over=0))
    visitor.check_accessibility()
    visitor.page.click(f"{OPEN} >> text=I am Player 1")
    visitor.update()
    assert visitor.frames == [{"do": "reveal", "seat": 0, "step": 0}]


def test_a_designers_picture_is_sent_once_and_still_shown(visitor, tmp_path):
    visitor.show(match := redesigned(tmp_path, "", "", Image.new("RGB", (40, 25), "purple")))
    visitor.update()
    visitor.page.wait_for_function("() => document.querySelector('.hand img').naturalWidth === 40")
    assert "base64" not in kibitz.table.render(match, 0)["board"]


def test_a_part_that_has_to_scroll_takes_the_focus(visitor):
    match = ferry()
    visitor.show(match)
    visitor.page.evaluate("""() => document.querySelector(".board").insertAdjacentHTML("beforeend",
        `<div id="long" style="height: 20px; overflow: auto"><p style="height: 90px">…</p></div>
         <div id="short" style="overflow: auto">…</div>`)""")
    visitor.socket.send('{"step": 0, "regions": {}}')
    visitor.page.wait_for_selector("#long[tabindex='0']")
    assert visitor.page.get_attribute("#short", "tabindex") is None


def test_a_phone_shows_six_names_whole(visitors):
    visitor = visitors(size=PHONE)
    people = [Player(name) for name in ("Ada", "Bohumil", "Carmen", "Daisuke", "Evgenia", "Jo")]
    visitor.show(kibitz.start("detectives", 6, seed=1), sitting=Sitting(players=people))
    cut = "names => names.filter(name => name.scrollWidth > name.clientWidth).length"
    assert visitor.page.eval_on_selector_all(".kb-player b", cut) == 0


@pytest.mark.parametrize("size", ["laptop", "phone", "sideways"])
def test_the_end_screen_of_six_players_shows_its_buttons(visitor, size):
    match = kibitz.start("unicornio", 6, seed=1)
    for seat in range(5):
        match.resign(seat)
    visitor.resize(size)
    visitor.show(match)
    dialog, row = (visitor.page.locator(each).bounding_box() for each in (OPEN, f"{OPEN} .kb-row"))
    assert row["y"] + row["height"] <= dialog["y"] + dialog["height"]
