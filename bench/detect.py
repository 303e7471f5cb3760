"""Tile detection beside OpenCV: how well, how fast, and how the time grows with the picture.

    GGBOARD=dist/ggboard python3 bench/detect.py [FOLDER]

FOLDER holds pictures, each beside a JSON file of its true tiles:
{"file": "a.png", "tile_radius": 20, "path_order": true, "shape": "other", "tiles": [[x, y], ...]}.
The shape is "other" where the tiles are not round. Without it, the pictures are drawn from seeds. Each picture's figures go to stderr, the table's rows to stdout.
Times are processor time on one thread, the least of several runs. Needs Linux or macOS.
"""

import json
import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

try:
    import cv2
    import numpy as np
except ImportError:
    VENV = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "ggboard" / "opencv"
    if Path(sys.prefix) == VENV:
        raise
    PYTHON = VENV / "bin" / "python"
    subprocess.run([sys.executable, "-m", "venv", VENV], check=True, stdout=sys.stderr)
    subprocess.run([PYTHON, "-m", "pip", "install", "-q", "opencv-python-headless"], check=True, stdout=sys.stderr)
    os.execv(PYTHON, [PYTHON, *sys.argv])

from detect_opencv import CONTOUR_SETTINGS, DETECTORS, Centres, Contours, load
from detect_pictures import Truth, draw_all, draw_enlarged

RUNS = 5
PHOTO_MEGAPIXELS = 12
# The sizes at which growth is measured.
MEGAPIXELS = (0.75, 3, PHOTO_MEGAPIXELS, 48)


def report(what: str, ours: float, peer: float | None, peer_name: str | None, unit: str, goal: str) -> None:
    row = {"what": what, "ours": ours, "peer": peer, "peer_name": peer_name, "unit": unit, "goal": goal}
    print(json.dumps(row), flush=True)


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def least_ms(work: Callable[[], object], clock: Callable[[], float]) -> float:
    times = []
    for _ in range(RUNS):
        start = clock()
        work()
        times.append(clock() - start)
    return 1000 * min(times)


def detect(picture: Path, *options: str) -> tuple[Centres, int]:
    """The tiles that `ggboard detect` finds, and how many of the first form the path."""
    command = [os.environ.get("GGBOARD", "ggboard"), "detect", "--json", picture, *options]
    tiles = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)["tiles"]
    on_path = sum(bool(tile.get("connections")) or tile.get("type") == "finish" for tile in tiles)
    return [(tile["x"], tile["y"]) for tile in tiles], on_path


def matches(found: Centres | np.ndarray, truth: Truth) -> dict[int, int]:
    """Pairs found tiles with true ones within the true radius, one to one, nearest first."""
    if not len(found) or not truth["tiles"]:
        return {}
    distance = np.linalg.norm(np.array(found)[:, None] - np.array(truth["tiles"])[None], axis=2)
    paired = {}
    for i, j in sorted(zip(*np.nonzero(distance <= truth["tile_radius"])), key=lambda pair: distance[pair]):
        if i not in paired and j not in paired.values():
            paired[i] = j
    return paired


def score(found: Centres | np.ndarray, truth: Truth) -> float:
    """F1, or on a picture without tiles the number found."""
    if not truth["tiles"]:
        return len(found)
    return 2 * len(matches(found, truth)) / (len(found) + len(truth["tiles"]))


def rough_line(truth: Truth) -> str:
    """The true path, with each point off by up to half a radius."""
    rng = np.random.default_rng(1)
    away, angle = (
        truth["tile_radius"] / 2 * np.sqrt(rng.random(len(truth["tiles"]))),
        rng.uniform(0, 2 * np.pi, len(truth["tiles"])),
    )
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in truth["tiles"] + (away * [np.cos(angle), np.sin(angle)]).T)


def is_in_order(found: Centres, truth: Truth) -> bool:
    order = [true for _, true in sorted(matches(found, truth).items())]
    return order == sorted(order)


def measure(picture: Path, truth: Truth) -> dict[str, Any]:
    found, on_path = detect(picture)
    pixels, scale = load(picture)
    is_other = truth.get("shape") == "other"
    peers = {setting: setting.find for setting in CONTOUR_SETTINGS} if is_other else DETECTORS
    traced = detect(picture, "--along", rough_line(truth))[0] if is_other else []
    return {
        "kind": "other" if is_other else "round" if truth["tiles"] else "none",
        "ours": score(found, truth),
        "peers": {name: score(np.array(find(pixels)) / scale, truth) for name, find in peers.items()},
        "traced": score(traced, truth),
        "is_traced_in_order": is_in_order(traced, truth) if is_other and truth.get("path_order") else None,
        "is_in_order": on_path >= 0.9 * len(truth["tiles"]) and is_in_order(found[:on_path], truth)
        if truth.get("path_order")
        else None,
    }


def compare(folder: Path) -> Contours:
    """Gives the setting of the contour finder that did best on these very pictures."""
    results = []
    for path in sorted(folder.glob("*.json")):
        truth = json.loads(path.read_text(encoding="utf-8"))
        results.append(result := measure(folder / truth["file"], truth))
        traced = f"  along a line {result['traced']:.3g}" * (result["kind"] == "other")
        print(
            f"{path.stem:24} {'F1' if truth['tiles'] else 'false tiles'} {result['ours']:.3g}{traced}", file=sys.stderr
        )
    if not results:
        sys.exit(f"{folder} holds no JSON files of true tiles")

    rounds, others, negatives = (
        [result for result in results if result["kind"] == kind] for kind in ("round", "other", "none")
    )
    best = CONTOUR_SETTINGS[0]
    for boards, kind in ((rounds, "round"), (others, "other")):
        if boards:
            means = {name: statistics.mean(board["peers"][name] for board in boards) for name in boards[0]["peers"]}
            peer, ours = max(means, key=means.__getitem__), statistics.mean(board["ours"] for board in boards)
            best, goal = (peer, "at least 0.85") if kind == "other" else (best, "above the peer")
            report(
                f"Detection, mean F1 on {len(boards)} pictures of {kind} tiles",
                ours,
                means[peer],
                f"OpenCV {peer}",
                "",
                goal,
            )
    if rounds:
        report(
            "Detection, least F1 on round tiles",
            min(board["ours"] for board in rounds),
            None,
            None,
            "",
            "at least 0.95",
        )
    if others:
        report(
            "Detection along a rough line, mean F1",
            statistics.mean(board["traced"] for board in others),
            None,
            None,
            "",
            "",
        )
        report(
            "Detection along a rough line, least F1",
            min(board["traced"] for board in others),
            None,
            None,
            "",
            "at least 0.95",
        )
    if negatives:
        ours, peer = (
            max(board["ours"] for board in negatives),
            max(board["peers"]["HOUGH_GRADIENT_ALT"] for board in negatives),
        )
        report("Detection, false tiles where there are none", ours, peer, "OpenCV HOUGH_GRADIENT_ALT", "", "at most 3")
    for key, what in (("is_in_order", "Detection"), ("is_traced_in_order", "Detection along a rough line")):
        if paths := [result[key] for result in results if result[key] is not None]:
            report(f"{what}, paths in the right order, of {len(paths)}", sum(paths), None, None, "", "all")
    return best


def growth(folder: Path, contours: Contours) -> None:
    per_megapixel = []
    for megapixels in MEGAPIXELS:
        picture, truth = draw_enlarged(folder, megapixels)
        f1, ms = score(detect(picture)[0], truth), least_ms(lambda: detect(picture), children_seconds)
        print(f"{megapixels:5} megapixels {ms:5.0f} ms  F1 {f1:.3g}", file=sys.stderr)
        per_megapixel.append(ms / megapixels)
        if megapixels == PHOTO_MEGAPIXELS:
            peer = least_ms(lambda: contours.find(load(picture)[0]), time.process_time)
            report(
                f"Detection, from a {megapixels}-megapixel photo's file to its tiles",
                ms,
                peer,
                "OpenCV contours",
                "ms",
                "at most 3 times",
            )
    what, smallest = f"Detection at {MEGAPIXELS[-1]} megapixels", f"ours at {MEGAPIXELS[0]} megapixels"
    report(f"{what}, time a megapixel", per_megapixel[-1], per_megapixel[0], smallest, "ms", "at most 1 times")
    report(f"{what}, F1", f1, None, None, "", "at least 0.95")


if __name__ == "__main__":
    if len(sys.argv) > 2:
        sys.exit(__doc__)
    cv2.setNumThreads(1)
    os.environ["RTEN_NUM_THREADS"] = "1"
    print(f"OpenCV {cv2.__version__}", file=sys.stderr)
    with tempfile.TemporaryDirectory() as scratch:
        growth(Path(scratch), compare(Path(sys.argv[1]) if sys.argv[1:] else draw_all(Path(scratch))))
