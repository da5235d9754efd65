"""Our variants, which the first edition has off."""

import pytest

import kibitz
from kibitz.testing import keys, play
from tests.titles.detectives.helpers import asked, end_turns, hand, offered, pay, perks, table, verbs


def visiting(location, cards, **settings):
    return play(table(cards, "2S", city={"c3": location}, next_perks="4C 4H", **settings), "look c3")


@pytest.mark.rule("DE-10")
def test_a_warrant_pays_for_the_first_activation_only():
    match = play(visiting("7H", "AS", warrants=True), "activate")
    assert (hand(match), perks(match)) == ("AS", "4C")
    pay(play(end_turns(match, 2), "activate"), "AS")
    assert (hand(match), perks(match)) == ("", "4C 4H")


@pytest.mark.rule("DE-10")
@pytest.mark.parametrize(
    ("location", "warrants", "is_free"),
    [("7H", True, True), ("7H", False, False), ("BJ", True, False), ("2C", True, False), ("6S", True, False)],
)
def test_a_warrant_is_no_good_for_the_win_for_the_diner_or_without_a_target(location, warrants, is_free):
    assert ("activate" in verbs(visiting(location, "", warrants=warrants))) == is_free


@pytest.mark.rule("DE-5")
def test_each_detective_keeps_one_perk_in_reverse_turn_order_and_the_rest_go_under_the_deck():
    match = kibitz.start("detectives", players=3, seed=1, settings={"perk_choice": 3})
    first, passed_over = match.view(None)["first"], []
    for _ in range(3):
        play(match, keys(match)[0])
    for place in (2, 1, 0):
        seat = (first + place) % 3
        assert asked(match) == (seat, "first-perk")
        kept, *rest = offered(match, "keep")
        passed_over += rest
        assert perks(play(match, f"keep {kept}"), seat) == kept.removeprefix("P-")
    deck = match.state.cards.faces(match.state.perk_deck)
    assert len(deck) == 23 and sorted(deck[:6]) == sorted(passed_over)
    assert asked(match) == (first, "action")


@pytest.mark.rule("DE-5")
def test_a_perk_that_must_be_earned_joins_the_deck_when_all_have_chosen():
    match = kibitz.start("detectives", players=4, seed=1, edition="manhunt", settings={"perk_choice": 5})
    while not match.state.round:
        assert "keep P-4D" not in keys(match)
        play(match, keys(match)[0])
    deck = match.state.cards.faces(match.state.perk_deck)
    assert "P-4D" in deck and len(deck) == 22 - 4
