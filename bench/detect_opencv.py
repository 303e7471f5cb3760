"""OpenCV's three circle detectors, each with one fixed setting, on a picture 1000 pixels wide or high."""

from pathlib import Path

import cv2
import numpy as np

Centres = list[tuple[float, float]]

SIDE_PX = 1000
LEAST_RADIUS_PX, MOST_RADIUS_PX = 5, 50


def load(path: Path) -> tuple[np.ndarray, float]:
    """The picture in grey, flattened on white and resized, and the factor by which it was."""
    picture = cv2.imread(str(path), cv2.IMREAD_UNCHANGED)
    grey = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY) if picture.ndim == 3 else picture
    if picture.ndim == 3 and picture.shape[2] == 4:
        grey = 255 - cv2.multiply(255 - grey, picture[..., 3], scale=1 / 255)
    scale = SIDE_PX / max(grey.shape)
    how = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    return cv2.resize(grey, None, fx=scale, fy=scale, interpolation=how), scale


def circles(grey: np.ndarray, method: int, dp: float, param1: float, param2: float) -> Centres:
    blurred = cv2.GaussianBlur(grey, (0, 0), 1.5)
    radii = {"minRadius": LEAST_RADIUS_PX, "maxRadius": MOST_RADIUS_PX}
    found = cv2.HoughCircles(blurred, method, dp, 3 * LEAST_RADIUS_PX, param1=param1, param2=param2, **radii)
    # The alternative method reports concentric circles apart: keep one for each centre.
    kept = []
    for x, y, _ in [] if found is None else found.reshape(-1, 3).tolist():
        if all((x - a) ** 2 + (y - b) ** 2 > LEAST_RADIUS_PX**2 for a, b in kept):
            kept.append((x, y))
    return kept


def hough(grey: np.ndarray) -> Centres:
    return circles(grey, cv2.HOUGH_GRADIENT, 1, 100, 30)


def hough_alt(grey: np.ndarray) -> Centres:
    return circles(grey, cv2.HOUGH_GRADIENT_ALT, 1.5, 300, 0.9)


def blobs(grey: np.ndarray) -> Centres:
    settings = cv2.SimpleBlobDetector_Params()
    settings.minThreshold, settings.maxThreshold, settings.thresholdStep = 10, 250, 10
    settings.filterByColor = False
    settings.minArea, settings.maxArea = np.pi * LEAST_RADIUS_PX**2, np.pi * MOST_RADIUS_PX**2
    settings.filterByCircularity, settings.minCircularity = True, 0.8
    return [blob.pt for blob in cv2.SimpleBlobDetector_create(settings).detect(grey)]


DETECTORS = {"HOUGH_GRADIENT": hough, "HOUGH_GRADIENT_ALT": hough_alt, "SimpleBlobDetector": blobs}
