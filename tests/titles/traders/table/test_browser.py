"""Traders by real clicks."""

import pytest

import kibitz
from kibitz.table.sitting import Sitting
from kibitz.testing import play
from tests.browser import *  # noqa: F403
from tests.browser import PHONE, SIZES
from tests.titles.traders.helpers import game, goods, machine, mine
from tests.titles.traders.table.positions import crowded


def click(visitor, selector):
    visitor.page.locator(f"{selector} >> visible=true").first.click()
    visitor.ready()


def test_a_whole_game_by_clicking(visitor):
    """A bot decides for both players, and seat 0's choices are made on the page, to the last contract."""
    settings = {"contracts_per_player": 1, "offers_per_turn": 0}
    match, bot = kibitz.start("traders", 2, seed=2, settings=settings), kibitz.bot("normal", seed=1)
    visitor.show(match, seat=0, lang="cs")
    while not match.over:
        if match.seat == 0:
            visitor.click_option(bot.choose(match))
            assert not visitor.errors
        else:
            while match.seat == 1:
                match.choose(bot.choose(match))
            visitor.update()
    visitor.page.wait_for_selector("#kb-table[data-over]")
    assert match.result.reason == "last-contract"
    assert {"home", "buy", "fit", "move", "end-turn"} <= {keys[0].split()[0] for keys in visitor.sent}
    assert match.state.traders[0].fulfilled


def test_a_short_game_at_a_served_table(visitor):
    visitor.sit("traders", players=2, settings={"round_limit": 1, "starting_money": 0})
    visitor.play_to_the_end(pick=min)
    assert "round limit" in visitor.page.text_content(".kb-ask")


def test_load_travel_deliver_takes_three_clicks_and_a_contract_marks_its_cities(visitor):
    def arrange(s):
        machine(s, 0, "airship", modules=["sail", "sail", "crate", "sail"])
        s.board, s.stock["londinium"], s.stock["petra"] = ("fodder",), goods(grain=3), goods(grain=1)

    match = game(arrange)
    visitor.show(match)
    visitor.page.hover(".tr-ticket")
    assert visitor.page.locator(".tr-source.marked").count() == 2
    assert visitor.page.locator(".tr-destination.marked").count() == 1
    click(visitor, "button[data-option='load grain']:not([data-then])")
    visitor.click_option("move f1")
    click(visitor, ".tr-errand")
    assert visitor.sent == [["load grain"], ["move f1"], ["deliver fodder"]]


def test_selecting_a_waiting_machine_shows_its_reach_and_one_click_sends_it(visitor):
    match = game(lambda s: [machine(s, 0, at="a1"), machine(s, 0, "ship", at="a2")])
    visitor.show(match)
    click(visitor, ".tr-tab[data-select='machine:0-2']")
    click(visitor, ".tr-routes [data-then='[\"move d3\"]']")
    assert visitor.sent == [["activate 2", "move d3"]]
    assert (mine(match, 1).hex, mine(match, 2).hex) == ("a1", "d3")


def test_the_workshop_warns_before_a_rebuild_is_confirmed(visitor):
    def arrange(s):
        machine(s, 0, modules=["anvil"])
        s.traders[0].hand = ("anvil",)

    visitor.show(game(arrange), sitting=Sitting(can_undo=True))
    visitor.click_option("rebuild")
    visitor.click_option("fit 1 anvil")
    assert "could not move" in visitor.page.text_content("[data-dialog=workshop] .tr-warning")
    assert "1 →−2" in visitor.page.text_content("[data-dialog=workshop] .tr-gauges dd")


def test_an_offer_is_composed_in_one_dialog_on_a_phone(visitors):
    def arrange(s):
        machine(s, 0, coal=1)
        machine(s, 1, ore=2)
        s.traders[0].hand, s.traders[0].coins, s.traders[1].coins = ("crate",), 5, 5

    visitor = visitors(size=PHONE, touch=True)
    visitor.show(game(arrange))
    click(visitor, "[data-opens=offer]")
    click(visitor, ".kb-tick")
    click(visitor, ".tr-term:has-text('Ore') [data-nudge='1']")
    click(visitor, ".tr-term:has-text('Money') button:has-text('You get')")
    click(visitor, ".tr-term:has-text('Money') [data-nudge='1']")
    click(visitor, "[type=submit]")
    assert visitor.sent == [["barter 1 1", "give-module crate", "want-cube ore", "want-coin", "send"]]


def test_the_fullest_table_fits_every_screen(visitor):
    match = play(crowded(), "activate 1", *["load parts"] * 4)
    visitor.check_sizes(match)
    visitor.page.set_viewport_size(SIZES["laptop"])
    visitor.show(match)
    assert visitor.overflow() == (0, 0)
    visitor.check_accessibility()


def test_on_a_phone_a_machine_is_selected_by_its_hex_unless_that_is_within_reach(visitors):
    def arrange(s):
        machine(s, 0, at="a1")
        machine(s, 0, at="b1")
        machine(s, 1, at="a2", kind="ship")

    def tap(key):
        box = visitor.page.locator(f".tr-pad[data-select='{key}']").bounding_box()
        visitor.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    visitor = visitors(size=PHONE, touch=True)
    visitor.show(game(arrange))
    tap("machine:1-1")
    assert visitor.page.get_attribute(".tr-tab.selected", "data-select") == "machine:1-1"
    tap("machine:0-1")
    tap("machine:0-2"), tap("machine:0-2")
    visitor.ready()
    assert visitor.sent == [["activate 1", "move b1"]]


def test_a_city_has_four_buttons_at_most_and_one_tap_opens_the_till(visitors):
    visitor = visitors(size=PHONE, touch=True)
    visitor.show(crowded())
    assert visitor.page.locator(".tr-actions .button >> visible=true").count() == 4
    visitor.page.tap("[data-opens=more-1]")
    visitor.page.tap("[data-dialog=more-1] [data-opens=cargo-1]")
    visitor.page.click("[data-dialog=cargo-1] .tr-amount >> nth=0")
    visitor.ready()
    visitor.page.tap(".kb-tab[data-opens=market]")
    visitor.page.tap(".tr-market li [data-option] >> nth=0")
    visitor.page.wait_for_selector("[data-dialog=pay]")


def test_a_selected_machine_stays_selected_for_the_turn_and_travels_to_its_fellow(visitor):
    def arrange(s):
        machine(s, 0, at="a1")
        machine(s, 0, at="b1")
        s.traders[0].coins = 9

    def selected():
        return visitor.page.get_attribute(".tr-tab.selected", "data-select")

    visitor.show(game(arrange))
    for _ in range(2):
        visitor.page.press(".tr-tab[data-select='machine:0-2']", "Enter")
    visitor.click_option("buy sail")
    visitor.click_option("pay")
    assert selected() == "machine:0-2"
    box = visitor.page.locator(".tr-grip[data-select='machine:0-1']").bounding_box()
    visitor.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    visitor.ready()
    assert visitor.sent[-1] == ["activate 2", "move a1"]
    visitor.click_option("end-turn")
    assert selected() == "machine:0-1"


def test_an_offer_shows_what_it_sends_and_asks_before_it_ends_a_move(visitor):
    def arrange(s):
        machine(s, 0, coal=1)
        machine(s, 0, at="c1")
        machine(s, 1, ore=1)
        s.traders[0].coins = 435

    visitor.show(play(game(arrange), "activate 2", "move b1"))
    click(visitor, "[data-opens=offer]")
    click(visitor, ".tr-term:has-text('Ore') [data-nudge='1']")
    coins = visitor.page.locator(".tr-term:has-text('Money') input")
    coins.fill("999")
    assert coins.input_value() == "435"
    click(visitor, "[type=submit]")
    assert (visitor.sent, visitor.page.text_content("#kb-warning")) == (
        [],
        "Using this machine ends the move of machine 2.",
    )
    visitor.page.press("[data-confirms]", "Enter")
    visitor.page.wait_for_selector("#kb-table[data-step='3']")
    whole = ["activate 1", "barter 1 1", "want-cube ore", *["give-coin"] * 435, "send"]
    assert visitor.sent == [whole[:200], whole[200:400], whole[400:]]
    assert visitor.match.view(1)["offer"]["gives"]["coins"] == 435


@pytest.mark.parametrize("has_moved", [False, True])
def test_a_phones_map_keeps_the_players_machine_clear_of_its_edge(visitors, has_moved):
    visitor = visitors(size=PHONE)
    match = game(lambda s: machine(s, 0, "airship"))
    visitor.show(play(match, *["rebuild", "done"] * has_moved))
    scroller, token = (
        visitor.page.locator(each).first for each in (".tr-map .kb-scroller", ".tr-token.seat-0")
    )
    scroller.evaluate("(map, by) => map.scrollBy(by, 0)", token.bounding_box()["x"] + 5)
    assert token.bounding_box()["x"] < 0
    visitor.update()
    assert 60 < token.bounding_box()["x"] < PHONE["width"] - 90


def test_a_phone_scrolls_to_the_contract_that_can_be_delivered(visitors):
    def arrange(s):
        machine(s, 0, grain=1)
        s.board = ("fires", "clock", "gasworks", "docks", "bread")

    visitor = visitors(size=PHONE)
    visitor.show(game(arrange))
    box = visitor.page.locator("[data-option='deliver bread']").bounding_box()
    assert 0 < box["x"] < box["x"] + box["width"] <= PHONE["width"]
