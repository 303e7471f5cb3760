"""Draws the boards of a range of seeds into a folder, for `train.py`.

python3 stock.py FOLDER FIRST END
"""

import pickle
import sys
from pathlib import Path

import cv2

import boards

# The pictures are kept at about the size that they are shown in.
KEPT_PX = 384

if __name__ == "__main__":
    cv2.setNumThreads(0)
    folder = Path(sys.argv[1])
    folder.mkdir(exist_ok=True)
    for seed in range(int(sys.argv[2]), int(sys.argv[3])):
        picture, maps, tiles = boards.lesson(seed)
        draft = folder / f"{seed}.draft"
        draft.write_bytes(
            pickle.dumps((cv2.resize(picture, (KEPT_PX, KEPT_PX), interpolation=cv2.INTER_AREA), maps, tiles))
        )
        draft.rename(draft.with_suffix(".p"))
