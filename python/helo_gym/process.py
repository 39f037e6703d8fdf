"""Talks to one `helo gym` process. docs/bots.md describes the exchange."""

import io
import json
import os
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

PROTOCOL = 1
MAX_SEED = 2**64 - 1

Observation = dict[str, NDArray[Any]]


class HeloError(RuntimeError):
    """The helo program could not be started, or has stopped."""


class Ending(IntEnum):
    """How a game stands after a step."""

    PLAYING = 0
    WON = 1
    LOST = 2
    CUT_SHORT = 3


@dataclass(frozen=True)
class Settings:
    """Which game to play. The fields are the keyword arguments of `gymnasium.make`."""

    game: str = "maze"
    difficulty: int | None = None
    danger: int | None = None
    rules: str | os.PathLike[str] | None = None
    map: str | os.PathLike[str] | None = None
    character: str | None = None
    # A game is truncated after this many actions, refused ones included.
    max_steps: int | None = None
    # The program to run. The default is $HELO_BIN, or else helo from the PATH.
    helo: str | os.PathLike[str] | None = None

    def command(self, count: int) -> list[str]:
        """Return the command line that runs `count` such games."""
        program = self.helo or os.environ.get("HELO_BIN") or "helo"
        command = [os.fspath(program), "gym", f"--games={count}"]
        for name, value in vars(self).items():
            if name != "helo" and value is not None:
                command.append(f"--{name.replace('_', '-')}={value}")
        return command


@dataclass(frozen=True)
class Reply:
    """The state of every game. Each array has a row for each game, and is never reused."""

    seeds: NDArray[np.uint64]
    stats: NDArray[np.int32]
    rewards: NDArray[np.float32]
    endings: NDArray[np.uint8]
    masks: NDArray[np.int8]
    grids: NDArray[np.uint8]

    def terminated(self) -> NDArray[np.bool_]:
        result: NDArray[np.bool_] = (self.endings == Ending.WON) | (self.endings == Ending.LOST)
        return result

    def truncated(self) -> NDArray[np.bool_]:
        result: NDArray[np.bool_] = self.endings == Ending.CUT_SHORT
        return result

    def observations(self) -> Observation:
        return {"grid": self.grids, "stats": self.stats}

    def infos(self) -> dict[str, Any]:
        return {"action_mask": self.masks, "seed": self.seeds, "won": self.endings == Ending.WON}


class Games:
    """A number of games that are all stepped together."""

    def __init__(self, settings: Settings, count: int) -> None:
        command = settings.command(count)
        pipe = subprocess.PIPE
        try:
            # In a session of its own, helo outlives a Ctrl-C that only interrupts a notebook's
            # cell. It still ends with this process, since its input then ends.
            self._process = subprocess.Popen(
                command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
            )
        except OSError as error:
            hint = "install it, or set HELO_BIN to its path"
            raise HeloError(f"cannot run {command[0]}: {error.strerror}; {hint}") from error
        assert self._process.stdin and self._process.stdout
        self._input = self._process.stdin
        self._output = self._process.stdout
        self._is_reply_due = False
        _enlarge_pipe(self._output.fileno())

        header = self._read_json()
        if header["protocol"] != PROTOCOL:
            self.close()
            raise HeloError(f"{command[0]} is from another release than this package")
        self.count = count
        self.action_names: list[str] = header["actions"]
        self.plane_names: list[str] = header["planes"]
        self.stat_names: list[str] = header["stats"]
        self._grid_shape = (len(self.plane_names), header["height"], header["width"])

    def observation_space(self) -> spaces.Space[Any]:
        """Return the space of one game's observations."""
        grid = spaces.Box(0, 255, self._grid_shape, np.uint8)
        stats = spaces.Box(0, 65_535, (len(self.stat_names),), np.int32)
        return spaces.Dict({"grid": grid, "stats": stats})

    def reset(self, seeds: NDArray[np.uint64], is_wanted: NDArray[np.bool_]) -> Reply:
        """Start again each game that `is_wanted`, on its seed."""
        self._send(b"R" + is_wanted.tobytes() + seeds.astype("<u8").tobytes())
        return self._read_reply()

    def step(self, actions: NDArray[Any]) -> Reply:
        """Play one action in each game, or start again one that ended on the last step."""
        last = len(self.action_names) - 1
        if actions.shape != (self.count,) or actions.dtype.kind not in "iu":
            raise ValueError(f"there must be one whole number for each of {self.count} games")
        if actions.min() < 0 or actions.max() > last:
            raise ValueError(f"an action must be from 0 to {last}")
        self._send(b"S" + actions.astype(np.uint8).tobytes())
        return self._read_reply()

    def render(self) -> list[str]:
        """Return each game as text."""
        self._send(b"T")
        pictures: list[str] = self._read_json()
        return pictures

    def close(self) -> str:
        """End the process, and return any error message that it has left."""
        if self._output.closed:
            return ""
        # It stores nothing, so there is no need to ask it to stop.
        self._process.kill()
        with suppress(BrokenPipeError):
            self._input.close()
        assert self._process.stderr
        with self._process:
            return self._process.stderr.read().decode(errors="replace").strip()

    def _send(self, request: bytes) -> None:
        if self._output.closed:
            raise HeloError("the environment has been closed")
        if self._is_reply_due:
            self._fail("a step was interrupted; make a new environment")
        self._is_reply_due = True
        try:
            self._input.write(request)
            self._input.flush()
        except BrokenPipeError:
            self._fail()

    def _fail(self, reason: str = "helo has stopped") -> None:
        raise HeloError(self.close() or reason)

    def _read_json(self) -> Any:
        line = self._output.readline()
        if not line.endswith(b"\n"):
            self._fail()
        self._is_reply_due = False
        return json.loads(line)

    def _read_reply(self) -> Reply:
        reply = Reply(
            seeds=self._read_array("<u8"),
            stats=self._read_array("<i4", len(self.stat_names)),
            rewards=self._read_array("<f4"),
            endings=self._read_array("u1"),
            masks=self._read_array("i1", len(self.action_names)),
            grids=self._read_array("u1", *self._grid_shape),
        )
        self._is_reply_due = False
        return reply

    def _read_array(self, dtype: str, *shape: int) -> NDArray[Any]:
        """Read an array that has a row of this shape for each game."""
        array = np.empty((self.count, *shape), dtype)
        assert isinstance(self._output, io.BufferedReader)
        if self._output.readinto(array.data.cast("B")) != array.nbytes:
            self._fail()
        return array


def _enlarge_pipe(descriptor: int) -> None:
    """Let a whole reply wait in the pipe, so that helo need not stop until each part is read."""
    if sys.platform == "linux":
        import fcntl

        # A system may not allow this, which only makes it slower.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_SETPIPE_SZ, 2**20)


def check_seed(seed: int) -> int:
    """Return `seed`, if it is one that helo accepts."""
    if not 0 <= seed <= MAX_SEED:
        raise ValueError(f"a seed must be from 0 to {MAX_SEED}")
    return seed


def check_render_mode(mode: str | None) -> str | None:
    """Return `mode`, if it is one that the environments have."""
    if mode not in (None, "ansi"):
        raise ValueError(f"the only render mode is 'ansi', and not {mode!r}")
    return mode
