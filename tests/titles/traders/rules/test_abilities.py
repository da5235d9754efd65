"""Modules and events that a designer has written as sentences (TR-37)."""

from random import Random

import pytest

from kibitz.content import from_rows
from kibitz.engine import ContentError
from kibitz.testing import keys, play
from kibitz.text import Translator
from kibitz.titles.traders import GAME
from kibitz.titles.traders.bots.boons import boon
from tests.titles.traders.helpers import (
    game,
    goods,
    machine,
    mine,
    offered,
    pass_turns,
    rows,
    stack,
    told,
)
from tests.titles.traders.sentences import cards, drawn, fitted

pytestmark = pytest.mark.rule("TR-37")

GUILD_TAX = (
    "if nobody is tied for richest and nobody is tied for poorest: "
    "the richest player gives 5 coins to the poorest player"
)
SALOON = "at the end of your turn: if this machine has reached a new city: gain 3 coins"


def test_weightless_grain_takes_room_but_no_speed():
    match = fitted("always: grain aboard this machine weighs nothing", grain=1, coal=1)
    assert (mine(match).speed, mine(match).room) == (3, 0)


def test_each_copy_pays_for_a_delivery():
    def arrange(s):
        s.board = ("fires", *s.board[1:])

    match = fitted("when this machine delivers a contract: gain 3 coins", arrange, copies=2, coal=2)
    assert play(match, "deliver fires").state.money(0) == 9 + 3 + 3


@pytest.mark.parametrize("verb", ["attacks", "damages"])
def test_it_is_the_attacker_of_this_machine(verb):
    def arrange(s):
        machine(s, 0, modules=["turret"])
        machine(s, 1, "ship", modules=["gadget"])

    line = f"when a machine {verb} this machine: it loses 3 lives"
    state = play(game(arrange, cards=cards(module=line), dice=[3] * 4), "attack 1 1").state
    assert (state.machine(0, 1).lives, state.machine(1, 1).lives) == (4 - 3, 6 - 2)


def test_a_module_in_the_hand_does_nothing():
    def arrange(s):
        s.traders[0].hand = ("gadget",)

    assert mine(fitted("always: your machines have 2 more speed", arrange, copies=0)).speed == 4


def test_a_storm_slows_airships_until_the_end_of_the_next_round():
    def arrange(s):
        machine(s, 0, "airship")

    match, speeds = drawn("each airship has 3 less speed until the end of the next round", arrange), []
    assert match.view(0)["traders"][0]["machines"][0]["changes"] == [
        {"card": "news", "figure": "speed", "amount": -3}
    ]
    sketch = GAME.sketch(match.view(0), Translator(GAME, "en", match.content))
    assert "this machine has 3 less speed until" in sketch
    for _ in range(4):
        speeds.append((mine(match).speed, match.state.machine(1, 1).speed))
        pass_turns(match, 1)
    assert speeds == [(1, 4), (1, 4), (1, 4), (4, 4)]


def test_a_strike_stops_a_city_for_two_rounds():
    match = drawn("this city produces nothing for 2 rounds", dice=[6, 1] * 4)
    assert match.state.towns["kiruna"].number == 6
    assert pass_turns(match, 2).state.stock["kiruna"] == goods()
    assert pass_turns(match, 1).state.stock["kiruna"] == goods(coal=1)


def test_a_tax_on_fleets_breaks_a_banknote():
    def arrange(s):
        machine(s, 1), machine(s, 1)
        s.traders[0].coins, s.traders[1].notes = 7, ("fires",)

    s = drawn("each player with at least 2 machines: they lose 5 coins", arrange).state
    assert (s.money(0), s.traders[1].coins, s.traders[1].notes) == (7, 4, ())


def test_a_module_is_used_once_a_turn_at_its_cost():
    match = fitted("pay 1 coal: this machine has 4 more speed this turn", coal=2)
    play(match, "use gadget 1")
    assert (mine(match).cargo, mine(match).speed, offered(match, "use")) == (goods(coal=1), 7, [])
    assert (mine(pass_turns(match, 2)).speed, offered(match, "use")) == (3, ["gadget 1"])
    assert not offered(fitted("pay 1 coal: gain 1 coin"), "use")


def test_a_target_and_a_cube_are_chosen():
    def arrange(s):
        machine(s, 1, at="b1", coal=1, ore=1), machine(s, 1, at="a1", ore=1), machine(s, 1, at="h6", ore=1)

    match = play(fitted("take 1 cube from a rival's machine within 1", arrange), "use gadget 1")
    assert keys(match) == ["target-machine 1 1", "target-machine 1 2"]
    play(match, "target-machine 1 1", "seize ore")
    assert (mine(match).cargo, match.state.machine(1, 1).cargo) == (goods(ore=1), goods(coal=1))


def test_a_walker_climbs_mountains():
    assert "b2" in offered(fitted("always: this machine can cross mountains"), "move")
    assert "b2" not in offered(fitted("always: this machine can cross lakes"), "move")


def test_a_closed_city_is_neither_entered_nor_left():
    def arrange(s):
        machine(s, 0, at="h2"), machine(s, 1, at="g2")

    match = drawn("this city is closed for 2 rounds", arrange)
    assert "h1" in offered(match, "move") and "h2" not in offered(match, "move")
    assert not offered(pass_turns(match, 1), "move")


def test_a_discount_is_what_is_paid():
    def arrange(s):
        s.traders[0].coins, s.market = 3, ("crate",)

    match = play(fitted("always: you pay 2 less for modules", arrange), "buy crate", "pay")
    assert (match.state.money(0), told(match, "bought")[0]["price"]) == (0, 3)


def test_a_silo_takes_grain_when_the_hold_is_full():
    def arrange(s):
        s.stock["londinium"] = goods(coal=5, grain=5)

    match = fitted("always: this machine has room for 1 more grain", arrange, coal=2)
    assert offered(match, "load") == ["grain"]
    assert not offered(play(match, "load grain"), "load")


@pytest.mark.parametrize(
    ("grain", "terms", "fits"),
    [(0, ["want-cube grain"], True), (1, ["give-cube grain", "want-cube ore"], False)],
)
def test_a_silo_takes_only_grain_in_a_barter(grain, terms, fits):
    def arrange(s):
        machine(s, 1, at="b1", ore=1, grain=1 - grain)

    match = fitted("always: this machine has room for 1 more grain", arrange, at="b1", coal=2, grain=grain)
    assert ("send" in keys(play(match, "barter 1 1", *terms))) == fits


def test_a_crane_reaches_the_next_hex():
    def arrange(s):
        s.stock["londinium"] = goods(ore=2)

    line = "always: this machine can load and unload within 1"
    assert play(fitted(line, arrange, at="b1"), "load ore").state.stock["londinium"] == goods(ore=1)
    assert not offered(fitted(line, arrange, at="c1"), "load")


def test_a_sandstorm_closes_the_desert():
    match = drawn("each machine cannot enter the desert for 1 round", lambda s: machine(s, 1, at="c1"))
    assert "d2" in offered(match, "move") and "d1" not in offered(match, "move")


def test_a_fair_pays_for_one_delivery():
    def arrange(s):
        s.board = ("bread", "fires")
        machine(s, 1, at="a1", modules=["crate"], coal=2, grain=1)

    line = "each city pays 10 more for a delivery until its next delivery"
    match = play(drawn(line, arrange), "deliver bread", "deliver fires")
    assert match.state.money(1) == 6 + 10 + 9


@pytest.mark.parametrize(("waited", "paid"), [(0, 12), (4, 6)])
def test_an_express_contract_pays_more_at_first(waited, paid):
    express = {"id": "express", "epoch": 1, "city": "petra", "parts": 1, "reward": 6}
    express["ability"] = "this contract pays 6 more for 2 rounds"
    content = from_rows(GAME, rows(contracts=[*rows()["contracts.csv"], express]))

    def arrange(s):
        s.board, s.contract_decks[1] = s.board[1:], stack("express", "fires", "bread")
        machine(s, 1, at="h5", parts=1)

    match = pass_turns(game(arrange, cards=content), 1 + waited)
    assert play(match, "deliver express").state.money(1) == paid


@pytest.mark.parametrize(("coins", "after"), [((9, 1), [4, 6]), ((5, 5), [5, 5])])
def test_a_guild_tax_spares_a_tie(coins, after):
    def arrange(s):
        s.traders[0].coins, s.traders[1].coins = coins

    assert GAME.scores(drawn(GUILD_TAX, arrange).state) == after


@pytest.mark.parametrize(("moves", "fare"), [(["move g1"], 0), (["move h1"], 3), (["move g1", "move f1"], 0)])
def test_passengers_pay_for_reaching_another_city(moves, fare):
    match = fitted(SALOON, at="f1")
    assert play(match, *moves, "end-turn").state.money(0) == fare


@pytest.mark.parametrize(
    ("module", "event"),
    [
        ("while this machine is empty: this machine has 1 more power", ""),
        ("pay 1 coal and 1 ore: this machine gains 2 parts", ""),
        ("always: this machine can cross rivers\nalways: this machine hides 1 more cube from plunder", ""),
        ("at your maintenance: this machine regains 1 life", "each city that makes grain gains 2 grain"),
        ("", "this city loses all its ore, then this city produces nothing for 2 rounds"),
        ("", "each ship has 2 more speed for 1 round\neach airship has 2 more speed for 1 round"),
        (
            "\n".join(
                f"while this machine carries at least {n} cubes: this machine has 1 more speed" for n in "123"
            ),
            "",
        ),
    ],
)
def test_further_ideas_can_be_written(module, event):
    written = cards(module, event).built.cards
    assert len(written.get("gadget", ())) == len(module.splitlines())
    assert len(written["news"]) == max(1, len(event.splitlines()))


@pytest.mark.parametrize(
    ("module", "event", "reason"),
    [
        ("", "this machine gains 1 ore", "this card has none"),
        ("", "each ship has 1 more speed this turn", "over at once"),
        ("", "when this city produces: gain 1 coin", "can only have no timing"),
        ("always: this machine cannot fire this weapon", "", "not a weapon"),
        ("your city gains 1 ore", "", "belongs to no one"),
    ],
)
def test_what_could_never_happen_is_refused(module, event, reason):
    with pytest.raises(ContentError, match=reason):
        cards(module, event)


@pytest.mark.parametrize(
    ("line", "english", "czech"),
    [
        (
            "each airship has 3 less speed until the end of the next round",
            "Each airship has 3 less speed until the end of the next round.",
            "Každá vzducholoď má o 3 nižší rychlost do konce příštího kola.",
        ),
        (
            "this city produces nothing for 2 rounds",
            "Kiruna produces nothing for 2 rounds.",
            "Město Kiruna nic nevyrábí po dobu 2 kol.",
        ),
        (
            "each player with at least 2 machines: they lose 5 coins",
            "Each player with at least 2 machines loses 5 coins.",
            "Každý hráč (má-li alespoň 2 stroje) odevzdá 5 mincí.",
        ),
        (
            "pay 2 coins: a damaged walker in this city regains 2 lives",
            "Pay 2 coins to have a damaged walker in Kiruna regain 2 lives.",
            "Zaplaťte 2 mince a za to poškozený chodec ve městě Kiruna získá zpět 2 životy.",
        ),
    ],
)
def test_a_card_is_worded_in_both_languages(line, english, czech):
    texts = [Translator(GAME, lang, cards(event=line), strict=True).describe("news") for lang in ("en", "cs")]
    assert texts == [english, czech]


def test_bots_tell_a_good_module_from_a_bad_one():
    def judged(line):
        return boon(cards(module=line).built, "gadget", "walker")

    assert judged("always: this machine has 2 more speed\nalways: this machine holds 1 fewer cube") == (
        2,
        -1,
        0,
    )
    assert judged("when this machine delivers a contract: gain 3 coins").edge > 0
    assert judged("at the start of your turn: each rival gains 1 coin").edge < 0
    assert judged("lose 3 coins").edge == 0


@pytest.mark.parametrize(
    ("line", "uses"), [("gain 2 coins", True), ("pay 1 coal: each rival gains 2 coins", False)]
)
def test_a_bot_uses_a_module_that_helps_it(line, uses):
    match = fitted(line, coal=1)
    assert (GAME.strategy().choose(match.state, match.ask, Random(0)) == ("use", "gadget", 1)) == uses
