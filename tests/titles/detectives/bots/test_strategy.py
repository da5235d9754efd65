from collections import Counter
from random import Random

import pytest

import kibitz
from kibitz.bots.search import credible_world
from kibitz.engine import Match
from kibitz.testing import play, play_out
from kibitz.titles.detectives import GAME
from kibitz.titles.detectives.bots.assessment import Assessment
from kibitz.titles.detectives.bots.inference import NormalAssessment, hideout
from tests.titles.detectives.helpers import end_turns, hand, shoot, square, table


def choice(match, level="normal"):
    return str(kibitz.bot(level, seed=1, effort=8).choose(match))


def one_turn(match):
    bot, seat = kibitz.bot("normal", seed=1), match.seat
    while not match.over and match.state.active == seat:
        match.choose(bot.choose(match))
    return match


def test_it_looks_at_new_squares_before_it_walks_on():
    match = table("JS")
    for _ in range(4):
        end_turns(one_turn(match))
    assert sum(0 in cell["seen_by"] or cell["face_up"] for cell in match.view(0)["city"]) >= 4


def test_it_remembers_the_black_joker_and_pays_without_its_pair():
    match = play(table("AS JS 9H 8H", at=("c3", "g7"), city={"b2": "BJ"}), "look b2")
    assert one_turn(end_turns(match, 2)).result.winners == (0,)


def test_it_does_not_walk_to_a_joker_that_it_has_not_seen():
    choices = {choice(table("AS KS JH", city={name: "BJ"})) for name in ("b2", "d4", "f1")}
    assert len(choices) == 1 and choices.pop().startswith("look")


def test_it_keeps_the_ace_and_digs_in_its_suit():
    assert choice(play(table("AH 9S 8S 2C", dice=[4]), "gather")) == "discard 2C"
    assert choice(play(table("AH", on="JC"), "activate")) == "deck hearts"


def test_it_shoots_a_rival_who_is_about_to_win_and_not_a_harmless_one():
    assert choice(table("AS", "AH 2H 3C", city={"d3": "BJ"}, face_up="d3")) == "shoot 1"
    assert choice(table("AS", "")) != "shoot 1"


def test_it_shields_what_it_has_saved_and_blocks():
    assert choice(table("AS QS KH", "2C", city={"b2": "BJ"}, face_up="b2")) == "shield KH"
    assert choice(table("AS QS KH", "2C", at=("c3", "g7"), city={"b2": "BJ"}, face_up="b2")) == "gather"
    assert choice(shoot(table("AS", shields=["", "KH"]))) == "block KH"


def test_it_leaves_the_slums():
    assert square(one_turn(table("JS AS", on="4D"))) != "c3"


def test_a_rich_source_of_cards_does_not_keep_it_from_searching():
    assert choice(table("AS KS JH 10D", at=("c3", "g7"), on="KC")).startswith("look")


def test_the_diner_does_not_get_every_ace():
    assert "A" in hand(one_turn(table("AS AH AC", at=("c3", "g7"), on="2C", tops="2S 3S", dice=[1, 1])))


def test_normal_follows_a_rival_who_stops_searching():
    match = end_turns(table(at=("c3", "e3"), city={"d2": "KC", "d3": "QD", "d4": "BJ"}))
    for name in ("d2", "d3", "d4"):
        end_turns(play(match, f"look {name}"), 2)
    end_turns(match, 11)
    normal = NormalAssessment(match.state, 0)
    assert (normal.likely_joker, choice(match)) == ("d4", "look d4")
    assert Assessment(match.state, 0).likely_joker is None


@pytest.mark.parametrize(("held", "feints"), [("2C", True), ("AS KS JH", False)])
def test_it_hides_a_find_unless_it_is_about_to_win(held, feints):
    match = end_turns(play(table(held, at=("c3", "g7"), city={"b2": "BJ"}), "look b2"), 2)
    assert choice(match).startswith("look") == feints
    if feints:
        assert not choice(end_turns(one_turn(match))).startswith("look")  # Once is enough.


def test_a_feint_does_not_clear_the_squares_that_a_rival_stays_beside():
    match = end_turns(table(at=("c3", "e3"), city={"d2": "BJ", "d3": "QD"}))
    for name in ("d2", "d3"):
        end_turns(play(match, f"look {name}"), 2)
    end_turns(match, 11)
    assert choice(match) == "look d3"
    assert choice(end_turns(one_turn(match))) == "look d2"


def test_strong_imagines_the_black_joker_where_a_rival_stopped_searching():
    match = end_turns(table(at=("c3", "e3"), city={"d2": "KC", "d4": "QD"}))
    for name in ("d2", "d4"):
        end_turns(play(match, f"look {name}"), 2)
    end_turns(match, 11)
    rng = Random(1)
    worlds = [credible_world(match, 0, GAME.strategy(), rng, Match.imagine)[1] for _ in range(30)]
    places = Counter(hideout(world.state) for world in worlds)
    assert places["d4"] >= 8 and not places["d2"]


def test_the_search_weighs_one_look_against_other_kinds_of_action():
    match = table("AS 2H", "2C")
    verbs = [plan[0][0] for plan in GAME.strategy().candidates(match.state, match.ask, Random(1))]
    assert sorted(verbs) == ["gather", "look", "shoot"]


@pytest.mark.parametrize(("gone", "first"), [("AS", "discard KS"), ("AH", "discard KH")])
def test_strongs_first_candidate_counts_cards(gone, first):
    match = play(table("KS KH 9C 8C", discards=gone, dice=[4]), "gather")
    assert str(GAME.strategy().candidates(match.state, match.ask, Random(1))[0][0]) == first


def test_prospects_favour_the_seat_with_the_pair():
    chances = GAME.strategy().prospects(table("AS KS JH", "2H", city={"b2": "BJ"}, face_up="b2").state)
    assert chances[0] > 0.9 and abs(sum(chances) - 1) < 1e-9


def test_normal_bots_finish_by_finding_the_black_joker():
    for players in (2, 4, 6):
        for seed in range(4):
            assert (
                play_out(kibitz.start("detectives", players, seed), "normal").result.reason == "black-joker"
            )


def test_it_does_not_ride_the_metro_to_and_fro():
    match = table(at=("b2", "g1"), on="3S", city={"f6": "3H"}, face_up="f6")
    for cell in (*match.state.city_map.nearby["b2"], *match.state.city_map.nearby["f6"]):
        match.state.cards.show(match.state.card_at(cell), 0)
    for _ in range(3):
        end_turns(one_turn(match))
    assert sum(line["event"] == "rode" for line in match.log(0)) <= 1


def test_it_walks_round_the_slums_when_they_bar_the_straight_way():
    match = table("AS QS JS JD", at=("b5", "g7"), city={"c4": "4D", "e2": "BJ"}, face_up="c4 e2")
    assert square(one_turn(match)) != "b5"
