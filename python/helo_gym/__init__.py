"""Gymnasium environments for Helo. Importing this package registers them.

import gymnasium

env = gymnasium.make("helo_gym:Helo-v0", difficulty=3)
envs = gymnasium.make_vec("helo_gym:Expedition-v0", num_envs=1024)
"""

import gymnasium

from helo_gym.env import HeloEnv
from helo_gym.process import HeloError
from helo_gym.vector import HeloVectorEnv

__all__ = ["HeloEnv", "HeloError", "HeloVectorEnv"]

for _name, _game in [("Helo-v0", "maze"), ("Expedition-v0", "expedition")]:
    gymnasium.register(
        _name,
        entry_point="helo_gym.env:HeloEnv",
        vector_entry_point="helo_gym.vector:HeloVectorEnv",
        kwargs={"game": _game},
    )
