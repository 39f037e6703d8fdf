"""The environment for many games, which one helo process steps all at once."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from helo_gym.process import (
    MAX_SEED,
    Games,
    Observation,
    Reply,
    Settings,
    check_render_mode,
    check_seed,
)

Array = NDArray[Any]


class HeloVectorEnv(VectorEnv[Observation, Array, Array]):
    """Many games. One that has ended starts again on the next step, and ignores that action.

    After `reset(seed=7)`, the games have the seeds 7, 8, 9 and so on. Each time one starts again,
    its seed goes up by `num_envs`.
    """

    metadata = {
        "render_modes": ["ansi"],
        "render_fps": 4,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        num_envs: int = 1,
        render_mode: str | None = None,
        max_episode_steps: int | None = None,
        **settings: Any,
    ) -> None:
        self.render_mode = check_render_mode(render_mode)
        settings.setdefault("max_steps", max_episode_steps)
        self._games = Games(Settings(**settings), num_envs)
        self._has_been_reset = False
        self.num_envs = num_envs
        self.action_names = self._games.action_names
        self.plane_names = self._games.plane_names
        self.stat_names = self._games.stat_names
        self.single_observation_space = self._games.observation_space()
        self.single_action_space = spaces.Discrete(len(self.action_names))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Start all the games again, or those that `options["reset_mask"]` is true for."""
        if isinstance(seed, Sequence):
            seeds = np.array([check_seed(each) for each in seed], np.uint64)
        else:
            super().reset(seed=seed)
            first = self.np_random.integers(MAX_SEED, dtype=np.uint64) if seed is None else seed
            offsets = np.arange(self.num_envs, dtype=np.uint64)
            seeds = offsets + np.uint64(check_seed(int(first)))

        everything = np.ones(self.num_envs, bool)
        is_wanted = np.asarray((options or {}).get("reset_mask", everything), bool)
        if seeds.shape != everything.shape or is_wanted.shape != everything.shape:
            raise ValueError(f"seeds and reset_mask must have {self.num_envs} values")
        reply = self._games.reset(seeds, is_wanted)
        self._has_been_reset = True
        return reply.observations(), self._infos(reply)

    def step(self, actions: Array) -> tuple[Observation, Array, Array, Array, dict[str, Any]]:
        if not self._has_been_reset:
            raise ResetNeeded("call reset before step")
        reply = self._games.step(np.asarray(actions))
        infos = self._infos(reply)
        return reply.observations(), reply.rewards, reply.terminated(), reply.truncated(), infos

    def render(self) -> Any:
        return tuple(self._games.render()) if self.render_mode else None

    def close_extras(self, **kwargs: Any) -> None:
        # This is also called if the constructor has failed.
        if hasattr(self, "_games"):
            self._games.close()

    def _infos(self, reply: Reply) -> dict[str, Any]:
        """By Gymnasium's convention, `_key` says which games have a value for `key`."""
        infos = reply.infos()
        return infos | {f"_{key}": np.ones(self.num_envs, bool) for key in infos}
