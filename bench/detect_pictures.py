"""Draws board pictures with known tiles from seeds, for the detection benchmark."""

import json
import math
import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import cv2
import numpy as np

Point = tuple[int, int]
Colour = Sequence[int]
# What the JSON file beside a picture holds.
Truth = dict[str, Any]

WIDTH, HEIGHT = 1000, 750
WHITE, BLACK = (255, 255, 255), (20, 20, 20)
PAINTS = [WHITE, (40, 150, 240), (90, 90, 220), (240, 170, 90)]
# Colours are blue, green, red. Clutter strays from the ground's colour by up to `busy` levels.
STYLES = {
    "light": {"ground": (95, 175, 120), "paints": [WHITE], "radius": 22},
    "coloured": {"ground": (170, 200, 215), "paints": PAINTS, "radius": 26},
    "outlined": {"ground": (245, 245, 245), "paints": [(245, 245, 245)], "radius": 18, "outline": BLACK},
    "dark": {"ground": (40, 32, 30), "paints": [(66, 54, 50)], "radius": 24, "busy": 12},
    "pale": {"ground": (222, 234, 238), "paints": [WHITE], "radius": 20, "busy": 12},
    "dots": {"ground": (165, 200, 205), "paints": [(30, 20, 200)], "radius": 6},
}


def trail(step: float, gap: float) -> list[Point]:
    """Centres `step` apart along a line that winds down the picture in rows `gap` apart."""
    line, rows = [], int((HEIGHT - 2 * step) / gap) + 1
    left, right = step + gap / 2, WIDTH - step - gap / 2
    for row in range(rows):
        y = step + row * gap
        points = [(x, y) for x in np.linspace(left, right, 900)]
        if row + 1 < rows:
            bend = np.linspace(0, math.pi, 200)
            points += zip(right + np.sin(bend) * gap / 2, y + (1 - np.cos(bend)) * gap / 2)
        line += [(round(WIDTH - x if row % 2 else x), round(y)) for x, y in points]
    centres = line[:1]
    for point in line:
        if math.dist(point, centres[-1]) >= step:
            centres.append(point)
    return centres


def write(picture: np.ndarray, text: str, centre: Point, height: float, colour: Colour) -> None:
    font, thickness = cv2.FONT_HERSHEY_SIMPLEX, max(1, round(height / 8))
    scale = cv2.getFontScaleFromHeight(font, round(height), thickness)
    (width, height), _ = cv2.getTextSize(text, font, scale, thickness)
    corner = (centre[0] - width // 2, centre[1] + height // 2)
    cv2.putText(picture, text, corner, font, scale, colour, thickness, cv2.LINE_AA)


def cluttered(rng: random.Random, ground: Colour, busy: int) -> np.ndarray:
    picture = np.full((HEIGHT, WIDTH, 3), ground, np.uint8)
    for index in range(240):
        centre = (rng.randrange(WIDTH), rng.randrange(HEIGHT))
        colour = [value + rng.randint(-busy, busy) for value in ground]
        corners = np.array([[middle + rng.randint(-45, 45) for middle in centre] for _ in range(4)], np.int32)
        if index % 8 == 0:
            write(picture, rng.choice(["GOOSE", "school", "680"]), centre, rng.randint(10, 28), colour)
        elif index % 2:
            cv2.fillPoly(picture, [corners], colour, cv2.LINE_AA)
        else:
            cv2.polylines(picture, [corners], False, colour, rng.randint(1, 4), cv2.LINE_AA)
    return picture


def board(
    seed: int, ground: Colour, paints: list[Colour], radius: int, busy: int = 90, outline: Colour | None = None
) -> tuple[np.ndarray, Truth]:
    picture = cluttered(random.Random(seed), ground, busy)
    step = max(2.6 * radius, 45)
    centres = trail(step, 2 * step)
    cv2.polylines(picture, [np.array(centres, np.int32)], False, (70, 80, 100), max(2, radius // 5), cv2.LINE_AA)
    for index, centre in enumerate(centres):
        paint = paints[index % len(paints)]
        cv2.circle(picture, centre, radius, paint, cv2.FILLED, cv2.LINE_AA)
        if outline:
            cv2.circle(picture, centre, radius, outline, 2, cv2.LINE_AA)
        if radius > 10:
            write(picture, str(index + 1), centre, 0.6 * radius, BLACK if sum(paint) > 300 else WHITE)
    return picture, {"tiles": centres, "tile_radius": radius, "path_order": True}


def squares() -> tuple[np.ndarray, Truth]:
    picture = np.full((HEIGHT, WIDTH, 3), WHITE, np.uint8)
    for cell in range(70):
        x, y = 50 + cell % 10 * 90, 60 + cell // 10 * 90
        cv2.rectangle(picture, (x, y), (x + 90, y + 90), PAINTS[cell % 4], cv2.FILLED)
        cv2.rectangle(picture, (x, y), (x + 90, y + 90), BLACK, 2)
        write(picture, str(cell + 1), (x + 45, y + 45), 30, BLACK)
    return picture, {"tiles": [], "tile_radius": 0, "path_order": False}


def save_as_photo(path: Path, picture: np.ndarray) -> None:
    """Blurs a little, adds noise, and saves with JPEG's loss."""
    noise = np.random.default_rng(1).integers(0, 9, picture.shape, np.uint8)
    cv2.imwrite(str(path), cv2.add(cv2.GaussianBlur(picture, (0, 0), 0.7), noise), [cv2.IMWRITE_JPEG_QUALITY, 80])


def draw_all(folder: Path) -> Path:
    drawn = {name: board(seed, **style) for seed, (name, style) in enumerate(STYLES.items())}
    for name, (picture, truth) in {**drawn, "squares": squares()}.items():
        save_as_photo(folder / f"{name}.jpg", picture)
        (folder / f"{name}.json").write_text(json.dumps({"file": f"{name}.jpg", **truth}), encoding="utf-8")
    return folder


def draw_enlarged(folder: Path, megapixels: float) -> tuple[Path, Truth]:
    """The path of one board at another size, and its true tiles."""
    picture, truth = board(0, **STYLES["coloured"])
    scale, path = math.sqrt(megapixels * 1e6 / (WIDTH * HEIGHT)), folder / "enlarged.jpg"
    save_as_photo(path, cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC))
    return path, {"tiles": (np.array(truth["tiles"]) * scale).tolist(), "tile_radius": truth["tile_radius"] * scale}
