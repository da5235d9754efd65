"""A designer's sentences, each played in a position whose outcome follows from the rulebook."""

import pytest

from kibitz.abilities import contributions
from kibitz.engine import ContentError
from kibitz.testing import fix_dice, keys, play
from kibitz.text import LANGUAGES, Translator, rulebook
from kibitz.text.figures import credits
from kibitz.text.problems import tell
from kibitz.titles.unicornio import GAME
from kibitz.titles.unicornio.rules import quantities
from kibitz.titles.unicornio.table.card_text import in_force
from tests.titles.unicornio.helpers import asked, cards_of, changed, hand, sizes, table, told, turn, worth


def action(line):
    """The card `layoff`, with this ability."""
    return changed(layoff={"effect": None, "ability": line})


def building(line):
    """The card `garage`, worth 110, with this ability."""
    return changed(garage={"ability": line})


def test_a_step_follows_an_announced_target():
    content = action("destroy a rival's infrastructure, then draw 1")
    match = turn(
        table({"hand": "layoff"}, {"cards": "garage"}, content=content), "play layoff", "target 1 garage"
    )
    assert cards_of(match, 1) == "" and sizes(match)[0] == (2, 28)


def test_a_filter_narrows_the_targets():
    content = action("Take a Rival’s worker card worth at most 80.")
    match = play(table({"hand": "layoff"}, {"cards": "uncle hacker"}, content=content), "play layoff")
    assert keys(match) == ["target 1 hacker"]


def test_the_cards_that_are_not_kept_go_under_the_deck():
    content = action("look at the top three cards of your deck, keep 1")
    match = turn(
        table({"hand": "layoff", "top": "uncle hacker garage octopus"}, content=content), "play layoff"
    )
    assert keys(match) == ["pick garage", "pick hacker", "pick uncle"]
    assert hand(turn(match, "pick hacker"), 0) == ["hacker", "octopus"]


def test_that_many_is_what_the_step_before_counted():
    content = action("discard your hand, then draw that many + 1")
    assert sizes(turn(table({"hand": "layoff uncle hacker"}, content=content), "play layoff"))[0] == (4, 26)


def test_each_player_who_fits_makes_their_own_choice():
    rich = {"cards": "rockstar smoke-seller crypto-bro", "hand": "uncle hacker garage"}
    content = action("each rival worth at least 500: they discard 2")
    match = turn(table({"hand": "layoff"}, {"hand": "uncle"}, rich, content=content), "play layoff")
    assert asked(match) == (2, "discard")
    turn(match, "pick uncle", "pick garage")
    assert (hand(match, 1), hand(match, 2)) == (["uncle"], ["hacker"])


@pytest.mark.parametrize(("die", "cards", "held"), [(3, "uncle", 1), (4, "uncle hacker", 4)])
def test_a_die_picks_the_range(die, cards, held):
    content = action("roll a die: 1-3 fire your cheapest worker; 4-6 draw 3")
    match = table({"hand": "layoff", "cards": "uncle hacker"}, content=content)
    fix_dice(match, die)
    turn(match, "play layoff")
    assert (cards_of(match, 0), sizes(match)[0][0]) == (cards, held)


def test_a_cost_needs_another_card_and_a_branch_has_its_own_words():
    content = action("pay discard 1: either fire a rival's tech worker or draw 2")
    assert "play layoff" not in keys(table({"hand": "layoff"}, content=content))
    match = table({"hand": "layoff uncle"}, {"cards": "hacker octopus"}, content=content)
    turn(match, "play layoff", "pick uncle")
    labels = [Translator(GAME, "en", content).option(key) for key in keys(match)]
    assert labels == ["Fire a rival’s Tech worker", "Draw 2 cards"]
    assert keys(play(match, keys(match)[0])) == ["target 1 hacker"]


def test_a_rivals_branch_is_put_to_them_in_the_second_person():
    content = action("a rival either burns 2 or loses their cheapest card")
    match = table({"hand": "layoff"}, {"cards": "hacker"}, content=content)
    turn(match, "play layoff", "target 1")
    labels = [Translator(GAME, "en", content).option(key) for key in keys(match)]
    assert (match.seat, labels) == (1, ["Burn 2 cards", "Lose your cheapest card in play"])


def test_a_rival_with_no_card_cannot_choose_to_lose_one():
    content = action("a rival either burns 2 or loses their cheapest card")
    match = turn(table({"hand": "layoff"}, {}, content=content), "play layoff", "target 1")
    assert [Translator(GAME, "en", content).option(key) for key in keys(match)] == ["Burn 2 cards"]


def test_an_offer_to_pay_is_asked_once():
    content = action("you may pay burn 1: draw 2")
    assert Translator(GAME, "en", content).describe("layoff") == "You may burn 1. If you do, draw 2 cards."


def test_waiting_abilities_resolve_in_turn_order_from_the_active_player():
    content = building("when a rival hires a character: draw 1")
    seats = [{"cards": "garage"}, {"hand": "uncle", "cards": "garage"}, {"cards": "garage"}]
    match = turn(table(*seats, content=content, first_player=1), "play uncle")
    assert told(match, "triggered") == [(2, "garage"), (0, "garage")]


@pytest.mark.parametrize(
    ("step", "takes_effect"),
    [
        ("if you are the leader: burn 1", True),
        ("if you are last: burn 1", False),
        ("if you are last: draw 1 otherwise burn 1", True),
    ],
)
def test_the_log_is_silent_about_an_ability_whose_condition_fails(step, takes_effect):
    content = building(f"when you hire a character: {step}")
    match = turn(table({"hand": "uncle", "cards": "garage"}, content=content), "play uncle")
    assert told(match, "triggered") == [(0, "garage")] * takes_effect


def test_an_ability_does_not_wake_itself():
    match = table({"cards": "garage"}, content=building("when you draw: draw 1"))
    assert sizes(turn(match, "draw"))[0] == (4, 26)


def test_an_ability_wakes_ten_times_in_a_turn_at_most():
    content = changed(
        garage={"ability": "when you discard: burn 1"},
        layoff={"effect": None, "ability": "discard your hand"},
    )
    held = "uncle hacker octopus intern rockstar headhunter consultant sysadmin cloud patent foosball"
    match = turn(table({"hand": f"layoff {held}", "cards": "garage"}, content=content), "play layoff")
    assert len(told(match, "triggered")) == 10


def test_the_leader_is_found_before_what_speaks_of_the_leader():
    match = table(
        {"cards": "garage"}, {"cards": "uncle"}, content=building("always: the leader is worth 100 less")
    )
    assert worth(match) == [110, 30]
    assert contributions(match.state, quantities.worth, 1) == [("garage", -100)]


@pytest.mark.parametrize(("count", "rise"), [("of your tech workers", 30), ("tech you have", 45)])
def test_a_unicorn_counts_for_a_category_and_the_ceo_is_no_worker(count, rise):
    content = building(f"always: you are worth 15 more for each {count}")
    match = table({"ceo": "cobol-granny", "cards": "garage hacker octopus uncle"}, content=content)
    assert worth(match)[0] == 110 + 60 + 130 + 130 + rise


def test_a_lasting_effect_is_shown_and_ends_on_time():
    content = action("a rival is worth 100 less until your next turn")
    match = turn(table({"hand": "layoff"}, {"cards": "uncle"}, content=content), "play layoff", "target 1")
    assert worth(match) == [0, 30]
    assert in_force(match.view(None), 1, Translator(GAME, "en", content, strict=True)) == [
        "Fired by Voice Note: Player 2 is worth 100 less until the turn of Player 1 in round 2."
    ]
    assert worth(turn(match, "draw")) == [0, 130]


def test_an_ability_for_once_a_game_is_offered_once():
    match = table({"cards": "garage"}, content=building("once a game: draw 2"))
    turn(match, "use garage 1", "draw")
    assert keys(turn(match, "draw")).count("use garage 1") == 0 and sizes(match)[0] == (4, 26)


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("drw 2", 'The nearest sentence is "draw 2", which would print "Draw 2 cards."'),
        ("fire a rivals worker", 'The nearest sentence is "fire a rival\'s worker"'),
        ("fire a rival's infrastructure", "at 'infrastructure': it cannot stand after"),
        ("if a rival holds an action: draw 1", "would tell a secret"),
        ("when a rival draws: draw 1", "a line on an action can only have no timing"),
        ("fire a rival's worker worth at least 900", "at 'worth': nothing in the content matches"),
        ("they discard 1", "no player has been named"),
        ("draw that many", "nothing has been counted"),
        ("fire this", "never in play"),
        ("take your worker", "what is yours"),
        ("cancel an action", "must be on a lightning action"),
        ("roll a die: 1-3 draw 1; 3-7 draw 2", "the ranges must rise"),
        ("fire a rival's worker, then hire a character from their discards", "at 'their': whoever does"),
        ("a rival discards your hand", "so say 'their'"),
        ("draw 0", "would do nothing"),
        ("draw 5001", "at most 5000"),
        ("draw 1 then " * 30 + "draw 1", "60 words"),
        ("you may " * 6 + "draw 1", "nested 4 deep"),
        ("draw 1\n" * 5, "4 lines"),
    ],
)
def test_what_could_not_do_what_it_says_is_refused(line, complaint):
    with pytest.raises(ContentError) as refusal:
        action(line)
    (problem,) = refusal.value.problems
    assert (problem.line, problem.column) == (2, "ability") and complaint in problem.message
    for lang in set(LANGUAGES) - {"en"}:
        assert tell(Translator(GAME, lang), problem) != str(problem)


def test_a_flood_of_faulty_lines_is_listed_but_not_all_explained():
    lines = [f"qq {n}" + " then draw 1" * 19 for n in range(20)]
    cards = ("layoff", "digger", "merger", "pivot", "reorg")
    with pytest.raises(ContentError) as refusal:
        changed(**{id: {"effect": None, "ability": "\n".join(lines[at::5])} for at, id in enumerate(cards)})
    assert ["to learn why" in each.message for each in refusal.value.problems] == [False] * 17 + [True] * 3


def test_a_row_cannot_have_both_an_effect_and_an_ability():
    with pytest.raises(ContentError, match="both ability and effect"):
        changed(layoff={"ability": "draw 1"})


def test_a_designers_text_is_printed_and_marked_if_nothing_enforces_it():
    content = changed(layoff={"text": {"en": "Sack them."}}, garage={"text": {"en": "Sing a song."}})
    t = Translator(GAME, "en", content)
    assert (t.describe("layoff"), t.describe("garage")) == ("Sack them.", "Sing a song. (Not enforced.)")


@pytest.mark.parametrize("lang", GAME.languages)
def test_the_rulebook_and_the_cover_follow_the_content_and_settings(lang):
    content = changed(foosball={"value": 5, "copies": 4})
    book = rulebook(GAME, lang, content, {"target": 700, "round_limit": 12})
    assert all(
        figure in book.sources[rule] for rule, figure in [("UN-1", "17"), ("UN-4", "48"), ("UN-17", "700")]
    )
    assert "335" not in book.markdown and "000" not in book.markdown
    assert "Kibitz" in credits(GAME, Translator(GAME, lang))
    assert "Kibitz" not in credits(GAME, Translator(GAME, lang, content))
