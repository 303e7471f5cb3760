"""Draws a board from a seed, with all that the network is to learn of it."""

import random
from dataclasses import dataclass
from random import choice, randint, uniform

import cv2
import numpy as np

import camera
import curves
import scenery
import tiles
from brush import SHIFT, Canvas, along, fixed, lengths
from chance import WHITE, colour, near, odds, weighted
from layouts import Layout, any_layout

DRAWN_PX, SIDE_PX = 800, 576
MOST_TILES = 255


@dataclass
class Board:
    pixels: np.ndarray
    # A row for each tile: x, y and radius.
    tiles: np.ndarray
    links: list[tuple[int, int]]
    # The line that a finger would follow; it may be empty.
    trail: np.ndarray


def draw(seed: int) -> Board:
    random.seed(seed)
    np.random.seed(seed)
    aspect = choice([1, 1, 1.41, 1.41, uniform(1, 1.8), uniform(0.65, 1)])
    width, height = (int(DRAWN_PX * min(1, share)) // 8 * 8 for share in (aspect, 1 / aspect))
    ground = weighted({WHITE: 2, near(WHITE, 30): 1, colour(): 6, colour("dark"): 0.7})
    canvas, layout = Canvas(width, height, ground), any_layout(aspect)
    layout.fit(width, height, choice([uniform(0.9, 1), uniform(0.82, 0.98), uniform(0.6, 0.95)]))
    has_tiles = odds(0.93)
    if ground != WHITE or odds(0.4):
        scenery.draw_ground(canvas, ground)
    if odds(0.15):
        scenery.draw_frame(canvas)
    if has_tiles:
        draw_game(canvas, layout, ground)
    else:
        draw_no_game(canvas, layout, ground)

    centres = np.array([cell.centre for cell in layout.cells])
    radii = np.array([cell.radius for cell in layout.cells])
    points = np.vstack([centres, centres + radii[:, None] * (1, 0), centres + radii[:, None] * (0, 1)])
    for spoil, share in ((camera.by_hand, 0.22), (camera.photograph, 0.16)):
        points = spoil(canvas)(points) if odds(share) else points
    factor = SIDE_PX / DRAWN_PX
    size = (round(width * factor), round(height * factor))
    centres, right, below = np.split((points + 0.5) * size / (width, height), 3)
    radii = (np.hypot(*(right - centres).T) + np.hypot(*(below - centres).T)) / 2
    rows = np.column_stack([centres, radii])[: len(radii) * has_tiles]
    return Board(camera.develop(canvas.pixels, size), rows, layout.links * has_tiles, centres[: layout.path])


def draw_game(canvas: Canvas, layout: Layout, ground: tuple[int, int, int]) -> None:
    is_decoration_on_top = odds(0.3)
    if not is_decoration_on_top:
        scenery.decorate(canvas, layout, ground)
    tiles.draw(canvas, layout, ground)
    if is_decoration_on_top:
        scenery.decorate(canvas, layout, ground)
    if layout.path and odds(0.5):
        scenery.draw_ends(canvas, layout, ground)
    scenery.draw_across(canvas, layout)


def draw_no_game(canvas: Canvas, layout: Layout, ground: tuple[int, int, int]) -> None:
    """A scene, a page of numbers, or a road that has no cells."""
    radius, font = float(np.median([cell.radius for cell in layout.cells])), scenery.any_font()
    scenery.decorate(canvas, choice([layout, None]), ground)
    if odds(0.5):
        tiles.draw_roads(canvas, layout, radius, ground)
    elif odds(0.3):
        for number, cell in enumerate(layout.cells if layout.kind == "grid" else [], 1):
            canvas.write(str(number), cell.centre, radius * 0.8, font, tiles.ink_on(ground))


def stroke(board: Board, radius: float) -> np.ndarray:
    """A careless line along the trail, or a part of it. Its corners do not give the tiles away."""
    trail = board.trail
    if odds(0.2):
        first = randint(0, len(trail) - 4)
        trail = trail[first : randint(first + 3, len(trail))]
    length = lengths(trail)[-1]
    places = np.sort([0, length, *np.random.uniform(0, length, int(length / radius / uniform(0.7, 2)))])
    sway = np.random.normal(0, 1, (int(length / radius / uniform(1.5, 5)) + 2, 2)) * radius * uniform(0.05, 0.33)
    line = along(trail, places) + cv2.resize(sway, (2, len(places)))
    return curves.smoothed(line / radius / 4, uniform(0.05, 0.25)) * radius * 4 if odds(0.4) else line


def lesson(seed: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The picture in a grey square; maps at half its size of the nearest tile, links and a stroke; and the tiles."""
    board = draw(seed)
    picture = np.full((SIDE_PX, SIDE_PX, 3), 128, np.uint8)
    picture[: board.pixels.shape[0], : board.pixels.shape[1]] = board.pixels
    nearest, links, traced = np.zeros((3, SIDE_PX // 2, SIDE_PX // 2), np.uint8)
    rows = np.zeros((MOST_TILES + 1, 3), np.float32)
    rows[0], rows[1 : len(board.tiles) + 1] = (-1e4, -1e4, 10), board.tiles
    halves, radius = board.tiles / 2 - (0.5, 0.5, 0), float(np.median(board.tiles[:, 2])) if len(board.tiles) else 16
    for reach in (1.6, 1.2, 0.9, 0.6):
        for index, (x, y, own) in enumerate(halves, 1):
            cv2.circle(nearest, (round(x), round(y)), round(reach * max(own, 3.5)), index, -1)
    for link in board.links:
        cv2.polylines(
            links, [fixed(halves[list(link), :2])], False, 255, max(3, round(0.35 * radius)), cv2.LINE_AA, SHIFT
        )
    if len(board.trail) > 4:
        cv2.polylines(traced, [fixed(stroke(board, radius) / 2 - 0.5)], False, 255, 2, cv2.LINE_AA, SHIFT)
    return picture, np.stack([nearest, links, traced]), rows
