import kibitz
from kibitz.testing import play
from tests.browser import *  # noqa: F403
from tests.browser import PHONE
from tests.titles.detectives.helpers import hand, shoot, square, table


def test_a_whole_game_by_clicking(visitor):
    """A bot advises seat 0, whose choices are made by real clicks, up to the black joker. Seat 1 idles."""
    match = kibitz.start("detectives", 2, seed=21, settings={"city": 4})
    bot = kibitz.bot("normal", seed=1)
    visitor.show(match, seat=0)
    while not match.over:
        option = bot.choose(match)
        if match.seat == 0 and len(match.options) > 1:
            # A payment is sent whole, as the page proposes it.
            visitor.click_option(visitor.offered()[0] if option[0] in ("pay", "done") else option)
        else:
            match.choose("end-turn" if ("end-turn",) in match.options else option)
            if match.over or (match.seat == 0 and len(match.options) > 1):
                visitor.update()
    assert (match.result.winners, match.result.reason) == ((0,), "black-joker")
    assert "The Black Joker has been tracked down." in visitor.page.text_content("body")


def test_a_served_game_is_played_to_its_end(visitor):
    visitor.sit("detectives", players=2, settings={"city": 4, "round_limit": 3}, lang="ru")
    assert visitor.play_to_the_end() >= 3


def test_the_proposed_payment_can_be_changed(visitors):
    visitor, match = visitors(size=PHONE), table("JS 9H 7C 3D")
    visitor.show(match)
    visitor.page.click("[data-opens=at-c2]")
    form = visitor.page.locator("[data-dialog=at-c2]")
    form.locator("label:has([data-keys*='7C'])").click()
    assert form.locator("[type=submit]").is_disabled()
    form.locator("label:has([data-keys*='9H'])").click()
    visitor.click_option("move c2")
    assert visitor.sent == [["move c2", "pay 9H", "pay 3D", "done"]]
    assert (square(match), hand(match)) == ("c2", "7C JS")


def test_a_phone_zooms_into_the_city(visitors):
    visitor = visitors(size=PHONE, touch=True)
    visitor.show(table("7C 3D", city={"c2": "KS"}, face_up="c2 a1 g7"), lang="ru")
    step = visitor.page.locator("[data-option='move c2']")
    width = step.bounding_box()["width"]
    visitor.page.tap("[data-magnify='1.5']")
    assert step.bounding_box()["width"] > 1.4 * width
    visitor.click_option("move c2")
    assert visitor.sent == [["move c2", "pay 7C", "pay 3D", "done"]]


def crowded():
    """Six players in the largest city, with most of it face up and many perks."""
    return table(
        *("AS KH QC 9S JH", "2H 3H RJ", "5C 6C", "7C 8C 9C 2D", "3D", "5D 6D"),
        at=("c3", "d3", "c3", "a7", "g1", "e6"),
        on="4S",
        face_up=" ".join(column + row for column in "bcde" for row in "12456"),
        perks=["6H KS 8D", "QH KC KH KD QS QC", "QD JS", "JC JH", "10C 9D", "7C 4S 4C"],
        shields=["", "KS KD", "KC"],
        discards="2S 8H",
    )


def test_six_players_in_the_largest_city_fit_every_screen_and_are_accessible(visitor):
    match = play(crowded(), "scan QC")
    visitor.check_sizes(match, lang="ru")
    visitor.check_accessibility()
    visitor.click_option("shoot 1")
    assert visitor.sent == [["shoot 1", "pay AS", "done"]]


def test_on_a_phone_the_die_the_shield_and_a_target_are_themselves_tapped(visitors):
    visitor = visitors(size=PHONE, touch=True)
    for match, seat, part in [
        (play(table("AS", perks=["10D"], dice=[1, 3]), "gather"), 0, ".de-die >> nth=1"),
        (shoot(table("AS", "KH QS", shields=["", "KS"], perks=["", "QC"])), 1, ".de-me .de-shield"),
        (play(table("", "2H", "3H", on="QD"), "activate"), 0, "[data-place=g7] .de-act"),
    ]:
        visitor.show(match, seat)
        assert visitor.flaws() == []
        visitor.page.tap(part)
        visitor.ready()
    assert visitor.sent == [["die 3"], ["block KS"], ["player 2"]]


def test_two_clicks_on_an_eye_only_look(visitor):
    visitor.show(table("JS", city={"c2": "JC"}))
    box = visitor.page.locator(".de-look[data-option='look c2']").bounding_box()
    for _ in range(2):
        visitor.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        visitor.page.wait_for_timeout(300)
    assert visitor.sent == [["look c2"]]


def test_a_step_that_would_break_the_winning_pair_asks_first(visitor):
    visitor.show(table("AH JH", city={"c2": "JC"}, face_up="c2"))
    visitor.page.click("[data-option='move c2']")
    assert (visitor.sent, visitor.page.text_content("#kb-warning")) == (
        [],
        "This breaks up your winning pair.",
    )


def test_a_payment_asks_first_only_if_the_ticked_cards_together_break_the_pair(visitor):
    visitor.show(play(table("AH KH QH 2S", on="2C"), "activate"))
    asks = []
    for face in ("KH", "QH", "KH"):
        visitor.page.press(f"[data-dialog=pay] [data-keys*='{face}']", "Space")
        asks.append(bool(visitor.page.get_attribute("[data-dialog=pay] [type=submit]", "data-confirm")))
    assert asks == [False, True, False]


def test_every_location_shows_its_whole_name_on_a_phone(visitors):
    visitor = visitors(size=PHONE, touch=True)
    match = table(face_up=" ".join(file + rank for file in "abcdefg" for rank in "1234567"), edition="second")
    for lang in ("en", "ru"):
        visitor.show(match, lang=lang)
        assert visitor.page.locator(".de-label >> visible=true").count() == 49
        assert [flaw for flaw in visitor.flaws() if "de-label" in flaw] == []
