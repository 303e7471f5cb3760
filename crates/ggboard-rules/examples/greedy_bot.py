"""Takes the move that leaves its own pieces nearest to the finish, and its rivals' farthest."""
import json
import sys


def lead(option: dict, question: dict, distances: list[dict]) -> float:
    pieces = zip(question["sides"], option["state"]["pieces"])
    to_go = [sum(distances[side].get(str(tile), 999) for tile in tiles) for side, tiles in pieces]
    steps_left = option["state"]["steps_left"]
    own = to_go.pop(question["seat"]) - steps_left
    return min(to_go, default=0) - own


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "board":
        distances = message["distances"]
    elif message["type"] == "decide":
        best = max(message["options"], key=lambda option: lead(option, message, distances))
        print(json.dumps({"move": best["move"]}), flush=True)
