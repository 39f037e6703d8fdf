"""A bot for `helo arena`. It heads for the nearest treasure, or the exit when time is short."""

import json
import sys
from typing import Any

MOVES = {"u": (0, -1), "d": (0, 1), "l": (-1, 0), "r": (1, 0)}


def choose(state: dict[str, Any]) -> str:
    cells = {(x, y): cell for y, row in enumerate(state["map"]) for x, cell in enumerate(row)}
    wanted = "$" if "$" in cells.values() and state["time_left"] > 25 else ">"
    goals = [place for place, cell in cells.items() if cell == wanted]

    def cost(move: str) -> int:
        x: int = state["player"][0] + MOVES[move][0]
        y: int = state["player"][1] + MOVES[move][1]
        distance: int = min(abs(x - a) + abs(y - b) for a, b in goals)
        mutants_near = sum(1 for a, b in state["mutants"] if abs(x - a) + abs(y - b) <= 1)
        is_trap: bool = cells[x, y] == "^"
        leaves_early: bool = cells[x, y] == ">" and wanted == "$"
        return distance + 3 * mutants_near + is_trap + 5 * leaves_early

    moves: list[str] = state["legal"]
    return min(moves, key=cost)


for line in sys.stdin:
    print(choose(json.loads(line)), flush=True)
