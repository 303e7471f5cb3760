"""A picture, and what can be drawn on it."""

import math

import cv2
import numpy as np

import materials
from chance import Colour

# OpenCV takes coordinates with this many bits of fraction.
SHIFT = 3


def fixed(points: np.ndarray) -> np.ndarray:
    return np.round(np.asarray(points) * 2**SHIFT).astype(np.int32)


def turned(points: np.ndarray, angle: float) -> np.ndarray:
    return points @ np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]])


def lengths(line: np.ndarray) -> np.ndarray:
    """How far along the line each of its points is."""
    return np.concatenate([[0], np.cumsum(np.hypot(*np.diff(line, axis=0).T))])


def along(line: np.ndarray, distances: np.ndarray) -> np.ndarray:
    reached = lengths(line)
    return np.stack([np.interp(distances, reached, line[:, axis]) for axis in (0, 1)], axis=1)


def resampled(line: np.ndarray, step: float) -> np.ndarray:
    length = lengths(line)[-1]
    return along(line, np.linspace(0, length, max(2, int(length / step))))


class Canvas:
    def __init__(self, width: int, height: int, ground: Colour) -> None:
        self.width, self.height = width, height
        self.pixels = np.empty((height, width, 3), np.uint8)
        cv2.rectangle(self.pixels, (0, 0), (width, height), ground, -1)

    def anywhere(self) -> np.ndarray:
        return np.random.random(2) * (self.width, self.height)

    def fill(self, polygon: np.ndarray, paint: Colour) -> None:
        cv2.fillPoly(self.pixels, [fixed(polygon)], paint, cv2.LINE_AA, SHIFT)

    def disc(self, centre: np.ndarray, radius: float, paint: Colour, width: int = -1) -> None:
        cv2.circle(self.pixels, fixed(centre).tolist(), int(radius * 2**SHIFT), paint, width, cv2.LINE_AA, SHIFT)

    def line(self, points: np.ndarray, width: float, paint: Colour, closed: bool = False, dash: float = 0) -> None:
        parts = [points]
        if dash:
            points = resampled(np.vstack([points, points[:1]]) if closed else points, dash / 2)
            parts, closed = [points[first : first + 3] for first in range(0, len(points) - 1, 4)], False
        cv2.polylines(
            self.pixels, [fixed(part) for part in parts], closed, paint, max(1, round(width)), cv2.LINE_AA, SHIFT
        )

    def stamp(
        self,
        sprite: np.ndarray,
        centre: np.ndarray,
        size: float,
        angle: float = 0,
        opacity: float = 1,
        within: np.ndarray | None = None,
    ) -> None:
        """Draws an RGBA sprite whose longer side is `size`, clipped to the polygon `within`."""
        factor = max(size, 2) / max(sprite.shape[:2])
        if factor < 0.6:
            sprite = cv2.resize(
                sprite, [max(1, round(side * factor)) for side in sprite.shape[1::-1]], interpolation=cv2.INTER_AREA
            )
            factor = 1
        height, width = sprite.shape[:2]
        reach = np.abs(turned(np.array([[width, height], [width, -height]]) * factor / 2, angle)).max(axis=0) + 1
        low = np.maximum(centre - reach, 0).astype(int)
        high = np.minimum(centre + reach, (self.width, self.height)).astype(int)
        if (high <= low).any():
            return
        placing = cv2.getRotationMatrix2D(((width - 1) / 2, (height - 1) / 2), -math.degrees(angle), factor)
        placing[:, 2] += centre - low - ((width - 1) / 2, (height - 1) / 2)
        placed = cv2.warpAffine(sprite, placing, (high - low).tolist())
        alpha = placed[..., 3] * np.float32(opacity / 255)
        if within is not None:
            alpha *= cv2.fillPoly(np.zeros(alpha.shape, np.uint8), [fixed(within - low)], 1, cv2.LINE_8, SHIFT)
        patch = self.pixels[low[1] : high[1], low[0] : high[0]]
        patch[:] = cv2.blendLinear(cv2.cvtColor(placed, cv2.COLOR_RGBA2RGB), patch, alpha, 1 - alpha)

    def write(
        self,
        text: str,
        centre: np.ndarray,
        height: float,
        font: int,
        ink: Colour,
        angle: float = 0,
        most_width: float = 1e9,
        outline: Colour | None = None,
    ) -> None:
        mask = materials.lettering(font, text)
        factor = min(height / (0.72 * materials.GLYPH_PX), most_width / max(1, mask.shape[1] - 16))
        layers = [(cv2.dilate(mask, np.ones((9, 9), np.uint8)), outline)] if outline else []
        for coverage, paint in [*layers, (mask, ink)]:
            self.stamp(tinted(coverage, paint), centre, factor * max(mask.shape), angle)

    def shade(self, light: np.ndarray) -> None:
        """Multiplies each pixel by its `light`."""
        self.pixels = cv2.multiply(self.pixels, cv2.merge([light] * 3), dtype=cv2.CV_8U)

    def wash(self, paint: Colour, cover: np.ndarray) -> None:
        """Paints over each pixel by its `cover`, from 0 to 1."""
        cover = np.clip(cover, 0, 1).astype(np.float32)
        self.pixels = cv2.blendLinear(Canvas(self.width, self.height, paint).pixels, self.pixels, cover, 1 - cover)


def tinted(coverage: np.ndarray, paint: Colour) -> np.ndarray:
    return cv2.merge([*(np.full_like(coverage, value) for value in paint), coverage])
