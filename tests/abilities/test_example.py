"""The manual's example: a game with abilities and no table of its own."""

from random import Random

import kibitz
from examples.night_market import GAME
from kibitz import table
from kibitz.cli.terminal import Terminal
from kibitz.testing import Case, conform, invent, play, position, put
from kibitz.text import Translator


def holding(face):
    return position(GAME, lambda s: put(s, face, s.hands[0]), players=2)


def test_it_conforms_with_its_own_cards_and_with_made_up_ones():
    conform(Case(GAME, 2), moments=2, twins=1)
    cells = [("stalls.csv", id, "ability") for id in ("noodles", "tea", "juggler")]
    conform(Case(GAME, 3, content=invent(GAME, cells, Random(0))), moments=2, twins=1)


def test_its_cards_are_worded():
    t = Translator(GAME, "en", strict=True)
    assert t.describe("tea") == "Earns 1. You earn 1 more from new stalls."
    assert t.describe("juggler") == "Earns 1. A rival loses 2 coins. Then gain 1 coin."


def test_its_bots_know_what_the_words_are_worth():
    match = play(holding("fortunes"), "open fortunes")
    chosen = kibitz.bot("normal", 0).choose(match)
    assert Translator(GAME, "en").option(chosen) == "Roll a die: on 4–6, gain 5 coins"


def test_a_lasting_change_is_in_words_on_the_default_table_and_in_a_terminal(capsys):
    match = holding("durians")
    assert "Lasting" not in table.page(match, 0, "en")
    play(match, "open durians")
    said = "Durians: Player 2 earns 2 less from new stalls until the turn of Player 1 in round 2."
    assert said in table.page(match, 0, "en")
    Terminal(Translator(GAME, "en")).board(match.view(0))
    assert f"Lasting: {said}" in " ".join(capsys.readouterr().out.split())
