"""OpenCV's three circle detectors, each with one fixed setting, and a finder of cells by their contours.

Each works on a picture 1000 pixels wide or high.
"""

import itertools
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

Centres = list[tuple[float, float]]

SIDE_PX = 1000
LEAST_RADIUS_PX, MOST_RADIUS_PX = 5, 50


def load(path: Path) -> tuple[np.ndarray, float]:
    """The picture in colour, flattened on white and resized, and the factor by which it was."""
    picture = cv2.imread(str(path), cv2.IMREAD_UNCHANGED)
    if picture.ndim == 2:
        picture = cv2.cvtColor(picture, cv2.COLOR_GRAY2BGR)
    elif picture.shape[2] == 4:
        picture = 255 - cv2.multiply(255 - picture[..., :3], cv2.merge([picture[..., 3]] * 3), scale=1 / 255)
    scale = SIDE_PX / max(picture.shape)
    how = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    return cv2.resize(picture, None, fx=scale, fy=scale, interpolation=how), scale


def circles(picture: np.ndarray, method: int, dp: float, param1: float, param2: float) -> Centres:
    blurred = cv2.GaussianBlur(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), (0, 0), 1.5)
    radii = {"minRadius": LEAST_RADIUS_PX, "maxRadius": MOST_RADIUS_PX}
    found = cv2.HoughCircles(blurred, method, dp, 3 * LEAST_RADIUS_PX, param1=param1, param2=param2, **radii)
    # The alternative method reports concentric circles apart: keep one for each centre.
    kept = []
    for x, y, _ in [] if found is None else found.reshape(-1, 3).tolist():
        if all((x - a) ** 2 + (y - b) ** 2 > LEAST_RADIUS_PX**2 for a, b in kept):
            kept.append((x, y))
    return kept


def hough(picture: np.ndarray) -> Centres:
    return circles(picture, cv2.HOUGH_GRADIENT, 1, 100, 30)


def hough_alt(picture: np.ndarray) -> Centres:
    return circles(picture, cv2.HOUGH_GRADIENT_ALT, 1.5, 300, 0.9)


def blobs(picture: np.ndarray) -> Centres:
    settings = cv2.SimpleBlobDetector_Params()
    settings.minThreshold, settings.maxThreshold, settings.thresholdStep = 10, 250, 10
    settings.filterByColor = False
    settings.minArea, settings.maxArea = np.pi * LEAST_RADIUS_PX**2, np.pi * MOST_RADIUS_PX**2
    settings.filterByCircularity, settings.minCircularity = True, 0.8
    return [blob.pt for blob in cv2.SimpleBlobDetector_create(settings).detect(picture)]


DETECTORS = {"HOUGH_GRADIENT": hough, "HOUGH_GRADIENT_ALT": hough_alt, "SimpleBlobDetector": blobs}


class Contours(NamedTuple):
    """A setting of the finder of cells."""

    blur: float
    threshold: int
    closing_px: int
    least_solidity: float
    size_ratio: float

    def find(self, picture: np.ndarray) -> Centres:
        """The compact areas between colour edges, of the size that covers the most of the picture."""
        edges = cv2.Canny(cv2.GaussianBlur(picture, (0, 0), self.blur), self.threshold / 2.5, self.threshold)
        areas = 255 - cv2.dilate(edges, np.ones((self.closing_px,) * 2, np.uint8))
        cells = []
        for contour in cv2.findContours(areas, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]:
            if (area := cv2.contourArea(contour)) > 120:
                hull, sides = cv2.moments(cv2.convexHull(contour)), cv2.minAreaRect(contour)[1]
                if area > self.least_solidity * hull["m00"] and max(sides) < min(3 * min(sides), SIDE_PX / 4):
                    cells.append((hull["m00"], hull["m10"] / hull["m00"], hull["m01"] / hull["m00"]))
        sizes = np.array([cell[0] for cell in cells])
        alike = np.abs(np.log(sizes[:, None] / sizes)) < np.log(self.size_ratio)
        kept: Centres = []
        for size, x, y in sorted(
            itertools.compress(cells, alike[(alike @ sizes**0.7).argmax()] if cells else []), reverse=True
        ):
            if all((x - a) ** 2 + (y - b) ** 2 > size / 3 for a, b in kept):
                kept.append((x, y))
        return kept


CONTOUR_SETTINGS = [
    Contours(*values) for values in itertools.product((0.8, 1.6), (30, 70, 150), (2, 4), (0.5, 0.7, 0.85), (1.8, 2.8))
]
