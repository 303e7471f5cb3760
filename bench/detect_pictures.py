"""Draws board pictures with known tiles from seeds, for the detection benchmark.

They share no code with the pictures that the detector learnt from.
"""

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
    centres = []
    for cell in range(70):
        x, y = 50 + (9 - cell % 10 if cell // 10 % 2 else cell % 10) * 90, 600 - cell // 10 * 90
        centres.append((x + 45, y + 45))
        cv2.rectangle(picture, (x, y), (x + 90, y + 90), PAINTS[cell % 4], cv2.FILLED)
        cv2.rectangle(picture, (x, y), (x + 90, y + 90), BLACK, 2)
        write(picture, str(cell + 1), (x + 45, y + 45), 30, BLACK)
    return picture, {"tiles": centres, "tile_radius": 45, "path_order": True, "shape": "other"}


def polygons(seed: int, sides: int, wobble: float) -> tuple[np.ndarray, Truth]:
    """Outlined squares or hexagons along a trail, whose corners a hand has missed by up to `wobble` pixels."""
    rng, centres = random.Random(seed), trail(74, 150)
    picture = cluttered(rng, (190, 220, 200), 70)
    for index, (x, y) in enumerate(centres):
        angles = (np.arange(sides) + 0.5) * 2 * math.pi / sides
        corners = [
            (x + 39 * math.cos(a) + rng.uniform(-wobble, wobble), y + 39 * math.sin(a) + rng.uniform(-wobble, wobble))
            for a in angles
        ]
        cv2.fillPoly(picture, [np.array(corners, np.int32)], rng.choice(PAINTS), cv2.LINE_AA)
        cv2.polylines(picture, [np.array(corners, np.int32)], True, BLACK, 2, cv2.LINE_AA)
        write(picture, rng.choice([str(index + 1), "?", "+2"]), (x, y), 16, BLACK)
    return picture, {"tiles": centres, "tile_radius": 30, "path_order": True, "shape": "other"}


def spiral() -> list[Point]:
    centres, angle = [], 0.0
    while (radius := 320 - 13 * angle) > 95:
        centres.append(
            (round(WIDTH / 2 - 1.3 * radius * math.cos(angle)), round(HEIGHT / 2 + radius * math.sin(angle)))
        )
        angle += 72 / radius / math.hypot(1.3 * math.sin(angle), math.cos(angle))
    return centres


def band(seed: int, centres: list[Point], paints: list[Colour]) -> tuple[np.ndarray, Truth]:
    """Each point of a ribbon belongs to the cell of the nearest centre."""
    rng = random.Random(seed)
    picture, ribbon = cluttered(rng, (120, 170, 110), 80), np.zeros((HEIGHT, WIDTH), np.uint8)
    cv2.polylines(ribbon, [np.array(centres, np.int32)], False, 1, 70)
    rows, columns = np.indices((HEIGHT, WIDTH), np.float32)
    cells = (np.argmin([np.hypot(columns - x, rows - y) for x, y in centres], axis=0).astype(np.uint8) + 1) * ribbon
    for index, centre in enumerate(centres):
        picture[cells == index + 1] = paints[index % len(paints)]
        write(picture, rng.choice([str(index + 1), "skip", ""]), centre, 15, BLACK)
    picture[cv2.morphologyEx(cells, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) > 0] = BLACK
    return picture, {"tiles": centres, "tile_radius": 33, "path_order": True, "shape": "other"}


def slanted(picture: np.ndarray, truth: Truth) -> tuple[np.ndarray, Truth]:
    corners = np.float32([(0, 0), (WIDTH, 0), (WIDTH, HEIGHT), (0, HEIGHT)])
    lens = cv2.getPerspectiveTransform(corners, np.float32([(190, 110), (850, 70), (985, 690), (20, 735)]))
    photo = cv2.warpPerspective(picture, lens, (WIDTH, HEIGHT), borderValue=(60, 90, 130))
    tiles = cv2.perspectiveTransform(np.float32([truth["tiles"]]), lens)[0].tolist()
    return (photo * np.linspace(0.55, 1, WIDTH)[:, None]).astype(np.uint8), {
        **truth,
        "tiles": tiles,
        "tile_radius": 0.75 * truth["tile_radius"],
    }


def save_as_photo(path: Path, picture: np.ndarray) -> None:
    """Blurs a little, adds noise, and saves with JPEG's loss."""
    noise = np.random.default_rng(1).integers(0, 9, picture.shape, np.uint8)
    cv2.imwrite(str(path), cv2.add(cv2.GaussianBlur(picture, (0, 0), 0.7), noise), [cv2.IMWRITE_JPEG_QUALITY, 80])


def draw_all(folder: Path) -> Path:
    drawn = {name: board(seed, **style) for seed, (name, style) in enumerate(STYLES.items())}
    drawn |= {
        "grid": squares(),
        "hexagons": polygons(10, 6, 0),
        "squares by hand": polygons(11, 4, 4),
        "band": band(12, trail(72, 150), PAINTS),
        "spiral": band(13, spiral(), [WHITE]),
        "slanted band": slanted(*band(14, trail(80, 140), PAINTS[:2])),
        "slanted grid": slanted(*squares()),
        "clutter": (cluttered(random.Random(15), (128, 128, 128), 120), {"tiles": [], "tile_radius": 0}),
    }
    for name, (picture, truth) in drawn.items():
        save_as_photo(folder / f"{name}.jpg", picture)
        (folder / f"{name}.json").write_text(json.dumps({"file": f"{name}.jpg", **truth}), encoding="utf-8")
    return folder


def draw_enlarged(folder: Path, megapixels: float) -> tuple[Path, Truth]:
    """The path of one board at another size, and its true tiles."""
    picture, truth = band(0, trail(72, 150), PAINTS)
    scale, path = math.sqrt(megapixels * 1e6 / (WIDTH * HEIGHT)), folder / "enlarged.jpg"
    save_as_photo(path, cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_CUBIC))
    return path, {"tiles": (np.array(truth["tiles"]) * scale).tolist(), "tile_radius": truth["tile_radius"] * scale}
