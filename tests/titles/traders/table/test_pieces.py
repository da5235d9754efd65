"""Where things stand on the chart."""

from kibitz.content import load
from kibitz.text import Translator
from kibitz.titles.traders import GAME
from kibitz.titles.traders.table.pieces import flag_shift


def test_a_flag_moves_aside_from_a_ribbon_in_the_row_above():
    content = load(GAME, edition="lagoon")
    world, t = content.built.world, Translator(GAME, "en", content)
    # Eisenklamm lies 105 to the right of Kovohrad, and the ring of its number reaches 91 to its left.
    assert flag_shift(world, "kovohrad", 36, t) == 105 - 91 - 36
    assert flag_shift(world, "londinium", 36, t) == 0
