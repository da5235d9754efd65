"""What an ability needs."""

import pytest

import kibitz
from kibitz.testing import play_out
from kibitz.titles.unicornio.effects import EFFECTS
from kibitz.titles.unicornio.playing import plays


@pytest.mark.rule("UN-6")
@pytest.mark.parametrize("players", [2, 5])
def test_the_quick_test_for_a_target_agrees_with_the_list_of_them(players):
    match = kibitz.start("unicornio", players, seed=players)
    specs, met = match.state.content.specs.values(), set()
    abilities = [each for spec in specs for each in (spec.ability, spec.power) if each and not each.permanent]
    while not match.over:
        for ability in abilities:
            effect, args = EFFECTS[ability.effect], (match.state, match.seat, ability)
            if effect.targets and effect.needs and not ability.effect.startswith("replace"):
                met.add(effect.needs(*args))
                assert effect.needs(*args) == bool(effect.targets(*args))
        play_out(match, seed=match.step, steps=5)
    assert met == {True, False}


@pytest.mark.rule("UN-15")
def test_a_window_offers_all_the_lightning_that_can_be_played():
    offered = set()
    for seed in range(12):
        match = kibitz.start("unicornio", seed=seed)
        while not match.over:
            s = match.state
            if match.ask.prompt.window:
                held = s.cards.among(s.hands[match.seat], s.content.lightning)
                assert list(match.options[:-1]) == plays(s, match.seat, held)
                offered.update(face for _, face in match.options[:-1])
            play_out(match, seed=match.step, steps=1)
    assert offered == s.content.lightning
