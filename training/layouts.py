"""Where a board's tiles are, what shape they have, and which lead to which."""

import math
import random
from dataclasses import dataclass, field
from random import choice, randint, uniform

import numpy as np

import curves
from brush import along, lengths, turned
from chance import odds, scale, weighted

TURN = np.linspace(0, 2 * math.pi, 48, endpoint=False)
CIRCLE = np.stack([np.cos(TURN), np.sin(TURN)], axis=1)


@dataclass
class Cell:
    centre: np.ndarray
    radius: float
    outline: np.ndarray
    heading: float = 0


@dataclass
class Layout:
    kind: str
    cells: list[Cell]
    # The first so many cells are a path.
    path: int = 0
    links: list[tuple[int, int]] = field(default_factory=list)
    # The middle lines of the roads under the tiles.
    roads: list[np.ndarray] = field(default_factory=list)
    # Whether tiles share their edges, so that they need outlines or changing colours.
    is_packed: bool = False
    # Polygons that are no tiles, such as the yards of Ludo.
    yards: list[np.ndarray] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.links += [(index, index + 1) for index in range(self.path - 1)]

    def fit(self, width: int, height: int, share: float) -> None:
        """Scales it to take this share of a picture, anywhere in that."""
        points = np.vstack([cell.outline for cell in self.cells] + self.yards)
        low, extent = points.min(axis=0), np.ptp(points, axis=0)
        factor = share * min(width / extent[0], height / extent[1])
        shift = ((width, height) - extent * factor) * np.random.beta(3, 3, 2) - low * factor
        for cell in self.cells:
            cell.centre, cell.outline = cell.centre * factor + shift, cell.outline * factor + shift
            cell.radius *= factor
        self.roads, self.yards = ([line * factor + shift for line in lines] for lines in (self.roads, self.yards))


def box(corner: float, wide: float = 1) -> np.ndarray:
    """A rectangle from -1 to 1 in height, with corners of this radius."""
    return CIRCLE * corner + np.sign(turned(CIRCLE, 0.01)) * (wide - corner, 1 - corner)


def polygon(sides: int, twist: float = 0) -> np.ndarray:
    return turned(CIRCLE[:: 48 // sides], twist) / math.cos(math.pi / sides)


def shape(name: str) -> np.ndarray:
    """An outline that holds a circle of radius 1."""
    return {
        "round": lambda: CIRCLE,
        "oval": lambda: CIRCLE * choice([(uniform(1.1, 1.6), 1), (1, uniform(1.1, 1.4))]),
        "square": lambda: box(choice([0.01, uniform(0.1, 0.55)])),
        "oblong": lambda: turned(
            box(choice([0.01, uniform(0.1, 0.6), 1]), uniform(1.1, 2)), choice([0, 0, math.pi / 2])
        ),
        "hexagon": lambda: polygon(6, choice([0, math.pi / 6])),
        "other": lambda: choice([polygon(4), polygon(8, math.pi / 8)]),
        "flower": lambda: CIRCLE * (1.05 + uniform(0.05, 0.25) * np.cos(choice([5, 6, 8, 12]) * TURN))[:, None],
        "pebble": lambda: (
            CIRCLE * (1.05 + sum(uniform(0, 0.1) * np.cos(k * TURN + uniform(0, 7)) for k in (2, 3, 5)))[:, None]
        ),
    }[name]()


def any_shape() -> str:
    return weighted(
        {"round": 8, "oval": 1.2, "square": 5, "oblong": 3, "hexagon": 1.5, "other": 0.5, "flower": 0.6, "pebble": 1.5}
    )


def branched(line: np.ndarray, width: float) -> list[np.ndarray]:
    """The line, and at times a short cut between two of its lanes."""
    for _ in range(12 * odds(0.2)):
        a, b = sorted(random.sample(range(len(line)), 2))
        cut = np.linspace(line[a], line[b], 40)
        span = np.hypot(*(line[a] - line[b]))
        clear = np.hypot(*(cut[:, None] - line[None, ::3]).T).min(axis=0)
        inner = (lengths(cut) > 1.3 * width) & (lengths(cut) < span - 1.3 * width)
        if span > 2.6 * width and inner.any() and clear[inner].min() > 1.15 * width:
            return [line, cut]
    return [line]


def joined(kind: str, runs: list[list[Cell]], roads: list[np.ndarray], is_packed: bool) -> Layout:
    """The first run of cells is the path, and the others leave it and return."""
    layout = Layout(kind, list(runs[0]), len(runs[0]), roads=roads, is_packed=is_packed)
    centres = np.array([cell.centre for cell in runs[0]])
    if np.hypot(*(roads[0][0] - roads[0][-1])) < 0.05:
        layout.links.append((layout.path - 1, 0))
    for run, road in zip(runs[1:], roads[1:]):
        ends = [int(np.hypot(*(centres - end).T).argmin()) for end in (road[0], road[-1])]
        chain = [ends[0], *range(len(layout.cells), len(layout.cells) + len(run)), ends[1]]
        layout.cells += run
        layout.links += list(zip(chain, chain[1:]))
    return layout


def band(aspect: float) -> Layout:
    """A ribbon that is cut into cells."""
    line, may_touch = curves.trail(weighted({2: 1, 3: 3, 4: 4, 5: 3, 6: 2, 7: 1}), aspect)
    width = uniform(0.88, 1) if may_touch and odds(0.6) else uniform(0.3, 0.78)
    length, uneven = (
        width * choice([uniform(0.85, 1.2), scale(0.45, 1.2) if width > 0.85 else scale(0.55, 2.6)]),
        choice([0, 0.05, 0.12, 0.22]),
    )
    slant, bulge = choice([0, 0, 0.15, 0.4]), choice([0, 0, 0, 0, uniform(-0.5, 0.5)])
    swell, across = choice([0, 0, 0.08, 0.2]), np.linspace(-1, 1, 7)
    profile = 1 - np.abs(across) ** choice([1, 2, 2])
    roads, runs = branched(line, width), []
    for index, road in enumerate(roads):
        total, margin = lengths(road)[-1], index * width / 2
        steps = np.exp(np.random.normal(0, uneven, max(1, round((total - 2 * margin) / length))))
        steps[[0, -1]] *= uniform(1.2, 2.2) if odds(0.35) else 1
        cuts = margin + np.concatenate([[0], np.cumsum(steps)]) / steps.sum() * (total - 2 * margin)
        normals = turned(np.gradient(road, axis=0), math.pi / 2)
        reached = lengths(road)
        normals *= (width / 2 * (1 + swell * np.sin(reached * 1.3)) / np.hypot(*normals.T))[:, None]
        edges = cuts[:, None] + width / 2 * (np.random.normal(0, slant, (len(cuts), 1)) * across + bulge * profile)
        run = []
        for before, after in zip(edges, edges[1:]):
            middle = (before.mean() + after.mean()) / 2
            far = np.concatenate(
                [
                    before,
                    np.linspace(before[-1], after[-1], 6),
                    after[::-1],
                    np.linspace(after[0], before[0], 6),
                    [middle],
                ]
            )
            aside = np.concatenate([across, np.ones(6), across[::-1], -np.ones(6), [0]])
            point, normal = (
                np.stack([np.interp(far, reached, of[:, axis]) for axis in (0, 1)], axis=1) for of in (road, normals)
            )
            points = point + normal * aside[:, None]
            heading = math.atan2(-normal[-1, 0], normal[-1, 1])
            run.append(Cell(points[-1], min(width, after[3] - before[3]) / 2, points[:-1], heading))
        runs.append(run)
    return joined("band", runs, roads, True)


def stones(aspect: float) -> Layout:
    """Separate tiles along a line."""
    line, _ = curves.trail(weighted({2: 1, 3: 3, 4: 4, 5: 3, 6: 2, 8: 1}), aspect)
    name = any_shape()
    usual, radius = shape(name), choice([uniform(0.2, 0.4), scale(0.1, 0.44)])
    radius /= np.abs(usual).max() ** 0.7
    step = 2 * radius * np.abs(usual[:, 0]).max() * choice([uniform(0.88, 1.1), uniform(1.05, 1.4), uniform(1.1, 2.4)])
    follows, loose, uneven, odd = (
        odds(0.45),
        choice([0, 0, 0.1, 0.25]),
        choice([0, 0, 0.04, 0.1]),
        choice([0, 0, 0, 0.15, 0.3]),
    )
    odd_size, odd_shape = choice([1, uniform(0.55, 0.8), uniform(1.15, 1.5)]), choice([usual, shape(any_shape())])
    ends = uniform(1.2, 2.2) if odds(0.35) else 1
    roads, runs = branched(line, step), []
    for index, road in enumerate(roads):
        total = lengths(road)[-1]
        sizes = np.exp(np.random.normal(0, uneven, max(3, round(total / step))))
        is_odd = np.random.random(len(sizes)) < odd
        sizes[is_odd] *= odd_size
        sizes[[0, -1]] = ends
        steps = np.maximum(sizes[1:] + sizes[:-1], 1.9) * np.exp(np.random.normal(0, uneven, len(sizes) - 1))
        places = np.concatenate([[0], np.cumsum(steps)]) / steps.sum() * total
        centres, ahead = along(road, places), along(road, places + 0.05) - along(road, places - 0.05)
        run = []
        for centre, way, size, differs in zip(centres, ahead, sizes, is_odd):
            heading, centre = math.atan2(way[1], way[0]), centre + np.random.normal(0, loose * radius, 2)
            outline = shape(name) if name == "pebble" else odd_shape if differs else usual
            outline = turned(outline, heading * follows + random.gauss(0, loose)) * radius * size
            if all(
                np.hypot(*(centre - other.centre)) > 0.72 * (other.radius + radius * size)
                for other in run[:1] + run[-3:]
            ):
                run.append(Cell(centre, radius * size, centre + outline, heading))
        runs.append(run[1:-1] if index else run)
    return joined("stones", runs, roads, step < 2.1 * radius)


def on_lattice(kind: str, places: list[curves.Place], path: int, is_hexagonal: bool = False, name: str = "") -> Layout:
    centres = np.array(places, float) @ ([[1, 0], [0.5, 0.866]] if is_hexagonal else np.eye(2))
    name = name or weighted({"packed": 6, "square": 2 * (not is_hexagonal), "round": 2.5, "hexagon": is_hexagonal})
    outline = (
        polygon(6, math.pi / 6) if is_hexagonal and name != "round" else box(0.01) if name == "packed" else shape(name)
    )
    radius = 0.5 if name == "packed" else choice([uniform(0.42, 0.5), uniform(0.28, 0.5)])
    stretch = np.array([1 if is_hexagonal or name == "round" or odds(0.6) else scale(0.75, 1.6), 1])
    sides = stretch * (-1 if odds(0.15) else 1, -1 if odds(0.85 if kind == "grid" else 0.5) else 1)
    twist = math.pi / 2 * (is_hexagonal and odds(0.5))
    centres = turned(centres * sides, twist)
    ways = np.gradient(centres, axis=0)
    outline = turned(outline * radius * stretch, twist)
    cells = [
        Cell(at, radius * stretch.min(), at + outline, math.atan2(way[1], way[0])) for at, way in zip(centres, ways)
    ]
    return Layout(kind, cells, path, roads=[centres[:path]] * (path > 1), is_packed=radius > 0.46)


def blocks(aspect: float) -> Layout:
    """A path of squares or hexagons with empty ground between its lanes."""
    rows = randint(5, 13)
    columns, is_hexagonal = max(4, round(rows * aspect)), odds(0.22)
    way = "wander" if is_hexagonal else weighted({"wander": 4, "rows": 2, "columns": 1, "spiral": 1.5, "ring": 1})
    places = {
        "wander": lambda: curves.wander(columns, rows, curves.HEXAGONAL if is_hexagonal else curves.SQUARE, False),
        "rows": lambda: curves.to_and_fro(columns, rows, choice([2, 2, 3])),
        "columns": lambda: [(x, y) for y, x in curves.to_and_fro(rows, columns, 2)],
        "spiral": lambda: curves.inward(columns, rows, 2),
        "ring": lambda: curves.inward(columns, rows)[: 2 * (columns + rows) - 4],
    }[way]()
    layout = on_lattice("blocks", places, len(places), is_hexagonal)
    layout.links += [(len(places) - 1, 0)] * (way == "ring")
    return layout


def grid(aspect: float) -> Layout:
    rows = choice([10, 10, randint(4, 12), randint(4, 8)])
    columns = choice([rows, max(4, round(rows * aspect * uniform(0.8, 1.1)))])
    return on_lattice(
        "grid", curves.to_and_fro(columns, rows), columns * rows, name=weighted({"packed": 7, "square": 2, "round": 1})
    )


def field_of_tiles(_aspect: float) -> Layout:
    """A honeycomb or a star, through which no one path leads."""
    size, is_star = randint(2, 5), odds(0.5)
    places = [(x, y) for y in range(-10, 11) for x in range(-10, 11)]
    inside = (
        (lambda x, y, z: max(x, y, z) <= min(size, 4) or min(x, y, z) >= -min(size, 4))
        if is_star
        else (lambda *axes: max(map(abs, axes)) <= size + 1)
    )
    return on_lattice("field", [(x, y) for x, y in places if inside(x, y, -x - y)], 0, True, "round" if is_star else "")


def cross(_aspect: float) -> Layout:
    """Ludo: a loop round four arms, each with a lane home."""
    arm, is_round = choice([5, 6, 7, 7, 8]), odds(0.5)
    quarter = (
        [(-x, -1) for x in range(arm, 0 if is_round else 1, -1)] + [(-1, -y) for y in range(2, arm + 1)] + [(0, -arm)]
    )
    home = [(-x, 0) for x in range(arm - 1, 0 if is_round else 1, -1)]
    yard = [(x - arm + (not is_round), y - arm + (not is_round)) for x in (0, 1) for y in (0, 1)]

    def all_round(places: list[curves.Place]) -> list[curves.Place]:
        return [
            place
            for a, b in ((1, 0), (0, 1), (-1, 0), (0, -1))
            for place in ((a * x - b * y, b * x + a * y) for x, y in places)
        ]

    places = all_round(quarter) + all_round(home) + all_round(yard) * is_round
    layout = on_lattice("cross", places, 4 * len(quarter), name="round" if is_round else "packed")
    layout.links.append((layout.path - 1, 0))
    for first in range(layout.path, layout.path + 4 * len(home), len(home)):
        layout.links += [(index, index + 1) for index in range(first, first + len(home) - 1)]
    if is_round and odds(0.5):
        for cell in layout.cells[layout.path :]:
            cell.radius, cell.outline = cell.radius * 0.75, cell.centre + (cell.outline - cell.centre) * 0.75
    if not is_round:
        unit = np.abs(layout.cells[0].centre) / (arm, 1)
        layout.yards = [
            (box(0.01) * (arm - 1) / 2 + np.array(corner) * (arm + 2) / 2) * unit
            for corner in ((1, 1), (1, -1), (-1, 1), (-1, -1))
        ]
    return layout


def rim(_aspect: float) -> Layout:
    """Deep cells round the edge of the board, with large corners."""
    count, depth = randint(4, 10), uniform(1.15, 1.8)
    edges = np.array([0, *(depth + np.arange(count + 1)), 2 * depth + count])
    cells = []
    for x, y in curves.inward(count + 2, count + 2)[: 4 * count + 4]:
        low, high = np.array([edges[x], edges[y]]), np.array([edges[x + 1], edges[y + 1]])
        heading = 0 if y == 0 else math.pi if y == count + 1 else math.pi / 2 * (1 if x else -1)
        cells.append(
            Cell(-(low + high) / 2, (high - low).min() / 2, -(low + high) / 2 + box(0.01) * (high - low) / 2, heading)
        )
    return Layout("rim", cells, len(cells), [(len(cells) - 1, 0)], is_packed=True)


def network(aspect: float) -> Layout:
    """Dots joined by lines: the towns of a map, or the streets of a maze."""
    if odds(0.35):
        rows, pitch = randint(7, 15), choice([2, 2, 4])
        columns = round(rows * aspect)
        streets = [
            (x, y) for y in range(rows) for x in range(columns) if y % 2 == 0 or (x + y // 2 * 2) % (2 * pitch) == 0
        ]
        layout = on_lattice(
            "maze", [(x, y) for x, y in streets if abs(x - columns / 2) < columns / 2 + 2 - y * 0.35], 0, name="round"
        )
        centres, reach = np.array([cell.centre for cell in layout.cells]), 1.05
    else:
        centres, radius = np.zeros((1, 2)), scale(0.07, 0.3)
        for point in np.random.random((randint(40, 400), 2)) * (aspect, 1) * uniform(4, 11):
            if np.hypot(*(centres - point).T).min() > 0.8:
                centres = np.vstack([centres, point])
        outline, sizes = (
            shape(weighted({"round": 9, "square": 1})),
            np.where(np.random.random(len(centres)) < 0.15, uniform(1, 1.5), 1),
        )
        layout, reach = (
            Layout("map", [Cell(at, radius * size, at + outline * radius * size) for at, size in zip(centres, sizes)]),
            2.2,
        )
    gaps = np.hypot(*(centres[:, None] - centres[None]).T)
    for a, b in zip(*np.nonzero(np.triu(gaps < reach, 1))):
        if np.maximum(gaps[a], gaps[b]).min() >= gaps[a, b] * 0.92:
            layout.links.append((int(a), int(b)))
            bow = turned(centres[b] - centres[a], math.pi / 2) * random.gauss(0, 0.06) * (layout.kind == "map")
            layout.roads.append(
                np.linspace(centres[a], centres[b], 9) + np.sin(np.linspace(0, math.pi, 9))[:, None] * bow
            )
    return layout


def any_layout(aspect: float) -> Layout:
    kinds = {band: 32, stones: 27, blocks: 13, grid: 11, field_of_tiles: 2, cross: 5, rim: 3, network: 8}
    while not 7 <= len((layout := weighted(kinds)(aspect)).cells) <= 250:
        pass
    return layout
