import html
import re

import pytest

import kibitz
from kibitz.table import page, render
from kibitz.table.assets import asset
from kibitz.table.regions import whole_log
from kibitz.table.scene import RECENT
from kibitz.table.sitting import Player, Review, Said, Sitting
from kibitz.testing import play, play_out
from kibitz.text import LANGUAGES
from kibitz.text.catalogue import catalogue
from tests.sample import GAME as MAGPIES
from tests.table.helpers import ferry, frames

HOSTILE = '<script>x</script>" data-option="buy'


def options(region):
    return re.findall('data-option="([^"]+)"', region)


def words(region):
    return " ".join(html.unescape(re.sub("<[^>]+>", " ", region)).split())


def test_only_what_the_template_did_not_place_becomes_a_button():
    regions = render(ferry(), 0)
    assert set(options(regions["board"])) == {"row b1"}  # and `buy` is in a form
    assert options(regions["prompt"]) == ["pass"]


def test_the_default_table_offers_every_option_once_at_least():
    match = kibitz.start(MAGPIES, seed=3)
    while not match.over:
        regions = render(match, match.seat)
        assert set(options(regions["board"] + regions["prompt"])) == set(map(str, match.options))
        play_out(match, steps=1, seed=match.step)


@pytest.mark.parametrize(
    ("seat", "sitting"),
    [
        (1, Sitting()),
        (None, Sitting()),
        (0, Sitting(review=Review(0, 9))),
        (0, Sitting(stopped="The rules failed.")),
        (0, Sitting(players=[Player(stand_in=True), Player()])),
    ],
)
def test_whoever_cannot_choose_is_offered_nothing(seat, sitting):
    assert options(page(ferry(), seat, sitting=sitting)) == []


def test_a_page_is_the_same_however_the_unseen_cards_lie():
    match = kibitz.start(MAGPIES, seed=5)
    for _ in range(12):
        play_out(match, steps=1, seed=match.step)
        for seat in (0, None):
            assert render(match.imagine(seat, 9), seat) == render(match, seat)


def test_the_presenter_previews_without_playing():
    match = ferry()
    assert "After a stroke: [1, 0]" in render(match, 0)["board"]
    assert match.view(0)["boats"] == [0, 0]


def test_names_and_chat_stay_text():
    sitting = Sitting(players=[Player(HOSTILE), Player(HOSTILE)], chat=[Said(HOSTILE, HOSTILE, 0)])
    document = page(play(ferry(), "row b1", "row c1", "row d1", "row e1"), 1, sitting=sitting)
    assert "<script>x" not in document
    assert options(document) == []
    assert f"{HOSTILE} rows." in words(document)


def test_the_log_marks_private_lines_and_folds_equal_ones():
    match = play(ferry("crown"), "row b1", "row c1", "buy", "pay crown", "done")
    own, other = render(match, 0)["log"], render(match, 1)["log"]
    assert "Player 1 rows. ×2" in words(own)
    assert (own.count("kb-private"), other.count("kb-private")) == (1, 0)
    assert words(other).endswith("Player 1 draws a card.")


def test_a_page_holds_the_latest_lines_and_the_whole_log_is_apart():
    match = play_out(kibitz.start(MAGPIES, seed=2, settings={"target": 99}))
    assert render(match, 0)["log"].count("<li") <= RECENT < whole_log(match, 0).count("<li")


def test_a_window_offers_ways_to_pass_for_longer():
    match = play(kibitz.start(MAGPIES, seed=1), "steal 1")
    assert {"do": "prefer", "name": "react", "value": "not-until-my-turn"} in frames(
        render(match, 1)["prompt"]
    )
    assert {"do": "pass-ahead"} in frames(render(match, 2, sitting=Sitting(online=True))["prompt"])
    assert frames(render(match, 2)["prompt"]) == []


def test_the_menu_offers_a_bot_for_ones_own_seat_and_to_the_host_for_an_absent_one():
    def offered(**sitting):
        shown = render(ferry(), 0, sitting=Sitting(players=[Player(), Player(connected=False)], **sitting))
        return [frame["seat"] for frame in frames(shown["menu"]) if frame["do"] == "stand-in"]

    assert (offered(), offered(host=True), offered(shared=(0, 1))) == ([0], [1, 0], [])


def test_the_presenter_rewords_the_prompt_for_the_asked_seat_alone(monkeypatch):
    monkeypatch.setattr("tests.table.ferry.table.prompt", lambda scene: "Row, Ada!", raising=False)
    assert ["Row, Ada!" in render(ferry(), seat)["prompt"] for seat in (0, 1)] == [True, False]


def test_the_presenter_rewords_the_buttons_of_a_hint(monkeypatch):
    def option(scene, option):
        return "Row on" if option[0] == "row" else None

    monkeypatch.setattr("tests.table.ferry.table.option", option, raising=False)
    notes = render(ferry(), 0, sitting=Sitting(hint=["row b1", "pass"]))["notes"]
    assert "best first: Row on Pass" in words(notes)


def test_a_game_that_lacks_the_readers_language_says_which_it_speaks():
    assert re.findall('<(?:html|main)[^>]* lang="(..)"', page(ferry(), 0, "cs")) == ["cs", "en"]


def test_a_shared_screen_asks_everyone_at_once():
    match = play(kibitz.start(MAGPIES, seed=1), "steal 1")
    prompt = render(match, None, sitting=Sitting(shared=(0, 1, 2), anyone_reacts=(1, 2)))["prompt"]
    assert "Does anyone react?" in words(prompt)
    assert frames(prompt) == [{"do": "reveal", "seat": 1}, {"do": "reveal", "seat": 2}, {"do": "no-one"}]


def test_the_end_screen_says_who_won_and_why():
    match = play(ferry(), "pass", "row b1", "row c1", "row d1", "row e1")
    assert "Player 2 wins! Player 2 got across." in words(render(match, 0)["notice"])
    assert "Player 2 Winner · at e1 Player 1 at a1" in words(render(match, 0)["notice"])
    assert "You win!" in words(render(match, 1)["notice"])


def test_a_review_shows_hidden_cards_only_when_asked():
    match = kibitz.start(MAGPIES, seed=1)
    backs = [
        render(match, 0, sitting=Sitting(review=Review(0, 9, reveal)))["board"].count("kb-plain-back")
        for reveal in (False, True)
    ]
    assert backs == [4, 0]
    revealed = render(play(ferry("crown"), "pass"), 1, sitting=Sitting(review=Review(0, 9, reveal=True)))
    assert words(revealed["notes"]).startswith("Player 1 Crown Player 2")


def test_a_pages_files_are_served_and_its_sources_are_not():
    addresses = re.findall('(?:href|src)="/table/([^"]+)"', page(ferry(), 0))
    assert [asset(address)[1].split(";")[0] for address in addresses] == [
        *("image/svg+xml", "text/css", "text/css", "text/javascript")
    ]
    folder = addresses[2].partition("/")[0]
    for name in ("table.html", "__init__.py", "../content/coins.csv", ""):
        assert asset(f"{folder}/{name}") is None


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_table_and_the_press_speak_every_language(lang):
    def ids(code):
        return {id for id in catalogue(None, code).ids() if id.startswith(("table-", "press-"))}

    assert ids(lang) == ids("en") != set()
