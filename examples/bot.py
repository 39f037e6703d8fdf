"""Play Helo through --json. Usage: bot.py [HELO [GAMES]]"""

import json
import subprocess
import sys
from typing import Any

MOVES = {"u": (0, -1), "d": (0, 1), "l": (-1, 0), "r": (1, 0)}


def choose(state: dict[str, Any]) -> str:
    """Head for the nearest treasure, or else the exit, and keep off trouble."""
    cells = {(x, y): c for y, row in enumerate(state["map"]) for x, c in enumerate(row)}
    wanted = "$" if "$" in cells.values() and state["time_left"] > 25 else ">"
    goals = [place for place, cell in cells.items() if cell == wanted]

    def cost(move: str) -> float:
        x, y = state["player"][0] + MOVES[move][0], state["player"][1] + MOVES[move][1]
        trouble = {"#": 999, ">": 5 * (wanted == "$"), "^": 1}.get(cells.get((x, y), "#"), 0)
        trouble += 3 * sum(abs(x - a) + abs(y - b) <= 1 for a, b in state["mutants"])
        return float(trouble + min(abs(x - a) + abs(y - b) for a, b in goals))

    return min(MOVES, key=cost)


command = [sys.argv[1] if sys.argv[1:] else "helo", "--json", "--no-record"]
games, wins, steps = int(sys.argv[2]) if sys.argv[2:] else 100, 0, 0
with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as helo:
    assert helo.stdin and helo.stdout
    state = json.loads(helo.stdout.readline())
    for seed in range(games):
        order = f"new 5 {seed}"
        while order:
            print(order, file=helo.stdin, flush=True)
            state = json.loads(helo.stdout.readline())
            order = choose(state) if state["status"] == "playing" else ""
        wins, steps = wins + (state["status"] == "won"), steps + state["steps"]
print(f"won {wins} of {games} games in {steps} steps")
