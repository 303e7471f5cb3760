"""The lines that trails follow. Each is in units of the distance between two of its lanes."""

import math
import random
from random import choice, randint, uniform

import cv2
import numpy as np

from brush import resampled
from chance import odds, weighted

Place = tuple[int, int]

SQUARE = [(1, 0), (0, 1), (-1, 0), (0, -1)]
HEXAGONAL = [*SQUARE, (1, -1), (-1, 1)]
STEP = 0.04


def to_and_fro(columns: int, rows: int, pitch: int = 1) -> list[Place]:
    """Rows that are `pitch` apart, joined at alternate ends."""
    places = []
    for row in range(rows):
        line = list(range(columns))[:: -1 if row // pitch % 2 else 1]
        places += [(x, row) for x in (line if row % pitch == 0 else line[-1:])]
    return places


def inward(columns: int, rows: int, pitch: int = 1) -> list[Place]:
    """A square spiral whose turns are `pitch` apart."""
    places, sides = [(0, 0)], [columns - 1, rows - 1]
    for leg in range(40):
        if leg >= 3:
            sides[leg % 2] -= pitch
        if sides[leg % 2] <= 0:
            break
        dx, dy = SQUARE[leg % 4]
        places += [(places[-1][0] + dx * step, places[-1][1] + dy * step) for step in range(1, sides[leg % 2] + 1)]
    return places


def wander(columns: int, rows: int, moves: list[Place], may_touch: bool) -> list[Place]:
    """The longest of some walks that never cross themselves."""
    best: list[Place] = []
    straight = uniform(0.6, 6)
    for _ in range(14):
        walk, last = [(choice([0, 0, randint(0, columns - 1)]), choice([0, rows - 1]))], moves[0]
        taken = set(walk)
        while True:
            x, y = walk[-1]
            free = {}
            for dx, dy in moves:
                to = (x + dx, y + dy)
                column = to[0] + (to[1] // 2 if len(moves) == 6 else 0)
                touches = sum((to[0] + a, to[1] + b) in taken for a, b in moves) > 1
                if 0 <= column < columns and 0 <= to[1] < rows and to not in taken and (may_touch or not touches):
                    free[dx, dy] = straight if (dx, dy) == last else 1
            if not free:
                break
            last = weighted(free)
            walk.append((x + last[0], y + last[1]))
            taken.add(walk[-1])
        best = max(best, walk, key=len)
    return best


def smoothed(line: np.ndarray, reach: float) -> np.ndarray:
    line = resampled(line, STEP)
    pad = min(len(line) - 1, int(3 * reach / STEP))
    extended = np.pad(line, ((pad, pad), (0, 0)), "reflect", reflect_type="odd")
    return cv2.GaussianBlur(extended, (1, 2 * pad + 1), 0, sigmaY=reach / STEP)[pad : pad + len(line)]


def rippled(line: np.ndarray, amount: float, wavelength: float) -> np.ndarray:
    """Bends the plane, so that neighbouring lanes bend together."""
    for _ in range(3):
        wave = np.random.standard_normal(2) * 2.5 / wavelength
        line = line + amount * np.sin(line @ wave + uniform(0, 7))[:, None] * np.random.uniform(-1, 1, 2)
    return line


def spiral(turns: float, aspect: float) -> np.ndarray:
    """Round, oval or nearly square, from the outside in."""
    angles = np.linspace(0, 2 * math.pi * turns, int(240 * turns))
    radii = turns + uniform(0.5, 2) - angles / (2 * math.pi)
    angles = angles + uniform(0, 7)
    power = choice([2, 2, uniform(2, 6)])
    ray = np.stack([np.cos(angles), np.sin(angles)], axis=1)
    line = ray * (radii / (np.abs(ray) ** power).sum(axis=1) ** (1 / power))[:, None]
    line[:, 0] += np.sign(line[:, 0]) * max(0, aspect - 1) * radii[0] * uniform(0.6, 1)
    return line


def stadium(turns: int, aspect: float) -> np.ndarray:
    """The goose's spiral: straights and half circles, with a step inward after each turn."""
    outer, points = turns + uniform(0.6, 1.8), []
    straight, is_stepped = outer * max(0.1, aspect - 1) * uniform(0.8, 1.4), odds(0.4)
    half = np.linspace(math.pi / 2, -math.pi / 2, 40)
    for turn in range(turns + 1):
        radius = outer - turn
        right = np.stack([straight + radius * np.cos(half), radius * np.sin(half)], axis=1)
        left = -right if is_stepped else -right * (1, (radius - 0.5) / radius) - (0, 0.5)
        if is_stepped:
            left = np.vstack([left[:-9], (left[-9][0] + 0.8, radius - 1)])
        points += [(-straight, radius), *right, *left]
    return smoothed(np.array(points[: len(points) - randint(10, 85)]), 0.1)


def loop(size: float, aspect: float) -> np.ndarray:
    angles = np.linspace(0, 2 * math.pi * choice([1, 1, uniform(0.8, 0.97)]), 300) + uniform(0, 7)
    ray, power = np.stack([np.cos(angles), np.sin(angles)], axis=1), choice([2, uniform(2, 8)])
    lobes = 1 + odds(0.4) * uniform(0.05, 0.3) * np.sin(randint(2, 5) * angles + uniform(0, 7))
    return ray * (size / 2 * lobes / (np.abs(ray) ** power).sum(axis=1) ** (1 / power))[:, None] * (aspect, 1)


def trail(lanes: int, aspect: float) -> tuple[np.ndarray, bool]:
    """A line of about this many lanes, and whether its lanes are so parallel that they may touch."""
    kind = weighted({"rows": 4, "wander": 4, "spiral": 1.8, "goose spiral": 1.2, "square spiral": 1, "loop": 1})
    across = max(2, round(lanes * aspect))
    if kind == "spiral":
        line = spiral(uniform(1.3, max(1.6, lanes / 2 + 0.3)), aspect)
    elif kind == "goose spiral":
        line = stadium(min(2, lanes // 3 + 1), aspect)
    elif kind == "loop":
        line = loop(lanes * uniform(0.8, 1.3), aspect * uniform(0.7, 1.2))
    elif kind == "rows":
        is_upright = odds(0.25)
        rows, reach = (across, lanes) if is_upright else (lanes, across)
        ragged = choice([0, 0.1, 0.35]) * reach
        ends = [(reach - uniform(0, ragged) if turn % 2 else uniform(0, ragged)) for turn in range(rows + 1)]
        line = np.array([(ends[row + end], row) for row in range(rows) for end in (0, 1)], float)
        line = smoothed(line[:, ::-1] if is_upright else line, choice([0.08, 0.2, 0.35, 0.45]))
    else:
        places = wander(across, lanes, SQUARE, True) if kind == "wander" else inward(across + 1, lanes + 1)
        line = smoothed(np.array(places, float), choice([0.08, 0.2, 0.3, 0.45]))
    is_even = odds(0.75 if "spiral" in kind else 0.25)
    if not is_even:
        line = rippled(line, uniform(0.05, 0.45), uniform(1.8, 4))
    flips = (-1 if odds(0.5 if "spiral" in kind else 0.2) else 1, random.choice([1, -1]))
    return resampled(line * flips, STEP), is_even and kind != "wander"
