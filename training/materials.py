"""The fonts and the clip art that decorate the drawn boards.

    python3 materials.py ROOT FOLDER

gathers them from Debian's packages, installed or unpacked under ROOT, into FOLDER.
"""

import functools
import os
import random
import shutil
import sys
import zipfile
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

SPRITE_PX = 160
GLYPH_PX = 56
CLIP_ART = (
    "animals buildings containers decorations education food office people plants science tools transportation unsorted"
)
EMOJI = [*range(0x1F300, 0x1F3FB), *range(0x1F400, 0x1F520), *range(0x1F600, 0x1F6C6), *range(0x1F90C, 0x1F9FF)]


def folder() -> Path:
    return Path(os.environ.get("MATERIALS", "materials"))


@functools.cache
def sprites() -> list[np.ndarray]:
    """Every piece of clip art, with alpha."""
    with zipfile.ZipFile(folder() / "sprites.zip") as archive:
        files = (np.frombuffer(archive.read(name), np.uint8) for name in archive.namelist())
        return [cv2.cvtColor(cv2.imdecode(file, cv2.IMREAD_UNCHANGED), cv2.COLOR_BGRA2RGBA) for file in files]


@functools.cache
def fonts() -> list[ImageFont.FreeTypeFont]:
    return [ImageFont.truetype(str(path), GLYPH_PX) for path in sorted((folder() / "fonts").iterdir())]


@functools.lru_cache(maxsize=20_000)
def lettering(font: int, text: str) -> np.ndarray:
    """The coverage of a line of text, with a margin for an outline."""
    left, top, right, bottom = fonts()[font].getbbox(text)
    mask = Image.new("L", (int(right - left) + 16, int(bottom - top) + 16))
    ImageDraw.Draw(mask).text((8 - left, 8 - top), text, font=fonts()[font], fill=255)
    return np.asarray(mask)


def sprite() -> np.ndarray:
    return random.choice(sprites())


def gather(root: Path, into: Path) -> None:
    (into / "fonts").mkdir(parents=True)
    pictures = []
    for path in sorted(root.glob("usr/share/fonts/**/*.[ot]tf")):
        if "Emoji" in path.name:
            font = ImageFont.truetype(str(path), 109)
            for point in EMOJI:
                pictures.append(Image.new("RGBA", (140, 132)))
                ImageDraw.Draw(pictures[-1]).text((0, 0), chr(point), font=font, embedded_color=True)
        elif not any(word in path.name for word in ("Italic", "Light", "Mono")):
            shutil.copy(path, into / "fonts")
    for subject in CLIP_ART.split():
        for path in sorted((root / "usr/share/openclipart/png" / subject).rglob("*.png")):
            if not path.is_symlink() and path.stat().st_size < 300_000:
                pictures.append(Image.open(path).convert("RGBA"))
                pictures[-1].thumbnail((SPRITE_PX, SPRITE_PX))
    with zipfile.ZipFile(into / "sprites.zip", "w") as archive:
        for index, picture in enumerate(pictures):
            if (box := picture.getchannel("A").getbbox()) and min(box[2] - box[0], box[3] - box[1]) > 24:
                with archive.open(f"{index}.webp", "w") as file:
                    picture.crop(box).save(file, "webp", quality=85, method=1)


if __name__ == "__main__":
    gather(Path(sys.argv[1]), Path(sys.argv[2]))
