"""A random agent plays a PettingZoo environment against Kibitz's `normal` bot.

python examples/pettingzoo_agent.py [GAME]
"""

import sys

import kibitz
from kibitz.adapters import pettingzoo

env = pettingzoo.env(sys.argv[1] if len(sys.argv) > 1 else "unicornio", players=2)
env.reset(seed=7)
env.action_space("player_0").seed(7)
rival = kibitz.bot("normal", seed=7)

for agent in env.agent_iter():
    observation, reward, terminated, truncated, info = env.last()
    if terminated or truncated:
        print(f"{agent}: reward {reward:+g}")
        action = None
    elif agent == "player_0":
        # Your policy goes here: it sees observation["observation"], a vector of floats.
        action = env.action_space(agent).sample(observation["action_mask"])
    else:
        action = env.numbering.actions[rival.choose(env.match)]
    env.step(action)
