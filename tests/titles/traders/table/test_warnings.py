"""What the table of Traders says before a choice that hurts, and as the game runs out."""

import pytest

from kibitz import table
from kibitz.engine import Option
from kibitz.testing import play
from kibitz.titles.traders import GAME
from kibitz.titles.traders.table import actions, refits, tips, warning
from kibitz.titles.traders.table.warnings import countdowns
from tests.titles.traders.helpers import fresh, game, goods, machine, mine, pass_turns, stack
from tests.titles.traders.table.positions import scene_of


def warned(match, key):
    return warning(scene_of(match), next(option for option in match.options if str(option) == key))


def workshop(modules, crew=(), *keys):
    return play(game(lambda s: machine(s, 0, modules=modules, crew=crew)), "rebuild", *keys)


def tip(match, *words):
    text = tips.refit(refits.benches(match)[0], Option(words), scene_of(match).t)
    return text.replace("\xa0", " ")


def figures(match):
    (bench,) = refits.benches(match)
    return {name: tuple(now) for name, _, now in refits.gauges(bench.before, bench.after)}


def test_crew_without_a_berth_count_for_nothing_in_the_preview():
    match = workshop(["bunk", "bunk", "turret"], ["mechanic", "soldier"], "strip 1 bunk")
    assert (figures(match)["speed"], figures(match)["attack"]) == ((4, 5), (2, 3))
    assert "speed 4–5 → 4" in tip(match, "strip", 1, "bunk")
    play(match, "strip 1 bunk")
    assert (figures(match)["speed"], figures(match)["attack"]) == ((4, 4), (2, 2))
    assert warned(match, "done") == "2 of the crew would have no berth, and would leave."


def test_a_tip_names_the_cards_that_fall_off():
    match = workshop(["net", "stilts", "skis"])
    assert "Also back to your hand: Skis." in tip(match, "strip", 1, "net")
    assert "Also back to your hand: Skis and Stilts." in tip(match, "frame", "airship")


@pytest.mark.parametrize("seat", [0, 1, None])
def test_a_machine_in_pieces_has_no_figures(seat):
    match = workshop(["crate"], (), "strip 1 crate")
    for shown in (table.render(match, seat)["board"], GAME.sketch(match.view(seat), scene_of(match).t)):
        assert "In the workshop." in shown and "5/4" not in shown and "5 of 4" not in shown


def test_a_first_machine_does_not_leave_bare_unasked():
    match = play(fresh(), "home londinium", "frame walker")
    assert "bought no modules" in warned(match, "rebuild")
    play(match, "buy sail", "pay")
    assert warned(match, "rebuild") is None
    assert "still in your hand" in warned(play(match, "rebuild"), "done")
    assert warned(play(match, "fit 1 sail"), "done") is None


def test_a_rebuild_that_changes_nothing_asks_unless_it_repairs():
    def dented(s):
        machine(s, 0).lives = 1

    assert "Nothing has been changed" in warned(workshop([]), "done")
    assert warned(play(game(dented), "rebuild"), "done") is None


def test_a_move_or_a_delivery_is_not_given_up_unasked():
    def arrange(s):
        machine(s, 0, grain=1)
        machine(s, 0, at="c1")
        s.board = ("bread",)

    assert "deliver a contract in Londinium" in warned(game(arrange), "end-turn")
    assert "ends the move of machine 1" in warned(play(game(arrange), "activate 1"), "activate 2")
    match = play(game(arrange), "activate 1", "deliver bread")
    assert (warned(match, "activate 2"), warned(match, "end-turn")) == (None, None)


def test_overloading_asks_first_and_then_says_why_nothing_can_be_unloaded():
    def arrange(s):
        machine(s, 0, modules=["anvil"])
        s.stock["londinium"] = goods(coal=3)

    match = game(arrange)
    assert [(shift.speed, shift.strands) for shift in actions.acting(match).shifts("load", "coal")] == [
        (0, True),
        (-1, True),
    ]
    board = table.render(play(match, "load coal"), 0)["board"]
    assert mine(match).speed == 0
    assert "cannot unload what it has just loaded" in board and "Undo, or dump it" in board


@pytest.mark.parametrize("is_last", [False, True])
def test_idle_turns_are_counted_down_to_what_then_happens(is_last):
    def arrange(s):
        s.last_taken = s.turns
        if is_last:
            s.epoch, s.board, s.contract_decks[3] = 3, ("fair",), stack()

    match = game(arrange)
    first, said = match.state.board[0], []
    while not match.over and match.state.board[0] == first:
        said += countdowns(scene_of(match))
        assert len(said) <= 4
        pass_turns(match, 1)
    ends = "the game ends" if is_last else "the first contract is withdrawn"
    assert said == [
        f"With no delivery in {n}, {ends}." for n in ("4 turns", "3 turns", "2 turns", "this turn")
    ]
    assert match.over == is_last


def test_the_last_round_is_announced():
    match = game(round_limit=2)
    assert countdowns(scene_of(match)) == ["Round 2 is the last."]
    assert pass_turns(match, 4).result.rounds == 2
