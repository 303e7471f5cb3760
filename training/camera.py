"""What a hand, paper and a camera do to a board."""

from collections.abc import Callable
from random import choice, randint, uniform

import cv2
import numpy as np

import scenery
from brush import Canvas, turned
from chance import WHITE, colour, noise, odds, scale

# Takes points of the clean drawing to where they are now.
Move = Callable[[np.ndarray], np.ndarray]


def by_hand(canvas: Canvas) -> Move:
    """Unsteady lines, and crayon that does not cover."""
    width, height, grain = canvas.width, canvas.height, scale(20, 90)
    sway = np.dstack([noise(width, height, grain, 2) for _ in range(2)]) * np.float32(grain * uniform(0.02, 0.06))
    places = np.dstack(np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32)))
    canvas.pixels = cv2.remap(canvas.pixels, places + sway, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)
    if odds(0.6):
        canvas.wash(WHITE, uniform(0.05, 0.25) * (0.8 + noise(width, height, scale(2, 6), 1, choice([1, 5]))))
    return lambda points: (
        points - sway[np.clip(points[:, 1], 0, height - 1).astype(int), np.clip(points[:, 0], 0, width - 1).astype(int)]
    )


def photograph(canvas: Canvas) -> Move:
    """On a table, at a slant, in uneven light."""
    width, height, wood = canvas.width, canvas.height, colour()
    half = np.array([width, height]) / 2
    corners = half * [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    far = uniform(0, 0.3)
    seen = corners * [(1 - far, 1 - far), (1 - far, 1 - far), (1, 1 - far / 2), (1, 1 - far / 2)]
    seen = turned(seen, np.random.normal(0, 0.09)) * uniform(0.8, 1) + np.random.normal(0, 10, (4, 2))
    lens = cv2.getPerspectiveTransform(np.float32(corners + half), np.float32(seen + half))
    table = Canvas(width, height, wood)
    scenery.draw_ground(table, wood)
    canvas.pixels = cv2.warpPerspective(
        canvas.pixels, lens, (width, height), table.pixels, borderMode=cv2.BORDER_TRANSPARENT
    )
    shadow = np.clip(noise(width, height, 400) * choice([0.5, 6]), -1, 1)
    canvas.shade(uniform(0.65, 0.95) + uniform(0.03, 0.22) * shadow)
    return lambda points: cv2.perspectiveTransform(points[None].astype(np.float32), lens)[0]


def develop(pixels: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """The picture at its final size, at times by way of a smaller or a compressed one."""
    if odds(0.2):
        factor = uniform(0.35, 0.7)
        pixels = cv2.resize(pixels, None, fx=factor, fy=factor, interpolation=cv2.INTER_AREA)
    if odds(0.4):
        pixels = cv2.imdecode(
            cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, randint(20, 90)])[1], cv2.IMREAD_COLOR
        )
    return cv2.resize(pixels, size, interpolation=cv2.INTER_AREA if pixels.shape[1] > size[0] else cv2.INTER_LINEAR)
