"""What the bots do in plain positions, and in whole games."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

import kibitz
from kibitz.testing import play, play_out
from kibitz.titles.traders import GAME
from kibitz.titles.traders.bots import routes
from kibitz.titles.traders.bots.style import NORMAL
from tests.titles.traders.helpers import game, goods, machine, mine, stack
from tests.titles.traders.sentences import cards


def turn_of(match, level="normal"):
    """The keys that a bot chooses until its turn ends."""
    bot, chosen = kibitz.bot(level, 1, effort=8), []
    while not match.over and "end-turn" not in chosen:
        chosen.append(str(bot.choose(match)))
        match.choose(chosen[-1])
    return chosen


def at_the_end(s, *board):
    s.epoch, s.board, s.contract_decks = 3, board, {epoch: stack() for epoch in (1, 2, 3)}


@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
def test_a_bot_fetches_and_delivers(level):
    def arrange(s):
        machine(s, 0, "ship", "b4", ["oars", "oars"])
        s.board, s.stock["nytov"] = ("fires",), goods(coal=3)

    assert turn_of(game(arrange), level)[:4] == ["load coal", "load coal", "move a1", "deliver fires"]


@pytest.mark.parametrize(
    ("line", "kind", "at", "modules"),
    [
        ("always: this machine has room for 1 more coal", "airship", "b4", []),
        ("always: coal aboard this machine weighs nothing", "ship", "b4", ["crate"]),
        ("always: this machine can load and unload within 1", "airship", "b3", ["crate", "sail"]),
    ],
)
def test_a_bot_takes_on_a_job_that_only_a_card_allows(line, kind, at, modules):
    def first_choices(*gadgets):
        def arrange(s):
            machine(s, 0, kind, at, [*modules, *gadgets])
            s.board, s.stock["nytov"] = ("fires",), goods(coal=3)

        return turn_of(game(arrange, cards=cards(module=line)))[:2]

    assert first_choices("gadget") == ["load coal", "load coal"] != first_choices()


@pytest.mark.parametrize(("rival_at", "heading"), [("h6", {"b1"}), ("b1", {"e2", "f1"})])
def test_normal_leaves_a_contract_that_a_rival_reaches_first(rival_at, heading):
    def arrange(s):
        machine(s, 0, at="c2", modules=["net"], coal=2, grain=1)
        machine(s, 1, at=rival_at, coal=2)
        s.board = ("gasworks", "fodder")

    match = game(arrange)
    turn_of(match)
    assert mine(match).hex in heading


@pytest.mark.parametrize(("late", "buys"), [(False, True), (True, False)])
def test_normal_invests_while_that_pays_back(late, buys):
    def arrange(s):
        s.market, s.traders[0].coins = ("stilts",), 5
        if late:
            at_the_end(s, "fair")

    match = game(arrange)
    turn_of(match)
    assert (mine(match).build.modules, match.state.money(0)) == ((("stilts",), 0) if buys else ((), 5))


def test_normal_goes_out_of_its_way_for_good_plunder():
    def arrange(s):
        machine(s, 0, "ship", "a4", ["turret", "turret", "oars"])
        machine(s, 1, "airship", "e2", ["crate"], coal=2).lives = 1
        s.board = ("fires",)

    match = game(arrange, dice=[4, 4, 4, 4])
    assert "attack 1 1" in turn_of(match)
    assert mine(match).cargo == goods(coal=2)


@pytest.mark.parametrize(
    ("terms", "answer"),
    [
        (["give-module stilts"], "accept"),
        (["want-module oars", *["give-coin"] * 5], "accept"),
        (["want-module oars", "give-coin"], "decline"),
        (["give-module anvil", *["want-coin"] * 8], "decline"),
        (["want-cube coal", "give-coin"], "decline"),
    ],
)
def test_normal_accepts_what_helps_it_and_declines_the_rest(terms, answer):
    def arrange(s):
        machine(s, 0, at="c1")
        machine(s, 1, at="c1", coal=2)
        s.board = ("fires",)
        s.traders[0].hand, s.traders[1].hand = ("anvil", "stilts"), ("oars",)
        s.traders[0].coins = s.traders[1].coins = 10

    match = play(game(arrange), "barter 1 1", *terms, "send")
    assert str(kibitz.bot("normal").choose(match)) == answer


def top_price(arrange, *terms):
    """The most that `normal` in seat 1 pays for what seat 0 offers."""

    def with_money(s):
        machine(s, 0, at="c1", coal=2)
        machine(s, 1, at="c1")
        s.traders[0].hand, s.traders[1].coins = ("stilts",), 40
        arrange(s)

    match, price = play(game(with_money), "barter 1 1", *terms, "want-coin"), 0
    while str(kibitz.bot("normal").choose(match.preview(["send"]))) == "accept":
        match.choose("want-coin")
        price += 1
    return price


@pytest.mark.parametrize("market", [(), ("stilts",)])
def test_normal_pays_no_more_for_a_module_than_the_market_asks(market):
    assert 0 < top_price(lambda s: setattr(s, "market", market), "give-module stilts") <= 5


def test_normal_wants_half_of_the_gain_on_a_module_that_its_seller_can_spare():
    def arrange(s):
        s.market, s.traders[0].hand = (), ("stilts", "stilts")

    assert top_price(arrange, "give-module stilts") == 3  # It is worth 5 to the buyer, and 2 as a trade-in.


def test_normal_pays_for_cubes_by_the_time_that_they_save():
    def price(city):
        def arrange(s):
            s.board, s.stock[city] = ("fires",), goods(coal=2)

        return top_price(arrange, "give-cube coal", "give-cube coal")

    assert price("londinium") == 0 < price("petra") < 9  # the reward


def test_a_ship_does_not_wait_for_what_no_port_makes():
    def arrange(s):
        machine(s, 0, "ship", "a1")
        s.towns["khar-toba"] = replace(s.towns["khar-toba"], makes=("grain",))
        s.board = ("bread",)

    match = game(arrange)
    turn_of(match)
    assert mine(match).build.kind != "ship"


def test_a_machine_that_no_posted_contract_suits_is_made_into_one_that_has_work():
    def kind(*board):
        def arrange(s):
            machine(s, 0, "ship", "a1", ["oars"])
            s.board, s.stock["londinium"] = board, goods(grain=1)

        match = game(arrange)
        turn_of(match)
        return mine(match).build.kind

    assert kind("fires") == "ship" != kind("fodder", "order-1-0")


def test_an_idle_machine_is_rebuilt_for_the_last_contract_and_keeps_what_it_buys_for_that():
    def arrange(s):
        machine(s, 0, modules=["turbine"])
        at_the_end(s, "order-3-0")
        s.traders[0].coins, s.stock["syracusae"] = 10, goods(ore=4)

    match = game(arrange)
    assert turn_of(match)[:5] == ["buy net", "pay", "buy net", "pay", "rebuild"]
    assert mine(match).build.modules == ("net", "net", "turbine")


def test_normal_buys_no_quarters_for_a_mechanic_whom_it_cannot_pay():
    def arrange(s):
        s.market, s.traders[0].coins = ("bunk",), 5

    assert turn_of(game(arrange))[0] == "buy sail"


def test_normal_counts_on_cubes_that_exist_before_those_that_have_yet_to_be_made():
    def arrange(s):
        machine(s, 0, at="a1", modules=["stilts"])
        s.board, s.stock["petra"] = ("fires", "bread"), goods(grain=1)

    s = game(arrange, players=3).state
    found = routes.jobs(s, s.acting, routes.carrier(s, s.acting), NORMAL, 2)
    assert [job.contract.id for job in found] == ["bread", "fires"]


def test_a_fragile_machine_ends_its_move_where_a_raider_cannot_come():
    def stop(*weapons):
        def arrange(s):
            machine(s, 0, "airship", "a1", ["crate"], ore=2).lives = 1
            machine(s, 1, "ship", "c3", [*weapons])
            s.board = ("order-1-0",)

        match = game(arrange)
        turn_of(match)
        return mine(match).hex

    assert stop() != stop("turret") == "b1"


def test_the_search_compares_whole_legal_journeys():
    def arrange(s):
        machine(s, 0, at="g3", modules=["stilts"])
        s.board, s.stock["kesselgrad"] = ("fires", "fodder"), goods(coal=2, grain=1)

    match, strategy = game(arrange), GAME.strategy()
    plans = strategy.candidates(match.state, match.ask, Random(0))
    assert plans[0][0] == kibitz.bot("normal").choose(match)
    assert len({match.preview(plan).state.machine(0, 1).hex for plan in plans}) > 1


def test_the_search_tries_a_refit_for_a_contract_that_is_too_large():
    def arrange(s):
        machine(s, 0, modules=["turbine"])
        at_the_end(s, "order-2-0")
        s.traders[0].notes = ("fires",)

    match = game(arrange)
    refit = GAME.strategy().candidates(match.state, match.ask, Random(0))[-1]
    assert list(map(str, refit)) == ["buy net", "spend fires", "pay", "rebuild", "fit 1 net", "done"]


def test_prospects_follow_money_and_machines():
    def chance(coins=0, modules=()):
        def arrange(s):
            machine(s, 0, at="h6", modules=modules)
            s.traders[0].coins = coins

        return GAME.strategy().prospects(game(arrange).state)[0]

    assert chance() == pytest.approx(0.5, abs=0.03)  # It is worth a little to move first.
    assert chance() < chance(coins=5) < chance(coins=50) < 1
    assert chance(modules=["stilts"]) > chance()


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_bots_finish_games_and_use_the_whole_rulebook(level):
    verbs, kinds = Counter(), set()
    for seed in (0, 1, 2, 3, 4, 7):
        match = play_out(
            kibitz.start("traders", 2 + seed % 4, seed, edition=("first", "second")[seed // 5]), level
        )
        assert match.result.reason == "last-contract"
        verbs.update(step.split()[0] for step in match.steps())
        kinds |= {each.build.kind for trader in match.state.traders for each in trader.machines}
    assert kinds == {"ship", "airship", "walker"}
    expected = "attack seize recruit hire offer accept trade-in spend spend-return redeal strip unload"
    assert set(expected.split()) - set(verbs) == set()
