"""Learn to play the maze from nothing, with numpy alone. Usage: learn.py [ROUNDS]

The policy gives each move a score, which is a sum of weights: one for each thing that is near the
player, at each offset, and one for where the player stands. The method is REINFORCE. It plays a
round of games, and makes the moves of the games that went well a little more likely.
"""

import sys
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

GAMES = 512
SIDE = 10
MOVES = 4
# How many cells the policy sees in each direction.
SIGHT = 3
# The terrain plane holds the symbols of the map. Two more kinds are a mutant, and the rest.
SYMBOLS = b"$^+>#"
MUTANT, NOTHING = len(SYMBOLS), len(SYMBOLS) + 1
KINDS = np.full(256, NOTHING)
KINDS[list(SYMBOLS)] = range(len(SYMBOLS))
ROWS, COLUMNS = np.indices((2 * SIGHT + 1, 2 * SIGHT + 1)).reshape(2, -1)
NEARBY_FEATURES = len(ROWS) * (NOTHING + 1)
DISCOUNT = 0.97
LEARNING_RATE = 0.05
# Training counts seeds up from 0, and never gets near this.
UNSEEN_SEED = 10**12

rng = np.random.default_rng(0)


def features(observations: dict[str, Array]) -> Array:
    """Return, for each game, the numbers of the weights that apply to it."""
    terrain, units = observations["grid"].swapaxes(0, 1)
    kinds = np.where((units > 0) & (units < 255), MUTANT, KINDS[terrain])
    margins = [(0, 0), (SIGHT, SIGHT), (SIGHT, SIGHT)]
    padded = np.pad(kinds, margins, constant_values=SYMBOLS.index(b"#"))

    x, y = observations["stats"][:, :1], observations["stats"][:, 1:2]
    nearby = padded[np.arange(GAMES)[:, None], y + ROWS, x + COLUMNS]
    place = NEARBY_FEATURES + y * SIDE + x
    return np.hstack([np.arange(len(ROWS)) * (NOTHING + 1) + nearby, place])


def play_round(envs: Any, weights: Array, seed: int) -> tuple[Array, Array, Array]:
    """Play one game in each environment. Return the scores, the wins and the gradient."""
    observations, infos = envs.reset(seed=seed)
    is_playing = np.ones(GAMES, bool)
    wins = np.zeros(GAMES, bool)
    history = []
    while is_playing.any():
        active = features(observations)
        scores = weights[active].sum(axis=1)
        chances = np.exp(scores - scores.max(axis=1, keepdims=True)) * infos["action_mask"] + 1e-12
        chances /= chances.sum(axis=1, keepdims=True)
        moves = (chances.cumsum(axis=1)[:, :-1] < rng.random((GAMES, 1))).sum(axis=1)

        observations, rewards, terminated, truncated, infos = envs.step(moves)
        history.append((active, np.eye(MOVES)[moves] - chances, rewards * is_playing, is_playing))
        wins |= infos["won"] & is_playing
        is_playing = is_playing & ~(terminated | truncated)

    gradient = np.zeros_like(weights)
    later_rewards = np.zeros(GAMES)
    for active, surprise, rewards, was_playing in reversed(history):
        later_rewards = rewards + DISCOUNT * later_rewards
        advantage = (later_rewards - later_rewards[was_playing].mean()) * was_playing
        for move in range(MOVES):
            changes = np.repeat(surprise[:, move] * advantage, active.shape[1])
            gradient[:, move] += np.bincount(active.ravel(), changes, len(weights))
    return np.sum([step[2] for step in history], axis=0), wins, gradient


def evaluate(envs: Any, name: str, weights: Array) -> None:
    rounds = [play_round(envs, weights, UNSEEN_SEED + index * GAMES) for index in range(4)]
    score = np.mean([scores for scores, _, _ in rounds])
    win_rate = np.mean([wins for _, wins, _ in rounds])
    print(f"{name}: wins {win_rate:.1%} of {4 * GAMES} unseen games, mean score {score:.1f}")


def main() -> None:
    envs = gymnasium.make_vec("helo_gym:Helo-v0", num_envs=GAMES)
    weights = np.zeros((NEARBY_FEATURES + SIDE * SIDE, MOVES))
    evaluate(envs, "random", weights)

    # Each weight's step is scaled by the size of its recent gradients, as in RMSProp.
    mean_square = np.zeros_like(weights)
    for index in range(int(sys.argv[1]) if sys.argv[1:] else 300):
        scores, _, gradient = play_round(envs, weights, index * GAMES)
        mean_square = 0.9 * mean_square + 0.1 * gradient**2
        weights += LEARNING_RATE * gradient / (np.sqrt(mean_square) + 1e-6)
        if index % 50 == 0:
            print(f"round {index}: mean score {scores.mean():.1f}", flush=True)

    evaluate(envs, "learned", weights)
    envs.close()


if __name__ == "__main__":
    main()
