"""All that is no tile: the ground, decoration, and what is drawn across the tiles."""

import math
import random
from random import choice, randint, uniform

import cv2
import numpy as np

import materials
from brush import Canvas, tinted, turned
from chance import (
    BLACK,
    FINISHES,
    STARTS,
    WHITE,
    Colour,
    colour,
    ink_on,
    mixed,
    near,
    noise,
    odds,
    phrase,
    scale,
    weighted,
)
from layouts import CIRCLE, Layout, box, shape
from tiles import ARROW, STAR


def any_font() -> int:
    return random.randrange(len(materials.fonts()))


def draw_ground(canvas: Canvas, ground: Colour) -> None:
    width, height = canvas.width, canvas.height
    for _ in range(weighted({0: 3, 1: 4, 2: 3, 3: 1})):
        paint = choice([near(ground, 40), near(ground, 80), colour()])
        way = weighted({"fade": 2, "lands": 3, "grain": 3, "mural": 2, "pattern": 1.2, "scribble": 1, "shapes": 1.2})
        if way == "fade":
            canvas.wash(paint, 0.5 + 0.4 * noise(width, height, 600))
        elif way == "lands":
            canvas.wash(
                paint, (noise(width, height, scale(60, 400), randint(1, 5)) - uniform(0, 1)) * choice([2, 30, 30])
            )
        elif way == "grain":
            canvas.shade(1 + uniform(0.03, 0.2) * noise(width, height, scale(6, 60), 3, choice([1, 1, 12])))
        elif way == "mural":
            opacity = uniform(0.15, 1)
            for _ in range(randint(1, 4)):
                canvas.stamp(materials.sprite(), canvas.anywhere(), uniform(250, 700), opacity=opacity)
        elif way == "pattern":
            draw_pattern(canvas, mixed(ground, paint, 0.6))
        elif way == "scribble":
            for _ in range(randint(8, 80)):
                canvas.line(
                    canvas.anywhere() + np.cumsum(np.random.normal(0, scale(8, 70), (randint(2, 7), 2)), axis=0),
                    scale(1, 6),
                    near(paint, 25),
                )
        else:
            for _ in range(randint(10, 90)):
                outline = (
                    np.random.normal(0, 1, (randint(3, 5), 2))
                    if odds(0.6)
                    else shape(choice(["oblong", "pebble"])) * (1, uniform(0.2, 1))
                )
                canvas.fill(
                    canvas.anywhere() + turned(outline, uniform(0, 7)) * scale(6, 70),
                    choice([near(paint, 50), colour()]),
                )


def draw_pattern(canvas: Canvas, paint: Colour) -> None:
    step, way = scale(12, 60), choice(["dots", "ruled", "squared", "rays"])
    for index, at in enumerate(np.arange(0, 800, step)):
        if way == "dots" and step > 24:
            for x in np.arange(index % 2 * step / 2, 800, step):
                canvas.disc(np.array([x, at]), step / 7, paint)
        elif way == "rays":
            canvas.fill(400 + turned(np.array([(0, 0), (900, 0), (900, 3.5 * step)]), at / 800 * 2 * math.pi), paint)
        else:
            canvas.line(np.array([(0, at), (800, at)]), 1, paint)
            if way == "squared":
                canvas.line(np.array([(at, 0), (at, 800)]), 1, paint)


def draw_panel(canvas: Canvas, centre: np.ndarray, size: float, ground: Colour) -> None:
    """Rules in a box, a key to the colours, or a place for cards."""
    fill, font, wide = choice([WHITE, colour(), ground]), any_font(), uniform(0.8, 1.7)
    outline = centre + box(choice([0.01, 0.2]), wide) * size
    canvas.fill(outline, fill)
    canvas.line(outline, scale(1, 5), choice([fill, ink_on(fill), colour()]), True)
    lines, is_key = choice([1, randint(3, 12)]), odds(0.25)
    for line in range(lines):
        at, height = centre + (0, (line - (lines - 1) / 2) * 1.7 * size / lines), min(0.35, 1.1 / lines) * size
        canvas.write(
            phrase(min(lines, 4)), at + (is_key * height, 0), height, font, ink_on(fill), most_width=1.4 * size * wide
        )
        if is_key:
            canvas.fill(at - (0.85 * size * wide, 0) + choice([CIRCLE, box(0.01)]) * 0.6 * height, colour())


def draw_banner(canvas: Canvas, centre: np.ndarray, size: float) -> None:
    """A title on a bar, or in large patterned letters."""
    text, fill, height = phrase(randint(2, 3)).upper(), colour(), size * uniform(0.6, 1.2)
    if odds(0.5):
        canvas.fill(centre + box(choice([0.01, 0.5]), uniform(4, 6)) * 0.8 * height, fill)
        return canvas.write(text, centre, height, any_font(), ink_on(fill), most_width=6 * height)
    mask = cv2.dilate(materials.lettering(any_font(), text[:10]), np.ones((randint(1, 5),) * 2, np.uint8))
    canvas.stamp(tinted(cv2.dilate(mask, np.ones((5, 5), np.uint8)), colour()), centre, 7 * size)
    canvas.stamp(np.dstack([textured(*mask.shape[::-1]).pixels, mask]), centre, 7 * size)


def textured(width: int, height: int) -> Canvas:
    """A stand-in for a photograph."""
    canvas = Canvas(width, height, colour())
    for _ in range(2):
        canvas.wash(colour(), noise(width, height, scale(5, 40), 3) * choice([0.5, 6]))
    return canvas


def draw_photo(canvas: Canvas, centre: np.ndarray, size: float, ground: Colour) -> None:
    """A picture in a frame, with a caption."""
    photo, outline = textured(96, 96), centre + choice([box(0.01), box(0.01, 1.4), box(0.2, 0.75), CIRCLE]) * size
    photo.stamp(materials.sprite(), photo.anywhere(), uniform(60, 140))
    canvas.stamp(cv2.cvtColor(photo.pixels, cv2.COLOR_RGB2RGBA), centre, 2.9 * size, within=outline)
    canvas.line(outline, scale(1, 5), choice([BLACK, WHITE, colour()]), True)
    canvas.write(phrase(randint(1, 3)), centre + (0, size + 10), 9, any_font(), ink_on(ground))


def draw_die(canvas: Canvas, centre: np.ndarray, size: float) -> None:
    angle, fill = uniform(0, 2), choice([WHITE, colour()])
    canvas.fill(centre + turned(box(0.25), angle) * size, fill)
    canvas.line(centre + turned(box(0.25), angle) * size, 2, BLACK, True)
    for pip in [(0, 0), (1, 1), (-1, -1), (1, -1), (-1, 1)][randint(0, 1) : choice([3, 5])]:
        canvas.disc(centre + turned(np.array(pip) * 0.5 * size, angle), size / 6, ink_on(fill))


def decorate(canvas: Canvas, layout: Layout | None, ground: Colour) -> None:
    """Fills the ground that the tiles leave free."""
    free = np.full((canvas.height // 4, canvas.width // 4), 255, np.uint8)
    for outline in [cell.outline for cell in layout.cells] + layout.yards if layout else []:
        cv2.fillPoly(free, [(outline / 4).astype(np.int32)], 0)
    room = np.minimum(cv2.distanceTransform(free, cv2.DIST_L2, 3), 32) * 4
    herd, paint, herd_size = materials.sprite(), colour(), scale(10, 45)
    kinds = {
        "sprite": 7,
        "herd": choice([0, 8]),
        "title": 1,
        "banner": 1.3,
        "photo": choice([0.3, 0.3, 3]),
        "panel": 0.9,
        "words": 1.2,
        "die": 0.3,
        "eyes": choice([0.1, 0.1, 0.1, 6]),
        "bubble": choice([0.2, 0.2, 4]),
        "sign": 0.8,
    }
    for _ in range(choice([0, 6, 12, 20, 30, 50])):
        x, y = max((canvas.anywhere() * 0.99 for _ in range(3)), key=lambda at: room[int(at[1] / 4), int(at[0] / 4)])
        at, size = np.array([x, y]), float(room[int(y / 4), int(x / 4)]) * uniform(0.5, 1.25)
        if size < 5:
            continue
        kind = weighted(kinds)
        if kind == "sprite":
            canvas.stamp(materials.sprite(), at, 2.2 * size, random.gauss(0, 0.15))
        elif kind == "herd":
            size = min(size, herd_size)
            canvas.stamp(herd, at, 2 * size)
        elif kind == "title":
            canvas.write(
                phrase(randint(1, 2)),
                at,
                1.1 * size,
                any_font(),
                colour(),
                choice([0, 0, uniform(-0.5, 0.5)]),
                6 * size,
                choice([None, BLACK, WHITE]),
            )
        elif kind == "panel" and size > 35:
            draw_panel(canvas, at, 0.75 * size, ground)
        elif kind == "banner" and size > 14:
            draw_banner(canvas, at, min(size, 60))
        elif kind == "photo" and size > 25:
            draw_photo(canvas, at, 0.65 * size, ground)
        elif kind == "die":
            draw_die(canvas, at, min(size, 35) * 0.7)
        elif kind == "eyes":
            size, pupil = min(size / 2.5, 11), choice([0, 0.5])
            for eye in (at - (1.25 * size, 0), at + (1.25 * size, 0)):
                canvas.disc(eye, size, WHITE)
                canvas.disc(eye, pupil * size, BLACK if pupil else WHITE)
        elif kind == "bubble":
            size *= scale(0.15, 0.9)
            canvas.disc(at, size, mixed(ground, paint, uniform(0.2, 0.7)), choice([-1, 2]))
        elif kind == "sign":
            canvas.fill(at + turned(choice([ARROW, STAR]), uniform(0, 7)) * min(size, 35), colour())
        else:
            canvas.write(phrase(randint(1, 5)), at, scale(8, 22), any_font(), ink_on(ground), most_width=5 * size)
        cv2.circle(room, (int(x / 4), int(y / 4)), int(size / 3.5), 0, -1)


def draw_ends(canvas: Canvas, layout: Layout, ground: Colour) -> None:
    """A word, an arrow or a picture before the first tile and after the last."""
    way, font = choice(["word", "word", "sprite", "arrow"]), any_font()
    for cell, words, side in ((layout.cells[0], STARTS, -1), (layout.cells[layout.path - 1], FINISHES, 1)):
        at = cell.centre + turned(np.array([side * cell.radius * uniform(2.4, 3.2), 0]), cell.heading)
        if any(np.hypot(*(other.centre - at)) < 2 * other.radius for other in layout.cells):
            continue
        if way == "sprite":
            canvas.stamp(materials.sprite(), at, cell.radius * uniform(2.5, 4))
        elif way == "arrow":
            canvas.fill(at + turned(ARROW, cell.heading) * cell.radius, colour())
        if way == "word" or odds(0.4):
            canvas.write(choice(words), at, 0.7 * cell.radius, font, ink_on(ground), most_width=3 * cell.radius)


def draw_ladder(canvas: Canvas, start: np.ndarray, end: np.ndarray, half: float, paint: Colour) -> None:
    length = float(np.hypot(*(end - start)))
    aside = turned((end - start) / length, math.pi / 2) * half
    rungs = [
        np.array([at - aside, at + aside]) for at in np.linspace(start, end, max(4, int(length / half / 1.4)))[1:-1]
    ]
    for width, ink in [(0.35 * half + 3, mixed(paint, BLACK, 0.6))] * odds(0.6) + [(0.35 * half, paint)]:
        for line in [*rungs, np.array([start, end]) + aside, np.array([start, end]) - aside]:
            canvas.line(line, width, ink)


def draw_snake(canvas: Canvas, start: np.ndarray, end: np.ndarray, half: float) -> None:
    length = float(np.hypot(*(end - start)))
    shares = np.linspace(0, 1, max(12, int(length / half * 2)))
    sway = np.sin(shares * math.pi * randint(2, 6)) * half * uniform(1, 3.5)
    spine = start + shares[:, None] * (end - start) + sway[:, None] * turned((end - start) / length, math.pi / 2)
    skins, stripe, radii = [colour("vivid"), colour()], randint(2, 5), half * np.minimum(1, 2.2 * (1.08 - shares))
    radii[0] *= 1.6
    for at, radius in zip(spine, radii) if odds(0.6) else []:
        canvas.disc(at, radius + 2, BLACK)
    for index in reversed(range(len(spine))):
        canvas.disc(spine[index], radii[index], skins[index % (stripe + 1) == stripe])
    for eye in (-1, 1):
        canvas.disc(spine[0] + (eye * 0.7 * half, 0), 0.5 * half, WHITE)
        canvas.disc(spine[0] + (eye * 0.7 * half, 0), 0.25 * half, BLACK)


def draw_across(canvas: Canvas, layout: Layout) -> None:
    """Snakes, ladders, arrows and figures, which hide parts of tiles."""
    count = randint(4, 22) if layout.kind == "grid" and odds(0.85) else choice([0, 0, 0, 0, 2, 4, 8])
    ways, paint, stout = (
        random.sample(["ladder", "ladder", "snake", "snake", "arrow", "sprite", "sprite"], 3),
        colour(),
        uniform(0.2, 0.55),
    )
    for _ in range(count):
        one = choice(layout.cells)
        near_by = [
            cell for cell in layout.cells if 2.5 < np.hypot(*(cell.centre - one.centre)) / one.radius < scale(6, 16)
        ]
        way, end = choice(ways), choice(near_by or [one]).centre
        if way == "sprite" or not near_by:
            canvas.stamp(
                materials.sprite(),
                one.centre + np.random.normal(0, one.radius, 2),
                one.radius * uniform(1.5, 3.6),
                random.gauss(0, 0.3),
            )
        elif way == "ladder":
            draw_ladder(canvas, one.centre, end, one.radius * (stout + 0.12), choice([paint, colour()]))
        elif way == "snake":
            draw_snake(canvas, one.centre, end, one.radius * stout * 0.8)
        else:
            canvas.line(np.array([one.centre, end]), one.radius * stout * 0.5, paint)
            canvas.fill(end + turned(ARROW, math.atan2(*(end - one.centre)[::-1])) * one.radius * 0.6, paint)


def draw_frame(canvas: Canvas) -> None:
    inset, paint = uniform(2, 14), colour()
    frame = np.array([canvas.width, canvas.height]) / 2 + box(0.01) * (
        canvas.width / 2 - inset,
        canvas.height / 2 - inset,
    )
    canvas.line(frame, scale(2, 18), paint, True, choice([0, 0, 22]))
