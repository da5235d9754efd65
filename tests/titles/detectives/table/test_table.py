import re

import pytest

import kibitz
from kibitz import table as pages
from kibitz.table import Scene
from kibitz.testing import play
from kibitz.text import Translator
from kibitz.titles.detectives import GAME
from kibitz.titles.detectives.table import fragments, standing
from tests.titles.detectives.helpers import pay, shoot, table, verbs

CONTENT = kibitz.start("detectives").state.content
ACTIVE = [face[2:] for face, row in CONTENT.locations.items() if not row.is_blank and row.id != "L-BJ"]


def models(match, seat=0):
    scene = Scene(match, seat, Translator(GAME, "en"), ["Ada", "Bo", "Cy"])
    return {fragment.id: fragment.model for fragment in fragments(scene)}


def proposal(match, square):
    return [face for face, _, proposed in models(match)[f"act:{square}"].step.cards if proposed]


def test_the_cheapest_payment_is_proposed():
    match = table("JS 9H 7C 3D")
    assert proposal(match, "c2") == ["7C", "3D"]
    assert proposal(match, "b2") == ["JS"]


def test_a_proposal_spares_the_winning_pair_or_warns():
    assert proposal(table("AS JS 9H 8H"), "b2") == ["9H", "8H"]
    assert models(table("AS JS"))["act:b2"].step.breaks_pair


@pytest.mark.parametrize(
    ("cards", "perks", "face_up", "menu"),
    [
        ("7C 3D AS", "", "c2", False),
        ("JS 7C 3D", "", "c2", True),
        ("7C 3D", "", "", True),  # it can also be looked at
        ("7C 3D", "4S", "c2", False),
        ("JD 2D", "", "c2", True),  # the rules let one pay more than is needed
    ],
)
def test_a_step_opens_a_menu_only_if_there_is_a_choice(cards, perks, face_up, menu):
    match = table(cards, perks=[perks], city={"c2": "JC"}, face_up=face_up)
    assert models(match)["act:c2"].menu == menu


def test_a_payment_shows_the_cards_that_are_already_picked():
    board = pages.render(play(table("JS 9H 7C"), "move c2", "pay JS"), 0)["board"]
    assert re.search(r'de-picked">\s*<div class="card[^>]*aria-label="J♠"', board)


@pytest.mark.parametrize(("cards", "says"), [("JS", "You may still step"), ("2S", "End your turn")])
def test_the_prompt_says_what_is_left_of_a_turn(cards, says):
    assert says in pages.render(play(table(cards, city={"b2": "JC"}), "look b2"), 0)["prompt"]


@pytest.mark.parametrize(
    ("location", "says"),
    [("JC", "Activate this location?"), ("KS", "You cannot activate"), ("BJ", "found the Black Joker")],
)
def test_only_one_who_can_pay_is_invited_to_activate(location, says):
    assert says in pages.render(play(table("2S", city={"c3": location}), "look c3"), 0)["prompt"]


def test_a_shot_is_marked_and_its_target_is_warned():
    page = pages.render(shoot(table("AS", "2H", shields=["", "KD"])), 1)
    assert "de-bang" in page["board"] and "If you pass, you die." in page["prompt"]


def test_the_end_tells_how_the_game_was_won():
    match = pay(play(table("AH QH", on="BJ"), "activate"), "AH QH")
    scene = Scene(match, 1, Translator(GAME, "en"), ["Ada", "Bo"])
    assert [standing(scene, seat) for seat in (0, 1)] == ["A♥ + Q♥ · on c3", ""]
    assert "To win" not in pages.render(match, 0)["board"]


def test_a_square_says_why_it_cannot_be_used():
    offers = models(table("7S", on="KS"))
    assert offers["act:b2"].why == "A step here costs 12, and your cards are worth 7."
    assert offers["act:c3"].why == "You cannot pay what this location asks."


@pytest.mark.parametrize(
    ("cards", "perks", "pair", "missing"),
    [
        ("2S", "", [], []),
        ("AH", "", [], ["RJ", "KH", "QH", "JH"]),
        ("KS 2H", "", [], ["AS"]),
        ("AH QH", "", ["AH", "QH"], []),
        ("", "2H", [], ["BJ", "RJ"]),
    ],
)
def test_the_panel_tells_how_near_the_hand_is(cards, perks, pair, missing):
    case = models(table(cards, perks=[perks]))["case"]
    assert ([*case.pair], [*case.missing]) == (pair, missing)


def test_the_panel_and_the_board_show_the_black_joker_only_to_one_who_looked():
    match = play(table(city={"b2": "BJ"}), "look b2")
    assert [models(match, seat)["case"].square for seat in (0, 1)] == ["b2", None]
    boards = [pages.render(match, seat)["board"] for seat in (0, 1, None)]
    assert ["b2: Black Joker. Secret" in board for board in boards] == [True, False, False]
    assert all("Seen by Player 1" in board for board in boards)


@pytest.mark.parametrize("location", ACTIVE)
def test_every_ask_of_a_location_is_worded_and_its_targets_are_on_the_table(location):
    match = table(
        "AS AH KS JS",
        "QH 2C",
        "",
        on=location,
        dead=[2],
        perks=["", "6H"],
        shields=["", "KD"],
        discards="2S 2H",
    )
    if "activate" not in verbs(match):
        assert location[0] in "34"  # these work by lying face up
        return
    t = Translator(GAME, "ru", match.content, strict=True)
    match.choose("activate")
    while match.ask.prompt.name != "action":
        assert t.prompt(match.ask.public())
        board = pages.render(match, match.seat, "ru")["board"]
        placed = set(re.findall(r'data-option="([^"]+)"|"(pay \w+|done)"', board))
        placed = {key for pair in placed for key in pair}
        assert {str(option) for option in match.options} - placed <= {"pass", "decline", "done"}
        match.choose(match.options[-1])
    assert all(t.line(line) for seat in (0, None) for line in match.log(seat))


@pytest.mark.parametrize("lang", GAME.languages)
def test_every_card_and_prompt_has_its_text(lang):
    t = Translator(GAME, lang, strict=True)
    assert all(t.describe(face) for face in (*CONTENT.locations, *CONTENT.perks, "AS", "7H", "RJ"))
    assert [name for name in GAME.prompts if not t.has(f"ask-{name}")] == []
    assert [name for name in GAME.events if not t.has(f"log-{name}")] == []


def test_a_cards_text_follows_its_row():
    t = Translator(GAME, "en", strict=True)
    assert t.describe("L-KS") == "Discard 2 aces. Kill a rival, shields or not, and search the body."
    assert t.describe("L-10H") == "Draw a card from a red deck."
    assert t.describe("P-4C") == "Your steps cost 3 less."


def test_the_terminal_sketch_marks_secrets():
    match = play(table("AS", "2H", city={"b2": "JC"}), "look b2")
    mine, theirs = (GAME.sketch(match.view(seat), Translator(GAME, "en")) for seat in (0, 1))
    assert "[Library]" in mine and "Player 1: A♠ (1 of 4)" in mine
    assert "Library" not in theirs and "?1" in theirs and "Player 1: ?♠ (1 of 4)" in theirs


def test_the_diner_takes_any_number_of_cards():
    board = pages.render(play(table("7C 3D", on="2C"), "activate"), 0)["board"]
    assert "Pay any number of cards, at least 1." in board and "</output> / 1" not in board


def test_the_archive_lists_a_deck_from_the_ace_down():
    match = play(table(on="7D"), "activate", "deck spades")
    seen = next(line["args"]["cards"] for line in match.log(0) if line["event"] == "saw")
    assert " ".join(seen) == "AS KS QS JS 10S 9S 8S 7S 6S 5S 4S 3S 2S"


@pytest.mark.parametrize(("keys", "waited"), [((), True), (("gather",), False), (("shield KS",), False)])
def test_a_turn_in_which_nothing_is_done_leaves_a_line(keys, waited):
    match = play(table("KS"), *keys, "end-turn")
    assert (match.log(None)[-1]["event"] == "waited") == waited


def test_the_way_to_the_black_joker_goes_around_the_crater():
    match = table(at=("a1", "g7"), on="4S", city={"c3": "BJ", "b2": "JC"}, face_up="b2 c3")
    assert models(match)["case"].steps == 2
    assert models(play(match, "activate", "square b2"))["case"].steps == 3


def test_the_guide_explains_a_warrant_only_where_there_are_warrants():
    for warrants in (True, False):
        match = play(table(city={"c3": "7H"}, warrants=warrants), "look c3")
        assert ("your warrant pays" in "".join(pages.render(match, 0).values())) == warrants


def test_russian_sets_off_a_condition_after_a_moment():
    content = kibitz.start("detectives", edition="second").content
    assert Translator(GAME, "ru", content).describe("P-10H").startswith("В начале вашего хода, если ")
