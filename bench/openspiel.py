"""OpenSpiel's side of `cargo xtask bench ludo`: its `maedn`, its playout loop and its MCTS bot.

    python3 bench/openspiel.py games PLAYERS COUNT     random games, a line of JSON each
    python3 bench/openspiel.py playouts PLAYERS COUNT  the seconds that one random game takes
    python3 bench/openspiel.py mcts SECONDS            answers each line of actions with the next action

Times are processor time. Needs Linux or macOS.
"""

import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

try:
    import pyspiel
except ImportError:
    VENV = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "ggboard" / "openspiel"
    if Path(sys.prefix) == VENV:
        raise
    PYTHON = VENV / "bin" / "python"
    if not PYTHON.exists() or subprocess.run([PYTHON, "-c", "import pyspiel"], capture_output=True).returncode:
        subprocess.run([sys.executable, "-m", "venv", VENV], check=True, stdout=sys.stderr)
        subprocess.run([PYTHON, "-m", "pip", "install", "-q", "open_spiel==2.0.2"], check=True, stdout=sys.stderr)
    os.execv(PYTHON, [PYTHON, *sys.argv])

RING, HOMES, SIDES = 40, 4, 4
RUNS = 7
# The settings of OpenSpiel's own MCTS example.
UCT_C, ROLLOUTS, MEMORY_MB = 2, 1, 1000


def maedn(players: int) -> pyspiel.Game:
    return pyspiel.load_game("maedn", {"players": players})


def fields(state: pyspiel.State) -> list[list[int]]:
    """By seat, where its pieces in play stand: 0 to 39 from the first seat's entry, and 40 to 43 at its own home."""
    seen = state.observation_tensor(0)

    def of(seat: int) -> list[int]:
        home = SIDES * (RING + HOMES * seat)
        marks = seen[seat : SIDES * RING : SIDES] + seen[home + seat : home + SIDES * HOMES : SIDES]
        return [field for field, mark in enumerate(marks) if mark]

    return [of(seat) for seat in range(state.num_players())]


def games(players: int, count: int) -> None:
    game, rng = maedn(players), random.Random(players)
    for _ in range(count):
        state, moves = game.new_initial_state(), []
        while not state.is_terminal():
            face = rng.choice(state.legal_actions())
            state.apply_action(face)
            seat, legal = state.current_player(), state.legal_actions()
            action = rng.choice(legal)
            state.apply_action(action)
            moves.append([seat, face + 1, legal, action, fields(state)])
        returns = state.returns()
        print(json.dumps([moves, returns.index(max(returns))]))


def playouts(players: int, count: int) -> None:
    game = maedn(players)
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(players)]

    def seconds() -> float:
        started = time.process_time()
        for seed in range(count):
            pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
        return (time.process_time() - started) / count

    print(min(seconds() for _ in range(RUNS)))


def mcts(allowed: float) -> None:
    """The bot's own limit is wall-clock time, which a busy machine would eat. So it gets as many simulations as
    have fitted in the allowed processor time so far."""
    game, simulations, spent = maedn(2), 100, 0.0
    for asked, line in enumerate(sys.stdin, 1):
        state = game.new_initial_state()
        for action in json.loads(line):
            state.apply_action(action)
        evaluator = pyspiel.RandomRolloutEvaluator(ROLLOUTS, asked)
        bot = pyspiel.MCTSBot(game, evaluator, UCT_C, simulations, MEMORY_MB, True, asked, False)
        started = time.process_time()
        action = bot.step(state)
        seconds = time.process_time() - started
        print(json.dumps([action, seconds]), flush=True)
        spent += seconds / simulations
        simulations = max(2, round(allowed * asked / spent))


if __name__ == "__main__":
    {"games": games, "playouts": playouts, "mcts": mcts}[sys.argv[1]](*map(json.loads, sys.argv[2:]))
