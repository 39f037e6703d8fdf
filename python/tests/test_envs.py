"""These tests run the helo program that HELO_BIN names, or else the one on the PATH."""

import json
import os
import subprocess
import sys
import warnings
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from helo_gym import HeloError, HeloVectorEnv

HELO = os.environ.get("HELO_BIN", "helo")
NAMES = ["helo_gym:Helo-v0", "helo_gym:Expedition-v0"]


@pytest.mark.parametrize("name", NAMES)
def test_passes_gymnasiums_checks_without_a_warning(name):
    with gymnasium.make(name, render_mode="ansi") as env, warnings.catch_warnings():
        warnings.simplefilter("error")
        check_env(env.unwrapped)
        env.reset(seed=1)
        assert "@" in env.render() and "Life" in env.render()


def play_json(arguments, seed, commands, folder):
    command = [HELO, *arguments, "--json", "--no-record", f"--seed={seed}", f"--data-dir={folder}"]
    output = subprocess.check_output(command, input="\n".join(commands), text=True)
    return [json.loads(line) for line in output.splitlines()]


def cells_where(plane):
    return sorted([int(x), int(y)] for y, x in np.argwhere(plane))


def assert_same_state(envs, state, grid, stats, mask):
    planes = dict(zip(envs.plane_names, grid, strict=True))
    assert [row.tobytes().decode() for row in planes["terrain"]] == state["map"]
    assert cells_where(planes["units"] == 255) == [state["player"]]
    others = state.get("mutants") or [enemy["position"] for enemy in state.get("enemies", [])]
    distinct = sorted(map(list, set(map(tuple, others)) - {tuple(state["player"])}))
    assert cells_where((planes["units"] > 0) & (planes["units"] < 255)) == distinct
    if "threats" in planes:
        assert cells_where(planes["threats"]) == sorted(state["threats"])
    counters = state | {"buried": len(state.get("buried", []))}
    for name, value in zip(envs.stat_names, stats, strict=True):
        assert counters.get(name, value) == value, name
    assert {envs.action_names[index] for index in np.flatnonzero(mask)} == set(state["legal"])


@pytest.mark.parametrize(
    ("name", "settings", "arguments"),
    [
        (NAMES[0], {"difficulty": 10}, ["-d", "10"]),
        (NAMES[0], {"rules": "fog"}, ["--rules", "fog"]),
        (NAMES[1], {"danger": 1}, ["expedition", "--danger", "1"]),
    ],
)
def test_the_vector_environment_plays_exactly_as_json_does(name, settings, arguments, tmp_path):
    count = 4
    envs = gymnasium.make_vec(name, num_envs=count, **settings)
    assert isinstance(envs, HeloVectorEnv)
    envs.action_space.seed(0)

    # For each seed, the command, the reward, the ending and the state after each step.
    games = {}
    observations, infos = envs.reset(seed=100)
    commands, rewards, ended = [None] * count, np.zeros(count), np.zeros(count, bool)
    for _ in range(800):
        for index, seed in enumerate(infos["seed"].tolist()):
            arrays = [observations["grid"], observations["stats"], infos["action_mask"]]
            step = (commands[index], rewards[index], ended[index], [row[index] for row in arrays])
            games.setdefault(seed, []).append(step)
        # The actions ignore the mask, so that refused ones are compared too.
        actions = envs.action_space.sample()
        commands = [envs.action_names[action] for action in actions]
        observations, rewards, ended, _, infos = envs.step(actions)
    envs.close()

    assert set(range(100, 100 + 2 * count)) <= set(games)
    for seed, steps in games.items():
        states = play_json(arguments, seed, [step[0] for step in steps[1:]], tmp_path)
        for state, (_, _, has_ended, arrays) in zip(states, steps, strict=True):
            assert_same_state(envs, state, *arrays)
            assert has_ended == (state["status"] != "playing")
        if states[-1]["score"] is not None:
            assert sum(step[1] for step in steps) == states[-1]["score"]


def test_the_single_environment_plays_a_known_win():
    with gymnasium.make(NAMES[0]) as env:
        env.reset(seed=1)
        steps = [env.step("udlr".index(move)) for move in "rrrrrruuuuuuuuurrr"]
    assert sum(step[1] for step in steps) == 142
    assert steps[-1][2] and steps[-1][4]["won"]


def test_a_game_of_refused_actions_is_truncated_and_starts_again():
    envs = gymnasium.make_vec(NAMES[0], num_envs=2, max_steps=3)
    envs.reset(seed=[5, 9])
    down = np.array([1, 1])
    steps = [envs.step(down) for _ in range(4)]
    assert [step[3].tolist() for step in steps] == [[False] * 2] * 2 + [[True] * 2, [False] * 2]
    assert steps[3][4]["seed"].tolist() == [7, 11]

    _, infos = envs.reset(seed=20, options={"reset_mask": np.array([False, True])})
    assert infos["seed"].tolist() == [7, 21]
    envs.close()


def test_mistakes_get_clear_errors():
    with pytest.raises(HeloError, match="0 to 10"):
        gymnasium.make(NAMES[0], difficulty=11)
    with pytest.raises(HeloError, match="HELO_BIN"):
        gymnasium.make(NAMES[0], helo="no-such-program")

    envs = gymnasium.make_vec(NAMES[0], num_envs=2)
    envs.reset(seed=0)
    for actions in [[0, 4], [0, -1], [0], [0.5, 1], [0, 256]]:
        with pytest.raises(ValueError, match="must be"):
            envs.step(np.array(actions))
    assert envs.step(np.array([0, 0]))[0]["stats"][:, 1].tolist() == [8, 8]
    envs.close()
    with pytest.raises(HeloError, match="closed"):
        envs.step(np.array([0, 0]))


def test_the_example_learns_to_beat_random_play():
    example = Path(__file__).parent.parent / "examples" / "learn.py"
    lines = subprocess.check_output([sys.executable, example, "15"], text=True).splitlines()
    random_score, learned_score = (float(line.split()[-1]) for line in (lines[0], lines[-1]))
    assert learned_score > random_score + 50
