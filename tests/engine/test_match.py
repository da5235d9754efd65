import json
import pickle
from random import Random

import pytest

import kibitz
from kibitz.testing import fix_dice, keys, play, play_out, position, put
from kibitz.testing.probes import everything, views
from tests.sample import GAME, faulty


def start(players=3, seed=1, steps=0, **settings):
    return play_out(kibitz.start(GAME, players, seed, settings), steps=steps)


def test_an_option_is_chosen_by_itself_or_by_its_key():
    one, other = start(), start()
    option = one.options[0]
    one.choose(option)
    other.choose(str(option))
    assert one.record() == other.record()
    assert one.record()["steps"] == [str(option)]


@pytest.mark.parametrize("choice", ["bank moon", "", None, 3, ("steal", 0), ["pass"]])
def test_an_illegal_choice_names_the_options_and_changes_nothing(choice):
    match = start()
    before = everything(match), match.record()
    with pytest.raises(kibitz.IllegalChoice, match=r"seat 0 may choose .*steal 1, steal 2"):
        match.choose(choice)
    assert (everything(match), match.record()) == before


def test_a_finished_match_has_a_result_and_takes_no_choice():
    match = play_out(start(), "normal")
    assert (match.seat, match.options, match.result.reason) == (None, (), "target")
    assert match.state.points[match.result.winners[0]] >= 12
    with pytest.raises(kibitz.IllegalChoice, match="over"):
        match.choose("pass")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"game": "chess"}, "no game 'chess'; the games are detectives, pocket-war, traders, unicornio"),
        ({"players": 5}, "cannot have 5 players; choose 2, 3, 4"),
        ({"players": 2.0}, "cannot have 2.0 players"),
        ({"settings": {"goal": 3}}, "no setting 'goal'; the settings are target, lucky"),
        ({"settings": {"target": 100}}, "from 1 to 99"),
        ({"settings": {"target": True}}, "from 1 to 99"),
        ({"settings": {"target": 2.5}}, "from 1 to 99"),
        ({"settings": {"target": 10**5000}}, "cannot be a huge number"),
        ({"settings": {"lucky": 1}}, "choose false, true"),
        ({"settings": ["lucky"]}, "must map names to values"),
        ({"seed": -1}, "whole number from 0"),
        ({"seed": "7"}, "whole number from 0"),
    ],
)
def test_a_bad_setup_is_refused_with_the_valid_choices(arguments, message):
    with pytest.raises(kibitz.BadSetup, match=message):
        kibitz.start(**{"game": GAME} | arguments)


def test_settings_may_be_spelled_as_text():
    assert start(target=" 20", lucky="True").settings == {"target": 20, "lucky": True}


@pytest.mark.parametrize("seat", [-1, 3, "0", True])
def test_only_a_real_seat_can_look(seat):
    match = start()
    for look in (match.view, match.log, match.imagine):
        with pytest.raises(kibitz.BadSetup, match="the seats are 0, 1, 2"):
            look(seat)


def test_undo_goes_back_through_every_step_and_snapshot():
    match, rng, past = start(lucky=True), Random(1), []
    while not match.over:
        past.append((everything(match), match.log(0)))
        match.choose(rng.choice(match.options))
        if rng.random() < 0.3:
            match.fork()
    for before in reversed(past):
        match.undo()
        assert (everything(match), match.log(0)) == before
    with pytest.raises(kibitz.IllegalChoice, match="nothing to undo"):
        match.undo()


def test_the_log_is_the_same_whenever_it_is_first_read():
    early = start()
    early.log(0)
    play_out(early, steps=25)
    late = start(steps=25)
    late.fork()
    assert late.state.log is None
    assert late.log(1) == early.log(1) == pickle.loads(pickle.dumps(early)).log(1)
    assert late.log(1, since=5) == early.log(1)[5:]
    assert late.log(1, since=-2) == early.log(1)[-2:]


def test_a_drawn_card_is_named_to_its_drawer_alone():
    match = position(GAME, lambda s: put(s, "feather", s.deck))
    told = [
        (line["args"]["card"], line["hidden"], line["private"])
        for seat in (0, 1, None)
        for line in match.log(seat)
    ]
    assert told == [("feather", False, True), (None, True, False), (None, True, False)]
    assert match.log(1, all_cards=True)[0]["args"]["card"] == "feather"
    assert None not in match.view(1, all_cards=True)["hands"][0]
    assert match.view(1)["hands"][0] == [None] * 3


def test_an_imagined_log_keeps_no_secret_of_another_seat():
    match = start(steps=20)
    world = match.imagine(0, 1)
    assert world.log(0) == match.log(0)
    assert world.log(1) == match.log(None) != match.log(1)


def test_a_match_imagined_for_a_seat_that_is_not_asked_cannot_be_played_on():
    world = start().imagine(1, 1)
    for stalled in (world, world.fork(), world.imagine(0, 1), pickle.loads(pickle.dumps(world))):
        assert (stalled.seat, stalled.options, stalled.ask.options) == (0, (), ())
        with pytest.raises(kibitz.IllegalChoice, match="imagined for another seat"):
            stalled.choose("pass")


def test_an_imagined_match_never_returns_to_the_truth():
    world = start(steps=6)
    world = play_out(world.imagine(world.seat, 1), steps=10)
    assert everything(world.fork()) == everything(world)
    world.undo(10)
    for attempt in (world.undo, world.record, world.steps, world.fork().record):
        with pytest.raises(kibitz.IllegalChoice, match="imagined"):
            attempt()


def test_consecutive_choices_are_made_all_or_none():
    match = start()
    before = everything(match)
    with pytest.raises(kibitz.IllegalChoice, match="comes after"):
        match.choose_all(["steal 1", "pass"])
    assert everything(match) == before
    assert match.preview(["steal 1"]).seat == 1
    assert everything(match) == before


def test_reveals_rise_only_with_a_roll_or_a_newly_seen_card():
    match = start()
    before = match.reveals
    assert play(match, "steal 1").reveals == before
    assert play(match, "pass").reveals > before


def test_fixed_dice_survive_a_fork():
    match = position(GAME, lambda s: put(s, "ruby", s.hands[0]), settings={"lucky": True})
    fix_dice(match, 6)
    assert play(match.fork(), "bank ruby").state.points == [4, 0, 0]


def test_when_one_of_two_resigns_the_other_wins():
    match = start(2, steps=5)
    match.resign(1)
    assert (match.result.winners, match.result.reason) == ((0,), "resignation")
    assert views(kibitz.replay(match.record(), game=GAME)) == views(match) == views(match.fork())


def test_a_seat_that_resigned_is_played_on_but_cannot_win():
    def arrange(s):
        s.points[:] = [11, 3, 5]
        put(s, "ruby", s.hands[0])

    match = position(GAME, arrange)
    match.resign(0)
    with pytest.raises(kibitz.IllegalChoice, match="seat 0 cannot resign"):
        match.resign(0)
    assert play(match, "bank ruby").result.winners == (2,)


def test_reseeding_changes_only_what_no_one_has_seen():
    match = start(steps=3)
    before, deck = views(match), match.state.cards.faces(match.state.deck)
    match.reseed(5)
    assert views(match) == before
    assert match.state.cards.faces(match.state.deck) != deck
    assert match.steps(3) == [{"act": "reseed", "seed": f"{5:032x}"}]
    assert everything(kibitz.replay(json.dumps(match.record()), game=GAME)) == everything(match)


def test_a_crash_in_the_rules_gives_a_record_and_leaves_the_match_as_it_was():
    game = faulty.Crashes()
    match = kibitz.start(game, seed=1)
    before = everything(match)
    with pytest.raises(kibitz.RulesError, match="ZeroDivisionError") as crash:
        match.choose("steal 1")
    assert everything(match) == before
    assert "pass" in keys(play(match, "pass"))
    with pytest.raises(kibitz.RulesError):
        kibitz.replay(crash.value.record, game=game)


def test_only_an_imagined_match_is_a_rollout_and_its_forks_are_too():
    match = start(steps=9)
    with pytest.raises(kibitz.IllegalChoice, match="only an imagined match"):
        match.begin_rollout()
    world = match.imagine(match.seat, 1)
    world.begin_rollout()
    assert play_out(world, steps=5).fork().state.in_rollout
    assert not match.state.in_rollout


def test_a_log_that_is_read_as_it_grows_and_shrinks_is_the_log_of_the_record():
    match = start()
    for seed in range(12):
        match.log(1, -3)
        play_out(match, seed=seed, steps=4)
        match.log(1, -3)
        match.undo()
    whole = kibitz.replay(match.record(), game=GAME).log(1)
    assert (match.log(1), match.log(1, -3)) == (whole, whole[-3:])


def test_a_known_card_in_a_list_does_not_place_the_unseen_ones():
    def arrange(s):
        s.cards.move_all(s.hands[1], s.discards)
        for gem in ("opal", "pearl", "ruby"):
            card = put(s, gem, s.hands[1])
        s.cards.show(card, 2)

    match = play(position(GAME, arrange), "peek 1")
    told = [line["args"]["cards"] for seat in (0, 2) for line in match.log(seat) if line["event"] == "peeked"]
    assert told == [["opal", "pearl", "ruby"], ["ruby", None, None]]


def test_turn_order_and_leaders():
    s = start(players=4).state
    s.first = s.active = 2
    turns = []
    for _ in range(5):
        turns.append((s.round, s.active, s.ends_round))
        s.pass_turn()
    assert turns == [(1, 2, False), (1, 3, False), (1, 0, False), (1, 1, True), (2, 2, False)]
    assert (s.rivals(2), s.seats_from(4)) == ((3, 0, 1), (0, 1, 2, 3))
    assert (s.leaders([5, 1, 5, 2]), s.leaders([5, 1, 5, 2], among=[1, 3])) == ([0, 2], [3])
    assert s.leaders([(5, 0), (1, 9), (5, 1), (2, 0)]) == [2]


def test_imagining_again_gives_every_card_of_a_hand_the_face_that_imagining_once_does():
    match = position(GAME, lambda s: s.cards.deal(s.deck, s.hands[1], 4))
    held = list(match.state.hands[1])
    for seed in range(5):
        once, twice = match.imagine(0, seed), match.imagine(0, seed + 1).imagine(0, seed)
        assert once.state.cards.faces(held) == twice.state.cards.faces(held)
