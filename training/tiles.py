"""Paints the tiles of a layout, in a style drawn by lot."""

import math
import random
from random import choice, randint, uniform

import cv2
import numpy as np

import materials
from brush import Canvas, resampled, tinted, turned
from chance import BLACK, FINISHES, STARTS, WHITE, Colour, apart, colour, ink_on, mixed, near, odds, phrase, weighted
from layouts import Cell, Layout

ARROW = np.array([(-1, -0.25), (0.1, -0.25), (0.1, -0.7), (1, 0), (0.1, 0.7), (0.1, 0.25), (-1, 0.25)])
STAR = np.array([turned(np.array([0, -1 + 0.55 * (point % 2)]), point * math.pi / 5) for point in range(10)])


def paints(count: int, ground: Colour) -> list[Colour]:
    mood = choice(["vivid", "vivid", "pastel", None])
    palette = [colour(mood) for _ in range(randint(2, 7))]
    if odds(0.15):
        palette = [near(palette[0], 45) for _ in palette]
    usual = choice([WHITE, near(WHITE, 25), palette[0], palette[0], ground if odds(0.5) else near(ground, 40)])
    scheme, special = (
        weighted({"one": 2, "mostly": 3, "two": 1.2, "cycle": 2.5, "any": 3, "runs": 0.4}),
        uniform(0.1, 0.45),
    )
    return [
        {
            "one": usual,
            "mostly": choice(palette) if odds(special) else usual,
            "two": (usual, palette[1])[index % 2],
            "cycle": palette[index % len(palette)],
            "any": choice(palette),
            "runs": palette[index * len(palette) // count],
        }[scheme]
        for index in range(count)
    ]


def draw_roads(canvas: Canvas, layout: Layout, radius: float, ground: Colour) -> None:
    if layout.kind == "band":
        way = weighted({"none": 5, "kerb": 4})
    else:
        way = weighted(
            {
                "none": 1 if layout.kind in ("map", "maze") else 6,
                "line": 3,
                "dashes": 1.2,
                "dots": 0.6,
                "road": 2 * (layout.kind != "map"),
                "rails": 1.5 * (layout.kind == "map" and radius < 16),
            }
        )
    paint, edge = choice([ink_on(ground), colour(), WHITE]), choice([None, BLACK, colour()])
    width = {"kerb": 2 * radius * uniform(1.1, 1.6), "road": radius * uniform(1, 3)}.get(
        way, radius * uniform(0.06, 0.5)
    )
    for paint, width in [(edge, width + uniform(2, 8))] * bool(edge and way in ("kerb", "road")) + [(paint, width)]:
        for road in layout.roads * (way != "none"):
            if way == "rails":
                canvas.line(road, 1.1 * radius + 2, edge or BLACK)
                canvas.line(road, 1.1 * radius - 1, colour(), dash=2.5 * radius)
            elif way == "dots":
                for dot in resampled(road, max(5, 2.5 * width)):
                    canvas.disc(dot, max(1.2, 0.6 * width), paint)
            else:
                canvas.line(road[:: 1 + len(road) // 150], width, paint, dash=max(4, 3 * width) * (way == "dashes"))


class Style:
    """What the tiles of one board have in common."""

    def __init__(self, layout: Layout, fills: list[Colour], radius: float, ground: Colour) -> None:
        self.inset = uniform(0.82, 0.96) if layout.is_packed and odds(0.25) else 1
        repeats = np.mean([apart(a, b) < 20 for a, b in zip(fills, fills[1:])]) > 0.03
        is_hidden = np.mean([apart(fill, ground) < 12 for fill in fills]) > 0.03
        is_outlined = is_hidden or (layout.is_packed and self.inset == 1 and repeats) or odds(0.6)
        inks = [
            ink
            for ink in (BLACK, BLACK, near(BLACK, 70), WHITE, colour(), mixed(fills[0], BLACK, 0.35))
            if apart(ink, fills[1]) > 35
        ]
        self.outline = choice(inks or [ink_on(fills[1])]) if is_outlined else None
        self.own_outline = is_outlined and odds(0.12)
        self.width = max(1, radius * choice([uniform(0.02, 0.08), uniform(0.04, 0.25)]))
        self.dash = max(4, 3 * self.width) * odds(0.04)
        self.relief = weighted(
            {
                "flat": 10,
                "bevel": 1.5,
                "gloss": 1.5,
                "glow": 1.5,
                "rings": 1.2,
                "bar": 8 if layout.kind == "rim" else 0.3,
            }
        )
        self.shadow = np.random.uniform(-0.1, 0.3, 2) * radius if odds(0.2) else None
        self.font, self.ink = random.randrange(len(materials.fonts())), choice([None, None, None, colour()])
        self.halo = choice([None, None, None, BLACK, WHITE])
        self.is_turned = odds(0.85 if layout.kind == "rim" else 0.3 * (layout.kind != "grid"))
        self.numbers = weighted(
            {
                "none": 1 if layout.kind == "grid" else 30 if layout.kind == "cross" else 5,
                "middle": 5,
                "corner": 2,
                "badge": 1,
            }
        )
        self.number_size, self.corner = uniform(0.45, 1.25), np.array([choice([-0.5, 0, 0.5]), choice([-0.55, 0.55])])
        self.pictured = weighted({0: 4.5, 0.12: 3, 0.3: 2.5, 0.6: 1, 1: 2})
        self.worded = weighted({0: 7, 0.15: 2.5, 0.5: 0.7, 1: 8 if layout.kind == "rim" else 1.2})
        self.signed = weighted({0: 5, 0.15: 3, 0.8: 0.7})
        self.sprites = [materials.sprite() for _ in range(choice([1, 3, 60, 60]))]
        self.sprite_size = choice([uniform(1, 1.9), uniform(1.4, 2.5)])
        self.backdrop = choice([0, 0, 0, 0, 0, 0.2, 1])
        self.names_ends = odds(0.6)
        # Leaves, stones or clouds in place of a plain shape.
        self.token = materials.sprite() if layout.kind == "stones" and odds(0.07) else None
        self.opacity = uniform(0.4, 0.9) if is_outlined and odds(0.1) else 1


def draw_face(canvas: Canvas, cell: Cell, outline: np.ndarray, fill: Colour, style: Style) -> None:
    def scaled(factor: float) -> np.ndarray:
        return cell.centre + (outline - cell.centre) * factor

    if style.token is not None:
        return canvas.stamp(style.token, cell.centre, 2.3 * cell.radius)
    if style.opacity < 1:
        return canvas.stamp(
            tinted(np.full((8, 8), 255, np.uint8), fill),
            cell.centre,
            6 * cell.radius,
            opacity=style.opacity,
            within=outline,
        )
    canvas.fill(outline, fill)
    if odds(style.backdrop):
        canvas.stamp(
            materials.sprite(),
            cell.centre + np.random.normal(0, cell.radius / 2, 2),
            cell.radius * uniform(3, 6),
            within=outline,
            opacity=uniform(0.3, 1),
        )
    if style.relief == "bevel":
        canvas.fill(outline, mixed(fill, BLACK, 0.3))
        canvas.fill(scaled(0.87) - 0.06 * cell.radius, mixed(fill, WHITE, 0.4))
        canvas.fill(scaled(0.8), fill)
    elif style.relief in ("gloss", "glow"):
        spot = cv2.GaussianBlur(np.pad(np.full((8, 8), 255, np.uint8), 8), (0, 0), 3)
        canvas.stamp(
            tinted(spot, WHITE if style.halo is None else colour()),
            cell.centre - (style.relief == "gloss") * 0.45 * cell.radius,
            3.5 * cell.radius,
            opacity=0.6,
            within=outline,
        )
    elif style.relief == "rings":
        canvas.line(scaled(0.76), style.width, style.outline or ink_on(fill), True)
    elif style.relief == "bar" and odds(0.7):
        edge = turned(np.array([0, 1.0]), cell.heading)
        deep = ((outline - cell.centre) @ edge).max()
        canvas.stamp(
            tinted(np.full((8, 8), 255, np.uint8), colour("vivid")),
            cell.centre + edge * (0.55 * deep + 2 * cell.radius),
            4 * cell.radius,
            cell.heading,
            within=outline,
        )


def draw_content(canvas: Canvas, cell: Cell, number: int, last: int, fill: Colour, style: Style) -> None:
    centre, radius = cell.centre, cell.radius
    angle, ink = cell.heading * style.is_turned, style.ink or ink_on(fill)
    is_taken = True
    if number in (1, last) and style.names_ends:
        return canvas.write(
            choice(STARTS if number == 1 else FINISHES),
            centre,
            0.6 * radius,
            style.font,
            ink,
            angle,
            2 * radius,
            style.halo,
        )
    if style.token is None and odds(style.pictured):
        canvas.stamp(
            choice(style.sprites),
            centre + np.random.normal(0, 0.08 * radius, 2),
            radius * style.sprite_size * uniform(0.85, 1.1),
            angle,
        )
    elif odds(style.worded):
        lines = randint(1, 4)
        for line in range(lines):
            offset = turned(np.array([0, (line - (lines - 1) / 2) * radius * 1.6 / max(3, lines)]), angle)
            canvas.write(
                phrase(randint(1, 2)),
                centre + offset,
                radius * 1.1 / max(3, lines),
                style.font,
                ink,
                angle,
                1.75 * radius,
            )
    elif odds(style.signed):
        paint, size = choice([ink, colour("vivid")]), radius * uniform(0.4, 0.8)
        choice(
            [
                lambda: canvas.fill(centre + turned(ARROW, cell.heading) * size, paint),
                lambda: canvas.fill(centre + STAR * size, paint),
                lambda: canvas.line(centre + STAR * size, 2, paint, True),
                lambda: canvas.disc(centre, 0.8 * size, paint),
                lambda: canvas.write(choice(["?", "?", "!", "+2", "X"]), centre, 1.8 * size, style.font, paint, angle),
            ]
        )()
    else:
        is_taken = False
    if style.numbers == "middle" and not (is_taken and odds(0.7)):
        canvas.write(str(number), centre, radius * style.number_size, style.font, ink, angle, 1.65 * radius, style.halo)
    elif style.numbers in ("corner", "badge"):
        place = centre + turned(style.corner, angle) * radius
        if style.numbers == "badge":
            canvas.disc(place, 0.33 * radius, WHITE if style.halo is None else BLACK)
            ink = BLACK if style.halo is None else WHITE
        canvas.write(
            str(number),
            place,
            radius * 0.4 * (style.number_size if style.numbers == "corner" else 0.8) + 2,
            style.font,
            ink,
            angle,
        )


def draw_yards(canvas: Canvas, layout: Layout, fills: list[Colour], radius: float) -> None:
    """Gives a cross the colours of four players."""
    players, usual = [colour("vivid") for _ in range(4)], choice([WHITE, WHITE, colour("pastel")])
    for index in range(len(fills)):
        lane = (index - layout.path) * 4 // max(1, len(fills) - layout.path)
        fills[index] = players[lane] if index >= layout.path else choice(players) if odds(0.08) else usual
    inner, spot, spread = uniform(0.55, 0.8), radius * uniform(0.8, 1.6), uniform(0.22, 0.4)
    for yard, paint in zip(layout.yards, players):
        middle, half = yard.mean(axis=0), np.ptp(yard, axis=0) / 2
        canvas.fill(yard, paint)
        canvas.fill(middle + (yard - middle) * inner, WHITE)
        for corner in ((1, 1), (1, -1), (-1, 1), (-1, -1)):
            canvas.disc(middle + half * corner * spread, spot, paint)
    for index, paint in enumerate(players * bool(layout.yards)):
        heart = np.mean([yard.mean(axis=0) for yard in layout.yards], axis=0)
        canvas.fill(heart + turned(np.array([(0, 0), (3, 3), (3, -3)]) * radius, index * math.pi / 2), paint)


def draw(canvas: Canvas, layout: Layout, ground: Colour) -> None:
    radius = float(np.median([cell.radius for cell in layout.cells]))
    fills = paints(len(layout.cells), ground)
    if layout.kind == "cross" and odds(0.85):
        draw_yards(canvas, layout, fills, radius)
    style = Style(layout, fills, radius, ground)
    outlines = [cell.centre + (cell.outline - cell.centre) * style.inset for cell in layout.cells]
    if layout.kind != "grid":
        draw_roads(canvas, layout, radius, ground)
    for outline in outlines if style.shadow is not None and style.token is None else []:
        canvas.fill(outline + style.shadow, mixed(ground, BLACK, 0.5))

    def draw_edge(outline: np.ndarray, fill: Colour) -> None:
        if style.outline and style.token is None:
            canvas.line(
                outline, style.width, mixed(fill, BLACK, 0.45) if style.own_outline else style.outline, True, style.dash
            )

    for cell, outline, fill in zip(layout.cells, outlines, fills):
        draw_face(canvas, cell, outline, fill, style)
        draw_edge(outline, fill)
    for number, (cell, fill) in enumerate(zip(layout.cells, fills), 1):
        if cell.radius > 8:
            draw_content(canvas, cell, number, layout.path, fill, style)
        if layout.kind == "map" and style.names_ends:
            height = max(7, 1.2 * radius) if radius < 12 else 0.6 * radius
            canvas.write(
                phrase(1),
                cell.centre + (uniform(-2, 2) * height, choice([-1, 1]) * (radius + height)),
                height,
                style.font,
                ink_on(ground),
                outline=style.halo,
            )
