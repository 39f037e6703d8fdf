"""Measure steps a second with observations, beside MiniGrid. It needs `pip install minigrid`."""

import time

import gymnasium
import numpy as np

SECONDS = 3


def measure(name: str, count: int) -> None:
    """Step `count` games with random actions. Steps that only start a game again do not count."""
    envs = gymnasium.make_vec(name, num_envs=count)
    envs.reset(seed=0)
    envs.action_space.seed(0)
    actions = [envs.action_space.sample() for _ in range(251)]

    steps = exchanges = 0
    start = time.perf_counter()
    while time.perf_counter() < start + SECONDS:
        _, _, terminated, truncated, _ = envs.step(actions[exchanges % len(actions)])
        steps += count - int(np.count_nonzero(terminated | truncated))
        exchanges += 1
    rate = steps / (time.perf_counter() - start)
    print(f"{name:<46} {count:>5} games {rate:>12,.0f} steps a second")
    envs.close()


if __name__ == "__main__":
    for games in [1, 256, 4096]:
        measure("helo_gym:Helo-v0", games)
    measure("helo_gym:Expedition-v0", 256)
    for games in [1, 256]:
        measure("minigrid:MiniGrid-Dynamic-Obstacles-8x8-v0", games)
    measure("minigrid:MiniGrid-Empty-8x8-v0", 256)
