"""The environment for one game."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from helo_gym.process import (
    MAX_SEED,
    Ending,
    Games,
    Observation,
    Reply,
    Settings,
    check_render_mode,
    check_seed,
)


class HeloEnv(gymnasium.Env[Observation, Any]):
    """One game. `reset(seed=7)` starts the same game as `helo --seed 7`."""

    metadata = {"render_modes": ["ansi"], "render_fps": 4}

    def __init__(self, render_mode: str | None = None, **settings: Any) -> None:
        self.render_mode = check_render_mode(render_mode)
        self._games = Games(Settings(**settings), 1)
        self._reply: Reply | None = None
        self.action_names = self._games.action_names
        self.plane_names = self._games.plane_names
        self.stat_names = self._games.stat_names
        self.observation_space = self._games.observation_space()
        self.action_space = spaces.Discrete(len(self.action_names))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        if seed is None:
            seed = int(self.np_random.integers(MAX_SEED, dtype=np.uint64))
        seeds = np.array([check_seed(seed)], np.uint64)
        self._reply = self._games.reset(seeds, np.array([True]))
        return _first_row(self._reply.observations()), _first_info(self._reply)

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Play an action. One that the mask forbids changes nothing, as does any after the end."""
        if self._reply is None:
            raise ResetNeeded("call reset before step")
        reward = 0.0
        if self._reply.endings[0] == Ending.PLAYING:
            self._reply = self._games.step(np.asarray(action).reshape(-1))
            reward = float(self._reply.rewards[0])

        reply = self._reply
        terminated, truncated = bool(reply.terminated()[0]), bool(reply.truncated()[0])
        return _first_row(reply.observations()), reward, terminated, truncated, _first_info(reply)

    def action_masks(self) -> NDArray[np.bool_]:
        """Return which actions would be accepted, as libraries with maskable policies expect."""
        if self._reply is None:
            raise ResetNeeded("call reset before action_masks")
        mask: NDArray[np.bool_] = self._reply.masks[0].astype(bool)
        return mask

    def render(self) -> Any:
        return self._games.render()[0] if self.render_mode else None

    def close(self) -> None:
        self._games.close()


def _first_row(arrays: Observation) -> Observation:
    return {name: array[0].copy() for name, array in arrays.items()}


def _first_info(reply: Reply) -> dict[str, Any]:
    infos = reply.infos()
    return {
        "action_mask": infos["action_mask"][0].copy(),
        "seed": int(infos["seed"][0]),
        "won": bool(infos["won"][0]),
    }
