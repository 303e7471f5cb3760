"""Tile detection beside OpenCV: how well, how fast, and how the time grows with the picture.

    GGBOARD=dist/ggboard python3 bench/detect.py [FOLDER]

FOLDER holds pictures, each beside a JSON file of its true tiles:
{"file": "a.png", "tile_radius": 20, "path_order": true, "tiles": [[x, y], ...]}.
Without it, the pictures are drawn from seeds. Each picture's figures go to stderr, the table's rows to stdout.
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

from detect_opencv import DETECTORS, Centres, hough_alt, load
from detect_pictures import Truth, draw_all, draw_enlarged

RUNS = 5
# The sizes at which growth is measured; the last is a phone's photo.
MEGAPIXELS = (0.75, 3, 12, 48)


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


def detect(picture: Path) -> tuple[Centres, int]:
    """The tiles that `ggboard detect` finds, and how many of the first form the path."""
    command = [os.environ.get("GGBOARD", "ggboard"), "detect", "--json", picture]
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


def measure(picture: Path, truth: Truth) -> dict[str, Any]:
    found, on_path = detect(picture)
    grey, scale = load(picture)
    scores = {name: score(np.array(find(grey)) / scale, truth) for name, find in DETECTORS.items()}
    paired = matches(found, truth)
    return {
        "has_tiles": bool(truth["tiles"]),
        "scores": {"ours": score(found, truth), **scores},
        "has_order": truth.get("path_order", False),
        "path_is_right": [paired.get(i) for i in range(on_path)] == list(range(len(truth["tiles"]))),
        "ms": least_ms(lambda: detect(picture), children_seconds),
        "opencv_ms": least_ms(lambda: hough_alt(load(picture)[0]), time.process_time),
        "hough_ms": least_ms(lambda: hough_alt(grey), time.process_time),
    }


def compare(folder: Path) -> None:
    results = []
    for path in sorted(folder.glob("*.json")):
        truth = json.loads(path.read_text(encoding="utf-8"))
        result = measure(folder / truth["file"], truth)
        results.append(result)
        scores = "  ".join(f"{name} {value:.3g}" for name, value in result["scores"].items())
        kind = "F1" if result["has_tiles"] else "false tiles"
        print(f"{path.stem:24} {result['ms']:4.0f} ms to {result['opencv_ms']:4.0f}  {kind}: {scores}", file=sys.stderr)
    if not results:
        sys.exit(f"{folder} holds no JSON files of true tiles")

    boards = [result["scores"] for result in results if result["has_tiles"]]
    for name in DETECTORS if boards else []:
        ours, peer = (statistics.mean(scores[key] for scores in boards) for key in ("ours", name))
        report(f"Detection, mean F1 on {len(boards)} pictures", ours, peer, f"OpenCV {name}", "", "above the peer")
    if boards:
        report("Detection, least F1", min(scores["ours"] for scores in boards), None, None, "", "at least 0.95")
    if negatives := [result["scores"] for result in results if not result["has_tiles"]]:
        ours, peer = (max(scores[key] for scores in negatives) for key in ("ours", "HOUGH_GRADIENT_ALT"))
        report("Detection, false tiles where there are none", ours, peer, "OpenCV HOUGH_GRADIENT_ALT", "", "at most 3")
    if paths := [result["path_is_right"] for result in results if result["has_order"]]:
        report(f"Detection, paths wholly right, of {len(paths)}", sum(paths), None, None, "", "all")

    ours, whole, alone = (statistics.mean(result[key] for result in results) for key in ("ms", "opencv_ms", "hough_ms"))
    what = "Detection, mean time from file to tiles"
    report(what, ours, whole, "OpenCV HOUGH_GRADIENT_ALT", "ms", "at most 2 times")
    report(what, ours, alone, "the same without reading or shrinking the picture", "ms", "")


def growth(folder: Path) -> None:
    per_megapixel = []
    for megapixels in MEGAPIXELS:
        picture, truth = draw_enlarged(folder, megapixels)
        f1, ms = score(detect(picture)[0], truth), least_ms(lambda: detect(picture), children_seconds)
        print(f"{megapixels:5} megapixels {ms:5.0f} ms  F1 {f1:.3g}", file=sys.stderr)
        per_megapixel.append(ms / megapixels)
    what, smallest = f"Detection at {MEGAPIXELS[-1]} megapixels", f"ours at {MEGAPIXELS[0]} megapixels"
    report(f"{what}, time a megapixel", per_megapixel[-1], per_megapixel[0], smallest, "ms", "at most 1 times")
    report(f"{what}, F1", f1, None, None, "", "at least 0.95")


if __name__ == "__main__":
    if len(sys.argv) > 2:
        sys.exit(__doc__)
    cv2.setNumThreads(1)
    print(f"OpenCV {cv2.__version__}", file=sys.stderr)
    with tempfile.TemporaryDirectory() as scratch:
        compare(Path(sys.argv[1]) if sys.argv[1:] else draw_all(Path(scratch)))
        growth(Path(scratch))
