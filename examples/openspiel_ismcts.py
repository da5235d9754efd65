"""OpenSpiel's information-set MCTS plays against its uniform random bot.

python examples/openspiel_ismcts.py [GAME] [SIMULATIONS]
"""

import sys

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts
from open_spiel.python.bots import uniform_random

from kibitz.adapters import openspiel

game = openspiel.load(sys.argv[1] if len(sys.argv) > 1 else "unicornio", players=2)
rng = np.random.RandomState(7)

searcher = ismcts.ISMCTSBot(
    game,
    mcts.RandomRolloutEvaluator(random_state=rng),
    uct_c=2,
    max_simulations=int(sys.argv[2]) if len(sys.argv) > 2 else 20,
    random_state=rng,
    use_observation_string=True,
    allow_inconsistent_action_sets=True,
)
searcher.set_resampler(lambda state, player: state.resample_from_infostate(player, rng.uniform))

bots = [searcher, uniform_random.UniformRandomBot(1, rng)]  # Or openspiel.KibitzBot("normal").
state = game.new_initial_state()
while not state.is_terminal():
    if state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    else:
        state.apply_action(bots[state.current_player()].step(state))
print("returns:", state.returns())
