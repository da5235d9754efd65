"""Each numbered rule, and each setting."""

from collections import Counter

import pytest

import kibitz
from kibitz.testing import keys, play, settle
from tests.titles.unicornio.helpers import (
    asked,
    cards_of,
    changed,
    hand,
    pile,
    sizes,
    table,
    told,
    turn,
    worth,
)

NEARLY = "rockstar smoke-seller cloud crypto-bro uncle octopus"  # 920


@pytest.mark.rule("UN-1")
@pytest.mark.parametrize("players", range(2, 7))
def test_every_player_has_a_deck_of_54(players):
    s = kibitz.start("unicornio", players, seed=1).state
    for seat in s.seats:
        faces = [
            s.cards.face(card)
            for zone in s.cards.zones
            for card in zone
            if s.cards.back(card) == f"deck-{seat}"
        ]
        kinds = Counter(s.content.specs[face].kind for face in faces)
        assert kinds == {"character": 20, "action": 20, "infrastructure": 14}


@pytest.mark.rule("UN-1")
@pytest.mark.parametrize("players", [1, 7])
def test_two_to_six_can_play(players):
    with pytest.raises(kibitz.KibitzError, match="2"):
        kibitz.start("unicornio", players)


@pytest.mark.rule("UN-2")
def test_any_character_can_be_the_ceo():
    matches = [kibitz.start("unicornio", 6, seed=seed) for seed in range(25)]
    ceos = {startup["ceo"] for match in matches for startup in match.view(None)["startups"]}
    assert ceos == set(matches[0].state.content.characters)


@pytest.mark.rule("UN-2")
@pytest.mark.parametrize(("counts", "expected"), [(False, 75), (True, 185)])
def test_a_ceo_counts_for_a_category_and_adds_value_only_by_setting(counts, expected):
    assert worth(table({"ceo": "cobol-granny", "cards": "foosball"}, ceo_counts=counts))[0] == expected


@pytest.mark.rule("UN-2")
def test_a_ceo_is_no_worker():
    match = table({"hand": "layoff stock-options retreat", "cards": "happiness-officer"}, {"ceo": "sysadmin"})
    assert worth(match)[0] == 70 + 10
    assert keys(match) == ["play retreat", "draw"]
    assert keys(play(match, "play retreat")) == ["target 0 happiness-officer"]


@pytest.mark.rule("UN-2")
def test_a_ceo_has_no_worker_ability():
    match = table({"hand": "digger"}, {"ceo": "sysadmin", "cards": "garage"})
    assert pile(turn(match, "play digger", "target 1 garage"), 1) == "garage"


@pytest.mark.rule("UN-2")
def test_a_power_is_used_once_a_turn_before_or_after_the_action():
    match = turn(table({"ceo": "office-dog"}), "power", "pass")
    assert asked(match) == (0, "action") and "power" not in keys(match)
    turn(match, "draw", "draw", "draw")
    assert asked(match) == (0, "last-word") and keys(match) == ["power", "end-turn"]
    assert asked(turn(match, "power", "pass")) == (1, "action")


@pytest.mark.rule("UN-2")
def test_a_power_needs_its_whole_price():
    assert keys(table({"ceo": "uncle", "deck": 3})) == ["draw"]
    short = table({"ceo": "headhunter", "hand": "layoff"}, {"cards": "intern"})
    assert keys(short) == ["play layoff", "draw"]


@pytest.mark.rule("UN-3", "UN-4")
def test_four_cards_are_buried_unseen_and_five_are_drawn_in_secret():
    match = kibitz.start("unicornio", 3, seed=2)
    s, (mine, theirs, _) = match.state, match.view(0)["startups"]
    assert sizes(match) == [(5, 44)] * 3
    assert [len(zone) for zone in s.buried] == [4] * 3
    assert all(s.cards.audience(card) == 0 for zone in s.buried for card in zone)
    assert None not in mine["hand"] and theirs["hand"] == [None] * 5 and mine["discards"] == []


@pytest.mark.rule("UN-3")
def test_no_effect_gets_a_buried_card_back():
    match = turn(table({"hand": "cobol-granny"}), "play cobol-granny")
    assert asked(match) == (1, "action") and sizes(match)[0] == (1, 29)


@pytest.mark.rule("UN-4")
def test_a_hand_has_no_limit():
    assert sizes(turn(table(), *["draw"] * 20)) == [(20, 10)] * 2


@pytest.mark.rule("UN-5")
def test_the_first_player_is_random_or_named_and_play_goes_clockwise():
    assert {kibitz.start("unicornio", 3, seed=seed).seat for seed in range(20)} == {0, 1, 2}
    match = turn(table({}, {}, {}, first_player=1), "draw", "draw", "draw")
    assert told(match, "began") == [(1,), (2,), (0,), (1,)]
    assert match.state.round == 2


@pytest.mark.rule("UN-5")
@pytest.mark.parametrize(
    ("players", "more", "hands"), [(2, 2, [7, 5]), (4, 2, [7, 5, 6, 6]), (3, 1, [6, 5, 5])]
)
def test_the_last_player_starts_with_more_cards_and_those_between_with_half_as_many(players, more, hands):
    match = kibitz.start("unicornio", players, settings={"first_player": 1, "latecomer_cards": more})
    assert list(map(len, match.state.hands)) == hands


@pytest.mark.rule("UN-5")
def test_a_first_player_needs_a_seat():
    with pytest.raises(kibitz.KibitzError, match="random, or a seat from 0 to 2"):
        kibitz.start("unicornio", 3, settings={"first_player": 3})


@pytest.mark.rule("UN-6", "UN-7")
def test_a_turn_is_one_play_or_one_draw_and_then_a_draw():
    match = turn(table({"hand": "garage uncle"}), "play garage", "draw")
    assert sizes(match) == [(2, 29), (2, 28)]
    assert asked(match) == (0, "action")


@pytest.mark.rule("UN-6")
def test_only_an_empty_deck_may_pass():
    assert keys(table({"hand": "garage"})) == ["play garage", "draw"]
    assert keys(table({"hand": "garage", "deck": 0}, {}, {})) == ["play garage", "pass"]


@pytest.mark.rule("UN-6")
def test_an_action_needs_a_target_and_a_character_does_not():
    match = table({"hand": "layoff digger merger back-to-office headhunter"})
    assert keys(match) == ["play headhunter", "draw"]
    turn(match, "play headhunter")
    assert worth(match) == [50, 0] and told(match, "fizzled") == [(0, "headhunter")]


@pytest.mark.rule("UN-6")
def test_effects_grant_one_extra_play_at_most():
    match = turn(table({"hand": "agile-shaman crunch garage"}), "play agile-shaman")
    assert asked(match) == (0, "extra-play") and "draw" not in keys(match)
    assert asked(turn(match, "play crunch")) == (1, "action")


@pytest.mark.rule("UN-7")
def test_lightning_after_the_draw_belongs_to_the_next_turn():
    match = table(
        {"hand": "family-round", "top": "garage uncle coffee-machine retreat"}, {"cards": "octopus"}
    )
    play(match, "play family-round", "draw")
    turn(settle(match))
    play(match, "draw")
    assert asked(match) == (0, "closing") and keys(match) == ["play retreat", "pass"]


@pytest.mark.rule("UN-8", "UN-12")
def test_workers_and_infrastructure_join_their_own_startup_and_stay():
    match = turn(table({"hand": "uncle garage"}), "play uncle", "draw", "play garage", "draw", "draw")
    assert worth(match) == [240, 0] and cards_of(match, 0) == "uncle garage"
    assert not told(match, "aimed-at-player")


@pytest.mark.rule("UN-9")
def test_an_ability_happens_once_unless_it_is_permanent():
    match = table({"hand": "data-witch"}, {"hand": "coffee-machine"})
    turn(match, "play data-witch", "play coffee-machine", "draw", "draw", "draw", "draw")
    assert sizes(match) == [(2 + 1 + 4, 23), (1 + 4 + 2, 23)]


@pytest.mark.rule("UN-10")
@pytest.mark.parametrize(
    ("mine", "choices"),
    [
        (
            {"hand": "reorg data-witch", "cards": "intern"},
            ["play reorg", "target 0 intern", "pick data-witch", "draw"],
        ),
        ({"hand": "hackathon"}, ["play hackathon", "pick data-witch"]),
        ({"hand": "stock-options"}, ["play stock-options", "target 1 data-witch"]),
    ],
)
def test_a_replacement_a_recruit_and_a_stolen_worker_trigger_nothing(mine, choices):
    match = turn(table(mine, {"cards": "data-witch"}), *choices)
    assert cards_of(match, 0) == "data-witch"
    assert len(hand(match, 0)) == 1 + ("draw" in choices)


@pytest.mark.rule("UN-10")
@pytest.mark.parametrize(("works", "expected"), [(True, 80), (False, 70)])
def test_a_permanent_ability_works_on_arrival_by_setting(works, expected):
    match = table({"hand": "stock-options"}, {"cards": "happiness-officer"}, permanent_on_arrival=works)
    assert worth(turn(match, "play stock-options", "target 1 happiness-officer")) == [expected, 0]


@pytest.mark.rule("UN-10")
def test_installed_infrastructure_works_whatever_the_setting():
    match = table({"hand": "bridge-round", "top": "garage garage pitch-deck"}, permanent_on_arrival=False)
    assert worth(turn(match, "play bridge-round", "pick pitch-deck"))[0] == 60 + 15


@pytest.mark.rule("UN-10")
def test_a_searched_deck_is_shuffled_and_its_order_forgotten():
    match = table({"hand": "hackathon", "top": "intern"})
    before = match.state.cards.faces(match.state.decks[0])
    turn(match, "play hackathon", "pass")
    cards, deck = match.state.cards, match.state.decks[0]
    assert sorted(cards.faces(deck) + hand(match, 0)) == sorted(before)
    assert cards.faces(deck) != before[:-1] and cards.seen_faces(deck, 0) == [None] * 29


@pytest.mark.rule("UN-10")
def test_a_draw_or_a_drain_takes_what_remains():
    match = table(
        {"hand": "tax-audit"}, {"hand": "data-witch", "deck": 3}, {"hand": "data-witch", "deck": 1}, {}
    )
    turn(match, "play tax-audit", "target 1", "play data-witch", "play data-witch")
    assert sizes(match)[1:3] == [(0, 0), (1, 0)] and len(pile(match, 1).split()) == 3


@pytest.mark.rule("UN-11")
def test_harm_by_category_neither_targets_nor_counts_a_unicorn():
    match = table({"hand": "back-to-office consultant"}, {"cards": "octopus blockchain"})
    assert worth(match)[1] == 130 + 150
    assert keys(match) == ["play consultant", "draw"]
    assert cards_of(turn(match, "play consultant"), 1) == "octopus blockchain"


@pytest.mark.rule("UN-11")
def test_each_helpful_effect_counts_a_unicorn_as_one_category():
    assert worth(table({"cards": "octopus foosball spreadsheet"}))[0] == 130 + 75 + 75
    assert worth(table({"cards": "office-dog"}))[0] == 70
    assert worth(table({"cards": "office-dog octopus"}))[0] == 70 + 130 + 40


@pytest.mark.rule("UN-13", "UN-16")
def test_an_action_is_played_in_ones_own_turn_and_discarded():
    match = table({"hand": "layoff"}, {"hand": "layoff", "cards": "uncle"})
    play(match, "play layoff", "target 1 uncle")
    assert asked(match) == (1, "react") and keys(match) == ["pass"]
    settle(match)
    assert [startup["discards"] for startup in match.view(None)["startups"]] == [["layoff"], ["uncle"]]


@pytest.mark.rule("UN-14")
def test_one_lightning_a_turn_and_it_leaves_the_action():
    match = turn(table({"hand": "family-round retreat garage"}, {"cards": "uncle"}), "play family-round")
    assert asked(match) == (0, "action")
    assert "play garage" in keys(match) and "play retreat" not in keys(match)
    play(match, "play garage")
    assert asked(match) == (1, "action")
    play(match, "draw")
    assert keys(match) == ["play retreat", "pass"]


@pytest.mark.rule("UN-14")
def test_a_cancelled_card_still_uses_the_play_and_its_price():
    match = table({"hand": "bridge-round garage"}, {"hand": "cease-and-desist"})
    turn(play(match, "play bridge-round", "play cease-and-desist", "target 0 bridge-round"))
    assert asked(match) == (1, "action") and worth(match) == [0, 0]
    assert sizes(match)[0] == (2, 30 - 2 - 1) and pile(match, 0).endswith("bridge-round")


@pytest.mark.rule("UN-14")
def test_a_cancelled_lightning_still_uses_the_allowance():
    match = table({"hand": "family-round retreat"}, {"hand": "cease-and-desist", "cards": "uncle"})
    turn(play(match, "play family-round", "play cease-and-desist", "target 0 family-round"))
    assert asked(match) == (0, "action") and keys(match) == ["draw"]


def passes(match):
    order = []
    while match.ask.prompt.window:
        order.append(asked(match))
        match.choose("pass")
    return order


@pytest.mark.rule("UN-15")
def test_a_window_starts_on_the_left_and_skips_empty_hands():
    match = table({"hand": "uncle"}, {"hand": "garage uncle"}, {}, {"hand": "uncle"}, first_player=1)
    match.choose("play garage")
    assert worth(match) == [0] * 4
    assert passes(match) == [(seat, prompt) for prompt in ("react", "closing") for seat in (3, 0, 1)]


@pytest.mark.rule("UN-15")
def test_lightning_opens_its_own_window_and_the_earlier_one_goes_on():
    match = table({"hand": "garage uncle"}, {"hand": "family-round uncle"}, {"hand": "uncle"})
    play(match, "play garage", "play family-round")
    assert [each["face"] for each in match.view(None)["announced"]] == ["garage", "family-round"]
    assert passes(match) == [(2, "react"), (0, "react")] * 2 + [(2, "closing"), (0, "closing")]


@pytest.mark.rule("UN-15")
def test_a_cancellation_can_be_cancelled():
    match = table({"hand": "layoff cease-and-desist"}, {"hand": "cease-and-desist", "cards": "uncle"})
    play(match, "play layoff", "target 1 uncle", "play cease-and-desist", "target 0 layoff")
    turn(match, "play cease-and-desist", "target 1 cease-and-desist")
    assert pile(match, 1) == "cease-and-desist uncle"


@pytest.mark.rule("UN-15")
def test_the_window_of_a_cancelled_card_closes():
    match = table({"hand": "uncle"}, {"hand": "ghosting"}, {"hand": "garage"})
    play(match, "play uncle", "play ghosting", "target 0 uncle")
    assert passes(match) == [(2, "react"), (2, "closing")]


@pytest.mark.rule("UN-15")
def test_a_card_whose_target_has_gone_does_nothing():
    match = table({"hand": "stock-options"}, {"hand": "retreat", "cards": "rockstar uncle"})
    turn(match, "play stock-options", "target 1 rockstar", "play retreat", "target 1 rockstar")
    assert worth(match) == [0, 130] and hand(match, 1) == ["rockstar"]
    assert told(match, "fizzled") == [(0, "stock-options")]


@pytest.mark.rule("UN-15")
def test_draws_powers_and_events_open_no_window():
    match = table({"ceo": "office-dog"}, {"hand": "family-round"}, event="funding-winter")
    match.choose("power")
    assert asked(match) == (0, "search")
    match.choose("pass")
    assert asked(match) == (0, "action")
    match.choose("draw")
    assert passes(match) == [(1, "closing"), (0, "closing")]
    match.choose("draw")
    assert passes(match) == [(0, "closing"), (1, "closing")] and told(match, "struck")


@pytest.mark.rule("UN-15")
def test_a_window_says_whom_it_threatens():
    match = table({"hand": "layoff"}, {"hand": "uncle"}, {"cards": "uncle"})
    assert play(match, "play layoff", "target 2 uncle").ask.threatens == (2,)
    match = play(table({"hand": "garage", "cards": NEARLY}, {"hand": "uncle"}, {}), "play garage")
    assert match.ask.threatens == (1, 2)
    assert asked(play(match, "pass")) == (1, "closing") and match.ask.threatens == (1, 2)


@pytest.mark.rule("UN-15")
def test_nobody_sees_a_card_until_it_has_its_target():
    match = play(table({"hand": "layoff"}, {"cards": "uncle intern"}), "play layoff")
    assert "layoff" not in str(match.view(1)) + str([line for line in match.log(1) if line["step"]])


@pytest.mark.rule("UN-15")
def test_the_card_being_aimed_leaves_no_trace_in_another_seats_imagination():
    match = play(table({"hand": "layoff"}, {"cards": "uncle intern"}), "play layoff")
    assert match.imagine(0, 1).ask.options.use.ability.face == "layoff"
    world = match.imagine(1, 1)
    assert world.ask.options == () and "layoff" not in str(world.view(0))


@pytest.mark.rule("UN-15")
def test_protection_that_arrives_in_the_window_comes_too_late():
    match = table({"hand": "digger"}, {"hand": "reorg sysadmin", "cards": "garage intern"})
    turn(match, "play digger", "target 1 garage", "play reorg", "target 1 intern", "pick sysadmin")
    assert cards_of(match, 1) == "sysadmin"


@pytest.mark.rule("UN-15")
def test_of_two_startups_at_the_goal_the_lesser_is_threatened():
    match = play(table({"cards": "garage"}, {"cards": "uncle"}, {}, target=100), "draw")
    assert match.ask.threatens == (2, 0)


@pytest.mark.rule("UN-16")
def test_a_stolen_worker_is_discarded_to_the_owner_of_its_deck():
    match = table({"hand": "stock-options"}, {"hand": "layoff", "cards": "uncle"})
    turn(match, "play stock-options", "target 1 uncle", "play layoff", "target 0 uncle")
    assert (pile(match, 0), pile(match, 1)) == ("stock-options", "uncle layoff")


@pytest.mark.rule("UN-17")
@pytest.mark.parametrize(
    ("card", "target", "winners"), [("patent", 1000, (0,)), ("patent", 1001, None), ("intern", 980, (0,))]
)
def test_the_target_wins_at_the_end_of_a_turn(card, target, winners):
    match = turn(table({"hand": card, "cards": NEARLY}, target=target), f"play {card}")
    assert (match.result and match.result.winners) == winners
    assert not winners or match.result.reason == "unicorn"


@pytest.mark.rule("UN-17")
def test_lightning_can_spoil_a_win_before_the_turn_ends():
    match = table({"hand": "patent", "cards": NEARLY}, {"hand": "friday-deploy"})
    play(match, "play patent", "pass")
    assert asked(match) == (1, "closing") and worth(match)[0] == 1000
    assert asked(turn(match, "play friday-deploy", "target 0 patent")) == (1, "action")


@pytest.mark.rule("UN-17")
@pytest.mark.parametrize(("check", "turns"), [("any-turn", 1), ("own-turn", 2)])
def test_whose_turn_a_win_needs_is_a_setting(check, turns):
    match = turn(table({}, {"cards": NEARLY + " garage"}, win_check=check), *["draw"] * turns)
    assert match.result.winners == (1,)


@pytest.mark.rule("UN-17")
@pytest.mark.parametrize(("extra", "winner"), [("intern", 0), ("", 2)])
def test_the_most_valuable_unicorn_wins_and_a_tie_goes_by_turn_order(extra, winner):
    match = table({"cards": f"uncle {extra}"}, {}, {"cards": "uncle"}, target=100, first_player=1)
    assert turn(match, "draw").result.winners == (winner,)


@pytest.mark.rule("UN-17")
def test_copies_stack_and_nothing_is_worth_less_than_zero():
    match = table({"cards": "garage monolith"}, {"cards": "patent"}, {"cards": "patent"})
    assert worth(match) == [190 - 40, 70, 70]
    assert worth(table({}, {"ceo": "influencer"})) == [0, 0]
    match = table({"hand": "stock-options", "cards": "happiness-officer"}, {"cards": "happiness-officer"})
    assert worth(turn(match, "play stock-options", "target 1 happiness-officer"))[0] == 2 * (70 + 20)


@pytest.mark.rule("UN-18")
def test_the_last_player_with_a_deck_wins_and_until_then_others_play_on():
    match = turn(table({"deck": 2, "hand": "uncle"}, {"deck": 4}, {}), "draw", "draw", "draw", "play uncle")
    assert told(match, "ran-out") == [(0,)] and worth(match)[0] == 130
    assert (turn(match, "draw").result.winners, match.result.reason) == ((2,), "last-standing")


@pytest.mark.rule("UN-18")
def test_valuation_is_checked_before_running_out():
    match = turn(table({"deck": 1, "hand": "uncle"}, target=100), "play uncle")
    assert (match.result.winners, match.result.reason) == ((0,), "unicorn")


@pytest.mark.rule("UN-18")
@pytest.mark.parametrize(("held", "last"), [("uncle", "pass"), ("", "play garage")])
def test_with_deck_and_hand_a_player_runs_out_by_passing_or_having_no_hand(held, last):
    match = table({"deck": 1, "top": "garage", "hand": f"intern {held}"}, run_out="deck-and-hand")
    assert not turn(match, "play intern", "draw").over
    assert turn(match, last).result.winners == (1,)


@pytest.mark.rule("UN-18")
@pytest.mark.parametrize(("rival", "winners"), [("", (0,)), ("garage", (0, 1)), ("uncle", (1,))])
def test_of_those_who_run_out_together_the_most_valuable_wins(rival, winners):
    bankrupt = {"deck": 0, "cards": "rockstar"}
    match = table({"deck": 1, "hand": "growth-hacker"}, {"deck": 1, "cards": rival}, bankrupt, first_player=2)
    turn(match, "pass", "play growth-hacker")
    assert (match.result.winners, match.result.reason) == (winners, "all-ran-out")


@pytest.mark.rule("UN-19")
def test_an_event_follows_each_round_only_in_awesomic_mode():
    match = turn(table({}, {}, {}, event="august"), "draw", "draw")
    assert not told(match, "struck")
    assert told(turn(match, *["draw"] * 4), "struck") == [("august", [2, 0, 1])] * 2
    assert not told(turn(table(), "draw", "draw"), "struck")


@pytest.mark.rule("UN-19")
def test_an_event_strikes_before_a_win_and_can_prevent_it():
    match = turn(table({"hand": "garage", "cards": NEARLY}, event="bubble"), "play garage")
    assert asked(match) == (1, "action") and worth(match)[0] == 830


@pytest.mark.rule("UN-19")
def test_a_winning_turn_that_ends_a_round_has_two_events_after_its_draw():
    match = turn(table({}, {"hand": "garage", "cards": NEARLY}, event="august"), "draw", "play garage")
    assert [line["event"] for line in match.log(None, -3)] == ["drew", "struck", "struck"]
    assert match.result.winners == (1,)


@pytest.mark.rule("UN-19")
def test_events_vary_and_the_event_page_draws_from_the_same_ones():
    match = turn(table(awesomic=True, content=changed(august={"copies": 100})), "draw", "draw")
    game = kibitz.games()["unicornio"]
    assert match.view(None)["event"] in game.oracle(match.state.content)
    assert len(set(game.oracle(kibitz.start("unicornio").state.content))) == 18


@pytest.mark.rule("UN-20")
@pytest.mark.parametrize(("rival", "winners"), [("garage", (0,)), ("octopus", (0, 1))])
def test_the_round_limit(rival, winners):
    match = turn(table({"cards": "uncle"}, {"cards": rival}, round_limit=2), "draw", "draw", "draw")
    assert not match.over
    result = turn(match, "draw").result
    assert (result.winners, result.reason, result.rounds) == (winners, "round-limit", 2)
