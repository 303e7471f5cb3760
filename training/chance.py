"""Random colours, textures and words."""

import colorsys
import math
import random
from random import choice, randint, uniform
from typing import TypeVar

import cv2
import numpy as np

T = TypeVar("T")
Colour = tuple[int, int, int]

BLACK, WHITE = (0, 0, 0), (255, 255, 255)
STARTS = "START Start GO INÍCIO Início SAÍDA PARTIDA LARGADA SALIDA DÉPART VIA Começo INICIO".split()
FINISHES = "FINISH Finish END GOAL FIM CHEGADA Chegada META ARRIVÉE ZIEL ARRIVO WIN FINAL".split()
WORDS = (
    "go back ahead move spaces miss a turn roll again lose card bonus volte avance casas jogue de novo pergunta "
    "perde vez fique uma rodada desafio sorte azar what where your do you like tell about school food book moon "
    "pozo oca dados prison avenue street road chance tax 2 3 10 60 80 100 + ? ! jogo tabuleiro trilha board game"
).split()


def odds(share: float) -> bool:
    return random.random() < share


def scale(least: float, most: float) -> float:
    """A number that is as likely to be doubled as halved."""
    return math.exp(uniform(math.log(least), math.log(most)))


def weighted(options: dict[T, float]) -> T:
    return random.choices(list(options), list(options.values()))[0]


def colour(mood: str | None = None) -> Colour:
    moods = {
        "vivid": (0.55, 1, 0.7, 1),
        "pastel": (0.08, 0.45, 0.85, 1),
        "dark": (0.1, 0.9, 0.08, 0.45),
        "any": (0, 1, 0.2, 1),
    }
    s0, s1, v0, v1 = moods[mood or weighted({"vivid": 4, "pastel": 3, "dark": 1, "any": 3})]
    red, green, blue = colorsys.hsv_to_rgb(random.random(), uniform(s0, s1), uniform(v0, v1))
    return int(255 * red), int(255 * green), int(255 * blue)


def mixed(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (int(a + (b - a) * share) for a, b in zip(one, other))
    return red, green, blue


def near(base: Colour, spread: int) -> Colour:
    lighter = randint(-spread, spread)
    red, green, blue = (min(255, max(0, value + lighter + randint(-spread, spread) // 2)) for value in base)
    return red, green, blue


def apart(one: Colour, other: Colour) -> int:
    return max(abs(a - b) for a, b in zip(one, other))


def ink_on(ground: Colour) -> Colour:
    return near(BLACK, 40) if sum(ground) > 380 else near(WHITE, 20)


def phrase(words: int) -> str:
    first = randint(0, len(WORDS) - words)
    text = " ".join(WORDS[first : first + words])
    return choice([text, text.capitalize(), text.upper()])


def noise(width: int, height: int, grain: float, octaves: int = 1, stretch: float = 1) -> np.ndarray:
    """Smooth noise round 0, with a spread near 1 and features of about `grain` pixels."""
    total = np.zeros((2, 2), np.float32)
    for octave in range(octaves):
        size = (int(width * 2**octave / grain / stretch) + 2, int(height * 2**octave / grain) + 2)
        total = cv2.resize(total, size, interpolation=cv2.INTER_CUBIC)
        total += np.random.standard_normal(size[::-1]).astype(np.float32) * 0.6**octave
    return cv2.resize(total, (width, height), interpolation=cv2.INTER_CUBIC)
